/* Why a file or a text was refused. */
#ifndef JIB_FILE_ERROR_H
#define JIB_FILE_ERROR_H

#include "jib/types.h"

#ifdef __MINGW32__
#include <stdio.h> /* for its printf's format */
#endif

JIB_BEGIN_C

#if defined(__MINGW_PRINTF_FORMAT)
#define JIB_PRINTF(format_at, first_at)                                                            \
    __attribute__((format(__MINGW_PRINTF_FORMAT, format_at, first_at)))
#elif defined(__GNUC__)
#define JIB_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define JIB_PRINTF(format_at, first_at)
#endif

/* Strings that are too long are truncated, and control characters become '?'. */
typedef struct jib_file_error {
    char file[512];
    int64_t line;    /* counted from 1, or 0 if the error has no line */
    char place[128]; /* a key, a column or a layer; may be empty */
    char cause[512];
    char text[1200]; /* the whole message: "hero.json:3: ease.sharpness: must be a number" */
} jib_file_error;

/* Fills `error` unless that is NULL, and returns false. `place` may be NULL. */
JIB_API bool jib_file_fail(jib_file_error *error, const char *file, int64_t line, const char *place,
                           const char *format, ...) JIB_PRINTF(5, 6);

JIB_END_C
#endif

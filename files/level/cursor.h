/* A walk through JSON text. Not jansson's, so that a package needs only a C compiler. */
#ifndef JIB_FILES_CURSOR_H
#define JIB_FILES_CURSOR_H

#include "jib/file_error.h"

/* A copy marks a place, to read from again. */
typedef struct jib_cursor {
    const char *text, *at, *end;
    const char *name;
    jib_file_error *error;
} jib_cursor;

/* Checks the syntax of the whole text, so that the calls below meet only valid JSON. */
bool jib_cursor_open(jib_cursor *cursor, const char *text, size_t size, const char *name,
                     jib_file_error *error);

/* The first character of the next value. */
char jib_cursor_peek(jib_cursor *cursor);
void jib_cursor_skip(jib_cursor *cursor);

/* Enters an array or an object, or goes on past its last item. False once it has ended. */
bool jib_cursor_next(jib_cursor *cursor, bool first);

/* The items of the array that comes next. */
int32_t jib_cursor_count(jib_cursor cursor);

/* False if the next value is of another type; the cursor is then still before it. */
bool jib_cursor_number(jib_cursor *cursor, double *value);
bool jib_cursor_numbers(jib_cursor *cursor, double *values, int32_t count);

/* Reads a string, or a member's name with its colon; one that is too long is cut short. */
void jib_cursor_string(jib_cursor *cursor, char *to, size_t capacity);

/* Fails on the cursor's line. */
bool jib_cursor_fail(const jib_cursor *cursor, const char *place, const char *cause);

#endif

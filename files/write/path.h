/* Files by their paths, which are UTF-8 on every system. */
#ifndef JIB_FILES_PATH_H
#define JIB_FILES_PATH_H

#include <stdint.h>
#include <stdio.h>

/* A binary stream to read; or NULL, with errno set. */
FILE *jib_path_open(const char *path);

/* The size of a regular file; -1 for anything else. */
int64_t jib_path_size(const char *path);

#ifdef _WIN32
typedef struct jib_wide_path {
    wchar_t text[4096];
} jib_wide_path;

/* What is not UTF-8 is in the system's code page, as main()'s arguments are. */
jib_wide_path jib_path_widen(const char *path);
#endif

#endif

/* Files by their paths, which are UTF-8 on every system. */
#ifndef JIB_FILES_PATH_H
#define JIB_FILES_PATH_H

#include <stdint.h>
#include <stdio.h>

/* A binary stream to read; or NULL, with errno set. */
FILE *jib_path_open(const char *path);

/* The same, to write over. */
FILE *jib_path_create(const char *path);

/* The size of a regular file; -1 for anything else. */
int64_t jib_path_size(const char *path);

#endif

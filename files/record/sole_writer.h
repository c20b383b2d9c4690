/* Files that have one writer at a time: what differs between Windows and the other systems. Paths
 * are UTF-8, and a call that fails sets errno. */
#ifndef JIB_FILES_SOLE_WRITER_H
#define JIB_FILES_SOLE_WRITER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* An unbuffered stream that appends. Until it is closed, or its process ends, a second call on the
 * same regular file fails. Readers are let in. */
FILE *jib_sole_open(const char *path);

bool jib_sole_truncate(FILE *stream, int64_t size);

/* Replaces any file at `to`. */
bool jib_sole_rename(const char *from, const char *to);

/* The file that a symbolic link leads to, for the caller to free; NULL to use the path as it is. */
char *jib_sole_link_target(const char *path);

#endif

/* Telling a file that is not text from its first bytes. */
#ifndef JIB_FILES_BINARY_H
#define JIB_FILES_BINARY_H

#include <stddef.h>

/* For a format with a signature: what it is, and what to do, to follow the file's name. Else NULL.
 */
const char *jib_known_binary(const char *bytes, size_t size);

/* The same, as a guess, for a file in which no header was found. */
const char *jib_likely_binary(const char *bytes, size_t size);

#endif

/* Bytes to text: files, byte-order marks and JSON. */
#ifndef JIB_FILES_TEXT_H
#define JIB_FILES_TEXT_H

#include <jansson.h>

#include "jib/files.h"

/* Makes a text UTF-8 with no byte-order mark, and puts a NUL after it. `*text` is from malloc(),
 * with room for that NUL, and may be replaced. */
bool jib_decode_text(char **text, size_t *size, const char *name, jib_file_error *error);

/* The line that `at` is on, from 1. */
int64_t jib_line_at(const char *text, const char *at);

bool jib_size_fits(uint64_t size, size_t limit, const char *name, jib_file_error *error);

/* A whole file, with a NUL after it, for the caller to free. */
char *jib_read_file(const char *path, size_t limit, size_t *size, jib_file_error *error);

/* An object or an array, from a text with a NUL after it. Duplicate keys are refused; `flags` are
 * jansson's further ones. */
json_t *jib_parse_json(const char *text, size_t size, size_t flags, const char *name,
                       jib_file_error *error);

/* Reports a fault that another parser found just before `offset`, and returns false. */
bool jib_refuse_json(const char *text, size_t offset, const char *cause, const char *name,
                     jib_file_error *error);

/* jib_level_parse(), in memory for the caller to free. */
jib_level_file *jib_level_new(const char *text, size_t size, const char *name,
                              jib_file_error *error);

#endif

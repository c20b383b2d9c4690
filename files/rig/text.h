/* Bytes to text: files, byte-order marks and JSON. */
#ifndef JIB_FILES_TEXT_H
#define JIB_FILES_TEXT_H

#include <jansson.h>

#include "jib/files.h"

typedef enum jib_encoding { JIB_UNSEEN, JIB_UTF8, JIB_UTF16_LE, JIB_UTF16_BE } jib_encoding;

/* Turns one block of a file into 8-bit text, in place, and returns its new size. The first block's
 * byte-order mark sets `encoding`, which starts as JIB_UNSEEN. Of UTF-16, which PowerShell and
 * spreadsheets write, only ASCII is kept: any other character becomes '?'. */
size_t jib_decode_block(char *block, size_t size, jib_encoding *encoding);

/* The same for a whole text, which has room for the NUL that this puts after it. */
size_t jib_decode_text(char *text, size_t size);

/* The line that `at` is on, from 1. */
int64_t jib_line_at(const char *text, const char *at);

bool jib_size_fits(uint64_t size, size_t limit, const char *name, jib_file_error *error);

/* A whole file, with a NUL after it, for the caller to free. */
char *jib_read_file(const char *path, size_t limit, size_t *size, jib_file_error *error);

/* An object or an array. Duplicate keys are refused; `flags` are jansson's further ones. */
json_t *jib_parse_json(const char *text, size_t size, size_t flags, const char *name,
                       jib_file_error *error);

#endif

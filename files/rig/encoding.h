/* UTF-8 and UTF-16, told apart by a byte-order mark. PowerShell and spreadsheets write UTF-16. */
#ifndef JIB_FILES_ENCODING_H
#define JIB_FILES_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

typedef enum jib_encoding { JIB_UNSEEN, JIB_UTF8, JIB_UTF16_LE, JIB_UTF16_BE } jib_encoding;

#define JIB_UTF8_ROOM(utf16_size) ((utf16_size) / 2 * 3)
#define JIB_NOT_UTF16 "is not valid UTF-16; save it as UTF-8"

/* Returns the mark's length. With no mark, the text is UTF-8. */
size_t jib_read_mark(const char *bytes, size_t size, jib_encoding *encoding);

/* Whether UTF-16 stops between the two halves of a character. */
bool jib_utf16_is_cut(const char *bytes, size_t size, jib_encoding encoding);

/* Converts `*size` bytes, which it may reorder, and sets `*size` to the length written. `from` is
 * at an even address, and `to` has JIB_UTF8_ROOM. */
bool jib_utf16_to_utf8(char *from, size_t *size, jib_encoding encoding, char *to);

#endif

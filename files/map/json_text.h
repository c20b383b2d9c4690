/* Finding the parts of JSON text without parsing it. A parsed value is many times its text's size,
 * so the long arrays that hold a map's bulk are left as text, to be parsed an item at a time. */
#ifndef JIB_MAP_JSON_TEXT_H
#define JIB_MAP_JSON_TEXT_H

#include <jansson.h>
#include <stdint.h>

/* A long array parses as empty. Its offset in the text is at its key with this in front. */
#define JIB_LONG_ARRAY "#"

/* The next bracket, brace or comma outside any string; else the text's end. */
const char *jib_json_next_mark(const char *at);

/* The end of the value at `at`. */
const char *jib_json_value_end(const char *at);

/* Where the object opens that has `before` others before it, outside long arrays. */
const char *jib_json_find_object(const char *start, int64_t before);

/* The value from `start` to `end` of `text`, less its long arrays. NULL if that is not valid. */
json_t *jib_json_parse_part(const char *text, const char *start, const char *end);

#endif

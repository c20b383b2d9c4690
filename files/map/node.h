/* Reading a node's keys. A wrong value ends the load, with the file, the line and the key.
 * Numbers and flags may be given as text, as XML gives them; null counts as absent. */
#ifndef JIB_MAP_NODE_H
#define JIB_MAP_NODE_H

#include "document.h"

#define REQUIRED NAN /* as a fallback */
#define FURTHEST 1e9 /* pixels: the largest magnitude of any number */

_Noreturn void jib_node_fail(jib_node node, const char *place, const char *format, ...)
    JIB_PRINTF(3, 4);
void jib_node_warn(jib_node node, const char *format, ...) JIB_PRINTF(2, 3);

bool jib_node_has(jib_node node, const char *key);
const char *jib_node_text(jib_node node, const char *key); /* "" if absent */
bool jib_node_is(jib_node node, const char *key, const char *text);
bool jib_node_flag(jib_node node, const char *key, bool fallback);
double jib_node_number(jib_node node, const char *key, double fallback);
int64_t jib_node_integer(jib_node node, const char *key, double fallback, int64_t min, int64_t max);

/* From two keys, or from an array of `count` numbers. */
jib_vec2 jib_node_vec(jib_node node, const char *x, const char *y, double fallback);
void jib_node_numbers(jib_node node, const char *key, double *numbers, size_t count);

/* The index of the key's text among `words`, which end with NULL; 0 if it is absent. */
int jib_node_choice(jib_node node, const char *key, const char *const *words);

/* From #RRGGBB or #AARRGGBB, to 0xRRGGBBAA. */
uint32_t jib_node_color(jib_node node, const char *key, uint32_t fallback);

/* An object, and an array of objects. Absent ones are empty. */
jib_node jib_node_child(jib_node node, const char *key);
size_t jib_node_count(jib_node node, const char *key);
jib_node jib_node_item(jib_node node, const char *key, size_t index);

/* The same for an array of a map's bulk. Each item lasts until the next of its file is asked for.
 */
jib_bulk jib_node_bulk(jib_node node, const char *key);
jib_node jib_node_bulk_item(jib_node node, jib_bulk bulk, size_t index);

/* These two only say whether a value is of that kind. */
bool jib_value_number(const json_t *value, double *number);
bool jib_value_flag(const json_t *value, bool *flag);

/* Takes a number from the front of `*text`, and the spaces round it. */
bool jib_take_number(const char **text, double *number);

/* Ignores case and punctuation: "Lead_distance" is "lead.distance". */
bool jib_same_name(const char *a, const char *b);

#endif

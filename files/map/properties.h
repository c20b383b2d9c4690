/* Custom properties, whichever editor they came from. */
#ifndef JIB_MAP_PROPERTIES_H
#define JIB_MAP_PROPERTIES_H

#include "jib/keys.h"
#include "node.h"

/* They come in a jib_list, where a later one overrides an earlier. */
typedef struct jib_property {
    jib_node node;
    const char *name;
    const json_t *value;
    const char *object; /* the id of the one that it points at; else NULL */
    const char *source; /* in Tiled, the property that it is, or is a member of */
} jib_property;

/* NULL if there is none. Names are compared by jib_same_name(). */
const jib_property *jib_property_find(jib_list properties, const char *name);

bool jib_property_flag(jib_list properties, const char *name, bool fallback);
double jib_property_number(jib_list properties, const char *name, double fallback, double min,
                           double max);
jib_vec2 jib_property_pair(jib_list properties, const char *name, jib_vec2 fallback, double min,
                           double max);

/* What a designer typed, as a rig file would hold it: "60, 0" is a pair, and "off" is null.
 * 1 and 0 are true and false only `as_flag`. */
jib_value jib_property_value(const jib_property *property, bool as_flag);

/* From "x, y", "[x, y]" or an array. Returns how many numbers it held: 0 if it is no pair, or 1
 * for a lone number, which serves both axes. A null in the array leaves that axis as it was. */
int jib_value_pair(const json_t *value, jib_vec2 *pair);

#endif

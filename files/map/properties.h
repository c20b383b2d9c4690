/* Custom properties, whichever editor they came from, and the rigs that they describe. */
#ifndef JIB_MAP_PROPERTIES_H
#define JIB_MAP_PROPERTIES_H

#include "node.h"

/* They come in a jib_list, where a later one overrides an earlier. */
typedef struct jib_property {
    jib_node node;
    const char *name;
    const json_t *value;
} jib_property;

/* NULL if there is none. Names are compared by jib_same_name(). */
const jib_property *jib_property_find(jib_list properties, const char *name);

double jib_property_number(jib_list properties, const char *name, double fallback, double min,
                           double max);
jib_vec2 jib_property_pair(jib_list properties, const char *name, jib_vec2 fallback, double min,
                           double max);

/* From "x, y", "[x, y]" or an array. Returns how many numbers it held: 0 if it is no pair, or 1
 * for a lone number, which serves both axes. */
int jib_value_pair(const json_t *value, jib_vec2 *pair);

/* What a zone changes. */
typedef struct jib_keys {
    const jib_rig *rig; /* to start from; NULL for the game's */
    jib_list settings;
    double zoom; /* 0 if it is not set */
} jib_keys;

/* Adds properties to the map's own keys, and returns whether any was the camera's. In a `strict`
 * list, every dotted name must be a rig key; in others, only those that start as one does. */
bool jib_keys_read(jib_loader *loader, jib_keys *keys, jib_list properties, bool strict);

/* A rig that jib_map_set_rig() keeps up to date; NULL if the keys change no rig. */
const jib_rig *jib_add_zone_rig(jib_node node, const char *zone_name, jib_keys keys);

#endif

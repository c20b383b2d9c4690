/* A zone's rig: a preset, a rig file or the game's own, with the keys that its properties set. */
#ifndef JIB_MAP_ZONE_RIGS_H
#define JIB_MAP_ZONE_RIGS_H

#include "properties.h"

/* What a zone changes. */
typedef struct jib_keys {
    const jib_rig *rig; /* to start from; NULL for the game's */
    const char *preset; /* its name, if it is one */
    jib_patch patch;
    bool patched;
    double zoom; /* 0 if it is not set */
} jib_keys;

/* Adds properties to the map's own keys, and returns whether any was the camera's. `in_zone` is
 * stricter with names that are nearly keys. */
bool jib_keys_read(jib_loader *loader, jib_keys *keys, jib_list properties, bool in_zone);

/* Sets a zone's zoom, rig and keys. The keys stay apart, as they alone are in the map's units. */
void jib_give_keys(jib_node node, const char *zone_name, const jib_keys *keys, jib_zone *zone);

/* Checks keys that go over the game's rig, and keeps them for jib_map_set_rig() to check again. */
void jib_check_zone_keys(jib_node node, const char *zone_name, const jib_patch *patch);

#endif

/* What all of an LDtk project's levels share. */
#ifndef JIB_MAP_LDTK_DEFINITIONS_H
#define JIB_MAP_LDTK_DEFINITIONS_H

#include "art.h"

typedef struct jib_ldtk {
    jib_loader *loader;
    jib_node definitions;
    json_t *tileset_numbers, *layer_numbers; /* by uid, into the definitions' arrays */
} jib_ldtk;

/* Where a layer's own pixels are in the world. */
typedef struct jib_ldtk_frame {
    jib_vec2 origin;
    double scale, cell;
} jib_ldtk_frame;

static inline jib_rect jib_ldtk_place(jib_ldtk_frame frame, jib_vec2 min, jib_vec2 size) {
    min = vec_add_scaled(frame.origin, min, frame.scale);
    return (jib_rect){min.x, min.y, size.x * frame.scale, size.y * frame.scale};
}

jib_ldtk jib_ldtk_begin(jib_node root);

/* The place among the layer definitions of a layer's own. */
size_t jib_ldtk_layer_number(const jib_ldtk *ldtk, jib_node layer);

/* The tileset whose uid is at a key; empty if there is none. */
jib_node jib_ldtk_tileset(const jib_ldtk *ldtk, jib_node node, const char *key);

/* The image of the tileset whose uid is at a key; -1 for none, or for the editor's own icons. */
int32_t jib_ldtk_image(const jib_ldtk *ldtk, jib_node node, const char *key);
jib_vec2 jib_ldtk_pair(jib_node node, const char *key);

#endif

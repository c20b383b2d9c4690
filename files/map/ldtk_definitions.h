/* What all of an LDtk project's levels share. */
#ifndef JIB_MAP_LDTK_DEFINITIONS_H
#define JIB_MAP_LDTK_DEFINITIONS_H

#include "art.h"
#include "references.h"

typedef struct jib_ldtk {
    jib_loader *loader;
    jib_list definitions; /* of layers, tilesets, entities and fields */
    json_t *numbers;      /* by kind and uid, into those */
    jib_list entities;    /* all of them, for `references` */
    jib_references references;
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

/* A layer's definition, and that of an entity or a field, which is empty if there is none. */
jib_node jib_ldtk_layer(const jib_ldtk *ldtk, jib_node layer);
jib_node jib_ldtk_entity(const jib_ldtk *ldtk, jib_node entity);
jib_node jib_ldtk_field(const jib_ldtk *ldtk, jib_node field);

/* Whether the array at a key has that word. */
bool jib_ldtk_has_tag(jib_node node, const char *key, const char *tag);

/* The tileset whose uid is at a key; empty if there is none. */
jib_node jib_ldtk_tileset(const jib_ldtk *ldtk, jib_node node, const char *key);

/* The image of the tileset whose uid is at a key; -1 for none, or for the editor's own icons. */
int32_t jib_ldtk_image(const jib_ldtk *ldtk, jib_node node, const char *key);
jib_vec2 jib_ldtk_pair(jib_node node, const char *key);

#endif

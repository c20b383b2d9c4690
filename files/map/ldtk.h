/* The parts of the LDtk reader. */
#ifndef JIB_MAP_LDTK_H
#define JIB_MAP_LDTK_H

#include "art.h"
#include "markers.h"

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

/* ---- ldtk_layers.c ---- */

jib_ldtk jib_ldtk_begin(jib_node root);
void jib_ldtk_read_layer(const jib_ldtk *ldtk, jib_node layer, jib_rect level, bool may_be_solid);

/* The image of the tileset whose uid is at a key; -1 for none, or for the editor's own icons. */
int32_t jib_ldtk_image(const jib_ldtk *ldtk, jib_node node, const char *key);
jib_vec2 jib_ldtk_pair(jib_node node, const char *key);

/* ---- ldtk_entities.c ---- */

/* A level's or an entity's fields, as properties. */
jib_list jib_ldtk_fields(jib_node node, jib_ldtk_frame frame);
void jib_ldtk_read_entities(const jib_ldtk *ldtk, jib_layer_draft *draft, jib_ldtk_frame frame);

#endif

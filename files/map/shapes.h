/* The outline of an object or an entity, as its editor draws it. */
#ifndef JIB_MAP_SHAPES_H
#define JIB_MAP_SHAPES_H

#include "node.h"

typedef enum jib_shape_kind {
    SHAPE_BOX,   /* four corners, which are one for a point */
    SHAPE_TEXT,  /* likewise */
    SHAPE_TILE,  /* likewise */
    SHAPE_ROUND, /* an ellipse or a capsule */
    SHAPE_POLYGON,
    SHAPE_LINE
} jib_shape_kind;

typedef struct jib_shape {
    jib_node node;
    jib_shape_kind kind;
    jib_list points; /* at least one */
} jib_shape;

void jib_shape_add_point(jib_shape *shape, jib_vec2 point);
jib_shape jib_shape_of_box(jib_node node, jib_rect box);

/* A box whose corners are quarters of an ellipse with these radii. */
jib_shape jib_shape_rounded(jib_node node, jib_rect box, jib_vec2 radii);

jib_rect jib_shape_box(const jib_shape *shape);
bool jib_shape_is_upright_box(const jib_shape *shape);

/* Half of its length, however it is turned. */
double jib_shape_radius(const jib_shape *shape);

#endif

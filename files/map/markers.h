/* Markers: the objects and entities that direct the camera, in a form that no editor owns. */
#ifndef JIB_MAP_MARKERS_H
#define JIB_MAP_MARKERS_H

#include "properties.h"

typedef enum jib_role {
    ROLE_NONE,
    ROLE_ROOM,
    ROLE_ZONE,
    ROLE_RAIL,
    ROLE_CUE,
    ROLE_BOUNDS,
    ROLE_START
} jib_role;

typedef struct jib_marker {
    jib_node node;
    jib_role role;
    const char *name;
    jib_list properties;
    jib_list
        points;   /* in the world, and at least one: a rectangle or an ellipse gives its corners */
    bool is_path; /* drawn point by point */
    bool is_closed;
} jib_marker;

jib_role jib_role_of_class(const char *name);

/* Whether a class, or the name of a layer or an IntGrid value, means solid ground. */
bool jib_names_solid(const char *name);

void jib_marker_add_point(jib_marker *marker, jib_vec2 point);
void jib_marker_add_box(jib_marker *marker, jib_rect box);
void jib_add_marker(const jib_marker *marker);

/* The map's own properties. Call it before any marker is added. */
void jib_add_map_properties(jib_node node, jib_list properties);

#endif

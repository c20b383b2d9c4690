/* Markers: the objects and entities that direct the camera, in a form that no editor owns. */
#ifndef JIB_MAP_MARKERS_H
#define JIB_MAP_MARKERS_H

#include "references.h"
#include "shapes.h"

#define JIB_OPT_OUT "camera_ignore" /* the property that leaves a thing to the game */

/* Of the zones that properties make outside a zone. Each yields to those inside it. */
enum { ROOM_PRIORITY = -1, MAP_PRIORITY = -2, WORLD_PRIORITY = -3 };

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
    const char *class_name, *name;
    jib_shape shape; /* in the world */
    jib_list properties;
    jib_vec2 origin; /* of the points that its properties give */
    bool opted_out;  /* by other means than its properties */
    jib_references *references;
} jib_marker;

jib_role jib_role_of_class(const char *name);

/* False if it is the game's own. The map then lists it as passed over. */
bool jib_add_marker(const jib_marker *marker);

jib_rect jib_everywhere(void);
bool jib_is_everywhere(jib_rect region);

/* For a level, or a map of a world. Call it after the rooms inside are added: the first wins. */
void jib_add_room(jib_node node, const char *name, jib_rect box);

/* The zone that a level's, a map's or a world's own properties make, if they do; a `zone` with no
 * region is everywhere. Returns the keys for the zones inside to build on. */
const struct jib_keys *jib_add_own_zone(jib_node node, const char *name, jib_list properties,
                                        jib_zone zone);

#endif

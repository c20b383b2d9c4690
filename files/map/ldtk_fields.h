/* The fields of a level or an entity. */
#ifndef JIB_MAP_LDTK_FIELDS_H
#define JIB_MAP_LDTK_FIELDS_H

#include "ldtk_definitions.h"

/* As properties. One that nobody set is left out. */
jib_list jib_ldtk_fields(const jib_ldtk *ldtk, jib_node node, jib_ldtk_frame frame);

/* The centre of the cell that a Point value names. */
jib_vec2 jib_ldtk_point(jib_node point, jib_ldtk_frame frame);

#endif

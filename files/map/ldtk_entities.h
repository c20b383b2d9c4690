/* Entities named for the camera become markers, and the others sprites. */
#ifndef JIB_MAP_LDTK_ENTITIES_H
#define JIB_MAP_LDTK_ENTITIES_H

#include "ldtk_definitions.h"

/* A level's or an entity's fields, as properties. */
jib_list jib_ldtk_fields(jib_node node, jib_ldtk_frame frame);
void jib_ldtk_read_entities(const jib_ldtk *ldtk, jib_layer_draft *draft, jib_ldtk_frame frame);

#endif

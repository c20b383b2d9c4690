/* Entities named for the camera become markers, and the others sprites. */
#ifndef JIB_MAP_LDTK_ENTITIES_H
#define JIB_MAP_LDTK_ENTITIES_H

#include "ldtk_definitions.h"

void jib_ldtk_read_entities(jib_ldtk *ldtk, jib_layer_draft *draft, jib_ldtk_frame frame);

/* Call after the last level, for the zones that point at entities. */
void jib_ldtk_link_entities(jib_ldtk *ldtk);

#endif

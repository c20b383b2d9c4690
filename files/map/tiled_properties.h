/* Tiled's classes and custom properties. */
#ifndef JIB_MAP_TILED_PROPERTIES_H
#define JIB_MAP_TILED_PROPERTIES_H

#include "properties.h"
#include "tiled_project.h"

const char *jib_tiled_class(jib_node node);

/* The defaults of a class of maps, layers, tiles or objects, as `use` says. */
void jib_tiled_add_defaults(jib_tiled_project *project, jib_list *properties,
                            const char *class_name, const char *use);
void jib_tiled_add_properties(jib_tiled_project *project, jib_list *properties, jib_node node);

/* Both, for all but an object. */
jib_list jib_tiled_properties(jib_tiled_project *project, jib_node node, const char *class_name,
                              const char *use);

/* What properties or else a class say, or else `fallback`. */
bool jib_tiled_is_solid(jib_list properties, const char *class_name, bool fallback);

#endif

/* The Tiled project that a map is in, for its custom classes and enums. */
#ifndef JIB_MAP_TILED_PROJECT_H
#define JIB_MAP_TILED_PROJECT_H

#include "node.h"

/* Starts with only `map` set. The project is not sought until a type is asked for. */
typedef struct jib_tiled_project {
    jib_node map, root;
    json_t *type_numbers; /* by use and name */
    jib_list *defaults;   /* for each type; its properties, once they have been worked out */
} jib_tiled_project;

/* The place of the type with that name and `use`, as Tiled names those; -1 if there is none. */
int32_t jib_tiled_find_type(jib_tiled_project *project, const char *name, const char *use);

/* The same for the custom type that a property or a class's member names; warns if it is missing.
 */
int32_t jib_tiled_type_of_property(jib_tiled_project *project, jib_node property);
jib_node jib_tiled_type(const jib_tiled_project *project, int32_t number);

#endif

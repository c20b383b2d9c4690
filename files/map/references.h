/* Zones that point at other objects, which may come later in the file. */
#ifndef JIB_MAP_REFERENCES_H
#define JIB_MAP_REFERENCES_H

#include "properties.h"

/* Starts as zeros. */
typedef struct jib_references {
    jib_list links, targets;
    json_t *target_numbers; /* by id */
} jib_references;

typedef enum jib_reference_use { REFER_ANCHOR, REFER_BOUNDS } jib_reference_use;

/* The zone that is added next takes that field from the object that a property points at. */
void jib_refer(jib_references *references, const jib_property *property, const char *zone_name,
               jib_reference_use use);

/* Where to put the box of the object with that id; NULL if nothing points at it. */
jib_rect *jib_reference_target(jib_references *references, const char *id);

/* Call when every object has been offered. Ends the load if one was not. */
void jib_resolve_references(const jib_references *references);

#endif

#include "references.h"

typedef struct target {
    jib_rect box;
    bool found;
} target;

typedef struct reference {
    const jib_document *file; /* closed by the time that it is resolved */
    const char *name, *zone_name;
    jib_floor *floor;
    int32_t zone, target;
    jib_reference_use use;
} reference;

void jib_refer(jib_references *references, const jib_property *property, const char *zone_name,
               jib_reference_use use) {
    jib_loader *loader = property->node.document->loader;
    if (!references->target_numbers)
        references->target_numbers = jib_keep(loader, json_object());
    if (jib_table_get(references->target_numbers, property->object) < 0) {
        jib_table_set(loader, references->target_numbers, property->object,
                      references->targets.count);
        APPEND(loader, &references->targets, target) = (target){.found = false};
    }
    reference made = {.file = property->node.document,
                      .name = jib_format(loader, "%s", property->name),
                      .zone_name = jib_format(loader, "%s", zone_name),
                      .use = use,
                      .floor = loader->floor,
                      .zone = loader->floor->zones.count,
                      .target = jib_table_get(references->target_numbers, property->object)};
    APPEND(loader, &references->links, reference) = made;
}

jib_rect *jib_reference_target(jib_references *references, const char *id) {
    int32_t number = jib_table_get(references->target_numbers, id);
    if (number < 0)
        return NULL;
    target *wanted = (target *)references->targets.items + number;
    wanted->found = true;
    return &wanted->box;
}

static _Noreturn void refuse(const reference *it, const jib_zone *zone, const char *fault) {
    jib_file_fail(it->file->loader->error, it->file->path, 0, it->name,
                  "points at an object that %s, in the zone '%s' at %g, %g", fault, it->zone_name,
                  zone->region.x, zone->region.y);
    jib_abandon(it->file->loader);
}

void jib_resolve_references(const jib_references *references) {
    for (int32_t i = 0; i < references->links.count; i++) {
        const reference *it = (const reference *)references->links.items + i;
        const target *to = (const target *)references->targets.items + it->target;
        jib_zone *zone = (jib_zone *)it->floor->zones.items + it->zone;
        if (!to->found)
            refuse(it, zone, "no longer exists");
        if (it->use == REFER_ANCHOR)
            zone->anchor = rect_centre(to->box);
        else if (rect_sane(to->box) && rect_has_area(to->box))
            zone->bounds = to->box;
        else
            refuse(it, zone, "has no area, or is too far away");
    }
}

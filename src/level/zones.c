/* Ranking the active zones, and finding what they come to. */
#include "zones.h"

bool jib_stacks_equal(const struct jib_zone_stack *a, const struct jib_zone_stack *b) {
    bool same = a->count == b->count;
    for (int32_t i = 0; same && i < a->count; i++)
        same = a->zones[i] == b->zones[i];
    return same;
}

static bool outranks(const jib_level *level, int32_t zone, int32_t other,
                     const struct jib_zone_stack *live) {
    if (level->zones[zone].priority != level->zones[other].priority)
        return level->zones[zone].priority > level->zones[other].priority;
    int32_t depth = depth_in_stack(live, zone), other_depth = depth_in_stack(live, other);
    return depth != other_depth ? depth < other_depth : zone < other;
}

void jib_stack_zone(struct jib_zone_stack *stack, const jib_level *level, int32_t zone,
                    const struct jib_zone_stack *live) {
    if (stack_has(stack, zone))
        return;
    int32_t at = stack->count;
    for (; at > 0 && outranks(level, zone, stack->zones[at - 1], live); at--)
        if (at < JIB_MAX_STACKED_ZONES)
            stack->zones[at] = stack->zones[at - 1];
    if (at < JIB_MAX_STACKED_ZONES)
        stack->zones[at] = zone;
    stack->count += stack->count < JIB_MAX_STACKED_ZONES;
}

jib_zone jib_flatten_zones(const struct jib_zone_stack *stack, const jib_level *level) {
    jib_zone flat = {0};
    for (int32_t i = stack->count - 1; i >= 0; i--) {
        if (stack->zones[i] >= level->zone_count) /* the level was swapped for a smaller one */
            continue;
        const jib_zone *zone = &level->zones[stack->zones[i]];
        if (zone->rig || zone->preset) {
            flat.rig = zone->rig;
            flat.preset = zone->preset;
        }
        if (!vec_is_zero(zone->anchor_weight)) {
            flat.anchor = zone->anchor;
            flat.anchor_weight = zone->anchor_weight;
        }
        flat.zoom = zone->zoom != 0 ? zone->zoom : flat.zoom;
        flat.bounds = rect_has_area(zone->bounds) ? zone->bounds : flat.bounds;
    }
    return flat;
}

jib_status jib_switch_zone(struct jib_switched_zones *switched, int32_t zone, bool on) {
    int32_t *zones = switched->zones, *count = &switched->count, at = 0;
    while (at < *count && zones[at] != zone)
        at++;
    if (on && at == JIB_MAX_SWITCHED_ZONES)
        return JIB_TOO_MANY;
    if (on && at == *count)
        zones[(*count)++] = zone;
    else if (!on && at < *count)
        zones[at] = zones[--*count];
    return JIB_OK;
}

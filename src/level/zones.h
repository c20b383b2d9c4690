/* Zones stack: each setting comes from the highest active zone that gives it. */
#ifndef JIB_ZONES_H
#define JIB_ZONES_H

#include "../math/range.h"
#include "jib/level.h"

/* How many zones are above this one; the stack's count if it is not active. */
JIB_INLINE int32_t depth_in_stack(const struct jib_zone_stack *stack, int32_t zone) {
    int32_t depth = 0;
    while (depth < stack->count && stack->zones[depth] != zone)
        depth++;
    return depth;
}

JIB_INLINE bool stack_has(const struct jib_zone_stack *stack, int32_t zone) {
    return depth_in_stack(stack, zone) < stack->count;
}

bool jib_stacks_equal(const struct jib_zone_stack *a, const struct jib_zone_stack *b);

/* Adds an active zone in its rank. Equals keep the order that they have in `live`. */
void jib_stack_zone(struct jib_zone_stack *stack, const jib_level *level, int32_t zone,
                    const struct jib_zone_stack *live);

/* One zone with the stack's rig or preset, zoom, anchor and bounds, but no keys. */
jib_zone jib_flatten_zones(const struct jib_zone_stack *stack, const jib_level *level);

jib_status jib_switch_zone(struct jib_switched_zones *switched, int32_t zone, bool on);

#endif

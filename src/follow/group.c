/* A group's members as boxes along the view's axes. */
#include "group.h"
#include "targets.h"

/* From the followed point, so that the numbers stay small. */
static box member_box(const struct jib_targets *targets, int32_t slot, jib_vec2 turn,
                      double to_go) {
    const body *b = &targets->bodies[slot];
    jib_vec2 at = vec_sub(position_of(b, to_go), position_of(followed_body(targets), to_go));
    return box_round(vec_turn(at, turn), turned_extent(b->half_size, turn));
}

group_box jib_group_box(const struct jib_targets *targets, uint32_t slots, jib_vec2 turn,
                        double to_go) {
    box all = NOWHERE;
    FOR_EACH_SLOT (slot, slots)
        all = box_joined(all, member_box(targets, slot, turn, to_go));
    jib_vec2 middle = vec_unturn(vec_mix(all.min, all.max, 0.5), turn);
    return (group_box){vec_add(position_of(followed_body(targets), to_go), middle),
                       vec_scale(vec_sub(all.max, all.min), 0.5)};
}

jib_vec2 jib_group_centre(const inputs *in, const frustum *f, double to_go) {
    const struct jib_targets *targets = &in->targets;
    jib_vec2 centre = jib_group_box(targets, targets->framed, f->turn, to_go).centre;
    jib_vec2 first = vec_turn(vec_sub(position_of(first_framed(targets), to_go), centre), f->turn);
    box view = box_round(vec(0, 0), vec_scale(in->settings.half_clear, f->scale));
    return vec_add(centre, vec_unturn(vec_sub(first, box_clamp(view, first)), f->turn));
}

/* More members come first, then those that are framed already, then the earlier ones. */
static int64_t merit(uint32_t slots, uint32_t framed) {
    int64_t sum = 0;
    FOR_EACH_SLOT (slot, slots)
        sum += ((int64_t)1 << 32) + ((int64_t)(framed >> slot & 1) << 24) +
               (1 << (JIB_MAX_TARGETS - slot));
    return sum;
}

static uint32_t members_within(const box *boxes, uint32_t slots, jib_vec2 corner, jib_vec2 size) {
    uint32_t inside = 0;
    FOR_EACH_SLOT (slot, slots) {
        jib_vec2 low = vec_sub(boxes[slot].min, corner), high = vec_sub(boxes[slot].max, corner);
        inside |= (uint32_t)(low.x >= 0 && low.y >= 0 && high.x <= size.x && high.y <= size.y)
                  << slot;
    }
    return inside;
}

/* The best view has a member on its left edge and one on its top. One that is not framed needs a
 * doorway's more room, so that it does not flicker. */
uint32_t jib_members_that_fit(const inputs *in, double zoom, jib_vec2 turn, double to_go) {
    const struct jib_targets *targets = &in->targets;
    uint32_t slots = targets->members, first = 1U << first_slot(slots), best = first;
    jib_vec2 size = vec_scale(in->settings.half_clear, (2 + LENGTH_NOISE) / zoom),
             corner = {FAR, FAR};
    box boxes[JIB_MAX_TARGETS];
    jib_vec2 mean = followed_body(targets)->estimate.velocity;
    FOR_EACH_SLOT (slot, slots) {
        double margin = targets->framed >> slot & 1 ? 0 : in->rig.confine.doorway;
        jib_vec2 velocity = targets->bodies[slot].estimate.velocity;
        double ahead = FRAMING_AHEAD * carried_share(in, velocity, 1 / zoom);
        box b = member_box(targets, slot, turn, to_go);
        b = box_joined(b,
                       box_shifted(b, vec_turn(vec_scale(vec_sub(velocity, mean), ahead), turn)));
        boxes[slot] =
            (box){vec_sub(b.min, vec(margin, margin)), vec_add(b.max, vec(margin, margin))};
        corner = vec_least(corner, boxes[slot].min);
    }
    if (members_within(boxes, slots, corner, size) == slots)
        return slots;
    FOR_EACH_SLOT (left, slots)
        FOR_EACH_SLOT (top, slots) {
            uint32_t seen =
                members_within(boxes, slots, vec(boxes[left].min.x, boxes[top].min.y), size);
            if (seen & first && merit(seen, targets->framed) > merit(best, targets->framed))
                best = seen;
        }
    return best;
}

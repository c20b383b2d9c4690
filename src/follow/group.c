/* A group's members as boxes along the view's axes. */
#include "group.h"
#include "targets.h"

/* From the subject, so that the numbers stay small. */
static box member_box(const struct jib_targets *targets, int32_t slot, jib_vec2 turn,
                      double time_left) {
    struct jib_member member = member_at(targets, slot);
    jib_vec2 at =
        vec_sub(ramp_at(member.path, time_left), ramp_at(targets->subject.path, time_left));
    return box_round(vec_turn(at, turn), turned_extent(member.half_size, turn));
}

group_box jib_group_box(const struct jib_targets *targets, uint32_t slots, jib_vec2 turn,
                        double time_left) {
    box all = NOWHERE;
    FOR_EACH_SLOT (slot, slots)
        all = box_joined(all, member_box(targets, slot, turn, time_left));
    jib_vec2 middle = vec_unturn(vec_mix(all.min, all.max, 0.5), turn);
    return (group_box){vec_add(ramp_at(targets->subject.path, time_left), middle),
                       vec_scale(vec_sub(all.max, all.min), 0.5)};
}

jib_vec2 jib_group_centre(const inputs *in, const frustum *f, double time_left) {
    const struct jib_targets *targets = &in->targets;
    jib_vec2 centre = jib_group_box(targets, targets->framed, f->turn, time_left).centre;
    return vec_add(centre, way_to_show(in, f, centre, first_framed_at(targets, time_left)));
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
uint32_t jib_members_that_fit(const inputs *in, double zoom, jib_vec2 turn, double time_left) {
    const struct jib_targets *targets = &in->targets;
    uint32_t slots = targets->subject.members, first = 1U << first_slot(slots), best = first;
    jib_vec2 size = vec_scale(in->settings.half_view, (2 + LENGTH_NOISE) / zoom),
             corner = {FAR, FAR};
    box boxes[JIB_MAX_TARGETS];
    FOR_EACH_SLOT (slot, slots) {
        double margin = targets->framed >> slot & 1 ? 0 : in->rig.confine.doorway;
        box b = member_box(targets, slot, turn, time_left);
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

/* Targets: checking them, taking them from a scene, and where they are within an update. */
#ifndef JIB_TARGETS_H
#define JIB_TARGETS_H

#include "../../common/given.h"
#include "inputs.h"
#include "jib/direction.h"
#include "velocity.h"

#define MEAN_SLOT JIB_MAX_TARGETS

#define FOR_EACH_SLOT(slot, slots)                                                                 \
    for (int32_t slot = 0; (slots) >> (slot); (slot)++)                                            \
        if ((slots) >> (slot)&1)

typedef struct jib_body body;

JIB_INLINE int32_t first_slot(uint32_t slots) {
    FOR_EACH_SLOT (slot, slots)
        return slot;
    return 0;
}

JIB_INLINE bool is_group(uint32_t slots) {
    return slots & (slots - 1);
}

/* The only target, or a group's mean. Once all are lost it rests where it was. */
JIB_INLINE const body *followed_body(const struct jib_targets *targets) {
    return &targets->bodies[targets->followed];
}

/* The body that the leash and the safe zone hold. A safe zone keeps a group's first member, who is
 * the player: the mean may be where no one stands. */
JIB_INLINE const body *held_body(const inputs *in) {
    bool first = is_group(in->targets.members) && has_hard_zone(&in->rig) && !in->rig.group.fit;
    return &in->targets.bodies[first ? first_slot(in->targets.members) : in->targets.followed];
}

JIB_INLINE const body *first_framed(const struct jib_targets *targets) {
    return &targets->bodies[first_slot(targets->framed)];
}

/* With `to_go` seconds of the update still to run. At its end this is the game's own number. */
JIB_INLINE jib_vec2 position_of(const body *b, double to_go) {
    return vec_add_scaled(b->end, b->rate, -to_go);
}

/* The followed body's displacement in a second, but for the ground's. */
JIB_INLINE jib_vec2 rate_over_ground(const struct jib_targets *targets) {
    return vec_sub(followed_body(targets)->rate, targets->ground);
}

/* Whether a target is valid and on still ground. One sum does, as NaN and infinity survive it. It
 * can refuse good numbers near the limit. */
JIB_INLINE bool target_is_plain(const jib_target *t) {
    double x = (fabs(t->position.x) + t->size.x) + (fabs(t->velocity.x) + fabs(t->input.x));
    double y = (fabs(t->position.y) + t->size.y) + (fabs(t->velocity.y) + fabs(t->input.y));
    return x + y + fabs(t->heading) <= JIB_MAX_VALUE && t->size.x >= 0 && t->size.y >= 0 &&
           fabs(t->ground_velocity.x) + fabs(t->ground_velocity.y) == 0;
}

JIB_INLINE void take_controls(struct jib_targets *targets, const jib_target *first) {
    targets->velocity_given = velocity_given(first);
    targets->input = first->input;
    targets->grounded = first->grounded;
    targets->ever_grounded |= first->grounded;
    if (first->facing != 0)
        targets->facing = first->facing;
}

jib_status jib_check_targets(const jib_scene *scene);

uint32_t jib_slots_present(const jib_scene *scene);

/* Whether the scene's targets, which are `present`, are a switch from the last update's. */
bool jib_group_switches(const struct jib_targets *targets, const jib_scene *scene, uint32_t present,
                        bool fitted);

/* An update's place in time, and the size of a screen px in it. */
typedef struct target_clock {
    double dt;
    double resumed; /* seconds before the update's start from which its steps begin */
    double zoom;
    jib_vec2 wrap;
    jib_vec2 carried; /* the velocity of the place, which every other one is measured from */
    double swing; /* screen px at the view's corner for each degree of heading; 0 if it is unused */
} target_clock;

/* Whether the same members go on as they were, so that one straight line serves from
 * `clock.resumed` seconds ago until now. With a dt of 0: whether nothing about them has changed. */
bool jib_targets_carry_on(const struct jib_targets *targets, const jib_scene *scene,
                          const target_clock *clock);

/* `known` are the slots that hold the same body as in the last update. `awaited` are those
 * whose last positions are among the arrivals. */
void jib_take_targets(struct jib_targets *targets, const jib_scene *scene, uint32_t present,
                      uint32_t known, uint32_t awaited, const target_clock *clock);

/* In a world that wraps: moves each member that is `margin` past half way round from the first to
 * its nearest copy. Returns whether there was one. */
bool jib_gather_members(struct jib_targets *targets, jib_vec2 period, double margin, double to_go);

void jib_warp_targets(struct jib_targets *targets, jib_vec2 shift);

#endif

/* Targets: checking them, and reducing a group to the one subject that the stages follow. */
#ifndef JIB_TARGETS_H
#define JIB_TARGETS_H

#include "../math/ramp.h"
#include "jib/direction.h"

/* One sum, as NaN and infinity survive it. It can refuse good numbers near the limit. */
JIB_INLINE bool target_plainly_valid(const jib_target *t) {
    double x = (fabs(t->position.x) + t->size.x) + (fabs(t->velocity.x) + fabs(t->input.x));
    double y = (fabs(t->position.y) + t->size.y) + (fabs(t->velocity.y) + fabs(t->input.y));
    return x + y <= JIB_MAX_VALUE && t->size.x >= 0 && t->size.y >= 0;
}

/* A pause keeps the velocity, for a blend that starts in it. */
JIB_INLINE ramp path_onward(ramp last, jib_vec2 position, double dt) {
    return dt > 0 ? ramp_between(last.end, position, dt) : (ramp){position, last.rate};
}

JIB_INLINE bool velocity_given(const jib_target *target) {
    return target->has_velocity || !vec_is_zero(target->velocity);
}

JIB_INLINE void take_target(struct jib_subject *subject, const jib_target *target, ramp path) {
    subject->path = path;
    subject->half_size = vec_scale(target->size, 0.5);
    subject->velocity_given = velocity_given(target);
    subject->velocity = subject->velocity_given ? target->velocity : path.rate;
    subject->input = target->input;
    subject->grounded = target->grounded;
    if (target->facing != 0)
        subject->facing = target->facing;
}

jib_status jib_check_targets(const jib_scene *scene);

/* Whether the scene's targets are a switch from the last update's. */
bool jib_group_switches(const struct jib_targets *targets, const jib_scene *scene, bool fitted);

/* With `strangers`, no target is the body that it was. Returns whether any had no past. */
bool jib_take_targets(struct jib_targets *targets, const jib_scene *scene, double dt,
                      bool strangers);

void jib_warp_targets(struct jib_targets *targets, jib_vec2 shift);

JIB_INLINE void cut_targets(struct jib_targets *targets) {
    targets->subject.facing = 0;
}

/* Where the target counts as last seen. */
JIB_INLINE void place_subject(struct jib_targets *targets, jib_vec2 position) {
    targets->subject.path.end = position;
}

typedef struct group_box {
    jib_vec2 centre;
    jib_vec2 half; /* along the view's axes */
} group_box;

group_box jib_group_box(const struct jib_targets *targets, jib_vec2 turn, double time_left);

/* Whether the members move against each other, so that their box changes shape. */
bool jib_group_flexes(const struct jib_targets *targets);

#endif

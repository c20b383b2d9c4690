/* Targets: checking them, and reducing a group to the one subject that the stages follow. */
#ifndef JIB_TARGETS_H
#define JIB_TARGETS_H

#include "../../common/given.h"
#include "../math/ramp.h"
#include "jib/direction.h"

/* Seconds for which a new body is taken to have moved as it does now. */
#define LONGEST_ARRIVAL 0.1

#define FOR_EACH_SLOT(slot, slots)                                                                 \
    for (int32_t slot = 0; (slots) >> (slot); (slot)++)                                            \
        if ((slots) >> (slot)&1)

JIB_INLINE int32_t first_slot(uint32_t slots) {
    FOR_EACH_SLOT (slot, slots)
        return slot;
    return 0;
}

/* The basic update keeps only the subject. */
JIB_INLINE struct jib_member member_at(const struct jib_targets *targets, int32_t slot) {
    const struct jib_subject *subject = &targets->subject;
    return subject->members == 1 && slot == 0
               ? (struct jib_member){subject->path, subject->half_size, subject->velocity, 1,
                                     subject->heading}
               : targets->members[slot];
}

JIB_INLINE jib_vec2 first_framed_at(const struct jib_targets *targets, double time_left) {
    return ramp_at(member_at(targets, first_slot(targets->framed)).path, time_left);
}

/* One sum, as NaN and infinity survive it. It can refuse good numbers near the limit. */
JIB_INLINE bool target_plainly_valid(const jib_target *t) {
    double x = (fabs(t->position.x) + t->size.x) + (fabs(t->velocity.x) + fabs(t->input.x));
    double y = (fabs(t->position.y) + t->size.y) + (fabs(t->velocity.y) + fabs(t->input.y));
    return x + y + fabs(t->heading) <= JIB_MAX_VALUE && t->size.x >= 0 && t->size.y >= 0;
}

/* A pause keeps the velocity, for a blend that starts in it. */
JIB_INLINE ramp path_onward(ramp last, jib_vec2 position, double dt) {
    return dt > 0 ? ramp_between(last.end, position, dt) : (ramp){position, last.rate};
}

JIB_INLINE void take_target(struct jib_subject *subject, const jib_target *target, ramp path) {
    subject->path = path;
    subject->half_size = vec_scale(target->size, 0.5);
    subject->velocity_given = velocity_given(target);
    subject->velocity = subject->velocity_given ? target->velocity : path.rate;
    subject->input = target->input;
    subject->grounded = target->grounded;
    subject->heading.end = target->heading;
    subject->heading.given = heading_given(target);
    if (target->facing != 0)
        subject->facing = target->facing;
}

/* Whether a given velocity has carried the target off its real path in `dt`. */
JIB_INLINE bool has_slipped(const struct jib_subject *subject, double dt) {
    double noise = VELOCITY_NOISE * vec_length(subject->velocity);
    return (vec_distance(subject->velocity, subject->path.rate) - noise) * dt >
           rounding_slack_at(subject->path.end);
}

jib_status jib_check_targets(const jib_scene *scene);

uint32_t jib_slots_present(const jib_scene *scene);

/* Whether the scene's targets are a switch from the last update's. */
bool jib_group_switches(const struct jib_targets *targets, const jib_scene *scene, bool fitted);

/* Whether they go on as they were, so that one straight line from `since` seconds ago to the
 * scene's passes within `tolerance` of where they are. */
bool jib_targets_carry_on(const struct jib_targets *targets, const jib_scene *scene, double dt,
                          double since, double tolerance);

/* The same for the first one's heading, with the tolerance in degrees. */
bool jib_heading_carries_on(const struct jib_subject *subject, const jib_scene *scene, double dt,
                            double since, double tolerance);

void jib_rewind_targets(struct jib_targets *targets, double seconds);

/* With `strangers`, no target is the body that it was. Returns those whose velocity or turn is
 * unknown. */
uint32_t jib_take_targets(struct jib_targets *targets, const jib_scene *scene, double dt,
                          bool strangers);

/* `next` is the same body, `dt` later. */
void jib_give_turn_rate(struct jib_targets *targets, int32_t slot, const jib_target *next,
                        double dt);
void jib_give_velocity(struct jib_targets *targets, int32_t slot, jib_vec2 velocity);

/* In a world that wraps: the members that are `margin` past half way round from the first, and
 * moving them to their nearest copies. */
uint32_t jib_members_astray(const struct jib_targets *targets, jib_vec2 period, double margin,
                            double time_left);
void jib_gather_members(struct jib_targets *targets, uint32_t slots, jib_vec2 period,
                        double time_left);

JIB_INLINE void frame_members(struct jib_targets *targets, uint32_t slots) {
    targets->framed = slots;
}

void jib_warp_targets(struct jib_targets *targets, jib_vec2 shift);

JIB_INLINE void cut_targets(struct jib_targets *targets) {
    targets->subject.facing = 0;
    targets->framed = 0;
}

/* Where the target counts as last seen. */
JIB_INLINE void place_subject(struct jib_targets *targets, jib_vec2 position) {
    targets->subject.path.end = position;
    targets->framed = 0;
}

#endif

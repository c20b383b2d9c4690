/* The lead: an offset that looks ahead of the target, along the view's axes. */
#ifndef JIB_LEAD_H
#define JIB_LEAD_H

#include "approach.h"

/* Whether a rig leads at all, but for looking down in a fall. */
JIB_INLINE bool swings(const jib_rig *rig) {
    return rig->lead.distance.x != JIB_OFF || rig->lead.from == JIB_LEAD_VELOCITY;
}

typedef struct lead_plan {
    approach swing, fall;
    jib_vec2 velocity;
} lead_plan;

void jib_plan_lead(lead_plan *plan, struct jib_lead *lead, const inputs *in, double zoom,
                   jib_vec2 turn, bool turning, step_limit *limit);

/* Amends a plan for a view that turns during its step. */
void jib_turn_lead_plan(lead_plan *plan, struct jib_lead lead, const inputs *in, jib_vec2 turn);
void jib_advance_lead(struct jib_lead *lead, const inputs *in, const lead_plan *plan, double zoom,
                      double seconds);

JIB_INLINE jib_vec2 lead_offset(const struct jib_lead *lead) {
    return vec_add(lead->offset, lead->fall);
}

/* Drops what the live rig has no use for. */
void jib_adopt_lead(struct jib_lead *lead, const jib_rig *rig);

JIB_INLINE void cut_lead(struct jib_lead *lead) {
    *lead = (struct jib_lead){0};
}

#endif

/* The lead: an offset that looks ahead of the target, along the view's axes. */
#ifndef JIB_LEAD_H
#define JIB_LEAD_H

#include "inputs.h"

/* Whether a rig leads at all, but for looking down in a fall. */
JIB_INLINE bool swings(const jib_rig *rig) {
    return rig->lead.distance.x != JIB_OFF || rig->lead.from == JIB_LEAD_VELOCITY;
}

/* Along the view's axes, at right angles to gravity. */
JIB_INLINE jib_vec2 facing_direction(const inputs *in) {
    return vec_scale(vec(falling_axis(in), !falling_axis(in)), in->targets.facing > 0 ? 1 : -1);
}

/* Seconds until a lead from motion changes direction, if the target goes straight on; else FAR. */
double jib_lead_next_turn(const struct jib_lead *lead, const inputs *in, jib_vec2 turn);

void jib_advance_lead(struct jib_lead *lead, const inputs *in, double zoom, jib_vec2 turn,
                      double seconds);

/* The look down. It grows only for the share of the step in which the target is `pushing` the
 * window down, so a hop does not start it. In a `climb`, from 0 to 1, it looks up. */
void jib_advance_fall(struct jib_lead *lead, const inputs *in, const frustum *f, double pushing,
                      double climb, double seconds);

/* After a cut: where the lead would come to rest, for the target's facing or input. */
void jib_settle_lead(struct jib_lead *lead, const inputs *in, jib_vec2 turn);

JIB_INLINE jib_vec2 lead_offset(const struct jib_lead *lead, const inputs *in) {
    return vec_scale(vec_add(lead->offset, lead->fall), in->settings.comfort.lead);
}

/* Drops what the live rig has no use for. */
void jib_adopt_lead(struct jib_lead *lead, const jib_rig *rig);

#endif

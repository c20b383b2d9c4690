/* The lead: an offset that looks ahead of the target, along the view's axes. */
#ifndef JIB_LEAD_H
#define JIB_LEAD_H

#include "inputs.h"

/* Whether a rig leads at all, but for looking down in a fall. */
JIB_INLINE bool swings(const jib_rig *rig) {
    return rig->lead.distance.x != JIB_OFF || rig->lead.from == JIB_LEAD_VELOCITY;
}

/* Seconds until a lead from motion changes direction, if the target goes straight on; else FAR. */
double jib_lead_next_turn(const struct jib_lead *lead, const inputs *in, jib_vec2 turn);

void jib_advance_lead(struct jib_lead *lead, const inputs *in, double zoom, jib_vec2 turn,
                      double seconds);

/* The look down. It starts once the target has fallen through `room`, so a hop does not start it.
 */
void jib_advance_fall(struct jib_lead *lead, const inputs *in, const frustum *f, double room,
                      double seconds);

/* After a cut: where the lead would come to rest, for the target's facing or input. */
void jib_settle_lead(struct jib_lead *lead, const inputs *in, jib_vec2 turn);

JIB_INLINE jib_vec2 lead_offset(const struct jib_lead *lead) {
    return vec_add(lead->offset, lead->fall);
}

/* Drops what the live rig has no use for. */
void jib_adopt_lead(struct jib_lead *lead, const jib_rig *rig);

#endif

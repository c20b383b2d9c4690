/* Looking away from where the rig holds the view: a peek, and a saved view that was restored.
 * Both start after the frame and the limits, so that no window, wall or safe zone swallows them. */
#ifndef JIB_PEEK_H
#define JIB_PEEK_H

#include "inputs.h"

/* One step, in which the target went `travel`. Returns the goal for a rig whose own is `focus`, and
 * adds to the limits' shift. */
jib_vec2 jib_peeking_goal(struct jib_follow *follow, const struct jib_confine *confine,
                          const inputs *in, jib_vec2 focus, double travel, const time_step *now);

/* Rests the path at `position`, or as near to it as shows the target. */
void jib_restore_position(struct jib_follow *follow, const struct jib_confine *confine,
                          const inputs *in, jib_vec2 position, const time_step *now);

JIB_INLINE void end_peek(struct jib_follow *follow) {
    follow->peek = follow->restored = follow->peek_share = vec(0, 0);
}

#endif

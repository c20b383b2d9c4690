/* Looking away from where the rig holds the view: a peek, and a saved view that was restored.
 * Both start after the frame and the limits, so that no window, wall or safe zone swallows them. */
#ifndef JIB_PEEK_H
#define JIB_PEEK_H

#include "inputs.h"

JIB_INLINE jib_vec2 peek_offset(const struct jib_follow *follow) {
    return vec_add(follow->peek, follow->restored);
}

/* Where the limits and the place would hold a view that rests at `focus`. */
jib_vec2 jib_held_view(const struct jib_follow *follow, const struct jib_confine *confine,
                       const inputs *in, jib_vec2 focus, const time_step *now);

/* One step, in which the target went `travel`. Returns the axes on which the view looks away. */
uint32_t jib_advance_peek(struct jib_follow *follow, const inputs *in, jib_vec2 held, double travel,
                          const time_step *now);

/* Rests the path at `position`, or as near to it as shows the target. */
void jib_restore_position(struct jib_follow *follow, const struct jib_confine *confine,
                          const inputs *in, jib_vec2 position, const time_step *now);

#endif

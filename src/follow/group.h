/* Fitting a group: its box, the zoom that shows it, and who is framed when not all can be. */
#ifndef JIB_GROUP_H
#define JIB_GROUP_H

#include "inputs.h"

typedef struct group_box {
    jib_vec2 centre;
    jib_vec2 half; /* along the view's axes */
} group_box;

group_box jib_group_box(const struct jib_targets *targets, uint32_t slots, jib_vec2 turn,
                        double to_go);

/* Of the framed members. A box that has outgrown the view gives way to the first, until the others
 * are let go. */
jib_vec2 jib_group_centre(const inputs *in, const frustum *f, double to_go);

/* The zoom at which a box and `padding` just fit. */
JIB_INLINE double zoom_to_fit(const inputs *in, jib_vec2 half, double padding) {
    return 1 / most(most((half.x + padding) / in->settings.half_clear.x,
                         (half.y + padding) / in->settings.half_clear.y),
                    1 / FAR);
}

/* The first member, and as many more as a view at `zoom` can show with it. */
uint32_t jib_members_that_fit(const inputs *in, double zoom, jib_vec2 turn, double to_go);

#endif

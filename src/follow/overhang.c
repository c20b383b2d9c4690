/* The place's rectangles come first, and then the bounds, which a view between rooms still keeps
 * to. */
#include "overhang.h"

static void find_centres(box centres[2], const inputs *in, viewpoint view) {
    jib_vec2 extent = extent_at(in, view);
    centres[PLACE] = centres_in_place(in, extent);
    centres[BOUNDS] = centres_in_bounds(in, extent);
}

overhang jib_overhang_of(const inputs *in, viewpoint view) {
    overhang over;
    find_centres(over.sides, in, view);
    for (box *side = over.sides; side <= over.sides + BOUNDS; side++)
        *side = (box){vec_most(vec_sub(side->min, view.position), vec(0, 0)),
                      vec_most(vec_sub(view.position, side->max), vec(0, 0))};
    return over;
}

jib_vec2 jib_keep_overhang(const inputs *in, viewpoint view, viewpoint goal, const overhang *was,
                           double share) {
    box centres[2];
    find_centres(centres, in, view);
    overhang needed = jib_overhang_of(in, goal);
    for (int which = PLACE; which <= BOUNDS; which++) {
        box now = needed.sides[which], then = was->sides[which];
        view.position = vec_clamp(
            view.position,
            vec_sub(centres[which].min, vec_mix(now.min, vec_most(now.min, then.min), share)),
            vec_add(centres[which].max, vec_mix(now.max, vec_most(now.max, then.max), share)));
    }
    return view.position;
}

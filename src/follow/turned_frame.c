/* Solves the frame along the view's axes, from the focus. That moves little in a step, so the axes
 * may turn meanwhile. */
#include "turned_frame.h"
#include "frame.h"

static substep turned_substep(const substep *now, jib_vec2 origin, jib_vec2 first_turn,
                              double time_left) {
    jib_vec2 turn = now->zoom->frustum.turn, start = vec_sub(ramp_at(now->aim, time_left), origin);
    jib_vec2 swept =
        ramp_between(vec_turn(start, first_turn), vec_turn(start, turn), time_left).rate;
    substep local = *now;
    local.aim = (ramp){vec_turn(vec_sub(now->aim.end, origin), turn),
                       vec_add(vec_turn(now->aim.rate, turn), swept)};
    local.slip = (ramp){vec_turn(now->slip.end, turn), vec_turn(now->slip.rate, turn)};
    local.half_size = turned_extent(now->half_size, turn);
    return local;
}

/* The focus itself is left free: held by turns in the window and the place, it would creep along a
 * wall by one step's worth in each step. */
static jib_vec2 softly_confined(const inputs *in, const frustum *f, jib_vec2 focus) {
    return in->rig.confine.soft ? vec_clamp(focus, f->centre_min, f->centre_max) : focus;
}

ramp jib_advance_turned_frame(struct jib_frame *frame, const inputs *in, const substep *now,
                              double time_left, double *until, bool to_the_end) {
    frustum first = frustum_at(now, time_left, in->stages);
    substep local = turned_substep(now, frame->focus, first.turn, time_left);
    struct jib_frame moved = {0};
    ramp path;
    *until = time_left;
    for (int tries = 4; tries > 0; tries--) { /* past edges that only rounding has left to meet */
        path = advance_frame(&moved, in, &local, *until, until, to_the_end, in->stages);
        if (*until == 0 || time_left - *until > FINEST_STEP)
            break;
    }
    frustum last = frustum_at(now, *until, in->stages);
    jib_vec2 from = vec_add(frame->focus, vec_unturn(ramp_at(path, time_left), first.turn));
    place_frame(frame, now->aim.end, vec_add(frame->focus, vec_unturn(moved.focus, last.turn)));
    ramp chord = ramp_between(softly_confined(in, &first, from),
                              softly_confined(in, &last, frame->focus), time_left - *until);
    return ramp_until(chord, -*until);
}

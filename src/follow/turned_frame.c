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

static jib_vec2 in_world(const inputs *in, const frustum *f, jib_vec2 origin, jib_vec2 local) {
    jib_vec2 focus = vec_add(origin, vec_unturn(local, f->turn));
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
    ramp chord = ramp_between(in_world(in, &first, frame->focus, ramp_at(path, time_left)),
                              in_world(in, &last, frame->focus, moved.focus), time_left - *until);
    place_frame(frame, now->aim.end, chord.end);
    return ramp_until(chord, -*until);
}

/* The corners of rails and polygons, where the path bends or jumps at a time with no closed form.
 */
#include "corners.h"

#define JUMP_SIZE 0.5         /* screen px */
#define BEND_STEP (1.0 / 400) /* seconds; how closely a bend with no jump is found */
#define FULL_JUMP 32.0        /* screen px; a smaller one keeps less of its old velocity */

static bool strays(jib_vec2 from, jib_vec2 rate, jib_vec2 to, double seconds, double zoom) {
    jib_vec2 miss = vec_scale(vec_sub(to, vec_add_scaled(from, rate, seconds)), zoom);
    return vec_dot(miss, miss) > JUMP_SIZE * JUMP_SIZE;
}

/* Along a rail the focus's shadow moves no further than the focus, unless it jumps. */
static bool bends_on_rail(const struct jib_follow *before, const struct jib_follow *after,
                          double seconds) {
    if (after->guide.rail_part == before->guide.rail_part)
        return false;
    double shadow = vec_distance(vec_sub(after->guide.goal, after->guide.soft_shift),
                                 vec_sub(before->guide.goal, before->guide.soft_shift));
    return seconds > BEND_STEP ||
           (shadow - vec_distance(after->frame.focus, before->frame.focus)) * after->zoom.zoom >
               JUMP_SIZE;
}

/* Whether the step just taken passed a corner of a rail or polygon, which has no closed form. */
static bool passed_corner(const struct jib_corners *last, const struct jib_follow *before,
                          const struct jib_follow *after, double seconds) {
    return bends_on_rail(before, after, seconds) ||
           strays(before->polygon_shift, last->polygon_rate, after->polygon_shift, seconds,
                  after->zoom.zoom) ||
           strays(before->guide.soft_shift, last->soft_rate, after->guide.soft_shift, seconds,
                  after->zoom.zoom);
}

/* If the path jumped in the finest step, a blend carries on from where it was heading. */
static bool cover_jump(update *u, const struct jib_follow *before, double time_left, double until) {
    jib_camera *camera = u->camera;
    double speed =
        vec_length(camera->corners.path_rate) + vec_length(camera->in.targets.subject.path.rate);
    double moved = vec_distance(path_pose(before).position, path_pose(&camera->follow).position);
    if ((moved - 8 * speed * (time_left - until)) * before->zoom.zoom <= JUMP_SIZE)
        return false;
    moving_pose path = jib_path_motion(u, until), old = path;
    old.pose.position =
        vec_add_scaled(path_pose(before).position, camera->corners.path_rate, time_left - until);
    /* A jump that is barely one must barely change the path, whether or not it is noticed. */
    double weight = least(moved * before->zoom.zoom / FULL_JUMP, 1);
    old.rate.position =
        vec_mix(path.rate.position, jib_lasting_velocity(camera, camera->corners.path_rate),
                weight * weight);
    moving_pose shown = jib_shown_motion(camera, old, until);
    /* A small jump during a large blend hardly prolongs it. */
    double share = moved / (moved + vec_distance(shown.pose.position, old.pose.position));
    jib_blend_onto(
        camera, shown, path, until,
        mix(blend_remaining(&camera->blend, until), camera->in.rig.blend.duration, share));
    camera->corners.path_rate = path.rate.position;
    camera->corners.polygon_rate = vec(0, 0);
    return true;
}

double jib_solve_past_corners(update *u, choice chosen, double time_left, int32_t *retries) {
    struct jib_follow *m = &u->camera->follow;
    for (double step = time_left - chosen.until;; step *= 2) {
        double until =
            *retries > 0 && time_left - step > chosen.until ? time_left - step : chosen.until;
        const struct jib_follow before = *m;
        step = time_left - until;
        jib_solve(&u->solver, time_left, until);
        jib_fit_in_polygon(&u->solver, until);
        place_query query = place_query_of(u);
        bool leaves =
            jib_choose_polygon(&query, until, chosen.polygon, chosen.in_a_room) != chosen.polygon;
        bool corner = leaves || jib_crosses_a_polygon(&query, time_left, until) ||
                      passed_corner(&u->camera->corners, &before, m, step);
        if (corner && step > FINEST_STEP && (*retries)-- > 0) {
            *m = before;
            step /= 4;
            continue;
        }
        u->camera->corners.polygon_rate =
            ramp_between(before.polygon_shift, m->polygon_shift, step).rate;
        u->camera->corners.soft_rate =
            ramp_between(before.guide.soft_shift, m->guide.soft_shift, step).rate;
        jib_vec2 path_rate =
            ramp_between(path_pose(&before).position, path_pose(m).position, step).rate;
        if (!(corner && step <= FINEST_STEP && cover_jump(u, &before, time_left, until)))
            u->camera->corners.path_rate = path_rate;
        if (leaves || until == chosen.until)
            return until;
        time_left = until;
    }
}

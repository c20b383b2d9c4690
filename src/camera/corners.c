/* The corners of rails and polygons, where the path bends or jumps at a time with no closed form.
 */
#include "switch.h"

#define JUMP_SIZE 0.5         /* screen px */
#define BEND_STEP (1.0 / 400) /* seconds; how closely a bend with no jump is found */
#define FULL_JUMP 32.0        /* screen px; a smaller one keeps less of its old velocity */

static bool strays(jib_vec2 from, jib_vec2 rate, jib_vec2 to, double seconds, double zoom) {
    jib_vec2 miss = vec_scale(vec_sub(to, vec_add_scaled(from, rate, seconds)), zoom);
    return vec_dot(miss, miss) > JUMP_SIZE * JUMP_SIZE;
}

/* Along a rail the focus's shadow moves no further than the focus, unless it jumps. */
static bool bends_on_rail(const motion *before, const motion *after, double seconds) {
    if (after->rail_part == before->rail_part)
        return false;
    double shadow = vec_distance(vec_sub(after->goal, after->soft_shift),
                                 vec_sub(before->goal, before->soft_shift));
    return seconds > BEND_STEP ||
           (shadow - vec_distance(after->focus, before->focus)) * after->zoom > JUMP_SIZE;
}

/* Whether the step just taken passed a corner of a rail or polygon, which has no closed form. */
static bool passed_corner(const motion *before, const motion *after, double seconds) {
    return bends_on_rail(before, after, seconds) ||
           strays(before->cave_shift, before->cave_rate, after->cave_shift, seconds, after->zoom) ||
           strays(before->soft_shift, before->soft_rate, after->soft_shift, seconds, after->zoom);
}

/* If the path jumped in the finest step, a blend carries on from where it was heading. */
static void cover_jump(pass *p, const motion *before, double left, double until) {
    jib_camera *camera = p->camera;
    double speed = vec_length(before->shown_rate) + vec_length(camera->subject.path.rate);
    double moved = vec_distance(path_pose(before).position, path_pose(&camera->motion).position);
    if ((moved - 8 * speed * (left - until)) * before->zoom <= JUMP_SIZE)
        return;
    trend path = jib_path_trend(p, until), old = path;
    old.pose.position =
        vec_add_scaled(path_pose(before).position, before->shown_rate, left - until);
    /* A jump that is barely one must barely change the path, whether or not it is noticed. */
    double weight = least(moved * before->zoom / FULL_JUMP, 1);
    old.rate.position = vec_mix(path.rate.position,
                                jib_lasting_velocity(camera, before->shown_rate), weight * weight);
    trend shown = jib_overlay_trend(camera, old, until);
    /* A small jump during a large blend hardly prolongs it. */
    double share = moved / (moved + vec_distance(shown.pose.position, old.pose.position));
    jib_start_blend(camera, shown, path, until,
                    mix(blend_remaining(camera, until), camera->live.blend.duration, share));
    camera->motion.shown_rate = path.rate.position;
    camera->motion.cave_rate = vec(0, 0);
}

double jib_drive_past_corners(pass *p, choice chosen, double left, int32_t *retries) {
    motion *m = &p->camera->motion;
    for (double step = left - chosen.until;; step *= 2) {
        double until = *retries > 0 && left - step > chosen.until ? left - step : chosen.until;
        const motion before = *m;
        step = left - until;
        jib_drive(p, left, until);
        jib_fit_in_cave(p, until);
        bool leaves =
            jib_choose_polygon(p, until, chosen.polygon, chosen.in_a_room) != chosen.polygon;
        bool corner =
            leaves || jib_crosses_a_polygon(p, left, until) || passed_corner(&before, m, step);
        if (corner && step > FINEST_STEP && (*retries)-- > 0) {
            *m = before;
            step /= 4;
            continue;
        }
        m->cave_rate = ramp_between(before.cave_shift, m->cave_shift, step).rate;
        m->soft_rate = ramp_between(before.soft_shift, m->soft_shift, step).rate;
        m->shown_rate = ramp_between(path_pose(&before).position, path_pose(m).position, step).rate;
        if (corner && step <= FINEST_STEP)
            cover_jump(p, &before, left, until);
        if (leaves || until == chosen.until)
            return until;
        left = until;
    }
}

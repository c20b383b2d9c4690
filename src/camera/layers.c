/* From the followed path to the pose that is shown. */
#include "layers.h"
#include "../effects/shots.h"

#define FASTEST_PATH 6.0 /* view widths a second */

static jib_pose followed_pose(const jib_camera *camera, double time_left) {
    jib_pose pose = path_pose(&camera->follow);
    jib_vec2 hold = wall_hold(&camera->follow, &camera->in, time_left);
    if (!vec_is_zero(hold))
        pose.position =
            jib_undo_wall_hold(&camera->in, viewpoint_of(&camera->in, pose), hold, time_left);
    return pose;
}

static jib_pose wanted_pose(const jib_camera *camera, double time_left) {
    const struct jib_blend *inner = &camera->blends.inner;
    jib_pose path = followed_pose(camera, time_left);
    return blend_runs(inner, time_left) ? jib_blended(inner, &camera->in, path, time_left, false)
                                        : path;
}

static void confine(update *u, double time_left, double seconds) {
    jib_camera *camera = u->camera;
    jib_advance_confine(&camera->follow.confine, &camera->in, &u->outline,
                        wanted_pose(camera, time_left), time_left, seconds);
}

void jib_confine_from(update *u, jib_vec2 position, double time_left) {
    jib_camera *camera = u->camera;
    jib_resume_confine(&camera->follow.confine, &camera->in, &u->outline,
                       wanted_pose(camera, time_left), position, time_left);
}

static jib_pose before_outer_blend(const jib_camera *camera, jib_pose wanted, double time_left) {
    wanted.position = camera->follow.confine.position;
    return camera->shots.count > 0 ? jib_shot_pose(&camera->shots, &camera->in, wanted, time_left)
                                   : wanted;
}

static jib_pose after_outer_blend(const jib_camera *camera, jib_pose pose, double time_left) {
    const struct jib_blend *outer = &camera->blends.outer;
    return blend_runs(outer, time_left) ? jib_blended(outer, &camera->in, pose, time_left, true)
                                        : pose;
}

static jib_pose blended_pose(const jib_camera *camera, jib_pose wanted, double time_left) {
    return after_outer_blend(camera, before_outer_blend(camera, wanted, time_left), time_left);
}

jib_pose jib_shown_pose(const jib_camera *camera, double time_left) {
    return guarded(&camera->follow.guard,
                   blended_pose(camera, wanted_pose(camera, time_left), time_left));
}

static bool is_on_a_shot(const jib_camera *camera, double time_left) {
    double elapsed;
    return jib_shot_index(&camera->shots, time_left, &elapsed) >= 0;
}

void jib_step(update *u, double time_left, double until) {
    jib_camera *camera = u->camera;
    struct jib_follow *follow = &camera->follow;
    bool was_under_way = is_under_way(camera, time_left);
    jib_solve(&u->solver, time_left, until);
    jib_pose wanted = wanted_pose(camera, until);
    jib_advance_confine(&follow->confine, &camera->in, &u->outline, wanted, until,
                        time_left - until);
    jib_pose pose = blended_pose(camera, wanted, until);
    if (was_under_way || is_under_way(camera, until))
        jib_advance_guard(&follow->guard, &camera->in, followed_pose(camera, until), pose,
                          is_on_a_shot(camera, time_left), until, time_left - until);
    else
        jib_settle_guard(&follow->guard, &camera->in, pose, until);
}

double jib_lasting_share(const jib_camera *camera, jib_vec2 velocity) {
    double fastest = FASTEST_PATH * 2 * camera->in.settings.half_view.x / camera->follow.zoom.zoom;
    return 1 / most(vec_dot(velocity, velocity) / (fastest * fastest), 1);
}

static void take_poses(const jib_camera *camera, double time_left, jib_pose poses[LAYER_COUNT]) {
    poses[LAYER_PATH] = followed_pose(camera, time_left);
    poses[LAYER_WANTED] = wanted_pose(camera, time_left);
    poses[LAYER_CONFINED] = before_outer_blend(camera, poses[LAYER_WANTED], time_left);
    poses[LAYER_SHOWN] = after_outer_blend(camera, poses[LAYER_CONFINED], time_left);
}

void jib_look_ahead(lookahead *ahead, update *u, double time_left, bool settled) {
    const struct jib_follow follow = u->camera->follow;
    solver s = u->solver;
    s.substeps = 4;
    s.effort = 8;
    s.trial = true;
    for (int i = 0; i < PROBES; i++) {
        double until = time_left - i * PROBE_STEP;
        if (i > 0 || !settled)
            jib_solve(&s, i > 0 ? until + PROBE_STEP : until, until);
        ahead->steps[i] = u->camera->follow;
    }
    u->camera->follow = follow;
}

struct jib_motion jib_motion_along(const lookahead *ahead, update *u, double time_left,
                                   bool confined) {
    jib_camera *camera = u->camera;
    const struct jib_follow follow = camera->follow;
    jib_pose poses[1 + PROBES][LAYER_COUNT];
    jib_vec2 before = follow.confine.position;
    for (int i = -1; i < PROBES; i++) {
        double until = time_left - (i > 0 ? i * PROBE_STEP : 0);
        const struct jib_confine so_far = camera->follow.confine;
        camera->follow = i < 0 ? follow : ahead->steps[i];
        camera->follow.confine = so_far;
        if (confined && i == PROBES - 1 &&
            u->outline.polygon) /* a fit is slow, and the catch-up hides its jumps */
            carry_on_confine(&camera->follow.confine, before);
        else if (confined)
            confine(u, until, i > 0 ? PROBE_STEP : 0);
        before = so_far.position;
        take_poses(camera, until, poses[1 + i]);
    }
    camera->follow = follow;
    struct jib_motion motion;
    for (int i = 0; i < LAYER_COUNT; i++)
        motion.layers[i] =
            (moving_pose){poses[0][i], rate_through(poses[1][i], poses[2][i], poses[3][i])};
    double share = least(jib_lasting_share(camera, motion.layers[LAYER_PATH].rate.position),
                         jib_lasting_share(camera, camera->in.targets.subject.path.rate));
    for (int i = 0; i < LAYER_COUNT; i++)
        motion.layers[i].rate.position = vec_scale(motion.layers[i].rate.position, share);
    return motion;
}

struct jib_motion jib_probe(update *u, double time_left) {
    lookahead ahead;
    jib_look_ahead(&ahead, u, time_left, false);
    return jib_motion_along(&ahead, u, time_left, true);
}

void jib_warp_state(jib_camera *camera, jib_vec2 shift) {
    jib_warp_targets(&camera->in.targets, shift);
    jib_warp_places(&camera->in.places, shift);
    jib_warp_follow(&camera->follow, shift);
    jib_warp_shots(&camera->shots, shift);
}

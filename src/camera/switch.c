/* Putting the followed path where a switch wants it, and blending onto it. */
#include "switch.h"
#include "../effects/shots.h"
#include "../follow/lead.h"
#include "../follow/peek.h"
#include "../follow/zoom.h"
#include "live_rig.h"

/* Seconds of the target's travel that the camera may trail by after a switch. Starting a new path
 * as far behind as the old one was spares the blend a surge; a resting target gets a clean cut. */
#define TRAIL_TIME 0.5

#define FASTEST_PATH 6.0 /* view widths a second */

static jib_pose shot_pose(const jib_camera *camera, jib_pose path, double time_left) {
    return jib_shot_pose(&camera->shots, &camera->in, path, time_left);
}

jib_pose jib_overlay(const jib_camera *camera, jib_pose path, double time_left) {
    jib_pose pose = shot_pose(camera, path, time_left);
    if (blend_runs(&camera->blend, time_left))
        pose = jib_blended(&camera->blend, &camera->in, pose, time_left);
    box bounds = centres_for_pose(&camera->in, pose.zoom, pose.rotation);
    pose.position = vec_clamp(pose.position, bounds.min, bounds.max);
    return pose;
}

static moving_pose layer_motion(jib_pose (*layer)(const jib_camera *, jib_pose, double),
                                const jib_camera *camera, moving_pose path, double time_left) {
    jib_pose poses[3];
    for (int i = 0; i < 3; i++)
        poses[i] = layer(camera, pose_plus(path.pose, path.rate, i * PROBE_STEP),
                         time_left - i * PROBE_STEP);
    return motion_through(poses);
}

moving_pose jib_shown_motion(const jib_camera *camera, moving_pose path, double time_left) {
    return layer_motion(jib_overlay, camera, path, time_left);
}

void jib_blend_onto(jib_camera *camera, moving_pose shown, moving_pose path, double time_left,
                    double duration) {
    jib_start_blend(&camera->blend, shown, layer_motion(shot_pose, camera, path, time_left),
                    time_left, duration);
}

jib_vec2 jib_lasting_velocity(const jib_camera *camera, jib_vec2 velocity) {
    double fastest =
        FASTEST_PATH * 2 * camera->in.settings.half_view.x * camera->follow.zoom.frustum.scale;
    double excess = vec_dot(velocity, velocity) / (fastest * fastest);
    return excess > 1 ? vec_scale(velocity, 1 / excess) : velocity;
}

moving_pose jib_path_motion(update *u, double time_left) {
    const struct jib_follow before = u->camera->follow;
    solver probe = {&u->camera->follow, &u->camera->in, u->solver.level,
                    u->solver.dt,       .substeps = 4,  .effort = 8};
    jib_pose poses[3];
    for (int i = 0; i < 3; i++) {
        double until = time_left - i * PROBE_STEP;
        jib_solve(&probe, least(until + PROBE_STEP, time_left), until);
        jib_fit_in_polygon(&probe, until);
        poses[i] = path_pose(&u->camera->follow);
    }
    u->camera->follow = before;
    jib_pose rate = motion_through(poses).rate;
    rate.position = jib_lasting_velocity(u->camera, rate.position);
    return (moving_pose){path_pose(&before), rate};
}

static jib_vec2 but_for(const bool kept[2], jib_vec2 new_value, jib_vec2 old_value) {
    return vec(kept[0] ? old_value.x : new_value.x, kept[1] ? old_value.y : new_value.y);
}

/* Jumps to the goal, but for the `kept` axes and the trail of a target at `velocity`. */
static void jump_to_goal(update *u, jib_vec2 velocity, const bool kept[2], double time_left) {
    jib_camera *camera = u->camera;
    struct jib_follow *m = &camera->follow;
    jib_vec2 longest = vec_scale(velocity, TRAIL_TIME), focus = m->frame.focus,
             position = m->ease.position;
    jib_vec2 slack = vec_milder(vec_sub(m->frame.aim, focus), longest);
    jib_vec2 lag = vec_milder(vec_sub(focus, position), longest),
             spring_velocity = m->ease.velocity;
    camera->in.settings.zoom_pivot = vec(0, 0);
    jib_cut_zoom(&m->zoom, &camera->in, time_left);
    if (camera->in.targets.subject.members) {
        jib_solve(&u->solver, time_left, time_left); /* finds the new aim */
        place_frame(&m->frame, m->frame.aim, but_for(kept, vec_sub(m->frame.aim, slack), focus));
    }
    jib_solve(&u->solver, time_left, time_left); /* and the focus that the rules make of it */
    jib_vec2 goal = camera->in.stages & STAGE_PLACES ? m->guide.goal : m->frame.focus;
    place_ease(&m->ease, but_for(kept, vec_sub(goal, lag), position),
               but_for(kept, vec_milder(spring_velocity, velocity), spring_velocity));
}

jib_status jib_switch_path(update *u, uint32_t changes, choice chosen, double time_left) {
    jib_camera *camera = u->camera;
    struct jib_follow *m = &camera->follow;
    int32_t lead_source = camera->in.rig.lead.from;
    const uint32_t old_rules[] = {axis_rules(&camera->in.rig, 0), axis_rules(&camera->in.rig, 1)};
    jib_status status = jib_enter_places(&camera->in.places, u->solver.level, chosen);
    if (status != JIB_OK)
        return status;
    jib_adopt_rig(camera, camera->in.places.zone_has_rig ? u->solver.level->zones[chosen.zone].rig
                                                         : &camera->rig);
    bool afresh = changes & PENDING_CUT, jumps = afresh || camera->in.rig.blend.duration == 0;
    if (afresh || camera->in.rig.lead.from != lead_source)
        cut_lead(&m->lead);
    if (afresh)
        cut_peek(&m->peek);
    cut_guide(&m->guide);
    jib_refresh_frustum(&camera->follow.zoom, &camera->in);
    jib_refresh_stages(camera);
    /* A scroll or lock goes on through any switch but a cut. */
    const bool kept[] = {!afresh && old_rules[0] & axis_rules(&camera->in.rig, 0),
                         !afresh && old_rules[1] & axis_rules(&camera->in.rig, 1)};
    if (changes & (PENDING_CUT | PENDING_RIG | PENDING_TARGET | PENDING_ZONE))
        jump_to_goal(u,
                     jumps ? vec(0, 0)
                           : jib_lasting_velocity(camera, camera->in.targets.subject.path.rate),
                     kept, time_left);
    jib_settle(&u->solver, time_left);
    return JIB_OK;
}

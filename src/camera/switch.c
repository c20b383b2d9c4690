#include "switch.h"
#include "../follow/frame.h"
#include "../follow/lens.h"
#include "../level/cave.h"

/* Seconds of the target's travel that the camera may trail by after a switch. Starting a new path
 * as far behind as the old one was spares the blend a surge; a resting target gets a clean cut. */
#define TRAIL_TIME 0.5

#define FASTEST_PATH 6.0 /* view widths a second */

void jib_fit_in_cave(pass *p, double left) {
    const jib_polygon *polygon = jib_live_polygon(p);
    motion *m = &p->camera->motion;
    m->cave_shift = vec(0, 0);
    if (!polygon)
        return;
    jib_vec2 target = p->camera->steered ? m->position : ramp_at(place_path(p->camera), left);
    jib_vec2 half = vec_scale(p->camera->half_view, m->lens.scale);
    jib_vec2 inside = jib_confine_to_polygon(polygon, m->position, target, half, m->lens.turn);
    m->cave_shift = vec_sub(vec_clamp(inside, m->lens.pen_min, m->lens.pen_max), m->position);
}

void jib_settle(pass *p, double left) {
    jib_drive(p, left, left);
    jib_fit_in_cave(p, left);
}

jib_vec2 jib_lasting_velocity(const jib_camera *camera, jib_vec2 velocity) {
    double fastest = FASTEST_PATH * 2 * camera->half_view.x * camera->motion.lens.scale;
    double excess = vec_dot(velocity, velocity) / (fastest * fastest);
    return excess > 1 ? vec_scale(velocity, 1 / excess) : velocity;
}

trend jib_path_trend(pass *p, double left) {
    const motion before = p->camera->motion;
    pass probe = {p->camera, p->level, p->dt, .legs = 4, .effort = 8};
    jib_pose poses[3];
    for (int i = 0; i < 3; i++) {
        double until = left - i * PROBE_STEP;
        jib_drive(&probe, least(until + PROBE_STEP, left), until);
        jib_fit_in_cave(&probe, until);
        poses[i] = path_pose(&p->camera->motion);
    }
    p->camera->motion = before;
    jib_pose rate = jib_trend_of(poses).rate;
    rate.position = jib_lasting_velocity(p->camera, rate.position);
    return (trend){path_pose(&before), rate};
}

static jib_vec2 but_for(const bool kept[2], jib_vec2 new_value, jib_vec2 old_value) {
    return vec(kept[0] ? old_value.x : new_value.x, kept[1] ? old_value.y : new_value.y);
}

/* Jumps to the goal, but for the `kept` axes and the trail of a target at `velocity`. */
static void reseat(pass *p, jib_vec2 velocity, const bool kept[2], double left) {
    jib_camera *camera = p->camera;
    motion *m = &camera->motion;
    jib_vec2 longest = vec_scale(velocity, TRAIL_TIME), focus = m->focus, position = m->position;
    jib_vec2 slack = vec_milder(vec_sub(m->aim, focus), longest);
    jib_vec2 lag = vec_milder(vec_sub(focus, position), longest), spring_velocity = m->velocity;
    jib_cut_lens(camera, left);
    if (camera->subject.members) {
        jib_drive(p, left, left); /* finds the new aim */
        m->focus = but_for(kept, vec_sub(m->aim, slack), focus);
    }
    jib_drive(p, left, left); /* and the focus that the rules make of it */
    jib_vec2 goal = camera->stages & STAGE_PLACES ? m->goal : m->focus;
    m->position = but_for(kept, vec_sub(goal, lag), position);
    m->velocity = but_for(kept, vec_milder(spring_velocity, velocity), spring_velocity);
}

jib_status jib_switch_path(pass *p, uint32_t changes, choice chosen, double left) {
    jib_camera *camera = p->camera;
    motion *m = &camera->motion;
    int32_t lead_source = camera->live.lead.from;
    const uint32_t old_rules[] = {axis_rules(&camera->live, 0), axis_rules(&camera->live, 1)};
    jib_status status = jib_enter_places(p, chosen);
    if (status != JIB_OK)
        return status;
    bool afresh = changes & PENDING_CUT, jumps = afresh || camera->live.blend.duration == 0;
    if (afresh || camera->live.lead.from != lead_source)
        m->lead = (struct jib_lead){0};
    if (afresh) {
        m->peek = vec(0, 0);
        m->peek_wait = 0;
    }
    m->soft_shift = vec(0, 0);
    jib_refresh_lens(camera);
    jib_refresh_stages(camera);
    /* A scroll or lock goes on through any switch but a cut. */
    const bool kept[] = {!afresh && old_rules[0] & axis_rules(&camera->live, 0),
                         !afresh && old_rules[1] & axis_rules(&camera->live, 1)};
    if (changes & (PENDING_CUT | PENDING_RIG | PENDING_TARGET | PENDING_ZONE))
        reseat(p, jumps ? vec(0, 0) : jib_lasting_velocity(camera, camera->subject.path.rate), kept,
               left);
    jib_settle(p, left);
    return JIB_OK;
}

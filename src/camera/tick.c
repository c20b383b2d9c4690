/* The pipeline, and the ticks that it runs on.
 *
 * Ticks fall on the camera's own clock, so they are the same at any frame rate. An update that ends
 * between two runs a part of one, as a preview. If the targets then carry straight on, the next
 * update drops the preview and takes that tick whole. */
#include "tick.h"
#include "../effects/shots.h"
#include "../follow/lead.h"
#include "switch.h"

/* The player's hand stays where a polygon holds the view, or panning back would start late. */
static void hold_hand_inside(struct jib_pipeline *p, const inputs *in) {
    jib_vec2 held = vec_sub(p->confine.position, p->follow.position);
    p->follow.frame.focus =
        in->features & USES_SOFT ? p->follow.goal : vec_add(p->follow.frame.focus, held);
    p->follow.position = p->confine.path = p->confine.position;
}

JIB_OUTLINE jib_pose play_shots(const jib_camera *camera, struct jib_pipeline *p, jib_pose path,
                                wish *wanted, const time_step *now) {
    const struct jib_tour *shots = &camera->tour;
    wanted->on_a_shot = shots_play(&shots->queue, p->shot_age);
    p->shot_age += now->seconds;
    /* The guard takes over in the step that ends the way back, unless that is a cut. */
    wanted->on_a_shot &= shots->queue.return_time == 0 || shots_play(&shots->queue, p->shot_age);
    jib_pose pose = jib_shot_pose(shots, &camera->in, path, p->shot_age, now->to_go);
    if (vec_is_zero(wanted->jump))
        return pose;
    path.position = vec_sub(path.position, wanted->jump);
    wanted->jump = vec_sub(
        pose.position, jib_shot_pose(shots, &camera->in, path, p->shot_age, now->to_go).position);
    return pose;
}

void jib_run_stages(update *u, double until) {
    const inputs *in = &u->camera->in;
    struct jib_pipeline *p = &u->camera->now;
    wish *wanted = &u->wanted;
    time_step *now = &u->step;

    /* Targets: each is on the straight line to where the game has put it. */
    now->seconds = until - u->time;
    now->to_go = u->length - until;
    u->time = until;

    /* Follow: the rig's own path. */
    jib_follow(&p->follow, &p->confine, in, now);

    /* Confine: the nearest view that is inside its place and shows the targets. */
    jib_confine(&wanted->confined, &p->confine, &p->follow, in, now);
    if (in->settings.manual && now->outline->polygon && in->places.rail < 0)
        hold_hand_inside(p, in);
    const frustum *f = &p->follow.frustum;
    jib_pose pose = {vec_copy(&p->confine.position), f->zoom, f->rotation};
    wanted->jump = vec_copy(&wanted->confined.jump);
    wanted->shift = vec_copy(&p->follow.shift);

    /* Shots: a scripted tour away from that path. */
    wanted->on_a_shot = false;
    if (u->camera->tour.queue.count > 0)
        pose = play_shots(u->camera, p, pose, wanted, now);

    /* Blend: a cross-fade from the path before the last switch. */
    wanted->blending = blend_runs(&p->blend);
    wanted->pose = blended(&p->blend, pose, &wanted->jump, now->seconds);

    /* Guard: no jumps, no jolts, and no target lost. */
    jib_guard(&p->guard, in, wanted, f, now);
}

/* When the target next crosses an edge, or turns the lead, if that is before `until`. Found to the
 * moment, these keep a path from depending on which tick they fall in. */
static double next_crossing(update *u, double until) {
    const jib_camera *camera = u->camera;
    const struct jib_follow *follow = &camera->now.follow;
    double next = least(until, u->chosen.until);
    if (camera->in.features & USES_LEAD) {
        double turn =
            u->time + jib_lead_next_turn(&follow->lead, &camera->in, follow->frustum.turn);
        next = turn < next - INSTANT ? turn : next;
    }
    if (u->step.level->polygon_count > 0) {
        place_query query = place_query_of(u);
        if (jib_find_polygon_change(&query, &u->chosen, u->time, &next))
            u->chosen.until = next;
    }
    return next;
}

jib_status jib_run_ticks(update *u, double phase) {
    jib_camera *camera = u->camera;
    bool is_long = u->length > LONG_UPDATE + TICK;
    double tick = is_long ? u->length / LONG_UPDATE_TICKS : TICK, first = is_long ? 0 : -phase;
    bool directed = camera->in.features & (USES_DIRECTION | USES_FIT);
    for (int32_t ticks = 1; u->time < u->length;) {
        double tick_end = first + ticks * tick;
        tick_end = fabs(tick_end - u->length) < ON_TICK ? u->length : tick_end;
        double end = least(tick_end, u->length);
        double until = camera->splits < MOST_SPLITS ? next_crossing(u, end) : end;
        camera->tick_age = until == tick_end ? 0 : until - (tick_end - tick);
        if (until == u->length && until < tick_end) {
            copy_pipeline(&camera->saved, &camera->now);
            camera->preview_age = until - u->time;
            jib_run_stages(u, until);
            break;
        }
        jib_run_stages(u, until);
        bool whole = until == tick_end, missed = whole && camera->splits >= MOST_SPLITS;
        ticks += whole;
        camera->splits = whole ? 0 : camera->splits + 1;
        if (until >= u->chosen.until || missed || (whole && directed)) {
            jib_status status = jib_switch_if_due(u, whole, missed);
            if (status != JIB_OK)
                return status;
        }
    }
    return JIB_OK;
}

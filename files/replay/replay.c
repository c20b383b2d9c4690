/* One row of a trace, told to a camera. */
#include "jib/trace.h"

#include <math.h>
#include <stddef.h>

#include "columns.h"
#include "vec.h"

static jib_status set_bounds(jib_camera *camera, jib_rect bounds) {
    if (bounds.x != 0 || bounds.y != 0 || bounds.width != 0 || bounds.height != 0)
        return jib_camera_set_bounds(camera, bounds);
    jib_camera_clear_bounds(camera);
    return JIB_OK;
}

static jib_status set_view(jib_camera *camera, const jib_trace_row *row) {
    jib_vec2 size = {row->pane.area.width, row->pane.area.height};
    return row->events & JIB_EVENT_PANE ? jib_camera_set_pane(camera, row->pane)
                                        : jib_camera_set_viewport(camera, size);
}

static jib_status set_zoom(jib_camera *camera, const jib_trace_row *row) {
    if (row->events & JIB_EVENT_ZOOM_SECONDS) {
        jib_status status = jib_camera_zoom_to(camera, row->zoom, row->zoom_seconds);
        if (status != JIB_OK || !(row->events & JIB_EVENT_ZOOM_AT))
            return status;
    }
    return row->events & JIB_EVENT_ZOOM_AT ? jib_camera_set_zoom_at(camera, row->zoom, row->zoom_at)
                                           : jib_camera_set_zoom(camera, row->zoom);
}

static jib_status kick(jib_camera *camera, const jib_trace_row *row) {
    bool placed = row->events & JIB_EVENT_KICK_FROM;
    jib_vec2 source = placed ? row->kick_from : jib_camera_view(camera).exact.position;
    return jib_camera_kick(camera, source, row->kick);
}

static double given_or(double given, double kept) {
    return isnan(given) ? kept : given;
}

static jib_status set_insets(jib_camera *camera, jib_insets given) {
    jib_insets now = jib_camera_insets(camera);
    return jib_camera_set_insets(
        camera, (jib_insets){given_or(given.left, now.left), given_or(given.top, now.top),
                             given_or(given.right, now.right), given_or(given.bottom, now.bottom)});
}

static jib_status set_comfort(jib_camera *camera, jib_comfort given) {
    jib_comfort now = jib_camera_comfort(camera);
    return jib_camera_set_comfort(camera, (jib_comfort){given_or(given.shake, now.shake),
                                                        given_or(given.lead, now.lead),
                                                        given_or(given.turn, now.turn)});
}

// clang-format off
static jib_status apply_event(jib_camera *camera, const jib_trace_row *row, jib_events event) {
    switch (event) {
    case JIB_EVENT_SET_RIG: return jib_camera_set_rig(camera, row->rig);
    case JIB_EVENT_TUNE: return jib_camera_tune(camera, row->rig);
    case JIB_EVENT_VIEW: return set_view(camera, row);
    case JIB_EVENT_Y_UP: jib_camera_set_y_up(camera, row->y_up); return JIB_OK;
    case JIB_EVENT_BOUNDS: return set_bounds(camera, row->bounds);
    case JIB_EVENT_START: return jib_camera_set_start(camera, row->start);
    case JIB_EVENT_WARP: return jib_camera_warp(camera, row->warp);
    case JIB_EVENT_CUT: jib_camera_cut(camera); return JIB_OK;
    case JIB_EVENT_RETARGET: jib_camera_retarget(camera); return JIB_OK;
    case JIB_EVENT_ZOOM: return set_zoom(camera, row);
    case JIB_EVENT_ROTATION: return jib_camera_set_rotation(camera, row->rotation);
    case JIB_EVENT_TRAUMA: return jib_camera_add_trauma(camera, row->trauma);
    case JIB_EVENT_KICK: return kick(camera, row);
    case JIB_EVENT_ZONE_OFF: return jib_camera_switch_zone(camera, row->zone_off, false);
    case JIB_EVENT_ZONE_ON: return jib_camera_switch_zone(camera, row->zone_on, true);
    case JIB_EVENT_SKIP_SHOTS: jib_camera_skip_shots(camera); return JIB_OK;
    case JIB_EVENT_SHOTS: return jib_camera_play_shots(camera, row->shots, row->shot_count, row->shot_return);
    case JIB_EVENT_PEEK: return jib_camera_peek(camera, row->peek);
    case JIB_EVENT_PAN: return jib_camera_pan(camera, row->pan);
    case JIB_EVENT_DRAG: return jib_camera_drag(camera, row->drag);
    case JIB_EVENT_LEAD_TIME_SCALE: return jib_camera_set_lead_time_scale(camera, row->lead_time_scale);
    case JIB_EVENT_CLEAR_ZOOM: jib_camera_clear_zoom(camera); return JIB_OK;
    case JIB_EVENT_WRAP: return jib_camera_set_wrap(camera, row->wrap);
    case JIB_EVENT_CLEAR_SHAKE: jib_camera_clear_shake(camera); return JIB_OK;
    case JIB_EVENT_RUMBLE: return jib_camera_set_rumble(camera, row->rumble);
    case JIB_EVENT_PUNCH: return jib_camera_punch(camera, row->punch);
    case JIB_EVENT_MOVE_SHOT: return jib_camera_move_shot(camera, row->move_shot, row->move_shot_to);
    case JIB_EVENT_GRAB: jib_camera_grab(camera); return JIB_OK;
    case JIB_EVENT_PINCH: return jib_camera_pinch(camera, row->pinch[0], row->pinch[1], row->pinch[2], row->pinch[3], row->pinch_turns);
    case JIB_EVENT_RELEASE: jib_camera_release(camera); return JIB_OK;
    case JIB_EVENT_RESUME: return jib_camera_resume(camera, row->resume);
    case JIB_EVENT_INSETS: return set_insets(camera, row->insets);
    case JIB_EVENT_COMFORT: return set_comfort(camera, row->comfort);
    case JIB_EVENT_GRAVITY: return jib_camera_set_gravity(camera, row->gravity);
    case JIB_EVENT_TIME_SCALE: return jib_camera_set_time_scale(camera, row->time_scale);
    case JIB_EVENT_RESTORE: return jib_camera_restore(camera, row->restore);
    case JIB_EVENT_SHAKE: return jib_camera_shake(camera, row->shake_pixels, row->shake_seconds);
    case JIB_EVENT_CONTINUE_SHOTS: jib_camera_continue_shots(camera); return JIB_OK;
    default: return JIB_OK;
    }
}
// clang-format on

static jib_status apply_events(jib_camera *camera, const jib_trace_row *row, jib_events events,
                               jib_events *failed) {
    for (events &= JIB_EVENT_COMMANDS; events; events &= events - 1) {
        jib_events lowest = events & (0 - events);
        jib_status status = apply_event(camera, row, lowest);
        if (status != JIB_OK) {
            *failed = lowest;
            return status;
        }
    }
    return JIB_OK;
}

jib_status jib_trace_apply_events(jib_camera *camera, const jib_trace_row *row) {
    return apply_events(camera, row, row->events, &(jib_events){0});
}

jib_scene jib_trace_scene(const jib_trace_row *row, const jib_level *level) {
    return (jib_scene){row->targets, row->weights, level, row->target_count};
}

static jib_status start_camera(jib_replay *replay, const jib_rig *rig) {
    const jib_replay_setup *setup = &replay->setup;
    jib_status status = jib_camera_init(&replay->camera, *rig, setup->viewport);
    replay->bounds = setup->bounds;
    replay->wrap = (jib_vec2){0, 0};
    if (status == JIB_OK)
        status = set_bounds(&replay->camera, setup->bounds);
    if (status == JIB_OK && setup->has_start)
        status = jib_camera_set_start(&replay->camera, setup->start);
    return status;
}

/* A new camera begins with the rig that its row names, and has none to blend from. */
static jib_status apply_row(jib_replay *replay, const jib_trace_row *row, jib_events events,
                            jib_events *failed) {
    int32_t index = events & JIB_EVENT_RIG ? row->rig_index : 0;
    jib_status status = JIB_OK;
    if (index < 0 || index >= replay->setup.rig_count) {
        *failed = JIB_EVENT_RIG;
        return JIB_BAD_VALUE;
    }
    if (!replay->started || events & JIB_EVENT_RESET) {
        status = start_camera(replay,
                              events & JIB_EVENT_OWN_RIG ? &row->rig : &replay->setup.rigs[index]);
        events &= ~JIB_EVENT_OWN_RIG;
    } else if (events & JIB_EVENT_RIG) {
        status = jib_camera_set_rig(&replay->camera, replay->setup.rigs[index]);
    }
    return status == JIB_OK ? apply_events(&replay->camera, row, events, failed) : status;
}

/* The simple update gives the same bits, sooner. */
static jib_status update(jib_replay *replay, const jib_trace_row *row, double dt) {
    if (!jib_replay_level(replay) && row->target_count == 1 && row->weights[0] == 1)
        return jib_camera_update(&replay->camera, row->targets, dt);
    jib_scene scene = jib_trace_scene(row, jib_replay_level(replay));
    return jib_camera_update_scene(&replay->camera, &scene, dt);
}

static void remember(jib_replay *replay, const jib_trace_row *row, jib_events events) {
    jib_events earlier = replay->events & JIB_EVENT_NO_UPDATE ? replay->events : 0;
    replay->events = (earlier & ~JIB_EVENT_NO_UPDATE) | events;
    if (events & JIB_EVENT_BOUNDS)
        replay->bounds = row->bounds;
    if (events & JIB_EVENT_WRAP)
        replay->wrap = row->wrap;
    replay->started = true;
    if (jib_trace_row_updates(row)) {
        replay->t = row->t;
        replay->timed = true;
    }
}

jib_status jib_replay_step(jib_replay *replay, const jib_trace_row *row) {
    jib_events events = row->events & ~replay->setup.ignored, failed = 0;
    double dt = events & JIB_EVENT_DT ? row->dt : replay->timed ? row->t - replay->t : 0;
    if (events & JIB_EVENT_LEVEL) {
        replay->own_level = row->level;
        replay->has_own_level = true;
    }
    jib_status status = apply_row(replay, row, events, &failed);
    if (status == JIB_OK && jib_trace_row_updates(row))
        status = update(replay, row, dt);
    if (status != JIB_OK) {
        replay->column = failed ? jib_event_column(failed) : status == JIB_BAD_DT ? "t" : NULL;
        return status;
    }
    remember(replay, row, events);
    return JIB_OK;
}

jib_vec2 jib_replay_target(const jib_replay *replay, const jib_trace_row *row, int32_t *index) {
    for (*index = 0; *index < row->target_count; ++*index)
        if (row->weights[*index] > 0) {
            jib_scroll scroll = jib_camera_scroll(&replay->camera);
            return scroll.pushed ? scroll.target : row->targets[*index].position;
        }
    *index = -1;
    return (jib_vec2){0, 0};
}

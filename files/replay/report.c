/* Takes a replay row by row, and sets aside what the game did to the camera. */
#include "report_frame.h"

#define BRISK_ZOOM 0.1 /* share of the zoom each second; a slower one hardly moves the camera */

static bool resizes(const jib_report *report, const jib_view *view) {
    jib_vec2 before = vec_scale(rect_half(report->pane.area), view->pane.scale);
    return !vec_equal(before, vec_scale(rect_half(view->pane.area), report->pane.scale));
}

/* A zoom that the game asked for moves the camera: about its point, or away from a wall. */
static bool zooms_on_command(jib_report *report, const frame *now, jib_events events) {
    double change = fabs(now->view.zoom - report->last.zoom);
    bool asked = events & JIB_EVENT_ZOOM || report->zooming;
    report->zooming = asked && (change > 0 || now->dt == 0);
    return asked && change > BRISK_ZOOM * now->dt * now->view.zoom;
}

/* Skipped shots end with a blend. */
static bool is_directed(const jib_report *report, const jib_replay *replay) {
    jib_live live = jib_camera_live(&replay->camera);
    return live.shot >= 0 || (report->last.directed && live.blending);
}

/* A warp moves all that is remembered, and so is no motion. */
static void follow_warp(jib_report *report, jib_vec2 warped) {
    jib_vec2 shift = vec_sub(warped, report->warped);
    report->last.camera = vec_add(report->last.camera, shift);
    report->last.target = vec_add(report->last.target, shift);
    report->swings[0].furthest += shift.x;
    report->swings[1].furthest += shift.y;
    report->warped = warped;
}

/* No rig sees past a room's wall, nor round a target while the view passes a door. */
static jib_edges held_sides(const jib_replay *replay) {
    const jib_level *level = jib_replay_level(replay);
    jib_live live = jib_camera_live(&replay->camera);
    if (live.room < 0 && live.polygon < 0 && live.zone < 0)
        return (jib_edges){0};
    return live.blending ? (jib_edges){true, true, true, true}
                         : jib_camera_edges(&replay->camera, level);
}

static frame begin_frame(jib_report *report, const jib_replay *replay, const jib_trace_row *row) {
    jib_events events = replay->events;
    frame now = {row, jib_camera_view(&replay->camera), replay->bounds,
                 .dt = report->started ? row->t - report->last.t : 0, .held = held_sides(replay)};
    follow_warp(report, now.view.warped);
    if (now.view.rotation != now.view.exact.rotation)
        jib_view_make(&now.view, now.view.exact, now.view.pane, now.view.y_up);
    now.view.position = now.view.exact.position;
    now.pushed = jib_replay_target(replay, row, &now.first);
    now.jumped = zooms_on_command(report, &now, events) || !report->started ||
                 events & CAMERA_JUMPS || report->last.directed || resizes(report, &now.view);
    return now;
}

/* By the trapezoid rule. */
static void note_distance(jib_mean *mean, jib_peak *peak, const frame *now, double before,
                          double distance) {
    note_mean(mean, now->jumped || isnan(before) ? distance : (before + distance) / 2, now->dt);
    note_peak(peak, distance, now->row->t);
}

static void measure(jib_report *report, const jib_replay *replay, const frame *now,
                    jib_moment *moment) {
    moment->lag = vec_distance(moment->target, moment->camera);
    if (!report->without_trail)
        moment->trail = jib_measure_trail(&report->twin, replay, now);
    note_distance(&report->lag, &report->max_lag, now, report->last.lag, moment->lag);
    note_distance(&report->trail, &report->max_trail, now, report->last.trail, moment->trail);
    jib_measure_sight(report, now, moment);
    jib_measure_motion(report, now, moment);
}

jib_moment jib_report_add(jib_report *report, const jib_replay *replay, const jib_trace_row *row) {
    if (!jib_trace_row_updates(row))
        return report->last;
    frame now = begin_frame(report, replay, row);
    jib_moment moment = {.t = row->t,
                         .camera = now.view.position,
                         .target = target_at(&now, now.first),
                         .zoom = now.view.zoom,
                         .directed = is_directed(report, replay),
                         .seen = {NAN, NAN, NAN, NAN}};
    moment.lag = moment.trail = moment.seconds_ahead = moment.speed = moment.acceleration = NAN;
    if (moment.directed)
        report->spell = 0;
    else
        measure(report, replay, &now, &moment);
    report->seconds += now.dt;
    report->started = true;
    report->first = now.first;
    report->pane = now.view.pane;
    return report->last = moment;
}

void jib_report_next_run(jib_report *report) {
    report->started = report->zooming = report->last.directed = false;
    report->spell = 0;
}

#include "jib/report.h"

#include <math.h>
#include <stddef.h>

#include "rows.h"

#define RESTING 1.0         /* screen px/s */
#define TURN 1.0            /* screen px that the camera must go back to have reversed */
#define ROUNDING 1e-9       /* a share of the view, or of a peak, that is only rounding */
#define EDGE (1 + ROUNDING) /* of the pane; a target that a limit holds on it is on screen */

/* The time from the last row to this one. */
typedef struct frame {
    const jib_trace_row *row;
    jib_view view; /* before snapping and shake */
    jib_vec2 pushed;
    int32_t first; /* the first target that is present, or -1 */
    double dt;
    bool jumped;
} frame;

static const jib_vec2 nowhere = {NAN, NAN};

/* A later value must be higher by more than rounding, so a plateau's moment is its start. */
static void note_peak(jib_peak *peak, double value, double at) {
    if (isnan(value) || (peak->found && value <= peak->value))
        return;
    if (!peak->found || value - peak->value > ROUNDING * fabs(value))
        peak->at = at;
    peak->value = value;
    peak->found = true;
}

static jib_vec2 target_at(const frame *now, int32_t index) {
    if (index < 0 || index >= now->row->target_count || now->row->weights[index] == 0)
        return nowhere;
    return index == now->first ? now->pushed : now->row->targets[index].position;
}

/* The pane runs from -1 to 1 on each axis. */
static jib_vec2 on_pane(const jib_view *view, jib_vec2 world) {
    jib_rect area = view->pane.area;
    jib_vec2 screen = jib_world_to_screen(view, world);
    return vec(2 * (screen.x - area.x) / area.width - 1, 2 * (screen.y - area.y) / area.height - 1);
}

typedef struct span {
    double from, to;
} span;

static span clip_axis(span inside, double start, double step, double edge) {
    if (step == 0)
        return fabs(start) <= edge ? inside : (span){inside.from, -INFINITY};
    double a = (-edge - start) / step, b = (edge - start) / step;
    return (span){most(inside.from, least(a, b)), least(inside.to, most(a, b))};
}

/* Narrows a span of s to where start + s * step is on the pane. */
static span clip(span inside, jib_vec2 start, jib_vec2 step, double edge) {
    return clip_axis(clip_axis(inside, start.x, step.x, edge), start.y, step.y, edge);
}

static void add_spell(jib_report *report, double start, double seconds) {
    if (seconds <= 0)
        return;
    if (report->spell == 0)
        report->spell_start = start;
    report->spell += seconds;
    report->off_seconds += seconds;
    note_peak(&report->longest_spell, report->spell, report->spell_start);
}

/* Each target crosses the screen in a straight line between rows. */
static bool measure_off_screen(jib_report *report, const frame *now) {
    span shown = {0, 1};
    bool off_now = false;
    for (int32_t i = 0; i < JIB_MAX_TARGETS; i++) {
        jib_vec2 world = target_at(now, i), from = report->on_pane[i];
        jib_vec2 to = report->on_pane[i] = isnan(world.x) ? nowhere : on_pane(&now->view, world);
        if (isnan(to.x))
            continue;
        from = now->jumped || isnan(from.x) ? to : from;
        shown = clip(shown, from, vec_sub(to, from), EDGE);
        off_now |= most(fabs(to.x), fabs(to.y)) > EDGE;
    }
    bool seen = shown.from <= shown.to;
    add_spell(report, now->row->t - now->dt, (seen ? shown.from : 1) * now->dt);
    if (seen) {
        report->spell = 0;
        add_spell(report, now->row->t - (1 - shown.to) * now->dt, (1 - shown.to) * now->dt);
    }
    return off_now;
}

static double measure_lag(jib_report *report, const frame *now) {
    double lag = vec_length(vec_sub(target_at(now, now->first), now->view.position));
    if (!isnan(lag)) {
        double before = now->jumped || isnan(report->lag) ? lag : report->lag;
        report->lag_seconds += (before + lag) / 2 * now->dt;
        report->target_seconds += now->dt;
    }
    note_peak(&report->max_lag, lag, now->row->t);
    return report->lag = lag;
}

/* Only the edges that the target heads for count, and not one that it runs along. */
static bool at_levels_edge(jib_vec2 point, jib_vec2 heading, jib_rect bounds, double slack) {
    for (int axis = 0; axis < 2 && rect_has_area(bounds); axis++) {
        double at = along(point, axis), way = along(heading, axis);
        if ((way < 0 && at - along(rect_min(bounds), axis) < slack) ||
            (way > 0 && along(rect_max(bounds), axis) - at < slack))
            return true;
    }
    return false;
}

static double screen_px(const frame *now, double world) {
    return world * now->view.zoom;
}

/* Where the view reaches the end of the level, the player sees all that there is. */
static double seconds_ahead(const jib_report *report, const frame *now, jib_rect bounds) {
    jib_vec2 target = target_at(now, now->first);
    if (now->jumped || now->dt == 0 || isnan(target.x) || isnan(report->target.x) ||
        now->row->events & TARGET_JUMPS || now->first != report->first)
        return NAN;
    jib_vec2 velocity = vec_scale(vec_sub(target, report->target), 1 / now->dt);
    if (screen_px(now, vec_length(velocity)) < RESTING)
        return NAN;
    jib_vec2 here = report->on_pane[now->first];
    jib_vec2 step = vec_sub(on_pane(&now->view, vec_add(target, velocity)), here);
    span ahead = clip((span){0, INFINITY}, here, step, EDGE);
    double seconds = ahead.from <= ahead.to ? ahead.to : 0;
    jib_vec2 last_seen = vec_add(target, vec_scale(velocity, seconds));
    return at_levels_edge(last_seen, velocity, bounds, 0.5 / now->view.zoom) ? NAN : seconds;
}

static bool reverses(jib_swing *swing, double position, double turn) {
    double moved = position - swing->furthest;
    int32_t direction = moved > 0 ? 1 : -1;
    if (direction != swing->direction && fabs(moved) <= turn)
        return false;
    bool reversed = direction == -swing->direction;
    *swing = (jib_swing){position, direction};
    return reversed;
}

static void count_reversals(jib_report *report, const frame *now) {
    const double position[] = {now->view.position.x, now->view.position.y};
    for (int axis = 0; axis < 2; axis++) {
        if (now->jumped)
            report->swings[axis] = (jib_swing){position[axis], 0};
        report->reversals += reverses(&report->swings[axis], position[axis], TURN / now->view.zoom);
    }
}

/* A move in no time is a jump, and has no speed. */
static void measure_motion(jib_report *report, const frame *now, jib_moment *moment) {
    jib_vec2 moved = vec_sub(now->view.position, report->camera);
    if (now->jumped || (now->dt == 0 && !vec_is_zero(moved)))
        report->dt = 0;
    if (now->jumped || now->dt == 0)
        return;
    jib_vec2 velocity = vec_scale(moved, 1 / now->dt);
    moment->speed = vec_length(velocity);
    if (report->dt > 0)
        moment->acceleration =
            vec_length(vec_sub(velocity, report->velocity)) / ((report->dt + now->dt) / 2);
    if (screen_px(now, moment->speed) < RESTING)
        report->rest_seconds += now->dt;
    note_peak(&report->speed, moment->speed, moment->t);
    note_peak(&report->acceleration, moment->acceleration, report->t);
    report->velocity = velocity;
    report->dt = now->dt;
}

/* A warp moves all that is remembered, and so is no motion. */
static void follow_warp(jib_report *report, jib_vec2 warped) {
    jib_vec2 shift = vec_sub(warped, report->warped);
    report->camera = vec_add(report->camera, shift);
    report->target = vec_add(report->target, shift);
    report->swings[0].furthest += shift.x;
    report->swings[1].furthest += shift.y;
    report->warped = warped;
}

static frame begin_frame(jib_report *report, const jib_replay *replay, const jib_trace_row *row) {
    jib_view drawn = jib_camera_view(&replay->camera);
    frame now = {.row = row, .first = -1, .dt = report->started ? row->t - report->t : 0};
    now.jumped = !report->started || row->events & ~replay->setup.ignored & CAMERA_JUMPS;
    now.pushed = jib_replay_target(replay, row, &now.first);
    jib_view_make(&now.view, drawn.exact, drawn.pane, drawn.y_up);
    follow_warp(report, drawn.warped);
    return now;
}

jib_moment jib_report_add(jib_report *report, const jib_replay *replay, const jib_trace_row *row) {
    frame now = begin_frame(report, replay, row);
    jib_moment moment = {row->t,        now.view.position, target_at(&now, now.first),
                         now.view.zoom, .speed = NAN,      .acceleration = NAN};
    moment.lag = measure_lag(report, &now);
    moment.off_screen = measure_off_screen(report, &now);
    moment.seconds_ahead = seconds_ahead(report, &now, replay->bounds);
    note_peak(&report->min_ahead, -moment.seconds_ahead, row->t);
    measure_motion(report, &now, &moment);
    count_reversals(report, &now);
    report->seconds += now.dt;
    report->started = true;
    report->t = row->t;
    report->first = now.first;
    report->camera = moment.camera;
    report->target = moment.target;
    return moment;
}

static jib_peak plain(double value) {
    return (jib_peak){value, NAN, true};
}

static jib_peak ratio(double part, double whole) {
    return (jib_peak){whole > 0 ? part / whole : 0, NAN, whole > 0};
}

static jib_peak value_of(const jib_report *report, int32_t index) {
    const jib_peak *spell = &report->longest_spell, *ahead = &report->min_ahead;
    const jib_peak values[JIB_FIGURE_COUNT] = {
        [JIB_FIGURE_MEAN_LAG] = ratio(report->lag_seconds, report->target_seconds),
        [JIB_FIGURE_MAX_LAG] = report->max_lag,
        [JIB_FIGURE_OFF_SCREEN_SECONDS] = {report->off_seconds, spell->found ? spell->at : NAN,
                                           true},
        [JIB_FIGURE_MIN_SECONDS_AHEAD] = {-ahead->value, ahead->at, ahead->found},
        [JIB_FIGURE_PEAK_SPEED] = report->speed,
        [JIB_FIGURE_PEAK_ACCELERATION] = report->acceleration,
        [JIB_FIGURE_REVERSALS] = plain((double)report->reversals),
        [JIB_FIGURE_REST_SHARE] = ratio(report->rest_seconds, report->seconds),
        [JIB_FIGURE_SECONDS] = plain(report->seconds),
    };
    return values[index].found ? values[index] : plain(NAN);
}

jib_figure jib_report_figure(const jib_report *report, int32_t index) {
    // clang-format off
    static const char *const words[JIB_FIGURE_COUNT][4] = {
        [JIB_FIGURE_MEAN_LAG] = {"mean_lag", "Mean lag", "units",
            "The distance from camera to target, averaged over time."},
        [JIB_FIGURE_MAX_LAG] = {"max_lag", "Largest lag", "units",
            "The largest distance from camera to target."},
        [JIB_FIGURE_OFF_SCREEN_SECONDS] = {"off_screen_seconds", "Target off screen", "s",
            "The time for which the centre of any target is outside the view."},
        [JIB_FIGURE_MIN_SECONDS_AHEAD] = {"min_seconds_ahead", "Least seen ahead", "s",
            "The least time that the moving target would take to reach the view's edge."},
        [JIB_FIGURE_PEAK_SPEED] = {"peak_speed", "Peak speed", "units/s",
            "The camera's highest speed."},
        [JIB_FIGURE_PEAK_ACCELERATION] = {"peak_acceleration", "Peak acceleration", "units/s^2",
            "The camera's sharpest change of velocity."},
        [JIB_FIGURE_REVERSALS] = {"reversals", "Reversals", "",
            "How often the camera turns back on either axis, by more than a screen pixel."},
        [JIB_FIGURE_REST_SHARE] = {"rest_share", "Share of time at rest", "",
            "The share of the run in which the camera moves by under a screen pixel a second."},
        [JIB_FIGURE_SECONDS] = {"seconds", "Length of the run", "s",
            "The time from the first row to the last."},
    };
    // clang-format on
    if (index < 0 || index >= JIB_FIGURE_COUNT)
        return (jib_figure){.value = NAN, .at = NAN};
    const char *const *word = words[index];
    jib_peak peak = value_of(report, index);
    return (jib_figure){word[0], word[1], word[2], word[3], peak.value, peak.at};
}

/* What the player can see: the targets, and the world round the first. */
#include "report_frame.h"

#define EDGE (1 + ROUNDING) /* of the pane; a target that a limit holds on it is on screen */

/* The pane runs from -1 to 1 on each axis. */
static jib_vec2 step_on_pane(const jib_view *view, jib_vec2 step) {
    jib_vec2 screen = vec_add_scaled(vec_scale(view->x_axis, step.x), view->y_axis, step.y);
    return vec(2 * screen.x / view->pane.area.width, 2 * screen.y / view->pane.area.height);
}

static jib_vec2 on_pane(const jib_view *view, jib_vec2 world) {
    return step_on_pane(view, vec_sub(world, view->position));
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
    int32_t known = report->target_count;
    report->target_count = now->row->target_count;
    for (int32_t i = 0; i < report->target_count; i++) {
        jib_vec2 from = report->on_pane[i];
        jib_vec2 to = report->on_pane[i] = on_pane(&now->view, target_at(now, i));
        if (isnan(to.x))
            continue;
        from = now->jumped || i >= known || isnan(from.x) ? to : from;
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

/* Whether a way leaves the pane, at `exit`, by a side that the level holds. */
static bool leaves_by_held_side(jib_edges held, jib_vec2 exit, jib_vec2 way) {
    return (held.left && way.x < 0 && exit.x <= -1) || (held.right && way.x > 0 && exit.x >= 1) ||
           (held.top && way.y < 0 && exit.y <= -1) || (held.bottom && way.y > 0 && exit.y >= 1);
}

/* Where the view reaches the end of the level, the player sees all that there is. Only the edges
 * that one heads for count, and not one that is alongside. */
static bool at_levels_edge(const frame *now, jib_vec2 point, jib_vec2 heading) {
    double slack = 0.5 / now->view.zoom;
    for (int axis = 0; axis < 2 && rect_has_area(now->bounds); axis++) {
        double at = along(point, axis), way = along(heading, axis);
        if ((way < 0 && at - along(rect_min(now->bounds), axis) < slack) ||
            (way > 0 && along(rect_max(now->bounds), axis) - at < slack))
            return true;
    }
    return false;
}

static void measure_ahead(jib_report *report, const frame *now, jib_moment *moment) {
    if (now->jumped || now->dt == 0 || isnan(report->last.target.x) ||
        now->row->events & TARGET_JUMPS || now->first != report->first)
        return;
    jib_vec2 velocity = vec_scale(vec_sub(moment->target, report->last.target), 1 / now->dt);
    double speed = vec_length(velocity);
    if (speed * now->view.zoom < RESTING)
        return;
    jib_vec2 here = report->on_pane[now->first], step = step_on_pane(&now->view, velocity);
    span ahead = clip((span){0, INFINITY}, here, step, EDGE);
    double seconds = ahead.from <= ahead.to ? ahead.to : 0;
    if (at_levels_edge(now, vec_add_scaled(moment->target, velocity, seconds), velocity) ||
        leaves_by_held_side(now->held, vec_add_scaled(here, step, seconds), step))
        return;
    moment->seconds_ahead = seconds;
    note_peak(&report->min_ahead, -seconds, moment->t);
    note_mean(&report->seen_ahead, seconds * speed, now->dt);
}

static void measure_sides(jib_report *report, const frame *now, jib_moment *moment) {
    const jib_view *view = &now->view;
    double unit = 1 / (view->zoom * view->pane.scale); /* in the world, for a device pixel */
    for (int side = 0; side < 4; side++) {
        int axis = side / 2;
        double sign = side % 2 ? 1 : -1, half = along(rect_half(view->pane.area), axis) * unit;
        double seen = (1 - sign * along(report->on_pane[now->first], axis)) * half;
        jib_vec2 way = vec(along(view->x_axis, axis), along(view->y_axis, axis));
        way = vec_scale(way, sign * unit);
        jib_vec2 out = axis ? vec(0, sign) : vec(sign, 0);
        if (at_levels_edge(now, vec_add_scaled(moment->target, way, seen), way) ||
            leaves_by_held_side(now->held, out, out))
            continue;
        moment->seen[side] = seen;
        note_peak(&report->min_seen[side], -seen, moment->t);
    }
}

void jib_measure_sight(jib_report *report, const frame *now, jib_moment *moment) {
    moment->off_screen = measure_off_screen(report, now);
    if (now->first < 0)
        return;
    measure_ahead(report, now, moment);
    measure_sides(report, now, moment);
}

#include "frame.h"

static const corridor open_corridor = {{-FAR, 0}, {FAR, 0}};

/* One axis of one leg, as the rules see it. */
typedef struct lane {
    const jib_camera *camera;
    const jib_rig *rig;
    const leg *now;
    int axis;
    course course;
} lane;

static corridor corridor_within(course *c, corridor inner, corridor outer) {
    return (corridor){held_in(c, inner.low, outer), held_in(c, inner.high, outer)};
}

static corridor pen_corridor(const lane *l) {
    const lens *end = &l->camera->motion.lens, *rate = &l->now->lens_rate;
    return (corridor){line_of((ramp){end->pen_min, rate->pen_min}, l->axis),
                      line_of((ramp){end->pen_max, rate->pen_max}, l->axis)};
}

static corridor window_corridor(const lane *l) {
    const leg *now = l->now;
    double scale = l->camera->motion.lens.scale, change = now->lens_rate.scale * now->span;
    range end = window_range(l->rig, now->half_size, scale, l->axis);
    corridor edges = corridor_round(line_of(now->aim, l->axis), end);
    if (change != 0) {
        range start = window_range(l->rig, now->half_size, scale - change, l->axis);
        edges.low.rate -= (end.high - start.high) / now->span;
        edges.high.rate -= (end.low - start.low) / now->span;
    }
    return edges;
}

static range outer_range(const lane *l) {
    return box_holding(l->rig->speedup.outer_min, l->rig->speedup.outer_max, l->now->half_size,
                       l->axis);
}

/* Within a leg the speed-up zone sees a target that goes at its given velocity; between legs, the
 * real one. */
static line speedup_target(const lane *l) {
    line aim = line_of(l->now->aim, l->axis), slip = line_of(l->now->slip, l->axis);
    return l->now->span == 0 ? aim : (line){aim.end + slip.end, aim.rate + slip.rate};
}

static corridor target_corridor(lane *l) {
    uint32_t stages = l->camera->stages;
    line aim = line_of(l->now->aim, l->axis);
    if (l->camera->steered || !(stages & (STAGE_WINDOW | STAGE_SPEEDUP)))
        return (corridor){aim, aim};
    if (!(stages & STAGE_SPEEDUP))
        return window_corridor(l);
    corridor outer = corridor_round(speedup_target(l), outer_range(l));
    return stages & STAGE_WINDOW ? corridor_within(&l->course, window_corridor(l), outer) : outer;
}

static double drift_speed(const lane *l) {
    bool snaps = l->axis == 1 && l->camera->subject.grounded;
    return most(along(l->rig->window.drift, l->axis), snaps ? l->rig->window.platform_snap : 0);
}

/* Toward the aim, and once there, with it as far as the speed allows. */
static line drifting(const lane *l, double focus, double speed) {
    line aim = line_of(l->now->aim, l->axis);
    double gap = line_at(aim, l->course.left) - focus;
    bool there = fabs(gap) <= l->course.slack;
    if (there && fabs(aim.rate) <= speed)
        return aim;
    double rate = (there ? aim.rate : gap) > 0 ? speed : -speed;
    return (line){focus + rate * l->course.left, rate};
}

/* Where the focus is when the target meets the inner edge that it moves toward. */
static line speedup_threshold(const lane *l) {
    line target = speedup_target(l);
    range inner = box_holding(l->rig->speedup.inner_min, l->rig->speedup.inner_max,
                              l->now->half_size, l->axis);
    return line_minus(target, target.rate > 0 ? inner.high : inner.low);
}

static line sped_up(const lane *l, line path, double focus, line threshold) {
    double left = l->course.left, rate = threshold.rate * l->rig->speedup.ratio;
    double sign = rate > 0 ? 1 : -1;
    bool outside = sign * (line_at(threshold, left) - focus) >= -l->course.slack;
    bool faster = outside && rate != 0 && sign * rate > sign * path.rate;
    return faster ? (line){focus + rate * left, rate} : path;
}

static corridor one_way(lane *l, corridor edges, double focus) {
    double forward = along(l->rig->axis.forward, l->axis);
    corridor onward = {{forward > 0 ? focus : -FAR, 0}, {forward < 0 ? focus : FAR, 0}};

    edges = corridor_within(&l->course, edges, onward);
    /* The edge that the target walks back to must not drag a focus that has gone on. */
    if (forward > 0 && edges.high.rate < 0)
        edges.high = open_corridor.high;
    if (forward < 0 && edges.low.rate > 0)
        edges.low = open_corridor.low;
    return edges;
}

static line following(lane *l, double focus, bool onward_only) {
    course *c = &l->course;
    corridor edges = target_corridor(l);
    if (onward_only)
        edges = one_way(l, edges, focus);
    if (l->rig->confine.soft || l->camera->steered)
        edges = corridor_within(c, edges, pen_corridor(l));
    focus = start_in(c, focus, edges);
    double drift = drift_speed(l);
    line path = drift > 0 ? drifting(l, focus, drift) : (line){focus, 0};
    if (l->camera->stages & STAGE_SPEEDUP) {
        line threshold = speedup_threshold(l);
        path = held_in(c, sped_up(l, path, focus, threshold), edges);
        stays_above(c, path, threshold);
    } else {
        path = held_in(c, path, edges);
    }
    if (drift > 0)
        stays_above(c, path, line_of(l->now->aim, l->axis));
    return path;
}

static line travelling(lane *l, double focus, double speed, bool confined) {
    corridor edges = confined ? pen_corridor(l) : open_corridor;
    line path = {start_in(&l->course, focus, edges) + speed * l->course.left, speed};
    return held_in(&l->course, path, edges);
}

course jib_ruled_course(const jib_camera *camera, const leg *now, double left, int axis) {
    const jib_rig *rig = &camera->live;
    lane l = {camera, rig, now, axis, course_from(now, left, axis)};
    double focus = along(camera->motion.focus, axis);
    uint32_t rules = axis_rules(rig, axis);
    l.course.slack += rounding_slack(focus);
    if (rules & AXIS_LOCKED)
        l.course.path = travelling(&l, focus, 0, rig->confine.soft);
    else if (rules & AXIS_SCROLLS)
        l.course.path = travelling(&l, focus, along(rig->scroll.speed, axis), true);
    else
        l.course.path = following(&l, focus, rules & AXIS_ONE_WAY);
    return l.course;
}

/* The frame's rules beyond a plain window. */
#include "frame.h"

static const corridor open_corridor = {{-FAR, 0}, {FAR, 0}};

/* One axis of one substep, as the rules see it. */
typedef struct axis_problem {
    const inputs *in;
    const jib_rig *rig;
    const substep *now;
    int axis;
    focus_path result;
} axis_problem;

static corridor corridor_within(focus_path *c, corridor inner, corridor outer) {
    return (corridor){held_in(c, inner.low, outer), held_in(c, inner.high, outer)};
}

static corridor bounds_corridor(const axis_problem *a) {
    const frustum *end = &a->now->zoom->frustum, *rate = &a->now->frustum_rate;
    return (corridor){line_of((ramp){end->centre_min, rate->centre_min}, a->axis),
                      line_of((ramp){end->centre_max, rate->centre_max}, a->axis)};
}

static corridor window_corridor(const axis_problem *a) {
    const substep *now = a->now;
    double scale = a->now->zoom->frustum.scale, change = now->frustum_rate.scale * now->span;
    range end = window_range(a->rig, now->half_size, scale, a->axis);
    corridor edges = corridor_round(line_of(now->aim, a->axis), end);
    if (change != 0) {
        range start = window_range(a->rig, now->half_size, scale - change, a->axis);
        edges.low.rate -= (end.high - start.high) / now->span;
        edges.high.rate -= (end.low - start.low) / now->span;
    }
    return edges;
}

static range outer_range(const axis_problem *a) {
    return box_holding(a->rig->speedup.outer_min, a->rig->speedup.outer_max, a->now->half_size,
                       a->axis);
}

/* Within a substep the speed-up zone sees a target that goes at its given velocity; between them,
 * the real one. */
static line speedup_target(const axis_problem *a) {
    line aim = line_of(a->now->aim, a->axis), slip = line_of(a->now->slip, a->axis);
    return a->now->span == 0 ? aim : (line){aim.end + slip.end, aim.rate + slip.rate};
}

static corridor target_corridor(axis_problem *a) {
    uint32_t stages = a->in->stages;
    line aim = line_of(a->now->aim, a->axis);
    if (a->in->settings.manual || !(stages & (STAGE_WINDOW | STAGE_SPEEDUP)))
        return (corridor){aim, aim};
    if (!(stages & STAGE_SPEEDUP))
        return window_corridor(a);
    corridor outer = corridor_round(speedup_target(a), outer_range(a));
    return stages & STAGE_WINDOW ? corridor_within(&a->result, window_corridor(a), outer) : outer;
}

/* Toward the aim, and once there, with it as far as the speed allows. */
static line drifting(const axis_problem *a, double focus, double speed) {
    line aim = line_of(a->now->aim, a->axis);
    double gap = line_at(aim, a->result.time_left) - focus;
    bool there = fabs(gap) <= a->result.slack;
    if (there && fabs(aim.rate) <= speed)
        return aim;
    double rate = (there ? aim.rate : gap) > 0 ? speed : -speed;
    return (line){focus + rate * a->result.time_left, rate};
}

/* Where the focus is when the target meets the inner edge that it moves toward. */
static line speedup_threshold(const axis_problem *a) {
    line target = speedup_target(a);
    range inner = box_holding(a->rig->speedup.inner_min, a->rig->speedup.inner_max,
                              a->now->half_size, a->axis);
    return line_minus(target, target.rate > 0 ? inner.high : inner.low);
}

static line sped_up(const axis_problem *a, line path, double focus, line threshold) {
    double time_left = a->result.time_left, rate = threshold.rate * a->rig->speedup.ratio;
    double sign = rate > 0 ? 1 : -1;
    bool outside = sign * (line_at(threshold, time_left) - focus) >= -a->result.slack;
    bool faster = outside && fabs(rate) > RESTING && sign * rate > sign * path.rate;
    return faster ? (line){focus + rate * time_left, rate} : path;
}

static corridor one_way(axis_problem *a, corridor edges, double focus) {
    double forward = along(a->rig->axis.forward, a->axis);
    corridor onward = {{forward > 0 ? focus : -FAR, 0}, {forward < 0 ? focus : FAR, 0}};

    edges = corridor_within(&a->result, edges, onward);
    /* The edge that the target walks back to must not drag a focus that has gone on. */
    if (forward > 0 && edges.high.rate < 0)
        edges.high = open_corridor.high;
    if (forward < 0 && edges.low.rate > 0)
        edges.low = open_corridor.low;
    return edges;
}

static line following(axis_problem *a, double focus, bool onward_only) {
    focus_path *c = &a->result;
    corridor edges = target_corridor(a);
    if (onward_only)
        edges = one_way(a, edges, focus);
    if ((a->rig->confine.soft && !(a->in->stages & STAGE_TURNED_FRAME)) || a->in->settings.manual)
        edges = corridor_within(c, edges, bounds_corridor(a));
    focus = start_in(c, focus, edges);
    double drift = drift_speed(a->in, a->axis);
    line path = drift > 0 ? drifting(a, focus, drift) : (line){focus, 0};
    if (a->in->stages & STAGE_SPEEDUP) {
        line threshold = speedup_threshold(a);
        path = held_in(c, sped_up(a, path, focus, threshold), edges);
        stays_above(c, path, threshold);
    } else {
        path = held_in(c, path, edges);
    }
    if (drift > 0)
        stays_above(c, path, line_of(a->now->aim, a->axis));
    return path;
}

static line travelling(axis_problem *a, double focus, double speed, bool confined) {
    corridor edges = confined ? bounds_corridor(a) : open_corridor;
    line path = {start_in(&a->result, focus, edges) + speed * a->result.time_left, speed};
    return held_in(&a->result, path, edges);
}

focus_path jib_ruled_path(const inputs *in, const substep *now, double focus, double time_left,
                          int axis) {
    const jib_rig *rig = &in->rig;
    axis_problem a = {in, rig, now, axis, focus_path_from(now, time_left, axis)};

    a.result.slack += rounding_slack(focus);
    if (locked_axes(rig) >> axis & 1)
        a.result.path = travelling(&a, focus, 0, rig->confine.soft);
    else if (scrolling_axes(rig) >> axis & 1)
        a.result.path = travelling(&a, focus, along(rig->scroll.speed, axis), true);
    else
        a.result.path = following(&a, focus, one_way_axes(rig) >> axis & 1);
    return a.result;
}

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

/* The outer box binds only between legs: within one, the target goes at its given velocity. */
static corridor target_corridor(lane *l) {
    uint32_t stages = l->camera->stages;
    line aim = line_of(l->now->aim, l->axis);
    if (l->camera->steered || !(stages & (STAGE_WINDOW | STAGE_SPEEDUP)))
        return (corridor){aim, aim};
    corridor edges = stages & STAGE_WINDOW ? window_corridor(l) : open_corridor;
    if (stages & STAGE_SPEEDUP && l->now->span == 0)
        edges = corridor_within(&l->course, edges, corridor_round(aim, outer_range(l)));
    return edges;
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

/* Where the focus is when the target meets the inner and the outer edge that it moves toward. */
static corridor speedup_thresholds(const lane *l) {
    line aim = line_of(l->now->aim, l->axis), slip = line_of(l->now->slip, l->axis);
    line target = {aim.end + slip.end, aim.rate + slip.rate};
    range outer = outer_range(l);
    range inner = box_holding(l->rig->speedup.inner_min, l->rig->speedup.inner_max,
                              l->now->half_size, l->axis);
    range ahead = target.rate > 0 ? (range){least(inner.high, outer.high), outer.high}
                                  : (range){most(inner.low, outer.low), outer.low};
    return (corridor){line_minus(target, ahead.low), line_minus(target, ahead.high)};
}

static line sped_up(const lane *l, line path, double focus, corridor thresholds) {
    double left = l->course.left, velocity = thresholds.low.rate, sign = velocity > 0 ? 1 : -1;
    bool past_inner = sign * (line_at(thresholds.low, left) - focus) >= -l->course.slack;
    bool past_outer = sign * (line_at(thresholds.high, left) - focus) >= -l->course.slack;
    double rate = past_outer ? velocity : velocity * l->rig->speedup.ratio;
    bool faster = past_inner && velocity != 0 && sign * rate > sign * path.rate;
    return faster ? (line){focus + rate * left, rate} : path;
}

/* The trailing edge stops where the camera is, and the leading one pulls it back no more. */
static corridor one_way(lane *l, corridor edges, double focus) {
    double forward = l->rig->axis.one_way ? along(l->rig->axis.forward, l->axis) : 0;
    double camera = along(l->camera->motion.position, l->axis);
    corridor onward = open_corridor;
    if (forward > 0)
        onward.low.end = most(focus, camera);
    else if (forward < 0)
        onward.high.end = least(focus, camera);
    return forward == 0 ? edges : corridor_within(&l->course, edges, onward);
}

static line following(lane *l, double focus) {
    course *c = &l->course;
    corridor edges = one_way(l, target_corridor(l), focus);
    if (l->rig->confine.soft || l->camera->steered)
        edges = corridor_within(c, edges, pen_corridor(l));
    focus = start_in(c, focus, edges);
    double drift = drift_speed(l);
    line path = drift > 0 ? drifting(l, focus, drift) : (line){focus, 0};
    if (l->camera->stages & STAGE_SPEEDUP) {
        corridor thresholds = speedup_thresholds(l);
        path = held_in(c, sped_up(l, path, focus, thresholds), edges);
        stays_above(c, path, thresholds.low);
        stays_above(c, path, thresholds.high);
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
    bool scrolls = camera->stages & STAGE_SCROLL;
    double speed = scrolls ? along(rig->scroll.speed, axis) : 0;
    l.course.slack += rounding_slack(focus);
    if (axis ? rig->axis.lock_y : rig->axis.lock_x)
        l.course.path = travelling(&l, focus, 0, rig->confine.soft);
    else if (scrolls && (speed != 0 || !rig->scroll.follow_idle_axis))
        l.course.path = travelling(&l, focus, speed, true);
    else
        l.course.path = following(&l, focus);
    return l.course;
}

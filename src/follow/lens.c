#include "lens.h"
#include "../camera/manual.h"
#include "subject.h"

#define FIT_SHARPNESS 4.0     /* 1/s, for a rig whose own zoom snaps */
#define FIT_STEP (1.0 / 120)  /* seconds, while a group's box changes shape */
#define PIN_STEP (1.0 / 2000) /* seconds, while a zoom about a point pulls against following */

static pen pen_in(jib_rect rect, jib_vec2 extent) {
    range x = box_holding(rect_min(rect), rect_max(rect), extent, 0);
    range y = box_holding(rect_min(rect), rect_max(rect), extent, 1);
    return (pen){{x.low, y.low}, {x.high, y.high}};
}

static pen pen_in_bounds(const jib_camera *camera, jib_vec2 extent) {
    return camera->bounded ? pen_in(camera->bounds, extent) : (pen){{-FAR, -FAR}, {FAR, FAR}};
}

pen jib_bounds_pen(const jib_camera *camera, double zoom, double rotation) {
    jib_vec2 half = vec_scale(camera->half_view, 1 / zoom);
    return pen_in_bounds(camera, turned_extent(half, jib_turn(rotation)));
}

void jib_refresh_lens(jib_camera *camera) {
    lens *l = &camera->motion.lens;
    l->scale = 1 / camera->motion.zoom;
    l->turn = jib_turn(camera->y_up ? -camera->motion.rotation : camera->motion.rotation);
    jib_vec2 extent = turned_extent(vec_scale(camera->half_view, l->scale), l->turn);
    pen level = pen_in_bounds(camera, extent);
    pen room = camera->places.room >= 0 ? pen_in(camera->places.room_rect, extent) : level;
    l->pen_min = vec_clamp(room.min, level.min, level.max);
    l->pen_max = vec_clamp(room.max, level.min, level.max);
}

double jib_wanted_zoom(const jib_camera *camera) {
    const jib_rig *rig = &camera->live;
    double zoom = camera->zoom_request > 0 ? camera->zoom_request : rig->zoom.start;
    if (rig->group.fit && camera->subject.members)
        zoom = least(camera->zoom_request > 0 ? zoom : FAR, rig->group.max_zoom);
    else if (rig->group.fit && camera->zoom_request == 0) /* a lost group leaves its zoom */
        zoom = camera->motion.zoom;
    if (camera->places.zone_zoom > 0)
        zoom = camera->places.zone_zoom;
    return clamp(zoom, rig->zoom.min, rig->zoom.max);
}

/* The zoom at which the view just fits in a rectangle. */
static double zoom_to_fill(const jib_camera *camera, jib_rect rect) {
    jib_vec2 extent = turned_extent(camera->half_view, camera->motion.lens.turn);
    return 2 * most(extent.x / rect.width, extent.y / rect.height);
}

/* The world units for each screen px at which a group's box and its padding just fit. */
static double scale_to_fit(const jib_camera *camera, jib_vec2 box_half) {
    double padding = camera->live.group.padding;
    return most((box_half.x + padding) / camera->half_view.x,
                (box_half.y + padding) / camera->half_view.y);
}

static double fitted_zoom(const jib_camera *camera, jib_vec2 box_half) {
    double scale = scale_to_fit(camera, box_half), wanted = jib_wanted_zoom(camera);
    if (scale * wanted <= 1)
        return wanted;
    double widest = camera->live.zoom.min;
    if (camera->bounded)
        widest = most(widest, zoom_to_fill(camera, camera->bounds));
    if (camera->places.room >= 0)
        widest = most(widest, zoom_to_fill(camera, camera->places.room_rect));
    return clamp(1 / scale, widest, wanted);
}

/* In log space, after a goal that moves from `goal_before` to `goal`. */
static double eased_zoom(const jib_camera *camera, double goal_before, double goal, double z) {
    decay d = decay_over(z);
    double gap = jib_log(camera->motion.zoom / goal_before) * d.left;
    if (goal != goal_before)
        gap -= jib_log(goal / goal_before) * d.mean;
    bool arrived = fabs(gap) * (camera->half_view.x + camera->half_view.y) < LANDING_GAP;
    return arrived ? goal : goal * jib_exp(gap);
}

static void advance_zoom(jib_camera *camera, double seconds) {
    const jib_rig *rig = &camera->live;
    double goal = jib_wanted_zoom(camera), *zoom = &camera->motion.zoom;
    *zoom = rig->zoom.sharpness == 0 ? goal : clamp(*zoom, rig->zoom.min, rig->zoom.max);
    if (*zoom != goal && seconds > 0)
        *zoom = eased_zoom(camera, goal, goal, rig->zoom.sharpness * seconds);
}

/* Out at once, so that no member leaves the screen; in only after the delay. */
static void advance_fit(jib_camera *camera, jib_vec2 box_half, double left, double seconds) {
    const jib_rig *rig = &camera->live;
    motion *m = &camera->motion;
    double goal = fitted_zoom(camera, box_half);
    m->zoom = most(m->zoom, rig->zoom.min);
    if (m->zoom < goal && seconds > 0 && m->fit_wait >= rig->group.zoom_delay - INSTANT) {
        double sharpness = rig->zoom.sharpness > 0 ? rig->zoom.sharpness : FIT_SHARPNESS;
        double goal_before = fitted_zoom(camera, jib_group_box(camera, left).half);
        m->zoom = eased_zoom(camera, goal_before, goal, sharpness * seconds);
    }
    if (m->zoom < goal && m->fit_wait == 0) { /* the room may have opened part of the way through */
        double before = scale_to_fit(camera, jib_group_box(camera, left).half);
        if (before > m->lens.scale)
            seconds *= 1 - (before - m->lens.scale) / (before - scale_to_fit(camera, box_half));
    }
    m->fit_wait = m->zoom < goal ? m->fit_wait + clamp(seconds, 0, FAR) : 0;
    m->zoom = least(m->zoom, goal);
}

static double rotation_gap(const jib_camera *camera) {
    return jib_wrap_degrees(camera->rotation_goal - camera->motion.rotation);
}

static void advance_rotation(jib_camera *camera, double seconds) {
    double sharpness = camera->live.rotation.sharpness;
    if (sharpness > 0 && seconds == 0)
        return;
    double gap = sharpness == 0 ? 0 : rotation_gap(camera) * decay_over(sharpness * seconds).left;
    double swing = fabs(gap) * RADIANS_PER_DEGREE * (camera->half_view.x + camera->half_view.y);
    camera->motion.rotation = camera->rotation_goal - (swing < LANDING_GAP ? 0 : gap);
}

void jib_cut_lens(jib_camera *camera, double left) {
    camera->motion.rotation = camera->rotation_goal;
    camera->motion.fit_wait = 0;
    camera->pin = vec(0, 0);
    jib_refresh_lens(camera);
    camera->motion.zoom = camera->stages & STAGE_FIT
                              ? fitted_zoom(camera, jib_group_box(camera, left).half)
                              : jib_wanted_zoom(camera);
    jib_refresh_lens(camera);
}

/* The acceleration of a point one unit from the centre, as a gap closes exponentially. */
static double swing_of(double gap, double sharpness) {
    return sharpness * sharpness * (fabs(gap) + gap * gap);
}

void jib_plan_lens(const jib_camera *camera, horizon *limit) {
    const jib_rig *rig = &camera->live;
    const motion *m = &camera->motion;
    double swing = swing_of(rotation_gap(camera) * RADIANS_PER_DEGREE, rig->rotation.sharpness);
    double wanted = jib_wanted_zoom(camera);
    if (camera->stages & STAGE_FIT) {
        if (m->fit_wait > 0 || jib_group_flexes(camera))
            limit->bend = least(limit->bend, FIT_STEP);
        if (m->zoom < wanted && (m->fit_wait > 0 || limit->bend <= FIT_STEP))
            still_waiting(m->fit_wait, rig->group.zoom_delay, limit);
        else if (m->zoom < wanted) /* it may have room that it has not yet seen */
            limit->bend = least(limit->bend, most(rig->group.zoom_delay, FIT_STEP));
    } else if (m->zoom != wanted) {
        swing += swing_of(jib_log(m->zoom / wanted), rig->zoom.sharpness);
    }
    limit->bend = least(limit->bend, chord_time(swing * vec_length(camera->half_view)));
    if (!vec_is_zero(camera->pin) && camera->subject.members && m->zoom != wanted)
        limit->bend = least(limit->bend, PIN_STEP);
}

static lens lens_change(const lens *from, const lens *to, double seconds) {
    return (lens){(to->scale - from->scale) / seconds,
                  ramp_between(from->turn, to->turn, seconds).rate,
                  ramp_between(from->pen_min, to->pen_min, seconds).rate,
                  ramp_between(from->pen_max, to->pen_max, seconds).rate,
                  ramp_between(from->fit_reach, to->fit_reach, seconds).rate};
}

lens jib_advance_lens(jib_camera *camera, double left, double until) {
    motion *m = &camera->motion;
    lens before = m->lens;
    double seconds = left - until;
    if (m->rotation != camera->rotation_goal) {
        advance_rotation(camera, seconds);
        jib_refresh_lens(camera);
    }
    double zoom = m->zoom;
    jib_vec2 box_half = {0, 0};
    if (camera->stages & STAGE_FIT) {
        box_half = jib_group_box(camera, until).half;
        advance_fit(camera, box_half, left, seconds);
    } else {
        advance_zoom(camera, seconds);
    }
    if (m->zoom != zoom)
        jib_refresh_lens(camera);
    m->lens.fit_reach = vec_sub(vec_scale(camera->half_view, m->lens.scale), box_half);
    bool pinned = !vec_is_zero(camera->pin);
    if (pinned) /* moved ahead of the leg, so the leg must see the new lens throughout */
        jib_shove(camera, vec_scale(screen_axes_to_world(camera, camera->pin),
                                    before.scale - m->lens.scale));
    return pinned || seconds == 0 ? (lens){0} : lens_change(&before, &m->lens, seconds);
}

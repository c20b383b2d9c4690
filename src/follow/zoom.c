/* Easing the zoom and the rotation, and fitting a group. */
#include "zoom.h"
#include "targets.h"

#define FIT_SHARPNESS 4.0       /* 1/s, for a rig whose own zoom snaps */
#define FIT_STEP (1.0 / 120)    /* seconds, while a group's box changes shape */
#define PIVOT_STEP (1.0 / 2000) /* seconds, while a zoom about a point pulls against following */

void jib_refresh_frustum(struct jib_zoom *z, const inputs *in) {
    frustum *f = &z->frustum;
    f->scale = 1 / z->zoom;
    f->turn = jib_turn(in->settings.y_up ? -z->rotation : z->rotation);
    jib_vec2 extent = turned_extent(vec_scale(in->settings.half_view, f->scale), f->turn);
    box level = centres_in_bounds(in, extent);
    box room = in->places.room >= 0 ? centres_in_rect(in->places.room_rect, extent) : level;
    f->centre_min = vec_clamp(room.min, level.min, level.max);
    f->centre_max = vec_clamp(room.max, level.min, level.max);
}

double jib_wanted_zoom(const struct jib_zoom *z, const inputs *in) {
    const jib_rig *rig = &in->rig;
    double zoom = in->settings.zoom_request > 0 ? in->settings.zoom_request : rig->zoom.start;
    if (rig->group.fit && in->targets.subject.members)
        zoom = least(in->settings.zoom_request > 0 ? zoom : FAR, rig->group.max_zoom);
    else if (rig->group.fit && in->settings.zoom_request == 0) /* a lost group leaves its zoom */
        zoom = z->zoom;
    if (in->places.zone_zoom > 0)
        zoom = in->places.zone_zoom;
    return clamp(zoom, rig->zoom.min, rig->zoom.max);
}

/* The zoom at which the view just fits in a rectangle. */
static double zoom_to_fill(const struct jib_zoom *z, const inputs *in, jib_rect rect) {
    jib_vec2 extent = turned_extent(in->settings.half_view, z->frustum.turn);
    return 2 * most(extent.x / rect.width, extent.y / rect.height);
}

/* The world units for each screen px at which a group's box and its padding just fit. */
static double scale_to_fit(const inputs *in, jib_vec2 box_half) {
    double padding = in->rig.group.padding;
    return most((box_half.x + padding) / in->settings.half_view.x,
                (box_half.y + padding) / in->settings.half_view.y);
}

static double fitted_zoom(const struct jib_zoom *z, const inputs *in, jib_vec2 box_half) {
    double scale = scale_to_fit(in, box_half), wanted = jib_wanted_zoom(z, in);
    if (scale * wanted <= 1)
        return wanted;
    double widest = in->rig.zoom.min;
    if (in->settings.bounded)
        widest = most(widest, zoom_to_fill(z, in, in->settings.bounds));
    if (in->places.room >= 0)
        widest = most(widest, zoom_to_fill(z, in, in->places.room_rect));
    return clamp(1 / scale, widest, wanted);
}

/* In log space, after a goal that moves from `goal_before` to `goal`. */
static double eased_zoom(const struct jib_zoom *z, const inputs *in, double goal_before,
                         double goal, double exponent) {
    decay d = decay_over(exponent);
    double gap = jib_log(z->zoom / goal_before) * d.remaining;
    if (goal != goal_before)
        gap -= jib_log(goal / goal_before) * d.mean;
    bool arrived = fabs(gap) * (in->settings.half_view.x + in->settings.half_view.y) < LANDING_GAP;
    return arrived ? goal : goal * jib_exp(gap);
}

static void ease_zoom(struct jib_zoom *z, const inputs *in, double seconds) {
    const jib_rig *rig = &in->rig;
    double goal = jib_wanted_zoom(z, in), *zoom = &z->zoom;
    *zoom = rig->zoom.sharpness == 0 ? goal : clamp(*zoom, rig->zoom.min, rig->zoom.max);
    if (*zoom != goal && seconds > 0)
        *zoom = eased_zoom(z, in, goal, goal, rig->zoom.sharpness * seconds);
}

/* Out at once, so that no member leaves the screen; in only after the delay. */
static void advance_fit(struct jib_zoom *z, const inputs *in, jib_vec2 box_half, double time_left,
                        double seconds) {
    const jib_rig *rig = &in->rig;
    double goal = fitted_zoom(z, in, box_half);
    z->zoom = most(z->zoom, rig->zoom.min);
    if (z->zoom < goal && seconds > 0 && z->fit_wait >= rig->group.zoom_delay - INSTANT) {
        double sharpness = rig->zoom.sharpness > 0 ? rig->zoom.sharpness : FIT_SHARPNESS;
        double goal_before =
            fitted_zoom(z, in, jib_group_box(&in->targets, z->frustum.turn, time_left).half);
        z->zoom = eased_zoom(z, in, goal_before, goal, sharpness * seconds);
    }
    if (z->zoom < goal && z->fit_wait == 0) { /* the room may have opened part of the way through */
        double before =
            scale_to_fit(in, jib_group_box(&in->targets, z->frustum.turn, time_left).half);
        if (before > z->frustum.scale)
            seconds *= 1 - (before - z->frustum.scale) / (before - scale_to_fit(in, box_half));
    }
    z->fit_wait = z->zoom < goal ? z->fit_wait + clamp(seconds, 0, FAR) : 0;
    z->zoom = least(z->zoom, goal);
}

static double rotation_gap(const struct jib_zoom *z, const inputs *in) {
    return jib_wrap_degrees(in->settings.rotation_goal - z->rotation);
}

static void advance_rotation(struct jib_zoom *z, const inputs *in, double seconds) {
    double sharpness = in->rig.rotation.sharpness;
    if (sharpness > 0 && seconds == 0)
        return;
    double gap =
        sharpness == 0 ? 0 : rotation_gap(z, in) * decay_over(sharpness * seconds).remaining;
    double swing =
        fabs(gap) * RADIANS_PER_DEGREE * (in->settings.half_view.x + in->settings.half_view.y);
    z->rotation = in->settings.rotation_goal - (swing < LANDING_GAP ? 0 : gap);
}

void jib_cut_zoom(struct jib_zoom *z, const inputs *in, double time_left) {
    z->rotation = in->settings.rotation_goal;
    z->fit_wait = 0;
    jib_refresh_frustum(z, in);
    z->zoom = in->stages & STAGE_FIT
                  ? fitted_zoom(z, in, jib_group_box(&in->targets, z->frustum.turn, time_left).half)
                  : jib_wanted_zoom(z, in);
    jib_refresh_frustum(z, in);
}

/* The acceleration of a point one unit from the centre, as a gap closes exponentially. */
static double swing_of(double gap, double sharpness) {
    return sharpness * sharpness * (fabs(gap) + gap * gap);
}

void jib_plan_zoom(const struct jib_zoom *z, const inputs *in, step_limit *limit) {
    const jib_rig *rig = &in->rig;
    double swing = swing_of(rotation_gap(z, in) * RADIANS_PER_DEGREE, rig->rotation.sharpness);
    double wanted = jib_wanted_zoom(z, in);
    if (in->stages & STAGE_FIT) {
        if (z->fit_wait > 0 || jib_group_flexes(&in->targets))
            limit->curve = least(limit->curve, FIT_STEP);
        if (z->zoom < wanted && (z->fit_wait > 0 || limit->curve <= FIT_STEP))
            still_waiting(z->fit_wait, rig->group.zoom_delay, limit);
        else if (z->zoom < wanted) /* it may have room that it has not yet seen */
            limit->curve = least(limit->curve, most(rig->group.zoom_delay, FIT_STEP));
    } else if (z->zoom != wanted) {
        swing += swing_of(jib_log(z->zoom / wanted), rig->zoom.sharpness);
    }
    limit->curve = least(limit->curve, chord_time(swing * vec_length(in->settings.half_view)));
    if (!vec_is_zero(in->settings.zoom_pivot) && in->targets.subject.members && z->zoom != wanted)
        limit->curve = least(limit->curve, PIVOT_STEP);
}

static frustum frustum_change(const frustum *from, const frustum *to, double seconds) {
    return (frustum){(to->scale - from->scale) / seconds,
                     ramp_between(from->turn, to->turn, seconds).rate,
                     ramp_between(from->centre_min, to->centre_min, seconds).rate,
                     ramp_between(from->centre_max, to->centre_max, seconds).rate,
                     ramp_between(from->fit_reach, to->fit_reach, seconds).rate};
}

zoom_step jib_advance_zoom(struct jib_zoom *z, const inputs *in, double time_left, double until) {
    frustum before = z->frustum;
    double seconds = time_left - until;
    if (z->rotation != in->settings.rotation_goal) {
        advance_rotation(z, in, seconds);
        jib_refresh_frustum(z, in);
    }
    double zoom = z->zoom;
    jib_vec2 box_half = {0, 0};
    if (in->stages & STAGE_FIT) {
        box_half = jib_group_box(&in->targets, z->frustum.turn, until).half;
        advance_fit(z, in, box_half, time_left, seconds);
    } else {
        ease_zoom(z, in, seconds);
    }
    if (z->zoom != zoom)
        jib_refresh_frustum(z, in);
    z->frustum.fit_reach = vec_sub(vec_scale(in->settings.half_view, z->frustum.scale), box_half);
    zoom_step step = {.pivots = !vec_is_zero(in->settings.zoom_pivot)};
    if (step.pivots) /* it is moved ahead of the substep, which must see the new frustum throughout
                      */
        step.shift = vec_scale(screen_axes_to_world(in, &z->frustum, in->settings.zoom_pivot),
                               before.scale - z->frustum.scale);
    else if (seconds != 0)
        step.rate = frustum_change(&before, &z->frustum, seconds);
    return step;
}

void jib_start_zoom(struct jib_zoom *z, const inputs *in) {
    z->zoom = clamp(in->rig.zoom.start, in->rig.zoom.min, in->rig.zoom.max);
    jib_refresh_frustum(z, in);
}

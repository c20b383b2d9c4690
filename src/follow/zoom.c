/* Easing the zoom, and fitting a group. */
#include "zoom.h"
#include "../level/fit.h"
#include "group.h"
#include "rotation.h"
#include "targets.h"

#define FIT_SHARPNESS 4.0 /* 1/s, for fitting or following speed under a rig whose zoom snaps */
#define WIDENING 3.0      /* 1/s, in log space: how briskly fitting takes up room in a polygon */
#define WIDEST_HALVINGS 5
#define PIVOT_STEP (1.0 / 2000) /* seconds, while a zoom about a point pulls against following */

/* Held by all of a turned view's extent, the camera could lose its target near a wall. So following
 * is held by the upright box that fits inside the view, and the confine stage does the rest. */
static jib_vec2 holding_extent(const inputs *in, jib_vec2 half, jib_vec2 turn) {
    jib_vec2 extent = turned_extent(half, turn);
    if (turn.y == 0 || in->settings.manual)
        return extent;
    return on_axes(travelling_axes(&in->rig), extent, upright_inside(half, turn));
}

void jib_refresh_frustum(struct jib_zoom *z, const inputs *in) {
    frustum *f = &z->frustum;
    f->scale = 1 / z->zoom;
    f->turn = turn_of(in, z->rotation);
    box centres = centres_in_place(
        in, holding_extent(in, vec_scale(in->settings.half_view, f->scale), f->turn));
    f->centre_min = centres.min;
    f->centre_max = centres.max;
}

void jib_turn_frustum(struct jib_zoom *z, const inputs *in, double time_left, double until) {
    if (!is_turning(z, in))
        return;
    jib_advance_rotation(z, in, time_left, until);
    jib_refresh_frustum(z, in);
}

double jib_zoom_in_range(const struct jib_zoom *z, const inputs *in, double zoom) {
    if (in->rig.confine.zoom)
        zoom = most(zoom, zoom_to_fill(in, z->frustum.turn));
    return clamp(zoom, in->rig.zoom.min, in->rig.zoom.max);
}

double jib_asked_zoom(const struct jib_zoom *z, const inputs *in) {
    const jib_rig *rig = &in->rig;
    double zoom = in->settings.zoom_request > 0 ? in->settings.zoom_request : rig->zoom.start;
    if (rig->group.fit && in->targets.subject.members)
        zoom = least(in->settings.zoom_request > 0 ? zoom : FAR, rig->group.max_zoom);
    else if (rig->group.fit && in->settings.zoom_request == 0) /* a lost group leaves its zoom */
        zoom = z->zoom;
    if (in->places.zone_zoom > 0)
        zoom = in->places.zone_zoom;
    return jib_zoom_in_range(z, in, zoom);
}

double jib_wanted_zoom(const struct jib_zoom *z, const inputs *in) {
    const jib_rig *rig = &in->rig;
    double zoom = jib_asked_zoom(z, in);
    if (rig->zoom.at_speed == 1 || in->places.zone_zoom > 0)
        return zoom;
    double share = least(vec_length(in->targets.subject.velocity) / rig->zoom.full_speed, 1);
    return jib_zoom_in_range(z, in, zoom * jib_exp(jib_log(rig->zoom.at_speed) * share));
}

/* A speed can jump, and a zoom that follows it must not. */
static double zoom_sharpness(const jib_rig *rig) {
    return rig->zoom.sharpness == 0 && rig->zoom.at_speed != 1 ? FIT_SHARPNESS
                                                               : rig->zoom.sharpness;
}

/* The furthest out that fitting goes, as far as the rig and the place's rectangles say. */
static double widest_to_fit(const struct jib_zoom *z, const inputs *in) {
    return most(in->rig.zoom.min, zoom_to_fill(in, z->frustum.turn));
}

/* Or further, if the game asks. */
static double widest_in_rectangles(const struct jib_zoom *z, const inputs *in) {
    return least(widest_to_fit(z, in), jib_wanted_zoom(z, in));
}

double jib_widest_zoom(const struct jib_zoom *z, const inputs *in) {
    return clamp(z->widest, widest_in_rectangles(z, in), jib_wanted_zoom(z, in));
}

static jib_vec2 framed_half(const struct jib_zoom *z, const inputs *in, double time_left) {
    return jib_group_box(&in->targets, in->targets.framed, z->frustum.turn, time_left).half;
}

static double fitted_zoom(const struct jib_zoom *z, const inputs *in, jib_vec2 box_half) {
    return clamp(zoom_to_fit(in, box_half, in->rig.group.padding), jib_widest_zoom(z, in),
                 jib_wanted_zoom(z, in));
}

static bool polygon_has_room(const struct jib_zoom *z, const inputs *in, const outline *o,
                             double zoom, double time_left) {
    jib_vec2 first = first_framed_at(&in->targets, time_left);
    jib_vec2 half = vec_scale(in->settings.half_view, 1 / zoom), unused;
    box centres = centres_in_place(in, turned_extent(half, z->frustum.turn));
    return jib_fit_view(&(view_fit){o, centres, half, z->frustum.turn, first, first, EVERYWHERE},
                        &unused);
}

/* To show every member, and let one that is not framed back in. */
static double zoom_for_all(const struct jib_zoom *z, const inputs *in, double time_left) {
    jib_vec2 half =
        jib_group_box(&in->targets, in->targets.subject.members, z->frustum.turn, time_left).half;
    return clamp(zoom_to_fit(in, half, in->rig.group.padding + in->rig.confine.doorway),
                 widest_in_rectangles(z, in), jib_wanted_zoom(z, in));
}

void jib_find_widest_zoom(struct jib_zoom *z, const inputs *in, const outline *o,
                          double time_left) {
    z->zoom = most(z->zoom, widest_in_rectangles(z, in));
    jib_refresh_frustum(z, in);
    z->widest = z->tried = 0;
    if (!o->polygon)
        return;
    double fits = jib_wanted_zoom(z, in), next = zoom_for_all(z, in, time_left);
    if (next < fits && polygon_has_room(z, in, o, next, time_left))
        fits = next;
    for (int i = 0; fits != next && i < WIDEST_HALVINGS; i++) {
        double middle = (next + fits) / 2;
        *(polygon_has_room(z, in, o, middle, time_left) ? &fits : &next) = middle;
    }
    z->widest = z->tried = fits;
}

void jib_try_wider_zoom(struct jib_zoom *z, const inputs *in, const outline *o, double time_left,
                        double seconds) {
    double known = jib_widest_zoom(z, in), step = jib_exp(-WIDENING * seconds);
    double next = most(known * step, widest_in_rectangles(z, in));
    bool needed = next < known &&
                  zoom_for_all(z, in, time_left) < least(known / step, jib_wanted_zoom(z, in));
    z->tried = needed && polygon_has_room(z, in, o, next, time_left) ? next : known;
}

static void widen(struct jib_zoom *z, const inputs *in, double time_left, double seconds) {
    double known = jib_widest_zoom(z, in);
    double widened = most(known, z->widest) * jib_exp(-WIDENING * seconds);
    z->widest = most(zoom_for_all(z, in, time_left), most(widened, least(z->tried, known)));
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
    double goal = jib_wanted_zoom(z, in), sharpness = zoom_sharpness(&in->rig);
    z->zoom = sharpness == 0 ? goal : jib_zoom_in_range(z, in, z->zoom);
    if (z->zoom != goal && seconds > 0)
        z->zoom = eased_zoom(z, in, goal, goal, sharpness * seconds);
}

/* Out at once, so that no member leaves the screen; in only after the delay. */
static void advance_fit(struct jib_zoom *z, const inputs *in, jib_vec2 box_half, double time_left,
                        double seconds) {
    const jib_rig *rig = &in->rig;
    double goal = fitted_zoom(z, in, box_half);
    double widest = widest_in_rectangles(z, in);
    if (z->zoom < widest) /* the place has shrunk round it */
        z->zoom = most(least(widest, z->zoom * jib_exp(WIDENING * seconds)), rig->zoom.min);
    if (z->zoom < goal && seconds > 0 && z->fit_wait >= rig->group.zoom_delay - INSTANT) {
        double sharpness = rig->zoom.sharpness > 0 ? rig->zoom.sharpness : FIT_SHARPNESS;
        double goal_before = fitted_zoom(z, in, framed_half(z, in, time_left));
        z->zoom = eased_zoom(z, in, goal_before, goal, sharpness * seconds);
    }
    bool has_room = z->zoom < goal * (1 - LENGTH_NOISE);
    if (has_room && z->fit_wait == 0) { /* the room may have opened part of the way through */
        double before = 1 / zoom_to_fit(in, framed_half(z, in, time_left), rig->group.padding);
        double after = 1 / zoom_to_fit(in, box_half, rig->group.padding), scale = z->frustum.scale;
        if (before > scale && after < scale)
            seconds *= (scale - after) / (before - after);
    }
    z->fit_wait = has_room ? z->fit_wait + seconds : 0;
    if (has_room)
        return;
    /* What the game asks for eases, even outward, and past where the place had stopped the fit. */
    if (zoom_sharpness(rig) > 0 && z->zoom > goal && goal == jib_wanted_zoom(z, in)) {
        double needed = most(most(zoom_to_fit(in, box_half, rig->group.padding), goal),
                             most(widest_to_fit(z, in), z->widest));
        z->zoom = least(eased_zoom(z, in, goal, goal, zoom_sharpness(rig) * seconds), needed);
    } else {
        z->zoom = least(z->zoom, goal);
    }
}

void jib_cut_zoom(struct jib_zoom *z, const inputs *in, double time_left) {
    jib_cut_rotation(z, in, time_left);
    z->fit_wait = 0;
    jib_refresh_frustum(z, in);
    z->zoom = in->stages & STAGE_FIT ? fitted_zoom(z, in, framed_half(z, in, time_left))
                                     : jib_wanted_zoom(z, in);
    jib_refresh_frustum(z, in);
}

void jib_plan_zoom(const struct jib_zoom *z, const inputs *in, step_limit *limit) {
    const jib_rig *rig = &in->rig;
    double swing = jib_rotation_swing(z, in), wanted = jib_wanted_zoom(z, in);
    if (in->stages & STAGE_FIT) {
        if (z->fit_wait > 0)
            still_waiting(z->fit_wait, rig->group.zoom_delay, limit);
    } else if (z->zoom != wanted) {
        swing += swing_of(jib_log(z->zoom / wanted), zoom_sharpness(rig));
    }
    limit->curve = most(limit->curve, swing * vec_length(in->settings.half_view));
    if (!vec_is_zero(in->settings.zoom_pivot) && in->targets.subject.members && z->zoom != wanted)
        limit->curve = most(limit->curve, 8 * CHORD_ERROR / (PIVOT_STEP * PIVOT_STEP));
}

static frustum frustum_change(const frustum *from, const frustum *to, double seconds) {
    return (frustum){(to->scale - from->scale) / seconds,
                     ramp_between(from->turn, to->turn, seconds).rate,
                     ramp_between(from->centre_min, to->centre_min, seconds).rate,
                     ramp_between(from->centre_max, to->centre_max, seconds).rate,
                     ramp_between(from->fit_reach, to->fit_reach, seconds).rate};
}

zoom_step jib_advance_zoom(struct jib_zoom *z, const inputs *in, const outline *o, double time_left,
                           double until) {
    frustum before = z->frustum;
    double seconds = time_left - until;
    jib_turn_frustum(z, in, time_left, until);
    double zoom = z->zoom;
    jib_vec2 box_half = {0, 0};
    if (in->stages & STAGE_FIT) {
        if (o->polygon)
            widen(z, in, until, seconds);
        box_half = framed_half(z, in, until);
        advance_fit(z, in, box_half, time_left, seconds);
    } else {
        ease_zoom(z, in, seconds);
    }
    if (z->zoom != zoom)
        jib_refresh_frustum(z, in);
    jib_vec2 padded = vec_add(box_half, vec(in->rig.group.padding, in->rig.group.padding));
    z->frustum.fit_reach = vec_sub(vec_scale(in->settings.half_view, z->frustum.scale), padded);
    zoom_step step = {.pivots = !vec_is_zero(in->settings.zoom_pivot)};
    if (step.pivots) /* it moves first, so the substep must see the new frustum throughout */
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

/* Easing the zoom and the rotation, and fitting a group. */
#include "zoom.h"
#include "../level/fit.h"
#include "group.h"
#include "targets.h"

#define WIDEST_HALVINGS 5 /* of the search for a polygon's widest zoom */

void jib_refresh_frustum(frustum *f, const inputs *in) {
    f->scale = 1 / f->zoom;
    f->turn = turn_of(in, f->rotation);
    f->centres = centres_in_place(in, extent_of(in, f->scale, f->turn));
}

/* Whether an ease of the zoom's logarithm, or of an angle in radians, has ended. */
static bool lands_at_the_edge(const inputs *in, double gap) {
    return fabs(gap) * (in->settings.half_view.x + in->settings.half_view.y) < LANDING_GAP;
}

/* ---- Rotation ---- */

static const struct jib_heading *followed_heading(const inputs *in) {
    const struct jib_heading *heading = &followed_body(&in->targets)->heading;
    bool follows = in->rig.rotation.follow == JIB_ROTATION_HEADING && in->targets.members;
    return follows && heading->given ? heading : NULL;
}

/* A target that is lost, slow or has no heading leaves the course as it was. */
static void set_course(frustum *f, const inputs *in, double to_go) {
    const struct jib_heading *heading = followed_heading(in);
    jib_vec2 v = followed_body(&in->targets)->velocity;
    double bearing = f->bearing;
    if (heading)
        bearing = -90 - (heading->end - heading->rate * to_go);
    else if (in->rig.rotation.follow == JIB_ROTATION_MOTION &&
             vec_length(v) > in->rig.lead.threshold + RESTING)
        bearing = -90 - jib_degrees_of(vec(v.x, in->settings.y_up ? -v.y : v.y));
    /* Whole turns count, or a share of the bearing would jump as it came round. */
    f->bearing = bearing + 360 * round_up_half((f->bearing - bearing) / 360);
    f->course = jib_wrap_degrees(f->bearing * in->settings.comfort.turn);
}

static void ease_rotation(frustum *f, const inputs *in, const time_step *now) {
    const struct jib_heading *heading = followed_heading(in);
    double sharpness = in->rig.rotation.sharpness, gap = 0;
    double rate = heading ? -heading->rate * in->settings.comfort.turn : 0;
    double turned = rate * now->seconds; /* by the goal, in this step */
    set_course(f, in, now->to_go);
    if (sharpness > 0 && now->seconds == 0)
        return;
    if (sharpness > 0)
        gap = eased_gap(-jib_short_way(wanted_rotation(f, in) - turned - f->rotation), turned,
                        decay_over(sharpness * now->seconds));
    bool lands = turned == 0 && lands_at_the_edge(in, gap * RADIANS_PER_DEGREE);
    f->rotation = wanted_rotation(f, in) + (lands ? 0 : gap);
}

void jib_cut_rotation(frustum *f, const inputs *in, double to_go) {
    set_course(f, in, to_go);
    f->rotation = wanted_rotation(f, in);
}

/* ---- Zoom ---- */

double jib_zoom_in_range(const frustum *f, const inputs *in, double zoom) {
    if (in->rig.confine.zoom)
        zoom = most(zoom, zoom_to_fill(in, f->turn));
    return clamp(zoom, in->rig.zoom.min, in->rig.zoom.max);
}

double jib_asked_zoom(const frustum *f, const inputs *in) {
    const jib_rig *rig = &in->rig;
    double zoom = in->settings.zoom_request > 0 ? in->settings.zoom_request : rig->zoom.start;
    if (rig->group.fit && in->targets.members)
        zoom = least(in->settings.zoom_request > 0 ? zoom : FAR, rig->group.max_zoom);
    else if (rig->group.fit && in->settings.zoom_request == 0) /* a lost group leaves its zoom */
        zoom = f->zoom;
    if (in->places.zone_zoom > 0)
        zoom = in->places.zone_zoom;
    return jib_zoom_in_range(f, in, zoom);
}

double jib_wanted_zoom(const frustum *f, const inputs *in) {
    const jib_rig *rig = &in->rig;
    double zoom = jib_asked_zoom(f, in);
    if (rig->zoom.at_speed == 1 || in->places.zone_zoom > 0)
        return zoom;
    double speed = vec_length(followed_body(&in->targets)->velocity);
    double share = least(speed / rig->zoom.full_speed, 1);
    return jib_zoom_in_range(f, in, zoom * jib_exp(in->speed_zoom * share));
}

/* The logarithm of how far a timed zoom has yet to go. A zone's zoom overrules it. */
static double timed_gap(const frustum *f, const inputs *in) {
    const struct jib_timed_zoom *timed = &f->timed;
    if (timed->gap == 0 || timed->age >= timed->duration - INSTANT || in->places.zone_zoom > 0)
        return 0;
    return timed->gap * (1 - curve_at(in->rig.blend.curve, timed->age / timed->duration));
}

/* The wanted zoom, but for what is left of a timed zoom or a restored one. */
static double zoom_goal(const frustum *f, const inputs *in) {
    double goal = jib_wanted_zoom(f, in), gap = f->restored + timed_gap(f, in);
    return gap == 0 ? goal : jib_zoom_in_range(f, in, goal * jib_exp(gap));
}

/* It moves the zoom as far as it moves the goal, so the ease adds no delay. */
static void advance_timed_zoom(frustum *f, const inputs *in, double seconds) {
    double before = f->timed.duration > 0 ? timed_gap(f, in) : f->timed.gap;
    f->timed.age += seconds;
    f->zoom *= jib_exp(timed_gap(f, in) - before);
    if (f->timed.age >= f->timed.duration - INSTANT)
        f->timed.gap = 0;
}

void jib_time_zoom(frustum *f, const inputs *in, double seconds) {
    f->timed = (struct jib_timed_zoom){jib_log(f->zoom / jib_wanted_zoom(f, in)), 0,
                                       seconds > INSTANT ? seconds : 0};
}

/* A speed can jump, and a zoom that follows it must not. */
static double zoom_sharpness(const jib_rig *rig) {
    return rig->zoom.sharpness == 0 && rig->zoom.at_speed != 1 ? FIT_SHARPNESS
                                                               : rig->zoom.sharpness;
}

/* In log space. */
static double eased_zoom(const frustum *f, const inputs *in, double goal, double exponent) {
    double gap = jib_log(f->zoom / goal) * decay_over(exponent).remaining;
    return lands_at_the_edge(in, gap) ? goal : goal * jib_exp(gap);
}

static void ease_zoom(frustum *f, const inputs *in, double seconds) {
    double goal = zoom_goal(f, in), sharpness = zoom_sharpness(&in->rig);
    f->zoom = sharpness == 0 ? goal : jib_zoom_in_range(f, in, f->zoom);
    if (f->zoom != goal && seconds > 0)
        f->zoom = eased_zoom(f, in, goal, sharpness * seconds);
}

/* ---- Fitting a group ---- */

/* The furthest out that fitting goes, as far as the rig and the place's rectangles say. */
static double widest_to_fit(const frustum *f, const inputs *in) {
    return most(in->rig.zoom.min, zoom_to_fill(in, f->turn));
}

/* The zooms that a fit chooses among. The game may ask for one that is wider than the place. */
static range zooms_in_rectangles(const frustum *f, const inputs *in) {
    double wanted = zoom_goal(f, in);
    return (range){least(widest_to_fit(f, in), wanted), wanted};
}

double jib_widest_zoom(const frustum *f, const inputs *in) {
    range zooms = zooms_in_rectangles(f, in);
    return clamp(f->widest, zooms.low, zooms.high);
}

static double fitted_zoom(const frustum *f, const inputs *in, range zooms) {
    return clamp(most(zoom_to_fit(in, f->group_half, in->rig.group.padding), f->widest), zooms.low,
                 zooms.high);
}

static bool polygon_has_room(const frustum *f, const inputs *in, const time_step *now,
                             double zoom) {
    jib_vec2 first = position_of(first_framed(&in->targets), now->to_go);
    jib_vec2 half = vec_scale(in->settings.half_view, 1 / zoom), unused;
    box centres = centres_in_place(in, turned_extent(half, f->turn));
    return jib_fit_view(&(view_fit){now->outline, centres, half, f->turn, first, first}, &unused);
}

/* The zoom that shows every member, and lets one that is not framed back in. */
static double zoom_for_all(const frustum *f, const inputs *in, range zooms, double to_go) {
    jib_vec2 half = jib_group_box(&in->targets, in->targets.members, f->turn, to_go).half;
    return clamp(zoom_to_fit(in, half, in->rig.group.padding + in->rig.confine.doorway), zooms.low,
                 zooms.high);
}

void jib_find_widest_zoom(frustum *f, const inputs *in, const time_step *now) {
    range zooms = zooms_in_rectangles(f, in);
    f->zoom = most(f->zoom, zooms.low);
    jib_refresh_frustum(f, in);
    f->widest = 0;
    if (!now->outline->polygon)
        return;
    double fits = zooms.high, next = zoom_for_all(f, in, zooms, now->to_go);
    if (next < fits && polygon_has_room(f, in, now, next))
        fits = next;
    for (int i = 0; fits != next && i < WIDEST_HALVINGS; i++) {
        double middle = (next + fits) / 2;
        *(polygon_has_room(f, in, now, middle) ? &fits : &next) = middle;
    }
    f->widest = fits;
}

static void widen_in_polygon(frustum *f, const inputs *in, range zooms, const time_step *now) {
    double known = clamp(f->widest, zooms.low, zooms.high);
    double next = most(zoom_for_all(f, in, zooms, now->to_go),
                       most(known, f->widest) * jib_exp(-WIDENING * now->seconds));
    if (next >= known * (1 - 1e-12) || polygon_has_room(f, in, now, next))
        f->widest = next;
}

/* Out at once, so that no member leaves the screen; in only after the delay. */
static void fit_zoom(frustum *f, const inputs *in, const time_step *now) {
    const jib_rig *rig = &in->rig;
    range zooms = zooms_in_rectangles(f, in);
    f->group_half = jib_group_box(&in->targets, in->targets.framed, f->turn, now->to_go).half;
    if (now->outline->polygon)
        widen_in_polygon(f, in, zooms, now);
    double goal = fitted_zoom(f, in, zooms);
    if (f->zoom < zooms.low) /* the place has shrunk round the view */
        f->zoom = most(least(zooms.low, f->zoom * jib_exp(WIDENING * now->seconds)), rig->zoom.min);
    if (f->zoom < goal * (1 - LENGTH_NOISE)) {
        double easing = seconds_after(rig->group.zoom_delay, f->fit_wait, now->seconds);
        double sharpness = rig->zoom.sharpness > 0 ? rig->zoom.sharpness : FIT_SHARPNESS;
        if (easing > INSTANT)
            f->zoom = least(eased_zoom(f, in, goal, sharpness * easing), goal);
        f->fit_wait += now->seconds;
        return;
    }
    f->fit_wait = 0;
    /* A zoom that the game asks for eases, even outward, but no later than the group needs. */
    if (zoom_sharpness(rig) > 0 && f->zoom > goal && goal == zooms.high) {
        double needed = most(most(zoom_to_fit(in, f->group_half, rig->group.padding), goal),
                             most(widest_to_fit(f, in), f->widest));
        goal = least(eased_zoom(f, in, goal, zoom_sharpness(rig) * now->seconds), needed);
    }
    f->zoom = goal;
}

void jib_cut_zoom(frustum *f, const inputs *in, double to_go) {
    jib_cut_rotation(f, in, to_go);
    jib_refresh_frustum(f, in);
    f->fit_wait = f->restored = 0;
    f->group_half = jib_group_box(&in->targets, in->targets.framed, f->turn, to_go).half;
    f->zoom =
        in->features & USES_FIT ? fitted_zoom(f, in, zooms_in_rectangles(f, in)) : zoom_goal(f, in);
    jib_refresh_frustum(f, in);
}

void jib_advance_frustum(frustum *f, const inputs *in, const time_step *now) {
    if (is_turning(f, in)) {
        ease_rotation(f, in, now);
        f->turn = turn_of(in, f->rotation);
    }
    if (f->timed.gap != 0)
        advance_timed_zoom(f, in, now->seconds);
    if (f->restored != 0) {
        double views =
            vec_length(rate_over_ground(&in->targets)) * now->seconds * f->zoom / view_size(in);
        f->restored -= clamp(f->restored, -RESTORED_FADE * views, RESTORED_FADE * views);
    }
    if (in->features & USES_FIT)
        fit_zoom(f, in, now);
    else
        ease_zoom(f, in, now->seconds);
    f->scale = 1 / f->zoom;
    f->centres = centres_in_place(in, extent_of(in, f->scale, f->turn));
}

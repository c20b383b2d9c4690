/* Easing the rotation, after a goal that turns steadily. */
#include "rotation.h"

static bool follows_a_heading(const inputs *in) {
    const struct jib_subject *subject = &in->targets.subject;
    return in->rig.rotation.follow == JIB_ROTATION_HEADING && subject->members &&
           subject->heading.given;
}

/* Degrees a second. */
static double course_rate(const inputs *in) {
    return follows_a_heading(in) ? -in->targets.subject.heading.rate : 0;
}

/* A target that is lost, slow or has no heading leaves the course as it was. */
static void set_course(struct jib_zoom *z, const inputs *in, double time_left) {
    const struct jib_subject *subject = &in->targets.subject;
    jib_vec2 v = subject->velocity;
    if (follows_a_heading(in))
        z->course =
            jib_wrap_degrees(-90 - (subject->heading.end - subject->heading.rate * time_left));
    else if (in->rig.rotation.follow == JIB_ROTATION_MOTION &&
             vec_length(v) > in->rig.lead.threshold + RESTING)
        z->course =
            jib_wrap_degrees(-90 - jib_degrees_of(vec(v.x, in->settings.y_up ? -v.y : v.y)));
}

static double rotation_gap(const struct jib_zoom *z, const inputs *in) {
    return jib_short_way(wanted_rotation(z, in) - z->rotation);
}

double jib_rotation_swing(const struct jib_zoom *z, const inputs *in) {
    double rate = course_rate(in) * RADIANS_PER_DEGREE;
    return swing_of(rotation_gap(z, in) * RADIANS_PER_DEGREE, in->rig.rotation.sharpness) +
           rate * rate;
}

void jib_advance_rotation(struct jib_zoom *z, const inputs *in, double time_left, double until) {
    double sharpness = in->rig.rotation.sharpness, seconds = time_left - until,
           rate = course_rate(in);
    set_course(z, in, time_left);
    if (sharpness > 0 && seconds == 0)
        return;
    decay d = decay_over(sharpness * seconds);
    double gap = sharpness == 0 ? 0 : rotation_gap(z, in) * d.remaining + rate * seconds * d.mean;
    double swing =
        fabs(gap) * RADIANS_PER_DEGREE * (in->settings.half_view.x + in->settings.half_view.y);
    if (rate != 0)
        set_course(z, in, until);
    z->rotation = wanted_rotation(z, in) - (swing < LANDING_GAP && rate == 0 ? 0 : gap);
}

void jib_cut_rotation(struct jib_zoom *z, const inputs *in, double time_left) {
    set_course(z, in, time_left);
    z->rotation = wanted_rotation(z, in);
}

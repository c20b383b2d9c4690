/* Scrolling from one point of a rail to the next. */
#include "rail_scroll.h"

static jib_vec2 segment_end(const jib_rail *rail, int32_t segment) {
    return rail->points[segment + 1 < rail->point_count ? segment + 1 : segment];
}

static jib_vec2 onto_segment(const jib_rail *rail, int32_t segment, jib_vec2 point) {
    return jib_closest_on_segment(rail->points[segment], segment_end(rail, segment), point).point;
}

/* A focus that is still on its segment keeps it, so a rail may cross itself. */
static void board(struct jib_frame *frame, const jib_rail *rail) {
    jib_vec2 from = frame->focus;
    double slack = 1000 * rounding_slack_at(from), nearest = FAR;
    if (frame->segment < rail->point_count &&
        vec_distance(onto_segment(rail, frame->segment, from), from) <= slack)
        return;
    for (int32_t i = 0; i < rail->point_count; i++) {
        jib_vec2 point = onto_segment(rail, i, from);
        if (vec_distance(point, from) < nearest - slack) {
            nearest = vec_distance(point, from);
            frame->focus = point;
            frame->segment = i;
        }
    }
}

static ramp travel(struct jib_frame *frame, const jib_rail *rail, double speed, double time_left,
                   double *until) {
    while (frame->segment + 2 < rail->point_count &&
           vec_equal(frame->focus, segment_end(rail, frame->segment)))
        frame->segment++;
    jib_vec2 from = frame->focus, to = segment_end(rail, frame->segment);
    jib_vec2 velocity = vec_scale(vec_unit(vec_sub(to, from)), speed);
    double length = vec_distance(to, from);
    bool arrives = speed * time_left >= length - rounding_slack_at(to);
    *until = arrives && !vec_is_zero(velocity) ? most(time_left - length / speed, 0) : 0;
    frame->focus = arrives ? to : vec_add_scaled(from, velocity, time_left);
    frame->at_rail_end = arrives && frame->segment + 2 >= rail->point_count;
    frame->scrolled = vec_add(frame->scrolled, vec_sub(frame->focus, from));
    return ramp_until((ramp){frame->focus, velocity}, -*until);
}

ramp jib_scroll_along_rail(struct jib_frame *frame, const inputs *in, const substep *now,
                           double time_left, double *until, bool to_the_end) {
    ramp path;
    board(frame, now->rail);
    frame->aim = now->aim.end;
    *until = time_left;
    do
        path = travel(frame, now->rail, vec_length(in->rig.scroll.speed), *until, until);
    while (to_the_end && *until > 0);
    return path;
}

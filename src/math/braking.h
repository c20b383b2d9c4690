/* Moves that keep to a top acceleration, and that slow in time for a limit. */
#ifndef JIB_BRAKING_H
#define JIB_BRAKING_H

#include "polyline.h"
#include "range.h"

/* One step of a position or a scale, in its own units. */
typedef struct pace {
    double seconds;
    double span;    /* seconds between the middles of the last step and this one */
    double view;    /* the unit of constants.h */
    double braking; /* FAR under a rig that does not brake: it stops at a limit at once */
    jib_vec2 velocity;
} pace;

/* The furthest that something can go in a step and still stop within `gap`. */
static inline double stopping_move(double gap, double braking, double seconds) {
    double speed = sqrt(2 * braking * gap);
    bool stops_now = braking >= FAR || speed <= braking * seconds;
    return stops_now ? gap : (speed - braking * seconds / 2) * seconds;
}

/* Toward a limit that is `first` away as the step begins, and `last` away from there at its end. A
 * view that is past the limit already goes no further past it. */
JIB_INLINE double braked(double move, double first, double last, double braking, double seconds) {
    double closing = move - (last - first), gap = most(first, 0);
    double reach = closing + braking * seconds * seconds / 2;
    if (closing <= 0 || (closing <= gap && reach * reach <= 2 * braking * gap * seconds * seconds))
        return move;
    return move - most(closing - stopping_move(gap, braking, seconds), 0);
}

/* `first` and `last` are the moves that a limit allows, before and after the step. */
JIB_INLINE jib_vec2 braked_within(jib_vec2 move, box first, box last, double braking,
                                  double seconds) {
    double x = braked(move.x, first.max.x, last.max.x, braking, seconds);
    double y = braked(move.y, first.max.y, last.max.y, braking, seconds);
    return vec(-braked(-x, -first.min.x, -last.min.x, braking, seconds),
               -braked(-y, -first.min.y, -last.min.y, braking, seconds));
}

/* The nearest move to `move` that takes no more than `acceleration`. */
JIB_INLINE jib_vec2 within_acceleration(jib_vec2 move, const pace *p, double acceleration) {
    jib_vec2 coast = vec_scale(p->velocity, p->seconds), change = vec_sub(move, coast);
    double most_change = acceleration * p->view * p->span * p->seconds;
    return p->braking >= FAR || vec_dot(change, change) <= most_change * most_change
               ? move
               : vec_add(coast, vec_cap(change, most_change));
}

/* An acceleration may end at once, but grows by degrees. A preview may not have seen its cause, and
 * then the first tick of it is drawn all in one frame. */
JIB_INLINE jib_vec2 within_jerk(jib_vec2 move, const pace *p, jib_vec2 last_acceleration) {
    double squared = p->span * p->seconds;
    jib_vec2 change = vec_add_scaled(move, p->velocity, -p->seconds);
    jib_vec2 held =
        jib_closest_on_segment(vec(0, 0), vec_scale(last_acceleration, squared), change);
    jib_vec2 gain = vec_sub(change, held);
    return vec_add(move, vec_sub(vec_cap(gain, ACCELERATION_STEP * p->view * squared), gain));
}

/* To go with a goal that is `way` off and has moved by `own`, and to close the rest: gathering
 * speed, and then slowing so as to meet it. */
JIB_INLINE jib_vec2 chosen_move(jib_vec2 way, jib_vec2 own, const pace *p) {
    jib_vec2 gap = vec_sub(way, own);
    if (vec_is_zero(gap))
        return way;
    double length = vec_length(gap), acceleration = BRAKING * p->view;
    double closing = vec_dot(vec_sub(vec_scale(p->velocity, p->seconds), own), gap) / length;
    closing = most(closing, 0) + acceleration * p->span * p->seconds;
    closing = least(least(closing, CATCH_UP_SPEED * p->view * p->seconds),
                    stopping_move(length, acceleration, p->seconds));
    return closing >= length ? way : vec_add_scaled(own, gap, closing / length);
}

#endif

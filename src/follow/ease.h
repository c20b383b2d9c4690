/* The ease: moves the camera toward its goal. */
#ifndef JIB_EASE_H
#define JIB_EASE_H

#include "frame.h"

/* The exact exponential ease between two walls, after a goal that moves steadily. */
JIB_INLINE double eased_steadily(double position, double from, double to, double exponent,
                                 range walls) {
    double travel = to - from;
    position = to + eased_gap(position - from, travel, decay_over(exponent));
    /* A wall that holds the camera lets go of it as the goal comes back past that wall. */
    double wall = travel > 0 ? walls.low : walls.high;
    if ((from - wall) * (to - wall) < 0) {
        double released = to - (to - wall) * decay_over(exponent * (to - wall) / travel).mean;
        position = travel > 0 ? most(position, released) : least(position, released);
    }
    return clamp(position, walls.low, walls.high);
}

/* The same for a goal that rests first. A sharpness of 0 snaps. */
JIB_INLINE double eased_exponentially(double position, focus_move goal, double sharpness,
                                      range walls, double zoom, double seconds) {
    if (sharpness == 0)
        return clamp(goal.to, walls.low, walls.high);
    if (seconds == 0 || (position == goal.from && position == goal.to))
        return clamp(position, walls.low, walls.high);
    double exponent = sharpness * seconds;
    if (goal.moving < 1)
        position =
            eased_steadily(position, goal.from, goal.from, exponent * (1 - goal.moving), walls);
    position = eased_steadily(position, goal.from, goal.to, exponent * goal.moving, walls);
    bool lands = goal.to == goal.from && fabs(position - goal.to) * zoom < LANDING_GAP;
    return lands ? clamp(goal.to, walls.low, walls.high) : position;
}

JIB_INLINE range range_on(box b, int axis) {
    return (range){along(b.min, axis), along(b.max, axis)};
}

JIB_INLINE jib_vec2 eased_on_both_axes(jib_vec2 position, const focus_move goal[2],
                                       jib_vec2 sharpness, box walls, double zoom, double seconds) {
    return vec(
        eased_exponentially(position.x, goal[0], sharpness.x, range_on(walls, 0), zoom, seconds),
        eased_exponentially(position.y, goal[1], sharpness.y, range_on(walls, 1), zoom, seconds));
}

/* One step of the camera, as an ease sees it. */
typedef struct ease_step {
    const inputs *in;
    const frustum *frustum;
    focus_move goal[2];
    segment target;
    jib_vec2 first_turn;
    box walls;
    double seconds;
} ease_step;

/* Any ease, with the safe zone's boost and the top speed. Writes the position and the velocity. */
void jib_ease(struct jib_follow *follow, const ease_step *s);

#endif

/* A critically damped spring, in closed form. */
#ifndef JIB_SPRING_H
#define JIB_SPRING_H

#include "exp.h"

typedef struct spring {
    double gap, velocity;
} spring;

/* The gap is from a goal that moves at `goal_rate`. */
static inline spring spring_after(spring from, double goal_rate, double sharpness, double seconds) {
    double omega = 2 * sharpness, z = omega * seconds, closing = from.velocity - goal_rate;
    decay d = decay_over(z);
    return (spring){(from.gap * (1 + z) + closing * seconds) * d.remaining -
                        2 * goal_rate * seconds * (d.mean - d.remaining),
                    goal_rate +
                        (closing * (1 - z) - (from.gap * omega + 2 * goal_rate) * z) * d.remaining};
}

#endif

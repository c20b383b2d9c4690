/* The ease stage: one free step of the camera toward a focus that moves in a straight line. */
#ifndef JIB_EASE_H
#define JIB_EASE_H

#include "pipeline.h"

#define STAGES_OF_OTHER_EASES (STAGE_SPRING | STAGE_PURSUIT | STAGE_BOOST)

/* What the camera runs after, for part of a leg. */
typedef struct chase {
    const jib_camera *camera;
    const leg *now;
    ramp focus;
} chase;

typedef struct glide {
    jib_vec2 position;
    jib_vec2 velocity; /* only a spring has one */
    uint32_t contacts; /* the walls that pushed it here */
} glide;

typedef struct stride {
    glide end;
    bool switched; /* the rule changed on the way, so the step must be shorter */
    bool curved;   /* there is no closed form, so the step is only right to first order */
} stride;

JIB_INLINE bool lands(double gap, double focus_rate, double zoom, double seconds) {
    return focus_rate == 0 && fabs(gap) * zoom < LANDING_GAP && seconds > 0;
}

/* The exact solution of gap' = -sharpness * gap - focus rate. */
JIB_INLINE double exponential_gap(double gap, double focus_rate, double seconds, decay d) {
    return gap * d.left - focus_rate * seconds * d.mean;
}

JIB_INLINE jib_vec2 exponential_step(const chase *c, jib_vec2 from, double left, double until,
                                     jib_vec2 sharpness) {
    double seconds = left - until, zoom = c->camera->motion.zoom;
    jib_vec2 gap = vec_sub(from, ramp_at(c->focus, left)), rate = c->focus.rate;
    decay dx = decay_over(sharpness.x * seconds);
    decay dy = sharpness.y == sharpness.x ? dx : decay_over(sharpness.y * seconds);
    gap = vec(exponential_gap(gap.x, rate.x, seconds, dx),
              exponential_gap(gap.y, rate.y, seconds, dy));
    if (sharpness.x == 0 || lands(gap.x, rate.x, zoom, seconds))
        gap.x = 0;
    if (sharpness.y == 0 || lands(gap.y, rate.y, zoom, seconds))
        gap.y = 0;
    return vec_add(ramp_at(c->focus, until), gap);
}

typedef struct spring {
    double gap, velocity;
} spring;

/* A critically damped spring, on a goal that moves at `goal_rate`. */
spring jib_spring_step(spring from, double goal_rate, double sharpness, double seconds);

stride jib_other_ease_step(const chase *c, glide from, double left, double until);
jib_vec2 jib_other_ease_heading(const chase *c, glide from, double left, double seconds);

/* Amends a step whose end a wall has moved. */
void jib_other_ease_held(const chase *c, glide from, double left, double until, stride *s);

JIB_INLINE stride ease_step(const chase *c, glide from, double left, double until,
                            uint32_t stages) {
    if (stages & STAGES_OF_OTHER_EASES)
        return jib_other_ease_step(c, from, left, until);
    jib_vec2 sharpness = c->camera->live.ease.sharpness;
    return (stride){.end.position = exponential_step(c, from.position, left, until, sharpness)};
}

/* Where the camera would be after `seconds` if it kept to its present course. */
JIB_INLINE jib_vec2 ease_heading(const chase *c, glide from, double left, double seconds,
                                 uint32_t stages) {
    if (stages & STAGES_OF_OTHER_EASES)
        return jib_other_ease_heading(c, from, left, seconds);
    jib_vec2 sharpness = c->camera->live.ease.sharpness, focus = ramp_at(c->focus, left);
    jib_vec2 velocity = vec_mul(vec_sub(focus, from.position), sharpness);
    jib_vec2 ahead = vec_add_scaled(from.position, velocity, seconds);
    jib_vec2 snapped = vec_add_scaled(focus, c->focus.rate, seconds);
    return vec(sharpness.x == 0 ? snapped.x : ahead.x, sharpness.y == 0 ? snapped.y : ahead.y);
}

#endif

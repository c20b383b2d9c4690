/* The glide after a drag: it moves the camera past the ease, and slows exponentially. */
#ifndef JIB_GLIDE_H
#define JIB_GLIDE_H

#include "inputs.h"

JIB_INLINE void set_glide(struct jib_glide *glide, jib_vec2 velocity) {
    glide->velocity = velocity;
}

/* The whole way that it has yet to go. */
JIB_INLINE jib_vec2 glide_left(const struct jib_glide *glide, const jib_rig *rig) {
    return vec_scale(glide->velocity, 1 / rig->manual.friction);
}

/* Returns how far it went. */
static inline jib_vec2 advance_glide(struct jib_glide *glide, const jib_rig *rig, double zoom,
                                     double seconds) {
    jib_vec2 left = glide_left(glide, rig);
    double remaining = decay_over(rig->manual.friction * seconds).remaining;
    remaining = vec_length(left) * remaining * zoom < LANDING_GAP ? 0 : remaining;
    glide->velocity = vec_scale(glide->velocity, remaining);
    return vec_scale(left, 1 - remaining);
}

#endif

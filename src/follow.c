#include "follow.h"

stride jib_refine(const chase *c, glide from, double left, double until, glide coarse) {
    uint32_t stages = c->camera->stages;
    double middle = (left + until) / 2;
    glide fine = restrained_step(c, from, left, middle, stages).end;
    fine = restrained_step(c, fine, middle, until, stages).end;
    jib_vec2 error = vec_sub(fine.position, coarse.position);
    double allowed = CURVE_ERROR * c->camera->motion.lens.scale;
    if (vec_dot(error, error) > allowed * allowed)
        return (stride){.end = fine, .switched = true};
    jib_vec2 better = vec_add(fine.position, error);
    return (stride){.end = {restrain(c->camera, c->now, better, until, stages).position,
                            vec_mix(coarse.velocity, fine.velocity, 2), fine.contacts}};
}

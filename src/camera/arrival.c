/* Waiting for a new body's second position. */
#include "arrival.h"
#include "tick.h"

static uint32_t known_slots(const jib_camera *camera, bool retargets) {
    return retargets || camera->in.targets.arrivals.retargets ? 0 : camera->in.targets.members;
}

bool jib_awaits_arrivals(const jib_camera *camera, const jib_scene *scene, double dt) {
    const struct jib_arrivals *waiting = &camera->in.targets.arrivals;
    bool retargets = camera->pending & PENDING_TARGET;
    uint32_t newcomers = jib_slots_present(scene) & ~known_slots(camera, retargets), unknown = 0;
    FOR_EACH_SLOT (slot, newcomers)
        unknown |= (uint32_t)!velocity_given(&scene->targets[slot]) << slot;
    if (!unknown || !camera->placed || camera->pending & UNBLENDED || dt > LONGEST_ARRIVAL)
        return false;
    if (!waiting->slots)
        return dt > 0;
    return !retargets && (unknown & ~waiting->slots || waiting->time_left > ON_TICK);
}

/* A body that has gone from the scene goes on at its last velocity. */
void jib_hold_scene(held_scene *held, const jib_camera *camera, const jib_scene *scene, double dt) {
    const struct jib_targets *targets = &camera->in.targets;
    uint32_t staying =
        known_slots(camera, camera->pending & PENDING_TARGET) & jib_slots_present(scene);
    held->scene = (jib_scene){held->targets, held->weights, scene->level, JIB_MAX_TARGETS};
    for (int32_t slot = 0; slot < JIB_MAX_TARGETS; slot++)
        held->weights[slot] = targets->members >> slot & 1 ? targets->bodies[slot].share : 0;
    FOR_EACH_SLOT (slot, targets->members) {
        const body *b = &targets->bodies[slot];
        jib_vec2 velocity = b->estimate.velocity;
        velocity =
            vec_scale(velocity, carried_share(&camera->in, velocity, 1 / camera->shown.zoom));
        velocity = vec_add(velocity, camera->carried);
        held->targets[slot] =
            staying >> slot & 1
                ? scene->targets[slot]
                : (jib_target){.position = vec_add_scaled(b->end, velocity, dt),
                               .size = vec_scale(b->half_size, 2),
                               .input = targets->input,
                               .grounded = targets->grounded,
                               .has_heading = b->heading.given,
                               .heading = b->heading.end + b->heading.rate * dt,
                               .ground_velocity = vec_add(targets->ground, camera->carried)};
    }
}

void jib_note_arrivals(jib_camera *camera, const jib_scene *scene, bool retargets, double dt) {
    struct jib_arrivals *waiting = &camera->in.targets.arrivals;
    uint32_t newcomers = jib_slots_present(scene) & ~known_slots(camera, retargets);
    FOR_EACH_SLOT (slot, newcomers)
        waiting->positions[slot] = scene->targets[slot].position;
    waiting->time_left = (newcomers & ~waiting->slots ? ARRIVAL_TIME : waiting->time_left) - dt;
    waiting->slots |= newcomers;
    waiting->retargets |= retargets;
}

/* Checking a scene's targets, and taking them as a group. */
#include "targets.h"

static double weight_of(const jib_scene *scene, int32_t slot) {
    return scene->weights ? scene->weights[slot] : 1;
}

static double total_weight(const jib_scene *scene) {
    double total = 0;
    for (int32_t slot = 0; slot < scene->target_count; slot++)
        total += weight_of(scene, slot);
    return total;
}

static bool target_valid(const jib_target *t) {
    return vec_sane(t->position) && vec_sane(t->velocity) && vec_sane(t->input) &&
           vec_sane(t->ground_velocity) && sane(t->heading) &&
           within(t->size.x, 0, JIB_MAX_VALUE) && within(t->size.y, 0, JIB_MAX_VALUE);
}

jib_status jib_check_targets(const jib_scene *scene) {
    if (scene->target_count > JIB_MAX_TARGETS)
        return JIB_TOO_MANY;
    if (scene->target_count < 0 || (scene->target_count > 0 && !scene->targets))
        return JIB_BAD_TARGET;
    for (int32_t slot = 0; slot < scene->target_count; slot++) {
        double weight = weight_of(scene, slot);
        if (!within(weight, 0, JIB_MAX_VALUE) ||
            (weight > 0 && !target_valid(&scene->targets[slot])))
            return JIB_BAD_TARGET;
    }
    return JIB_OK;
}

uint32_t jib_slots_present(const jib_scene *scene) {
    uint32_t slots = 0;
    for (int32_t slot = 0; slot < scene->target_count; slot++)
        slots |= (uint32_t)(weight_of(scene, slot) > 0) << slot;
    return slots;
}

/* The most by which a member's share differs from the last update's. */
static double share_change(const struct jib_targets *targets, const jib_scene *scene) {
    double total = total_weight(scene), change = 0;
    FOR_EACH_SLOT (slot, targets->members)
        change = most(change, fabs(weight_of(scene, slot) / total - targets->bodies[slot].share));
    return change;
}

bool jib_group_switches(const struct jib_targets *targets, const jib_scene *scene, uint32_t present,
                        bool fitted) {
    if (present != targets->members)
        return present != 0;
    return is_group(present) && !fitted && share_change(targets, scene) > SHARE_JUMP;
}

/* A target that gives no ground velocity stands on its place. */
static jib_vec2 ground_of(const jib_target *target, const target_clock *clock) {
    jib_vec2 given = target->ground_velocity;
    return vec_is_zero(given) ? given : vec_sub(given, clock->carried);
}

/* Between two updates a heading turns steadily, the short way round. */
static double turn_rate(const struct jib_heading *last, const jib_target *target, double resumed,
                        double dt) {
    if (!last->given || !heading_given(target))
        return 0;
    double turned = jib_short_way(target->heading - last->end);
    return dt > 0 ? (turned + last->rate * resumed) / (dt + resumed) : last->rate;
}

/* `off` is how far something is from where its last rate would have taken it. A straight line from
 * the resumed moment misses the last update's end by this share of that. */
static bool body_carries_on(const body *b, const jib_target *target, jib_vec2 ground,
                            const target_clock *clock) {
    double dt = clock->dt, share = dt > 0 ? clock->resumed / (clock->resumed + dt) : FAR;
    jib_vec2 off = vec_sub(target->position, vec_add_scaled(b->end, b->rate, dt));
    double miss = fabs(off.x) + fabs(off.y);
    if (is_rough(&b->estimate) && dt > 0)
        return false; /* its estimate moves on though its position repeats */
    if (miss > (fabs(b->rate.x) + fabs(b->rate.y)) * dt / 2 + tolerance_at(b->end) * (dt > 0))
        return false; /* a start, a stop or a reversal, however slight */
    if (velocity_given(target))
        miss +=
            vec_distance(vec_sub(vec_sub(target->velocity, clock->carried), ground), b->velocity) *
            most(dt, INSTANT);
    miss *= clock->zoom;
    if (clock->swing > 0)
        miss += fabs(jib_short_way(target->heading - b->heading.end) - b->heading.rate * dt) *
                clock->swing;
    return miss * share <= STRAIGHT_ON && heading_given(target) == b->heading.given &&
           vec_equal(vec_scale(target->size, 0.5), b->half_size);
}

bool jib_targets_carry_on(const struct jib_targets *targets, const jib_scene *scene,
                          const target_clock *clock) {
    if (!targets->members)
        return true;
    FOR_EACH_SLOT (slot, targets->members)
        if (!body_carries_on(&targets->bodies[slot], &scene->targets[slot], targets->ground, clock))
            return false;
    const jib_target *first = &scene->targets[first_slot(targets->members)];
    return vec_equal(targets->input, first->input) && targets->grounded == first->grounded &&
           (first->facing == 0 || first->facing == targets->facing) &&
           targets->velocity_given == velocity_given(first) &&
           vec_distance(targets->ground, ground_of(first, clock)) <= RESTING &&
           (!is_group(targets->members) || share_change(targets, scene) == 0);
}

/* A group is a point at the weighted mean of its members, with the first one's heading. */
static void take_mean(struct jib_targets *targets) {
    body mean = {.heading = targets->bodies[first_slot(targets->members)].heading};
    FOR_EACH_SLOT (slot, targets->members) {
        const body *b = &targets->bodies[slot];
        struct jib_estimate *e = &mean.estimate;
        mean.end = vec_add_scaled(mean.end, b->end, b->share);
        mean.rate = vec_add_scaled(mean.rate, b->rate, b->share);
        mean.velocity = vec_add_scaled(mean.velocity, b->velocity, b->share);
        e->velocity = vec_add_scaled(e->velocity, b->estimate.velocity, b->share);
        e->rough = vec_add_scaled(e->rough, b->estimate.rough, b->share);
        e->blips = most(e->blips, b->estimate.blips);
    }
    jib_vec2 v = mean.velocity; /* members that go opposite ways must cancel exactly */
    mean.velocity = vec(fabs(v.x) > RESTING ? v.x : 0, fabs(v.y) > RESTING ? v.y : 0);
    targets->bodies[MEAN_SLOT] = mean;
    targets->followed = MEAN_SLOT;
}

/* With neither a velocity nor a `last` position, a new body rests until the next update. */
static void take_new_body(body *b, const jib_target *target, const jib_vec2 *last,
                          const target_clock *clock) {
    bool moves = clock->dt <= LONGEST_ARRIVAL && velocity_given(target);
    b->rate = moves ? vec_sub(target->velocity, clock->carried) : ground_of(target, clock);
    if (last)
        b->rate = rate_between(nearest_copy(*last, target->position, clock->wrap), target->position,
                               clock->dt);
    b->heading.rate = 0;
    start_estimate(&b->estimate, b->rate);
}

/* A pause keeps the rates, for a blend that starts in it. */
static void move_body(body *b, const jib_target *target, const target_clock *clock) {
    b->heading.rate = turn_rate(&b->heading, target, clock->resumed, clock->dt);
    if (clock->dt == 0)
        return;
    jib_vec2 rate =
        rate_between(position_of(b, clock->resumed), target->position, clock->dt + clock->resumed);
    estimate_velocity(&b->estimate, b->rate, rate, clock->zoom, clock->dt);
    b->rate = rate;
}

static void stop_body(body *b) {
    b->rate = b->velocity = vec(0, 0);
    b->heading.rate = 0;
    start_estimate(&b->estimate, vec(0, 0));
}

void jib_take_targets(struct jib_targets *targets, const jib_scene *scene, uint32_t present,
                      uint32_t known, uint32_t awaited, const target_clock *clock) {
    FOR_EACH_SLOT (slot, targets->members & ~present)
        stop_body(&targets->bodies[slot]);
    targets->members = present;
    targets->ground = present ? ground_of(&scene->targets[first_slot(present)], clock) : vec(0, 0);
    if (!present) {
        stop_body(&targets->bodies[targets->followed]);
        return;
    }
    double total = is_group(present) ? total_weight(scene) : 0;
    FOR_EACH_SLOT (slot, present) {
        const jib_target *target = &scene->targets[slot];
        body *b = &targets->bodies[slot];
        if (known >> slot & 1)
            move_body(b, target, clock);
        else
            take_new_body(b, target,
                          awaited >> slot & 1 ? &targets->arrivals.positions[slot] : NULL, clock);
        b->end = target->position;
        b->velocity = vec_sub(velocity_given(target) ? vec_sub(target->velocity, clock->carried)
                                                     : vec_copy(&b->estimate.velocity),
                              targets->ground);
        b->half_size = vec_scale(target->size, 0.5);
        b->share = total > 0 ? weight_of(scene, slot) / total : 1;
        b->heading.end = target->heading;
        b->heading.given = heading_given(target);
    }
    targets->framed = present == known ? targets->framed : present;
    targets->followed = first_slot(present);
    take_controls(targets, &scene->targets[targets->followed]);
    if (is_group(present))
        take_mean(targets);
}

bool jib_gather_members(struct jib_targets *targets, jib_vec2 period, double margin, double to_go) {
    jib_vec2 first = position_of(&targets->bodies[first_slot(targets->members)], to_go);
    bool gathered = false;
    FOR_EACH_SLOT (slot, targets->members) {
        body *b = &targets->bodies[slot];
        jib_vec2 apart = vec_sub(position_of(b, to_go), first);
        uint32_t far = (uint32_t)((fabs(apart.x) > period.x / 2 + margin) |
                                  (fabs(apart.y) > period.y / 2 + margin) << 1);
        if (far & wrapping_axes(period)) {
            b->end = vec_add(b->end, wrap_shift(apart, vec(0, 0), period));
            gathered = true;
        }
    }
    if (gathered)
        take_mean(targets);
    return gathered;
}

void jib_warp_targets(struct jib_targets *targets, jib_vec2 shift) {
    FOR_EACH_SLOT (slot, targets->arrivals.slots)
        targets->arrivals.positions[slot] = vec_add(targets->arrivals.positions[slot], shift);
    for (int i = 0; i < COUNT_OF(targets->bodies); i++)
        targets->bodies[i].end = vec_add(targets->bodies[i].end, shift);
}

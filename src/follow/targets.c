/* Checking a scene's targets, and taking them as a group. */
#include "targets.h"

/* A weight that moves a member's share by more than this at once is a switch, not a fade. */
#define SHARE_JUMP 0.1

static double weight_of(const jib_scene *scene, int32_t slot) {
    return slot >= scene->target_count ? 0 : scene->weights ? scene->weights[slot] : 1;
}

static double total_weight(const jib_scene *scene) {
    double total = 0;
    for (int32_t slot = 0; slot < scene->target_count; slot++)
        total += weight_of(scene, slot);
    return total;
}

static bool target_valid(const jib_target *t) {
    return vec_sane(t->position) && vec_sane(t->velocity) && vec_sane(t->input) &&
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

static uint32_t slots_present(const jib_scene *scene) {
    uint32_t slots = 0;
    for (int32_t slot = 0; slot < scene->target_count; slot++)
        slots |= (uint32_t)(weight_of(scene, slot) > 0) << slot;
    return slots;
}

bool jib_group_switches(const struct jib_targets *targets, const jib_scene *scene, bool fitted) {
    uint32_t slots = slots_present(scene);
    if (slots == 0 || slots != targets->subject.members)
        return slots != 0;
    if (slots == 1 || fitted)
        return false;
    double total = total_weight(scene);
    for (int32_t slot = 0; slot < scene->target_count; slot++)
        if (slots >> slot & 1 && fabs(weight_of(scene, slot) -
                                      targets->members[slot].share * total) > SHARE_JUMP * total)
            return true;
    return false;
}

/* A group is a point, at the weighted mean of its members. */
static void take_mean(struct jib_targets *targets, const jib_scene *scene) {
    struct jib_subject *subject = &targets->subject;
    subject->path = (ramp){{0, 0}, {0, 0}};
    subject->velocity = subject->half_size = vec(0, 0);
    for (int32_t slot = 0; subject->members >> slot; slot++) {
        if (!(subject->members >> slot & 1))
            continue;
        const struct jib_member *member = &targets->members[slot];
        const jib_target *target = &scene->targets[slot];
        jib_vec2 velocity = velocity_given(target) ? target->velocity : member->path.rate;
        subject->path.end = vec_add_scaled(subject->path.end, member->path.end, member->share);
        subject->path.rate = vec_add_scaled(subject->path.rate, member->path.rate, member->share);
        subject->velocity = vec_add_scaled(subject->velocity, velocity, member->share);
    }
}

bool jib_take_targets(struct jib_targets *targets, const jib_scene *scene, double dt,
                      bool strangers) {
    struct jib_subject *subject = &targets->subject;
    if (subject->members == 1) /* the basic update keeps only the subject */
        targets->members[0].path = subject->path;
    uint32_t known = strangers ? 0 : subject->members, slots = slots_present(scene);
    double total = total_weight(scene);
    subject->members = slots;
    subject->path.rate = subject->velocity = vec(0, 0);
    for (int32_t slot = 0; slots >> slot; slot++) {
        if (!(slots >> slot & 1))
            continue;
        const jib_target *target = &scene->targets[slot];
        struct jib_member *member = &targets->members[slot];
        member->path = known >> slot & 1 ? path_onward(member->path, target->position, dt)
                                         : (ramp){target->position, {0, 0}};
        member->half_size = vec_scale(target->size, 0.5);
        member->share = weight_of(scene, slot) / total;
        if ((slots & ((1U << slot) - 1)) == 0)
            take_target(subject, target, member->path);
    }
    if (slots & (slots - 1))
        take_mean(targets, scene);
    return (slots & ~known) != 0;
}

group_box jib_group_box(const struct jib_targets *targets, jib_vec2 turn, double time_left) {
    jib_vec2 mean = ramp_at(targets->subject.path, time_left);
    jib_vec2 min = {FAR, FAR}, max = {-FAR, -FAR};
    for (int32_t slot = 0; targets->subject.members >> slot; slot++) {
        if (!(targets->subject.members >> slot & 1))
            continue;
        const struct jib_member *member = &targets->members[slot];
        jib_vec2 at = vec_turn(vec_sub(ramp_at(member->path, time_left), mean), turn);
        jib_vec2 half = turned_extent(member->half_size, turn);
        min = vec_least(min, vec_sub(at, half));
        max = vec_most(max, vec_add(at, half));
    }
    return (group_box){vec_add(mean, vec_unturn(vec_mix(min, max, 0.5), turn)),
                       vec_scale(vec_sub(max, min), 0.5)};
}

bool jib_group_flexes(const struct jib_targets *targets) {
    for (int32_t slot = 0; targets->subject.members >> slot; slot++)
        if (targets->subject.members >> slot & 1 &&
            !vec_equal(targets->members[slot].path.rate, targets->subject.path.rate))
            return true;
    return false;
}

void jib_warp_targets(struct jib_targets *targets, jib_vec2 shift) {
    targets->subject.path.end = vec_add(targets->subject.path.end, shift);
    for (int i = 0; i < JIB_MAX_TARGETS; i++)
        targets->members[i].path.end = vec_add(targets->members[i].path.end, shift);
}

/* Checking a scene's targets, and taking them as a group. */
#include "targets.h"
#include "../../common/angle.h"
#include "../math/wrap.h"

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
           sane(t->heading) && within(t->size.x, 0, JIB_MAX_VALUE) &&
           within(t->size.y, 0, JIB_MAX_VALUE);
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

bool jib_group_switches(const struct jib_targets *targets, const jib_scene *scene, bool fitted) {
    uint32_t slots = jib_slots_present(scene);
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
static void take_mean(struct jib_targets *targets) {
    struct jib_subject *subject = &targets->subject;
    subject->path = (ramp){{0, 0}, {0, 0}};
    subject->velocity = subject->half_size = vec(0, 0);
    FOR_EACH_SLOT (slot, subject->members) {
        const struct jib_member *member = &targets->members[slot];

        subject->path.end = vec_add_scaled(subject->path.end, member->path.end, member->share);
        subject->path.rate = vec_add_scaled(subject->path.rate, member->path.rate, member->share);
        subject->velocity = vec_add_scaled(subject->velocity, member->velocity, member->share);
    }
    jib_vec2 v = subject->velocity; /* members that go opposite ways must cancel exactly */
    subject->velocity = vec(fabs(v.x) > RESTING ? v.x : 0, fabs(v.y) > RESTING ? v.y : 0);
}

static bool same_controls(const struct jib_subject *subject, const jib_target *target) {
    return vec_equal(subject->input, target->input) && subject->grounded == target->grounded &&
           (target->facing == 0 || target->facing == subject->facing) &&
           subject->velocity_given == velocity_given(target);
}

bool jib_targets_carry_on(const struct jib_targets *targets, const jib_scene *scene, double dt,
                          double since, double tolerance) {
    uint32_t slots = jib_slots_present(scene);
    if (slots != targets->subject.members ||
        (slots && !same_controls(&targets->subject, &scene->targets[first_slot(slots)])))
        return false;
    double total = total_weight(scene), weight = since * dt / (since + dt);
    FOR_EACH_SLOT (slot, slots) {
        const jib_target *target = &scene->targets[slot];
        struct jib_member member = member_at(targets, slot);
        jib_vec2 rate = ramp_between(member.path.end, target->position, dt).rate;
        double turn =
            vec_distance(rate, member.path.rate) +
            (velocity_given(target) ? vec_distance(target->velocity, member.velocity) : 0);
        if (turn * weight > tolerance ||
            !vec_equal(vec_scale(target->size, 0.5), member.half_size) ||
            weight_of(scene, slot) / total != member.share)
            return false;
    }
    return true;
}

/* Between two updates a heading turns steadily, the short way round. */
static struct jib_heading heading_onward(struct jib_heading last, const jib_target *target,
                                         double dt) {
    bool known = last.given && heading_given(target);
    double rate = !known ? 0 : dt > 0 ? jib_short_way(target->heading - last.end) / dt : last.rate;
    return (struct jib_heading){target->heading, rate, heading_given(target)};
}

bool jib_heading_carries_on(const struct jib_subject *subject, const jib_scene *scene, double dt,
                            double since, double tolerance) {
    if (!subject->members)
        return true;
    struct jib_heading last = subject->heading,
                       next =
                           heading_onward(last, &scene->targets[first_slot(subject->members)], dt);
    return next.given == last.given &&
           fabs(next.rate - last.rate) * since * dt / (since + dt) <= tolerance;
}

void jib_rewind_targets(struct jib_targets *targets, double seconds) {
    targets->subject.heading.end -= targets->subject.heading.rate * seconds;
    targets->subject.path = ramp_until(targets->subject.path, seconds);
    FOR_EACH_SLOT (slot, targets->subject.members) {
        struct jib_member *member = &targets->members[slot];
        member->path = ramp_until(member->path, seconds);
        member->heading.end -= member->heading.rate * seconds;
    }
}

uint32_t jib_take_targets(struct jib_targets *targets, const jib_scene *scene, double dt,
                          bool strangers) {
    struct jib_subject *subject = &targets->subject;
    uint32_t known = strangers ? 0 : subject->members, slots = jib_slots_present(scene),
             unknown = 0;
    double total = total_weight(scene);
    targets->members[0] = member_at(targets, 0);
    FOR_EACH_SLOT (slot, subject->members & ~slots)
        targets->members[slot].path.rate = vec(0, 0);
    if (slots && (slots != known))
        targets->framed = slots;
    subject->members = slots;
    subject->path.rate = subject->velocity = vec(0, 0);
    FOR_EACH_SLOT (slot, slots) {
        const jib_target *target = &scene->targets[slot];
        struct jib_member *member = &targets->members[slot];
        bool is_new = !(known >> slot & 1), given = velocity_given(target);
        ramp arrival = {target->position, dt <= LONGEST_ARRIVAL ? target->velocity : vec(0, 0)};
        member->path = is_new ? arrival : path_onward(member->path, target->position, dt);
        member->velocity = given ? target->velocity : member->path.rate;
        member->half_size = vec_scale(target->size, 0.5);
        member->share = weight_of(scene, slot) / total;
        member->heading =
            heading_onward(is_new ? (struct jib_heading){0} : member->heading, target, dt);
        unknown |= (uint32_t)(is_new && (!given || member->heading.given)) << slot;
        if (slot == first_slot(slots)) {
            take_target(subject, target, member->path);
            subject->heading = member->heading;
        }
    }
    if (slots & (slots - 1))
        take_mean(targets);
    return unknown;
}

void jib_give_turn_rate(struct jib_targets *targets, int32_t slot, const jib_target *next,
                        double dt) {
    struct jib_heading *heading = &targets->members[slot].heading;
    heading->rate = heading_onward(*heading, next, dt).rate;
    if (slot == first_slot(targets->subject.members))
        targets->subject.heading = *heading;
}

void jib_give_velocity(struct jib_targets *targets, int32_t slot, jib_vec2 velocity) {
    struct jib_subject *subject = &targets->subject;
    targets->members[slot].path.rate = targets->members[slot].velocity = velocity;
    if (subject->members & (subject->members - 1))
        take_mean(targets);
    else
        subject->path.rate = subject->velocity = velocity;
}

static jib_vec2 from_first_member(const struct jib_targets *targets, int32_t slot,
                                  double time_left) {
    return vec_sub(
        ramp_at(member_at(targets, slot).path, time_left),
        ramp_at(member_at(targets, first_slot(targets->subject.members)).path, time_left));
}

uint32_t jib_members_astray(const struct jib_targets *targets, jib_vec2 period, double margin,
                            double time_left) {
    uint32_t astray = 0;
    FOR_EACH_SLOT (slot, targets->subject.members) {
        jib_vec2 apart = from_first_member(targets, slot, time_left);
        uint32_t far = (uint32_t)((fabs(apart.x) > period.x / 2 + margin) |
                                  (fabs(apart.y) > period.y / 2 + margin) << 1);
        astray |= (uint32_t)((far & wrapping_axes(period)) != 0) << slot;
    }
    return astray;
}

void jib_gather_members(struct jib_targets *targets, uint32_t slots, jib_vec2 period,
                        double time_left) {
    FOR_EACH_SLOT (slot, slots) {
        ramp *path = &targets->members[slot].path;
        path->end = vec_add(
            path->end, wrap_shift(from_first_member(targets, slot, time_left), vec(0, 0), period));
    }
    take_mean(targets);
}

void jib_warp_targets(struct jib_targets *targets, jib_vec2 shift) {
    targets->subject.path.end = vec_add(targets->subject.path.end, shift);
    for (int i = 0; i < JIB_MAX_TARGETS; i++)
        targets->members[i].path.end = vec_add(targets->members[i].path.end, shift);
}

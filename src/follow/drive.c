/* The driver: cuts an update into legs, each short enough that all its inputs are straight. */
#include "../camera/manual.h"
#include "../level/places.h"
#include "aim.h"
#include "follow.h"
#include "lead.h"
#include "lens.h"
#include "subject.h"

typedef struct plans {
    approach lead, peek;
} plans;

/* Makes the plans, and returns when the leg that starts at `left` must end. */
static double plan_leg(pass *p, plans *plan, double left, double until) {
    jib_camera *camera = p->camera;
    horizon limit = {FAR, FAR};
    if (camera->stages & STAGE_LEAD)
        plan->lead = jib_plan_lead(camera, &limit);
    if (camera->stages & STAGE_PEEK)
        plan->peek = jib_plan_peek(camera, &limit);
    if (camera->stages & STAGE_ZOOMING)
        jib_plan_lens(camera, &limit);
    if (p->level->cue_count > 0)
        limit.bend = least(limit.bend, jib_cue_horizon(p, left));
    double span = left - until;
    if (least(limit.event, limit.bend) >= span || --p->legs <= 0)
        return until;
    double step = least(limit.event, most(limit.bend, span / p->legs));
    return step < span - INSTANT ? left - step : until;
}

static ramp target_over(const jib_camera *camera, double left, double until) {
    if (!(camera->stages & STAGE_FIT && camera->stages & STAGE_GROUP))
        return ramp_until(camera->subject.path, until);
    return ramp_between(jib_group_box(camera, left).centre, jib_group_box(camera, until).centre,
                        left - until);
}

/* The offset is small beside a position, so its own chord keeps the rate free of rounding. */
static ramp aim_over(pass *p, const plans *plan, ramp target, double span) {
    jib_camera *camera = p->camera;
    jib_vec2 before = jib_aim_offset(p, ramp_at(target, span));
    if (camera->stages & STAGE_LEAD)
        jib_advance_lead(camera, plan->lead, span);
    if (camera->stages & STAGE_PEEK)
        jib_advance_peek(camera, plan->peek, span);
    ramp offset = ramp_between(before, jib_aim_offset(p, target.end), span);
    ramp aim = {vec_add(target.end, offset.end), vec_add(target.rate, offset.rate)};
    /* Anchored exactly, so that the camera can come to rest while the target moves. */
    if (camera->places.anchor_weight.x == 1 && !(camera->stages & STAGE_PEEK))
        aim = (ramp){{camera->places.anchor.x, aim.end.y}, {0, aim.rate.y}};
    if (camera->places.anchor_weight.y == 1 && !(camera->stages & STAGE_PEEK))
        aim = (ramp){{aim.end.x, camera->places.anchor.y}, {aim.rate.x, 0}};
    return aim;
}

static void run_leg(pass *p, const plans *plan, double left, double until) {
    jib_camera *camera = p->camera;
    const struct jib_subject *subject = &camera->subject;
    leg now;
    now.span = left - until;
    now.half_size = subject->half_size;
    now.rail = jib_live_rail(p);
    now.soft_cave =
        camera->live.confine.soft && camera->stages & STAGE_EASE ? jib_live_polygon(p) : NULL;
    now.lens_rate =
        camera->stages & STAGE_ZOOMING ? jib_advance_lens(camera, left, until) : (lens){0};
    now.target = target_over(camera, left, until);
    now.aim = subject->members ? aim_over(p, plan, now.target, now.span)
                               : jib_held_aim(camera, &now.lens_rate, now.span);
    now.slip.rate = vec_sub(subject->velocity, subject->path.rate);
    now.slip.end = vec_scale(now.slip.rate, p->dt - until);
    if (camera->stages & CURVING_STAGES)
        follow_leg(camera, &now, &p->effort, camera->stages);
    else /* the same, but compiled to keep its steps in registers */
        follow_leg(camera, &now, &p->effort, camera->stages & ~CURVING_STAGES);
}

void jib_drive(pass *p, double left, double until) {
    do {
        plans plan;
        double next = plan_leg(p, &plan, left, until);
        run_leg(p, &plan, left, next);
        left = next;
    } while (left > until);
}

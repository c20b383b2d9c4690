/* Cutting an update into substeps, each short enough that all its inputs are straight. */
#include "solver.h"
#include "../level/places.h"
#include "aim.h"
#include "glide.h"
#include "group.h"
#include "lead.h"
#include "peek.h"
#include "rotation.h"
#include "zoom.h"

#define RARE_STAGES                                                                                \
    (STAGES_OF_OTHER_EASES | INTRICATE_STAGES | STAGE_HALF_SNAP | STAGE_GUIDE | STAGE_PEEK |       \
     STAGE_TURNED_FRAME | STAGE_RAIL_SCROLL | STAGE_TOP_SPEED | STAGE_NO_TARGET)

typedef struct plans {
    lead_plan lead;
    approach peek;
} plans;

/* Makes the plans, and returns when the substep that starts at `time_left` must end. */
static double plan_substep(solver *s, plans *plan, double time_left, double until) {
    struct jib_follow *follow = s->follow;
    const inputs *in = s->in;
    step_limit limit = NO_LIMIT;
    if (in->stages & STAGE_LEAD)
        jib_plan_lead(&plan->lead, &follow->lead, in, follow->zoom.zoom, follow->zoom.frustum.turn,
                      in->stages & STAGE_ZOOMING && is_turning(&follow->zoom, in), &limit);
    if (in->stages & STAGE_PEEK)
        plan->peek = plan_peek(&follow->peek, in, &follow->zoom, &limit);
    if (in->stages & STAGE_ZOOMING)
        jib_plan_zoom(&follow->zoom, in, &limit);
    if (s->level->cue_count > 0)
        limit.curve =
            most(limit.curve, jib_cue_curve(in, s->level, follow->zoom.zoom, time_left, until));
    double span = time_left - until;
    bool curves = outlasts_chord(span, limit.curve);
    if ((limit.event >= span && !curves) || --s->substeps <= 0)
        return until;
    double step = curves ? least(limit.event, most(chord_time(limit.curve), span / s->substeps))
                         : limit.event;
    return step < span - INSTANT ? time_left - step : until;
}

JIB_INLINE ramp target_over(const solver *s, double time_left, double until) {
    if (!(s->in->stages & STAGE_FIT && s->in->stages & STAGE_GROUP))
        return ramp_until(s->in->targets.subject.path, until);
    const frustum *f = &s->follow->zoom.frustum;
    return ramp_between(jib_group_centre(s->in, f, time_left), jib_group_centre(s->in, f, until),
                        time_left - until);
}

/* The offset is small beside a position, so its own chord keeps the rate free of rounding. */
JIB_INLINE ramp aim_over(solver *s, plans *plan, ramp target, jib_vec2 turn_before, double span) {
    struct jib_follow *follow = s->follow;
    const inputs *in = s->in;
    jib_vec2 before = aim_offset(in, s->level, &follow->lead, ramp_at(target, span), turn_before);
    jib_vec2 turn = follow->zoom.frustum.turn;
    if (in->stages & STAGE_LEAD && span > 0 && !vec_equal(turn, turn_before)) /* as of half way */
        jib_turn_lead_plan(&plan->lead, follow->lead, in, vec_unit(vec_add(turn, turn_before)));
    if (in->stages & STAGE_LEAD)
        jib_advance_lead(&follow->lead, in, &plan->lead, follow->zoom.zoom, span);

    ramp offset =
        ramp_between(before, aim_offset(in, s->level, &follow->lead, target.end, turn), span);
    ramp aim = {vec_add(target.end, offset.end), vec_add(target.rate, offset.rate)};
    /* Anchored exactly, so that the camera can come to rest while the target moves. */
    if (in->places.anchor_weight.x == 1)
        aim = (ramp){{in->places.anchor.x, aim.end.y}, {0, aim.rate.y}};
    if (in->places.anchor_weight.y == 1)
        aim = (ramp){{aim.end.x, in->places.anchor.y}, {aim.rate.x, 0}};
    return aim;
}

/* With no target the aim stays, unless the player pans. */
static ramp aim_with_no_target(const solver *s, const substep *now) {
    const inputs *in = s->in;
    const frustum *f = &now->zoom->frustum;
    if (!in->settings.manual)
        return (ramp){s->follow->frame.aim, {0, 0}};
    double mean_scale = f->scale - now->frustum_rate.scale * now->span / 2;
    jib_vec2 velocity = vec_scale(screen_axes_to_world(in, f, in->settings.pan),
                                  in->rig.manual.pan_speed * mean_scale);
    return (ramp){vec_add_scaled(s->follow->frame.focus, velocity, now->span), velocity};
}

static frustum zoom_over(solver *s, double time_left, double until) {
    zoom_step step = jib_advance_zoom(&s->follow->zoom, s->in, s->outline, time_left, until);
    if (step.pivots)
        jib_shift_follow(s->follow, s->in, step.shift);
    return step.rate;
}

JIB_INLINE void run_stages(solver *s, plans *plan, double time_left, double until,
                           uint32_t stages) {
    const inputs *in = s->in;
    const struct jib_subject *subject = &in->targets.subject;

    jib_vec2 turn_before = s->follow->zoom.frustum.turn;
    substep now;
    now.span = time_left - until;
    now.half_size = subject->half_size;
    now.zoom = &s->follow->zoom;
    now.rail = stages & STAGE_GUIDE ? live_rail(&in->places, s->level) : NULL;
    now.end = until;
    now.outline = s->outline;
    now.trial = s->trial;
    now.peek = stages & STAGE_PEEK
                   ? advance_peek(&s->follow->peek, plan->peek, now.zoom->zoom, now.span)
                   : (ramp){s->follow->peek.offset, {0, 0}};
    if (stages & STAGE_ZOOMING)
        now.frustum_rate = zoom_over(s, time_left, until);
    else
        now.frustum_rate = (frustum){0};
    if (stages & STAGE_NO_TARGET && in->settings.manual && now.span > 0)
        jib_shift_follow(s->follow, in,
                         advance_glide(&s->follow->glide, &in->rig, now.zoom->zoom, now.span));
    now.target = target_over(s, time_left, until);
    now.aim = subject->members ? aim_over(s, plan, now.target, turn_before, now.span)
                               : aim_with_no_target(s, &now);
    if (stages & (STAGE_SPEEDUP | STAGE_TURNED_FRAME)) {
        now.slip.rate =
            has_slipped(subject, 1) ? vec_sub(subject->velocity, subject->path.rate) : vec(0, 0);
        now.slip.end = vec_scale(now.slip.rate, s->dt - until);
    }
    if (stages & STAGE_LIMIT)
        now.reach = plain_reach(in, now.half_size, &now.zoom->frustum);
    solve_substep(s->follow, in, &now, &s->effort, stages);
}

static void run_substep(solver *s, plans *plan, double time_left, double until) {
    if (s->in->stages & RARE_STAGES)
        run_stages(s, plan, time_left, until, s->in->stages);
    else /* the same, but compiled to keep its steps in registers */
        run_stages(s, plan, time_left, until, s->in->stages & ~RARE_STAGES);
}

void jib_solve(solver *s, double time_left, double until) {
    do {
        plans plan;
        double next = plan_substep(s, &plan, time_left, until);
        run_substep(s, &plan, time_left, next);
        time_left = next;
    } while (time_left > until);
}

void jib_warp_follow(struct jib_follow *follow, jib_vec2 shift) {
    warp_frame(&follow->frame, shift);
    warp_guide(&follow->guide, shift);
    warp_ease(&follow->ease, shift);
    jib_warp_confine(&follow->confine, shift);
    warp_zoom(&follow->zoom, shift);
    follow->guard.wanted = vec_add(follow->guard.wanted, shift);
}

void jib_shift_follow(struct jib_follow *follow, const inputs *in, jib_vec2 shift) {
    shift = on_axes(locked_axes(&in->rig), vec(0, 0), shift);
    warp_frame(&follow->frame, shift);
    warp_guide(&follow->guide, shift);
    warp_ease(&follow->ease, shift);
}

void jib_limit_focus(solver *s) {
    struct jib_frame *frame = &s->follow->frame;
    struct jib_zoom open = s->follow->zoom; /* the walls may yet move, as in a last zoom */
    open.frustum.centre_min = EVERYWHERE.min;
    open.frustum.centre_max = EVERYWHERE.max;
    substep now = {.target = target_over(s, 0, 0),
                   .half_size = s->in->targets.subject.half_size,
                   .zoom = &open};
    jib_vec2 shift = vec_sub(jib_limit(s->in, &now, frame->focus, 0).position, frame->focus);
    warp_frame(frame, on_axes(ruled_axes(&s->in->rig), vec(0, 0), shift));
}

void jib_fold_confinement(struct jib_follow *follow, const inputs *in) {
    struct jib_frame *frame = &follow->frame;
    struct jib_confine *confine = &follow->confine;
    if (in->places.polygon < 0 || in->places.rail >= 0 || !confine->catch_up.primed)
        return;
    jib_vec2 held = give_way_to_confine(confine);
    place_frame(frame, frame->aim,
                in->stages & STAGE_GUIDE ? follow->guide.catch_up.goal
                                         : vec_add(frame->focus, held));
    warp_ease(&follow->ease, held);
}

void jib_stop_follow(struct jib_follow *follow) {
    place_frame(&follow->frame, follow->ease.position, follow->ease.position);
    place_ease(&follow->ease, follow->ease.position, vec(0, 0));
}

void jib_place_follow(struct jib_follow *follow, jib_vec2 position) {
    place_frame(&follow->frame, position, position);
    place_ease(&follow->ease, position, vec(0, 0));
    cut_guide(&follow->guide);
    place_confine(&follow->confine, position);
}

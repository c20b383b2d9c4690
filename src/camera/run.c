/* Running through an update: the level's switches as the target reaches them, with the solver in
 * between.
 *
 * Rules with no closed form are stepped on ticks of the camera's clock, which fall alike at any
 * frame rate. The part of a tick at an update's end is only for show: if the targets carry straight
 * on, the next update goes back and takes that tick whole. */
#include "run.h"
#include "../follow/rotation.h"
#include "../follow/zoom.h"
#include "live_rig.h"
#include "switch.h"

#define ON_TICK 1e-8      /* seconds */
#define SAME_MOMENT 1e-11 /* seconds; crossings this close are one switch */
#define STRAIGHT_ON 0.02  /* screen px by which a target may bend within a tick */
#define MOST_CROSSINGS 32 /* of rooms, zones and rails in one update; the rest are skipped */

#define LONG_FRAME_WORK 8000.0 /* points of outline that its steps may visit */
#define FEWEST_SUBSTEPS 8      /* enough for every timer to end on time */
#define LONG_FRAME_TICKS 16

static uint32_t changes_in(const struct jib_places *live, choice chosen) {
    bool moved = chosen.room != live->room || chosen.polygon != live->polygon;
    bool rezoned = chosen.zone != live->zone || chosen.rail != live->rail;
    return (moved ? PENDING_ROOM : 0U) | (rezoned ? PENDING_ZONE : 0U);
}

static choice choose_places(const update *u, double time_left, bool afresh) {
    place_query query = place_query_of(u);
    return jib_choose_places(&u->camera->in.places, &query, time_left, afresh);
}

/* A place that is live is left by its doorway, so the next crossing is found again. */
static jib_status switch_to(update *u, const struct jib_motion *before, uint32_t changes,
                            choice *chosen, double time_left) {
    jib_status status = jib_switch(u, before, changes, *chosen, time_left);
    if (status == JIB_OK && chosen->until > 0)
        chosen->until = choose_places(u, time_left, false).until;
    return status;
}

static jib_status switch_if_due(update *u, choice *chosen, double time_left) {
    jib_camera *camera = u->camera;
    uint32_t changes = changes_in(&camera->in.places, *chosen);
    if (camera->in.stages & STAGE_FIT &&
        jib_members_to_frame(camera, time_left) != camera->in.targets.framed)
        changes |= PENDING_FRAMED;
    uint32_t astray = camera->in.stages & STAGE_WRAP
                          ? jib_members_astray(&camera->in.targets, camera->in.settings.wrap,
                                               camera->in.rig.confine.doorway, time_left)
                          : 0;
    if (!changes && !astray)
        return JIB_OK;
    struct jib_motion before = jib_probe(u, time_left);
    if (astray) { /* the short way to them is now the other way round */
        jib_gather_members(&camera->in.targets, astray, camera->in.settings.wrap, time_left);
        changes |= PENDING_TARGET;
        *chosen = choose_places(u, time_left, false);
    }
    return switch_to(u, &before, changes, chosen, time_left);
}

/* Each step may walk every outline, so a long frame in a large level gets fewer of them. */
static double steps_for_long_frame(const jib_level *level) {
    double points = level->cue_count;
    for (int32_t i = 0; i < level->polygon_count; i++)
        points += level->polygons[i].point_count;
    for (int32_t i = 0; i < level->rail_count; i++)
        points += level->rails[i].point_count;
    return most(LONG_FRAME_WORK / most(points, 1), FEWEST_SUBSTEPS);
}

/* A blend with no target and no top speed is exact. */
static bool needs_guarding(const jib_camera *camera, double time_left) {
    return is_under_way(camera, time_left) &&
           (camera->in.targets.subject.members || camera->in.rig.blend.max_speed != JIB_OFF ||
            is_held_back(&camera->follow));
}

static bool is_ticked(const update *u, double time_left) {
    const jib_level *level = u->solver.level;
    bool roams = u->camera->in.settings.manual && (level->room_count > 0 || level->zone_count > 0);
    return u->camera->in.stages & STAGE_TICKED || roams || level->polygon_count > 0 ||
           level->rail_count > 0 || needs_guarding(u->camera, time_left);
}

void jib_round_tick_clock(jib_camera *camera) {
    double phase = fmod(camera->tick_clock, 1), tick = round_up_half(phase * TICK_RATE) / TICK_RATE;
    camera->tick_clock = fabs(phase - tick) < ON_TICK ? tick : phase;
}

/* The time left at the next tick; negative if that is after the update's end. */
static double next_tick(const update *u, double time_left) {
    if (!is_ticked(u, time_left))
        return 0;
    double end = u->camera->tick_clock, until = time_left - u->solver.dt / LONG_FRAME_TICKS;
    if (u->solver.dt > LONG_FRAME)
        return until > u->solver.dt * ON_TICK ? until : 0;
    until = end - (floor((end - time_left + ON_TICK) * TICK_RATE) + 1) / TICK_RATE;
    return fabs(until) < ON_TICK ? 0 : until;
}

/* Done once on each tick, these are the same wherever the frames fall. */
static void end_tick(update *u, double time_left) {
    jib_camera *camera = u->camera;
    double length = u->solver.dt > LONG_FRAME ? u->solver.dt / LONG_FRAME_TICKS : 1 / TICK_RATE;
    if (camera->in.stages & STAGE_FIT && u->outline.polygon)
        jib_try_wider_zoom(&camera->follow.zoom, &camera->in, &u->outline, time_left, length);
    if (camera->in.settings.manual && !blend_runs(&camera->blends.inner, time_left))
        jib_fold_confinement(&camera->follow, &camera->in);
}

/* `chosen` is live already. */
static jib_status run(update *u, choice chosen, double time_left) {
    jib_camera *camera = u->camera;
    jib_status status = JIB_OK;
    if (time_left > LONG_FRAME)
        u->solver.substeps =
            (int32_t)least(u->solver.substeps, steps_for_long_frame(u->solver.level));
    for (int32_t crossings = 0; status == JIB_OK && time_left > 0;) {
        double tick = next_tick(u, time_left), until = most(tick, chosen.until);
        bool crosses = until > 0 && until == chosen.until;
        place_query query = place_query_of(u);
        if (tick < 0 && !crosses)
            camera->checkpoint = (struct jib_checkpoint){camera->follow, time_left};
        else if (u->solver.level->polygon_count > 0 && crossings < MOST_CROSSINGS)
            crosses |= jib_find_polygon_change(&query, chosen, time_left, &until);
        if (is_ticked(u, time_left) &&
            u->solver.dt <= LONG_FRAME) /* each tick gets the same, at any frame rate */
            renew_budgets(&u->solver);
        jib_step(u, time_left, until);
        time_left = until;
        if (until == tick)
            end_tick(u, time_left);
        bool roamed = until == tick && camera->in.settings.manual; /* its path is not known ahead */
        if (crosses || roamed || (time_left == 0 && crossings >= MOST_CROSSINGS))
            chosen = choose_places(u, most(time_left - SAME_MOMENT, 0), false);
        if (crosses && ++crossings >= MOST_CROSSINGS)
            chosen.until = 0;
        if (time_left > 0 || crossings >= MOST_CROSSINGS)
            status = switch_if_due(u, &chosen, time_left);
    }
    if (camera->in.stages & STAGE_SPEEDUP && has_slipped(&camera->in.targets.subject, u->solver.dt))
        jib_step(u, 0, 0); /* the zone has gone by the given velocity until now */
    return status;
}

jib_status jib_run_update(update *u, const struct jib_motion *before, uint32_t changes) {
    jib_camera *camera = u->camera;
    double time_left = changes & PENDING_CUT ? 0 : u->solver.dt;
    double past = u->rewound ? SAME_MOMENT : 0; /* it may have gone back to a crossing */
    choice chosen = choose_places(u, time_left - past, changes & UNBLENDED);
    jib_status status = JIB_OK;
    if (before || changes & (UNBLENDED | PENDING_TUNE)) {
        status = switch_to(u, before, changes | changes_in(&camera->in.places, chosen), &chosen,
                           time_left);
    } else {
        if (changes) {
            jib_refresh_frustum(&camera->follow.zoom, &camera->in);
            jib_refresh_stages(camera);
        }
        if (changes || time_left == 0 || (snaps_to_motion(&camera->in.rig) && !u->rewound))
            jib_step(u, time_left, time_left);
        if (!u->rewound) /* or that moment has had its turn */
            status = switch_if_due(u, &chosen, time_left);
    }
    return status == JIB_OK ? run(u, chosen, time_left) : status;
}

double jib_rewind_to_tick(jib_camera *camera, const jib_scene *scene, double dt) {
    double age = camera->checkpoint.age;
    if (age == 0 || dt > LONG_FRAME ||
        !jib_targets_carry_on(&camera->in.targets, scene, dt, age,
                              STRAIGHT_ON / camera->shown.zoom))
        return 0;
    double swing = vec_length(camera->in.settings.half_view) * RADIANS_PER_DEGREE; /* px a degree */
    if (camera->in.rig.rotation.follow == JIB_ROTATION_HEADING &&
        !jib_heading_carries_on(&camera->in.targets.subject, scene, dt, age, STRAIGHT_ON / swing))
        return 0;
    camera->follow = camera->checkpoint.follow;
    jib_refresh_stages(camera);
    jib_rewind_targets(&camera->in.targets, age);
    return age;
}

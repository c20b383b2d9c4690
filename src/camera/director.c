/* One whole update: the game's commands, then the level's switches as the target reaches them,
 * with the solver running in between.
 *
 * Rules with no closed form are stepped on ticks of the camera's clock, which fall alike at any
 * frame rate. The part of a tick at an update's end is only for show: if the targets carry straight
 * on, the next update goes back and takes that tick whole. */
#include "director.h"
#include "../effects/shots.h"
#include "../follow/rotation.h"
#include "../follow/zoom.h"
#include "live_rig.h"
#include "manual.h"
#include "stand_in.h"
#include "switch.h"
#include "warp.h"

#define TICK_RATE 120.0   /* 1/s */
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
    return jib_switch(u, &before, changes, *chosen, time_left);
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

static bool is_ticked(const update *u, double time_left) {
    const struct jib_blends *blends = &u->camera->blends;
    const jib_level *level = u->solver.level;
    bool roams = u->camera->in.settings.manual && (level->room_count > 0 || level->zone_count > 0);
    return u->camera->in.stages & STAGE_TICKED || roams || level->polygon_count > 0 ||
           level->rail_count > 0 || blend_awaits_a_target(&blends->inner, time_left) ||
           blend_awaits_a_target(&blends->outer, time_left);
}

/* A sum of many dts drifts from the tick that it ends on, and differently at each frame rate. */
static double phase_of(double seconds) {
    double phase = fmod(seconds, 1), tick = round_up_half(phase * TICK_RATE) / TICK_RATE;
    return fabs(phase - tick) < ON_TICK ? tick : phase;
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
        if (tick >= 0 || crosses)
            jib_tighten_blends(camera, time_left);
        bool roamed = tick >= 0 && camera->in.settings.manual; /* such a path is not known ahead */
        if (roamed && !blend_runs(&camera->blends.inner, time_left))
            jib_fold_confinement(&camera->follow, &camera->in);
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

/* Applies the commands and the places at the start of the update, or for a cut at its end. */
static jib_status start_and_run(update *u, const struct jib_motion *before, uint32_t changes) {
    jib_camera *camera = u->camera;
    double time_left = changes & PENDING_CUT ? 0 : u->solver.dt;
    choice chosen = choose_places(u, time_left, changes & UNBLENDED);
    jib_status status = JIB_OK;
    if (before || changes & (UNBLENDED | PENDING_TUNE)) {
        status = jib_switch(u, before, changes | changes_in(&camera->in.places, chosen), chosen,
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

/* What the pending commands come to. Shots that begin from the followed path, or with a cut, need
 * no blend; nor do new bounds, unless they are soft. */
static uint32_t changes_for(const jib_camera *camera, const jib_scene *scene) {
    const inputs *in = &camera->in;
    uint32_t changes = camera->pending;
    if (jib_group_switches(&in->targets, scene, in->rig.group.fit)) {
        changes |= in->targets.subject.members ? PENDING_TARGET : PENDING_RETURN;
        changes |= camera->placed ? 0 : PENDING_CUT; /* it has had nothing to look at until now */
    }
    bool starts_with_cut = camera->next_shots.count > 0 && camera->next_shots.shots[0].travel == 0;
    if (changes & PENDING_SHOTS && (camera->shots.count == 0 || starts_with_cut))
        changes = (changes & ~(uint32_t)PENDING_SHOTS) | PENDING_SETTLE;
    if (changes & PENDING_RIG && in->places.zone_has_rig)
        changes = (changes & ~(uint32_t)PENDING_RIG) | PENDING_TUNE;
    if ((changes & PENDING_BOUNDS && in->rig.confine.soft) ||
        (changes & PENDING_WARP && scene->level))
        changes |= PENDING_ROOM;
    return changes;
}

/* A warp has moved the camera and not the level, so its old path is found where it was. */
static struct jib_motion probe_before_commands(update *u) {
    jib_vec2 warp = u->camera->next_warp;
    jib_warp_state(u->camera, vec_scale(warp, -1));
    struct jib_motion before = jib_probe(u, 0);
    jib_warp_state(u->camera, warp);
    if (vec_is_zero(warp))
        return before;
    jib_pose shown =
        before.layers[LAYER_SHOWN].pose; /* a teleport has no way out of the bounds to show */
    box centres = centres_in_box(next_bounds_of(u->camera), extent_of(&u->camera->in, shown));
    warp_motion(&before,
                vec_sub(box_clamp(centres, vec_add(shown.position, warp)), shown.position));
    return before;
}

/* Returns the seconds that it went back. */
static double rewind_to_tick(jib_camera *camera, const jib_scene *scene, double dt) {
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

/* From here on, time counts down to the end of this update. */
static void take_commands(jib_camera *camera, double dt) {
    if (camera->pending & PENDING_SHOTS) {
        jib_take_short_ways(&camera->next_shots, camera->shown.position, camera->in.settings.wrap);
        camera->shots = camera->next_shots;
    } else if (camera->shots.count > 0 && !(camera->pending & PENDING_HAND)) {
        jib_move_shots(&camera->shots, &camera->next_shots, dt);
    }
    age_shots(&camera->shots, dt);
    age_blend(&camera->blends.inner, dt);
    age_blend(&camera->blends.outer, dt);
    jib_take_over(camera, dt);
    camera->in.settings.bounds = next_bounds_of(camera);
    camera->next_warp = vec(0, 0);
    camera->pending = 0;
    camera->checkpoint.age = 0;
    camera->placed |=
        camera->in.targets.subject.members || camera->in.settings.manual || camera->shots.count > 0;
}

/* A body that has just appeared was taken to rest. Its second position gives its velocity, and its
 * second heading its turn, so the update in which it appeared is run again. */
static jib_status redo_arrival(update *u, jib_camera *camera, const jib_scene *scene, double dt) {
    struct jib_arrival *arrival = &camera->arrival;
    const struct jib_settings settings = camera->in.settings;
    camera->in = arrival->in;
    camera->follow = arrival->follow;
    camera->blends = arrival->blends;
    camera->shots.count = arrival->shot_count;
    camera->checkpoint.age = 0;
    FOR_EACH_SLOT (slot, arrival->newcomers) {
        const jib_target *target = &scene->targets[slot];
        struct jib_member member = member_at(&camera->in.targets, slot);
        jib_vec2 velocity = ramp_between(member.path.end, target->position, dt).rate;
        jib_give_turn_rate(&camera->in.targets, slot, target, dt);
        if (!velocity_given(target))
            jib_give_velocity(&camera->in.targets, slot,
                              vec_scale(velocity, jib_lasting_share(camera, velocity)));
    }
    begin_update(u, camera, scene->level, arrival->dt);
    jib_status status = start_and_run(u, &arrival->before, arrival->changes);
    camera->in.settings = settings;
    drop_finished_shots(&camera->shots);
    jib_keep_what_was_shown(camera);
    return status;
}

static jib_status direct_once(update *u, jib_camera *camera, const jib_scene *scene, double dt) {
    uint32_t changes = changes_for(camera, scene), members = camera->in.targets.subject.members;
    uint32_t present = jib_slots_present(scene), newcomers = camera->arrival.newcomers;
    bool undisturbed = !changes && present == members;
    bool may_redo =
        !(camera->pending & ~(uint32_t)(PENDING_SETTLE | PENDING_SHOTS | PENDING_BOUNDS)) &&
        (newcomers & present) == newcomers;
    jib_status status =
        may_redo && newcomers && dt > 0 ? redo_arrival(u, camera, scene, dt) : JIB_OK;
    if (status != JIB_OK)
        return status;
    if (!may_redo || present != members || dt > 0)
        camera->arrival.newcomers = 0;
    begin_update(u, camera, scene->level, dt);
    bool blends = changes & BLENDED && !(changes & UNBLENDED);
    struct jib_motion before;
    if (blends)
        before = probe_before_commands(u);
    jib_vec2 scrolled = camera->follow.frame.scrolled, stood = stand_in_position(camera);
    if (undisturbed && dt > 0)
        u->solver.dt += rewind_to_tick(camera, scene, dt);
    u->rewound = u->solver.dt > dt;
    begin_frame_update(&camera->follow.frame, scrolled);
    if (!undisturbed || dt == 0)
        unsettle_confine(&camera->follow.confine);
    if (changes & PENDING_CUT)
        cut_targets(&camera->in.targets);
    newcomers = jib_take_targets(&camera->in.targets, scene, u->solver.dt,
                                 camera->pending & (UNBLENDED | PENDING_TARGET));
    take_commands(camera, dt);
    advance_clocks(camera, dt);
    camera->tick_clock = phase_of(camera->tick_clock);
    if (changes & PENDING_CUT)
        camera->tick_clock = camera->stand_in.arrival = 0;
    else if (blends && changes & (PENDING_TARGET | PENDING_RETURN))
        send_stand_in(camera, stood, dt);
    if (blends && newcomers && dt <= LONGEST_ARRIVAL)
        camera->arrival =
            (struct jib_arrival){newcomers, changes,    camera->shots.count, dt,
                                 before,    camera->in, camera->follow,      camera->blends};
    return start_and_run(u, blends ? &before : NULL, undisturbed ? 0 : changes | PENDING_SETTLE);
}

/* The view stops keeping to a lost target when the player takes it. That is a switch of its own, so
 * that the blend does not swallow the player's first move. */
static jib_status hand_over(update *u, jib_camera *camera, const jib_scene *scene) {
    const struct jib_hand hand = camera->hand;
    jib_vec2 pan = camera->in.settings.pan;
    camera->hand = (struct jib_hand){0};
    camera->in.settings.pan = vec(0, 0);
    camera->pending |= PENDING_HAND;
    jib_status status = direct_once(u, camera, scene, 0);
    camera->hand = hand;
    camera->in.settings.pan = pan;
    camera->pending |= PENDING_SETTLE;
    return status;
}

jib_status jib_direct(update *u, jib_camera *camera, const jib_scene *scene, double dt) {
    bool takes_over = !camera->in.settings.manual && camera->in.targets.framed &&
                      jib_is_touched(camera) && !jib_slots_present(scene);
    jib_status status = takes_over ? hand_over(u, camera, scene) : JIB_OK;
    return status == JIB_OK ? direct_once(u, camera, scene, dt) : status;
}

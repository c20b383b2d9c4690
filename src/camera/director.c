/* One whole update: the game's commands, then the level's switches as the target reaches them,
 * with the solver running in between. */
#include "director.h"
#include "../effects/shots.h"
#include "../follow/targets.h"
#include "../follow/zoom.h"
#include "corners.h"
#include "live_rig.h"

#define MOST_CROSSINGS 32 /* of rooms, zones and rails in one update; the rest are skipped */
#define MOST_RETRIES 250  /* in search of a jump */

#define LONG_FRAME_WORK 8000.0 /* points of outline that its substeps may visit */
#define FEWEST_SUBSTEPS 8      /* enough for every timer to end on time */

#define BLENDED                                                                                    \
    (PENDING_RIG | PENDING_TARGET | PENDING_RETURN | PENDING_ROOM | PENDING_ZONE | PENDING_SHOTS)
#define UNBLENDED (PENDING_CUT | PENDING_START)

static uint32_t changes_in(const struct jib_places *live, choice chosen) {
    bool moved = chosen.room != live->room || chosen.polygon != live->polygon;
    bool rezoned = chosen.zone != live->zone || chosen.rail != live->rail;
    return (moved ? PENDING_ROOM : 0U) | (rezoned ? PENDING_ZONE : 0U);
}

static choice choose_places(const update *u, double time_left, bool afresh) {
    place_query query = place_query_of(u);
    return jib_choose_places(&u->camera->in.places, &query, time_left, afresh);
}

static moving_pose shown_motion(update *u, double time_left) {
    return jib_shown_motion(u->camera, jib_path_motion(u, time_left), time_left);
}

static jib_status blend_to(update *u, moving_pose shown, uint32_t changes, choice chosen,
                           double time_left) {
    jib_camera *camera = u->camera;
    double remaining = blend_remaining(&camera->blend, time_left);
    jib_status status = jib_switch_path(u, changes, chosen, time_left);
    if (status == JIB_OK)
        jib_blend_onto(camera, shown, jib_path_motion(u, time_left), time_left,
                       changes & BLENDED ? camera->in.rig.blend.duration : remaining);
    return status;
}

/* Each substep may walk every outline, so a long frame in a large level gets fewer of them. */
static double substeps_for_long_frame(const jib_level *level) {
    double points = level->cue_count;
    for (int32_t i = 0; i < level->polygon_count; i++)
        points += level->polygons[i].point_count;
    for (int32_t i = 0; i < level->rail_count; i++)
        points += level->rails[i].point_count;
    return most(LONG_FRAME_WORK / most(points, 1), FEWEST_SUBSTEPS);
}

static jib_status run_through_level(update *u, choice chosen) {
    if (u->solver.dt > LONG_FRAME)
        u->solver.substeps =
            (int32_t)least(u->solver.substeps, substeps_for_long_frame(u->solver.level));
    int32_t retries = u->solver.dt <= LONG_FRAME ? MOST_RETRIES : 0;
    double time_left = u->solver.dt;
    for (int32_t crossings = 1;; crossings++) {
        if (crossings >= MOST_CROSSINGS)
            chosen.until = retries = 0;
        if (chosen.rail >= 0 || u->solver.level->polygon_count > 0) {
            time_left = jib_solve_past_corners(u, chosen, time_left, &retries);
        } else {
            jib_solve(&u->solver, time_left, chosen.until);
            time_left = chosen.until;
        }
        if (time_left == 0 && retries > 0)
            return JIB_OK;
        chosen = choose_places(u, time_left, false);
        uint32_t changes = changes_in(&u->camera->in.places, chosen);
        jib_status status =
            changes ? blend_to(u, shown_motion(u, time_left), changes, chosen, time_left) : JIB_OK;
        if (status != JIB_OK || time_left == 0)
            return status;
    }
}

/* A sequence that begins from the followed path, or with a cut, needs no blend. */
static uint32_t commands_for(jib_camera *camera, const jib_scene *scene) {
    uint32_t commands = camera->pending;
    if (jib_group_switches(&camera->in.targets, scene, camera->in.rig.group.fit))
        commands |= camera->in.targets.subject.members ? PENDING_TARGET : PENDING_RETURN;
    bool starts_with_cut = camera->next_shots.count > 0 && camera->next_shots.shots[0].travel == 0;
    if (camera->shots.count == 0 || starts_with_cut)
        commands &= ~(uint32_t)PENDING_SHOTS;
    if (camera->in.places.zone_has_rig && commands & PENDING_RIG)
        commands = (commands & ~(uint32_t)PENDING_RIG) | PENDING_TUNE;
    if (!blend_runs(&camera->blend, 0))
        commands &= ~(uint32_t)PENDING_REBLEND;
    return commands;
}

/* With no target, hands the aim to the player and applies a drag. */
static void take_over(jib_camera *camera) {
    struct jib_settings *set = &camera->in.settings;
    bool touched =
        !vec_is_zero(set->pan) || !vec_is_zero(camera->drag) || !vec_is_zero(set->zoom_pivot);
    set->manual = camera->in.targets.subject.members == 0 && (set->manual || touched);
    if (set->manual)
        jib_drag_follow(&camera->follow, &camera->in, camera->drag);
    camera->drag = vec(0, 0);
}

/* From here on, `time_left` counts down to the end of this update. */
static void take_frame(jib_camera *camera, const jib_scene *scene, double dt) {
    uint32_t pending = camera->pending;
    if (pending & PENDING_CUT)
        cut_targets(&camera->in.targets);
    bool newcomer =
        jib_take_targets(&camera->in.targets, scene, dt, pending & (UNBLENDED | PENDING_TARGET));
    if (pending & PENDING_SHOTS)
        camera->shots = camera->next_shots;
    age_shots(&camera->shots, dt);
    age_blend(&camera->blend, dt);
    begin_frame_update(&camera->follow.frame);
    camera->pending = newcomer || (dt == 0 && pending & PENDING_REBLEND) ? PENDING_REBLEND : 0;
    if (camera->in.stages & STAGE_NO_TARGET || !camera->in.targets.subject.members || pending)
        take_over(camera);
    camera->placed |=
        camera->in.targets.subject.members || camera->in.settings.manual || camera->shots.count > 0;
}

/* Applies the commands and the places at the start of the update, or for a cut at its end. */
static jib_status begin(update *u, const jib_scene *scene, choice *chosen) {
    jib_camera *camera = u->camera;
    uint32_t members = camera->in.targets.subject.members, changes = commands_for(camera, scene);
    bool unblended = changes & UNBLENDED,
         blends = !unblended && changes & (BLENDED | PENDING_REBLEND);
    moving_pose shown = blends ? shown_motion(u, 0) : (moving_pose){0};
    take_frame(camera, scene, u->solver.dt);
    if (members != camera->in.targets.subject.members)
        changes |= PENDING_SETTLE;
    double time_left = changes & PENDING_CUT ? 0 : u->solver.dt;
    if (scene->level || changes || camera->in.stages & STAGE_PLACES)
        *chosen = choose_places(u, time_left, unblended);
    changes |= changes_in(&camera->in.places, *chosen);
    if (unblended) {
        cut_blend(&camera->blend);
        return jib_switch_path(u, changes & PENDING_CUT, *chosen, time_left);
    }
    if (blends || changes & BLENDED)
        return blend_to(u, blends ? shown : shown_motion(u, time_left), changes, *chosen,
                        time_left);
    if (changes & PENDING_TUNE)
        return jib_switch_path(u, changes, *chosen, time_left);
    if (changes || camera->in.settings.manual) {
        jib_refresh_frustum(&camera->follow.zoom, &camera->in);
        jib_refresh_stages(camera);
        jib_settle(&u->solver, time_left);
    }
    return JIB_OK;
}

jib_status jib_direct(jib_camera *camera, const jib_scene *scene, double dt) {
    update u = {camera, solver_for(&camera->follow, &camera->in, scene->level, dt)};
    choice chosen = {-1, -1, -1, -1, false, 0};
    if (!camera->placed && jib_group_switches(&camera->in.targets, scene, camera->in.rig.group.fit))
        camera->pending |= PENDING_CUT; /* it has had nothing to look at until now */
    bool cuts = camera->pending & PENDING_CUT;
    jib_status status = begin(&u, scene, &chosen);
    if (status != JIB_OK || cuts)
        return status;
    if (dt > 0 && scene->level)
        status = run_through_level(&u, chosen);
    else if (dt > 0)
        jib_solve(&u.solver, dt, 0);
    if (dt == 0 || camera->in.stages & STAGE_SPEEDUP)
        jib_settle(&u.solver, 0);
    return status;
}

/* One whole update: the game's commands, then the level's switches as the target reaches them,
 * with the driver running in between. */
#include "../follow/lens.h"
#include "../follow/subject.h"
#include "manual.h"
#include "switch.h"

#define MOST_CROSSINGS 32 /* of rooms, zones and rails in one update; the rest are skipped */
#define MOST_RETRIES 250  /* in search of a jump */

#define LONG_FRAME_WORK 8000.0 /* points of outline that its legs may visit */
#define FEWEST_LEGS 8          /* enough for every timer to end on time */

#define BLENDED                                                                                    \
    (PENDING_RIG | PENDING_TARGET | PENDING_RETURN | PENDING_ROOM | PENDING_ZONE | PENDING_SHOTS)
#define UNBLENDED (PENDING_CUT | PENDING_START)

static uint32_t changes_in(const struct jib_places *live, choice chosen) {
    bool moved = chosen.room != live->room || chosen.polygon != live->polygon;
    bool rezoned = chosen.zone != live->zone || chosen.rail != live->rail;
    return (moved ? PENDING_ROOM : 0U) | (rezoned ? PENDING_ZONE : 0U);
}

static trend shown_trend(pass *p, double left) {
    return jib_overlay_trend(p->camera, jib_path_trend(p, left), left);
}

static jib_status blend_to(pass *p, trend shown, uint32_t changes, choice chosen, double left) {
    jib_camera *camera = p->camera;
    double remaining = blend_remaining(camera, left);
    jib_status status = jib_switch_path(p, changes, chosen, left);
    if (status == JIB_OK)
        jib_start_blend(camera, shown, jib_path_trend(p, left), left,
                        changes & BLENDED ? camera->live.blend.duration : remaining);
    return status;
}

/* Each leg may walk every outline, so a long frame in a large level gets fewer of them. */
static double legs_for_long_frame(const jib_level *level) {
    double points = level->cue_count;
    for (int32_t i = 0; i < level->polygon_count; i++)
        points += level->polygons[i].point_count;
    for (int32_t i = 0; i < level->rail_count; i++)
        points += level->rails[i].point_count;
    return most(LONG_FRAME_WORK / most(points, 1), FEWEST_LEGS);
}

static jib_status run_through_level(pass *p, choice chosen) {
    if (p->dt > LONG_FRAME)
        p->legs = (int32_t)least(p->legs, legs_for_long_frame(p->level));
    int32_t retries = p->dt <= LONG_FRAME ? MOST_RETRIES : 0;
    double left = p->dt;
    for (int32_t crossings = 1;; crossings++) {
        if (crossings >= MOST_CROSSINGS)
            chosen.until = retries = 0;
        if (chosen.rail >= 0 || p->level->polygon_count > 0) {
            left = jib_drive_past_corners(p, chosen, left, &retries);
        } else {
            jib_drive(p, left, chosen.until);
            left = chosen.until;
        }
        if (left == 0 && retries > 0)
            return JIB_OK;
        chosen = jib_choose_places(p, left, false);
        uint32_t changes = changes_in(&p->camera->places, chosen);
        jib_status status =
            changes ? blend_to(p, shown_trend(p, left), changes, chosen, left) : JIB_OK;
        if (status != JIB_OK || left == 0)
            return status;
    }
}

/* A sequence that begins from the followed path, or with a cut, needs no blend. */
static uint32_t commands_for(jib_camera *camera, const jib_scene *scene) {
    uint32_t commands = camera->pending;
    if (jib_group_switches(camera, scene))
        commands |= camera->subject.members ? PENDING_TARGET : PENDING_RETURN;
    bool starts_with_cut = camera->next_reel.count > 0 && camera->next_reel.shots[0].travel == 0;
    if (camera->reel.count == 0 || starts_with_cut)
        commands &= ~(uint32_t)PENDING_SHOTS;
    if (camera->places.zone_has_rig && commands & PENDING_RIG)
        commands = (commands & ~(uint32_t)PENDING_RIG) | PENDING_TUNE;
    if (!blend_runs(camera, 0))
        commands &= ~(uint32_t)PENDING_REBLEND;
    return commands;
}

/* From here on, `left` counts down to the end of this update. */
static void take_frame(jib_camera *camera, const jib_scene *scene, double dt) {
    uint32_t pending = camera->pending;
    if (pending & PENDING_CUT)
        camera->subject.facing = 0;
    bool newcomer = jib_take_targets(camera, scene, dt, pending & (UNBLENDED | PENDING_TARGET));
    if (pending & PENDING_SHOTS)
        camera->reel = camera->next_reel;
    camera->reel.age += dt;
    camera->blend.age += dt;
    camera->motion.scrolled = vec(0, 0);
    camera->pending = newcomer || (dt == 0 && pending & PENDING_REBLEND) ? PENDING_REBLEND : 0;
    if (camera->stages & STAGE_NO_TARGET || !camera->subject.members || pending)
        jib_take_over(camera);
    camera->placed |= camera->subject.members || camera->steered || camera->reel.count > 0;
}

/* Applies the commands and the places at the start of the update, or for a cut at its end. */
static jib_status begin(pass *p, const jib_scene *scene, choice *chosen) {
    jib_camera *camera = p->camera;
    uint32_t members = camera->subject.members, changes = commands_for(camera, scene);
    bool unblended = changes & UNBLENDED,
         blends = !unblended && changes & (BLENDED | PENDING_REBLEND);
    trend shown = blends ? shown_trend(p, 0) : (trend){0};
    take_frame(camera, scene, p->dt);
    if (members != camera->subject.members)
        changes |= PENDING_SETTLE;
    double left = changes & PENDING_CUT ? 0 : p->dt;
    if (scene->level || changes || camera->stages & STAGE_PLACES)
        *chosen = jib_choose_places(p, left, unblended);
    changes |= changes_in(&camera->places, *chosen);
    if (unblended) {
        camera->blend.duration = 0;
        return jib_switch_path(p, changes & PENDING_CUT, *chosen, left);
    }
    if (blends || changes & BLENDED)
        return blend_to(p, blends ? shown : shown_trend(p, left), changes, *chosen, left);
    if (changes & PENDING_TUNE)
        return jib_switch_path(p, changes, *chosen, left);
    if (changes || camera->steered) {
        jib_refresh_lens(camera);
        jib_refresh_stages(camera);
        jib_settle(p, left);
    }
    return JIB_OK;
}

jib_status jib_direct(jib_camera *camera, const jib_scene *scene, double dt) {
    pass p = pass_over(camera, scene->level, dt);
    choice chosen = {-1, -1, -1, -1, false, 0};
    if (!camera->placed && jib_group_switches(camera, scene))
        camera->pending |= PENDING_CUT; /* it has had nothing to look at until now */
    bool cuts = camera->pending & PENDING_CUT;
    jib_status status = begin(&p, scene, &chosen);
    if (status != JIB_OK || cuts)
        return status;
    if (dt > 0 && scene->level)
        status = run_through_level(&p, chosen);
    else if (dt > 0)
        jib_drive(&p, dt, 0);
    if (dt == 0 || camera->stages & STAGE_SPEEDUP)
        jib_settle(&p, 0);
    return status;
}

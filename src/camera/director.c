/* The start of an update: the game's commands, and its targets. */
#include "director.h"
#include "../effects/shots.h"
#include "../follow/peek.h"
#include "manual.h"
#include "run.h"
#include "stand_in.h"
#include "switch.h"
#include "warp.h"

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
    const struct jib_peek peek = camera->follow.peek;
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
    jib_status status = jib_run_update(u, &arrival->before, arrival->changes);
    camera->in.settings = settings; /* and what else the game has asked for since */
    keep_peek_delay(&camera->follow.peek, &peek);
    if (camera->hand.asks_zoom)
        jib_zoom_by_hand(camera, camera->hand.spread);
    drop_finished_shots(&camera->shots);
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
    if (!undisturbed || dt > 0) /* a later redo would undo this update's commands */
        camera->arrival.newcomers = 0;
    begin_update(u, camera, scene->level, dt);
    bool blends = changes & BLENDED && !(changes & UNBLENDED);
    struct jib_motion before;
    if (blends)
        before = probe_before_commands(u);
    jib_vec2 scrolled = camera->follow.frame.scrolled, stood = stand_in_position(camera);
    if (undisturbed && dt > 0)
        u->solver.dt += jib_rewind_to_tick(camera, scene, dt);
    u->rewound = u->solver.dt > dt;
    begin_frame_update(&camera->follow.frame, scrolled);
    if (!undisturbed || dt == 0)
        unsettle_confine(&camera->follow.confine);
    if (!present && camera->in.stages & STAGE_LIMIT)
        jib_limit_focus(&u->solver);
    if (changes & PENDING_CUT)
        cut_targets(&camera->in.targets);
    newcomers = jib_take_targets(&camera->in.targets, scene, u->solver.dt,
                                 camera->pending & (UNBLENDED | PENDING_TARGET));
    take_commands(camera, dt);
    advance_clocks(camera, dt);
    jib_round_tick_clock(camera);
    if (changes & PENDING_CUT)
        camera->tick_clock = camera->stand_in.arrival = 0;
    else if (blends && changes & (PENDING_TARGET | PENDING_RETURN))
        send_stand_in(camera, stood, dt);
    if (blends && newcomers && dt <= LONGEST_ARRIVAL)
        camera->arrival =
            (struct jib_arrival){newcomers, changes,    camera->shots.count, dt,
                                 before,    camera->in, camera->follow,      camera->blends};
    return jib_run_update(u, blends ? &before : NULL, undisturbed ? 0 : changes | PENDING_SETTLE);
}

/* The view stops keeping to a lost target when the player takes it. That is a switch of its own,
 * with the player's first move held back, or the blend would swallow it. */
static jib_status hand_over(update *u, jib_camera *camera, const jib_scene *scene) {
    struct jib_settings *set = &camera->in.settings;
    const struct jib_settings asked = *set;
    const struct jib_hand hand = camera->hand;
    camera->hand = (struct jib_hand){0};
    set->pan = set->zoom_pivot = vec(0, 0);
    set->zoom_request = camera->follow.zoom.zoom;
    set->rotation_goal -= hand.turn;
    camera->pending |= PENDING_HAND;
    jib_status status = direct_once(u, camera, scene, 0);
    camera->hand = hand;
    set->pan = asked.pan;
    set->zoom_pivot = asked.zoom_pivot;
    set->zoom_request = asked.zoom_request;
    set->rotation_goal = asked.rotation_goal;
    camera->pending |= PENDING_SETTLE;
    return status;
}

jib_status jib_direct(update *u, jib_camera *camera, const jib_scene *scene, double dt) {
    bool takes_over = !camera->in.settings.manual && camera->in.targets.framed &&
                      jib_is_touched(camera) && !jib_slots_present(scene);
    jib_status status = takes_over ? hand_over(u, camera, scene) : JIB_OK;
    return status == JIB_OK ? direct_once(u, camera, scene, dt) : status;
}

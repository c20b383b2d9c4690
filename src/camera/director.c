/* The start of an update: the game's commands, and its targets. */
#include "director.h"
#include "../effects/shots.h"
#include "../follow/zoom.h"
#include "carry.h"
#include "events.h"
#include "live_rig.h"
#include "manual.h"
#include "split_point.h"
#include "switch.h"
#include "warp.h"

#define BASIC_FEATURES (USES_WINDOW | USES_EASE | USES_SHAKE | USES_SNAP)
#define PASSING_FEATURES (USES_ZOOM | USES_PEEK | USES_DIRECTION)

/* What the pending commands come to. Shots that begin from the followed path, or with a cut, need
 * no blend; nor do new bounds, unless they are soft. */
static uint32_t changes_for(const jib_camera *camera, const jib_scene *scene, uint32_t present) {
    const inputs *in = &camera->in;
    uint32_t changes = camera->pending;
    if (jib_group_switches(&in->targets, scene, present, in->rig.group.fit)) {
        changes |= in->targets.members ? PENDING_TARGET : PENDING_RETURN;
        changes |= camera->placed ? 0 : PENDING_CUT; /* it has had nothing to look at until now */
    }
    if (!present && in->targets.members && in->features & USES_LIMIT)
        changes |= PENDING_FRAMED; /* the limits go with the last target */
    if (!changes)
        return present == in->targets.members ? 0 : PENDING_SETTLE;
    bool starts_with_cut = camera->next_shots.count > 0 && camera->next_shots.shots[0].travel == 0;
    if (!shots_play(&camera->tour.queue, camera->now.shot_age) || starts_with_cut)
        changes &= ~(uint32_t)PENDING_SHOTS;
    if (changes & PENDING_RIG && in->places.zone_has_rig)
        changes = (changes & ~(uint32_t)PENDING_RIG) | PENDING_TUNE;
    if ((changes & PENDING_BOUNDS && in->rig.confine.soft) ||
        (changes & PENDING_WARP && scene->level))
        changes |= PENDING_PLACE;
    return changes | PENDING_SETTLE;
}

/* The basic update keeps only what it needs. This brings the other stages up to date. */
static void leave_basic(jib_camera *camera) {
    struct jib_pipeline *p = &camera->now;
    body *target = &camera->in.targets.bodies[0];
    start_estimate(&target->estimate, target->rate);
    jib_vec2 velocity = jib_finish_basic(&p->follow, &camera->in), extent = p->guard.extent;
    p->confine.position = p->confine.path = p->follow.position;
    p->confine.target = target->end;
    p->blend.path = followed_pose(&p->follow);
    jib_place_guard(&p->guard, &camera->in, p->blend.path, velocity);
    p->guard.extent = extent; /* from before any new pane */
    camera->basic = false;
}

static void begin_tour(update *u) {
    jib_camera *camera = u->camera;
    struct jib_tour *tour = &camera->tour;
    jib_note_tour_replaced(&camera->events);
    jib_take_short_ways(&camera->next_shots, camera->shown.position, camera->in.settings.wrap);
    tour->queue = camera->next_shots;
    camera->now.shot_age = tour->queue.first_age;
    for (int32_t i = 0; i < tour->queue.count; i++) {
        tour->velocities[i] = vec(0, 0);
        tour->rooms[i] =
            jib_room_holding(&camera->in.places, place_query_of(u), tour->queue.shots[i].position);
    }
}

static void take_commands(update *u, double dt) {
    jib_camera *camera = u->camera;
    if (camera->pending & PENDING_SHOTS)
        begin_tour(u);
    jib_take_over(camera, dt);
    camera->in.settings.bounds = next_bounds_of(camera);
    camera->pending = 0;
    camera->placed |=
        camera->in.targets.members || camera->in.settings.manual || camera->tour.queue.count > 0;
}

/* A teleport has no way out of the bounds to show. A turned view may belong past them. */
static void warp_into_bounds(jib_camera *camera) {
    struct jib_guard *guard = &camera->now.guard;
    if (guard->turn.y == 0 && !is_steered(&camera->in))
        guard->shown.position =
            box_clamp(centres_in_bounds(&camera->in, guard->extent), guard->shown.position);
}

/* Applies what has changed before any time runs. A cut is to the update's end. */
static jib_status begin(update *u, uint32_t changes, double preview_age, double dt) {
    jib_camera *camera = u->camera;
    bool resumed = u->length > dt, preview_stands = preview_age > 0 && !resumed;
    if (changes & PENDING_CUT) {
        camera->now.shot_age += u->length;
        camera->now.follow.frustum.timed.age += u->length;
        camera->tick_age = camera->splits = 0;
        u->time = u->length;
    }
    if (preview_stands && !(changes & (BLENDED | UNBLENDED))) /* it ended a tick early */
        changes |= jib_regroup(u);
    uint32_t moved = jib_choose_now(u, changes & UNBLENDED);
    /* A resumed step has been through its switches, and so has a view that the player moves. */
    changes |= resumed || (camera->in.settings.manual && !changes) ? 0 : moved;
    while (resumed && u->chosen.until < INSTANT) { /* its last crossing, found again by rounding */
        u->time = u->chosen.until;
        jib_choose_now(u, false);
    }
    jib_status status = JIB_OK;
    if (changes & (BLENDED | UNBLENDED | PENDING_TUNE)) {
        status = jib_switch(u, changes);
    } else if (changes) {
        jib_refresh_frustum(&camera->now.follow.frustum, &camera->in);
        jib_run_stages(u, 0);
    }
    if (changes & PENDING_BOUNDS && !blend_runs(&camera->now.blend)) /* hard bounds act at once */
        jib_place_guard(&camera->now.guard, &camera->in, camera->now.blend.path,
                        camera->now.guard.position.velocity);
    if (changes & PENDING_WARP)
        warp_into_bounds(camera);
    return status;
}

/* Takes the targets and the commands, and returns the changes to apply. If nothing has changed and
 * the targets carry straight on, the update starts from before the last one's preview. */
static uint32_t take_scene(update *u, const jib_scene *scene, double dt) {
    jib_camera *camera = u->camera;
    inputs *in = &camera->in;
    struct jib_follow *follow = &camera->now.follow;
    uint32_t present = jib_slots_present(scene), changes = changes_for(camera, scene, present);
    uint32_t known = camera->pending & (UNBLENDED | PENDING_TARGET) ? 0 : in->targets.members;
    uint32_t awaited = camera->pending & PENDING_ARRIVED ? in->targets.arrivals.slots : 0;
    bool turns = in->rig.rotation.follow == JIB_ROTATION_HEADING;
    target_clock clock = {dt,
                          camera->preview_age,
                          camera->shown.zoom,
                          in->settings.wrap,
                          camera->carried,
                          turns ? in->settings.half_diagonal * RADIANS_PER_DEGREE : 0};
    bool carries_on = !changes && (dt == 0 || (clock.resumed > 0 && dt <= LONG_UPDATE)) &&
                      jib_targets_carry_on(&in->targets, scene, &clock);
    jib_vec2 scrolled = follow->frame.scrolled, split_point = {0, 0};
    if (carries_on && dt == 0) { /* a pause */
        camera->saved.follow.frame.scrolled =
            vec_sub(camera->saved.follow.frame.scrolled, scrolled);
        follow->frame.scrolled = vec(0, 0);
        return 0;
    }
    if (carries_on)
        copy_pipeline(&camera->now, &camera->saved);
    else if (clock.resumed > 0) /* the preview stands, and the ticks start again from its end */
        camera->tick_age = clock.resumed = camera->splits = 0;
    follow->frame.scrolled = vec_sub(follow->frame.scrolled, scrolled);
    u->length = dt + clock.resumed;
    camera->tick_age = most(camera->tick_age - clock.resumed, 0);
    camera->preview_age = 0;

    if (changes & (PENDING_TARGET | PENDING_RETURN))
        split_point = jib_split_point(camera);
    if (!present && in->features & USES_LIMIT)
        jib_limit_focus(follow, in);
    if (changes & PENDING_CUT)
        in->targets.facing = (int32_t)(in->targets.framed = 0);
    jib_take_targets(&in->targets, scene, present, known, awaited, &clock);
    if (changes & (PENDING_TARGET | PENDING_RETURN))
        jib_send_split_point(camera, split_point, dt);
    if (!camera->events.touring)
        camera->tour.queue.count = 0;
    if (camera->tour.queue.count > 0)
        jib_move_shots(&camera->tour, &camera->next_shots, dt);
    if (changes)
        take_commands(u, dt);
    else if (camera->hand.held || camera->hand.releases)
        jib_take_over(camera, dt);
    if (changes || in->features & PASSING_FEATURES)
        jib_refresh_features(camera);
    return dt == 0 ? changes | PENDING_SETTLE : changes;
}

jib_status jib_direct(update *u, jib_camera *camera, const jib_scene *scene, double dt) {
    static const jib_level no_level = {0};
    inputs *in = &camera->in;
    u->camera = camera;
    u->time = u->length = 0;
    u->step.level = scene->level ? scene->level : &no_level;
    u->step.outline = &u->outline;
    u->outline.polygon = NULL;
    u->chosen.until = FAR;
    if (in->places.polygon >= 0)
        jib_make_outline(&u->outline, live_polygon(&in->places, u->step.level));
    if (camera->basic)
        leave_basic(camera);
    if (scene->level || camera->pending & PENDING_BOUNDS || !vec_is_zero(camera->carried))
        jib_carry(camera, scene, dt);
    double preview_age = camera->preview_age;
    uint32_t changes = take_scene(u, scene, dt);
    if (changes || (dt > 0 && (scene->level || in->features & USES_DIRECTION))) {
        jib_status status = begin(u, changes, preview_age, dt);
        if (status != JIB_OK)
            return status;
    }
    if (scene->level || in->features & ~(uint32_t)BASIC_FEATURES || is_under_way(camera) ||
        camera->preview_age > 0 || !vec_is_zero(in->targets.ground) ||
        !vec_is_zero(camera->carried)) {
        jib_status status = jib_run_ticks(u, camera->tick_age);
        camera->shown = camera->now.guard.shown;
        return status;
    }
    const body *target = followed_body(&in->targets);
    follow_basic(&camera->now.follow, in, target->end, target->half_size, u->length - u->time);
    camera->shown = followed_pose(&camera->now.follow);
    camera->basic = true;
    camera->tick_age = camera->splits = 0;
    return JIB_OK;
}

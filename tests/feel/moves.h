/* The battery: the moves of a game, what each measures of the view, and the rigs that it is for. */
#ifndef JIB_TESTS_MOVES_H
#define JIB_TESTS_MOVES_H

#include "player.h"

/* ---- What a rig is ---- */

static bool any_rig(const jib_rig *rig __attribute__((unused))) {
    return true;
}

/* A scroll ignores its target. */
static bool follows(const jib_rig *rig) {
    return rig->scroll.speed.x == JIB_OFF;
}

static bool keeps_its_target(const jib_rig *rig) {
    return rig->safe_zone.ratio.x != JIB_OFF || rig->group.fit;
}

/* It knows of ground. Any other rig sees from above, and follows up and down as it does sideways.
 */
static bool sees_from_the_side(const jib_rig *rig) {
    return rig->window.platform_snap > 0;
}

/* One that rests far above its target gives up the view below by design. */
static bool shows_the_ground(const jib_rig *rig) {
    return sees_from_the_side(rig) && rig->offset.y > -60;
}

/* It has a dead zone sideways. Any other answers each step or turn by design. */
static bool ignores_steps(const jib_rig *rig) {
    return rig->window.max.x != JIB_OFF && rig->window.max.x > 0;
}

/* ---- The moves ---- */

static double furthest_from(const player *p, jib_vec2 view) {
    return fmax(fmax(p->most.x - view.x, view.x - p->least.x),
                fmax(p->most.y - view.y, view.y - p->least.y));
}

static double hops(const game *g, const jib_rig *rig) {
    player p = standing(g, rig);
    jib_vec2 rest = p.view;
    for (int hop = 0; hop < 3; hop++)
        leap(&p, launch_speed(g), 0);
    stand(&p, 1);
    return furthest_from(&p, rest);
}

/* Walks or jumps off a ledge. The player is watched from the landing on. */
static player landed(const game *g, const jib_rig *rig, double drop, bool jumps) {
    player p = standing(g, rig);
    leap(&p, jumps ? launch_speed(g) : 0, drop);
    watch(&p);
    stand(&p, 2);
    return p;
}

/* The dip also depends on how late in a frame the player lands. */
static double dip_after(const game *g, const jib_rig *rig, double drop) {
    double dip = 0;
    for (int i = 0; i < 4; i++) {
        player p = landed(g, rig, drop - i % 3 * g->fall_speed / FPS / 3, i == 3);
        dip = fmax(dip, p.most.y - p.view.y);
    }
    return dip;
}

static double short_drop(const game *g, const jib_rig *rig) {
    return dip_after(g, rig, 170);
}

static double long_drop(const game *g, const jib_rig *rig) {
    return dip_after(g, rig, 400);
}

static const double drops[] = {30, 170, 400, 700, 1100, 1800, 3007};

static double any_drop(const game *g, const jib_rig *rig) {
    double dip = 0;
    for (int i = 0; i < COUNT(drops); i++)
        dip = fmax(dip, dip_after(g, rig, drops[i]));
    return dip;
}

static double rest_after_landing(const game *g, const jib_rig *rig) {
    double seconds = landed(g, rig, -0.9 * g->jump_height, true).last_motion;
    for (int i = 0; i < COUNT(drops); i++)
        seconds = fmax(seconds, landed(g, rig, drops[i], false).last_motion);
    return seconds;
}

static double steady_fall(const game *g, const jib_rig *rig) {
    player p = standing(g, rig);
    p.grounded = false;
    travel(&p, 3, 0, g->fall_speed);
    return seen_below(&p);
}

static double whole_fall(const game *g, const jib_rig *rig) {
    player p = standing(g, rig);
    leap(&p, 0, 3000);
    return p.least_below;
}

static double rest_after_running(const game *g, const jib_rig *rig) {
    static const double runs[] = {0.2, 0.4, 0.8, 3};
    double seconds = 0;
    for (int i = 0; i < COUNT(runs); i++) {
        player p = standing(g, rig);
        travel(&p, runs[i], g->run_speed, 0);
        watch(&p);
        stand(&p, 3);
        seconds = fmax(seconds, p.last_motion);
    }
    return seconds;
}

/* A tap of a key lasts four frames, in which the player does not reach full speed. */
static double turns_on_the_spot(const game *g, const jib_rig *rig) {
    player p = standing(g, rig);
    travel(&p, 1, g->run_speed, 0);
    stand(&p, 2);
    watch(&p);
    for (int tap = 0; tap < 10; tap++) {
        travel(&p, 4.0 / FPS, (tap % 2 ? 0.62 : -0.62) * g->run_speed, 0);
        stand(&p, 26.0 / FPS);
    }
    return p.most.x - p.least.x;
}

static double ladder(const game *g, const jib_rig *rig) {
    player p = standing(g, rig);
    p.grounded = false;
    travel(&p, 4, 0, -0.4 * launch_speed(g));
    return seen_above(&p);
}

/* Each jump starts just after the top of the last. */
static double wall_jumps(const game *g, const jib_rig *rig) {
    player p = standing(g, rig);
    p.says_grounded = false;
    for (int jump = 0; jump < 10; jump++) {
        if (jump == 7)
            watch(&p);
        leap(&p, launch_speed(g), -0.9 * g->jump_height);
    }
    return p.least_above;
}

/* Over the brow of a slope of 45 degrees, at 800 px/s each way in the usual game. Returns the least
 * share of the view that is below the feet. */
static double slope(const game *g, const jib_rig *rig) {
    player p = standing(g, rig);
    double speed = 800 * fmin(g->run_speed / 260, g->fall_speed / 900);
    travel(&p, 1, speed, 0);
    travel(&p, 2, speed, speed);
    return p.least_below / view_height(g);
}

/* Lands on a ledge, and at once hops on the spot. Returns the share of its rise that the view has
 * yet to make when the player comes down. */
static double hop_from_a_ledge(const game *g, const jib_rig *rig) {
    player p = standing(g, rig);
    leap(&p, launch_speed(g), -0.5 * g->jump_height);
    leap(&p, launch_speed(g), 0);
    double height = p.view.y;
    stand(&p, 2);
    return fabs(p.view.y - height) / (0.5 * g->jump_height);
}

static double slide_after_one_frame(player *p) {
    step(p, 0, 0);
    jib_vec2 first = p->view;
    watch(p);
    stand(p, 2);
    return furthest_from(p, first);
}

static double first_frame_and_cut(const game *g, const jib_rig *rig) {
    player p = enter(g, rig);
    double slide = slide_after_one_frame(&p);
    travel(&p, 1, g->run_speed, 0);
    p.at = (jib_vec2){-3000, 700};
    p.facing = -1;
    jib_camera_cut(&p.camera);
    return fmax(slide, slide_after_one_frame(&p));
}

/* Jumps to a ledge. Returns how far the player then is from its first height on screen. */
static double never_grounded(const game *g, const jib_rig *rig) {
    player p = enter(g, rig);
    p.says_grounded = false;
    stand(&p, 0.5);
    double first = seen_above(&p);
    leap(&p, launch_speed(g), -0.9 * g->jump_height);
    stand(&p, 1.5);
    return fabs(seen_above(&p) - first);
}

/* Returns the largest share of a change of zoom that comes in one frame, or never comes. */
static double zoom_step(const game *g, const jib_rig *rig) {
    player p = standing(g, rig);
    double first = jib_camera_view(&p.camera).zoom, done = 0, largest = 0;
    assert_ok(jib_camera_set_zoom(&p.camera, first / 2));
    for (int frame = 0; frame < 3 * FPS; frame++) {
        step(&p, 0, 0);
        double now = log2(first / jib_camera_view(&p.camera).zoom);
        largest = fmax(largest, fabs(now - done));
        done = now;
    }
    return fmax(largest, fabs(1 - done));
}

/* Returns how far the picture is drawn from where it would be with no shake. */
static double tap_of_trauma(const game *g, const jib_rig *rig) {
    player p = standing(g, rig), calm = p;
    double furthest = 0;
    assert_ok(jib_camera_add_trauma(&p.camera, 0.3));
    for (int frame = 0; frame < FPS / 2; frame++) {
        step(&p, 0, 0);
        step(&calm, 0, 0);
        jib_view shaken = jib_camera_view(&p.camera), still = jib_camera_view(&calm.camera);
        jib_vec2 a = jib_world_to_screen(&shaken, (jib_vec2){0, 0});
        jib_vec2 b = jib_world_to_screen(&still, (jib_vec2){0, 0});
        furthest = fmax(furthest, hypot(a.x - b.x, a.y - b.y));
    }
    return furthest / scale_of(g);
}

/* A boss of weight 1, against the hero's 3, rises 400 px and then far more. Returns the least room
 * between the hero's body and the view's edge. */
static double boss_above(const game *g, const jib_rig *rig) {
    player p = standing(g, rig);
    double room = INFINITY;
    for (int frame = 0; frame < 6 * FPS; frame++) {
        jib_target pair[] = {target_of(&p), target_of(&p)};
        pair[1].position = in_world(g, (jib_vec2){0, -400 - fmax(frame - 3 * FPS, 0) * 600 / FPS});
        jib_scene scene = {pair, (double[]){3, 1}, NULL, 2};
        assert_ok(jib_camera_update_scene(&p.camera, &scene, 1.0 / FPS));
        jib_view view = jib_camera_view(&p.camera);
        for (int side = -1; side <= 1; side += 2) {
            jib_vec2 end = in_world(g, (jib_vec2){0, side * g->body.y / 2});
            jib_vec2 at = jib_world_to_screen(&view, end);
            room = fmin(room, fmin(fmin(at.x, g->view.x - at.x), fmin(at.y, g->view.y - at.y)));
        }
    }
    return room / scale_of(g);
}

enum { AT_MOST = 1, AT_LEAST = -1 };

typedef struct move {
    const char *name;
    double (*measure)(const game *, const jib_rig *);
    double sense, limit;
    bool (*is_for)(const jib_rig *); /* given the preset as it comes */
    int presets;                     /* how many it is for, so that none drops out unnoticed */
} move;

static const move moves[] = {
    {"hops move the view, px", hops, AT_MOST, 2, sees_from_the_side, 5},
    {"dip after 170, px", short_drop, AT_MOST, 20, sees_from_the_side, 5},
    {"dip after 400, px", long_drop, AT_MOST, 30, sees_from_the_side, 5},
    {"dip after any drop, px", any_drop, AT_MOST, 70, sees_from_the_side, 5},
    {"rest after landing, s", rest_after_landing, AT_MOST, 1, sees_from_the_side, 5},
    {"below in a steady fall, px", steady_fall, AT_LEAST, 250, shows_the_ground, 4},
    {"least below in a fall, px", whole_fall, AT_LEAST, 120, shows_the_ground, 4},
    {"below on a slope, share", slope, AT_LEAST, 1.0 / 3, shows_the_ground, 4},
    {"above on a ladder, px", ladder, AT_LEAST, 200, sees_from_the_side, 5},
    {"above in wall jumps, px", wall_jumps, AT_LEAST, 200, sees_from_the_side, 5},
    {"rise left after a hop, share", hop_from_a_ledge, AT_MOST, 0.25, sees_from_the_side, 5},
    {"off, never grounded, px", never_grounded, AT_MOST, 2, sees_from_the_side, 5},
    {"rest after running, s", rest_after_running, AT_MOST, 1.2, follows, 10},
    {"sway from turns, px", turns_on_the_spot, AT_MOST, 4, ignores_steps, 5},
    {"slide after a cut, px", first_frame_and_cut, AT_MOST, 1, follows, 10},
    {"zoom in one frame, share", zoom_step, AT_MOST, 0.2, any_rig, 11},
    {"shake at trauma 0.3, px", tap_of_trauma, AT_LEAST, 0.5, any_rig, 11},
    {"room under a boss, px", boss_above, AT_LEAST, 0, keeps_its_target, 9},
};

#endif

/* Prints a hash of everything that a game reads from a camera, over a long run of each preset:
 * alone, and directed through a level. Fails if a copy of the camera replays with other bits, or if
 * an update takes more stack than is promised.
 * Usage: hash_runs FRAMES
 *
 * The inputs must have the same bits everywhere too. So they use no libm, and no expression draws
 * two random numbers, as compilers differ in which they draw first. */
#include "../random.h"
#include "stack_use.h"

#include <jib/jib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { PLAYERS = 3, STACK_WITH_NO_LEVEL = 24 * 1024, STACK_IN_A_LEVEL = 32 * 1024 };

typedef struct game {
    jib_camera camera;
    jib_rig rig;
    jib_target players[PLAYERS];
    jib_vec2 speeds[PLAYERS];
    double weights[PLAYERS];
    uint64_t seed, hash;
    bool directed;
    const jib_level *level;
} game;

static size_t stack_with_no_level, stack_in_a_level;

static const jib_rect world = {-2000, -1000, 4000, 2000};
static const jib_rect rooms[] = {
    {-2000, -1000, 1200, 900}, {-800, -1000, 700, 900}, {-2000, -100, 1900, 1100}};
static const jib_vec2 cave[] = {{-100, -1000}, {2000, -900}, {1900, 1000}, {1100, 950},
                                {1150, 100},   {700, -50},   {300, 900},   {-100, 1000}};
static const jib_vec2 track[] = {{-1900, 300}, {-1300, 650}, {-700, 420}, {-200, 700}};
static const jib_rail rail = {track, COUNT(track), {-2000, 400, 1900, 600}};
static const jib_polygon polygon = {cave, COUNT(cave)};
static const jib_cue cues[] = {{{500, -400}, 100, 600, 0.6}, {{-1400, -500}, 0, 400, 1}};
static jib_rig arena;
static const jib_zone zones[] = {
    {{1000, -800, 800, 800}, .rig = &arena, .priority = 1},
    {{-900, -400, 900, 700}, .zoom = 1.3, .anchor = {-400, 0}, .anchor_weight = {0.4, 1}},
    {.zoom = 0.8, .priority = 2}};
static const jib_level level = {rooms,        zones,        cues,        &rail, &polygon,
                                COUNT(rooms), COUNT(zones), COUNT(cues), 1,     1};

enum { EDGE_PARTS = 64 };
static jib_vec2 rough_cave[COUNT(cave) * EDGE_PARTS];
static const jib_polygon rough_polygon = {rough_cave, COUNT(rough_cave)};
static const jib_level rough_level = {.polygons = &rough_polygon, .polygon_count = 1};

/* Cuts each of the cave's edges into a zigzag. */
static void roughen_cave(void) {
    for (int i = 0; i < COUNT(rough_cave); i++) {
        jib_vec2 from = cave[i / EDGE_PARTS], to = cave[(i / EDGE_PARTS + 1) % COUNT(cave)];
        double along = (double)(i % EDGE_PARTS) / EDGE_PARTS, aside = i % 2 * 0.002;
        rough_cave[i] = (jib_vec2){from.x + (to.x - from.x) * along - (to.y - from.y) * aside,
                                   from.y + (to.y - from.y) * along + (to.x - from.x) * aside};
    }
}

static void must(jib_status status) {
    if (status != JIB_OK) {
        fprintf(stderr, "%s\n", jib_status_message(status));
        exit(1);
    }
}

static void absorb(game *g, double x, double y) {
    uint64_t bits[2];
    memcpy(bits, (double[]){x, y}, sizeof bits);
    for (int i = 0; i < 2; i++) {
        g->hash = (g->hash ^ bits[i]) * 0x9E3779B97F4A7C15U;
        g->hash ^= g->hash >> 29;
    }
}

static void absorb_point(game *g, jib_vec2 point) {
    absorb(g, point.x, point.y);
}

static void absorb_drawing(game *g, const jib_view *view) {
    const jib_parallax sky = {{0.3, 0.7}, {10, 20}, {3, -1}, 0.4, {0, 0, 97, 61}, true, true};
    jib_cover cover;
    must(jib_parallax_cover(&cover, view, &sky));
    absorb(g, cover.view.position.x + cover.area.x, cover.view.zoom);
    jib_vec2 points[PLAYERS];
    must(jib_points_to_screen(view, &g->players->position.x, sizeof(jib_target), &points->x, 0,
                              PLAYERS));
    absorb_point(g, points[0]);
    must(jib_points_to_world(view, &points->x, 0, &points->x, 0, PLAYERS));
    absorb_point(g, points[1]);
    jib_rect box;
    must(jib_rects_to_screen(view, &rooms->x, 0, &box.x, 0, 1));
    absorb(g, box.x + box.width, box.y + box.height);
    absorb_point(g, jib_pick_at(view, 1, (jib_vec2){31.5, 77}).world);
}

static void absorb_frame(game *g) {
    jib_view view = jib_camera_view(&g->camera);
    jib_scroll scroll = jib_camera_scroll(&g->camera);
    jib_live live = jib_camera_live(&g->camera);
    const jib_vec2 results[] = {view.position,          {view.zoom, view.rotation},
                                view.exact.position,    view.remainder,
                                scroll.target,          scroll.distance,
                                {live.room, live.zone}, {live.shot, live.blending}};
    for (int i = 0; i < COUNT(results); i++)
        absorb_point(g, results[i]);
    absorb_drawing(g, &view);
}

static jib_vec2 any_point(game *g, double width, double height) {
    double x = uniform(&g->seed, -width, width);
    return (jib_vec2){x, uniform(&g->seed, -height, height)};
}

static double bounced(double speed, double position, double reach) {
    return (position > reach && speed > 0) || (position < -reach && speed < 0) ? -speed : speed;
}

static void move_player(game *g, int who, double dt) {
    jib_target *player = &g->players[who];
    jib_vec2 *speed = &g->speeds[who];
    if (chance(&g->seed, 0.02)) {
        *speed = chance(&g->seed, 0.25) ? (jib_vec2){0, 0} : any_point(g, 900, 500);
        player->grounded = chance(&g->seed, 0.5);
    }
    speed->x = bounced(speed->x, player->position.x, 1900);
    speed->y = bounced(speed->y, player->position.y, 900);
    player->position.x += speed->x * dt;
    player->position.y += speed->y * dt;
    player->input = (jib_vec2){speed->x / 900, speed->y / 900};
    player->size = (jib_vec2){24, 32};
    player->heading += speed->y * dt / 4;
}

static void command(game *g) {
    jib_camera *camera = &g->camera;
    int which = (int)uniform(&g->seed, 0, 2000);
    jib_vec2 point = any_point(g, 1, 1), far = {point.x * 300, point.y * 200};
    if (which < 3)
        must(jib_camera_set_zoom_at(camera, 1.3 + point.x * 0.7, (jib_vec2){200, 100}));
    else if (which < 6)
        must(jib_camera_set_rotation(camera, point.y < 0 ? 0 : point.x * 200));
    else if (which < 12)
        must(jib_camera_add_trauma(camera, 0.5 + point.x / 2));
    else if (which < 18)
        must(jib_camera_kick(camera, g->players->position, (jib_vec2){9 * point.x, 9 * point.y}));
    else if (which == 18)
        must(jib_camera_warp(camera, far));
    else if (which == 19)
        jib_camera_cut(camera);
    else if (which == 20)
        must(jib_camera_set_pane(camera, (jib_pane){{0, 0, 900 + far.x, 600}, 1.5, 2}));
    else if (which < 23)
        must(jib_camera_set_rumble(camera, point.x < 0 ? 0 : point.x));
    else if (which < 26)
        must(jib_camera_punch(camera, 0.1 + point.x / 10));
    else if (which == 26)
        must(jib_camera_set_wrap(camera, (jib_vec2){point.x < 0 ? 0 : 4000, 0}));
}

static void direct(game *g) {
    jib_camera *camera = &g->camera;
    int which = (int)uniform(&g->seed, 0, 2000);
    jib_vec2 point = any_point(g, 0.7, 0.7), far = {point.x * 2000, point.y * 1000};
    const jib_shot shots[] = {{far, 1.5, 0.8, 0, JIB_CURVE_SMOOTH, .rotation = 30},
                              {point, 0, 0.5, 0.2, .curve = JIB_CURVE_EASE_OUT}};
    if (which < 8)
        g->weights[which % PLAYERS] = point.x < 0 ? 0 : 0.5 + point.x;
    else if (which < 12)
        must(jib_camera_set_rig(camera, point.x < -0.4 ? arena : g->rig));
    else if (which < 15)
        must(jib_camera_switch_zone(camera, 2, point.x < -0.4));
    else if (which == 15)
        must(jib_camera_play_shots(camera, shots, COUNT(shots), 0.6));
    else if (which == 16)
        jib_camera_skip_shots(camera);
    else if (which < 20)
        must(jib_camera_peek(camera, point.x < 0 ? (jib_vec2){0, 0} : point));
    else if (which < 23)
        must(jib_camera_pan(camera, point));
    else if (which < 40)
        must(jib_camera_drag(camera, (jib_vec2){point.x * 40, point.y * 40}));
    else if (which < 48)
        must(jib_camera_pinch(camera, (jib_vec2){99, 80}, (jib_vec2){400, 300},
                              (jib_vec2){99 + 30 * point.x, 80},
                              (jib_vec2){400, 300 + 30 * point.y}, point.x > 0));
    else if (which < 56)
        jib_camera_release(camera);
    else if (which < 60)
        must(jib_camera_set_insets(
            camera, (jib_insets){.top = 40, .bottom = point.x < 0 ? 0 : 200 * point.x}));
    else if (which < 63)
        must(jib_camera_set_gravity(camera, point));
    else if (which < 66)
        must(jib_camera_set_time_scale(camera, point.x < -0.5 ? 0 : point.x < 0 ? 0.3 : 1));
    else if (which < 69)
        must(jib_camera_zoom_to(camera, 1 + point.x, 1) | jib_camera_shake(camera, 9, 0.3));
    else if (which < 71)
        must(jib_camera_set_comfort(camera,
                                    (jib_comfort){0.5, 0.7 + point.x / 3, 0.7 + point.y / 3}));
    else if (which == 71)
        must(jib_camera_restore(camera, (jib_pose){g->players->position, 1.1, 0}));
    else if (which < 76)
        g->players->ground_velocity =
            point.x < 0 ? (jib_vec2){0, 0} : (jib_vec2){99 * point.x, 99 * point.y};
    else if (which < 200)
        must(jib_camera_move_shot(camera, 1, g->players[1].position));
}

static void play(game *g, int frames) {
    paint_stack();
    for (int frame = 0; frame < frames; frame++) {
        double dt = uniform(&g->seed, 0.004, 0.034), rare = uniform(&g->seed, 0, 1000);
        dt = rare < 5 ? 0 : rare < 7 ? dt * 20 : rare < 7.2 ? 3600 : dt;
        for (int who = 0; who < PLAYERS; who++)
            move_player(g, who, dt < 1 ? dt : 1);
        command(g);
        if (g->directed)
            direct(g);
        jib_scene scene = {g->players, g->weights, g->level, PLAYERS};
        must(g->directed ? jib_camera_update_scene(&g->camera, &scene, dt)
                         : jib_camera_update(&g->camera, g->players, dt));
        absorb_frame(g);
    }
    size_t used = stack_used(), *most = g->level ? &stack_in_a_level : &stack_with_no_level;
    *most = used > *most ? used : *most;
}

static bool print_run(int32_t preset, bool directed, int frames) {
    const char *name = jib_preset_name(preset);
    static game g, saved; /* together they would take half of WebAssembly's stack */
    g = (game){.rig = jib_preset(name), .weights = {1}, .seed = preset + 1U, .directed = directed};
    g.level = directed ? &level : NULL;
    g.rig.shake.roll = preset % 2 * 3;
    must(jib_camera_init(&g.camera, g.rig, (jib_vec2){640, 480}));
    must(jib_camera_set_bounds(&g.camera, world));
    play(&g, frames - frames / 8);
    saved = g;
    play(&g, frames / 8);
    play(&saved, frames / 8);
    bool replays = g.hash == saved.hash;
    /* A group takes more stack than one target, and a long outline more than a short one. */
    g.directed = true;
    g.level = directed ? &rough_level : NULL;
    play(&g, frames / 8);
    printf("%08lx%08lx %s%s%s\n", (unsigned long)(g.hash >> 32), (unsigned long)(uint32_t)g.hash,
           name, directed ? ", directed" : "", replays ? "" : ": its copy differs");
    return replays;
}

/* To stderr, as the figures differ between platforms. */
static bool stack_is_within_limits(void) {
    if (!CAN_MEASURE_STACK)
        return true;
    fprintf(stderr, "stack: %d bytes of %d with no level, %d of %d in one\n",
            (int)stack_with_no_level, STACK_WITH_NO_LEVEL, (int)stack_in_a_level, STACK_IN_A_LEVEL);
    /* An update in a level keeps a copy of the camera, so a smaller figure has missed it. */
    return stack_with_no_level <= STACK_WITH_NO_LEVEL && stack_in_a_level <= STACK_IN_A_LEVEL &&
           stack_in_a_level > offsetof(jib_camera, rig);
}

int main(int argc, char **argv) {
    int frames = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    must(frames > 0 ? JIB_OK : JIB_BAD_VALUE);
    arena = jib_preset("brawler");
    arena.ease.kind = JIB_EASE_SPRING;
    arena.rotation.sharpness = 3;
    roughen_cave();
    must(jib_level_validate(&level, NULL));
    must(jib_level_validate(&rough_level, NULL));
    bool replays = true;
    for (int32_t preset = 0; preset < jib_preset_count(); preset++)
        for (int directed = 0; directed < 2; directed++)
            replays &= print_run(preset, directed, frames);
    return !(stack_is_within_limits() && replays);
}

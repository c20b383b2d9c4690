/* Hostile frames: random rigs, paths, frame times and commands, with the invariants checked on
 * every frame. JIB_UPDATES sets how many, and JIB_FIRST_GAME the first seed. */
#include "random_rig.h"

enum { FRAMES_PER_GAME = 500, PLAYERS = 3 };

typedef struct game {
    uint64_t seed;
    long number;
    jib_camera camera;
    jib_rig rig, zone_rig;
    jib_zone zones[3];
    jib_level level;
    jib_target players[PLAYERS];
    jib_vec2 velocities[PLAYERS];
    double weights[PLAYERS];
    jib_rect bounds;

    bool bounded, has_level, y_up, leaving_old_bounds, turned;
} game;

#define expect(g, condition)                                                                       \
    do {                                                                                           \
        if (!(condition))                                                                          \
            fail_msg("game %ld: %s", (g)->number, #condition);                                     \
    } while (0)

static double random_dt(uint64_t *seed) {
    if (chance(seed, 0.94))
        return uniform(seed, 1.0 / 300, 1.0 / 20);
    return chance(seed, 0.3) ? 0 : pow(10, uniform(seed, -12, log10(3600)));
}

static void change_settings(game *g) {
    uint64_t *seed = &g->seed;
    jib_camera *camera = &g->camera;
    if (chance(seed, 0.02)) {
        g->rig = random_rig(seed);
        if (chance(seed, 0.3))
            random_moves(seed, &g->rig);
        assert_ok(chance(seed, 0.5) ? jib_camera_set_rig(camera, g->rig)
                                    : jib_camera_tune(camera, g->rig));
    }
    if (chance(seed, 0.01)) {
        jib_vec2 size = random_pair(seed, 100, 2000);
        jib_pane pane = {{10, 20, floor(size.x), floor(size.y)}, maybe(seed, 0.5, 0.5, 4, 1), 2};
        assert_ok(jib_camera_set_pane(camera, pane));
    }
    if (chance(seed, 0.01)) {
        jib_vec2 corner = random_pair(seed, -1500, 0), size = random_pair(seed, 200, 4000);
        g->bounds = (jib_rect){corner.x, corner.y, size.x, size.y};
        g->bounded = chance(seed, 0.8);
        g->leaving_old_bounds = true;
        assert_ok(jib_camera_set_bounds(camera, g->bounds));
        if (!g->bounded)
            jib_camera_clear_bounds(camera);
    }
    if (chance(seed, 0.02))
        assert_ok(jib_camera_set_zoom_at(camera, exp(uniform(seed, -1.5, 1.5)),
                                         random_pair(seed, 0, 640)));
    if (chance(seed, 0.003))
        assert_ok(jib_camera_set_rotation(camera, maybe(seed, 0.5, -400, 400, 0)));
    if (chance(seed, 0.005))
        assert_ok(jib_camera_set_lead_time_scale(camera, maybe(seed, 0.8, 0.1, 2, 0)));
}

static void give_commands(game *g) {
    uint64_t *seed = &g->seed;
    jib_camera *camera = &g->camera;
    jib_vec2 any = random_pair(seed, -900, 900);
    jib_shot shot = {any, maybe(seed, 0.5, 0.5, 2, 0), maybe(seed, 0.8, 0, 0.4, 0), 0.1,
                     0,   .rotation = any.y / 4};
    switch ((int)uniform(seed, 0, 1000)) {
    case 0:
        jib_camera_cut(camera);
        break;
    case 1:
        jib_camera_retarget(camera);
        break;
    case 2:
        assert_ok(jib_camera_warp(camera, any));
        break;
    case 3:
        assert_ok(jib_camera_set_start(camera, any));
        break;
    case 4:
        assert_ok(jib_camera_play_shots(camera, &shot, 1, 0.3));
        break;
    case 5:
        jib_camera_skip_shots(camera);
        break;
    case 6:
        assert_ok(jib_camera_add_trauma(camera, 0.7));
        break;
    case 7:
        assert_ok(jib_camera_kick(camera, any, xy(20, -9)));
        break;
    case 8:
        assert_ok(jib_camera_peek(camera, any.x > 0 ? any : both(0)));
        break;
    case 9:
        assert_ok(jib_camera_pan(camera, any.x > 0 ? any : both(0)));
        break;
    case 10:
        assert_ok(jib_camera_drag(camera, any));
        break;
    case 11:
        assert_ok(jib_camera_switch_zone(camera, 1, any.x > 0));
        break;
    case 12:
        assert_ok(
            jib_camera_pinch(camera, xy(100, 100), xy(300, 200), any, xy(310, 190), any.x > 0));
        break;
    case 13:
        jib_camera_release(camera);
        break;
    case 14:
        assert_ok(jib_camera_set_rumble(camera, any.x > 0) | jib_camera_punch(camera, 0.2));
        break;
    case 15:
        assert_ok(jib_camera_move_shot(camera, 0, any));
        break;
    case 16:
        assert_ok(jib_camera_set_gravity(camera, any) | jib_camera_shake(camera, 9, 0.5));
        break;
    case 17:
        assert_ok(jib_camera_set_time_scale(camera, maybe(seed, 0.8, 0.1, 2, 0)));
        break;
    case 18:
        assert_ok(jib_camera_zoom_to(camera, exp(any.x / 900), maybe(seed, 0.8, 0, 2, 0)));
        break;
    case 19:
        assert_ok(jib_camera_restore(camera, (jib_pose){any, exp(any.x / 900), 0}));
        break;
    case 20:
        assert_ok(
            jib_camera_set_comfort(camera, (jib_comfort){0.5, uniform(seed, 0, 1), any.x > 0}));
        break;
    case 21:
        g->players[0].ground_velocity = any.x > 0 ? any : both(0);
        break;
    default:
        break;
    }
}

static void move_players(game *g, double dt) {
    uint64_t *seed = &g->seed;
    for (int i = 0; i < PLAYERS; i++) {
        jib_target *p = &g->players[i];
        if (chance(seed, 0.05)) {
            double top = chance(seed, 0.3) ? 0 : chance(seed, 0.2) ? 2000 : 320;
            g->velocities[i] = random_pair(seed, -top, top);
            p->input = chance(seed, 0.3) ? both(0) : random_pair(seed, -1, 1);
            p->size = chance(seed, 0.5) ? both(0) : random_pair(seed, 0, 150);
            p->facing = (int32_t)uniform(seed, -1.9, 1.9);
            p->grounded = chance(seed, 0.5);
            p->heading = maybe(seed, 0.8, -400, 400, 0);
            p->velocity = chance(seed, 0.2) ? g->velocities[i] : both(0);
        }
        p->position.x += g->velocities[i].x * dt;
        p->position.y += g->velocities[i].y * dt;
        if (chance(seed, gap_between(p->position, both(0)) > 3000 ? 0.2 : 0.003))
            p->position = random_pair(seed, -900, 1500);
        if (chance(seed, 0.004))
            g->weights[i] = maybe(seed, i == 0 ? 0.8 : 0.3, 0.1, 3, 0);
    }
}

static bool fits(double low, double size, double outer_low, double outer_size, double slack) {
    if (size > outer_size)
        return fabs((low + size / 2) - (outer_low + outer_size / 2)) <= slack;
    return low >= outer_low - slack && low + size <= outer_low + outer_size + slack;
}

static bool touches(jib_rect seen, jib_rect bounds) {
    double x = fmin(seen.x - bounds.x, bounds.x + bounds.width - seen.x - seen.width);
    return fmin(x, fmin(seen.y - bounds.y, bounds.y + bounds.height - seen.y - seen.height)) < 1e-6;
}

static void check_limits(const game *g, const jib_view *exact, const jib_target *player) {
    const jib_rig *rig = &g->rig;
    jib_vec2 peek = g->camera.now.follow.shift; /* a peek takes the limits with it */
    jib_vec2 held = {player->position.x + peek.x, player->position.y + peek.y};
    jib_vec2 gap = {held.x - exact->position.x, held.y - exact->position.y};
    expect(g, hypot(gap.x, gap.y) <= rig->leash.radius + 1e-6);
    expect(g, fabs(gap.x) <= rig->leash.box.x + 1e-6 && fabs(gap.y) <= rig->leash.box.y + 1e-6);
    if (rig->safe_zone.ratio.x == JIB_OFF || rig->safe_zone.boost != JIB_OFF)
        return;
    jib_vec2 at = jib_world_to_screen(exact, held);
    jib_rect area = exact->pane.area;
    expect(g,
           fabs(at.x - area.x - area.width / 2) <= rig->safe_zone.ratio.x * area.width / 2 + 1e-4);
    expect(g, fabs(at.y - area.y - area.height / 2) <=
                  rig->safe_zone.ratio.y * area.height / 2 + 1e-4);
}

/* A view that turns with its target has the edge of the circle that is on screen at any turn. */
static bool is_at_edge(const game *g, const jib_view *view, jib_vec2 point) {
    double side = fmin(view->pane.area.width, view->pane.area.height), inset = side / 8 + 1;
    double apart = gap_between(point, view->position) * view->zoom * view->pane.scale;
    return jib_edge_marker(view, point, inset).on_edge ||
           (g->camera.in.rig.rotation.follow != JIB_ROTATION_OFF && apart > side / 2 - inset);
}

/* Or one that was lost, or has left the bounds or the level, where it is watched. */
static bool has_target_at_edge(const game *g, const jib_view *view) {
    bool found = g->weights[0] + g->weights[1] + g->weights[2] == 0;
    jib_rect b = g->bounds;
    for (int i = 0; i < PLAYERS; i++) {
        jib_vec2 at = g->players[i].position;
        at = xy(fmin(fmax(at.x, b.x), b.x + b.width), fmin(fmax(at.y, b.y), b.y + b.height));
        found |= g->weights[i] > 0 && is_at_edge(g, view, at);
        at =
            xy(fmin(fmax(at.x, -900), 2000), fmin(fmax(at.y, -700), 1200)); /* round busy_level() */
        found |= g->weights[i] > 0 && g->has_level && is_at_edge(g, view, at);
    }
    return found;
}

static void check_frame(game *g) {
    jib_view view = jib_camera_view(&g->camera), exact;
    expect(g, jib_view_make(&exact, view.exact, view.pane, g->y_up) == JIB_OK);
    expect(g, isfinite(view.position.x + view.position.y + view.rotation + view.remainder.x));
    jib_vec2 pixel = {37, 201},
             back = jib_world_to_screen(&view, jib_screen_to_world(&view, pixel));
    expect(g, gap_between(back, pixel) <
                  1e-9 + 1e-14 * gap_between(view.position, both(0)) * view.zoom * view.pane.scale);
    jib_rect seen = jib_view_visible(&exact), b = g->bounds;
    double slack = 1e-6 * (1 + 1 / view.zoom);
    jib_live live = jib_camera_live(&g->camera);
    /* The bounds give way only to a blend into new ones, and to show a target in a turned view,
     * which a blend or a shot then leaves. */
    g->leaving_old_bounds &= live.blending;
    g->turned = view.exact.rotation != 0 || g->camera.in.rig.rotation.follow != JIB_ROTATION_OFF ||
                (g->turned && live.blending);
    bool held = g->bounded && !g->leaving_old_bounds &&
                !(g->turned && (live.blending || live.shot >= 0 || has_target_at_edge(g, &exact)));
    expect(g, !held || fits(seen.x, seen.width, b.x, b.width, slack));
    expect(g, !held || fits(seen.y, seen.height, b.y, b.height, slack));
    bool alone = g->weights[0] > 0 && g->weights[1] == 0 && g->weights[2] == 0;
    bool overridden = live.blending || live.shot >= 0 || live.room >= 0 || live.polygon >= 0 ||
                      live.zone >= 0 || (g->bounded && touches(seen, b));
    /* A round or turned limit gives way sooner, as the target nears the bounds. */
    jib_vec2 at = g->players[0].position;
    jib_rect centred = {at.x - seen.width / 2, at.y - seen.height / 2, seen.width, seen.height};
    if (g->turned)
        centred = (jib_rect){at.x - 2 * seen.width, at.y - 2 * seen.height, 4 * seen.width,
                             4 * seen.height};
    overridden |=
        (g->turned || g->rig.leash.radius != JIB_OFF) && g->bounded && touches(centred, b);
    const struct jib_guard *guard = &g->camera.now.guard; /* a view that brakes trails its path */
    overridden |= pose_gap(guard->shown, guard->wanted) > 0;
    /* Seen may cut a peek short, and the limits have gone with the whole of it. */
    overridden |= gap_between(g->camera.now.follow.shift, both(0)) > 0 && is_at_edge(g, &exact, at);
    if (alone && !overridden)
        check_limits(g, &exact, &g->players[0]);
}

static void play_frame(game *g) {
    double dt = random_dt(&g->seed);
    change_settings(g);
    give_commands(g);
    move_players(g, dt);
    jib_scene scene = {g->players, g->weights, g->has_level ? &g->level : NULL, PLAYERS};
    bool simple = !g->has_level && g->weights[0] > 0 && g->weights[1] + g->weights[2] == 0;
    expect(g, JIB_OK == (simple ? jib_camera_update(&g->camera, g->players, dt)
                                : jib_camera_update_scene(&g->camera, &scene, dt)));
}

static void begin_game(game *g, long number) {
    *g = (game){.seed = (uint64_t)number, .number = number, .weights = {1}};
    g->rig = random_rig(&g->seed);
    g->zone_rig = random_rig(&g->seed);
    g->level = busy_level(g->zones, &g->zone_rig);
    g->has_level = chance(&g->seed, 0.3);
    g->y_up = chance(&g->seed, 0.3);
    g->camera = camera_with(g->rig);
    jib_camera_set_y_up(&g->camera, g->y_up);
}

static void check_game(long number) {
    game g;
    begin_game(&g, number);
    for (int frame = 0; frame < FRAMES_PER_GAME; frame++) {
        play_frame(&g);
        check_frame(&g);
    }
}

TEST(invariants_hold_on_every_frame) {
    for (long n = 0; n < count_from_environment("JIB_UPDATES", 200000) / FRAMES_PER_GAME; n++)
        check_game(count_from_environment("JIB_FIRST_GAME", 0) + n);
}

static void assert_same_view(const jib_camera *a, const jib_camera *b) {
    jib_view x = jib_camera_view(a), y = jib_camera_view(b);
    assert_at(x.position, y.position.x, y.position.y, 0);
    assert_at(x.exact.position, y.exact.position.x, y.exact.position.y, 0);
    assert_at(x.x_axis, y.x_axis.x, y.x_axis.y, 0);
}

TEST(a_copy_runs_on_with_the_same_bits) {
    game g;
    for (long n = 0; n < 40; n++) {
        begin_game(&g, n);
        for (int frame = 0; frame < 100; frame++)
            play_frame(&g);
        game copy = g;
        for (int frame = 0; frame < 200; frame++) {
            play_frame(&g);
            play_frame(&copy);
            assert_same_view(&g.camera, &copy.camera);
        }
    }
}

TEST(the_simple_update_is_the_full_one) {
    for (int32_t preset = 0; preset < jib_preset_count(); preset++) {
        game g;
        begin_game(&g, preset);
        jib_camera simple = camera_with(jib_preset(jib_preset_name(preset)));
        jib_camera_set_bounds(&simple, (jib_rect){-900, -700, 2000, 1500});
        jib_camera full = simple;
        for (int frame = 0; frame < FRAMES_PER_GAME; frame++) {
            double dt = random_dt(&g.seed);
            move_players(&g, dt);
            step(&simple, g.players[0], dt);
            jib_scene scene = {.targets = g.players, .target_count = 1};
            assert_ok(jib_camera_update_scene(&full, &scene, dt));
            assert_same_view(&simple, &full);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(invariants_hold_on_every_frame),
        cmocka_unit_test(a_copy_runs_on_with_the_same_bits),
        cmocka_unit_test(the_simple_update_is_the_full_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The headline: the same path at any frame rate. */
#include "random_rig.h"

enum { LEGS = 16, SAMPLES = LEGS * 3 }; /* legs of half a second; samples of a sixth */

typedef struct journey {
    jib_rig rig;
    jib_vec2 start, size, velocities[LEGS][2];
    double zooms[LEGS], rotations[LEGS]; /* set as each leg begins, unless 0 */
    int targets;
    bool bounded, gives_velocity;
    const jib_level *level;
} journey;

static jib_target walker(const journey *j, int who, jib_vec2 from, int leg, double seconds) {
    jib_vec2 v = j->velocities[leg][who];
    return (jib_target){.position = {from.x + v.x * seconds, from.y + v.y * seconds},
                        .size = j->size,
                        .velocity = j->gives_velocity ? v : both(0),
                        .input = {(v.x > 0) - (v.x < 0), (v.y > 0) - (v.y < 0)},
                        .facing = (v.x > 0) - (v.x < 0),
                        .grounded = v.y == 0};
}

static void travel(const journey *j, int fps, jib_pose samples[SAMPLES]) {
    jib_camera camera = camera_with(j->rig);
    if (j->bounded)
        jib_camera_set_bounds(&camera, (jib_rect){j->start.x - 900, j->start.y - 700, 2900, 1900});
    jib_target targets[2] = {{.position = j->start}, {.position = j->start}};
    targets[0].size = targets[1].size = j->size;
    jib_scene scene = {.targets = targets, .target_count = j->targets, .level = j->level};
    assert_ok(jib_camera_update_scene(&camera, &scene, 0));
    for (int leg = 0; leg < LEGS; leg++) {
        jib_vec2 from[2] = {targets[0].position, targets[1].position};
        if (j->zooms[leg] != 0)
            jib_camera_set_zoom(&camera, j->zooms[leg]);
        if (j->rotations[leg] != 0)
            jib_camera_set_rotation(&camera, j->rotations[leg]);
        for (int frame = 1; frame <= fps / 2; frame++) {
            for (int who = 0; who < 2; who++)
                targets[who] = walker(j, who, from[who], leg, (double)frame / fps);
            assert_ok(j->level || j->targets > 1
                          ? jib_camera_update_scene(&camera, &scene, 1.0 / fps)
                          : jib_camera_update(&camera, targets, 1.0 / fps));
            if (frame % (fps / 6) == 0)
                *samples++ = jib_camera_view(&camera).exact;
        }
    }
}

static double widest_gap(const jib_pose *a, const jib_pose *b, int count) {
    double widest = 0;
    for (int i = 0; i < count; i++)
        widest = fmax(widest, pose_gap(a[i], b[i]));
    return widest;
}

static double spread(const journey *j) {
    static const int rates[] = {30, 60, 144, 240};
    jib_pose runs[COUNT(rates)][SAMPLES];
    double widest = 0;
    for (int i = 0; i < COUNT(rates); i++) {
        travel(j, rates[i], runs[i]);
        for (int other = 0; other < i; other++)
            widest = fmax(widest, widest_gap(runs[i], runs[other], SAMPLES));
    }
    return widest;
}

static jib_vec2 random_velocity(uint64_t *seed) {
    double top = chance(seed, 0.25) ? 0 : chance(seed, 0.2) ? 1200 : 320;
    jib_vec2 v = random_pair(seed, -top, top);
    return xy(v.x, chance(seed, 0.4) ? 0 : v.y);
}

static journey random_journey(uint64_t *seed, jib_rig rig) {
    journey j = {.rig = rig, .targets = 1};
    j.bounded = chance(seed, 0.6);
    j.gives_velocity = chance(seed, 0.3);
    j.size = chance(seed, 0.5) ? xy(24, 32) : both(0);
    bool turns = chance(seed, 0.3), zooms = chance(seed, 0.4);
    for (int leg = 0; leg < LEGS; leg++) {
        j.velocities[leg][0] = random_velocity(seed);
        j.velocities[leg][1] = random_velocity(seed);
        j.zooms[leg] = maybe(seed, zooms ? 0.2 : 0, 0.5, 2, 0);
        j.rotations[leg] = maybe(seed, turns ? 0.2 : 0, -90, 90, 0);
    }
    return j;
}

/* Every journey must be within `limit`, and all but `spare_share` of them within `usual`. */
typedef struct tally {
    double usual, limit, spare_share;
    double worst;
    int count, unusual;
} tally;

static void judge(tally *t, double gap, const char *name, long seed) {
    t->worst = gap <= t->worst ? t->worst : gap;
    t->count++;
    t->unusual += gap > t->usual;
    if (!(gap <= t->limit))
        print_message("%s, seed %ld: %.3f px\n", name, seed, gap);
}

static void conclude(const tally *t) {
    print_message("%d of %d over %g px; the widest %.4f\n", t->unusual, t->count, t->usual,
                  t->worst);
    assert_near(t->worst, 0, t->limit);
    assert_true(t->unusual <= t->spare_share * t->count);
}

TEST(every_preset_with_bounds_zoom_and_rotation) {
    tally t = {.usual = 0.05, .limit = 0.05};
    for (int32_t preset = 0; preset < jib_preset_count(); preset++)
        for (long i = 0; i < count_from_environment("JIB_RIGS", 100) / 20; i++) {
            uint64_t seed = (uint64_t)i;
            journey j = random_journey(&seed, jib_preset(jib_preset_name(preset)));
            judge(&t, spread(&j), jib_preset_name(preset), i);
        }
    conclude(&t);
}

TEST(random_rigs) {
    tally t = {.usual = 0.05, .limit = 0.25, .spare_share = 0.04};
    for (long i = 0; i < count_from_environment("JIB_RIGS", 100); i++) {
        uint64_t seed = (uint64_t)i;
        jib_rig rig = random_rig(&seed);
        if (i % 2)
            random_moves(&(uint64_t){seed}, &rig);
        journey j = random_journey(&seed, rig);
        judge(&t, spread(&j), "a rig", i);
    }
    conclude(&t);
}

TEST(groups) {
    tally t = {.usual = 0.05, .limit = 0.25, .spare_share = 0.04};
    for (long i = 0; i < count_from_environment("JIB_RIGS", 100) / 4; i++) {
        uint64_t seed = (uint64_t)i;
        journey j = random_journey(&seed, jib_preset(i % 2 ? "brawler" : "platformer"));
        j.targets = 2;
        judge(&t, spread(&j), "a group", i);
    }
    conclude(&t);
}

TEST(rooms_zones_cues_rails_and_polygons) {
    tally t = {.usual = 0.05, .limit = 1, .spare_share = 0.02};
    jib_zone zones[3];
    jib_rig zone_rig = jib_preset("focus-point");
    jib_level level = busy_level(zones, &zone_rig);
    for (long i = 0; i < count_from_environment("JIB_RIGS", 100) / 2; i++) {
        uint64_t seed = (uint64_t)i;
        journey j = random_journey(&seed, jib_preset(jib_preset_name((int32_t)(i % 8))));
        j.level = &level;

        judge(&t, spread(&j), "a level", i);
    }
    conclude(&t);
}

TEST(far_from_the_origin_is_as_at_the_origin) {
    for (int32_t preset = 0; preset < jib_preset_count(); preset++) {
        uint64_t seed = 7;
        journey j = random_journey(&seed, jib_preset(jib_preset_name(preset)));
        jib_pose near[SAMPLES], far[SAMPLES];
        travel(&j, 60, near);
        j.start = xy(1e9, -1e9);
        travel(&j, 60, far);
        for (int i = 0; i < SAMPLES; i++)
            far[i].position = xy(far[i].position.x - 1e9, far[i].position.y + 1e9);
        assert_near(widest_gap(near, far, SAMPLES), 0, 0.01);
    }
}

/* Runs at 220, and jumps at 490 under a gravity of 980 in every other second. */
static void hop(const char *preset, int fps, jib_pose samples[SAMPLES]) {
    jib_camera camera = started(jib_preset(preset));
    for (int frame = 1; frame <= fps * SAMPLES / 6; frame++) {
        double air = (double)((frame - 1) % (2 * fps) + 1) / fps - 1;
        jib_target player = {.position = {220.0 * frame / fps, air > 0 ? 490 * air * (air - 1) : 0},
                             .input = {1, 0},
                             .facing = 1,
                             .grounded = air <= 0};
        step(&camera, player, 1.0 / fps);
        if (frame % (fps / 6) == 0)
            *samples++ = jib_camera_view(&camera).exact;
    }
}

TEST(jump_arcs) {
    tally t = {.usual = 0.25, .limit = 0.25};
    for (int32_t preset = 0; preset < jib_preset_count(); preset++) {
        jib_pose slow[SAMPLES], fast[SAMPLES];
        hop(jib_preset_name(preset), 30, slow);
        hop(jib_preset_name(preset), 240, fast);
        judge(&t, widest_gap(slow, fast, SAMPLES), jib_preset_name(preset), 0);
    }
    conclude(&t);
}

TEST(uneven_frames_do_not_shake_a_steady_target) {
    for (int32_t preset = 0; preset < jib_preset_count(); preset++) {
        jib_rig rig = jib_preset(jib_preset_name(preset));
        if (rig.scroll.speed.x != JIB_OFF)
            continue;
        jib_camera camera = started(rig);
        uint64_t seed = 1;
        double low = INFINITY, high = -INFINITY, t = 0;
        while (t < 14) {
            double dt = uniform(&seed, 0.004, 0.04), x = 320 * (t += dt);
            double lag = x - step(&camera, (jib_target){.position = {x, 0}, .input = {1, 0}}, dt).x;
            low = t > 9 ? fmin(low, lag) : low;
            high = t > 9 ? fmax(high, lag) : high;
        }
        assert_near(high - low, 0, 0.001);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_with_bounds_zoom_and_rotation),
        cmocka_unit_test(random_rigs),
        cmocka_unit_test(groups),
        cmocka_unit_test(rooms_zones_cues_rails_and_polygons),
        cmocka_unit_test(far_from_the_origin_is_as_at_the_origin),
        cmocka_unit_test(jump_arcs),
        cmocka_unit_test(uneven_frames_do_not_shake_a_steady_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What the promises do not cover in the bot's staged games: events, and a level that moves. */
#include "judge.h"

static game g;

static void set_up(int32_t preset, long n, int markup) {
    g.moves = g.staged = true;
    make_game(&g, (uint64_t)(n * 1000 + preset), jib_preset(jib_preset_name(preset)), markup, 64);
}

/* What a game would believe, from the events alone. */
typedef struct belief {
    int32_t room, polygon, shot;
    uint32_t zones;
    bool blending;
} belief;

static void swap(int32_t *held, int32_t from, int32_t to) {
    assert_int_equal(*held, from);
    *held = to;
}

static void take_event(belief *b, jib_camera_event e) {
    bool enters = e.kind & (JIB_ON_ROOM_ENTERED | JIB_ON_POLYGON_ENTERED | JIB_ON_ZONE_ENTERED |
                            JIB_ON_SHOT_BEGAN | JIB_ON_BLEND_BEGAN);
    int32_t from = enters ? -1 : e.index, to = enters ? e.index : -1;
    if (e.kind & (JIB_ON_ROOM_ENTERED | JIB_ON_ROOM_LEFT))
        swap(&b->room, from, to);
    if (e.kind & (JIB_ON_POLYGON_ENTERED | JIB_ON_POLYGON_LEFT))
        swap(&b->polygon, from, to);
    if (e.kind & (JIB_ON_SHOT_BEGAN | JIB_ON_SHOT_ENDED))
        swap(&b->shot, from, to);
    if (e.kind & (JIB_ON_ZONE_ENTERED | JIB_ON_ZONE_LEFT)) {
        assert_int_equal(b->zones >> e.index & 1, !enters);
        b->zones ^= 1U << e.index;
    }
    if (e.kind & (JIB_ON_BLEND_BEGAN | JIB_ON_BLEND_ENDED)) {
        assert_int_equal(b->blending, !enters);
        b->blending = enters;
    }
}

static void take_events(belief *b, const jib_camera *camera) {
    for (int32_t i = 0; i < jib_camera_event_count(camera); i++)
        take_event(b, jib_camera_event_at(camera, i));
}

static void check_events(int fps) {
    static watcher w;
    belief b = {0};
    assert_ok(start_watching(&w, &g));
    for (int frame = 0; frame <= TICKS * fps / TICK_RATE; frame++) {
        uint32_t pauses = w.camera.journal.pauses;
        jib_scene scene = frame_scene(&w, &g, fps, frame);
        if (w.camera.journal.pauses > pauses) /* a flick has had an update of its own */
            take_events(&b, &w.camera);
        if (jib_camera_view(&w.camera).time == 0 && (frame == 0 || w.cut)) /* a new camera */
            b = (belief){-1, -1, -1, 0, false};
        assert_ok(jib_camera_update_scene(&w.camera, &scene, frame ? 1.0 / fps : 0));
        take_events(&b, &w.camera);
        jib_live live = jib_camera_live(&w.camera);
        assert_at(xy(b.room, b.polygon), live.room, live.polygon, 0);
        assert_int_equal(b.shot, live.shot < w.camera.tour.queue.count ? live.shot : -1);
        assert_true(live.blending || !b.blending);
        for (int32_t zone = 0; zone < MOST_ZONES; zone++)
            assert_int_equal(b.zones >> zone & 1, jib_camera_in_zone(&w.camera, zone));
    }
}

TEST(events_come_in_pairs_and_agree_with_what_is_live) {
    for (int32_t preset = 0; preset < jib_game_preset_count(); preset++)
        for (long n = 0; n < count_from_environment("JIB_GAMES", MARKUPS); n++) {
            set_up(preset, n, (int)(n % MARKUPS));
            check_events(n % 2 ? 30 : 90);
        }
}

static jib_rect shifted(jib_rect rect, jib_vec2 shift) {
    return (jib_rect){rect.x + shift.x, rect.y + shift.y, rect.width, rect.height};
}

/* The same calm game twice: in rooms that stand still, and in rooms that all travel. */
static double widest_gap_on_a_train(jib_vec2 speed) {
    static watcher w;
    jib_rect rooms[HALLS];
    jib_level still = {.rooms = g.course.halls, .room_count = HALLS}, moving = still;
    jib_camera standing = camera_with(g.rig), riding = standing;
    double widest = 0;
    moving.rooms = rooms;
    assert_ok(start_watching(&w, &g));
    for (int frame = 0; frame <= FRAMES; frame++) {
        jib_scene scene = frame_scene(&w, &g, FPS, frame);
        double time = fmax(frame - 30, 0) / FPS, dt = frame ? 1.0 / FPS : 0;
        jib_vec2 shift = {speed.x * time, speed.y * time};
        scene.level = &still;
        assert_ok(jib_camera_update_scene(&standing, &scene, dt));
        for (int i = 0; i < HALLS; i++)
            rooms[i] = shifted(g.course.halls[i], shift);
        for (jib_target *t = w.targets; t < w.targets + BOTS; t++) {
            t->position = xy(t->position.x + shift.x, t->position.y + shift.y);
            if (t->has_velocity && time > 0)
                t->velocity = xy(t->velocity.x + speed.x, t->velocity.y + speed.y);
        }
        scene.level = &moving;
        assert_ok(jib_camera_update_scene(&riding, &scene, dt));
        jib_pose pose = jib_camera_view(&riding).exact;
        pose.position = xy(pose.position.x - shift.x, pose.position.y - shift.y);
        widest = fmax(widest, pose_gap(pose, jib_camera_view(&standing).exact));
    }
    return widest;
}

TEST(a_game_on_a_train_takes_the_same_path_as_on_the_ground) {
    g = (game){.calm = true};
    for (int32_t preset = 0; preset < jib_game_preset_count(); preset++)
        for (long n = 0; n < count_from_environment("JIB_GAMES", MARKUPS); n++) {
            make_game(&g, (uint64_t)(n * 1000 + preset), jib_preset(jib_preset_name(preset)),
                      MARKED_BY_ROOMS, 0);
            double gap = widest_gap_on_a_train(xy(n % 2 ? 900.5 : -77.7, 130.1));
            if (gap > 0.25)
                fail_msg("%s, game %ld: %g px", jib_preset_name(preset), n, gap);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_come_in_pairs_and_agree_with_what_is_live),
        cmocka_unit_test(a_game_on_a_train_takes_the_same_path_as_on_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "views.h"

enum { SPRITES = 67 };

typedef struct sprite {
    char name[3];
    jib_rect box;
    float narrow[4];
} sprite;

static void scatter(uint64_t *seed, sprite *sprites) {
    for (int i = 0; i < SPRITES; i++) {
        jib_vec2 at = random_point(seed, i % 9 ? 600 : 1e15);
        if (i % 4 == 0)
            at = (jib_vec2){floor(at.x) + 0.5, floor(at.y)};
        float width = (float)uniform(seed, 0, 90), height = (float)uniform(seed, 0, 90);
        sprites[i] =
            (sprite){"ab", {at.x, at.y, width, height}, {(float)at.x, (float)at.y, width, height}};
    }
}

static jib_vec2 corner(jib_rect box) {
    return (jib_vec2){box.x, box.y};
}

static jib_rect widened(const float *box) {
    return (jib_rect){box[0], box[1], box[2], box[3]};
}

static void assert_floats(const float *actual, double x, double y) {
    assert_true(actual[0] == (float)x && actual[1] == (float)y);
}

static void check_doubles(const jib_view *view, const sprite *sprites) {
    jib_vec2 screen[SPRITES], world[SPRITES];
    jib_rect boxes[SPRITES];
    const double *in = &sprites->box.x;
    assert_ok(jib_points_to_screen(view, in, sizeof(sprite), &screen->x, 0, SPRITES));
    assert_ok(jib_points_to_world(view, &screen->x, 0, &world->x, 0, SPRITES));
    assert_ok(jib_rects_to_screen(view, in, sizeof(sprite), &boxes->x, 0, SPRITES));
    for (int i = 0; i < SPRITES; i++) {
        assert_at(jib_world_to_screen(view, corner(sprites[i].box)), screen[i].x, screen[i].y, 0);
        assert_at(jib_screen_to_world(view, screen[i]), world[i].x, world[i].y, 0);
        jib_rect box = jib_rect_to_screen(view, sprites[i].box);
        assert_rect(boxes[i], box.x, box.y, box.width, box.height, 0);
    }
}

static void check_floats(const jib_view *view, const sprite *sprites) {
    float screen[SPRITES][2], world[SPRITES][2], boxes[SPRITES][4];
    const float *in = sprites->narrow;
    assert_ok(jib_points_to_screenf(view, in, sizeof(sprite), *screen, 0, SPRITES));
    assert_ok(jib_points_to_worldf(view, *screen, 0, *world, 0, SPRITES));
    assert_ok(jib_rects_to_screenf(view, in, sizeof(sprite), *boxes, 0, SPRITES));
    for (int i = 0; i < SPRITES; i++) {
        jib_vec2 there = jib_world_to_screen(view, corner(widened(sprites[i].narrow)));
        jib_vec2 back = jib_screen_to_world(view, (jib_vec2){screen[i][0], screen[i][1]});
        jib_rect box = jib_rect_to_screen(view, widened(sprites[i].narrow));
        assert_floats(screen[i], there.x, there.y);
        assert_floats(world[i], back.x, back.y);
        assert_floats(boxes[i], box.x, box.y);
        assert_floats(boxes[i] + 2, box.width, box.height);
    }
}

TEST(batches_give_the_results_of_single_calls) {
    uint64_t seed = 5;
    sprite sprites[SPRITES];
    for (int round = 0; round < 300; round++) {
        jib_camera camera = locked_camera(plain_pane, 1 + round % 7, true);
        jib_view view = round % 5 ? random_view(&seed) : follow(&camera, (jib_vec2){3, 4}, 0);
        scatter(&seed, sprites);
        check_doubles(&view, sprites);
        check_floats(&view, sprites);
    }
}

TEST(a_batch_works_in_place_and_leaves_other_fields_alone) {
    jib_view view = view_in(plain_pane, 10, 20, 2, 90);
    jib_rect boxes[] = {{11, 20, 5, 6}, {10, 21, 7, 8}};
    assert_ok(jib_points_to_screen(&view, &boxes->x, sizeof *boxes, &boxes->x, sizeof *boxes, 2));
    assert_rect(boxes[0], 320, 242, 5, 6, 0);
    assert_rect(boxes[1], 318, 240, 7, 8, 0);
}

TEST(culling_keeps_the_points_that_are_drawn_in_the_pane) {
    uint64_t seed = 6;
    for (int round = 0; round < 20000; round++) {
        jib_view view = random_view(&seed);
        jib_vec2 point = random_point(&seed, 400);
        bool shown = holds(view.pane.area, jib_world_to_screen(&view, point));
        int32_t kept = jib_cull_points(&view, &point.x, 0, 1, 0, NULL, 0);
        assert_true(kept >= shown);
        assert_true(jib_cull_points(&view, &point.x, 0, 1, view.snapped ? -5 : 0, NULL, 0) <=
                    shown);
    }
}

static bool touch(jib_rect a, jib_rect b) {
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
           b.y <= a.y + a.height;
}

TEST(culling_keeps_the_rectangles_that_touch_a_turned_pane) {
    uint64_t seed = 7;
    sprite sprites[SPRITES];
    int32_t kept[SPRITES], keptf[SPRITES];
    for (int round = 0; round < 300; round++) {
        jib_view view = view_in(plain_pane, 9, -30, 1.5, 15.0 * round);
        scatter(&seed, sprites);
        int32_t count =
            jib_cull_rects(&view, &sprites->box.x, sizeof(sprite), SPRITES, 0, kept, 67);
        int32_t next = 0;
        for (int i = 0; i < SPRITES; i++)
            if (touch(sprites[i].box, jib_view_visible(&view)) &&
                touch(jib_rect_to_screen(&view, sprites[i].box), view.pane.area))
                assert_int_equal(kept[next++], i);
        assert_int_equal(count, next);
        assert_int_equal(
            jib_cull_rectsf(&view, sprites->narrow, sizeof(sprite), SPRITES, 0, keptf, 67), count);
        assert_memory_equal(kept, keptf, count * sizeof *kept);
    }
}

TEST(culling_has_a_margin_and_a_capacity_and_drops_nan) {
    jib_view view = view_in(plain_pane, 0, 0, 2, 0);
    const float points[] = {171, 0, NAN, 0, 170, 0, 0, -130, 0, 0};
    int32_t indices[] = {-1, -1, -1};
    assert_int_equal(jib_cull_pointsf(&view, points, 0, 5, 10, indices, 2), 3);
    assert_true(indices[0] == 2 && indices[1] == 3 && indices[2] == -1);
}

TEST(bad_arguments_are_refused) {
    jib_view view = view_in(plain_pane, 0, 0, 1, 0);
    double data[4] = {0};
    assert_int_equal(jib_points_to_screen(&view, data, 8, data, 0, 1), JIB_BAD_VALUE);
    assert_int_equal(jib_rects_to_screen(&view, data, 0, data, 16, 1), JIB_BAD_VALUE);
    assert_int_equal(jib_points_to_world(&view, data, 0, data, 0, -1), JIB_BAD_VALUE);
    assert_int_equal(jib_points_to_screen(&view, NULL, 0, data, 0, 1), JIB_BAD_VALUE);
    assert_ok(jib_points_to_screen(&view, NULL, 0, NULL, 0, 0));
    assert_int_equal(jib_cull_points(&view, data, -16, 1, 0, NULL, 0), 0);
    assert_int_equal(jib_cull_rects(&view, data, 0, 1, NAN, NULL, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(batches_give_the_results_of_single_calls),
        cmocka_unit_test(a_batch_works_in_place_and_leaves_other_fields_alone),
        cmocka_unit_test(culling_keeps_the_points_that_are_drawn_in_the_pane),
        cmocka_unit_test(culling_keeps_the_rectangles_that_touch_a_turned_pane),
        cmocka_unit_test(culling_has_a_margin_and_a_capacity_and_drops_nan),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

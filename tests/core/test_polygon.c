/* Confinement to concave polygons. */
#include "random_rig.h"

static const jib_vec2 ell[] = {{0, 0},       {800, 0},     {800, 1400},
                               {2400, 1400}, {2400, 2000}, {0, 2000}};

static jib_vec2 cut_to(const jib_vec2 *points, int32_t count, double x, double y) {
    jib_level level = {.polygons = &(jib_polygon){points, count}, .polygon_count = 1};
    jib_camera camera = camera_with(jib_rig_default());
    return visit(&camera, &level, x, y, 0);
}

static bool is_inside(const jib_polygon *polygon, jib_vec2 p) {
    bool inside = false;
    for (int32_t i = 0; i < polygon->point_count; i++) {
        jib_vec2 a = polygon->points[i], b = polygon->points[(i + 1) % polygon->point_count];
        inside ^= (a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
    return inside;
}

/* Its corners are inside the polygon, and none of the polygon's are inside it. */
static bool view_is_inside(const jib_polygon *polygon, const jib_view *view) {
    bool inside = true;
    for (int i = 0; i < 4; i++)
        inside &= is_inside(
            polygon, jib_screen_to_world(view, xy(i & 1 ? 639.99 : 0.01, i & 2 ? 479.99 : 0.01)));
    for (int32_t i = 0; i < polygon->point_count; i++) {
        jib_vec2 at = jib_world_to_screen(view, polygon->points[i]);
        inside &= fabs(at.x - 320) > 319.99 || fabs(at.y - 240) > 239.99;
    }
    return inside;
}

TEST(an_l_shape_holds_the_view_at_the_nearest_place) {
    assert_at(cut_to(ell, 6, 400, 700), 400, 700, 0);
    assert_at(cut_to(ell, 6, 10, 10), 320, 240, 1e-9);
    assert_at(cut_to(ell, 6, 600, 1450), 480, 1450, 1e-9);
    assert_at(cut_to(ell, 6, 750, 1550), 750, 1640, 1e-9);
    assert_at(cut_to(ell, 6, 2399, 1999), 2080, 1760, 1e-9);
}

TEST(a_narrow_passage_is_centred) {
    const jib_vec2 level[] = {{0, 0}, {3000, 0}, {3000, 200}, {0, 200}};
    assert_at(cut_to(level, 4, 1000, 20), 1000, 100, 1e-9);
    assert_at(cut_to(level, 4, 2950, 20), 2680, 100, 1e-9);
    const jib_vec2 diagonal[] = {{0, -100}, {5000, 4900}, {5000, 5100}, {0, 100}};
    jib_vec2 at = cut_to(diagonal, 4, 2000, 2060);
    assert_near(at.x, at.y, 1e-9);
    const jib_vec2 cell[] = {{0, 0}, {0, 100}, {300, 100}, {300, 0}};
    assert_at(cut_to(cell, 4, 20, 20), 150, 50, 1e-9);
}

/* Against a search of a fine grid, in bumpy caves, at any zoom and rotation. */
TEST(the_view_is_inside_and_nearest_wherever_it_fits) {
    enum { CORNERS = 40, GRID = 24 };
    int fitted = 0;
    for (uint64_t game = 0; game < 300; game++) {
        uint64_t seed = game;
        jib_vec2 points[CORNERS], target = random_pair(&seed, -900, 900);
        for (int i = 0; i < CORNERS; i++) {
            double radius = uniform(&seed, 850, 1150), angle = 6.283185307 * i / CORNERS;
            points[i] = xy(radius * cos(angle), radius * sin(angle));
        }
        jib_polygon cave = {points, CORNERS};
        if (!is_inside(&cave, target))
            continue;
        jib_camera camera = camera_with(jib_rig_default());
        jib_camera_set_zoom(&camera, uniform(&seed, 0.7, 2));
        jib_camera_set_rotation(&camera, maybe(&seed, 0.5, 0, 360, 0));
        jib_vec2 found = visit(&camera, &(jib_level){.polygons = &cave, .polygon_count = 1},
                               target.x, target.y, 0);
        jib_view view = jib_camera_view(&camera), centred, trial;
        jib_view_make(&centred, (jib_pose){target, view.zoom, view.rotation}, view.pane, false);
        double nearest = INFINITY;
        for (int row = 1; row < GRID; row++)
            for (int column = 1; column < GRID; column++) {
                jib_vec2 centre =
                    jib_screen_to_world(&centred, xy(640.0 * column / GRID, 480.0 * row / GRID));
                jib_view_make(&trial, (jib_pose){centre, view.zoom, view.rotation}, view.pane,
                              false);
                nearest = view_is_inside(&cave, &trial) ? fmin(nearest, gap_between(centre, target))
                                                        : nearest;
            }
        fitted += nearest > 0 && nearest < INFINITY;
        assert_true(nearest == INFINITY || view_is_inside(&cave, &view));
        assert_true(gap_between(found, target) <= nearest + 0.05);
    }
    assert_true(fitted > 80);
}

TEST(a_blend_covers_the_jump_at_a_corner) {
    jib_polygon cave = {ell, 6};
    jib_level level = {.polygons = &cave, .polygon_count = 1};
    const char *const presets[] = {"locked", "platformer", "brawler", "leash"};
    for (int i = 0; i < COUNT(presets); i++) {
        jib_camera camera = camera_with(jib_preset(presets[i]));
        visit(&camera, &level, 760, 900, 0);
        for (int frame = 1; frame <= 1400; frame++) {
            jib_vec2 before = where(&camera);
            jib_vec2 after = visit(&camera, &level, 760 + fmax(frame - 540, 0),
                                   900 + fmin(frame, 540), 1.0 / 240);
            jib_view view;
            jib_view_make(&view, jib_camera_view(&camera).exact, jib_camera_view(&camera).pane,
                          false);
            assert_near(gap_between(before, after), 0, 8);
            assert_true(jib_camera_live(&camera).blending || view_is_inside(&cave, &view));
        }
        assert_near(where(&camera).y, 1640, 1e-6);
    }
}

TEST(soft_confinement_eases_into_a_polygons_wall) {
    jib_level level = {.polygons = &(jib_polygon){ell, 6}, .polygon_count = 1};
    jib_rig rig = eased(2);
    rig.confine.soft = true;
    jib_camera camera = camera_with(rig);
    jib_camera_set_start(&camera, xy(380, 700));
    assert_at(visit(&camera, &level, 690, 700, 0.5), 480 - 100 * exp(-1), 700, 1e-6);
}

TEST(a_polygon_gives_way_to_a_room_and_is_kept_outside_both) {
    jib_level level = {.rooms = &(jib_rect){2400, 1400, 640, 480},
                       .room_count = 1,
                       .polygons = &(jib_polygon){ell, 6},
                       .polygon_count = 1};
    jib_camera camera = camera_with(jib_rig_default());
    visit(&camera, &level, 2300, 1700, 0);
    assert_at(visit(&camera, &level, 2300, 2300, 1), 2080, 1760, 1e-6);
    visit(&camera, &level, 2500, 1700, 1);
    assert_at(visit(&camera, &level, 2500, 1700, 1), 2720, 1640, 0);
    assert_int_equal(jib_camera_live(&camera).polygon, -1);
}

static jib_problem problem_in(const jib_vec2 *points, int32_t count) {
    jib_polygon polygons[] = {{ell, COUNT(ell)}, {points, count}};
    jib_problem problem = {0};
    jib_status status =
        jib_level_validate(&(jib_level){.polygons = polygons, .polygon_count = 2}, &problem);
    assert_int_equal(status, problem.rule ? JIB_BAD_LEVEL : JIB_OK);
    return problem;
}

TEST(an_outline_that_crosses_itself_is_refused_with_the_place) {
    const jib_vec2 bow[] = {{0, 0}, {900, 600}, {900, 0}, {0, 300}};
    for (int first = 0; first < COUNT(bow); first++) {
        jib_vec2 points[COUNT(bow)];
        for (int i = 0; i < COUNT(bow); i++)
            points[i] = bow[(first + i) % COUNT(bow)];
        jib_problem problem = problem_in(points, COUNT(points));
        assert_string_equal(problem.key, "polygons");
        assert_int_equal(problem.index, 1);
        assert_true(problem.has_crossing);
        assert_at(problem.crossing, 300, 200, 1e-9);
    }
    jib_polygon also_short[] = {{bow, 4}, {bow, 2}};
    jib_problem problem;
    jib_level_validate(&(jib_level){.polygons = also_short, .polygon_count = 2}, &problem);
    assert_true(problem.index == 1 && !problem.has_crossing);
}

/* Turned, the points that touch an edge fall to either side of it by rounding. */
TEST(an_outline_may_touch_itself_or_repeat_a_point) {
    const jib_vec2 shapes[][7] = {
        {{0, 0}, {0, 0}, {900, 0}, {900, 0}, {900, 600}, {0, 600}, {0, 0}},
        {{0, 0}, {900, 0}, {900, 600}, {600, 600}, {370, 0}, {300, 600}, {0, 600}},
        {{0, 0}, {900, 0}, {900, 600}, {300, 600}, {300, 100}, {300, 470}, {0, 600}}};
    for (int i = 0; i < 100 * COUNT(shapes); i++) {
        jib_vec2 points[7];
        int angle = i / COUNT(shapes);
        for (int k = 0; k < COUNT(points); k++) {
            jib_vec2 p = shapes[i % COUNT(shapes)][k];
            points[k] =
                xy(5e4 + p.x * cos(angle) - p.y * sin(angle), p.x * sin(angle) + p.y * cos(angle));
        }
        assert_null(problem_in(points, COUNT(points)).rule);
    }
}

TEST(a_crossing_is_found_anywhere_in_a_long_outline) {
    enum { POINTS = 4096 };
    static jib_vec2 ring[POINTS];
    for (int i = 0; i < POINTS; i++)
        ring[i] = xy(9000 * cos(i * 2 * acos(-1) / POINTS), 9000 * sin(i * 2 * acos(-1) / POINTS));
    assert_null(problem_in(ring, POINTS).rule);
    for (int i = 0; i < POINTS; i += 63) {
        jib_vec2 *next = &ring[(i + 1) % POINTS], a = ring[i], b = *next;
        ring[i] = b, *next = a;
        jib_problem problem = problem_in(ring, POINTS);
        assert_true(problem.has_crossing && gap_between(problem.crossing, a) < gap_between(a, b));
        ring[i] = a, *next = b;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_l_shape_holds_the_view_at_the_nearest_place),
        cmocka_unit_test(a_narrow_passage_is_centred),
        cmocka_unit_test(the_view_is_inside_and_nearest_wherever_it_fits),
        cmocka_unit_test(a_blend_covers_the_jump_at_a_corner),
        cmocka_unit_test(soft_confinement_eases_into_a_polygons_wall),
        cmocka_unit_test(a_polygon_gives_way_to_a_room_and_is_kept_outside_both),
        cmocka_unit_test(an_outline_that_crosses_itself_is_refused_with_the_place),
        cmocka_unit_test(an_outline_may_touch_itself_or_repeat_a_point),
        cmocka_unit_test(a_crossing_is_found_anywhere_in_a_long_outline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

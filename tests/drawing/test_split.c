/* The split screen that merges: its geometry, and sweeps that would show a jump. */
#include "../core/support.h"

typedef struct duo {
    jib_camera cameras[2];
    jib_vec2 players[2];
    jib_split_screen split;
} duo;

static duo duo_with(jib_rig rig) {
    return (duo){.cameras = {camera_with(rig), camera_with(rig)}};
}

static const jib_split_screen *put(duo *d, jib_vec2 first, jib_vec2 second, int32_t divider) {
    d->players[0] = first;
    d->players[1] = second;
    for (int i = 0; i < 2; i++)
        move(&d->cameras[i], d->players[i].x, d->players[i].y, 1.0 / 60);
    assert_ok(jib_camera_split(&d->split, &d->cameras[0], &d->cameras[1], divider));
    return &d->split;
}

static const jib_side *side_of(const jib_split_screen *split, int who) {
    return who ? &split->second : &split->first;
}

static jib_vec2 drawn_at(const duo *d, int who) {
    return jib_world_to_screen(&side_of(&d->split, who)->view, d->players[who]);
}

static double area_of(const jib_side *side) {
    double twice = 0;
    for (int i = 0; i < side->point_count; i++) {
        jib_vec2 a = side->points[i], b = side->points[(i + 1) % side->point_count];
        twice += a.x * b.y - a.y * b.x;
    }
    return twice / 2;
}

TEST(near_players_share_one_view) {
    duo d = duo_with(jib_rig_default());
    const jib_split_screen *split = put(&d, xy(1000, 0), xy(1200, 100), JIB_DIVIDER_TURNING);
    assert_true(split->merged && split->parted == 0 && split->second.point_count == 0);
    assert_at(split->first.view.position, 1100, 50, 1e-9);
    assert_at(split->second.view.position, 1100, 50, 1e-9);
    assert_near(area_of(&split->first), 640 * 480, 0);
    assert_int_equal(jib_split_screen_pick(split, xy(600, 400)).index, 0);
}

TEST(far_players_are_in_the_middle_of_their_sides) {
    duo d = duo_with(jib_rig_default());
    const jib_split_screen *split = put(&d, xy(5000, 0), xy(0, 0), JIB_DIVIDER_TURNING);
    assert_true(!split->merged && split->parted == 1);
    assert_at(drawn_at(&d, 0), 480, 240, 1e-9);
    assert_at(drawn_at(&d, 1), 160, 240, 1e-9);
    assert_at(split->ends[0], 320, 480, 0);
    assert_at(split->ends[1], 320, 0, 0);

    put(&d, xy(5000, 0), xy(0, 700), JIB_DIVIDER_UPRIGHT);
    assert_at(drawn_at(&d, 0), 160, 240, 1e-9);
    assert_true(same_bytes(&split->second.area, &(jib_rect){320, 0, 320, 480}, sizeof(jib_rect)));
    put(&d, xy(5000, 0), xy(0, 700), JIB_DIVIDER_LEVEL);
    assert_at(drawn_at(&d, 1), 320, 360, 1e-9);
    assert_true(same_bytes(&split->first.area, &(jib_rect){0, 0, 640, 240}, sizeof(jib_rect)));
}

TEST(a_merged_view_has_the_closer_zoom) {
    duo d = duo_with(jib_rig_default());
    assert_ok(jib_camera_set_zoom(&d.cameras[1], 1.5));
    assert_true(put(&d, xy(0, 0), xy(100, 0), JIB_DIVIDER_TURNING)->merged);
    assert_near(d.split.first.view.zoom, 1.5, 1e-9);
    assert_near(put(&d, xy(0, 0), xy(5000, 0), JIB_DIVIDER_TURNING)->first.view.zoom, 1, 1e-9);
}

TEST(picking_finds_each_player_in_an_offset_pane) {
    for (int turn = 0; turn < 360; turn += 5) {
        duo d = duo_with(jib_rig_default());
        for (int i = 0; i < 2; i++) {
            assert_ok(jib_camera_set_pane(&d.cameras[i], (jib_pane){{100, 50, 900, 900}, 1.5, 2}));
            jib_camera_set_y_up(&d.cameras[i], turn % 2);
        }
        double angle = turn * acos(-1) / 180;
        put(&d, xy(0, 0), xy(2000 * cos(angle), 2000 * sin(angle)), turn / 5 % 4 % 3);
        assert_near(area_of(&d.split.first) + area_of(&d.split.second), 900 * 900, 1e-6);
        for (int who = 0; who < 2; who++) {
            jib_vec2 at = drawn_at(&d, who);
            jib_pick pick = jib_split_screen_pick(&d.split, xy(at.x / 2, at.y / 2));
            assert_int_equal(pick.index, who);
            assert_at(pick.world, d.players[who].x, d.players[who].y, 1e-6);
        }
        assert_int_equal(jib_split_screen_pick(&d.split, xy(49, 300)).index, -1);
        assert_int_equal(jib_split_screen_pick(&d.split, xy(501, 300)).index, -1);
        assert_int_equal(jib_split_screen_pick(&d.split, xy(NAN, 300)).index, -1);
    }
}

/* The furthest that either picture moves at a corner of the pane, or the divider while it shows. */
static double change_between(const jib_split_screen *before, const jib_split_screen *now) {
    double change = 0;
    for (int i = 0; i < 4; i++) {
        jib_vec2 corner = xy(640 * (i & 1), 480 * (i & 1));
        jib_vec2 world = jib_screen_to_world(&side_of(before, i / 2)->view, corner);
        change = fmax(change,
                      gap_between(jib_world_to_screen(&side_of(now, i / 2)->view, world), corner));
    }
    if (!before->merged && !now->merged)
        change = fmax(change, fmin(gap_between(before->ends[0], now->ends[0]),
                                   gap_between(before->ends[1], now->ends[1])));
    return fmax(change, 80 * fabs(now->parted - before->parted));
}

/* The second player spirals in from far away, through the first, and out again, a unit a frame. */
static void assert_smooth_spiral(duo d, int32_t divider, double most) {
    jib_split_screen before;
    int merged = 0, frames = 0;
    for (double radius = -1300, angle = 0; radius < 1300; frames++) {
        radius += 0.1;
        angle += 1 / fmax(fabs(radius), 50);
        put(&d, xy(7, 3), xy(radius * cos(angle), radius * sin(angle)), divider);
        if (frames > 0)
            assert_near(change_between(&before, &d.split), 0, most);
        if (d.split.merged)
            assert_at(d.split.second.view.position, d.split.first.view.position.x,
                      d.split.first.view.position.y, 0);
        merged += d.split.merged;
        before = d.split;
    }
    assert_in_range(merged, 1, frames - 1);
}

TEST(nothing_jumps_as_players_cross_and_circle) {
    for (int32_t divider = 0; divider < 3; divider++) {
        jib_rig rig = jib_rig_default();
        duo d = duo_with(rig);
        assert_smooth_spiral(d, divider, 5);
        assert_ok(jib_camera_set_zoom(&d.cameras[1], 1.5));
        assert_ok(jib_camera_set_rotation(&d.cameras[0], 175));
        assert_ok(jib_camera_set_rotation(&d.cameras[1], -175));
        assert_smooth_spiral(d, divider, 8);
        rig.pixel_snap = true;
        rig.offset = xy(90, -60);
        d = duo_with(rig);
        for (int i = 0; i < 2; i++)
            jib_camera_set_y_up(&d.cameras[i], true);
        assert_smooth_spiral(d, divider, 8);
    }
}

TEST(a_fixed_divider_parts_views_that_turn_apart) {
    duo d = duo_with(jib_rig_default());
    jib_split_screen before = *put(&d, xy(0, 0), xy(60, 20), JIB_DIVIDER_UPRIGHT);
    for (int tenth = 1; tenth <= 3600; tenth++) {
        assert_ok(jib_camera_set_rotation(&d.cameras[1], tenth / 10.0));
        put(&d, xy(0, 0), xy(60, 20), JIB_DIVIDER_UPRIGHT);
        assert_near(change_between(&before, &d.split), 0, 3);
        if (tenth >= 900 && tenth <= 2700)
            assert_near(remainder(d.split.second.view.rotation - tenth / 10.0, 360), 0, 1e-9);
        before = d.split;
    }
    assert_true(d.split.merged);
}

/* The second player goes twice round a world of 2000, on a slant, past the first and the far side.
 */
TEST(nothing_jumps_in_a_world_that_wraps) {
    for (int kind = 0; kind < 6; kind++) {
        duo d = duo_with(jib_rig_default());
        jib_vec2 size = xy(2000, kind % 2 ? 2000 : 0);
        for (int i = 0; i < 2; i++)
            assert_ok(jib_camera_set_wrap(&d.cameras[i], size));
        jib_split_screen before = *put(&d, xy(1990, 10), xy(0, 10), kind / 2);
        assert_true(before.merged);
        assert_at(before.first.view.position, 1995, 10, 1e-9);
        for (int x = 1; x < 4000; x++) {
            put(&d, xy(1990, 10), xy(x % 2000, 10 + 0.05 * x), kind / 2);
            jib_split_screen now = d.split;
            jib_view *view = &now.second.view;
            jib_vec2 unwarped = xy(view->position.x - view->warped.x, 0);
            assert_near(unwarped.x, before.second.view.position.x - before.second.view.warped.x,
                        25);
            view->position.x = before.second.view.position.x +
                               remainder(view->position.x - before.second.view.position.x, 2000);
            assert_near(change_between(&before, &now), 0, 8);
            before = d.split;
        }
    }
}

TEST(a_blend_to_another_body_parts_the_view_smoothly) {
    duo d = duo_with(jib_rig_default());
    jib_split_screen before = *put(&d, xy(0, 0), xy(100, 0), JIB_DIVIDER_TURNING);
    jib_camera_retarget(&d.cameras[1]);
    for (int frame = 0; frame < 120; frame++) {
        put(&d, xy(0, 0), xy(1000, 0), JIB_DIVIDER_TURNING);
        assert_near(d.split.first.view.position.x, before.first.view.position.x, 30);
        before = d.split;
    }
    assert_at(drawn_at(&d, 1), 480, 240, 1e-9);
}

TEST(snapped_sides_keep_players_and_scenery_steady) {
    jib_rig rig = jib_rig_default();
    rig.pixel_snap = true;
    duo d = duo_with(rig);
    double scenery = INFINITY;
    for (int frame = 0; frame < 3000; frame++) {
        put(&d, xy(0.37 * frame, 0), xy(2000 + 0.61 * frame, 0), JIB_DIVIDER_TURNING);
        assert_at(drawn_at(&d, 0), 160, 240, 0);
        assert_at(drawn_at(&d, 1), 480, 240, 0);
    }
    for (int frame = 0; frame < 3000; frame++) {
        const jib_view *view = &put(&d, xy(0.3, 0), xy(0.37 * frame, 0), 0)->second.view;
        assert_true(view->snapped && view->origin.x == floor(view->origin.x));
        assert_true(view->origin.x <= scenery);
        assert_near(view->origin.x + view->remainder.x, 320 - view->exact.position.x, 0.25);
        scenery = view->origin.x;
    }
}

TEST(a_shake_is_shared_while_merged_and_private_when_apart) {
    duo d = duo_with(jib_rig_default());
    for (int apart = 100; apart < 6000; apart += 5000) {
        assert_ok(jib_camera_add_trauma(&d.cameras[1], 1));
        const jib_split_screen *split = put(&d, xy(0, 0), xy(apart, 0), JIB_DIVIDER_TURNING);
        jib_view own = jib_camera_view(&d.cameras[1]);
        double shake = gap_between(own.position, own.exact.position);
        assert_true(shake > 1 && split->merged == (apart == 100));
        for (int who = 0; who < 2; who++) {
            const jib_view *view = &side_of(split, who)->view;
            assert_near(view->position.x - view->exact.position.x,
                        (own.position.x - own.exact.position.x) * (split->merged ? 0.5 : who),
                        1e-9);
        }
    }
}

TEST(a_room_or_shot_that_both_cameras_show_is_not_split) {
    duo d = duo_with(jib_rig_default());
    const jib_shot shot = {.position = {5000, 900}, .zoom = 1, .hold = 5};
    for (int i = 0; i < 2; i++)
        assert_ok(jib_camera_set_bounds(&d.cameras[i], (jib_rect){0, 0, 640, 480}));
    assert_true(put(&d, xy(630, 20), xy(10, 460), JIB_DIVIDER_TURNING)->merged);
    for (int i = 0; i < 2; i++) {
        jib_camera_clear_bounds(&d.cameras[i]);
        assert_ok(jib_camera_play_shots(&d.cameras[i], &shot, 1, 1));
    }
    assert_true(put(&d, xy(0, 0), xy(9000, 0), JIB_DIVIDER_TURNING)->merged);
    assert_at(d.split.first.view.position, 5000, 900, 1e-9);
}

TEST(shapes_outline_a_side_in_its_world) {
    duo d = duo_with(jib_rig_default());
    put(&d, xy(0, 0), xy(5000, 0), JIB_DIVIDER_TURNING);
    for (int who = 0; who < 2; who++) {
        jib_shape shapes[JIB_MAX_SIDE_POINTS];
        int bold = 0;
        assert_int_equal(jib_split_screen_shapes(&d.split, who, shapes, COUNT(shapes)), 4);
        for (const jib_shape *line = shapes; line < shapes + 4; line++)
            if ((line->color & 0xFF) == 0xFF) {
                assert_near(line->points[0].x, who ? 4840 : 160, 1e-9);
                assert_near(line->points[1].x, who ? 4840 : 160, 1e-9);
                bold++;
            }
        assert_int_equal(bold, 1);
    }
    assert_int_equal(jib_split_screen_shapes(&d.split, 2, NULL, 0), 0);
}

TEST(unlike_cameras_are_refused) {
    duo d = duo_with(jib_rig_default());
    const jib_camera blank = {0};
    jib_split_screen split = {.parted = 7};
    assert_int_equal(jib_camera_split(&split, d.cameras, &blank, 0), JIB_NOT_INITIALISED);
    assert_int_equal(jib_camera_split(&split, d.cameras, d.cameras + 1, 3), JIB_BAD_VALUE);
    assert_ok(jib_camera_set_viewport(&d.cameras[1], xy(320, 480)));
    assert_int_equal(jib_camera_split(&split, d.cameras, d.cameras + 1, 0), JIB_BAD_VIEWPORT);
    assert_near(split.parted, 7, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_players_share_one_view),
        cmocka_unit_test(far_players_are_in_the_middle_of_their_sides),
        cmocka_unit_test(a_merged_view_has_the_closer_zoom),
        cmocka_unit_test(picking_finds_each_player_in_an_offset_pane),
        cmocka_unit_test(nothing_jumps_as_players_cross_and_circle),
        cmocka_unit_test(a_fixed_divider_parts_views_that_turn_apart),
        cmocka_unit_test(nothing_jumps_in_a_world_that_wraps),
        cmocka_unit_test(a_blend_to_another_body_parts_the_view_smoothly),
        cmocka_unit_test(snapped_sides_keep_players_and_scenery_steady),
        cmocka_unit_test(a_shake_is_shared_while_merged_and_private_when_apart),
        cmocka_unit_test(a_room_or_shot_that_both_cameras_show_is_not_split),
        cmocka_unit_test(shapes_outline_a_side_in_its_world),
        cmocka_unit_test(unlike_cameras_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The parts of a loaded map that `jib map` does not print. */
#include "check.h"

#include <jib/map.h>
#include <string.h>

static jib_map *load(const char *name) {
    char path[1024];
    snprintf(path, sizeof path, SOURCE_DIR "/tests/maps/%s", name);
    jib_rig rig = jib_preset("smooth");
    jib_file_error error;
    jib_map *map = jib_map_load(path, &rig, &error);
    if (!map)
        fail_msg("%s", error.text);
    return map;
}

static const jib_map_sprite *tile(const jib_map *map, int layer, int x, int y) {
    return jib_map_tile(map, &map->layers[layer], (jib_cell){x, y});
}

TEST(flips_move_the_corners) {
    static const jib_vec2 first_two[8][2] = {{{0, 0}, {8, 0}}, {{8, 0}, {0, 0}}, {{0, 8}, {8, 8}},
                                             {{0, 0}, {0, 8}}, {{8, 0}, {8, 8}}, {{0, 8}, {0, 0}},
                                             {{8, 8}, {0, 8}}, {{8, 8}, {8, 0}}};
    jib_map *map = load("tiled/everything.tmx");
    for (int x = 0; x < 8; x++)
        for (int i = 0; i < 2; i++)
            assert_at(tile(map, 0, x, 0)->corners[i], first_two[x][i].x, first_two[x][i].y, 0);
    jib_map_free(map);
}

TEST(a_tile_is_cut_with_margin_and_spacing_and_may_be_solid) {
    jib_map *map = load("tiled/everything.tmx");
    assert_memory_equal(&tile(map, 0, 7, 5)->source, (&(jib_rect){10, 10, 8, 8}), sizeof(jib_rect));
    assert_true(tile(map, 0, 0, 5)->solid && tile(map, 0, 4, 5)->solid);
    assert_false(tile(map, 0, 7, 5)->solid);
    assert_at(tile(map, 0, 5, 3)->corners[0], 1, -10, 0);
    assert_near(map->layers[0].overhang, 10, 0);
    jib_map_free(map);
}

TEST(a_group_hands_down_its_offset_opacity_and_parallax) {
    jib_map *map = load("tiled/everything.tmj");
    const jib_map_layer *sky = &map->layers[1];
    assert_int_equal(sky->color, 0xff808080);
    assert_at(sky->parallax.factor, 0.25, 0.75, 0);
    assert_at(sky->parallax.origin, 32, 24, 0);
    assert_memory_equal(&sky->parallax.image, (&(jib_rect){5, 10, 12, 20}), sizeof(jib_rect));
    assert_true(sky->parallax.repeat_x && !sky->parallax.repeat_y);
    assert_int_equal(map->file_count, 6);
    jib_map_free(map);
}

TEST(any_cell_of_an_infinite_map_can_be_read) {
    jib_map *map = load("tiled/infinite.tmx");
    assert_near(tile(map, 0, -3, -18)->source.x, 1, 0);
    assert_near(tile(map, 0, 49, 4)->source.x, 10, 0);
    assert_null(tile(map, 0, 20, 0));
    assert_null(tile(map, 0, INT32_MIN, INT32_MAX));
    jib_map_free(map);
}

TEST(hexagonal_tiles_turn_by_sixths) {
    jib_map *map = load("tiled/hexagonal.tmx");
    assert_at(tile(map, 0, 2, 1)->corners[0], 2 + 2 * sqrt(3), 2 - 2 * sqrt(3), 1e-12);
    assert_at(tile(map, 0, 1, 1)->corners[0], 6 + 2 * sqrt(3), 6 - 2 * sqrt(3), 1e-12);
    jib_map_free(map);
}

TEST(ldtk_tiles_stack_flip_and_fade) {
    jib_map *map = load("ldtk/house.ldtk");
    const jib_map_layer *back = &map->layers[1];
    assert_at(back->sprites[0].corners[0], -24, 8, 0);
    assert_at(back->sprites[1].corners[0], -32, 16, 0);
    assert_int_equal(back->sprites[0].color, 0xffffff80);
    assert_at(back->parallax.factor, 0.75, 0.5, 0);
    assert_at(back->parallax.origin, -16, 16, 0);
    jib_map_free(map);
}

TEST(an_int_grid_is_coloured_unless_it_has_tiles_and_ladders_are_not_solid) {
    jib_map *map = load("ldtk/house.ldtk");
    assert_int_equal(tile(map, 2, 0, 1)->color, 0x805020ff);
    assert_true(tile(map, 2, 0, 1)->solid && !tile(map, 2, 3, 1)->solid);
    assert_true(tile(map, 5, 0, 2)->solid && tile(map, 5, 0, 2)->color == 0);
    jib_map_free(map);
}

TEST(zones_follow_the_games_rig_unless_it_clashes) {
    const char *text = "<map width='1' height='1' tilewidth='8' tileheight='8'><properties>"
                       "<property name='zoom.min' value='1.5'/></properties></map>";
    jib_rig rig = jib_preset("smooth");
    jib_file_error error;
    jib_map *map = jib_map_parse(text, strlen(text), "map.tmx", &rig, &error);
    const jib_zone *zone = map->level.zones;
    rig.ease.sharpness.x = 9;
    assert_true(jib_map_set_rig(map, &rig, &error));
    assert_null(zone->rig);
    jib_patch_apply(zone->keys, &rig);
    assert_true(rig.ease.sharpness.x == 9 && rig.zoom.min == 1.5);
    rig.zoom.max = 1;
    assert_false(jib_map_set_rig(map, &rig, &error));
    assert_string_equal(error.text,
                        "map.tmx: zoom.min: must be at most zoom.max, in the zone 'map'");
    jib_map_free(map);
}

TEST(solid_shapes_become_cells_however_thin) {
    static const char *const rows[] = {"....................", "##..................",
                                       "....................", "....................",
                                       "....................", "..###...............",
                                       "...............#....", "..............##....",
                                       "............####....", "####################"};
    jib_map *map = load("tiled/markup.tmx");
    for (int y = 0; y < 10; y++) {
        char row[21] = "";
        for (int x = 0; x < 20; x++)
            row[x] = tile(map, 0, x, y) && tile(map, 0, x, y)->solid ? '#' : '.';
        assert_string_equal(row, rows[y]);
    }
    jib_map_free(map);
}

TEST(a_world_moves_each_maps_art_to_its_place) {
    jib_map *alone = load("tiled/everything.tmx"), *world = load("tiled/two.world");
    assert_int_equal(world->level.room_count, alone->level.room_count + 2);
    for (int32_t i = 0; i < alone->layer_count; i++) {
        const jib_map_layer *was = &alone->layers[i], *is = &world->layers[i];
        assert_near(is->box.x, was->box.x - 64, 1e-9);
        assert_near(is->box.y, was->box.y + 8, 1e-9);
        assert_at(is->parallax.origin, was->parallax.origin.x - 64, was->parallax.origin.y + 8, 0);
    }
    jib_map_free(alone);
    jib_map_free(world);
}

TEST(an_oblique_tile_stands_on_its_cells_lower_left_corner) {
    const char *text = "<map orientation='oblique' skewx='4' skewy='2' width='2' height='2' "
                       "tilewidth='8' tileheight='8'><tileset firstgid='1' source='tiles.tsx'/>"
                       "<layer width='2' height='2'><data>0,0,0,1</data></layer></map>";
    jib_map *map =
        jib_map_parse(text, strlen(text), SOURCE_DIR "/tests/maps/tiled/a.tmx", NULL, NULL);
    assert_int_equal(map->layers[0].sprite_count, 1);
    assert_at(map->layers[0].sprites[0].corners[3], 8 + 2 * 4, 16 + 2, 0);
    jib_map_free(map);
}

TEST(keys_in_pixels_suit_a_rig_in_metres) {
    const char *text = "<map width='4' height='8' tilewidth='8' tileheight='8'><properties>"
                       "<property name='zoom.max' value='0.25'/></properties></map>";
    jib_map_units units = {1.0 / 32, {0, 64}, true};
    jib_rig rig = jib_preset_for("smooth", &(jib_game){.units_per_pixel = units.units_per_pixel});
    jib_file_error error;
    jib_map *map = jib_map_parse_in(&units, text, strlen(text), "map.tmx", &rig, &error);
    assert_non_null(map);
    assert_memory_equal(&map->bounds, (&(jib_rect){0, 0, 1, 2}), sizeof(jib_rect));
    assert_near(map->level.zones->keys->rig.zoom.max, 8, 0);
    assert_true(jib_map_set_rig(map, &rig, &error));
    jib_map_free(map);
    units.units_per_pixel = -1;
    assert_null(jib_map_parse_in(&units, text, strlen(text), "map.tmx", &rig, &error));
    assert_string_equal(error.text, "map.tmx: units_per_pixel: must be from 1e-6 to 1e6");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_in_pixels_suit_a_rig_in_metres),
        cmocka_unit_test(flips_move_the_corners),
        cmocka_unit_test(a_tile_is_cut_with_margin_and_spacing_and_may_be_solid),
        cmocka_unit_test(a_group_hands_down_its_offset_opacity_and_parallax),
        cmocka_unit_test(any_cell_of_an_infinite_map_can_be_read),
        cmocka_unit_test(hexagonal_tiles_turn_by_sixths),
        cmocka_unit_test(ldtk_tiles_stack_flip_and_fade),
        cmocka_unit_test(an_int_grid_is_coloured_unless_it_has_tiles_and_ladders_are_not_solid),
        cmocka_unit_test(solid_shapes_become_cells_however_thin),
        cmocka_unit_test(a_world_moves_each_maps_art_to_its_place),
        cmocka_unit_test(an_oblique_tile_stands_on_its_cells_lower_left_corner),
        cmocka_unit_test(zones_follow_the_games_rig_unless_it_clashes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "views.h"

static const jib_grid square = {.kind = JIB_GRID_SQUARE, .cell_size = {32, 16}};

static jib_grid random_grid(uint64_t *seed) {
    jib_grid grid = {.kind = (int32_t)uniform(seed, 0, 4)};
    grid.cell_size.x = uniform(seed, 40, 90);
    grid.cell_size.y = uniform(seed, 40, 90);
    grid.origin = random_point(seed, 100);
    grid.hex_side = uniform(seed, 0, 40);
    grid.stagger_x = chance(seed, 0.5);
    grid.stagger_even = chance(seed, 0.5);
    return grid;
}

static bool outline_holds(const jib_grid *grid, jib_cell cell, jib_vec2 point) {
    jib_vec2 corners[6];
    int32_t count = jib_cell_outline(grid, cell, corners, 6);
    assert_int_equal(count, grid->kind == JIB_GRID_HEX ? 6 : 4);
    for (int i = 0; i < count; i++) {
        jib_vec2 a = corners[i], b = corners[(i + 1) % count];
        if ((b.x - a.x) * (point.y - a.y) < (b.y - a.y) * (point.x - a.x))
            return false;
    }
    return true;
}

static bool overlap(jib_rect a, jib_rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

TEST(boxes_and_map_sizes_are_tileds) {
    jib_grid diamond = {.kind = JIB_GRID_ISOMETRIC, .cell_size = {64, 32}, .origin = {24 * 32, 0}};
    assert_rect(jib_grid_bounds(&diamond, &(jib_cells){0, 0, 25, 25}, 1), 0, 0, 1600, 800, 0);
    assert_rect(jib_cell_box(&diamond, (jib_cell){3, 1}), 832, 64, 64, 32, 0);
    jib_grid staggered = {.kind = JIB_GRID_STAGGERED, .cell_size = {64, 32}};
    assert_rect(jib_grid_bounds(&staggered, &(jib_cells){0, 0, 25, 50}, 1), 0, 0, 1632, 816, 0);
    assert_rect(jib_cell_box(&staggered, (jib_cell){-1, -1}), -32, -16, 64, 32, 0);
    jib_grid pointy = {.kind = JIB_GRID_HEX, .cell_size = {14, 12}, .hex_side = 6};
    assert_rect(jib_grid_bounds(&pointy, &(jib_cells){0, 0, 20, 20}, 1), 0, 0, 287, 183, 0);
    jib_grid flat = {.kind = JIB_GRID_HEX,
                     .cell_size = {60, 60},
                     .hex_side = 30,
                     .stagger_x = true,
                     .stagger_even = true};
    assert_rect(jib_grid_bounds(&flat, &(jib_cells){0, 0, 20, 20}, 1), 0, 0, 915, 1230, 0);
    assert_rect(jib_cell_box(&flat, (jib_cell){2, 1}), 90, 90, 60, 60, 0);
}

TEST(a_point_is_in_the_outline_of_its_cell) {
    uint64_t seed = 3;
    for (int round = 0; round < 20000; round++) {
        jib_grid grid = random_grid(&seed);
        jib_vec2 point = random_point(&seed, 500);
        jib_cell cell, again;
        assert_ok(jib_world_to_cell(&grid, point, &cell));
        assert_true(outline_holds(&grid, cell, point));
        assert_ok(jib_world_to_cell(&grid, jib_cell_to_world(&grid, cell), &again));
        assert_memory_equal(&cell, &again, sizeof cell);
    }
}

TEST(a_square_cell_owns_its_near_edges) {
    jib_cell cell;
    assert_ok(jib_world_to_cell(&square, (jib_vec2){-32, -1e-9}, &cell));
    assert_true(cell.x == -1 && cell.y == -1);
    jib_cells block = jib_grid_block(&square, (jib_rect){-32, 0, 96, 16.5}, NULL);
    assert_memory_equal(&block, &((jib_cells){-1, 0, 3, 2}), sizeof block);
}

TEST(bounds_join_layers_and_skip_empty_ones) {
    jib_grid grid = square;
    grid.origin = (jib_vec2){5, 7};
    const jib_cells layers[] = {{-2, 1, 3, 3}, {900, 900, 0, 5}, {4, -1, 1, 1}};
    assert_rect(jib_grid_bounds(&grid, layers, 3), -59, -9, 224, 80, 0);
    assert_rect(jib_grid_bounds(&grid, layers + 1, 1), 0, 0, 0, 0, 0);
}

static int32_t count_seen(const jib_grid *grid, jib_rect seen, jib_cells map) {
    int32_t count = 0;
    for (int32_t y = map.y; y < map.y + map.height; y++)
        for (int32_t x = map.x; x < map.x + map.width; x++)
            count += overlap(jib_cell_box(grid, (jib_cell){x, y}), seen);
    return count;
}

TEST(the_list_is_just_the_cells_in_view_back_to_front) {
    static jib_cell cells[23 * 19];
    uint64_t seed = 4;
    for (int round = 0; round < 400; round++) {
        jib_grid grid = random_grid(&seed);
        jib_view view = random_view(&seed);
        jib_cells map = {-9, -12, 23, 19}, block = jib_grid_visible(&grid, &view, 10, &map);
        jib_rect seen = jib_view_visible(&view);
        seen = (jib_rect){seen.x - 10, seen.y - 10, seen.width + 20, seen.height + 20};
        int32_t count = jib_grid_list(&grid, &view, 10, &map, cells, COUNT(cells));
        assert_int_equal(count, count_seen(&grid, seen, map));
        assert_int_equal(count, count_seen(&grid, seen, block));
        for (int32_t i = 1; i < count; i++) {
            jib_rect a = jib_cell_box(&grid, cells[i - 1]), b = jib_cell_box(&grid, cells[i]);
            assert_true(overlap(b, seen) && (b.y > a.y || (b.y == a.y && b.x > a.x)));
        }
    }
}

TEST(a_short_array_is_not_overrun) {
    jib_view view = view_in(plain_pane, 0, 0, 1, 0);
    jib_cell cells[2] = {{0, 0}, {77, 77}};
    assert_int_equal(jib_grid_list(&square, &view, 0, NULL, cells, 1), 20 * 30);
    assert_true(cells[0].x == -10 && cells[0].y == -15 && cells[1].x == 77);
    assert_int_equal(jib_cell_outline(&square, cells[0], NULL, 0), 4);
}

TEST(huge_numbers_are_harmless) {
    jib_view wide = view_in(plain_pane, 0, 0, 1e-6, 0), far = view_in(plain_pane, 1e15, 0, 1, 0);
    const jib_cells extremes[] = {{INT32_MIN, INT32_MAX, INT32_MAX, INT32_MAX}, {0, 0, 3, 3}};
    for (int kind = JIB_GRID_SQUARE; kind <= JIB_GRID_HEX; kind++) {
        jib_grid grid = {.kind = kind, .cell_size = {0.01, 0.01}, .hex_side = 0.005};
        jib_cell cell;
        assert_int_equal(jib_grid_visible(&grid, &wide, 0, NULL).width, 2 * JIB_MAX_CELL + 1);
        assert_int_equal(jib_grid_list(&grid, &wide, 0, NULL, NULL, 0), 0);
        assert_int_equal(jib_grid_list(&grid, &wide, 0, &extremes[1], NULL, 0), 9);
        assert_int_equal(jib_grid_list(&grid, &far, 0, NULL, NULL, 0), 0);
        assert_int_equal(jib_world_to_cell(&grid, far.position, &cell), JIB_BAD_VALUE);
        assert_true(jib_grid_bounds(&grid, extremes, 2).width > 1e7);
    }
}

TEST(a_bad_grid_gives_nothing) {
    jib_view view = view_in(plain_pane, 0, 0, 1, 0);
    const jib_grid grids[] = {{.kind = JIB_GRID_SQUARE},
                              {.kind = 9, .cell_size = {8, 8}},
                              {.kind = JIB_GRID_SQUARE, .cell_size = {8, 8}, .origin = {NAN, 0}},
                              {.kind = JIB_GRID_HEX, .cell_size = {8, 8}, .hex_side = 9}};
    for (int i = 0; i < COUNT(grids); i++) {
        jib_cell cell = {1, 1};
        assert_int_equal(jib_world_to_cell(&grids[i], view.position, &cell), JIB_BAD_VALUE);
        assert_rect(jib_cell_box(&grids[i], cell), 0, 0, 0, 0, 0);
        assert_int_equal(jib_grid_list(&grids[i], &view, 0, NULL, NULL, 0), 0);
    }
    assert_int_equal(jib_grid_visible(&square, &view, NAN, NULL).width, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_and_map_sizes_are_tileds),
        cmocka_unit_test(a_point_is_in_the_outline_of_its_cell),
        cmocka_unit_test(a_square_cell_owns_its_near_edges),
        cmocka_unit_test(bounds_join_layers_and_skip_empty_ones),
        cmocka_unit_test(the_list_is_just_the_cells_in_view_back_to_front),
        cmocka_unit_test(a_short_array_is_not_overrun),
        cmocka_unit_test(huge_numbers_are_harmless),
        cmocka_unit_test(a_bad_grid_gives_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

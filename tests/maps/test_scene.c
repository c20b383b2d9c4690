/* The map scene: what it draws, and how it plays. */
#include "check.h"
#include "sdl/watch.h"
#include "stage.h"

#define QUARRY SOURCE_DIR "/levels/quarry.tmx"
#define SCRATCH "scene.tmx"
#define TILES "<tileset firstgid='1' source='" SOURCE_DIR "/tests/maps/tiled/tiles.tsx'/>"

enum { RED = 0xd04040, GREEN = 0x40b050, ORANGE = 0xf08030, EMPTY = STAGE_COLOR >> 8 };

static pg_playground pg;

static pg_map *load(const char *path) {
    jib_file_error error;
    pg_map *assets = pg_map_source.load(path, NULL, &error);
    if (!assets)
        fail_msg("%s", error.text);
    return assets;
}

/* `side` by `side` cells of 8 pixels, each with `gid`, and then `more`. */
static const char *save(int side, int gid, const char *more) {
    FILE *file = fopen(SCRATCH, "wb");
    fprintf(file, "<map width='%d' height='%d' tilewidth='8' tileheight='8'>%s", side, side, TILES);
    fprintf(file, "<layer width='%d' height='%d'><data encoding='csv'>", side, side);
    for (int i = 0; i < side * side; i++)
        fprintf(file, "%d,", gid);
    fprintf(file, "</data></layer>%s</map>", more);
    fclose(file);
    return SCRATCH;
}

/* At the middle of the screen, with the view centred just past (x, y). */
static uint32_t color_at(const pg_map *assets, double x, double y, double zoom) {
    SDL_Surface *surface = stage_picture(assets, (jib_vec2){x, y}, (jib_vec2){16, 16}, zoom);
    assert_non_null(surface);
    uint32_t color = ((const uint32_t *)surface->pixels)[8 * 16 + 8] & 0xffffff;
    SDL_DestroySurface(surface);
    return color;
}

TEST(tiles_are_drawn_flipped_and_with_their_colour_key) {
    pg_map *assets = load(SOURCE_DIR "/tests/maps/tiled/everything.tmx");
    assert_int_equal(color_at(assets, 0, 1, 1), 0x000000);
    assert_int_equal(color_at(assets, 15, 1, 1), 0x000000);
    assert_int_equal(color_at(assets, 8, 1, 1), RED);
    assert_int_equal(color_at(assets, 7, 47, 1), EMPTY);
    assert_int_equal(color_at(assets, 41, 20, 1), ORANGE);
    pg_map_source.release(assets);
}

TEST(a_picture_repeats_and_lags_by_its_parallax) {
    pg_map *assets = load(save(1, 0,
                               "<imagelayer parallaxx='0.5' repeatx='1'><image source='" SOURCE_DIR
                               "/tests/maps/tiled/flag.png'/></imagelayer>"));
    assert_int_equal(color_at(assets, 2 * (1200 + 2), 12, 1), ORANGE);
    assert_int_equal(color_at(assets, 2 * (1200 + 6), 12, 1), EMPTY);
    assert_int_equal(color_at(assets, 2 * (1200 + 2), 32, 1), EMPTY);
    pg_map_source.release(assets);
}

TEST(a_missing_image_is_a_placeholder) {
    pg_map *assets = load(
        save(1, 0, "<imagelayer><image source='lost.png' width='32' height='32'/></imagelayer>"));
    assert_int_equal(color_at(assets, 4, 4, 1), 0xe840c8);
    assert_int_equal(color_at(assets, 12, 4, 1), 0x381840);
    assert_int_equal(color_at(assets, 36, 4, 1), EMPTY);
    pg_map_source.release(assets);
}

TEST(a_frame_is_a_few_chunks_at_any_zoom) {
    static pg_command commands[PG_MAX_COMMANDS];
    pg_map *assets = load(save(600, 2, ""));
    for (int halvings = 0; halvings <= 6; halvings++) {
        pg_list list = {commands, 0, PG_MAX_COMMANDS};
        jib_view view;
        jib_pose pose = {{2400, 2400}, 1.0 / (1 << halvings), 0};
        assert_ok(jib_view_make(&view, pose, (jib_pane){{0, 0, 640, 480}, 1, 1}, false));
        pg_canvas canvas = pg_canvas_make(&list, view);
        pg_map_draw(assets, &canvas);
        assert_in_range(list.count, 1, 12);
        assert_int_equal(color_at(assets, 4100, 4100, pose.zoom), GREEN);
    }
    pg_map_source.release(assets);
}

static jib_target play(double seconds) {
    for (int frame = 0; frame < seconds * 60; frame++)
        pg_advance(&pg, 1.0 / 60);
    assert_string_equal(pg.error, "");
    return pg.cameras[0].row.targets[0];
}

static void open_map(const pg_map *assets) {
    pg_init(&pg);
    pg_open(&pg, &pg_scene_map, (pg_setup){1, assets});
}

TEST(the_runner_stands_on_solid_tiles_and_the_flyer_passes_through) {
    pg_map *assets = load(QUARRY);
    open_map(assets);
    pg_key(&pg, PG_KEY_RIGHT, true);
    assert_at(play(2).position, 10 * 32 - 10, 19 * 32 - 15, 1e-6);
    pg_key(&pg, 'F', true);
    assert_at(play(1).position, 10 * 32 - 10 + 320, 19 * 32 - 15, 1e-6);
    pg_map_source.release(assets);
}

TEST(the_demo_meets_every_part_of_the_sample_level) {
    pg_map *assets = load(QUARRY);
    open_map(assets);
    pg.options.demo = true;
    bool lookout = false, bridge = false, mine = false;
    for (int i = 0; i < 4 * pg_scene_map.demo_seconds; i++) {
        play(0.25);
        jib_live live = jib_camera_live(&pg.cameras[0].replay.camera);
        lookout |= live.zone == 1;
        bridge |= live.rail == 0;
        mine |= live.room == 1;
    }
    assert_true(lookout && bridge && mine);
    pg_map_source.release(assets);
}

TEST(saving_reloads_and_a_broken_save_keeps_the_level) {
    pg_watch watch = {
        .source = &pg_map_source, .level.path = SCRATCH, .assets = load(save(20, 1, ""))};
    open_map(watch.assets);
    pg_watch_begin(&watch);
    play(0.1);
    save(30, 1, "");
    pg_watch_poll(&watch, &pg);
    assert_at(play(0.1).position, 80, 80, 0);
    save(40, 1, "<layer");
    pg_watch_poll(&watch, &pg);
    assert_non_null(SDL_strstr(pg.error, "scene.tmx:1: not valid XML"));
    assert_near(pg_advance(&pg, 0.01)->bounds.width, 240, 0);
    pg_map_source.release(watch.assets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_are_drawn_flipped_and_with_their_colour_key),
        cmocka_unit_test(a_picture_repeats_and_lags_by_its_parallax),
        cmocka_unit_test(a_missing_image_is_a_placeholder),
        cmocka_unit_test(a_frame_is_a_few_chunks_at_any_zoom),
        cmocka_unit_test(the_runner_stands_on_solid_tiles_and_the_flyer_passes_through),
        cmocka_unit_test(the_demo_meets_every_part_of_the_sample_level),
        cmocka_unit_test(saving_reloads_and_a_broken_save_keeps_the_level)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The SDL host: rendered frames, events, gamepads and hot reload. */
#include "play.h"
#include "scenes/platformer/platformer.h"
#include "sdl/watch.h"
#include "sdl/window.h"

#define BACKGROUND 0xff00ffU

/* The platformer's deepest earth, everywhere, in front of a colour that it does not use. */
static void draw_earth(const void *state, const pg_canvas *canvas) {
    jib_cells seen = jib_grid_visible(&level_grid, &canvas->view, 0, NULL);
    (void)state;
    pg_clear(canvas, BACKGROUND << 8 | 0xff);
    for (int y = seen.y; y < seen.y + seen.height; y++)
        for (int x = seen.x; x < seen.x + seen.width; x++)
            pg_stamp(canvas, terrain_sprite(66 + (x & 3), 30 + (y & 1)),
                     jib_cell_box(&level_grid, (jib_cell){x, y}));
}

static void scroll_slowly(pg_renderer *renderer, SDL_Surface *surface, double zoom, bool snapped) {
    jib_rig rig = jib_rig_default();
    rig.zoom.start = zoom;
    rig.pixel_snap = snapped;
    pg_set_rig(&pg, 0, rig, "test", false);
    pg_restart(&pg);
    pg_pad(&pg, 0, (pg_controls){.move = {-0.031, 0.017}});
    for (int frame = 0; frame < 20; frame++) {
        pg_advance(&pg, FRAME);
        assert_true(pg_render(renderer, &pg));
        const uint32_t *pixels = surface->pixels;
        int gaps = 0;
        for (int i = 0; i < surface->w * surface->h; i++)
            gaps += (pixels[i] & 0xff) > 0xa0;
        assert_int_equal(gaps, 0);
        assert_near(view_of(0).zoom, zoom, 0);
    }
}

TEST(no_background_shows_between_tiles) {
    const double zooms[] = {0.5, 1, 1.13, 7};
    static pg_scene earth;
    earth = *pg_scene_find("grid");
    earth.draw = draw_earth;
    earth.paint = pg_scene_find("platformer")->paint;
    SDL_Surface *surface = SDL_CreateSurface(241, 180, SDL_PIXELFORMAT_XRGB8888);
    pg_renderer renderer = {.sdl = SDL_CreateSoftwareRenderer(surface)};
    pg_init(&pg);
    pg_open(&pg, &earth, (pg_setup){0});
    pg.options = (pg_options){.design = {surface->w, surface->h}};
    pg_resize(&pg, pg.options.design);
    for (int i = 0; i < 2 * COUNT(zooms); i++)
        scroll_slowly(&renderer, surface, zooms[i / 2], i % 2);
    pg_renderer_release(&renderer);
    SDL_DestroyRenderer(renderer.sdl);
    SDL_DestroySurface(surface);
}

static void open_window(pg_window *window) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_false(pg_find_display());
    assert_true(pg_window_open(window, (jib_vec2){400, 300}));
    open_scene("grid", 1);
}

TEST(keys_and_the_size_reach_the_playground) {
    pg_window window;
    open_window(&window);
    SDL_PushEvent(
        &(SDL_Event){.key = {SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_4, .down = true}});
    SDL_SetWindowSize(window.sdl, 500, 200);
    assert_true(pg_window_poll(&window, &pg));
    assert_string_equal(pg.cameras[0].chosen.name, "lookahead");
    assert_at(pg.window, 500, 200, 0);
    SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_QUIT});
    assert_false(pg_window_poll(&window, &pg));
    pg_window_close(&window);
    SDL_Quit();
}

TEST(a_gamepad_steers_until_it_is_unplugged) {
    pg_window window;
    open_window(&window);
    SDL_VirtualJoystickDesc pad = {.version = sizeof pad,
                                   .type = SDL_JOYSTICK_TYPE_GAMEPAD,
                                   .naxes = SDL_GAMEPAD_AXIS_COUNT,
                                   .nbuttons = SDL_GAMEPAD_BUTTON_COUNT};
    SDL_JoystickID id = SDL_AttachVirtualJoystick(&pad);
    assert_true(pg_window_poll(&window, &pg));
    SDL_SetJoystickVirtualAxis(SDL_GetJoystickFromID(id), SDL_GAMEPAD_AXIS_LEFTX,
                               SDL_JOYSTICK_AXIS_MAX);
    SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(id), SDL_GAMEPAD_BUTTON_WEST, true);
    assert_true(pg_window_poll(&window, &pg));
    play_for(1);
    assert_at(followed_by(0), 1200, 0, 1e-6);
    SDL_DetachVirtualJoystick(id);
    assert_true(pg_window_poll(&window, &pg));
    play_for(1);
    assert_at(followed_by(0), 1200, 0, 1e-6);
    pg_window_close(&window);
    SDL_Quit();
}

static double offset_after_saving(pg_watch *watch, const char *text) {
    assert_true(SDL_SaveFile(watch->rig.path, text, SDL_strlen(text)));
    pg_watch_poll(watch, &pg);
    play_for(FRAME);
    return view_of(0).position.x;
}

TEST(a_saved_rig_is_reloaded_and_a_broken_one_is_reported) {
    static pg_watch watch = {.rig.path = "watched.json"};
    open_scene("grid", 1);
    assert_near(offset_after_saving(&watch, "{\"offset\": [7, 0]}"), 7, 0);
    assert_near(offset_after_saving(&watch, "{\"ofset\": [90, 0] }"), 7, 0);
    assert_non_null(SDL_strstr(pg.error, "ofset"));
    assert_near(offset_after_saving(&watch, "{\"offset\": [12.5, 0]}"), 12.5, 0);
    assert_string_equal(pg.error, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_background_shows_between_tiles),
        cmocka_unit_test(keys_and_the_size_reach_the_playground),
        cmocka_unit_test(a_gamepad_steers_until_it_is_unplugged),
        cmocka_unit_test(a_saved_rig_is_reloaded_and_a_broken_one_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

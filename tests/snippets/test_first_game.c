/* Plays the small game of docs/c.md, with a scripted clock and keyboard. */
#include "check.h"
#include "vec.h"

#include <SDL3/SDL.h>
#define SDL_MAIN_HANDLED
#include <SDL3/SDL_main.h>

static bool held[SDL_SCANCODE_COUNT];
static int frames;
static void check_frame(void);

#define SDL_GetKeyboardState(count) held
#define SDL_GetTicksNS() (frames * (SDL_NS_PER_SECOND / 20))
#define SDL_RenderPresent(renderer) check_frame()
#define main play_first_game
#include "first_game.inc"
#undef main

static void assert_player_is_drawn(const jib_view *view) {
    jib_vec2 at = jib_world_to_screen(view, player.position);
    SDL_Surface *pixel = SDL_RenderReadPixels(renderer, &(SDL_Rect){(int)at.x, (int)at.y, 1, 1});
    Uint8 red = 0, green = 0, blue = 0;
    assert_true(SDL_ReadSurfacePixel(pixel, 0, 0, &red, &green, &blue, NULL));
    assert_int_equal(red << 16 | green << 8 | blue, 0xFFD700);
    SDL_DestroySurface(pixel);
}

static void check_frame(void) {
    static double shaken;
    jib_view view = jib_camera_view(&camera);
    assert_player_is_drawn(&view);
    frames++;
    if (frames == 58 || frames == 130) /* at the far wall of each room */
        assert_near(rect_max(jib_view_visible(&view)).x, frames == 58 ? 1400 : 2400, 1);
    held[SDL_SCANCODE_RIGHT] = true;
    held[SDL_SCANCODE_SPACE] = frames == 130;
    shaken = fmax(shaken, fabs(view.position.y - 450));
    if (frames == 140) {
        assert_true(within(shaken, 1, 13));
        SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_QUIT});
    }
}

TEST(the_view_keeps_to_each_room_and_shakes) {
    assert_int_equal(play_first_game(0, NULL), 0);
    assert_int_equal(frames, 140);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_view_keeps_to_each_room_and_shakes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

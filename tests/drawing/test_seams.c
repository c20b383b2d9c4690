/* Draws tiles over a loud background with SDL3, and looks for it in the frames. The renderer is
 * the software one, unless SDL_VIDEO_DRIVER and SDL_RENDER_DRIVER name another. */
#include "views.h"

#include <SDL3/SDL.h>

enum { WIDTH = 241, HEIGHT = 150, TILE = 16, FRAMES = 90 };

static SDL_Renderer *renderer;
static SDL_Texture *atlas;

typedef jib_rect placement(const jib_view *view, jib_rect tile);

/* One green tile amid red, the background's colour, so that bleeding shows as a seam does. */
static void make_atlas(void) {
    SDL_Surface *art = SDL_CreateSurface(3 * TILE, 3 * TILE, SDL_PIXELFORMAT_XRGB8888);
    SDL_FillSurfaceRect(art, NULL, 0xFF0000);
    SDL_FillSurfaceRect(art, &(SDL_Rect){TILE, TILE, TILE, TILE}, 0x00FF00);
    atlas = SDL_CreateTextureFromSurface(renderer, art);
    SDL_SetTextureScaleMode(atlas, SDL_SCALEMODE_NEAREST);
    SDL_DestroySurface(art);
}

static int open_window(void **unused __attribute__((unused))) {
    SDL_Window *window;
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "dummy");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    if (!SDL_CreateWindowAndRenderer("seams", WIDTH, HEIGHT, 0, &window, &renderer))
        fail_msg("%s", SDL_GetError());
    print_message("renderer: %s\n", SDL_GetRendererName(renderer));
    make_atlas();
    return 0;
}

static int close_window(void **unused __attribute__((unused))) {
    SDL_Quit();
    return 0;
}

static void draw_tile(jib_rect at) {
    SDL_FRect to = {(float)at.x, (float)at.y, (float)at.width, (float)at.height};
    SDL_RenderTexture(renderer, atlas, &(SDL_FRect){TILE, TILE, TILE, TILE}, &to);
}

static void draw_grid(const jib_view *view, placement *place) {
    const jib_grid grid = {.cell_size = {TILE, TILE}};
    jib_cells seen = jib_grid_visible(&grid, view, 0, NULL);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++)
        for (int32_t x = seen.x; x < seen.x + seen.width; x++)
            draw_tile(place(view, jib_cell_box(&grid, (jib_cell){x, y})));
}

static void draw_sky(const jib_view *view, placement *place) {
    const jib_parallax sky = {
        {0.3, 0.5}, .image = {0, 0, 21, 13.5}, .repeat_x = true, .repeat_y = true};
    jib_cover cover;
    assert_ok(jib_parallax_cover(&cover, view, &sky));
    for (int32_t row = 0; row < cover.rows; row++)
        for (int32_t column = 0; column < cover.columns; column++)
            draw_tile(place(&cover.view, jib_cover_copy(&cover, column, row)));
}

static bool frame_shows_red(void) {
    SDL_Surface *read = SDL_RenderReadPixels(renderer, NULL);
    SDL_Surface *frame = SDL_ConvertSurface(read, SDL_PIXELFORMAT_XRGB8888);
    uint32_t seen = 0;
    for (int y = 0; y < frame->h; y++)
        for (int x = 0; x < frame->w; x++)
            seen |= ((const uint32_t *)frame->pixels)[y * frame->pitch / 4 + x];
    SDL_DestroySurface(read);
    SDL_DestroySurface(frame);
    return (seen & 0xFF0000) != 0;
}

/* Creeps across the origin, by a small and uneven share of a pixel each frame. */
static int frames_with_seams(void (*draw)(const jib_view *, placement *), placement *place,
                             double zoom, double scale) {
    jib_camera camera = locked_camera((jib_pane){{0, 0, WIDTH, HEIGHT}, scale, 1}, zoom, true);
    int seamed = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        jib_view view = follow(&camera, (jib_vec2){-3 + 0.073 * frame, 2 - 0.05 * frame}, 1.0 / 60);
        SDL_SetRenderDrawColor(renderer, 255, 0, 0, 255);
        SDL_RenderClear(renderer);
        draw(&view, place);
        seamed += frame_shows_red();
    }
    return seamed;
}

TEST(no_background_shows_between_tiles_or_copies) {
    const double zooms[] = {0.5, 1, 1.13, 7};
    for (int i = 0; i < COUNT(zooms); i++) {
        assert_int_equal(frames_with_seams(draw_grid, jib_rect_to_screen, zooms[i], 1), 0);
        assert_int_equal(frames_with_seams(draw_grid, jib_rect_to_screen, zooms[i], 1.25), 0);
        assert_int_equal(frames_with_seams(draw_sky, jib_rect_to_screen, zooms[i], 1), 0);
    }
}

static jib_rect corner_and_rounded_size(const jib_view *view, jib_rect tile) {
    jib_vec2 at = jib_world_to_screen(view, (jib_vec2){tile.x, tile.y});
    return (jib_rect){at.x, at.y, round(tile.width * view->zoom), round(tile.height * view->zoom)};
}

TEST(the_usual_way_to_draw_tiles_is_caught) {
    assert_int_equal(frames_with_seams(draw_grid, corner_and_rounded_size, 1.13, 1), FRAMES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_background_shows_between_tiles_or_copies),
        cmocka_unit_test(the_usual_way_to_draw_tiles_is_caught),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}

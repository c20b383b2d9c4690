/* The SDL3 that the examples share: a window, input, and boxes drawn through a view. */
#ifndef DEMO_H
#define DEMO_H

#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>
#include <jib/jib.h>
#include <stdlib.h>

enum { BLACK = 0x10121A, YELLOW = 0xFFD166, RED = 0xEF476F, WHITE = 0xF4F4F4 };

static SDL_Window *window;
static SDL_Renderer *renderer;

typedef struct demo_frame {
    double dt;
    jib_rect area; /* the whole window, in device pixels */
    double density;
    jib_vec2 mouse, drag; /* in window points */
    double wheel;
    bool clicked;
} demo_frame;

/* Each example defines this. */
static void play(void);

static inline void set_color(int rgb) {
    SDL_SetRenderDrawColor(renderer, rgb >> 16, rgb >> 8 & 255, rgb & 255, 255);
}

static inline void open_window(const char *title) {
    SDL_WindowFlags flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
    if (!SDL_CreateWindowAndRenderer(title, 960, 540, flags, &window, &renderer)) {
        SDL_Log("%s", SDL_GetError());
        exit(1);
    }
    SDL_SetRenderVSync(renderer, 1);
}

/* False once the window is closed. */
static inline bool read_events(demo_frame *frame) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_EVENT_QUIT)
            return false;
        if (event.type == SDL_EVENT_MOUSE_WHEEL)
            frame->wheel += event.wheel.y;
        if (event.type == SDL_EVENT_MOUSE_MOTION && event.motion.state)
            frame->drag =
                (jib_vec2){frame->drag.x + event.motion.xrel, frame->drag.y + event.motion.yrel};
        frame->clicked |= event.type == SDL_EVENT_MOUSE_BUTTON_DOWN;
    }
    return true;
}

/* Reads the clock, the window and the mouse, and clears the picture. */
static inline bool next_frame(demo_frame *frame) {
    static Uint64 before;
    Uint64 now = SDL_GetTicksNS();
    int width, height;
    float x, y;
    SDL_GetRenderOutputSize(renderer, &width, &height);
    SDL_GetMouseState(&x, &y);
    *frame = (demo_frame){.dt = before ? (double)(now - before) / 1e9 : 0,
                          .area = {0, 0, width, height},
                          .density = SDL_GetWindowPixelDensity(window),
                          .mouse = {x, y}};
    before = now;
    set_color(BLACK);
    SDL_RenderClear(renderer);
    return read_events(frame);
}

/* Player 0 has the arrows, and player 1 has W, A, S and D. */
static inline void walk(jib_vec2 *position, int player, double distance) {
    static const SDL_Scancode keys[2][4] = {
        {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN},
        {SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_S}};
    const bool *down = SDL_GetKeyboardState(NULL);
    position->x += distance * (down[keys[player][1]] - down[keys[player][0]]);
    position->y += distance * (down[keys[player][3]] - down[keys[player][2]]);
}

/* Shows about 640x360 of the world in any window. A minimised one keeps the last pane. */
static inline void fit_to_window(jib_camera *camera, const demo_frame *frame) {
    jib_pane pane;
    jib_vec2 design = {640, 360};
    if (jib_pane_fit(&pane, frame->area, design, JIB_FIT_EXPAND, frame->density) == JIB_OK)
        jib_camera_set_pane(camera, pane);
}

static inline SDL_FRect to_sdl(jib_rect r) {
    return (SDL_FRect){(float)r.x, (float)r.y, (float)r.width, (float)r.height};
}

static inline void clip_to(jib_rect r) {
    SDL_SetRenderClipRect(renderer, &(SDL_Rect){(int)r.x, (int)r.y, (int)r.width, (int)r.height});
}

static inline void fill(const jib_view *view, jib_rect world, int rgb) {
    SDL_FRect screen = to_sdl(jib_rect_to_screen(view, world));
    set_color(rgb);
    SDL_RenderFillRect(renderer, &screen);
}

static inline void fill_square(const jib_view *view, jib_vec2 centre, double size, int rgb) {
    fill(view, (jib_rect){centre.x - size / 2, centre.y - size / 2, size, size}, rgb);
}

/* An endless chessboard, drawn a little past the pane. */
static inline void draw_floor(const jib_view *view, double tile) {
    const jib_grid grid = {.cell_size = {tile, tile}};
    jib_cells seen = jib_grid_visible(&grid, view, 2, NULL);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++)
        for (int32_t x = seen.x; x < seen.x + seen.width; x++)
            fill(view, jib_cell_box(&grid, (jib_cell){x, y}), (x + y) % 2 ? 0x2F5D50 : 0x3A705F);
}

int main(int argc, char **argv) {
    (void)argc, (void)argv;
    play();
    SDL_Quit();
    return 0;
}

#endif

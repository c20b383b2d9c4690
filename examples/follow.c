/* A camera follows a player across a field of tiles. Arrows move. This file is the whole game. */
#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>
#include <jib/jib.h>

static const jib_grid grid = {.cell_size = {32, 32}};
static const jib_cells map = {0, 0, 60, 40};

static void fill(SDL_Renderer *renderer, const jib_view *view, jib_rect world) {
    jib_rect r = jib_rect_to_screen(view, world);
    SDL_RenderFillRect(renderer,
                       &(SDL_FRect){(float)r.x, (float)r.y, (float)r.width, (float)r.height});
}

static void draw(SDL_Renderer *renderer, const jib_view *view, jib_vec2 player) {
    jib_cells seen = jib_grid_visible(&grid, view, 0, &map);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++)
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            SDL_SetRenderDrawColor(renderer, 40 + x, 90 + (x + y) % 2 * 14, 60 + 2 * y, 255);
            fill(renderer, view, jib_cell_box(&grid, (jib_cell){x, y}));
        }
    SDL_SetRenderDrawColor(renderer, 255, 209, 102, 255);
    fill(renderer, view, (jib_rect){player.x - 12, player.y - 12, 24, 24});
    SDL_RenderPresent(renderer);
}

static bool window_closed(void) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_EVENT_QUIT)
            return true;
    return false;
}

static void play(SDL_Renderer *renderer) {
    jib_rig rig = jib_preset("top-down");
    rig.pixel_snap = true;
    jib_camera camera;
    jib_camera_init(&camera, rig, (jib_vec2){640, 480});
    jib_camera_set_bounds(&camera, jib_grid_bounds(&grid, &map, 1));

    jib_vec2 player = {400, 300};
    const bool *keys = SDL_GetKeyboardState(NULL);
    for (Uint64 before = SDL_GetTicksNS(), now; !window_closed(); before = now) {
        now = SDL_GetTicksNS();
        double dt = (double)(now - before) / 1e9;
        player.x += 300 * dt * (keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
        player.y += 300 * dt * (keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP]);

        jib_camera_update(&camera, &(jib_target){.position = player}, dt);
        jib_view view = jib_camera_view(&camera);
        draw(renderer, &view, player);
    }
}

int main(int argc, char **argv) {
    (void)argc, (void)argv;
    SDL_Window *window;
    SDL_Renderer *renderer;
    if (!SDL_CreateWindowAndRenderer("Follow: arrows move", 640, 480, 0, &window, &renderer)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetRenderVSync(renderer, 1);
    play(renderer);
    SDL_Quit();
    return 0;
}

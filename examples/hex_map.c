/* A map of a million hexes with no player: drag it, zoom about the cursor, and pick a cell. */
#include "demo.h"

enum { MOST_CELLS = 20000 };

static const jib_grid grid = {.kind = JIB_GRID_HEX, .cell_size = {42, 48}, .hex_side = 24};
static const jib_cells map = {-500, -500, 1000, 1000};

static SDL_FColor terrain(jib_cell cell) {
    float height = SDL_sinf((float)cell.x * 0.5F) + SDL_cosf((float)(cell.y + cell.x) * 0.3F);
    return height < 0 ? (SDL_FColor){0.15F, 0.42F + height / 12, 0.7F + height / 8, 1}
                      : (SDL_FColor){0.3F + height / 5, 0.62F, 0.35F, 1};
}

static void draw_hex(const jib_view *view, jib_cell cell, SDL_FColor color) {
    static const int fan[] = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5};
    jib_vec2 corners[6];
    SDL_Vertex vertices[6];
    jib_cell_outline(&grid, cell, corners, 6);
    for (int i = 0; i < 6; i++) {
        jib_vec2 at = jib_world_to_screen(view, corners[i]);
        vertices[i] = (SDL_Vertex){.position = {(float)at.x, (float)at.y}, .color = color};
    }
    SDL_RenderGeometry(renderer, NULL, vertices, 6, fan, 12);
}

static void draw_map(const jib_view *view, jib_vec2 cursor) {
    static jib_cell cells[MOST_CELLS];
    int32_t count = jib_grid_list(&grid, view, 0, &map, cells, MOST_CELLS);
    for (int32_t i = 0; i < SDL_min(count, MOST_CELLS); i++)
        draw_hex(view, cells[i], terrain(cells[i]));
    jib_cell picked;
    if (jib_world_to_cell(&grid, jib_screen_to_world(view, cursor), &picked) == JIB_OK)
        draw_hex(view, picked, (SDL_FColor){1, 0.82F, 0.4F, 1});
}

static void play(void) {
    open_window("Hex map: drag to pan, the wheel zooms");
    jib_camera camera;
    jib_camera_init(&camera, jib_preset("strategy"), (jib_vec2){640, 360});
    jib_camera_set_bounds(&camera, jib_grid_bounds(&grid, &map, 1));

    for (demo_frame frame; next_frame(&frame); SDL_RenderPresent(renderer)) {
        fit_to_window(&camera, &frame);
        jib_view view = jib_camera_view(&camera);
        jib_vec2 cursor = jib_window_to_screen(&view, frame.mouse);
        jib_camera_drag(&camera, jib_window_to_screen(&view, frame.drag));
        double zoom = jib_camera_zoom_goal(&camera) * SDL_pow(1.25, frame.wheel);
        if (frame.wheel != 0)
            jib_camera_set_zoom_at(&camera, zoom, cursor);
        jib_camera_update(&camera, NULL, frame.dt);
        view = jib_camera_view(&camera);
        draw_map(&view, cursor);
    }
}

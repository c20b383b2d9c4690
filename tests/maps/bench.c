/* bench FOLDER: a frame of three layers of 16 px tiles at 1080p, from cached chunks and with one
 * draw call for each tile; and the same frame on a map with a hundred times the cells. */
#include "stage.h"
#include "timing.h"

enum { TILE = 16, KINDS = 64, LAYERS = 3, SMALL = 400, BIG = 4000, ROUNDS = 7 };
enum { CHUNK_FRAMES = 32 /* the camera crosses one chunk in these */, TILE_FRAMES = 2 };

static const jib_vec2 screen = {1920, 1080};
static const double zooms[] = {0.5, 1, 2};
static const double layer_fill[LAYERS] = {1, 0.5, 0.25}; /* the share of cells with a tile */

/* The first row of tiles is opaque, for the ground; the second has holes. */
static SDL_Surface *make_tiles(void) {
    SDL_Surface *surface = SDL_CreateSurface(KINDS * TILE, 2 * TILE, SDL_PIXELFORMAT_RGBA32);
    pg_pixels pixels = {surface->pixels, surface->w, surface->h};
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            if (y < TILE || pg_hash(x / 4, y / 4, 1) < 0.6)
                pg_put(pixels, x, y, (uint32_t)(pg_hash(x, y, 0) * 0xffffff) << 8 | 0xff);
    return surface;
}

static void write_layer(FILE *file, int side, int layer) {
    fprintf(file, "<layer width='%d' height='%d'><data encoding='csv'>", side, side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            double chance = pg_hash(x, y, layer) / layer_fill[layer];
            fprintf(file, "%d,", chance < 1 ? 1 + (layer > 0) * KINDS + (int)(chance * KINDS) : 0);
        }
    }
    fputs("</data></layer>", file);
}

static pg_map *make_map(const char *folder, int side, bench_side *loading) {
    char path[1024];
    snprintf(path, sizeof path, "%s/bench.tmx", folder);
    FILE *file = fopen(path, "wb");
    bench_require(file != NULL, path);
    fprintf(file,
            "<map width='%d' height='%d' tilewidth='16' tileheight='16'><tileset firstgid='1' "
            "tilewidth='16' tileheight='16'><image source='bench.png'/></tileset>",
            side, side);
    for (int layer = 0; layer < LAYERS; layer++)
        write_layer(file, side, layer);
    fputs("</map>", file);
    fclose(file);
    jib_file_error error = {.line = 0};
    double start = bench_now();
    pg_map *assets = pg_map_source.load(path, NULL, &error);
    bench_record(loading, (bench_now() - start) / side / side / LAYERS);
    bench_require(assets != NULL, error.text);
    remove(path);
    return assets;
}

static jib_vec2 centre_on(int frame, double zoom) {
    return (jib_vec2){3000 + frame * PG_CHUNK / SDL_min(zoom, 1) / CHUNK_FRAMES, 3000};
}

/* Painting each chunk that scrolls into view is counted; the first screenful is not. */
static void time_chunks(bench_side *side, SDL_Renderer *sdl, const pg_map *assets, double zoom) {
    static pg_playground pg;
    pg_renderer renderer = {.sdl = sdl};
    stage_open(&pg, assets, screen, zoom);
    bench_require(stage_frame(&pg, &renderer, centre_on(0, zoom)), "drawing chunks");
    double start = bench_now();
    for (int frame = 1; frame <= CHUNK_FRAMES; frame++)
        stage_frame(&pg, &renderer, centre_on(frame, zoom));
    bench_record(side, (bench_now() - start) / CHUNK_FRAMES);
    pg_renderer_release(&renderer);
}

static SDL_FRect floats(jib_rect r) {
    return (SDL_FRect){(float)r.x, (float)r.y, (float)r.width, (float)r.height};
}

static void draw_tiles(SDL_Renderer *sdl, SDL_Texture *tiles, const jib_map *map,
                       const jib_map_layer *layer, const jib_view *view) {
    jib_cells seen = jib_grid_visible(&layer->grid, view, 0, &layer->cells);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            const jib_map_sprite *tile = jib_map_tile(map, layer, (jib_cell){x, y});
            if (!tile)
                continue;
            SDL_FRect from = floats(tile->source);
            SDL_FRect to =
                floats(jib_rect_to_screen(view, jib_cell_box(&layer->grid, (jib_cell){x, y})));
            SDL_RenderTexture(sdl, tiles, &from, &to);
        }
    }
}

static void time_tiles(bench_side *side, SDL_Renderer *sdl, SDL_Texture *tiles, const jib_map *map,
                       double zoom) {
    double start = bench_now();
    for (int frame = 0; frame < TILE_FRAMES; frame++) {
        jib_view view;
        jib_view_make(&view, (jib_pose){centre_on(frame, zoom), zoom, 0},
                      (jib_pane){{0, 0, screen.x, screen.y}, 1, 1}, false);
        SDL_RenderClear(sdl);
        for (int32_t i = 0; i < map->layer_count; i++)
            draw_tiles(sdl, tiles, map, &map->layers[i], &view);
        bench_require(SDL_FlushRenderer(sdl), "drawing tiles");
    }
    bench_record(side, (bench_now() - start) / TILE_FRAMES);
}

enum { PER_TILE, SMALL_MAP, BIG_MAP, WAYS, LOAD_SMALL = 3 * WAYS, LOAD_BIG };

static bench_side sides[] = {
    {.name = "per-tile-frame-zoom-0.5"}, {.name = "small-map-frame-zoom-0.5"},
    {.name = "big-map-frame-zoom-0.5"},  {.name = "per-tile-frame-zoom-1"},
    {.name = "small-map-frame-zoom-1"},  {.name = "big-map-frame-zoom-1"},
    {.name = "per-tile-frame-zoom-2"},   {.name = "small-map-frame-zoom-2"},
    {.name = "big-map-frame-zoom-2"},    {.name = "load-small-map-cell"},
    {.name = "load-big-map-cell"}};

static double worst_ratio(int above, int below) {
    double worst = 0;
    for (const bench_side *zoom = sides; zoom < sides + LOAD_SMALL; zoom += WAYS)
        worst = SDL_max(worst, zoom[above].nanoseconds / zoom[below].nanoseconds);
    return worst;
}

static void race(SDL_Surface *art, const pg_map *small, const pg_map *big) {
    SDL_Surface *target = SDL_CreateSurface((int)screen.x, (int)screen.y, SDL_PIXELFORMAT_XRGB8888);
    SDL_Renderer *sdl = SDL_CreateSoftwareRenderer(target);
    SDL_Texture *tiles = SDL_CreateTextureFromSurface(sdl, art);
    bench_require(SDL_SetTextureScaleMode(tiles, SDL_SCALEMODE_NEAREST), "making a renderer");
    for (int turn = 0; turn < ROUNDS * BENCH_COUNT(zooms); turn++) {
        size_t zoom = (size_t)(turn % BENCH_COUNT(zooms));
        time_tiles(&sides[zoom * WAYS + PER_TILE], sdl, tiles, small->map, zooms[zoom]);
        time_chunks(&sides[zoom * WAYS + SMALL_MAP], sdl, small, zooms[zoom]);
        time_chunks(&sides[zoom * WAYS + BIG_MAP], sdl, big, zooms[zoom]);
    }
    SDL_DestroyRenderer(sdl);
    SDL_DestroySurface(target);
}

int main(int argc, char **argv) {
    char art_path[1024];
    bench_require(argc == 2, "usage: bench FOLDER");
    snprintf(art_path, sizeof art_path, "%s/bench.png", argv[1]);
    SDL_Surface *art = make_tiles();
    bench_require(SDL_SavePNG(art, art_path), art_path);
    pg_map *small = make_map(argv[1], SMALL, &sides[LOAD_SMALL]);
    pg_map *big = make_map(argv[1], BIG, &sides[LOAD_BIG]);
    remove(art_path);
    race(art, small, big);
    const bench_ratio ratios[] = {
        {"tiles-vs-per-tile", worst_ratio(SMALL_MAP, PER_TILE)},
        {"big-map-vs-small-map", worst_ratio(BIG_MAP, SMALL_MAP)},
        {"load-big-vs-small-map", sides[LOAD_BIG].nanoseconds / sides[LOAD_SMALL].nanoseconds}};
    bench_print(ratios, BENCH_COUNT(ratios), sides, BENCH_COUNT(sides));
    return 0;
}

/* Loading a map and its images. */
#include "map.h"

#include <SDL3/SDL.h>

#define MOST_PIXELS (16384.0 * 16384.0) /* in one image */

static void clear_color_key(pg_pixels pixels, uint32_t key) {
    for (int y = 0; key && y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            if (pg_get(pixels, x, y) == key)
                pg_put(pixels, x, y, 0);
}

static pg_pixels decode(const jib_map_image *image) {
    if (image->size.x * image->size.y > MOST_PIXELS) {
        SDL_SetError("it has more pixels than 16384 x 16384");
        return (pg_pixels){0};
    }
    SDL_Surface *loaded = SDL_LoadSurface(image->path);
    SDL_Surface *surface = loaded ? SDL_ConvertSurface(loaded, SDL_PIXELFORMAT_RGBA32) : NULL;
    SDL_DestroySurface(loaded);
    size_t size = surface ? (size_t)surface->w * (size_t)surface->h * 4 : 0;
    uint8_t *bytes = surface ? SDL_malloc(size) : NULL;
    pg_pixels pixels = {0};
    if (bytes)
        pixels = (pg_pixels){SDL_memcpy(bytes, surface->pixels, size), surface->w, surface->h};
    SDL_DestroySurface(surface);
    clear_color_key(pixels, image->color_key);
    return pixels;
}

static void load_images(pg_map *assets) {
    const jib_map *map = assets->map;
    for (int32_t i = 0; i < map->warning_count; i++)
        fprintf(stderr, "jib: %s\n", map->warnings[i]);
    for (int32_t i = 0; i < map->image_count; i++) {
        if (map->images[i].missing || (assets->images[i] = decode(&map->images[i])).bytes)
            continue;
        jib_file_error warning;
        jib_file_fail(&warning, map->images[i].path, 0, NULL, "cannot be read as a PNG or BMP: %s",
                      SDL_GetError());
        fprintf(stderr, "jib: %s\n", warning.text);
    }
}

static void release(void *loaded) {
    pg_map *assets = loaded;
    if (!assets)
        return;
    for (int32_t i = 0; assets->images && i < assets->map->image_count; i++)
        SDL_free(assets->images[i].bytes);
    SDL_free(assets->images);
    SDL_free(assets->stacks);
    jib_map_free(assets->map);
    SDL_free(assets);
}

/* On all floors. */
static size_t count_layers(jib_map *map) {
    size_t count = 0;
    int32_t live = map->floor;
    for (int32_t i = 0; i < map->floor_count; i++) {
        jib_map_set_floor(map, map->floors[i], NULL);
        count += (size_t)map->layer_count;
    }
    jib_map_set_floor(map, live, NULL);
    return count;
}

static bool prepare(pg_map *assets, const char *path, jib_file_error *error) {
    assets->images = SDL_calloc((size_t)assets->map->image_count, sizeof *assets->images);
    assets->stacks = SDL_calloc(count_layers(assets->map) + 1, sizeof *assets->stacks);
    if (!assets->images || !assets->stacks)
        return jib_file_fail(error, path, 0, NULL, "out of memory");
    if (!pg_map_stack(assets))
        return jib_file_fail(error, path, 0, NULL,
                             "is too large to draw: the limit is about 14 million pixels square");
    load_images(assets);
    return true;
}

static void *load(const char *path, const jib_rig *rig, jib_file_error *error) {
    pg_map *assets = SDL_calloc(1, sizeof *assets);
    if (!assets)
        jib_file_fail(error, path, 0, NULL, "out of memory");
    else if ((assets->map = jib_map_load(path, rig, error)) && prepare(assets, path, error))
        return assets;
    release(assets);
    return NULL;
}

static const char *file(const void *assets, int index) {
    const jib_map *map = ((const pg_map *)assets)->map;
    return index + 1 < map->file_count ? map->files[index + 1] : NULL;
}

const pg_source pg_map_source = {&pg_scene_map, load, file, release};

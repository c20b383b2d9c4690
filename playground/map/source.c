/* Loading a map and its images. */
#include "map.h"

#include <SDL3/SDL.h>

#define MOST_PIXELS (16384.0 * 16384.0) /* in one image */

static bool decode(pg_map *assets, int32_t index) {
    const jib_map_image *image = &assets->map->images[index];
    if (image->size.x * image->size.y > MOST_PIXELS)
        return SDL_SetError("it has more pixels than 16384 x 16384");
    SDL_Surface *loaded = SDL_LoadSurface(image->path);
    SDL_Surface *surface = loaded ? SDL_ConvertSurface(loaded, SDL_PIXELFORMAT_RGBA32) : NULL;
    SDL_DestroySurface(loaded);
    bool set =
        surface && (pg_map_set_image(assets, index, surface->pixels, surface->w, surface->h) ||
                    SDL_OutOfMemory());
    SDL_DestroySurface(surface);
    return set;
}

static void load_images(pg_map *assets) {
    const jib_map *map = assets->map;
    for (int32_t i = 0; i < map->warning_count; i++)
        fprintf(stderr, "jib: %s\n", map->warnings[i]);
    for (int32_t i = 0; i < map->image_count; i++) {
        if (map->images[i].missing || decode(assets, i))
            continue;
        jib_file_error warning;
        jib_file_fail(&warning, map->images[i].path, 0, NULL, "cannot be read as a PNG or BMP: %s",
                      SDL_GetError());
        fprintf(stderr, "jib: %s\n", warning.text);
    }
}

static void release(void *assets) {
    if (assets)
        pg_map_release(assets);
    SDL_free(assets);
}

static void *load(const char *path, const jib_rig *rig, jib_file_error *error) {
    pg_map *assets = SDL_calloc(1, sizeof *assets);
    if (!assets) {
        jib_file_fail(error, path, 0, NULL, "out of memory");
    } else if ((assets->map = jib_map_load(path, rig, error)) &&
               pg_map_prepare(assets, path, error)) {
        load_images(assets);
        return assets;
    }
    release(assets);
    return NULL;
}

static const char *file(const void *assets, int index) {
    const jib_map *map = ((const pg_map *)assets)->map;
    return index + 1 < map->file_count ? map->files[index + 1] : NULL;
}

const pg_source pg_map_source = {&pg_scene_map, load, file, release};

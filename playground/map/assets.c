/* The memory that a map is drawn from, whichever host decodes its images. */
#include "map.h"

#include <stdlib.h>
#include <string.h>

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

bool pg_map_prepare(pg_map *assets, const char *path, jib_file_error *error) {
    assets->images = calloc((size_t)assets->map->image_count + 1, sizeof *assets->images);
    assets->stacks = calloc(count_layers(assets->map) + 1, sizeof *assets->stacks);
    if (!assets->images || !assets->stacks)
        return jib_file_fail(error, path, 0, NULL, "out of memory");
    return pg_map_stack(assets) ||
           jib_file_fail(error, path, 0, NULL,
                         "is too large to draw: the limit is about 14 million pixels square");
}

static void clear_color_key(pg_pixels pixels, uint32_t key) {
    for (int y = 0; key && y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            if (pg_get(pixels, x, y) == key)
                pg_put(pixels, x, y, 0);
}

bool pg_map_set_image(pg_map *assets, int32_t index, const uint8_t *bytes, int32_t width,
                      int32_t height) {
    size_t size = (size_t)width * (size_t)height * 4;
    uint8_t *copy = malloc(size);
    if (!copy)
        return false;
    assets->images[index] = (pg_pixels){memcpy(copy, bytes, size), width, height};
    clear_color_key(assets->images[index], assets->map->images[index].color_key);
    return true;
}

void pg_map_release(pg_map *assets) {
    for (int32_t i = 0; assets->images && i < assets->map->image_count; i++)
        free(assets->images[i].bytes);
    free(assets->images);
    free(assets->stacks);
    jib_map_free(assets->map);
}

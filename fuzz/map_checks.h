/* Any text is refused with a cause, or is a map whose every promise holds. */
#ifndef JIB_FUZZ_MAP_CHECKS_H
#define JIB_FUZZ_MAP_CHECKS_H

#include <math.h>
#include <stdlib.h>

#include <jib/jib.h>
#include <jib/map.h>

static void require(bool holds) {
    if (!holds)
        abort();
}

static void check_sprites(const jib_map *map, const jib_map_sprite *sprites, int32_t count) {
    for (const jib_map_sprite *sprite = sprites; count > 0; sprite++, count--) {
        require(sprite->image >= -1 && sprite->image < map->image_count);
        require(fabs(sprite->source.x + sprite->source.y) < 1e18);
        for (int i = 0; i < 4; i++)
            require(isfinite(sprite->corners[i].x) && isfinite(sprite->corners[i].y));
    }
}

static void check_layer(const jib_map *map, const jib_map_layer *layer) {
    require(layer->name && layer->box.width > 0 && layer->box.height > 0);
    check_sprites(map, layer->sprites, layer->sprite_count);
    bool top_row_occupied = false;
    for (int32_t x = 0; x < layer->cells.width; x++) {
        const jib_map_sprite *tile =
            jib_map_tile(map, layer, (jib_cell){layer->cells.x + x, layer->cells.y});
        require(!tile || tile < map->tiles + map->tile_count);
        top_row_occupied |= tile != NULL;
    }
    require(top_row_occupied == (layer->cells.width > 0));
}

static void check_camera(const jib_map *map, jib_rig rig) {
    jib_camera camera;
    jib_scene scene = {&(jib_target){.position = map->start}, NULL, &map->level, 1};
    jib_problem problem;
    require(jib_level_validate(&map->level, &problem) == JIB_OK || problem.has_crossing);
    require(jib_camera_init(&camera, rig, (jib_vec2){64, 48}) == JIB_OK);
    require(jib_camera_set_bounds(&camera, map->bounds) == JIB_OK);
    require(jib_camera_update_scene(&camera, &scene, 0) == JIB_OK);
}

/* `path` says where the files that it names are. */
static int check_map(const uint8_t *data, size_t size, const char *path) {
    jib_rig rig = jib_preset("smooth");
    jib_file_error error = {.line = 0};
    jib_map *map = jib_map_parse((const char *)data, size, path, &rig, &error);
    require(map || (error.file[0] && error.cause[0]));
    if (!map)
        return 0;
    check_sprites(map, map->tiles, map->tile_count);
    for (int32_t on = 0; on < map->floor_count; on++) {
        require(jib_map_set_floor(map, map->floors[on], NULL));
        for (int32_t i = 0; i < map->layer_count; i++)
            check_layer(map, &map->layers[i]);
        check_camera(map, rig);
    }
    jib_map_free(map);
    return 0;
}

#endif

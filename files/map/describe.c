#include "describe.h"

#include <math.h>
#include <stdlib.h>

#include "level_write.h"

static const char *const grid_kinds[] = {"orthogonal", "isometric", "staggered", "hexagonal"};

static json_t *number(double value) {
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *pair(jib_vec2 v) {
    return json_pack("[oo]", number(v.x), number(v.y));
}

static json_t *rect(jib_rect r) {
    return json_pack("[oooo]", number(r.x), number(r.y), number(r.width), number(r.height));
}

/* A path need not be UTF-8, but JSON must be. */
static json_t *text(const char *bytes) {
    json_t *json = json_string(bytes);
    return json ? json : json_string("?");
}

static json_int_t count_tiles(const jib_map *map, const jib_map_layer *layer) {
    json_int_t count = layer->sprite_count;
    jib_cells all = layer->paged;
    const uint32_t *const *page = layer->pages;
    for (int32_t y = 0; y < all.height; y += JIB_MAP_PAGE) {
        int32_t rows = all.height - y < JIB_MAP_PAGE ? all.height - y : JIB_MAP_PAGE;
        for (int32_t x = 0; x < all.width; x += JIB_MAP_PAGE, page++)
            for (int32_t i = 0; *page && i < rows * JIB_MAP_PAGE; i++)
                count += (*page)[i] && map->tiles[(*page)[i] - 1].color;
    }
    return count;
}

static json_t *layer(const jib_map *map, int32_t i) {
    const jib_map_layer *it = &map->layers[i];
    return json_pack("{so sI so sb sb}", "name", text(it->name), "tiles", count_tiles(map, it),
                     "parallax", pair(it->parallax.factor), "visible", it->visible, "solid",
                     it->solid);
}

static json_t *image(const jib_map *map, int32_t i) {
    const jib_map_image *it = &map->images[i];
    return json_pack("{so sb}", "path", text(it->path), "missing", it->missing);
}

static json_t *passed_over(const jib_map *map, int32_t i) {
    const jib_map_object *it = &map->passed_over[i];
    return json_pack("{so so so ss}", "name", text(it->name), "class", text(it->class_name), "box",
                     rect(it->box), "reason", it->reason);
}

static json_t *depth(const jib_map *map, int32_t i) {
    return json_integer(map->floors[i]);
}

static json_t *grid(const jib_map *map) {
    bool oblique = map->skew.x != 0 || map->skew.y != 0;
    return json_pack("{ss so so*}", "kind", oblique ? "oblique" : grid_kinds[map->grid.kind],
                     "cell", pair(map->grid.cell_size), "skew", oblique ? pair(map->skew) : NULL);
}

static json_t *list(const jib_map *map, json_t *(*item)(const jib_map *, int32_t), int32_t count) {
    json_t *array = json_array();
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(array, item(map, i));
    return array;
}

static json_t *warning(const jib_map *map, int32_t i) {
    return text(map->warnings[i]);
}

static void name_items(json_t *items, const char *const *names) {
    for (size_t i = 0; i < json_array_size(items); i++) {
        json_t *named = json_pack("{so}", "name", text(names[i]));
        json_object_update(named, json_array_get(items, i));
        json_array_set_new(items, i, named);
    }
}

/* The level's own writer says what its parts hold. */
static json_t *level_parts(const jib_map *map) {
    jib_buffer buffer = jib_buffer_of(NULL, 0);
    jib_put_level(&buffer.sink, &map->level);
    buffer = jib_buffer_of(malloc(buffer.size), buffer.size);
    if (!buffer.bytes)
        return NULL;
    jib_put_level(&buffer.sink, &map->level);
    json_t *parts = json_loadb(buffer.bytes, buffer.size, 0, NULL);
    free(buffer.bytes);
    name_items(json_object_get(parts, "rooms"), map->room_names);
    name_items(json_object_get(parts, "zones"), map->zone_names);
    size_t i;
    json_t *zone;
    json_array_foreach(json_object_get(parts, "zones"), i, zone) {
        if (!json_object_get(zone, "anchor_weight"))
            json_object_del(zone, "anchor");
    }
    return parts;
}

json_t *jib_describe_map(const jib_map *map) {
    bool stacked = map->floor_count > 1;
    // clang-format off
    json_t *all = json_pack("{ss so so so* so* so*}",
        "format", map->format,
        "bounds", rect(map->bounds),
        "grid", grid(map),
        "floors", stacked ? list(map, depth, map->floor_count) : NULL,
        "floor", stacked ? json_integer(map->floor) : NULL,
        "start", map->has_start ? pair(map->start) : NULL);
    json_t *rest = json_pack("{so* so so so*}",
        "passed_over", map->passed_over_count ? list(map, passed_over, map->passed_over_count) : NULL,
        "layers", list(map, layer, map->layer_count),
        "images", list(map, image, map->image_count),
        "warnings", map->warning_count ? list(map, warning, map->warning_count) : NULL);
    // clang-format on
    if ((json_object_update_new(all, level_parts(map)) | json_object_update_new(all, rest)) == 0)
        return all;
    json_decref(all);
    return NULL;
}

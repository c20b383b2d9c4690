#include <jansson.h>
#include <jib/map.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"
#include "floor.h"
#include "rig_write.h"

extern const cli_command command_map;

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

static json_t *points(const jib_vec2 *all, int32_t count) {
    json_t *array = json_array();
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(array, pair(all[i]));
    return array;
}

/* The keys in which a zone's rig differs from the game's. */
static json_t *changed_keys(const jib_rig *rig, const jib_rig *game_rig) {
    json_t *keys = json_object();
    for (int32_t i = 0; rig && i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        jib_vec2 value, usual;
        jib_rig_get(rig, param->key, &value);
        jib_rig_get(game_rig, param->key, &usual);
        if (value.x == usual.x && value.y == usual.y)
            continue;
        jib_value_text json = jib_value_to_json(param, value);
        json_object_set_new(keys, param->key,
                            value.x == JIB_OFF ? json_null()
                                               : json_loads(json.text, JSON_DECODE_ANY, NULL));
    }
    return keys;
}

typedef struct subject {
    const jib_map *map;
    const jib_rig *rig;
} subject;

static json_t *room(subject of, int32_t i) {
    return json_pack("{so so}", "name", text(of.map->room_names[i]), "rect",
                     rect(of.map->level.rooms[i]));
}

static json_t *polygon(subject of, int32_t i) {
    const jib_polygon *it = &of.map->level.polygons[i];
    return json_pack("{so}", "points", points(it->points, it->point_count));
}

static json_t *zone(subject of, int32_t i) {
    const jib_zone *it = &of.map->level.zones[i];
    bool anchored = it->anchor_weight.x > 0 || it->anchor_weight.y > 0;
    return json_pack("{so so si so* so* so* so*}", "name", text(of.map->zone_names[i]), "region",
                     rect(it->region), "priority", it->priority, "zoom",
                     it->zoom > 0 ? number(it->zoom) : NULL, "anchor",
                     anchored ? pair(it->anchor) : NULL, "anchor_weight",
                     anchored ? pair(it->anchor_weight) : NULL, "keys",
                     it->rig ? changed_keys(it->rig, of.rig) : NULL);
}

static json_t *rail(subject of, int32_t i) {
    const jib_rail *it = &of.map->level.rails[i];
    return json_pack("{so so}", "region", rect(it->region), "points",
                     points(it->points, it->point_count));
}

static json_t *cue(subject of, int32_t i) {
    const jib_cue *it = &of.map->level.cues[i];
    return json_pack("{so so so so}", "position", pair(it->position), "inner_radius",
                     number(it->inner_radius), "outer_radius", number(it->outer_radius), "weight",
                     number(it->weight));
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

static json_t *layer(subject of, int32_t i) {
    const jib_map_layer *it = &of.map->layers[i];
    return json_pack("{so sI so sb sb}", "name", text(it->name), "tiles", count_tiles(of.map, it),
                     "parallax", pair(it->parallax.factor), "visible", it->visible, "solid",
                     it->solid);
}

static json_t *image(subject of, int32_t i) {
    const jib_map_image *it = &of.map->images[i];
    return json_pack("{so sb}", "path", text(it->path), "missing", it->missing);
}

static json_t *passed_over(subject of, int32_t i) {
    const jib_map_object *it = &of.map->passed_over[i];
    return json_pack("{so so so ss}", "name", text(it->name), "class", text(it->class_name), "box",
                     rect(it->box), "reason", it->reason);
}

static json_t *depth(subject of, int32_t i) {
    return json_integer(of.map->floors[i]);
}

static json_t *grid(const jib_map *map) {
    bool oblique = map->skew.x != 0 || map->skew.y != 0;
    return json_pack("{ss so so*}", "kind", oblique ? "oblique" : grid_kinds[map->grid.kind],
                     "cell", pair(map->grid.cell_size), "skew", oblique ? pair(map->skew) : NULL);
}

static json_t *list(subject of, json_t *(*item)(subject, int32_t), int32_t count) {
    json_t *array = json_array();
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(array, item(of, i));
    return array;
}

static json_t *describe(subject of) {
    const jib_map *map = of.map;
    const jib_level *level = &map->level;
    bool stacked = map->floor_count > 1;
    // clang-format off
    return json_pack("{ss so so so* so* so* so so so so so so* so so}",
        "format", map->format,
        "bounds", rect(map->bounds),
        "grid", grid(map),
        "floors", stacked ? list(of, depth, map->floor_count) : NULL,
        "floor", stacked ? json_integer(map->floor) : NULL,
        "start", map->has_start ? pair(map->start) : NULL,
        "rooms", list(of, room, level->room_count),
        "polygons", list(of, polygon, level->polygon_count),
        "zones", list(of, zone, level->zone_count),
        "rails", list(of, rail, level->rail_count),
        "cues", list(of, cue, level->cue_count),
        "passed_over", map->passed_over_count ? list(of, passed_over, map->passed_over_count) : NULL,
        "layers", list(of, layer, map->layer_count),
        "images", list(of, image, map->image_count));
    // clang-format on
}

/* As JSON, so that a name cannot drive the terminal. */
static void print_value(const json_t *value) {
    json_dumpf(value, stdout, JSON_ENCODE_ANY | JSON_REAL_PRECISION(10));
}

static void print_fields(json_t *object) {
    const char *key, *gap = "";
    json_t *value;
    json_object_foreach(object, key, value) {
        printf("%s%s ", gap, key);
        print_value(value);
        gap = ", ";
    }
}

static void print_part(const char *key, json_t *value) {
    bool is_list = json_is_array(value) && !json_is_number(json_array_get(value, 0));
    printf("%-8s ", strcmp(key, "passed_over") == 0 ? "passed over" : key);
    if (is_list)
        printf("%zu", json_array_size(value));
    else if (json_is_object(value))
        print_fields(value);
    else if (json_is_string(value))
        fputs(json_string_value(value), stdout);
    else
        print_value(value);
    for (size_t i = 0; is_list && i < json_array_size(value); i++) {
        printf("\n  %3zu    ", i);
        print_fields(json_array_get(value, i));
    }
    putchar('\n');
}

static void print_description(json_t *description, bool as_json) {
    if (as_json) {
        json_dumpf(description, stdout, 0);
        putchar('\n');
        return;
    }
    const char *key;
    json_t *value;
    json_object_foreach(description, key, value) {
        print_part(key, value);
    }
}

static int run(int argc, char **argv) {
    bool as_json = false;
    cli_floor floor = {0};
    jib_rig rig = jib_preset("smooth");
    const cli_option options[] = {{"json", NULL, "print one JSON object", cli_take_flag, &as_json},
                                  {"rig", "NAME|FILE",
                                   "the game's rig, which zones build on (default smooth)",
                                   cli_take_rig, &rig},
                                  CLI_FLOOR_OPTION(&floor),
                                  {0}};
    jib_file_error error;
    jib_map *map = jib_map_load(*cli_parse(&command_map, options, argc, argv), &rig, &error);
    if (!map)
        cli_fail("%s", error.text);
    cli_use_floor(map, floor);
    for (int32_t i = 0; i < map->warning_count; i++)
        cli_warn("%s", map->warnings[i]);
    json_t *description = describe((subject){map, &rig});
    if (!description)
        cli_fail("out of memory");
    print_description(description, as_json);
    json_decref(description);
    jib_map_free(map);
    return 0;
}

const cli_command command_map = {
    .name = "map",
    .operands = "FILE",
    .summary = "Say what a Tiled or LDtk level holds for the camera",
    .details = "FILE is a .tmx, .tmj, .world or .ldtk file. Rectangles are [x, y, width, height] "
               "in pixels.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};

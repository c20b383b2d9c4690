#include <jansson.h>
#include <jib/map.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"
#include "floor.h"

extern const cli_command command_map;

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
    jib_map_units units = {0};
    const char *rig_name = NULL;
    const cli_option options[] = {
        {"json", NULL, "print one JSON object", cli_take_flag, &as_json},
        {"rig", "NAME|FILE", "the game's rig, which zones build on (default smooth)", cli_take_text,
         (void *)&rig_name},
        CLI_FLOOR_OPTION(&floor),
        {"units-per-pixel", "N", "give the level in the game's units: 1/32 for metres at 32 px",
         cli_take_ratio, &units.units_per_pixel},
        {"y-up", NULL, "the game's y grows upward", cli_take_flag, &units.y_up},
        {"origin", "X,Y", "the map's pixel that is the game's 0,0", cli_take_point, &units.origin},
        {0}};
    const char *path = *cli_parse(&command_map, options, argc, argv);
    jib_rig rig = cli_rig_for(rig_name ? rig_name : "smooth",
                              &(jib_game){.units_per_pixel = units.units_per_pixel});
    jib_file_error error;
    jib_map *map = jib_map_load_in(&units, path, &rig, &error);
    if (!map)
        cli_fail("%s", error.text);
    cli_use_floor(map, floor);
    for (int32_t i = 0; i < map->warning_count; i++)
        cli_warn("%s", map->warnings[i]);
    char *json = jib_map_to_json(map);
    json_t *description = json_loads(json, 0, NULL);
    jib_map_free_json(json);
    if (!description)
        cli_fail("out of memory");
    json_object_del(description, "warnings");
    print_description(description, as_json);
    json_decref(description);
    jib_map_free(map);
    return 0;
}

const cli_command command_map = {
    .name = "map",
    .operands = "FILE",
    .summary = "Say what a Tiled or LDtk level holds for the camera",
    .details = "FILE is a .tmx, .tmj, .world or .ldtk file, or what --json printed.\n"
               "Rectangles are [x, y, width, height], in pixels or the units that you ask for.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};

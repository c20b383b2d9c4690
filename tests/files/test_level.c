/* A level as JSON, and a rig file as it is saved again. */
#include <jansson.h>
#include <jib/map.h>

#include "core/random_rig.h"
#include "streams.h"

static jib_file_error error;

/* Lasts until the next call. Exactly as much memory as was asked for, for the sanitizer. */
static const jib_level_file *parse(const char *text) {
    static void *memory;
    size_t capacity = jib_level_memory(text, strlen(text));
    free(memory);
    memory = malloc(capacity);
    return jib_level_parse(memory, capacity, text, strlen(text), "a.json", &error);
}

TEST(a_level_reads_back_as_it_was_written) {
    static char first[16384], second[16384];
    jib_zone zones[3];
    jib_rig rig = random_rig(&(uint64_t){7});
    jib_level level = busy_level(zones, &rig);
    assert_in_range(jib_level_to_json(&level, first, sizeof first), 100, sizeof first - 1);
    const jib_level_file *read = parse(first);
    assert_non_null(read);
    jib_level_to_json(&read->level, second, sizeof second);
    assert_string_equal(first, second);
    assert_int_equal(read->level.zone_count, 3);
    assert_memory_equal(read->level.rooms, level.rooms, level.room_count * sizeof(jib_rect));
    assert_memory_equal(read->level.cues, level.cues, level.cue_count * sizeof(jib_cue));
}

TEST(a_zones_keys_and_bounds_read_back) {
    const char *typed = "{\"zones\": [{\"rig\": \"smooth\", \"bounds\": [1, 2, 3, 4],"
                        "\"keys\": {\"offset\": 0, \"leash\": {\"radius\": null}}}]}";
    char text[1024] = "";
    jib_level_to_json(&parse(typed)->level, text, sizeof text - 1);
    assert_non_null(strstr(text, "\"keys\":{\"offset\":0,\"leash.radius\":null}"));
    const jib_zone *zone = parse(text)->level.zones;
    assert_true(zone->rig && zone->keys);
    assert_memory_equal(&zone->bounds, (&(jib_rect){1, 2, 3, 4}), sizeof(jib_rect));
}

TEST(an_outline_that_crosses_itself_loads_and_a_map_warns) {
    const char *tmx = "<map orientation='orthogonal' width='9' height='9' tilewidth='16' "
                      "tileheight='16'><objectgroup><object type='room' x='10' y='0'>"
                      "<polygon points='0,0 900,600 900,0 0,300'/></object></objectgroup></map>";
    jib_map *map = jib_map_parse(tmx, strlen(tmx), "a.tmx", NULL, &error);
    assert_true(map && map->level.polygon_count == 1 && map->warning_count == 1);
    assert_non_null(strstr(map->warnings[0], "must not cross itself, as this does at (310, 200)"));
    char text[1024] = "";
    jib_level_to_json(&map->level, text, sizeof text - 1);
    const jib_level_file *read = parse(text);
    assert_true(read && read->level.polygons[0].point_count == 4);
    jib_map_units units = {.units_per_pixel = 0.5, .y_up = true};
    assert_true(jib_level_to_units((jib_level_file *)read, &units, "a.json", &error));
    jib_map_free(map);
    assert_null(parse("{\"polygons\": [[[0, 0], [9, 6], [9, 0], [0, 3]], [[0, 0], [1, 1]]]}"));
}

TEST(what_a_map_prints_loads) {
    const char *path = SOURCE_DIR "/levels/quarry.tmx";
    jib_map *map = jib_map_load(path, NULL, &error);
    char *json = jib_map_convert(path, NULL, NULL, &error);
    const jib_level_file *read = parse(json);
    assert_memory_equal(&read->bounds, &map->bounds, sizeof(jib_rect));
    assert_at(read->start, map->start.x, map->start.y, 0);
    assert_true(read->has_start && map->level.zone_count > 0);
    assert_int_equal(read->level.zone_count, map->level.zone_count);
    assert_string_equal(read->zone_names[0], map->zone_names[0]);
    jib_map_free_json(json);
    jib_map_free(map);
}

TEST(a_level_as_it_is_typed_loads) {
    const jib_level_file *read =
        parse("\xef\xbb\xbf{\"rooms\": [[0, 0, 9, 8], [9, 0, 1e1, 8]], \"start\": null,\r\n"
              "\"zones\": [{\"name\": \"\\u00e9\\ud83d\\ude00\\n\", \"rig\": \"smooth\"}, {}],"
              "\"cues\": [{\"position\": [1, 2], \"inner_radius\": 1, \"outer_radius\": 2}]}");
    assert_near(read->level.rooms[1].width, 10, 0);
    assert_string_equal(read->room_names[1], "");
    assert_string_equal(read->zone_names[0], "\xc3\xa9\xf0\x9f\x98\x80\n");
    assert_near(read->level.zones[0].rig->ease.sharpness.x, jib_preset("smooth").ease.sharpness.x,
                0);
    assert_near(read->level.cues[0].weight, 0.5, 0);
    assert_false(read->has_start);
}

TEST(a_wrong_level_is_refused_with_its_cause) {
    static const char *const cases[][2] = {
        {"{\"layers\": [], \"width\": 3, \"tilesets\": []}", "is a Tiled file"},
        {"{\"__header__\": {}}", "is an LDtk file"},
        {"<?xml version=\"1.0\"?><map/>", "is XML, such as a Tiled file"},
        {"", "is empty"},
        {"[]", "one JSON object"},
        {"{\"room\": []}", "room: unknown key"},
        {"{\"rooms\": [],\n}", "a.json:2: not valid JSON"},
        {"{\"rooms\": [], \"rooms\": []}", "rooms: is given twice"},
        {"{\"rooms\": [[0, 0, 1]]}", "rooms[0]: must be [x, y, width, height]"},
        {"{\"rooms\": [[0, 0, 1, 0]]}", "rooms[0]: must be finite"},
        {"{\"zones\": [{},\n{\"zom\": 2}]}", ":2: zones[1].zom: unknown key"},
        {"{\"zones\": [{\"keys\": {\"ease\": {\"sharpnes\": 2}}}]}", "mean ease.sharpness"},
        {"{\"zones\": [{\"keys\": \"smooth\"}]}", "zones[0].keys: must be an object"},
        {"{\"zones\": [{\"bounds\": [0, 0, -1, 1]}]}", "zones[0]: must have finite bounds"},
        {"{\"layers\": tru}", "not valid JSON"},
        {"{\"layers\": \"a\nb\"}", "not valid JSON"},
        {"{\"layers\": 1 // px\n}", "no comments"},
        {"{\"zones\": [{\"rig\": {\"offset\": [1, null]}}]}", "must have both numbers"},
        {"{\"cues\": [{}]}", "cues[0].position: is missing"},
        {"{\"bounds\": [0, 0, 0, 1]}", "bounds: must have a width"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_null(parse(cases[i][0]));
        assert_says(error, cases[i][1]);
    }
}

static const jib_level_file *parse_repeated(const char *start, const char *item, const char *end) {
    static char text[1 << 16];
    int size = snprintf(text, sizeof text, "%s%s", start, item);
    for (int i = 1; i < 500; i++)
        size += snprintf(text + size, sizeof text - (size_t)size, ",%s", item);
    snprintf(text + size, sizeof text - (size_t)size, "%s", end);
    return parse(text);
}

TEST(a_long_list_of_the_wrong_items_is_refused_with_its_cause) {
    static const char *const cases[][4] = {
        {"{\"polygons\": [{\"points\": [", "1", "]}]}", "points: must be a list of [x, y]"},
        {"{\"rooms\": [", "1", "]}", "rooms[0]: must be an object or a list"},
        {"{\"zones\": [{},\n", "[]", "]}", ":2: zones[1]: must be an object"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_null(parse_repeated(cases[i][0], cases[i][1], cases[i][2]));
        assert_says(error, cases[i][3]);
    }
}

TEST(a_key_may_be_written_with_escapes) {
    const jib_level_file *read =
        parse_repeated("{\"zones\": [", "{\"r\\u0069g\": \"smooth\", \"ke\\u0079s\": {}}", "]}");
    assert_non_null(read);
    assert_string_equal(read->level.zones[499].preset, "smooth");
}

/* Each run of up to six pieces, as an ignored value and round a whole level. */
TEST(it_takes_the_json_that_jansson_takes) {
    static const char *const pieces[] = {"", "[", "]", "{", "}", ",", ":", "\"a\"", "1 "};
    static double memory[1024];
    for (int code = 0; code < 9 * 9 * 9 * 9 * 9 * 9; code++) {
        char run[32] = "", text[2][64];
        for (int rest = code; rest > 0; rest /= COUNT(pieces))
            snprintf(run + strlen(run), 4, "%s", pieces[rest % COUNT(pieces)]);
        snprintf(text[0], sizeof text[0], "{\"layers\": %s}", run);
        snprintf(text[1], sizeof text[1], code % 2 ? "%s{}" : "{}%s", run);
        for (int i = 0; i < COUNT(text); i++) {
            json_t *json = json_loads(text[i], 0, NULL);
            bool valid =
                jib_level_parse(memory, sizeof memory, text[i], strlen(text[i]), "", &error) ||
                !strstr(error.cause, "not valid JSON");
            if (valid != (json != NULL))
                fail_msg("%s is %s", text[i], valid ? "taken" : "refused");
            json_decref(json);
        }
    }
}

TEST(a_long_map_is_told_from_a_long_level) {
    static char text[4096];
    for (int is_map = 0; is_map < 2; is_map++) {
        int size = snprintf(text, sizeof text, "{%s\"layers\": [", is_map ? "" : "\"rooms\": [], ");
        for (int i = 0; i < 1000; i++)
            size += snprintf(text + size, 3, "0,");
        size += snprintf(text + size, 30, "0]%s}", is_map ? ", \"tilewidth\": 8" : "");
        assert_int_equal(jib_level_is_map(text, (size_t)size), is_map);
        assert_int_equal(parse(text) == NULL, is_map);
    }
}

TEST(each_preset_reads_without_a_json_library) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_rig preset = jib_preset(jib_preset_name(i)), read;
        jib_rig_text json = jib_rig_to_json(&preset);
        assert_true(jib_rig_from_json(&read, json.text, strlen(json.text), "a.json", &error));
        jib_rig_text again = jib_rig_to_json(&read);
        assert_string_equal(again.text, json.text);
    }
}

static bool poll_after_saving(jib_rig_watch *watch, const char *text) {
    FILE *file = fopen(watch->path, "wb");
    fputs(text, file);
    fclose(file);
    return jib_rig_watch_poll(watch);
}

TEST(a_watch_keeps_the_last_good_rig) {
    jib_rig_watch watch = {.path = "watched.json"};
    assert_true(poll_after_saving(&watch, "{\"offset\": 1}"));
    assert_false(jib_rig_watch_poll(&watch));
    assert_true(poll_after_saving(&watch, "{\"offset\": 2}"));
    assert_false(poll_after_saving(&watch, "{\"offset\": "));
    assert_false(jib_rig_watch_poll(&watch));
    assert_says(watch.error, "watched.json:1");
    remove(watch.path);
    assert_false(jib_rig_watch_poll(&watch));
    assert_near(watch.rig.offset.x, 2, 0);
    assert_true(poll_after_saving(&watch, "{\"offset\": 2}"));
    assert_string_equal(watch.error.text, "");
}

TEST(a_zones_preset_keeps_its_name) {
    char text[1024] = "";
    jib_level_to_json(&parse("{\"zones\": [{\"rig\": \"smooth\"}]}")->level, text, sizeof text - 1);
    assert_string_equal(parse(text)->level.zones[0].preset, "smooth");
    assert_null(parse("{\"zones\": [{\"rig\": {\"ease.sharpness\": 6}}]}")->level.zones[0].preset);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zones_preset_keeps_its_name),
        cmocka_unit_test(a_level_reads_back_as_it_was_written),
        cmocka_unit_test(a_zones_keys_and_bounds_read_back),
        cmocka_unit_test(an_outline_that_crosses_itself_loads_and_a_map_warns),
        cmocka_unit_test(what_a_map_prints_loads),
        cmocka_unit_test(a_level_as_it_is_typed_loads),
        cmocka_unit_test(a_wrong_level_is_refused_with_its_cause),
        cmocka_unit_test(a_long_list_of_the_wrong_items_is_refused_with_its_cause),
        cmocka_unit_test(a_key_may_be_written_with_escapes),
        cmocka_unit_test(it_takes_the_json_that_jansson_takes),
        cmocka_unit_test(a_long_map_is_told_from_a_long_level),
        cmocka_unit_test(each_preset_reads_without_a_json_library),
        cmocka_unit_test(a_watch_keeps_the_last_good_rig),
    };
    return cmocka_run_group_tests(tests, use_named_locale, NULL);
}

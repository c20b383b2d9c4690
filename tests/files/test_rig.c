#include "jib/keys.h"
#include "streams.h"

static jib_rig parsed(const char *text) {
    jib_rig rig;
    jib_file_error error = {.line = 0};
    jib_rig_parse(&rig, text, strlen(text), "a.json", &error);
    assert_string_equal(error.text, "");
    return rig;
}

static void assert_same_rig(jib_rig a, jib_rig b) {
    for (int32_t i = 0; i < jib_param_count(); i++) {
        jib_vec2 left, right;
        assert_ok(jib_rig_get(&a, jib_param_at(i)->key, &left));
        assert_ok(jib_rig_get(&b, jib_param_at(i)->key, &right));
        assert_at(left, right.x, right.y, 0);
    }
}

TEST(reads_each_kind_of_value) {
    jib_rig rig =
        parsed("{\"$schema\": \"s\", \"version\": 1, \"offset\": [1.5, -2], \"pixel_snap\": true,"
               "\"ease\": {\"kind\": \"spring\", \"sharpness\": 6}, \"leash.radius\": 0,"
               "\"shake\": {\"seed\": -7}, \"lead\": {\"speed\": null}, \"zoom\": {}}");
    assert_at(rig.offset, 1.5, -2, 0);
    assert_at(rig.ease.sharpness, 6, 6, 0);
    assert_int_equal(rig.ease.kind, JIB_EASE_SPRING);
    assert_int_equal(rig.shake.seed, -7);
    assert_true(rig.pixel_snap && rig.leash.radius == 0 && rig.lead.speed == JIB_OFF);
    assert_same_rig(parsed("{}"), jib_rig_default());
}

TEST(presets_read_back) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_rig rig = jib_preset(jib_preset_name(i));
        jib_rig_text json = jib_rig_to_json(&rig);
        assert_same_rig(parsed(json.text), rig);
    }
}

/* Thirds take all 17 digits, so this is also about the longest text that a rig can have. */
TEST(every_key_reads_back_exactly) {
    jib_rig rig = jib_rig_default();
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        bool whole = param->type != JIB_PARAM_NUMBER && param->type != JIB_PARAM_PAIR;
        jib_vec2 value = {param->suggested.x / 3 + 1.0 / 3, param->suggested.y / 3 + 1.0 / 7};
        assert_ok(jib_rig_set(&rig, param->key, whole ? (jib_vec2){param->max, 0} : value));
    }
    jib_rig_text json = jib_rig_to_json(&rig);
    assert_true(strlen(json.text) < sizeof json.text * 3 / 4);
    assert_same_rig(parsed(json.text), rig);
}

TEST(writes_only_what_is_set_and_briefly) {
    jib_rig rig =
        parsed("{\"ease\": {\"sharpness\": 0.1}, \"offset\": [0, -110], \"zoom.start\": 1}");
    jib_rig_text json = jib_rig_to_json(&rig);
    assert_string_equal(json.text, "{\n  \"version\": 1,\n  \"offset\": [0, -110],\n"
                                   "  \"ease\": {\n    \"sharpness\": 0.1\n  }\n}\n");
}

TEST(reads_what_windows_saves) {
    const char utf16[] = "\xff\xfe{\0\"\0o\0f\0f\0s\0e\0t\0\"\0:\0"
                         "3\0}\0\r\0\n";
    jib_rig rig;
    assert_true(jib_rig_parse(&rig, utf16, sizeof utf16, "a.json", NULL));
    assert_at(rig.offset, 3, 3, 0);
    assert_at(parsed("\xef\xbb\xbf{\r\n\"offset\": 4\r\n}\r\n").offset, 4, 4, 0);
}

TEST(names_the_place_and_the_cause) {
    static const char *const cases[][2] = {
        {"{\"zoom\": {\"sharpness\": 1},\n\"ease\": {\n\"sharpness\": -1}}",
         "a.json:3: ease.sharpness: must be from 0 to 1e6, as one number or [x, y], not -1"},
        {"{\n\"ease\": {\"sharpnes\": 6}}",
         ":2: ease.sharpnes: unknown key; did you mean ease.sharpness?"},
        {"{\"eas\": {\"sharpness\": 6}}", "did you mean ease.sharpness?"},
        {"{\"pixelSnap\": true}", "did you mean pixel_snap?"},
        {"{\"nothing\": {}}", "nothing: unknown key"},
        {"{\"ease\": 6}", "ease: must be an object"},
        {"{\"zoom\": {\"min\": \"far\"}}",
         "zoom.min: must be from 1e-6 to 1e6, as one number, not \"far\""},
        {"{\"zoom\": {\"min\": [1, 1]}}", "zoom.min: must be"},
        {"{\"zoom\": {\"min\": null}}", "zoom.min: must be"},
        {"{\"offset\": [1, 2, 3]}", "offset: must be"},
        {"{\"offset\": {\"x\": 1, \"y\": 2}}", "or [x, y], not {"},
        {"{\"leash\": {\"radius\": 1e300}}", "leash.radius: must be"},
        {"{\"pixel_snap\": 1}", "must be true or false"},
        {"{\"shake\": {\"seed\": 1.5}}", "whole number"},
        {"{\"ease\": {\"kind\": \"lerp\"}}", "exponential, spring or speed"},
        {"{\"ease\": {\"kind\": 1}}", "exponential, spring or speed"},
        {"{\"window\": {\n\"min\": -5}}", ":2: window.min: needs window.max"},
        {"{\"offset\": 1,\n\"offset\": 2}",
         ":2: column 8: not valid JSON: duplicate object key near '\"offset\"'"},
        {"{\"leash.radius\": 1, \"leash\": {\"radius\": 2}}", "leash.radius: is given twice"},
        {"{\"hover\": 1, \"version\": 2}",
         "version: must be the number 1; this file needs a newer version of Jib"},
        {"{\"version\": \"1\"}", "version: must be the number 1"},
        {"{\"$schema\": 1}", "$schema: must be text"},
        {"{\"offset\": 1,}", "no comma after the last"},
        {"{\n// mine\n}", "no comments"},
        {"{offset: 1}", "double quotes"},
        {"{\"\\u001b[2J\": 1}", ": ?[2J: unknown key"},
        {"{\"name\": \"game\", \"version\": \"1.0.0\"}", "a.json: not a rig file"},
        {"{\"main\": \"a.js\", \"scripts\": {\"test\": \"x\"}}", "a.json: not a rig file"},
        {"{\"ofset\": 1, \"eas\": {\"sharpness\": 6}}", "did you mean offset?"},
        {"{\"name\": 1, \"type\": 2, \"offset\": 3}", "name: unknown key"},
        {"{\"hover\": {\"height\": 1}, \"version\": 2}", "a newer version of Jib"},
        {"[]", "one JSON object"},
        {" \n", "is empty"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        jib_rig rig = jib_preset("platformer");
        jib_file_error error;
        assert_false(jib_rig_parse(&rig, cases[i][0], strlen(cases[i][0]), "a.json", &error));
        assert_says(error, cases[i][1]);
        assert_same_rig(rig, jib_preset("platformer"));
    }
}

TEST(choices_ignore_letter_case) {
    assert_int_equal(parsed("{\"ease.kind\": \"Spring\"}").ease.kind, JIB_EASE_SPRING);
}

TEST(keys_lie_over_any_rig) {
    assert_true(jib_param_count() <= JIB_MAX_RIG_KEYS);
    jib_rig_reader reader = {.fault = 0};
    jib_rig_reader_add(&reader, "ease", "sharpness", &(jib_value){JIB_VALUE_NUMBER, {3, 0}, NULL});
    jib_rig_reader_add(&reader, NULL, "lead.distance", &(jib_value){.kind = JIB_VALUE_NULL});
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_rig rig = jib_preset(jib_preset_name(i)), wanted = rig;
        wanted.ease.sharpness = (jib_vec2){3, 3};
        wanted.lead.distance = (jib_vec2){JIB_OFF, JIB_OFF};
        assert_ok(jib_rig_reader_finish(&reader, &rig));
        assert_same_rig(rig, wanted);
    }
    int given = 0;
    for (int32_t i = 0; i < JIB_MAX_RIG_KEYS; i++)
        given += reader.patch.given[i];
    assert_int_equal(given, 2);
}

TEST(long_words_are_cut_between_letters) {
    char key[301] = "";
    for (size_t i = 0; i < 300; i += 2)
        key[i] = '\xc3', key[i + 1] = '\xb6';
    jib_patch patch = {.given = {false}};
    jib_key_error error;
    jib_value null = {.kind = JIB_VALUE_NULL};
    assert_int_equal(jib_patch_set(&patch, key, &null, &error), JIB_UNKNOWN_KEY);
    assert_int_equal(strlen(error.key), 126);
}

TEST(keeps_to_its_limit) {
    static char text[JIB_MAX_RIG_BYTES + 1];
    jib_rig rig;
    jib_file_error error;
    memset(text, ' ', sizeof text);
    text[0] = '{';
    text[1] = '}';
    assert_true(jib_rig_parse(&rig, text, sizeof text - 1, "a.json", &error));
    assert_false(jib_rig_parse(&rig, text, sizeof text, "a.json", &error));
    assert_says(error, "larger than the limit");
    memset(text, '[', sizeof text);
    assert_false(jib_rig_parse(&rig, text, sizeof text - 1, "a.json", &error));
    assert_says(error, "depth");
}

TEST(says_why_a_file_cannot_be_read) {
    jib_rig rig;
    jib_file_error error;
    assert_false(jib_rig_load(&rig, "no-such.json", &error));
    assert_says(error, "no-such.json: cannot read: No such file");
    assert_false(jib_rig_load(&rig, SOURCE_DIR, &error));
    assert_says(error, "cannot read");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_each_kind_of_value),
        cmocka_unit_test(presets_read_back),
        cmocka_unit_test(every_key_reads_back_exactly),
        cmocka_unit_test(writes_only_what_is_set_and_briefly),
        cmocka_unit_test(reads_what_windows_saves),
        cmocka_unit_test(names_the_place_and_the_cause),
        cmocka_unit_test(choices_ignore_letter_case),
        cmocka_unit_test(keys_lie_over_any_rig),
        cmocka_unit_test(long_words_are_cut_between_letters),
        cmocka_unit_test(keeps_to_its_limit),
        cmocka_unit_test(says_why_a_file_cannot_be_read),
    };
    return cmocka_run_group_tests(tests, use_named_locale, NULL);
}

/* What users saved with a release still loads whole. */
#include <glob.h>
#include <jansson.h>

#include "streams.h"

static glob_t saved(const char *pattern) {
    char path[4096];
    glob_t found;
    snprintf(path, sizeof path, "%s/tests/files/released/*/%s", SOURCE_DIR, pattern);
    assert_int_equal(glob(path, 0, NULL, &found), 0);
    return found;
}

static void assert_same_rig(const char *text, const char *again) {
    json_t *before = json_loads(text, JSON_DECODE_INT_AS_REAL, NULL);
    json_t *after = json_loads(again, JSON_DECODE_INT_AS_REAL, NULL);
    assert_non_null(before);
    assert_true(json_equal(before, after));
    json_decref(before);
    json_decref(after);
}

/* Closes the stream. */
static char *contents(FILE *stream) {
    enum { ROOM = 1 << 20 };
    char *text = calloc(ROOM, 1);
    rewind(stream);
    assert_in_range(fread(text, 1, ROOM, stream), 1, ROOM - 1);
    fclose(stream);
    return text;
}

TEST(rigs_keep_every_key) {
    glob_t rigs = saved("*.json");
    for (size_t i = 0; i < rigs.gl_pathc; i++) {
        jib_rig rig;
        assert_true(jib_rig_load(&rig, rigs.gl_pathv[i], NULL));
        char *text = contents(fopen(rigs.gl_pathv[i], "rb"));
        assert_same_rig(text, jib_rig_to_json(&rig).text);
        free(text);
    }
    globfree(&rigs);
}

static void assert_holds(const jib_trace_reader *reader, const jib_trace_row *row, const char *name,
                         const char *cell) {
    double value;
    if (strcmp(name, "played_in") == 0) {
        assert_int_equal(strlen(jib_trace_reader_played_in(reader)), strlen(cell) - 2);
        assert_memory_equal(jib_trace_reader_played_in(reader), cell + 1, strlen(cell) - 2);
    } else if (strcmp(name, "set_rig") == 0) {
        jib_rig preset = jib_preset(cell);
        assert_true(row->events & JIB_EVENT_SET_RIG);
        assert_string_equal(jib_rig_to_json(&row->rig).text, jib_rig_to_json(&preset).text);
    } else {
        json_t *number = json_loads(cell, JSON_DECODE_ANY, NULL);
        assert_true(jib_trace_row_get(row, jib_trace_column_find(name), &value));
        assert_near(value, json_number_value(number), 0);
        json_decref(number);
    }
}

/* No cell of these files has a comma in it. */
static void assert_whole_row(jib_trace_reader *reader, const char *header, char *line) {
    char copy[4096], *names = copy;
    snprintf(copy, sizeof copy, "%s", header);
    jib_file_error error;
    const jib_trace_row *row = jib_trace_read(reader, &error);
    assert_non_null(row);
    while (names) {
        const char *name = strsep(&names, ","), *cell = strsep(&line, ",");
        if (*cell)
            assert_holds(reader, row, name, cell);
    }
}

TEST(traces_keep_every_cell) {
    glob_t traces = saved("*.csv");
    for (size_t i = 0; i < traces.gl_pathc; i++) {
        char *text = contents(fopen(traces.gl_pathv[i], "rb")), *rest = text;
        FILE *stream = stream_of(text, strlen(text));
        jib_trace_reader *reader = jib_trace_reader_open(stream, "a.csv", NULL);
        assert_non_null(reader);
        for (const char *header = strsep(&rest, "\n"); *rest;)
            assert_whole_row(reader, header, strsep(&rest, "\n"));
        jib_trace_reader_close(reader);
        fclose(stream);
        free(text);
    }
    globfree(&traces);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(rigs_keep_every_key),
                                       cmocka_unit_test(traces_keep_every_cell)};
    return cmocka_run_group_tests(tests, use_named_locale, NULL);
}

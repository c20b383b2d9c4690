#include "streams.h"

static jib_trace_writer writer_for(int32_t targets, int32_t shots, jib_events events) {
    return (jib_trace_writer){tmpfile(), "a.csv", targets, shots, .events = events};
}

static void assert_holds(FILE *stream, const char *wanted) {
    char text[1024] = "";
    rewind(stream);
    assert_int_equal(fread(text, 1, sizeof text - 1, stream), strlen(wanted));
    assert_string_equal(text, wanted);
    fclose(stream);
}

TEST(writes_the_columns_that_it_was_given) {
    jib_trace_writer writer = writer_for(1, 0, JIB_EVENT_ZOOM | JIB_EVENT_SET_RIG);
    jib_trace_row row = {.t = 0.1,
                         .target_count = 1,
                         .weights = {1},
                         .zoom = 2,
                         .targets = {{.position = {0, -2.5}, .facing = -1}},
                         .events = JIB_EVENT_ZOOM | JIB_EVENT_SET_RIG,
                         .rig = jib_preset("deadzone")};
    assert_true(jib_trace_write(&writer, &row, NULL));
    row = (jib_trace_row){.t = 1, .events = JIB_EVENT_SET_RIG, .rig = jib_rig_default()};
    row.rig.leash.radius = 9;
    assert_true(jib_trace_write(&writer, &row, NULL));
    assert_holds(writer.stream,
                 "t,x,y,width,height,vx,vy,input_x,input_y,facing,grounded,weight,heading,ground_"
                 "vx,ground_vy,"
                 "zoom,set_rig\n"
                 "0.1,0,-2.5,,,,,,,-1,,,,,,2,deadzone\n"
                 "1,,,,,,,,,,,,,,,,\"{\"\"version\"\":1,\"\"leash\"\":{\"\"radius\"\":9}}\"\n");
}

TEST(names_its_level_on_the_first_row) {
    jib_trace_writer writer = writer_for(0, 0, 0);
    writer.played_in = "caves, deep.tmx";
    for (int t = 0; t < 2; t++)
        assert_true(jib_trace_write(&writer, &(jib_trace_row){.t = t}, NULL));
    assert_holds(writer.stream, "t,x,y,played_in\n0,,,\"caves, deep.tmx\"\n1,,,\n");
}

/* Each cell gets a value of its own, so two columns that shared a field would show. */
static double value_for(int32_t column) {
    jib_trace_row scratch;
    jib_trace_row_clear(&scratch);
    if (!jib_trace_row_set(&scratch, column, column + 1 / 3.0))
        return column + 1 / 3.0;
    return jib_trace_row_set(&scratch, column, column) ? 1 : column;
}

TEST(every_column_reads_back_exactly) {
    jib_trace_writer writer = writer_for(JIB_MAX_TARGETS, JIB_MAX_SHOTS, JIB_EVENT_ALL);
    jib_trace_row row;
    jib_trace_row_clear(&row);
    for (int32_t column = 0; column < jib_trace_column_count(); column++)
        assert_null(jib_trace_row_set(&row, column, value_for(column)));
    assert_int_equal(row.events, JIB_EVENT_ALL & ~(JIB_EVENT_OWN_RIG | JIB_EVENT_LEVEL));
    row.events &= ~JIB_EVENT_NO_UPDATE; /* it cannot go with targets; recordings have it */
    assert_true(jib_trace_write(&writer, &row, NULL));
    rewind(writer.stream);
    const read_trace *got = read_stream(writer.stream);
    for (int32_t column = 0; column < jib_trace_column_count(); column++) {
        if (column == jib_trace_column_find("no_update"))
            continue;
        double value = NAN;
        assert_true(jib_trace_row_get(got->rows, column, &value));
        assert_near(value, value_for(column), 0);
    }
}

TEST(refuses_what_would_not_read_back) {
    jib_trace_writer writer = writer_for(1, 0, JIB_EVENT_TUNE);
    jib_file_error error;
    assert_false(jib_trace_write(&writer, &(jib_trace_row){.t = NAN}, &error));
    assert_says(error, "a.csv:2: t: must be a number");
    assert_false(jib_trace_write(&writer, &(jib_trace_row){.events = JIB_EVENT_CUT}, &error));
    assert_says(error, "cut: the writer was not given");
    assert_false(jib_trace_write(&writer, &(jib_trace_row){.events = JIB_EVENT_SET_RIG}, &error));
    assert_says(error, "set_rig: the writer was not given");
    assert_false(jib_trace_write(&writer, &(jib_trace_row){.events = JIB_EVENT_TUNE}, &error));
    assert_says(error, "version");
    assert_false(
        jib_trace_write(&writer, &(jib_trace_row){.target_count = 2, .weights = {1, 1}}, &error));
    assert_says(error, "x2: the writer was not given");
    assert_holds(writer.stream, "");
}

TEST(refuses_to_go_back_in_time) {
    jib_trace_writer writer = writer_for(0, 0, 0);
    jib_file_error error;
    assert_true(jib_trace_write(&writer, &(jib_trace_row){.t = -1}, &error));
    assert_false(jib_trace_write(&writer, &(jib_trace_row){.t = -2}, &error));
    assert_says(error, "a.csv:3: t: must not go back");
    assert_holds(writer.stream, "t,x,y\n-1,,\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writes_the_columns_that_it_was_given),
        cmocka_unit_test(names_its_level_on_the_first_row),
        cmocka_unit_test(every_column_reads_back_exactly),
        cmocka_unit_test(refuses_what_would_not_read_back),
        cmocka_unit_test(refuses_to_go_back_in_time),
    };
    return cmocka_run_group_tests(tests, use_named_locale, NULL);
}

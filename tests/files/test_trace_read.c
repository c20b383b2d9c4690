#include "streams.h"

static void assert_clean(const read_trace *got) {
    assert_string_equal(got->error.text, "");
    assert_int_equal(got->count, 2);
    assert_near(got->rows[1].t, 0.5, 0);
    assert_at(got->rows[1].targets[0].position, 10.25, -4, 0);
}

TEST(reads_files_as_people_save_them) {
    static const char *const forms[] = {
        "t,x,y\n0,0,0\n0.5,10.25,-4\n",
        "t,x,y\n0,0,0\n0.5,10.25,-4",
        "\xef\xbb\xbft,x,y\r\n0,0,0\r\n0.5,10.25,-4\r\n",
        "t,x,y\r0,0,0\r0.5,10.25,-4\r",
        "t,x,y\r\r\n0,0,0\r\r\n0.5,10.25,-4\r\r\n",
        " Y , X , T , note\n\n0, 0, 0, a\n  \n,,,\n-4 , 10.25 , 0.5 , \"b,\n\"\"c\"\"\"\n",
        "\"t\",\"x\",\"y\"\n\"0\",\"0\",\"0\"\n\" 0.5 \",\"+10.25\",\"-4E0\"\n",
        "t;x;y\n0;0;0\n0.5;10.25;-4\n",
        "t;x;y;a,b\n0;0;0\n0,5;10,250;-4\n",
        "t,x,y\n0,0,0\n\"0,5\",\"10,250\",-4\n",
        "t\tx\tnote\ty\n0\t0\t\t0\n.5\t10.25\t\t-4.\n",
        "sep=;\nt;x;y\n0;0;0\n0.5;10.25;-4\n",
        "Boss fight, take 2\n\nt,x,y\n0,0,0\n# she dashes, here\n0.5,10.25,-4\n",
        "# t,x,y\n0,0,0\n5e-01,1.025e+01,-4\n",
        ",t,x,y\n0,0,0,0\n1,0.5,10.25,-4\n",
        "t,x,y\n0,0,0,\n0.5,10.25,-4,\n",
        "t,x,y\n0,0,0\n0.5,10.25,\u22124\n",
        "t,x,y,zoom,cut\n0,0,0\n0.5,10.25,-4\n",
        "t,x,y,zoom,cut,set_rig\n0,0,0,NA,NA,NA\n0.5,10.25,-4,NA,NA,\"NA\"\n",
        "t,x,y,screen_x,target_x\n0,0,0\n0.5,10.25,-4\n",
        "t,x,y\n0,0,0\n0.5,10.25\xc2\xa0,-4\n",
    };
    for (int i = 0; i < COUNT(forms); i++)
        assert_clean(read_text(forms[i]));
}

TEST(reads_utf16) {
    const char *text = "t\tx\ty\r\n0\t0\t0\r\n0.5\t10.25\t-4\r\n";
    for (int big = 0; big < 2; big++) {
        char wide[128] = {big ? '\xfe' : '\xff', big ? '\xff' : '\xfe'};
        for (size_t i = 0; text[i]; i++)
            wide[2 + 2 * i + big] = text[i];
        assert_clean(read_stream(stream_of(wide, 2 + 2 * strlen(text))));
    }
}

TEST(na_is_an_empty_cell) {
    const read_trace *got = read_text("t,x,y,vx,vy,x2,y2,zoom\n0,1,2,NA,NA,NA,NA,NA\n");
    assert_true(got->count == 1 && got->rows[0].target_count == 1);
    assert_true(!got->rows[0].targets[0].has_velocity && got->rows[0].events == 0);
}

#define BYTES(text) text, sizeof(text) - 1

TEST(says_what_a_file_is_that_is_not_csv) {
    static const struct {
        const char *bytes;
        size_t size;
        const char *words;
    } cases[] = {
        {BYTES("PK\x03\x04\x14\0\nt,x,y\n0,0,0\n"), "a.csv: is a workbook (.xlsx, .ods)"},
        {BYTES("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), "is a workbook (.xls)"},
        {BYTES("\x1f\x8b\x08\0"), "gzip"},
        {BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "is a binary file"},
        {BYTES("\x7f\"\0\0\n\""), "is a binary file"},
        {BYTES("t\0,\0x\0,\0y\0\n\0"), "UTF-16 with no byte-order mark"},
        {BYTES("\xff\xfet\0\0\xdc"), "is not valid UTF-16"},
        {BYTES("<?xml version=\"1.0\"?>\n<Workbook/>\n"), "is XML"},
        {BYTES("{\n  \"version\": 1\n}\n"), "is JSON"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_says(read_stream(stream_of(cases[i].bytes, cases[i].size))->error, cases[i].words);
}

TEST(fills_targets) {
    const read_trace *got = read_text("t,x,y,Width,vy,Input X,facing,grounded,x3,y3,weight3,x2\n"
                                      "0,1,2,3,0,-1,-1,TRUE,7,8,0.5,\n"
                                      "1,,,3,,,,false,,,,9\n"
                                      "2,,,,,,,,,,,\n");
    const jib_trace_row *row = got->rows;
    assert_int_equal(row->target_count, 3);
    assert_at(row->targets[0].size, 3, 0, 0);
    assert_at(row->targets[0].input, -1, 0, 0);
    assert_true(row->targets[0].has_velocity && row->targets[0].grounded &&
                row->targets[0].facing == -1);
    assert_true(row->weights[0] == 1 && row->weights[1] == 0 && row->weights[2] == 0.5);
    assert_at(row->targets[2].position, 7, 8, 0);
    assert_true(row[1].target_count == 2 && row[1].weights[0] == 0 &&
                !row[1].targets[1].has_velocity);
    assert_at(row[1].targets[1].position, 9, 0, 0);
    assert_int_equal(row[2].target_count, 0);
}

TEST(events_last_one_row) {
    const read_trace *got = read_text("t,x,y,warp_x,warp_y,cut,rig,set_rig,tune\n"
                                      "0,0,0,5,6,1,0,,\n"
                                      "1,0,0,,7,0,,deadzone,\n"
                                      "2,0,0,,,,,,\"{\"\"offset\"\": 3}\"\n"
                                      "3,0,0,,,0,,,\n");
    assert_int_equal(got->rows[0].events, JIB_EVENT_WARP | JIB_EVENT_CUT | JIB_EVENT_RIG);
    assert_int_equal(got->rows[1].events, JIB_EVENT_WARP | JIB_EVENT_SET_RIG);
    assert_at(got->rows[1].warp, 0, 7, 0);
    assert_at(got->rows[1].rig.window.max, 80, 60, 0);
    assert_int_equal(got->rows[2].events, JIB_EVENT_TUNE);
    assert_at(got->rows[2].rig.offset, 3, 3, 0);
    assert_true(got->count == 4 && got->rows[3].events == 0);
}

TEST(the_missing_half_of_a_shots_position_is_zero) {
    const read_trace *got = read_text("t,x,y,shot_x,shot_y2,move_shot_y\n0,1,2,5,6,7\n");
    assert_true(got->count == 1 && got->rows[0].shot_count == 2);
    assert_at(got->rows[0].shots[0].position, 5, 0, 0);
    assert_at(got->rows[0].shots[1].position, 0, 6, 0);
    assert_at(got->rows[0].move_shot_to, 0, 7, 0);
}

TEST(names_the_place_and_the_cause) {
    static const char *const cases[][2] = {
        {"", "a.csv: is empty"},
        {"time;x;y\n0;0;0\n", "a.csv:1: no column is named t;"},
        {"0,0,0\nt,x,y\n1,1,1\n", "no column is named t, x or y"},
        {" \r\n\r\n", "a.csv: is empty"},
        {"t,x,y\n0,NA,NA\n", ":2: x: must be a finite"},
        {"t,x,y,zoom,rotation,draw_x,draw_y,target_x,target_y,screen_x,screen_y\n",
         ":1: is a camera's path"},
        {"t;x;y;target_x;target_y\n", ":1: is a camera's path"},
        {"t,x,y,X\n", ":1: x: two columns"},
        {"t,x,y,x17,y17\n", "x17: a trace holds at most 16 targets"},
        {"t,x,y\n0,0,0\n1,nan,0\n",
         "a.csv:3: x: must be a finite number such as -1234.5, with no unit or "
         "thousands separator, not 'nan'"},
        {"t,x,y\r\n\r\n0,0,0\r\n1,0,1e999\r\n", ":4: y: must be a finite"},
        {"t,x,y,n\r0,0,0,\"a\rb\"\r1,0x10,0\r", ":4: x: must be a finite"},
        {"t,x,y\n0,12px,0\n", ":2: x: must be a finite"},
        {"t,x,y\n#REF!,0,0\n", ":2: t: must be a finite"},
        {"t,x,y\n0,1e16,0\n", "x: must be a number from -1e15 to 1e15"},
        {"t,x,y\n1,0,0\n0.5,0,0\n", ":3: t: must not go back, but 0.5 follows 1"},
        {"t,x,y\n,0,0\n", ":2: t is empty"},
        {"t,x,y\n0,1,\n", ":2: a target has only one of x and y"},
        {"t,x,y\n0,0,0\n0.5", ":3: the row has only 1"},
        {"t,x,y,zoom\n0,0,0,\n0,5,10,4,\n",
         ":3: the row has 5 cells, but the header has 4; is there a comma"},
        {"t,x,y\n0,\"1,234\",0\n", "thousands or decimals"},
        {"t,x,y\n0.5,\"1,234\",0\n", "no thousands separator"},
        {"t;x;y\n0,5;1.234;0\n", "x: must use the same decimal mark as the cells before it"},
        {"t,x,y,width\n0,0,0,-1\n", "width: must be a number from 0"},
        {"t,x,y,facing\n0,0,0,0.5\n", "facing: must be -1 or 1"},
        {"t,x,y,cut\n0,0,0,2\n", "cut: must be 0 or 1"},
        {"t,x,y,cut\n0,0,0,Maybe\n", "cut: must be 0 or 1, not 'Maybe'"},
        {"t,x,y,zoom\n0,0,0,0\n", "zoom: must be a number above 0"},
        {"t,x,y,shake_pixels\n0,1,2,8\n", ":2: shake_pixels and shake_seconds must both"},
        {"t,x,y,restore_zoom\n0,1,2,2\n", ":2: a restored view needs both restore_x and"},
        {"t,x,y,shot_zoom\n0,1,2,2\n", ":2: shot_x and shot_y are empty"},
        {"t,x,y,shot_x,shot_y,shot_hold\n0,1,2,5,6,1\n1,1,2,,,0\n", ":3: shot_x and shot_y are"},
        {"t,x,y,shot_x,shot_hold2\n0,1,2,5,1\n", ":2: shot_x2 and shot_y2 are empty"},
        {"t,x,y,shot_x,shot_x3\n0,1,2,5,6\n", ":2: shot_x2 and shot_y2 are empty"},
        {"t,x,y,move_shot\n0,1,2,0\n", ":2: move_shot_x and move_shot_y are empty"},
        {"t,x,y,view_width,view_height\n0,1,2,1,\n", ":2: view_width and view_height must both"},
        {"t,x,y,zoom_x\n0,0,0,1\n", "need a zoom"},
        {"t,x,y,set_rig\n0,0,0,smoth\n", "set_rig: must be a preset's name"},
        {"t,x,y,tune\n0,0,0,\"{\"\"ofset\"\":1}\"\n", ":2: tune: ofset: unknown key"},
        {"t,x,y,tune,set_rig\n0,0,0,smooth,smooth\n", "not both"},
        {"t,x,y,n\n0,0,0,\"open\n1,0,0,\n", ":2: a quote is never closed"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_says(read_text(cases[i][0])->error, cases[i][1]);
}

static const read_trace *read_repeated(const char *head, const char *body, int times) {
    FILE *stream = stream_of(head, strlen(head));
    fseek(stream, 0, SEEK_END);
    for (int i = 0; i < times; i++)
        fputs(body, stream);
    rewind(stream);
    return read_stream(stream);
}

TEST(keeps_to_its_limits) {
    const char *head = "t,x,y,note\n0,0,0,";
    assert_int_equal(read_repeated(head, "a", JIB_MAX_TRACE_LINE_BYTES - 6)->count, 1);
    assert_says(read_repeated(head, "a", JIB_MAX_TRACE_LINE_BYTES - 5)->error,
                ":2: a row is longer");
    assert_says(read_repeated(head, ",", 5000)->error, "more than the limit of 4096 cells");
    assert_says(read_repeated("t,x,y,n\n0,0,0,\"", "\n", 70000)->error, "a quote left open");
    assert_says(read_repeated("", "a", 200000)->error, ":1: a row is longer");
    assert_string_equal(read_repeated("t,x,y\n", " \r\n", 70000)->error.text, "");
}

/* Rows of 7 bytes put a block's end at every place in a row, and between its CR and LF. */
TEST(counts_lines_across_blocks) {
    FILE *stream = tmpfile();
    fputs("t,x,y\r\n", stream);
    for (int i = 0; i < 70000; i++)
        fputs("1,2,3\r\n", stream);
    fputs("0,0,0\r\n", stream);
    rewind(stream);
    const read_trace *got = read_stream(stream);
    assert_int_equal(got->count, 70000);
    assert_int_equal(got->error.line, 70002);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_files_as_people_save_them),
        cmocka_unit_test(reads_utf16),
        cmocka_unit_test(na_is_an_empty_cell),
        cmocka_unit_test(says_what_a_file_is_that_is_not_csv),
        cmocka_unit_test(fills_targets),
        cmocka_unit_test(events_last_one_row),
        cmocka_unit_test(the_missing_half_of_a_shots_position_is_zero),
        cmocka_unit_test(names_the_place_and_the_cause),
        cmocka_unit_test(keeps_to_its_limits),
        cmocka_unit_test(counts_lines_across_blocks),
    };
    return cmocka_run_group_tests(tests, use_named_locale, NULL);
}

/* Any text is refused with a cause, or gives rows that a camera and a report can take, and that the
 * writer accepts. */
#include <math.h>
#include <stdlib.h>

#include <jib/files.h>
#include <jib/report.h>

static void play(jib_trace_reader *reader, jib_file_error *error) {
    static FILE *sink;
    const jib_rig rigs[] = {jib_preset("platformer"), jib_preset("brawler"), jib_preset("shmup")};
    jib_replay replay = {.setup = {rigs, 3, .viewport = {640, 480}}};
    jib_report report = {0};
    sink = sink ? sink : fopen("/dev/null", "wb");
    for (const jib_trace_row *row; (row = jib_trace_read(reader, error));) {
        jib_trace_writer writer = {sink, "written", row->target_count, row->shot_count,
                                   .events = row->events};
        if (!jib_trace_write(&writer, row, error))
            abort();
        if (jib_replay_step(&replay, row) != JIB_OK)
            return;
        jib_moment moment = jib_report_add(&report, &replay, row);
        if (!isfinite(moment.camera.x + moment.camera.y + moment.zoom))
            abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    jib_file_error error = {.line = 0};
    FILE *stream = fmemopen((void *)data, size, "rb");
    if (!stream)
        return 0;
    jib_trace_reader *reader = jib_trace_reader_open(stream, "fuzz", &error);
    if (reader)
        play(reader, &error);
    else if (!error.cause[0])
        abort();
    jib_trace_reader_close(reader);
    fclose(stream);
    return 0;
}

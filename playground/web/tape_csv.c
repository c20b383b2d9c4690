/* A tape to and from a trace file, through the tool's own reader and writer. */
#include "reply.h"
#include "tape.h"

#include <stdlib.h>

/* Each row is tried on a camera, so that what is kept can be replayed. */
static bool read_rows(web_tape *tape, jib_trace_reader *reader, const char *name) {
    jib_rig rig = jib_rig_default();
    jib_replay trial = {.setup = {&rig, 1, .viewport = WEB_USUAL_VIEW, .ignored = WEB_RIG_EVENTS}};
    for (const jib_trace_row *row; (row = jib_trace_read(reader, &web_fault));) {
        int64_t line = jib_trace_reader_line(reader);
        jib_status status = jib_replay_step(&trial, row);
        if (status != JIB_OK)
            return jib_file_fail(&web_fault, name, line, trial.column, "%s",
                                 jib_status_message(status));
        if (!web_tape_add(tape, row))
            return jib_file_fail(&web_fault, name, line, NULL,
                                 "the studio holds at most %d rows; jib report takes any number",
                                 WEB_MAX_ROWS);
    }
    if (web_fault.cause[0])
        return false;
    return tape->rows > 0 || jib_file_fail(&web_fault, name, 0, NULL, "has a header but no rows");
}

static void choose_scene(web_tape *tape, const char *played_in) {
    const pg_scene *named = pg_scene_find(played_in);
    tape->scene = named ? named : pg_scene_find("grid");
    tape->setup.players = tape->target_count;
    tape->out_of_place = *played_in && !named;
}

bool web_tape_read(web_tape *tape, const char *bytes, size_t size, const char *name) {
    if (size == 0)
        return jib_file_fail(&web_fault, name, 0, NULL, "is empty; a trace begins with t,x,y");
    FILE *stream = fmemopen((void *)bytes, size, "r");
    if (!stream)
        return jib_file_fail(&web_fault, name, 0, NULL, "out of memory");
    jib_trace_reader *reader = jib_trace_reader_open(stream, name, &web_fault);
    bool read = reader && read_rows(tape, reader, name);
    if (read)
        choose_scene(tape, jib_trace_reader_played_in(reader));
    jib_trace_reader_close(reader);
    fclose(stream);
    if (!read)
        web_tape_clear(tape);
    return read;
}

/* The first row says all that `jib run` would otherwise need flags for. */
static void add_setup(jib_trace_row *row, const jib_rig *rig, jib_vec2 view) {
    if (!(row->events & JIB_EVENT_VIEW))
        row->pane.area = (jib_rect){0, 0, view.x, view.y};
    row->rig = *rig;
    row->events |= JIB_EVENT_SET_RIG | JIB_EVENT_VIEW;
}

static bool write_rows(const web_tape *tape, FILE *stream, const jib_rig *rig, jib_vec2 view) {
    jib_events events = (tape->events & ~WEB_RIG_EVENTS) | JIB_EVENT_SET_RIG | JIB_EVENT_VIEW;
    jib_trace_writer writer = {stream,           "trace",          tape->target_count,
                               tape->shot_count, .events = events, .played_in = tape->scene->name};
    jib_trace_row row = {0};
    for (web_place place = {.view = view}; web_tape_next(tape, &place, &row);) {
        if (writer.rows == 0 || row.events & JIB_EVENT_RESET)
            add_setup(&row, rig, web_view_or_usual(view));
        if (!jib_trace_write(&writer, &row, &web_fault))
            return false;
    }
    return true;
}

const char *web_tape_write(const web_tape *tape, const jib_rig *rig, jib_vec2 view) {
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return web_reply(NULL);
    bool written = write_rows(tape, stream, rig, view);
    fclose(stream);
    const char *reply = web_reply(text);
    return written ? reply : NULL;
}

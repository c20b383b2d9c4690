/* A tape to and from a trace file, through the tool's own reader and writer. */
#include "../../tuning/camera_log.h"
#include "reply.h"
#include "scenes.h"
#include "tape.h"
#include "vec.h"

#include <stdlib.h>
#include <string.h>

#define MAP_EVENTS (JIB_EVENT_LEVEL | JIB_EVENT_BOUNDS)

static bool keep_level(web_tape *tape, jib_trace_reader *reader) {
    jib_level_file **levels = (jib_level_file **)realloc(
        (void *)tape->levels, (tape->level_count + 1) * sizeof(jib_level_file *));
    if (!levels)
        return false;
    levels[tape->level_count++] = jib_trace_reader_take_level(reader);
    tape->levels = levels;
    return true;
}

/* Each row is tried on a camera, so that what is kept can be replayed. */
static bool read_rows(web_tape *tape, jib_trace_reader *reader, const char *name,
                      jib_rect *bounds) {
    jib_rig rig = jib_rig_default();
    jib_replay trial = {.setup = {&rig, 1, .viewport = WEB_USUAL_VIEW, .ignored = WEB_RIG_EVENTS}};
    for (const jib_trace_row *row; (row = jib_trace_read(reader, &web_fault));) {
        int64_t line = jib_trace_reader_line(reader);
        jib_status status = jib_replay_step(&trial, row);
        if (status != JIB_OK)
            return jib_file_fail(&web_fault, name, line, trial.column, "%s",
                                 jib_status_message(status));
        if (row->events & JIB_EVENT_LEVEL && !keep_level(tape, reader))
            return jib_file_fail(&web_fault, name, line, NULL, "out of memory");
        if (row->events & JIB_EVENT_OWN_RIG && tape->own_zoom == 0)
            tape->own_zoom = row->rig.zoom.start;
        if (!web_tape_add(tape, row))
            return jib_file_fail(&web_fault, name, line, NULL,
                                 "the studio holds at most %d rows; jib report takes any number",
                                 WEB_MAX_ROWS);
    }
    *bounds = trial.bounds;
    if (web_fault.cause[0])
        return false;
    return tape->rows > 0 || jib_file_fail(&web_fault, name, 0, NULL, "has a header but no rows");
}

static void keep_warnings(web_tape *tape, jib_trace_reader *reader) {
    for (const jib_file_error *warning; (warning = jib_trace_reader_warning(reader));) {
        size_t used = strlen(tape->warnings);
        snprintf(tape->warnings + used, sizeof tape->warnings - used, "%s%s", used ? "\n" : "",
                 warning->text);
    }
}

/* A trace that holds a level keeps it, and has the map's art if it ends with the map's bounds. One
 * that names the map takes the map's level, whose zones follow the rig as it is tuned. */
static void choose_scene(web_tape *tape, const char *played_in, jib_rect bounds,
                         const pg_scene *current) {
    const pg_scene *named = web_scene_find(played_in);
    bool has_level = tape->level_count > 0;
    snprintf(tape->played_in, sizeof tape->played_in, "%s", web_file_name(played_in));
    tape->borrows_scene = !has_level && !*played_in;
    bool suits_map = has_level ? rect_equal(bounds, web_map.bounds)
                               : tape->borrows_scene && current == web_map.scene;
    tape->scene = named                        ? named
                  : web_map.scene && suits_map ? web_map.scene
                                               : pg_scene_find("grid");
    tape->setup = (pg_setup){tape->target_count, web_map.assets};
    tape->out_of_place = *played_in && !named && !has_level;
    if (named && named == web_map.scene)
        tape->events &= ~JIB_EVENT_LEVEL;
}

bool web_tape_read(web_tape *tape, const char *bytes, size_t size, const char *name,
                   const pg_scene *current) {
    if (size == 0)
        return jib_file_fail(&web_fault, name, 0, NULL, "is empty; a trace begins with t,x,y");
    FILE *stream = fmemopen((void *)bytes, size, "r");
    if (!stream)
        return jib_file_fail(&web_fault, name, 0, NULL, "out of memory");
    jib_trace_reader *reader = jib_trace_reader_open(stream, name, &web_fault);
    jib_rect bounds = {0};
    jib_file_error lack;
    tape->logs_camera = reader && jib_camera_log_begin(&(jib_camera_log){0}, reader, &lack);
    bool read = reader && read_rows(tape, reader, name, &bounds);
    if (read) {
        keep_warnings(tape, reader);
        choose_scene(tape, jib_trace_reader_played_in(reader), bounds, current);
    }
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

/* A run on the map then replays with no other file. */
static void add_map(jib_trace_row *row) {
    row->level = web_map.level;
    row->bounds = row->events & JIB_EVENT_BOUNDS ? row->bounds : web_map.bounds;
    row->events |= MAP_EVENTS;
}

static bool write_rows(const web_tape *tape, FILE *stream, const jib_rig *rig, jib_vec2 view,
                       int32_t skipped) {
    jib_events events = (tape->events & ~WEB_RIG_EVENTS) | JIB_EVENT_SET_RIG | JIB_EVENT_VIEW;
    bool on_map = tape->scene == web_map.scene, by_map = on_map && !(events & JIB_EVENT_LEVEL);
    const char *played_in = by_map ? web_map.name : on_map ? NULL : tape->scene->name;
    events |= by_map ? MAP_EVENTS : 0;
    jib_trace_writer writer = {stream,           "trace",          tape->target_count,
                               tape->shot_count, .events = events, .played_in = played_in};
    jib_trace_row row = {0};
    web_place place = {.view = view};
    for (int32_t index = 0; web_tape_next(tape, &place, &row); index++) {
        if (index < skipped)
            continue;
        bool begins = index == 0 || row.events & JIB_EVENT_RESET;
        if (begins)
            add_setup(&row, rig, web_view_or_usual(view));
        if (begins && by_map)
            add_map(&row);
        if (!jib_trace_write(&writer, &row, &web_fault))
            return false;
    }
    return true;
}

const char *web_tape_write(const web_tape *tape, const jib_rig *rig, jib_vec2 view,
                           int32_t skipped) {
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return web_reply(NULL);
    bool written = write_rows(tape, stream, rig, view, skipped);
    fclose(stream);
    const char *reply = web_reply(text);
    return written ? reply : NULL;
}

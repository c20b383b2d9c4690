#include "recording.h"

#include <math.h>

#include "system/system.h"
#include "text.h"

static bool use_rig_in_map(void *map, const jib_rig *rig) {
    return jib_map_set_rig(map, rig, NULL);
}

void cli_record(jib_run *run, cli_camera *camera, const cli_session *session, cli_trace *trace,
                jib_rig *first, jib_camera_log *log) {
    jib_file_error error;
    if (log && !jib_camera_log_begin(log, trace->reader, &error))
        cli_fail("%s", error.text);
    if (cli_camera_count(session, trace) > 1)
        cli_fail("give one --rig: only a trace with a 'rig' column uses more");
    cli_camera_open(camera, session, trace, 0);
    for (const jib_trace_row *row; (row = cli_trace_next(trace));) {
        cli_camera_step(camera, trace, row);
        if (run->count == 0 && first)
            *first = session->rig_count ? session->rigs[0] : jib_camera_rig(&camera->replay.camera);
        if (log && jib_trace_row_updates(row) && !jib_camera_log_add(log, trace->reader, &error))
            cli_fail("%s", error.text);
        if (!jib_run_add(run, row, trace->reader))
            cli_fail("out of memory");
    }
    if (run->count == 0)
        cli_fail("%s: has no rows", trace->name);
    run->name = trace->name;
    run->setup = camera->replay.setup;
    run->context = camera->map;
    run->use_rig = camera->map ? use_rig_in_map : NULL;
}

void cli_take_seed(const cli_option *option, const char *text) {
    double seed;
    cli_take_number(&(cli_option){option->name, option->value, .to = &seed}, text);
    if (seed != floor(seed))
        cli_fail("--%s %s: must be a whole number", option->name, text);
    *(uint64_t *)option->to = (uint64_t)seed;
}

static int tenths_shown;

static void show_progress(void *context, double share) {
    (void)context;
    for (; tenths_shown <= 10 * share; tenths_shown++)
        fprintf(stderr, tenths_shown ? " %d0%%" : "Searching: %d%%", tenths_shown);
    fflush(stderr);
}

jib_progress cli_progress(void) {
    return (jib_progress){show_progress, NULL};
}

void cli_progress_end(void) {
    if (tenths_shown > 0)
        fputs(" done\n", stderr);
}

/* Of a rig file that has been read already; NULL if it has none. */
static json_t *schema_of(const char *path) {
    size_t size;
    char *text = jib_read_file(path, JIB_MAX_RIG_BYTES, &size, NULL);
    bool decoded = text && jib_decode_text(&text, &size, path, NULL);
    json_t *root = decoded ? jib_parse_json(text, size, JSON_DECODE_INT_AS_REAL, path, NULL) : NULL;
    json_t *schema = json_incref(json_object_get(root, "$schema"));
    json_decref(root);
    free(text);
    return schema;
}

void cli_save_rig(cli_output *output, const jib_rig *rig, const char *source) {
    if (!output)
        return;
    jib_rig_text json = jib_rig_to_json(rig);
    FILE *stream = cli_output_stream(output);
    json_t *schema =
        source && !cli_is_preset(source) && cli_file_at(source).regular ? schema_of(source) : NULL;
    fputc('{', stream);
    if (schema) {
        fputs("\n  \"$schema\": ", stream);
        json_dumpf(schema, stream, JSON_ENCODE_ANY);
        fputc(',', stream);
    }
    fputs(json.text + 1, stream);
    json_decref(schema);
    cli_output_commit(output);
}

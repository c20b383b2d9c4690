#include "host.h"

#include "../camera_log.h"
#include "../changes.h"
#include "../fit.h"
#include "../tune.h"
#include "reply.h"
#include "scene.h"
#include "tape.h"
#include "vec.h"

/* A worker makes one search, and is then ended: nothing here is freed. */
static jib_tune_request tuning;
static jib_run run;

static void show_progress(void *context, double share) {
    (void)context;
    web_show_progress(share);
}

static const jib_level *level_of(const pg_scene *scene) {
    static _Alignas(max_align_t) unsigned char state[PG_STATE_BYTES];
    static pg_subject subject;
    if (!scene)
        return NULL;
    scene->start(state, &(pg_setup){.players = 1});
    scene->subject(state, &subject);
    return &subject.level;
}

/* `log` may be NULL. */
static bool read_run(const char *bytes, size_t size, const char *name, jib_vec2 view,
                     jib_camera_log *log) {
    FILE *stream = size > 0 ? fmemopen((void *)bytes, size, "r") : NULL;
    jib_trace_reader *reader = stream ? jib_trace_reader_open(stream, name, &web_fault) : NULL;
    if (!stream)
        jib_file_fail(&web_fault, name, 0, NULL, "is empty; a trace begins with t,x,y");
    if (!reader || (log && !jib_camera_log_begin(log, reader, &web_fault)))
        return false;
    for (const jib_trace_row *row; (row = jib_trace_read(reader, &web_fault));) {
        if (log && jib_trace_row_updates(row) && !jib_camera_log_add(log, reader, &web_fault))
            break;
        if (run.count == WEB_MAX_ROWS || !jib_run_add(&run, row, reader)) {
            jib_file_fail(&web_fault, name, 0, NULL, "has more rows than the studio holds");
            break;
        }
    }
    run.name = name;
    run.setup =
        (jib_replay_setup){.rig_count = 1,
                           .level = level_of(pg_scene_find(jib_trace_reader_played_in(reader))),
                           .viewport = web_view_or_usual(view),
                           .ignored = WEB_RIG_EVENTS};
    jib_trace_reader_close(reader);
    return !web_fault.cause[0];
}

static json_t *describe_rig(const jib_rig *given, const jib_rig *found, bool good) {
    json_t *changes = json_array();
    jib_change change;
    for (int32_t i = 0; i < jib_param_count(); i++)
        if (jib_rig_change(given, found, i, &change))
            json_array_append_new(changes,
                                  json_pack("[sss]", change.key, change.before, change.after));
    return json_pack("{ss so sb}", "rig", web_reply_rig(found), "changes", changes, "good", good);
}

static const char *refuse(const char *name, const char *fault) {
    jib_file_fail(&web_fault, name, 0, NULL, "%s", fault);
    return NULL;
}

void web_tune_limit(int figure, int sign, double value) {
    jib_limits_add(&tuning.limits, (jib_limit){figure, sign, value});
}

bool web_tune_hold(const char *name) {
    return jib_tune_hold(&tuning, name) ||
           jib_file_fail(&web_fault, name, 0, NULL,
                         "is not a key or a group of keys; did you mean %s?",
                         jib_param_nearest(name)->key);
}

/* As the page measures it. A search with no limits assumes a cut at each teleport. */
static void measure_as_played(const jib_rig *rig, jib_report *report) {
    static jib_playback playback;
    jib_playback_start(&playback, &run, rig);
    while (jib_playback_step(&playback))
        jib_report_add(report, &playback.replay, &playback.row);
}

static json_t *describe_figure(const jib_tune_result *found, const jib_report played[2],
                               int32_t index) {
    const jib_report *const columns[] = {
        &played[0],          &played[1], &found->before, &found->after, &found->unseen_before,
        &found->unseen_after};
    json_t *values = json_array(), *limits = json_array();
    for (int i = 0; i < COUNT_OF(columns); i++)
        json_array_append_new(values, web_number(jib_report_figure(columns[i], index).value));
    for (int32_t i = 0; i < found->limits.count; i++) {
        jib_limit limit = found->limits.at[i];
        if (limit.figure == index)
            json_array_append_new(limits,
                                  json_pack("{si sf sb}", "sign", limit.sign, "value", limit.value,
                                            "met", jib_limit_holds(limit, &found->after)));
    }
    return json_pack("{so so}", "values", values, "limits", limits);
}

const char *web_tune(const char *trace, size_t size, const char *name, const char *rig) {
    static jib_tune_result found;
    static jib_report played[2];
    if (!web_parse_rig(&tuning.rig, rig) || !read_run(trace, size, name, vec(0, 0), NULL))
        return NULL;
    tuning.runs = &run;
    tuning.run_count = 1;
    tuning.progress.show = show_progress;
    const char *fault = jib_tune(&tuning, &found);
    if (fault)
        return refuse(name, fault);
    json_t *reply = describe_rig(&tuning.rig, &found.rig, found.met);
    measure_as_played(&tuning.rig, &played[0]);
    measure_as_played(&found.rig, &played[1]);
    bool cuts = tuning.limits.count == 0 && !isnan(jib_run_first_teleport(&run, &tuning.rig));
    json_t *figures = json_array(), *notes = json_array();
    for (int32_t i = 0; i < JIB_FIGURE_COUNT; i++)
        json_array_append_new(figures, describe_figure(&found, played, i));
    for (int32_t i = 0; i < found.note_count; i++)
        json_array_append_new(notes, json_string(found.notes[i]));
    json_object_update_new(
        reply, json_pack("{so so sb}", "figures", figures, "notes", notes, "cuts", cuts));
    return web_reply_json(reply);
}

static json_t *describe_gap(jib_gap gap) {
    return json_pack("{so so so}", "rms", web_number(gap.rms), "worst", web_number(gap.worst), "at",
                     web_number(gap.worst_at));
}

static json_t *describe_fit(const jib_fit_result *found) {
    jib_rect box = found->bounds;
    json_t *bounds =
        rect_has_area(box) ? json_pack("[ffff]", box.x, box.y, box.width, box.height) : NULL;
    json_t *start = found->has_start ? json_pack("[ff]", found->start.x, found->start.y) : NULL;
    const bool(*held)[2] = found->held;
    return json_pack("{s[bbbb] s[oo] so? so? sb}", "held", held[0][0], held[0][1], held[1][0],
                     held[1][1], "gaps", describe_gap(found->given_gap), describe_gap(found->gap),
                     "bounds", bounds, "start", start, "cuts", found->cuts);
}

const char *web_fit(const char *trace, size_t size, const char *name, const char *rig, double width,
                    double height, bool corner) {
    static jib_camera_log log;
    jib_rig given;
    jib_fit_result found;
    if (!read_run(trace, size, name, vec(width, height), &log) || !web_parse_rig(&given, rig))
        return NULL;
    jib_fit_request request = {&run, log.positions, .given = &given, .corner = corner,
                               .progress.show = show_progress};
    const char *fault = jib_fit(&request, &found);
    if (fault)
        return refuse(name, fault);
    json_t *reply = describe_rig(&given, &found.rig, found.gap.rms <= found.near);
    json_object_update_new(reply, describe_fit(&found));
    return web_reply_json(reply);
}

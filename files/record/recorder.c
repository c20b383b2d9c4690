/* A camera's journal and its updates, as the rows of a trace. */
#include "jib/record.h"

#include <string.h>

#include "../level/fields.h"
#include "../replay/columns.h"
#include "../write/trace_lines.h"
#include "jib/level_file.h"

#define RECORDING "the recording"
#define SHORTEST_DT 1e-9 /* a shorter update may count as a pause */

/* One call's work. The recorder is a copy, as the text may turn out not to fit. */
typedef struct draft {
    jib_recorder recorder;
    jib_layout layout;
    jib_trace_row row;
    jib_buffer out;
    jib_file_error *error;
} draft;

static struct jib_note note_at(const struct jib_journal *journal, int32_t at) {
    struct jib_note note;
    memcpy(&note, journal->notes + at, sizeof note);
    return note;
}

static bool is_new(const struct jib_journal *journal) {
    return journal->takes == 0;
}

size_t jib_recorder_size(void) {
    return sizeof(jib_recorder);
}

/* The next write can then tell whether anything has happened to the camera unseen. */
static void mark_camera(jib_recorder *recorder, jib_camera *camera) {
    recorder->clock = camera->clock;
    recorder->pauses = camera->journal.pauses;
    recorder->takes = camera->journal.takes = camera->journal.takes % UINT32_MAX + 1;
}

bool jib_recorder_start(jib_recorder *recorder, jib_camera *camera, jib_file_error *error) {
    const struct jib_journal *journal = &camera->journal;
    bool updated = camera->clock != 0 || journal->pauses > 0;
    if (is_new(journal) && journal->size <= 0)
        return jib_file_fail(error, RECORDING, 0, NULL, "the camera is not initialised");
    *recorder = (jib_recorder){.rig = jib_rig_default()};
    if (updated || !is_new(journal) || journal->overflowed) {
        jib_camera_restate(camera, updated);
        mark_camera(recorder, camera);
    }
    return true;
}

bool jib_recorder_is_due(const jib_camera *camera) {
    return camera->journal.size > JIB_JOURNAL_BYTES - JIB_LONGEST_COMMAND;
}

static bool end_row(draft *work) {
    double t = work->row.t;
    if (!jib_check_row(&work->layout, &work->row, RECORDING, 0, work->error))
        return false;
    jib_put_row(&work->out.sink, &work->layout, &work->row, false);
    jib_trace_row_clear(&work->row);
    work->row.t = t;
    return true;
}

static bool end_commands(draft *work) {
    work->row.events |= JIB_EVENT_NO_UPDATE;
    return end_row(work);
}

/* A row applies its events in one order, once each, and has one rig. */
static bool fits_row(const jib_trace_row *row, jib_events event) {
    return row->events < event && !(row->events & JIB_EVENT_OWN_RIG && event & JIB_EVENT_OWN_RIG);
}

/* A rig is noted as its changes, so the row keeps the last one. */
static bool take_commands(draft *work, const struct jib_journal *journal) {
    jib_trace_row *row = &work->row;
    row->rig = is_new(journal) ? jib_rig_default() : work->recorder.rig;
    for (int32_t at = 0; at < journal->size;) {
        struct jib_note note = note_at(journal, at);
        jib_events event = JIB_EVENT_BIT(note.event);
        if (note.begins && !fits_row(row, event) && !end_commands(work))
            return false;
        jib_row_begin_event(row, event);
        memcpy((char *)row + note.offset, journal->notes + at + sizeof note, note.size);
        at += (int32_t)sizeof note + note.size;
    }
    work->recorder.rig = row->rig;
    return true;
}

static void take_scene(draft *work, const jib_scene *scene) {
    jib_trace_row *row = &work->row;
    uint64_t level_hash = jib_level_hash(scene->level);
    if (level_hash != work->recorder.level_hash) {
        jib_row_begin_event(row, JIB_EVENT_LEVEL);
        row->level = scene->level;
    }
    work->recorder.level_hash = level_hash;
    row->target_count = scene->target_count;
    for (int32_t i = 0; i < scene->target_count; i++) {
        row->targets[i] = scene->targets[i];
        row->weights[i] = scene->weights ? scene->weights[i] : 1;
    }
}

/* A replay's first dt is 0, and its others are differences, unless the row says otherwise. */
static void take_time(draft *work, double dt) {
    double before = work->recorder.t;
    work->recorder.t = work->row.t;
    if (work->row.t - before != dt || (before == 0 && dt != 0)) {
        jib_row_begin_event(&work->row, JIB_EVENT_DT);
        work->row.dt = dt;
    }
}

/* Whether the camera is where the last write left it, but for one update of `dt` if `updated`. */
static bool follows_on(const jib_recorder *recorder, const jib_camera *camera, bool updated,
                       double dt) {
    const struct jib_journal *journal = &camera->journal;
    bool fresh = is_new(journal);
    double clock = fresh ? 0 : recorder->clock;
    uint32_t pauses = journal->pauses - (fresh ? 0 : recorder->pauses);
    if (!fresh && journal->takes != recorder->takes)
        return false;
    if (updated && pauses == 0)
        return dt > 0 && camera->clock == clock + dt;
    return camera->clock == clock && pauses == updated && (!updated || dt < SHORTEST_DT);
}

static bool check_camera(const draft *work, const jib_camera *camera, bool updated, double dt) {
    const char *fault = work->recorder.stopped ? "has stopped"
                        : camera->journal.overflowed
                            ? "stopped: the camera had too many commands between two updates"
                        : !follows_on(&work->recorder, camera, updated, dt)
                            ? "stopped: the camera had an update that was not recorded, or was put "
                              "back to a saved state"
                            : NULL;
    return !fault || jib_file_fail(work->error, RECORDING, 0, NULL, "%s", fault);
}

static bool compose_rows(draft *work, const jib_camera *camera, const jib_scene *scene, double dt) {
    if (!check_camera(work, camera, scene != NULL, dt))
        return false;
    if (!work->recorder.has_header)
        jib_put_header(&work->out.sink, &work->layout);
    jib_trace_row_clear(&work->row);
    work->row.t = work->recorder.t + (scene ? dt : 0);
    if (!take_commands(work, &camera->journal))
        return false;
    if (!scene)
        return !work->row.events || end_commands(work);
    take_scene(work, scene);
    take_time(work, dt);
    return end_row(work) &&
           (work->out.size <= JIB_MAX_LEVEL_BYTES ||
            jib_file_fail(work->error, RECORDING, 0, NULL, "stopped: the level is too large"));
}

int32_t jib_recorder_write(jib_recorder *recorder, jib_camera *camera, const jib_scene *scene,
                           double dt, char *text, int32_t capacity, jib_file_error *error) {
    draft work;
    work.recorder = *recorder;
    work.layout = jib_recording_layout(NULL);
    work.out = jib_buffer_of(text, capacity > 0 ? (size_t)capacity : 0);
    work.error = error;
    if (!compose_rows(&work, camera, scene, dt)) {
        recorder->stopped = true;
        return -1;
    }
    if (work.out.size <= work.out.capacity) {
        *recorder = work.recorder;
        recorder->has_header = true;
        mark_camera(recorder, camera);
        camera->journal.size = 0;
    }
    return (int32_t)work.out.size;
}

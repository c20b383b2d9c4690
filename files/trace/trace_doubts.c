#include "trace_doubts.h"

#include <string.h>

enum { SLOW_STEPS_TO_DOUBT = 8, TIME_IS_SETTLED = -1 };

/* The manual names these, so nobody expects them to reach the camera. */
static bool is_known_extra(const char *name) {
    return !*name || strcmp(name, "dt") == 0 || strcmp(name, "camera_x") == 0 ||
           strcmp(name, "camera_y") == 0;
}

/* The longest column that the trace lacks and that ends the name, as "grounded" ends "is_grounded".
 */
static const char *column_within(const jib_header *header, const char *name) {
    for (; *name; name++) {
        int32_t column = jib_trace_column_find(name);
        if (column >= 0 && jib_header_cell(header, column) < 0)
            return name;
    }
    return NULL;
}

void jib_doubt_columns(jib_trace_doubts *doubts, const jib_header *header,
                       const jib_records *records) {
    char names[400] = "";
    for (int32_t i = 0; i < header->count; i++) {
        const char *name = records->cells[i].text;
        size_t used = strlen(names);
        if (header->columns[i] != JIB_COLUMN_EXTRA || is_known_extra(name) ||
            used + 1 == sizeof names)
            continue;
        const char *meant = strlen(name) <= 40 ? column_within(header, name) : NULL;
        snprintf(names + used, sizeof names - used,
                 meant ? "%s%.40s (did you mean %s?)" : "%s%.40s", used ? ", " : "", name, meant);
    }
    doubts->untold[JIB_DOUBT_COLUMNS] = *names;
    jib_file_fail(&doubts->warnings[JIB_DOUBT_COLUMNS], records->name, records->line, NULL,
                  "these are not a trace's columns, and are ignored: %s", names);
}

/* No game draws under one frame a second, from its first on. */
void jib_doubt_time(jib_trace_doubts *doubts, const jib_trace_row *row,
                    const jib_records *records) {
    if (doubts->slow_steps == TIME_IS_SETTLED || !jib_trace_row_updates(row))
        return;
    double step = doubts->timed ? row->t - doubts->last_t : 0;
    doubts->timed = true;
    doubts->last_t = row->t;
    if (step == 0)
        return;
    if (step >= 1 && ++doubts->slow_steps < SLOW_STEPS_TO_DOUBT)
        return;
    doubts->slow_steps = TIME_IS_SETTLED;
    doubts->untold[JIB_DOUBT_TIME] = step >= 1;
    jib_file_fail(&doubts->warnings[JIB_DOUBT_TIME], records->name, records->line, "t",
                  "is read as seconds, so these rows are %.3g s apart; if it counts %s", step,
                  step == 1 ? "frames, divide it by the frame rate"
                            : "milliseconds, divide it by 1000");
}

const jib_file_error *jib_next_doubt(jib_trace_doubts *doubts) {
    for (int i = 0; i < JIB_DOUBTS; i++)
        if (doubts->untold[i]) {
            doubts->untold[i] = false;
            return &doubts->warnings[i];
        }
    return NULL;
}

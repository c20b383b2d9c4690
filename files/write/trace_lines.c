#include "trace_lines.h"

#include <string.h>

#include "../level/level_write.h"
#include "../replay/columns.h"
#include "rig_write.h"

/* The columns of text, numbered on from the table's. */
enum { TEXT_SET_RIG, TEXT_TUNE, TEXT_PLAYED_IN, TEXT_LEVEL, TEXT_COUNT };
static const jib_events text_events[TEXT_COUNT] = {JIB_EVENT_SET_RIG, JIB_EVENT_TUNE, 0,
                                                   JIB_EVENT_LEVEL};

/* A level's pieces are on rows with no update. */
static jib_events events_with_columns(const jib_layout *layout) {
    return layout->events | (layout->events & JIB_EVENT_LEVEL ? JIB_EVENT_NO_UPDATE : 0);
}

static bool has_column(const jib_layout *layout, int32_t column) {
    int32_t text = column - jib_trace_column_count();
    if (text >= 0)
        return text == TEXT_PLAYED_IN ? layout->played_in != NULL
                                      : (layout->events & text_events[text]) != 0;
    jib_column_facts facts = jib_column_describe(column);
    return column <= JIB_COLUMN_Y ||
           (facts.target < layout->target_count && facts.shot < layout->shot_count &&
            (events_with_columns(layout) & facts.event) == facts.event);
}

static bool comes_last(const jib_layout *layout, int32_t column) {
    if (!layout->ragged || column >= jib_trace_column_count())
        return false;
    jib_column_facts facts = jib_column_describe(column);
    return facts.target > 0 || facts.shot >= 0;
}

/* The layout's columns in order: start with -1, and stop at -1. */
static int32_t next_column(const jib_layout *layout, int32_t column) {
    int32_t count = jib_trace_column_count() + TEXT_COUNT;
    bool last = column >= 0 && comes_last(layout, column);
    for (;;) {
        if (++column == count && last)
            return -1;
        if (column == count) {
            column = 0;
            last = true;
        }
        if (comes_last(layout, column) == last && has_column(layout, column))
            return column;
    }
}

void jib_put_header(jib_sink *sink, const jib_layout *layout) {
    for (int32_t column = -1; (column = next_column(layout, column)) >= 0;) {
        int32_t text = column - jib_trace_column_count();
        jib_column_name name = jib_trace_column_name(column);
        jib_put(sink, column ? "," : "");
        jib_put(sink, text < 0                 ? name.text
                      : text == TEXT_PLAYED_IN ? JIB_PLAYED_IN
                                               : jib_event_column(text_events[text]));
    }
    jib_put(sink, "\n");
}

/* ---- A line ---- */

/* As a sink, it takes the inside of a quoted cell. Not libcsv's: a game that only writes traces
 * links nothing under the LGPL. */
typedef struct csv_line {
    jib_sink sink, *out;
    const jib_layout *layout;
    const jib_trace_row *row;
    int32_t commas;   /* owed, for the cells since the last that was filled */
    size_t cell_size; /* of a level's piece, so far */
} csv_line;

static void put_quoted(jib_sink *sink, const char *bytes, size_t size) {
    jib_sink *out = ((csv_line *)sink)->out;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '"')
            out->put(out, "\"", 1);
        out->put(out, bytes + i, 1);
    }
}

static void pay_commas(csv_line *line) {
    for (; line->commas > 0; line->commas--)
        line->out->put(line->out, ",", 1);
}

static const char *preset_of(const jib_rig *rig) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_rig preset = jib_preset(jib_preset_name(i));
        jib_buffer differences = jib_buffer_of(NULL, 0);
        jib_put_keys(&differences.sink, rig, &preset);
        if (differences.size == strlen("{}"))
            return jib_preset_name(i);
    }
    return NULL;
}

/* A game's recording holds even a preset by value, as a later release may change the preset. */
static void put_rig(csv_line *line) {
    const char *preset = line->layout->ragged ? NULL : preset_of(&line->row->rig);
    pay_commas(line);
    if (preset) {
        jib_put(line->out, preset);
        return;
    }
    jib_rig_text json = jib_rig_to_json(&line->row->rig);
    jib_put(line->out, "\"");
    for (const char *at = json.text; *at; at++)
        if (*at != ' ' && *at != '\n') /* no key or choice has a space in it */
            put_quoted(&line->sink, at, 1);
    jib_put(line->out, "\"");
}

static void put_played_in(csv_line *line) {
    pay_commas(line);
    jib_put(line->out, "\"");
    jib_put(&line->sink, line->layout->played_in);
    jib_put(line->out, "\"");
}

static void put_cell(csv_line *line, int32_t column, bool first) {
    int32_t text = column - jib_trace_column_count();
    jib_events rig_event =
        line->row->events & JIB_EVENT_SET_RIG ? JIB_EVENT_SET_RIG : JIB_EVENT_TUNE;
    double value;
    if (jib_trace_row_get(line->row, column, &value)) {
        pay_commas(line);
        jib_put_number(line->out, value);
    } else if (text == TEXT_PLAYED_IN && first) {
        put_played_in(line);
    } else if (text >= 0 && text_events[text] & line->row->events & rig_event) {
        put_rig(line);
    } else if (column <= JIB_COLUMN_Y) {
        pay_commas(line);
    }
}

/* Stops with the commas owed that come before the column `until`, or else at the line's end. */
static void put_cells(csv_line *line, int32_t until, bool first) {
    for (int32_t column = -1; (column = next_column(line->layout, column)) >= 0;) {
        line->commas += column > 0;
        if (column == until)
            return;
        put_cell(line, column, first);
    }
}

/* ---- A level, in pieces. Its column is the last of a layout that is not ragged ---- */

static void put_level_text(jib_sink *sink, const char *bytes, size_t size) {
    csv_line *line = (csv_line *)sink;
    if (line->cell_size >= JIB_LEVEL_CELL_BYTES && *bytes == ',') { /* as no formula begins so */
        jib_put(line->out, "\"\n");
        line->cell_size = 0;
    }
    if (line->cell_size == 0) {
        put_cells(line, jib_trace_column_count() + TEXT_LEVEL, false);
        pay_commas(line);
        jib_put(line->out, "\"");
    }
    put_quoted(sink, bytes, size);
    line->cell_size += size;
}

static void put_level_lines(jib_sink *sink, const jib_layout *layout, const jib_trace_row *row) {
    jib_trace_row bare = {.t = row->t, .events = JIB_EVENT_NO_UPDATE};
    csv_line line = {{put_level_text}, sink, layout, &bare, 0, 0};
    if (row->level)
        jib_put_level(&line.sink, row->level);
    else
        jib_put(&line.sink, "null");
    jib_put(sink, "\"\n");
}

void jib_put_row(jib_sink *sink, const jib_layout *layout, const jib_trace_row *row, bool first) {
    csv_line line = {{put_quoted}, sink, layout, row, 0, 0};
    if (row->events & JIB_EVENT_LEVEL)
        put_level_lines(sink, layout, row);
    put_cells(&line, -1, first);
    if (!layout->ragged)
        pay_commas(&line);
    jib_put(sink, "\n");
}

/* ---- Checks ---- */

#define NO_COLUMN "the writer was not given this column"

/* What is written must read back, so each cell is tried on a row as a reader would fill it. */
static bool check_cells(const jib_layout *layout, const jib_trace_row *row, const char *name,
                        int64_t line, jib_file_error *error) {
    jib_trace_row trial;
    jib_trace_row_clear(&trial);
    const char *rule;
    for (int32_t column = 0; column < jib_trace_column_count(); column++) {
        double value;
        if (!jib_trace_row_get(row, column, &value))
            continue;
        rule = has_column(layout, column) ? jib_trace_row_set(&trial, column, value) : NO_COLUMN;
        if (rule)
            return jib_file_fail(error, name, line, jib_trace_column_name(column).text, "%s", rule);
    }
    rule = jib_trace_row_finish(&trial);
    return !rule || jib_file_fail(error, name, line, NULL, "%s", rule);
}

bool jib_check_row(const jib_layout *layout, const jib_trace_row *row, const char *name,
                   int64_t line, jib_file_error *error) {
    jib_problem problem;
    for (int text = 0; text < TEXT_COUNT; text++)
        if (row->events & text_events[text] & ~layout->events)
            return jib_file_fail(error, name, line, jib_event_column(text_events[text]), NO_COLUMN);
    /* The camera runs in an outline that crosses itself, so a trace must hold one. */
    if ((row->events & JIB_EVENT_OWN_RIG && jib_rig_validate(&row->rig, &problem) != JIB_OK) ||
        (row->events & JIB_EVENT_LEVEL && row->level &&
         jib_level_validate(row->level, &problem) != JIB_OK && !problem.has_crossing))
        return jib_file_fail(error, name, line, problem.key, "%s", problem.rule);
    return check_cells(layout, row, name, line, error);
}

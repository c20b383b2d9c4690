/* Rows, as CSV. */
#include <errno.h>
#include <string.h>

#include "columns.h"
#include "jib/files.h"
#include "number.h"

static const uint32_t rig_events[] = {JIB_EVENT_SET_RIG, JIB_EVENT_TUNE};

static bool has_column(const jib_trace_writer *writer, int32_t column) {
    jib_column_facts facts = jib_column_describe(column);
    return column <= JIB_COLUMN_Y ||
           (facts.target < writer->target_count && facts.shot < writer->shot_count &&
            (writer->events & facts.event) == facts.event);
}

static void write_header(const jib_trace_writer *writer) {
    for (int32_t column = 0; column < jib_trace_column_count(); column++)
        if (has_column(writer, column))
            fprintf(writer->stream, "%s%s", column ? "," : "", jib_trace_column_name(column).text);
    for (int i = 0; i < 2; i++)
        if (writer->events & rig_events[i])
            fprintf(writer->stream, ",%s", jib_event_column(rig_events[i]));
    fputs(writer->played_in ? "," JIB_PLAYED_IN "\n" : "\n", writer->stream);
}

/* Not libcsv's: a game that only writes traces links nothing under the LGPL. */
static void write_quoted(FILE *stream, const char *text, size_t size) {
    fputc('"', stream);
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '"')
            fputc('"', stream);
        fputc(text[i], stream);
    }
    fputc('"', stream);
}

/* A preset's name if it is one, or else JSON on one line. No key or choice has a space in it. */
static void write_rig(FILE *stream, const jib_rig *rig) {
    jib_rig_text json = jib_rig_to_json(rig);
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_rig preset = jib_preset(jib_preset_name(i));
        if (strcmp(json.text, jib_rig_to_json(&preset).text) == 0) {
            fputs(jib_preset_name(i), stream);
            return;
        }
    }
    size_t size = 0;
    for (const char *at = json.text; *at; at++)
        if (*at != ' ' && *at != '\n')
            json.text[size++] = *at;
    write_quoted(stream, json.text, size);
}

static void write_cells(const jib_trace_writer *writer, const jib_trace_row *row) {
    for (int32_t column = 0; column < jib_trace_column_count(); column++) {
        double value;
        if (!has_column(writer, column))
            continue;
        fputs(column ? "," : "", writer->stream);
        if (jib_trace_row_get(row, column, &value))
            fputs(jib_number_format(value).text, writer->stream);
    }
    for (int i = 0; i < 2; i++) {
        fputs(writer->events & rig_events[i] ? "," : "", writer->stream);
        if (row->events & rig_events[i] && !(i > 0 && row->events & rig_events[0]))
            write_rig(writer->stream, &row->rig);
    }
}

static void end_row(const jib_trace_writer *writer) {
    if (writer->played_in)
        fputc(',', writer->stream);
    if (writer->played_in && writer->rows == 1)
        write_quoted(writer->stream, writer->played_in, strlen(writer->played_in));
    fputc('\n', writer->stream);
}

/* What is written must read back, so each cell is tried on a row as a reader would fill it. */
static bool check_cells(const jib_trace_writer *writer, const jib_trace_row *row,
                        jib_file_error *error) {
    jib_trace_row trial;
    jib_trace_row_clear(&trial);
    const char *rule;
    for (int32_t column = 0; column < jib_trace_column_count(); column++) {
        double value;
        if (!jib_trace_row_get(row, column, &value))
            continue;
        rule = has_column(writer, column) ? jib_trace_row_set(&trial, column, value)
                                          : "the writer was not given this column";
        if (rule)
            return jib_file_fail(error, writer->name, writer->rows + 2,
                                 jib_trace_column_name(column).text, "%s", rule);
    }
    rule = jib_trace_row_finish(&trial);
    return !rule || jib_file_fail(error, writer->name, writer->rows + 2, NULL, "%s", rule);
}

static bool check_rig(const jib_trace_writer *writer, const jib_trace_row *row,
                      jib_file_error *error) {
    uint32_t events = row->events & JIB_EVENT_OWN_RIG;
    jib_problem problem;
    if (events & ~writer->events)
        return jib_file_fail(error, writer->name, writer->rows + 2,
                             jib_event_column(events & ~writer->events),
                             "the writer was not given this column");
    return !events || jib_rig_validate(&row->rig, &problem) == JIB_OK ||
           jib_file_fail(error, writer->name, writer->rows + 2, problem.key, "%s", problem.rule);
}

bool jib_trace_write(jib_trace_writer *writer, const jib_trace_row *row, jib_file_error *error) {
    if (!check_cells(writer, row, error) || !check_rig(writer, row, error))
        return false;
    if (writer->rows > 0 && row->t < writer->t)
        return jib_file_fail(error, writer->name, writer->rows + 2, "t", "must not go back");
    writer->t = row->t;
    if (writer->rows++ == 0)
        write_header(writer);
    write_cells(writer, row);
    end_row(writer);
    return !ferror(writer->stream) ||
           jib_file_fail(error, writer->name, 0, NULL, "cannot write: %s", strerror(errno));
}

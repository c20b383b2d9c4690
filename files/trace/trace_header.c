#include "trace_header.h"

#include <string.h>

#include "number.h"

enum { MOST_TITLE_ROWS = 20, REQUIRED_COLUMNS = 3 };

void jib_csv_cell_fold(jib_csv_cell *cell) {
    for (char *at = cell->text; *at; at++)
        if (*at >= 'A' && *at <= 'Z')
            *at = (char)(*at - 'A' + 'a');
        else if (*at == ' ' || *at == '-')
            *at = '_';
    while (cell->size > 0 && cell->text[cell->size - 1] == '_')
        cell->text[--cell->size] = '\0';
    size_t padding = strspn(cell->text, "_#"); /* numpy writes "# t,x,y" */
    cell->text += padding;
    cell->size -= padding;
}

static int32_t column_named(const char *name) {
    if (strcmp(name, jib_event_column(JIB_EVENT_SET_RIG)) == 0)
        return JIB_COLUMN_SET_RIG;
    if (strcmp(name, jib_event_column(JIB_EVENT_TUNE)) == 0)
        return JIB_COLUMN_TUNE;
    if (strcmp(name, jib_event_column(JIB_EVENT_LEVEL)) == 0)
        return JIB_COLUMN_LEVEL;
    return strcmp(name, JIB_PLAYED_IN) == 0 ? JIB_COLUMN_PLAYED_IN : jib_trace_column_find(name);
}

jib_events jib_text_event(int32_t column) {
    return column == JIB_COLUMN_TUNE      ? JIB_EVENT_TUNE
           : column == JIB_COLUMN_SET_RIG ? JIB_EVENT_SET_RIG
           : column == JIB_COLUMN_LEVEL   ? JIB_EVENT_LEVEL
                                          : 0;
}

int32_t jib_header_cell(const jib_header *header, int32_t column) {
    for (int32_t i = 0; i < header->count; i++)
        if (header->columns[i] == column)
            return i;
    return -1;
}

/* Takes the record as the header, and returns a bit for each of t, x and y that it lacks. */
static unsigned try_record(jib_header *header, jib_records *records) {
    header->count = records->count;
    for (int32_t i = 0; i < records->count; i++) {
        jib_csv_cell_fold(&records->cells[i]);
        header->columns[i] = column_named(records->cells[i].text);
    }
    unsigned lacking = 0;
    for (int32_t column = 0; column < REQUIRED_COLUMNS; column++)
        lacking |= (unsigned)(jib_header_cell(header, column) < 0) << column;
    return lacking;
}

/* A title may be passed over, but never a row of data. */
static bool holds_data(const jib_records *records) {
    int32_t numbers = 0;
    for (int32_t i = 0; i < records->count; i++)
        numbers +=
            jib_number_parse(records->cells[i].text, records->cells[i].size, '.', &(double){0});
    return numbers >= REQUIRED_COLUMNS && numbers == records->count;
}

static int bit_count(unsigned bits) {
    return (int)((bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1));
}

typedef struct nearest_miss {
    unsigned lacking;
    int64_t line;
} nearest_miss;

static bool search(jib_header *header, jib_records *records, nearest_miss *miss,
                   jib_file_error *error) {
    jib_records_restart(records, header->delimiter);
    for (int row = 0; row <= MOST_TITLE_ROWS; row++) {
        if (!jib_records_next(records, error) || !records->count || holds_data(records))
            return false;
        unsigned lacking = try_record(header, records);
        if (!lacking)
            return true;
        if (!miss->line || bit_count(lacking) < bit_count(miss->lacking))
            *miss = (nearest_miss){lacking, records->line};
    }
    return false;
}

static bool find(jib_header *header, jib_records *records, jib_file_error *error) {
    static const char *const names[] = {"",  "t",      "x",      "t or x",
                                        "y", "t or y", "x or y", "t, x or y"};
    nearest_miss miss = {7, 0};
    jib_file_error fault = {.line = 0};
    for (const char *delimiter = ",;\t|"; *delimiter && !records->past_first_block; delimiter++) {
        header->delimiter = *delimiter;
        if (search(header, records, &miss, fault.cause[0] ? NULL : &fault))
            return true;
    }
    if (records->likely_binary)
        return jib_file_fail(error, records->name, 0, NULL, "%s", records->likely_binary);
    if (fault.cause[0] && !miss.line)
        return jib_file_fail(error, fault.file, fault.line, NULL, "%s", fault.cause);
    if (!miss.line && !records->count)
        return jib_file_fail(error, records->name, 0, NULL, "is empty; a trace begins with t,x,y");
    return jib_file_fail(error, records->name, miss.line ? miss.line : 1, NULL,
                         "no column is named %s; a trace begins with a header such as t,x,y",
                         names[miss.lacking]);
}

/* Such as "x17": a column's name, but for its number. */
static bool is_past_limit(const jib_csv_cell *cell) {
    char second[sizeof(jib_column_name)];
    size_t stem = strcspn(cell->text, "0123456789");
    double ordinal;
    snprintf(second, sizeof second, "%.*s2", (int)stem, cell->text);
    return jib_number_parse(cell->text + stem, cell->size - stem, '.', &ordinal) && ordinal >= 2 &&
           jib_trace_column_find(second) >= 0;
}

static bool note_cell(jib_header *header, const jib_records *records, int32_t i,
                      jib_file_error *error) {
    int32_t column = header->columns[i];
    const jib_csv_cell *cell = &records->cells[i];
    if (column == JIB_COLUMN_EXTRA)
        return !is_past_limit(cell) ||
               jib_file_fail(error, records->name, records->line, cell->text,
                             "a trace holds at most %d targets and %d shots", JIB_MAX_TARGETS,
                             JIB_MAX_SHOTS);
    if (jib_header_cell(header, column) != i)
        return jib_file_fail(error, records->name, records->line, cell->text,
                             "two columns have this name");
    if (column < 0) {
        header->events |= jib_text_event(column);
        return true;
    }
    jib_column_facts facts = jib_column_describe(column);
    header->events |= facts.event;
    if (facts.other_axis >= 0 && jib_header_cell(header, facts.other_axis) < 0)
        header->lone_axes[i] = facts.other_axis;
    if (column < REQUIRED_COLUMNS)
        header->required_count = i + 1;
    return true;
}

static bool has_columns(const jib_records *records, const char *const *names) {
    for (; *names; names++) {
        int32_t i = 0;
        while (i < records->count && strcmp(records->cells[i].text, *names) != 0)
            i++;
        if (i == records->count)
            return false;
    }
    return true;
}

/* It has t, x and y too, but they are the camera's. The studio saves only those and the target. */
static bool is_camera_path(const jib_records *records) {
    static const char *const target[] = {"target_x", "target_y", NULL};
    static const char *const drawn[] = {"draw_x", "draw_y", "screen_x", "screen_y", NULL};
    return has_columns(records, target) &&
           (records->count == REQUIRED_COLUMNS + 2 || has_columns(records, drawn));
}

bool jib_header_read(jib_header *header, jib_records *records, jib_file_error *error) {
    if (!jib_records_begin(records, error) || !find(header, records, error))
        return false;
    if (is_camera_path(records))
        return jib_file_fail(error, records->name, records->line, NULL,
                             "is a camera's path, from 'jib run' or the studio's Save path; give "
                             "the trace that it was made from");
    for (int32_t i = 0; i < header->count; i++)
        if (!note_cell(header, records, i, error))
            return false;
    return true;
}

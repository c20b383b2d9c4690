/* A trace's records, as rows. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "number.h"
#include "trace_doubts.h"
#include "trace_level.h"

struct jib_trace_reader {
    jib_records records;
    jib_header header;
    jib_trace_row row;
    jib_trace_level level;
    jib_trace_doubts doubts;
    jib_file_error *error;
    double last_t;
    int32_t widest; /* the most cells that a row may have; 0 before the first */
    char point;     /* '.' or ',', once a fraction has shown which the file uses */
    char played_in[4096];
    char name[sizeof(((jib_file_error *)0)->file)];
};

#define FAIL(reader, place, ...)                                                                   \
    jib_file_fail((reader)->error, (reader)->name, (reader)->records.line, place, __VA_ARGS__)

/* "1,234" is a thousand to some, except in a file of semicolons. */
static bool may_be_thousands(const jib_trace_reader *reader, const char *text) {
    text += *text == '-' || *text == '+';
    size_t whole = strcspn(text, ",");
    return reader->header.delimiter != ';' && *text != '0' && whole <= 3 &&
           strlen(text) == whole + 4;
}

/* The first fraction settles the decimal mark, so that "1.234" is never read both ways. */
static const char *read_number(jib_trace_reader *reader, const jib_csv_cell *cell, double *value) {
    if (reader->point && jib_number_parse(cell->text, cell->size, reader->point, value))
        return NULL;
    const char *mark = strpbrk(cell->text, ".,");
    if (!jib_number_parse(cell->text, cell->size, *(mark ? mark : "."), value))
        return "must be a finite number such as -1234.5, with no unit or thousands separator";
    if (mark && reader->point)
        return "must use the same decimal mark as the cells before it, and no thousands separator";
    if (mark && *mark == ',' && may_be_thousands(reader, cell->text))
        return "must show whether its comma marks thousands or decimals: write 1234 or 1.234";
    reader->point = *(mark ? mark : "");
    return NULL;
}

static bool read_word(const jib_csv_cell *cell, double *value) {
    static const char *const words[] = {"false", "true", "no", "yes"};
    char word[8];
    snprintf(word, sizeof word, "%s", cell->text);
    jib_csv_cell folded = {word, strlen(word)};
    jib_csv_cell_fold(&folded);
    for (int i = 0; i < 4; i++)
        if (strlen(words[i]) == cell->size && strcmp(word, words[i]) == 0) {
            *value = i % 2;
            return true;
        }
    return false;
}

static bool read_value(jib_trace_reader *reader, const jib_csv_cell *cell, int32_t column) {
    double value;
    const char *rule = read_number(reader, cell, &value);
    if (rule && jib_column_describe(column).is_flag)
        rule = read_word(cell, &value) ? NULL : "must be 0 or 1";
    if (!rule)
        rule = jib_trace_row_set(&reader->row, column, value);
    return !rule ||
           FAIL(reader, jib_trace_column_name(column).text, "%s, not '%.40s'", rule, cell->text);
}

static bool read_rig(jib_trace_reader *reader, const jib_csv_cell *cell, jib_events event) {
    const char *column = jib_event_column(event);
    jib_trace_row *row = &reader->row;
    jib_file_error inner;
    if (row->events & JIB_EVENT_OWN_RIG)
        return FAIL(reader, column, "a row may fill set_rig or tune, but not both");
    jib_row_begin_event(row, event);
    if (cell->text[0] == '{')
        return jib_rig_parse(&row->rig, cell->text, cell->size, column, &inner) ||
               FAIL(reader, column, "%s%s%s", inner.place, *inner.place ? ": " : "", inner.cause);
    row->rig = jib_preset(cell->text);
    return jib_rig_validate(&row->rig, NULL) == JIB_OK ||
           FAIL(reader, column, "must be a preset's name or a rig as JSON, not '%.40s'",
                cell->text);
}

static bool add_to_level(jib_trace_reader *reader, const jib_csv_cell *cell) {
    const char *fault = jib_trace_level_add(&reader->level, cell->text, cell->size);
    return !fault || FAIL(reader, jib_event_column(JIB_EVENT_LEVEL), "%s", fault);
}

/* Rows with only no_update hold the pieces of a level, which belongs to the row after them. */
static bool is_level_piece(const jib_trace_reader *reader) {
    return reader->level.size > 0 && reader->row.events == JIB_EVENT_NO_UPDATE;
}

static bool finish_level(jib_trace_reader *reader) {
    jib_file_error inner;
    if (!jib_trace_level_finish(&reader->level, &inner))
        return FAIL(reader, jib_event_column(JIB_EVENT_LEVEL), "%s%s%s", inner.place,
                    *inner.place ? ": " : "", inner.cause);
    jib_row_begin_event(&reader->row, JIB_EVENT_LEVEL);
    reader->row.level = reader->level.read ? &reader->level.read->level : NULL;
    return true;
}

/* The bytes of a no-break space are parts of other letters too, so a path keeps them. */
static bool is_padding(char c, int32_t column) {
    return c == ' ' || c == '\t' ||
           (column != JIB_COLUMN_PLAYED_IN && column != JIB_COLUMN_LEVEL &&
            (c == '\xc2' || c == '\xa0'));
}

/* Quoted cells keep their spaces, and spreadsheets pad with no-break ones. */
static void trim(jib_csv_cell *cell, int32_t column) {
    for (; cell->size && is_padding(cell->text[0], column); cell->size--)
        cell->text++;
    while (cell->size && is_padding(cell->text[cell->size - 1], column))
        cell->text[--cell->size] = '\0';
}

/* R writes an empty cell as NA. In t, x or y that may be a lost value, and is refused. */
static bool is_empty(const jib_csv_cell *cell, int32_t column) {
    bool required = column >= JIB_COLUMN_T && column <= JIB_COLUMN_Y;
    return cell->size == 0 || (!required && cell->size == 2 && memcmp(cell->text, "NA", 2) == 0);
}

static bool read_cell(jib_trace_reader *reader, int32_t i) {
    jib_csv_cell *cell = &reader->records.cells[i];
    int32_t column = reader->header.columns[i];
    trim(cell, column);
    if (is_empty(cell, column) || column == JIB_COLUMN_EXTRA)
        return true;
    if (column == JIB_COLUMN_PLAYED_IN)
        return snprintf(reader->played_in, sizeof reader->played_in, "%s", cell->text) > 0;
    if (column == JIB_COLUMN_LEVEL)
        return add_to_level(reader, cell);
    if (column < 0)
        return read_rig(reader, cell, jib_text_event(column));
    if (reader->header.lone_axes[i])
        jib_trace_row_set(&reader->row, reader->header.lone_axes[i], 0);
    return read_value(reader, cell, column);
}

/* Empty cells at the end may be left off. One more is allowed if the first row has it too. */
static bool check_width(jib_trace_reader *reader) {
    int32_t count = reader->records.count, named = reader->header.count;
    if (!reader->widest)
        reader->widest = named + (count == named + 1);
    if (count > reader->widest || (count > named && reader->records.cells[named].size > 0))
        return FAIL(reader, NULL, "the row has %d cells, but the header has %d%s", count, named,
                    reader->header.delimiter == ',' ? "; is there a comma in a number?" : "");
    return count >= reader->header.required_count ||
           FAIL(reader, NULL, "the row has only %d of the header's %d cells", count, named);
}

static bool read_row(jib_trace_reader *reader) {
    jib_trace_row *row = &reader->row;
    if (!check_width(reader))
        return false;
    jib_trace_row_clear(row);
    for (int32_t i = 0; i < reader->records.count && i < reader->header.count; i++)
        if (!read_cell(reader, i))
            return false;
    const char *fault = jib_trace_row_finish(row);
    if (fault)
        return FAIL(reader, NULL, "%s", fault);
    if (row->t < reader->last_t)
        return FAIL(reader, "t", "must not go back, but %s follows %s",
                    jib_number_format(row->t).text, jib_number_format(reader->last_t).text);
    reader->last_t = row->t;
    jib_doubt_time(&reader->doubts, row, &reader->records);
    return true;
}

/* A line that begins with "#" is a remark, unless that may be the value of a cell. */
static bool is_remark(const jib_trace_reader *reader) {
    const jib_records *records = &reader->records;
    const char *first = records->cells[0].text;
    if (first[0] != '#')
        return false;
    return reader->header.columns[0] == JIB_COLUMN_EXTRA
               ? records->count == 1
               : first[1] < 'A' || first[1] > 'Z' || strpbrk(first, " "); /* not "#REF!" */
}

const jib_trace_row *jib_trace_read(jib_trace_reader *reader, jib_file_error *error) {
    reader->error = error;
    error->cause[0] = error->text[0] = '\0';
    bool remark;
    do {
        if (!jib_records_next(&reader->records, error) || reader->records.count == 0)
            return NULL;
        remark = is_remark(reader);
        if (!remark && !read_row(reader))
            return NULL;
    } while (remark || is_level_piece(reader));
    return reader->level.size == 0 || finish_level(reader) ? &reader->row : NULL;
}

jib_trace_reader *jib_trace_reader_open(FILE *stream, const char *name, jib_file_error *error) {
    jib_trace_reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        jib_file_fail(error, name, 0, NULL, "out of memory");
        return NULL;
    }
    snprintf(reader->name, sizeof reader->name, "%s", name);
    reader->records.stream = stream;
    reader->records.name = reader->name;
    reader->last_t = -INFINITY;
    if (!jib_header_read(&reader->header, &reader->records, error)) {
        jib_trace_reader_close(reader);
        return NULL;
    }
    jib_doubt_columns(&reader->doubts, &reader->header, &reader->records);
    return reader;
}

const jib_file_error *jib_trace_reader_warning(jib_trace_reader *reader) {
    return jib_next_doubt(&reader->doubts);
}

jib_events jib_trace_reader_events(const jib_trace_reader *reader) {
    return reader->header.events;
}

const char *jib_trace_reader_played_in(const jib_trace_reader *reader) {
    return reader->played_in;
}

jib_level_file *jib_trace_reader_take_level(jib_trace_reader *reader) {
    jib_level_file *taken = reader->level.read;
    reader->level.read = NULL;
    return taken;
}

const jib_records *jib_trace_reader_record(const jib_trace_reader *reader) {
    return &reader->records;
}

int64_t jib_trace_reader_line(const jib_trace_reader *reader) {
    return reader->records.line;
}

void jib_trace_reader_close(jib_trace_reader *reader) {
    if (!reader)
        return;
    jib_records_free(&reader->records);
    jib_trace_level_free(&reader->level);
    free(reader);
}

#include "camera_log.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../files/trace/records.h"
#include "number.h"
#include "vec.h"

static const char *const names[] = {"camera_x", "camera_y"};

#define FAIL(error, record, place, ...)                                                            \
    jib_file_fail(error, (record)->name, (record)->line, place, __VA_ARGS__)

static bool find_column(jib_camera_log *log, const jib_records *header, int axis,
                        jib_file_error *error) {
    int found = 0;
    for (int32_t i = 0; i < header->count; i++)
        if (strcmp(header->cells[i].text, names[axis]) == 0) {
            log->cells[axis] = i;
            found++;
        }
    if (found > 1)
        return FAIL(error, header, names[axis], "two columns have this name");
    return found || FAIL(error, header, NULL,
                         "no column is named %s; log the centre of the game's view as "
                         "camera_x and camera_y",
                         names[axis]);
}

bool jib_camera_log_begin(jib_camera_log *log, const jib_trace_reader *reader,
                          jib_file_error *error) {
    const jib_records *header = jib_trace_reader_record(reader);
    return find_column(log, header, 0, error) && find_column(log, header, 1, error);
}

/* The trace's reader has trimmed the cell. */
static bool read_cell(const jib_camera_log *log, const jib_records *row, int axis, double *value,
                      jib_file_error *error) {
    const jib_csv_cell *cell = &row->cells[log->cells[axis]];
    *value = NAN;
    if (log->cells[axis] >= row->count || cell->size == 0 || strcmp(cell->text, "NA") == 0)
        return true;
    char point = strchr(cell->text, ',') ? ',' : '.';
    return (jib_number_parse(cell->text, cell->size, point, value) && sane(*value)) ||
           FAIL(error, row, names[axis], "must be a number such as -1234.5, not '%.40s'",
                cell->text);
}

static bool make_room(jib_camera_log *log) {
    if (log->count < log->room)
        return true;
    size_t room = 2 * log->room + 1024;
    jib_vec2 *positions = realloc(log->positions, room * sizeof *positions);
    if (!positions)
        return false;
    log->positions = positions;
    log->room = room;
    return true;
}

bool jib_camera_log_add(jib_camera_log *log, const jib_trace_reader *reader,
                        jib_file_error *error) {
    const jib_records *row = jib_trace_reader_record(reader);
    jib_vec2 position;
    if (!read_cell(log, row, 0, &position.x, error) || !read_cell(log, row, 1, &position.y, error))
        return false;
    if (!isnan(position.x) != !isnan(position.y))
        return FAIL(error, row, NULL, "give both camera_x and camera_y, or neither");
    if (!make_room(log))
        return FAIL(error, row, NULL, "out of memory");
    log->positions[log->count++] = position;
    return true;
}

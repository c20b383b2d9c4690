#include "camera_log.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../files/trace/trace_header.h"
#include "number.h"
#include "vec.h"

static const char *const names[] = {"camera_x", "camera_y"};

typedef struct log_reader {
    jib_records records;
    jib_header header;
    int32_t cells[2];
    jib_file_error *error;
} log_reader;

#define FAIL(log, place, ...)                                                                      \
    jib_file_fail((log)->error, (log)->records.name, (log)->records.line, place, __VA_ARGS__)

static bool find_column(log_reader *log, int axis) {
    int found = 0;
    for (int32_t i = 0; i < log->records.count; i++)
        if (strcmp(log->records.cells[i].text, names[axis]) == 0) {
            log->cells[axis] = i;
            found++;
        }
    if (found > 1)
        return FAIL(log, names[axis], "two columns have this name");
    return found || FAIL(log, NULL,
                         "no column is named %s; log the centre of the game's view as "
                         "camera_x and camera_y",
                         names[axis]);
}

static bool read_cell(const log_reader *log, int axis, double *value) {
    static const char padding[] = " \t\xc2\xa0";
    *value = NAN;
    if (log->cells[axis] >= log->records.count)
        return true;
    const char *text = log->records.cells[log->cells[axis]].text;
    text += strspn(text, padding);
    size_t size = strlen(text);
    while (size && strchr(padding, text[size - 1]))
        size--;
    if (size == 0 || (size == 2 && memcmp(text, "NA", 2) == 0))
        return true;
    return (jib_number_parse(text, size, strchr(text, ',') ? ',' : '.', value) && sane(*value)) ||
           FAIL(log, names[axis], "must be a number such as -1234.5, not '%.40s'", text);
}

static bool read_row(log_reader *log, int64_t line, jib_vec2 *position) {
    do {
        if (!jib_records_next(&log->records, log->error))
            return false;
    } while (log->records.count > 0 && log->records.line < line);
    if (log->records.count == 0)
        return FAIL(log, NULL, "changed while it was being read");
    if (!read_cell(log, 0, &position->x) || !read_cell(log, 1, &position->y))
        return false;
    return !isnan(position->x) == !isnan(position->y) ||
           FAIL(log, NULL, "give both camera_x and camera_y, or neither");
}

bool jib_camera_log_read(FILE *stream, const char *name, const int64_t *lines, int32_t count,
                         jib_vec2 *positions, jib_file_error *error) {
    if (fseek(stream, 0, SEEK_SET) != 0)
        return jib_file_fail(error, name, 0, NULL, "is read twice, so it cannot be a pipe");
    log_reader *log = calloc(1, sizeof *log);
    if (!log)
        return jib_file_fail(error, name, 0, NULL, "out of memory");
    log->records.stream = stream;
    log->records.name = name;
    log->error = error;
    bool good = jib_header_read(&log->header, &log->records, error) && find_column(log, 0) &&
                find_column(log, 1);
    for (int32_t i = 0; good && i < count; i++)
        good = read_row(log, lines[i], &positions[i]);
    jib_records_free(&log->records);
    free(log);
    return good;
}

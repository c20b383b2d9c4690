/* The columns camera_x and camera_y, which a trace's own reader passes over. */
#ifndef JIB_TUNING_CAMERA_LOG_H
#define JIB_TUNING_CAMERA_LOG_H

#include "jib/files.h"

/* Starts as zeros. */
typedef struct jib_camera_log {
    jib_vec2 *positions; /* NaN for a row with empty cells; free() them */
    size_t count, room;
    int32_t cells[2];
} jib_camera_log;

/* Call before the reader's first row, and then after each row that has an update. Both fail as
 * files.h says. */
bool jib_camera_log_begin(jib_camera_log *log, const jib_trace_reader *reader,
                          jib_file_error *error);
bool jib_camera_log_add(jib_camera_log *log, const jib_trace_reader *reader, jib_file_error *error);

#endif

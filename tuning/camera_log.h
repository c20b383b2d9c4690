/* The columns camera_x and camera_y, which a trace's own reader passes over. */
#ifndef JIB_TUNING_CAMERA_LOG_H
#define JIB_TUNING_CAMERA_LOG_H

#include "jib/files.h"

/* Reads the stream again from its top, for the rows that began on `lines`. A row with empty cells
 * gets NaN. Fails as files.h says. */
bool jib_camera_log_read(FILE *stream, const char *name, const int64_t *lines, int32_t count,
                         jib_vec2 *positions, jib_file_error *error);

#endif

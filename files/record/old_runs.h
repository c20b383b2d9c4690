/* Keeping the last few recordings beside a new one, as logs are kept. */
#ifndef JIB_FILES_OLD_RUNS_H
#define JIB_FILES_OLD_RUNS_H

#include "jib/file_error.h"

/* Makes way for a recording: run.csv becomes run.1.csv, that becomes run.2.csv, and so on. Fails
 * if the file is not a recording, or is in use. */
bool jib_keep_old_run(const char *path, jib_file_error *error);

/* The disk, from trace_file.c or from a host that has files of its own. */

/* Reads a file's first bytes, and returns how many. A path with no regular file has none. Returns
 * -1 if the file may not be written, as when a recording has it. */
int32_t jib_old_run_peek(const char *path, char *bytes, int32_t capacity);

/* Replaces any file at `to`. */
bool jib_old_run_move(const char *from, const char *to);

#endif

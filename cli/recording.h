/* A trace held in memory with its level, for the commands that search; and what both print. */
#ifndef JIB_CLI_RECORDING_H
#define JIB_CLI_RECORDING_H

#include "camera.h"
#include "run.h"

/* Reads the rest of the trace. `camera` keeps the level, and must outlast the run. Returns each
 * row's line, to be freed. `first`, unless NULL, gets the rig that the replay began with. */
int64_t *cli_record(jib_run *run, cli_camera *camera, const cli_session *session, cli_trace *trace,
                    jib_rig *first);

/* Fits cli_option.take, with a uint64_t at `to`. */
void cli_take_seed(const cli_option *option, const char *text);

/* A line on standard error that grows by a tenth at a time. */
jib_progress cli_progress(void);
void cli_progress_end(void);

/* Writes the rig and commits the file, unless `output` is NULL. */
void cli_save_rig(cli_output *output, const jib_rig *rig);

#endif

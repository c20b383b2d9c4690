/* A trace held in memory with its level, for the commands that search; and what both print. */
#ifndef JIB_CLI_RECORDING_H
#define JIB_CLI_RECORDING_H

#include "camera.h"
#include "camera_log.h"
#include "run.h"

/* Reads the trace's rows. `camera` keeps the level, and must outlast the run. `first` gets the rig
 * that the replay began with, and `log` the game's own camera; either may be NULL. */
void cli_record(jib_run *run, cli_camera *camera, const cli_session *session, cli_trace *trace,
                jib_rig *first, jib_camera_log *log);

/* Fits cli_option.take, with a uint64_t at `to`. */
void cli_take_seed(const cli_option *option, const char *text);

/* A line on standard error that grows by a tenth at a time. */
jib_progress cli_progress(void);
void cli_progress_end(void);

/* Writes the rig and commits the file, unless `output` is NULL. `source` is the --rig that it
 * was made from, whose "$schema" it keeps, or NULL. */
void cli_save_rig(cli_output *output, const jib_rig *rig, const char *source);

#endif

/* The options --max and --min. */
#ifndef JIB_CLI_FIGURE_LIMITS_H
#define JIB_CLI_FIGURE_LIMITS_H

#include "cli.h"
#include "tune.h"

/* Each fits cli_option.take, with a jib_limits at `to`. */
void cli_take_max(const cli_option *option, const char *text);
void cli_take_min(const cli_option *option, const char *text);

#endif

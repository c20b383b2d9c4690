/* The --floor option. */
#ifndef JIB_CLI_FLOOR_H
#define JIB_CLI_FLOOR_H

#include <jib/map.h>

#include "cli.h"

typedef struct cli_floor {
    int32_t depth;
    bool given;
} cli_floor;

void cli_take_floor(const cli_option *option, const char *text);

// clang-format off
#define CLI_FLOOR_OPTION(floor) \
    {"floor", "N", "the LDtk world depth to use (default: the start's, or 0)", cli_take_floor, (floor)}
// clang-format on

void cli_use_floor(jib_map *map, cli_floor floor);

#endif

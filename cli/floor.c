#include "floor.h"

#include <math.h>
#include <stdlib.h>

void cli_take_floor(const cli_option *option, const char *text) {
    char *end;
    double depth = strtod(text, &end);
    if (end == text || *end || depth != floor(depth) || fabs(depth) > INT32_MAX)
        cli_fail("--floor %s: must be a whole number", text);
    *(cli_floor *)option->to = (cli_floor){(int32_t)depth, true};
}

void cli_use_floor(jib_map *map, cli_floor floor) {
    jib_file_error error;
    if (floor.given && !jib_map_set_floor(map, floor.depth, &error))
        cli_fail("%s", error.text);
}

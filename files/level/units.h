/* From a map's pixels to a game's units. */
#ifndef JIB_FILES_UNITS_H
#define JIB_FILES_UNITS_H

#include "jib/level_file.h"

bool jib_units_check(const jib_map_units *units, const char *name, jib_file_error *error);

/* The game's units to a pixel, with 1 for none. */
double jib_units_scale(const jib_map_units *units);

/* One with no area, or that stands for everywhere, stays as it is. */
jib_rect jib_units_rect(const jib_map_units *units, jib_rect rect);

#endif

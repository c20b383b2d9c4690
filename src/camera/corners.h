/* The corners of rails and polygons. */
#ifndef JIB_CORNERS_H
#define JIB_CORNERS_H

#include "switch.h"

/* Solves to `chosen.until`, halving toward each corner while there are retries time_left, and
 * blends over jumps. Stops early if the polygon changes. Returns the time that it reached. */
double jib_solve_past_corners(update *u, choice chosen, double time_left, int32_t *retries);

#endif

/* A knob: one number of a rig, as a search turns it. At a turn of 0 it has its starting value, and
 * a turn of 1 is a change that anyone would notice: a quarter of its slider, or a doubling. */
#ifndef JIB_TUNING_KNOBS_H
#define JIB_TUNING_KNOBS_H

#include "run.h"

enum { MAX_KNOBS = 128 };
enum { AXIS_X = 1, AXIS_Y = 2, AXIS_BOTH = 3 };

typedef struct knob {
    const jib_param *param;
    const jib_param *opposite; /* a box's other corner, which moves the other way; may be NULL */
    int axes;
    enum { KNOB_ADDS, KNOB_MULTIPLIES, KNOB_LEAVES_SNAP } kind;
    double start, unit;
    double low, high; /* turns */
} knob;

jib_vec2 jib_key_value(const jib_rig *rig, const jib_param *param);

/* What a key's sliders are multiplied by, to suit the view. */
double jib_key_scale(const jib_rig *rig, const jib_param *param, jib_scale scale);

/* For "window.max", "window.min"; NULL if the key is not a box's far corner. */
const jib_param *jib_key_opposite(const jib_param *param);

/* The key must be on. The knob turns by at most `reach` each way, and within the key's slider. */
knob jib_knob_make(const jib_rig *rig, const jib_param *param, int axes, jib_scale scale,
                   double reach);
double jib_knob_value(const knob *turned, double turn);
double jib_knob_turn(const knob *turned, double value);

/* The key must be on. The rig as a whole may then be invalid. */
void jib_knob_set(const knob *turned, jib_rig *rig, double value);

/* The value as a person would type it, to 2, 3... significant digits; the nearest, or with `side`
 * at -1 or 1 the next below or above. What is tiny beside the knob's unit becomes 0. */
double jib_knob_round(const knob *turned, double value, int digits, int side);

#endif

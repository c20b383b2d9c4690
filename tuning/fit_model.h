/* A guess at a game's camera, and how to bring it nearer to the logged path. */
#ifndef JIB_TUNING_FIT_MODEL_H
#define JIB_TUNING_FIT_MODEL_H

#include "fit.h"
#include "jib/keys.h"
#include "knobs.h"

enum { AXES_TIED = 4 }; /* with AXIS_X and AXIS_Y: one number serves both */

/* What a game does to its camera that is no part of a rig. */
enum { AID_START = 1, AID_FIRST_SIDE = 2, AID_BOUNDS = 15 * AID_FIRST_SIDE, AID_CUTS = 32 };
enum { LAST_AID = AID_CUTS };

/* A side of the bounds. `end` is 0 for an axis's low one, and 1 for its high one. */
static inline unsigned side_aid(int axis, int end) {
    return (unsigned)AID_FIRST_SIDE << (2 * axis + end);
}

/* What a run must show for a stage to be worth trying. The last two are of the camera's path. */
enum { CLUE_FACING = 1, CLUE_INPUT = 2, CLUE_GROUNDED = 4, CLUE_LEVEL = 8, CLUE_UPRIGHT = 16 };

typedef struct model {
    jib_rig rig;
    uint8_t free[JIB_MAX_RIG_KEYS]; /* for each key, the axes that are being fitted */
    unsigned aids;
    jib_gap gap;
    jib_vec2 first_gap; /* from its camera to the logged one, on the first row that has both */
} model;

typedef struct fitter {
    const jib_fit_request *request;
    jib_vec2 *path; /* the logged centres */
    unsigned aids;  /* those that the run leaves open */
    unsigned clues;
    jib_vec2 start;
    jib_vec2 ends[2], half_view; /* of the logged centres: the lowest, and the highest */
    double step, frame_time;     /* between two rows: the target's move, RMS; the mean seconds */
    bool whole_pixels;           /* every logged position is a whole number */
    jib_vec2 body;               /* half the target's size */
    jib_scale scale;
    double pixel;     /* in world units */
    double outlier;   /* a wider gap counts by its size, not its square: it is a shake, or a cut */
    double stall_gap; /* as in jib_fit_result */
    uint64_t random;
    double work; /* in replays of a plain rig */
} fitter;

enum { FEWEST_PUSHES = 4 }; /* rows, for a side to count as a bound */

enum { FIT_WORK = 11000 }; /* a count and not a time, so that a search can be repeated */

static inline uint8_t *free_axes(model *guess, const jib_param *param) {
    return &guess->free[param - jib_param_at(0)];
}

/* The bounds that its aids give: all zeros for none, and far off on a side that has no aid. */
jib_rect jib_model_bounds(const fitter *search, const model *guess);

/* Whether, without that side, the camera would often be well past where the log has it stop. */
bool jib_model_is_held(const fitter *search, const model *guess, int axis, int end);

/* Fills its gap, which is vast if the camera refuses the rig. */
void jib_model_measure(fitter *search, model *guess);

/* Returns how many there are. */
int32_t jib_model_knobs(const fitter *search, const model *guess, knob *knobs);

/* Moves the offset and the window by `shift`, which changes only where a cut lands. False if
 * there is no window, or the focus would leave it. */
bool jib_model_shift(model *guess, jib_vec2 shift);

/* Adjusts all its knobs together: from afar, or finely from near by. */
void jib_model_settle(fitter *search, model *guess);
void jib_model_polish(fitter *search, model *guess);

/* Takes away every stage, number and digit that the gap can do without. */
void jib_model_simplify(fitter *search, model *best);

#endif

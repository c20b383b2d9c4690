/* The things that hand-written cameras do, each as a change to a guess. */
#ifndef JIB_TUNING_FIT_STAGES_H
#define JIB_TUNING_FIT_STAGES_H

#include "fit_model.h"

/* Each list runs from its own index to the next one's. A stage of one list may replace another. */
enum { FIRST_STAGE, COMMON_STAGES, RARE_STAGES = 18 };

int32_t jib_stage_count(void);

/* False if the guess has the stage already, or lacks one that it builds on. */
bool jib_stage_add(const fitter *search, model *guess, int32_t index);

#endif

/* Measures a whole tape under the present rigs, out of sight, for the plots and the figures. */
#ifndef WEB_SURVEY_H
#define WEB_SURVEY_H

#include "player.h"

/* The next web_survey() starts again from the first row. */
void web_survey_forget(void);

/* The rigs have changed. A pass that is under way finishes first, so that the plots keep up with a
 * slider however long the run is. */
void web_survey_outdate(void);
bool web_survey_is_outdated(void);

/* A pass over this tape takes long enough for its old figures to mislead. */
bool web_survey_is_slow(const web_tape *tape);

/* Measures some more of the tape. Returns how many rows are done. */
int32_t web_survey(const web_tape *tape, const web_settings *settings);

#endif

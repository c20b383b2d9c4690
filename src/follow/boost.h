/* The soft safe zone: outside it, any ease is brisker. */
#ifndef JIB_BOOST_H
#define JIB_BOOST_H

#include "ease_step.h"

ease_result jib_boost_step(const ease_input *c, ease_state from, double time_left, double until);
void jib_boost_held(const ease_input *c, ease_state from, double time_left, double until,
                    ease_result *s);

#endif

/* What some lessons ask of the camera. Each fits a hook of `lesson`. */
#ifndef PG_MOVES_H
#define PG_MOVES_H

#include "lesson.h"

lesson_director zoom_on_landing, show_the_flag, chase_the_thief, tour_the_flags, shake_the_ground,
    punch_on_landing;
lesson_hand flick_and_catch, spread_and_twist;

#endif

/* Insets and comfort settings, which belong to the camera and not to its rig. The calls that set
 * them are in camera.h. */
#ifndef JIB_SETTINGS_H
#define JIB_SETTINGS_H

#include "jib/types.h"

/* How many screen pixels are covered on each side of the view, as by a HUD, a dialogue box, cinema
 * bars or a notch. */
typedef struct jib_insets {
    double left, top, right, bottom;
} jib_insets;

/* The player's options for reducing motion. Each is from 0 (none) to 1 (full, the default). */
typedef struct jib_comfort {
    double shake; /* scales shake, sway, kicks and punches */
    double lead;  /* scales the look-ahead, and the look down in a fall */
    double turn;  /* scales rotation.follow, the rotation of shots and the roll of a shake */
} jib_comfort;

#endif

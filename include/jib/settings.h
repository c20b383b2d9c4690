/* What covers a camera's view, and what its player can stand. camera.h has the calls. */
#ifndef JIB_SETTINGS_H
#define JIB_SETTINGS_H

#include "jib/types.h"

/* Screen px that a HUD, a dialogue box, cinema bars or a notch covers on each side. */
typedef struct jib_insets {
    double left, top, right, bottom;
} jib_insets;

/* The player's settings. Each is a share from 0 (none) to 1 (all, which is the default). */
typedef struct jib_comfort {
    double shake; /* of shake, sway, kicks and punches */
    double lead;  /* of the look-ahead, and of the look down in a fall */
    double turn;  /* of the turning that rotation.follow, shots and shake cause */
} jib_comfort;

#endif

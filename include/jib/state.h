/* The inside of a camera. It is here only so that callers can own the memory: the fields are
 * private, and change between releases. */
#ifndef JIB_STATE_H
#define JIB_STATE_H

#include "jib/rig.h"
#include "jib/shot.h"
#include "jib/view.h"

#define JIB_MAX_TARGETS 16
#define JIB_MAX_SHOTS 8
#define JIB_MAX_SWITCHED_ZONES 16

typedef struct jib_camera {
    jib_rig rig;
    double unused[256];
} jib_camera;

#endif

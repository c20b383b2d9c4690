/* Jib: a 2D game camera that takes the same path at any frame rate.
 *
 * A rig is a camera's settings. A camera is a rig plus the state that changes as it follows a
 * target. A view is the camera's result for one frame, and you draw and pick through it. The
 * library never allocates, prints, aborts or keeps a pointer. */
#ifndef JIB_JIB_H
#define JIB_JIB_H

#include "jib/batch.h"
#include "jib/camera.h"
#include "jib/debug.h"
#include "jib/direction.h"
#include "jib/grid.h"
#include "jib/keys.h"
#include "jib/level.h"
#include "jib/pane.h"
#include "jib/parallax.h"
#include "jib/rig.h"
#include "jib/split.h"
#include "jib/tick.h"
#include "jib/types.h"
#include "jib/view.h"

#endif

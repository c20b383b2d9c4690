/* What fingers, or a mouse button, have done since a camera was last told. */
#ifndef PG_GESTURE_H
#define PG_GESTURE_H

#include <jib/trace.h>

/* Starts as zeros. */
typedef struct pg_gesture {
    int32_t fingers; /* down now */
    jib_vec2 at[2];  /* the first two */
    bool grabs, pinches, releases;
    jib_vec2 drag;
    jib_vec2 pinch[4]; /* in the order of jib_camera_pinch() */
} pg_gesture;

/* `at` has each finger that is down now, up to two of them. */
void pg_gesture_move(pg_gesture *gesture, const jib_vec2 *at, int fingers);

/* Returns the gesture so far, and leaves only where its fingers are. */
pg_gesture pg_gesture_take(pg_gesture *gesture);

void pg_gesture_tell(const pg_gesture *gesture, bool turns, jib_trace_row *row);

#endif

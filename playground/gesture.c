#include "gesture.h"

#include "vec.h"

#include <string.h>

static void pinch(pg_gesture *gesture, const jib_vec2 to[2]) {
    if (!gesture->pinches)
        memcpy(gesture->pinch, gesture->at, sizeof gesture->at);
    memcpy(gesture->pinch + 2, to, sizeof gesture->at);
    gesture->pinches = true;
}

/* When a finger lands or lifts, which is which may change, so nothing counts as moved. */
void pg_gesture_move(pg_gesture *gesture, const jib_vec2 *at, int fingers) {
    if (fingers != gesture->fingers) {
        gesture->grabs |= gesture->fingers == 0;
        gesture->releases = fingers == 0;
    } else if (fingers == 1) {
        gesture->drag = vec_add(gesture->drag, vec_sub(at[0], gesture->at[0]));
    } else if (fingers == 2) {
        pinch(gesture, at);
    }
    gesture->fingers = fingers;
    for (int i = 0; i < fingers && i < COUNT_OF(gesture->at); i++)
        gesture->at[i] = at[i];
}

pg_gesture pg_gesture_take(pg_gesture *gesture) {
    pg_gesture taken = *gesture;
    *gesture = (pg_gesture){taken.fingers, .at = {taken.at[0], taken.at[1]}};
    return taken;
}

void pg_gesture_tell(const pg_gesture *gesture, bool turns, jib_trace_row *row) {
    row->events |=
        (gesture->grabs ? JIB_EVENT_GRAB : 0) | (vec_is_zero(gesture->drag) ? 0 : JIB_EVENT_DRAG) |
        (gesture->pinches ? JIB_EVENT_PINCH : 0) | (gesture->releases ? JIB_EVENT_RELEASE : 0);
    row->drag = gesture->drag;
    memcpy(row->pinch, gesture->pinch, sizeof row->pinch);
    row->pinch_turns = turns;
}

/* Noting what happens in an update, for the game to ask about. */
#ifndef JIB_EVENTS_H
#define JIB_EVENTS_H

#include "../follow/inputs.h"

typedef struct jib_event_log event_log;

void jib_add_event(event_log *log, int32_t kind, int32_t index);

void jib_note_places(event_log *log, const struct jib_places *old, const struct jib_places *now);

/* Ends the blend that was running, if any, and begins another if `begins`. */
void jib_note_blend(event_log *log, bool begins);

/* When the game plays shots: they are not over, whatever the last update said. */
void jib_note_tour_queued(event_log *log);

/* Before another sequence takes over: ends the shot that is playing. */
void jib_note_tour_replaced(event_log *log);

/* After an update: the shots that have begun and ended by `age`. */
void jib_note_tour(event_log *log, const struct jib_shot_queue *queue, double age);

JIB_INLINE bool is_at_rest(const event_log *log) {
    return log->rest >= REST_TIME - INSTANT;
}

/* After an update of so many `seconds`, in which the view moved by `pixels` on screen. */
JIB_INLINE void note_motion(event_log *log, const inputs *in, double pixels, double seconds) {
    if (pixels > REST_SPEED * view_size(in) * seconds) {
        log->rest = 0;
    } else if (!is_at_rest(log)) {
        log->rest += seconds;
        if (is_at_rest(log))
            jib_add_event(log, JIB_ON_REST, -1);
    }
}

#endif

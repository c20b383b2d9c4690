/* The list of the last update's events. */
#include "events.h"
#include "../effects/shots.h"
#include "../level/zones.h"
#include "jib/direction.h"

void jib_add_event(event_log *log, int32_t kind, int32_t index) {
    log->flags |= kind;
    if (log->count < JIB_MAX_EVENTS)
        log->list[log->count++] = (jib_camera_event){kind, index};
}

/* The parts of `these` that `others` lacks. */
static void add_parts(event_log *log, const struct jib_places *these,
                      const struct jib_places *others, bool entered) {
    if (these->room >= 0 && these->room != others->room)
        jib_add_event(log, entered ? JIB_ON_ROOM_ENTERED : JIB_ON_ROOM_LEFT, these->room);
    if (these->polygon >= 0 && these->polygon != others->polygon)
        jib_add_event(log, entered ? JIB_ON_POLYGON_ENTERED : JIB_ON_POLYGON_LEFT, these->polygon);
    for (int32_t i = 0; i < these->stack.count; i++)
        if (!stack_has(&others->stack, these->stack.zones[i]))
            jib_add_event(log, entered ? JIB_ON_ZONE_ENTERED : JIB_ON_ZONE_LEFT,
                          these->stack.zones[i]);
}

void jib_note_places(event_log *log, const struct jib_places *old, const struct jib_places *now) {
    add_parts(log, old, now, false);
    add_parts(log, now, old, true);
}

void jib_note_blend(event_log *log, bool begins) {
    if (log->blending)
        jib_add_event(log, JIB_ON_BLEND_ENDED, -1);
    if (begins)
        jib_add_event(log, JIB_ON_BLEND_BEGAN, -1);
    log->blending = begins;
}

/* JIB_ON_SHOTS_OVER is an update's last event, so a game's loop over the list skips no other. */
void jib_note_tour_queued(event_log *log) {
    log->count -= log->count > 0 && log->list[log->count - 1].kind == JIB_ON_SHOTS_OVER;
    log->flags &= ~JIB_ON_SHOTS_OVER;
    log->touring = true;
}

void jib_note_tour_replaced(event_log *log) {
    if (log->shots_begun > log->shots_ended)
        jib_add_event(log, JIB_ON_SHOT_ENDED, log->shots_ended);
    log->shots_begun = log->shots_ended = 0;
}

void jib_note_tour(event_log *log, const struct jib_shot_queue *queue, double age) {
    double elapsed;
    int32_t index = jib_shot_index(queue, age, &elapsed), ended = index < 0 ? queue->count : index;
    while (log->shots_ended < ended || log->shots_begun < ended + (ended < queue->count)) {
        if (log->shots_begun == log->shots_ended)
            jib_add_event(log, JIB_ON_SHOT_BEGAN, log->shots_begun++);
        else
            jib_add_event(log, JIB_ON_SHOT_ENDED, log->shots_ended++);
    }
    log->touring = index >= 0;
    if (!log->touring)
        jib_add_event(log, JIB_ON_SHOTS_OVER, -1);
}

int32_t jib_camera_events(const jib_camera *camera) {
    return camera->events.flags;
}

int32_t jib_camera_event_count(const jib_camera *camera) {
    return camera->events.count;
}

jib_camera_event jib_camera_event_at(const jib_camera *camera, int32_t index) {
    bool listed = index >= 0 && index < camera->events.count && index < JIB_MAX_EVENTS;
    return listed ? camera->events.list[index] : (jib_camera_event){0, -1};
}

/* Directing a camera: groups of targets, levels, cutscenes and manual control. Calls fail as
 * camera.h describes. */
#ifndef JIB_DIRECTION_H
#define JIB_DIRECTION_H

#include "jib/camera.h"
#include "jib/level.h"

JIB_BEGIN_C

/* The targets to follow, and the level that they are in. Keep each target at the same index from
 * frame to frame. The first one that is present supplies the input, facing, heading, grounded flag
 * and ground velocity. */
typedef struct jib_scene {
    const jib_target *targets;
    const double *weights;  /* one for each target, or 0 if it is absent; NULL makes them all 1 */
    const jib_level *level; /* may be NULL */
    int32_t target_count;   /* 0 to JIB_MAX_TARGETS */
} jib_scene;

/* Updates the camera as jib_camera_update() does, but for a group of targets or with a level. Fails
 * with the same errors, or JIB_TOO_MANY or JIB_BAD_LEVEL. */
JIB_API jib_status jib_camera_update_scene(jib_camera *camera, const jib_scene *scene, double dt);

/* Call this when you change which bodies the camera follows. The next update blends over to them,
 * instead of treating the change as motion. */
JIB_API void jib_camera_retarget(jib_camera *camera);

/* Switches a zone on wherever the target is, or ends that override. Fails with JIB_TOO_MANY if more
 * than JIB_MAX_SWITCHED_ZONES would be on. */
JIB_API jib_status jib_camera_switch_zone(jib_camera *camera, int32_t zone, bool on);

/* What is directing the camera now. Each index is into the level's array, or is -1 for none. */
typedef struct jib_live {
    int32_t room, polygon, zone, rail; /* `zone` is the active zone of highest priority */
    int32_t shot; /* the shot that is playing, or the number of shots during the return */
    bool blending;
    bool waiting; /* the shot has arrived, and waits for jib_camera_continue_shots() */
    bool at_rest; /* the view has been still for a tenth of a second */
} jib_live;

JIB_API jib_live jib_camera_live(const jib_camera *camera);

/* Whether a zone is active, even if another has a higher priority. */
JIB_API bool jib_camera_in_zone(const jib_camera *camera, int32_t zone);

/* What happened in the last update, as a set of JIB_ON_... flags. Starting new shots clears
 * JIB_ON_SHOTS_OVER. */
JIB_API int32_t jib_camera_events(const jib_camera *camera);

/* The number of events in the last update, up to JIB_MAX_EVENTS. */
JIB_API int32_t jib_camera_event_count(const jib_camera *camera);

/* One of the last update's events, in the order in which they happened. An index out of range gives
 * an event of kind 0. */
JIB_API jib_camera_event jib_camera_event_at(const jib_camera *camera, int32_t index);

/* The part of the pane that the bounds and the current room fill, in device pixels. Draw black bars
 * over the rest. It is the whole pane when they are larger than the view, and it moves smoothly
 * during a blend. */
JIB_API jib_rect jib_camera_filled_area(const jib_camera *camera);

/* Which sides of the view have reached the edge of the bounds, room or polygon, to within half a
 * pixel. */
typedef struct jib_edges {
    bool left, right, top, bottom;
} jib_edges;

/* Tells which sides of the view are at the edge of the bounds, room or polygon. `level` may be NULL
 * if you use no polygons. */
JIB_API jib_edges jib_camera_edges(const jib_camera *camera, const jib_level *level);

/* ---- Shots ---- */

/* Plays a sequence of shots, such as a cutscene, and then returns to the target over `return_time`
 * seconds. The shots are copied, and replace any that are playing. Each shot stays inside the room
 * that contains its position. Fails with JIB_TOO_MANY for more than JIB_MAX_SHOTS. */
JIB_API jib_status jib_camera_play_shots(jib_camera *camera, const jib_shot *shots, int32_t count,
                                         double return_time);

/* Moves one of the playing shots, counted from 0. Call it on every frame to track a moving body. It
 * does nothing once the sequence is over. */
JIB_API jib_status jib_camera_move_shot(jib_camera *camera, int32_t index, jib_vec2 position);

/* Releases the first shot that has `waits` set, even if the camera has not reached it yet. */
JIB_API void jib_camera_continue_shots(jib_camera *camera);

/* Ends the shots now, and blends back to the target. */
JIB_API void jib_camera_skip_shots(jib_camera *camera);

/* ---- Manual control. A direction is along the screen's axes, and at most 1 long ---- */

/* Moves the view by manual.peek_distance in a direction, until you call it with (0, 0). The peek
 * stops short at the bounds, or where the target would leave the screen. */
JIB_API jib_status jib_camera_peek(jib_camera *camera, jib_vec2 direction);

/* Pans a camera that has no target at manual.pan_speed, until you call it with (0, 0). */
JIB_API jib_status jib_camera_pan(jib_camera *camera, jib_vec2 direction);

/* Drags a camera that has no target, so that the world follows a cursor that has moved by
 * `screen_delta` device pixels. */
JIB_API jib_status jib_camera_drag(jib_camera *camera, jib_vec2 screen_delta);

/* Applies a pinch, in which two fingers moved between these points in device pixels. It zooms at
 * once, and also rotates if `turns` is true. A camera with no target pans too, so that the world
 * stays under each finger. */
JIB_API jib_status jib_camera_pinch(jib_camera *camera, jib_vec2 from_a, jib_vec2 from_b,
                                    jib_vec2 to_a, jib_vec2 to_b, bool turns);

/* Call this when a drag ends. The view glides on, and manual.friction slows it. */
JIB_API void jib_camera_release(jib_camera *camera);

/* Call this when a finger or button goes down. It stops a glide, as any drag that moves does. */
JIB_API void jib_camera_grab(jib_camera *camera);

/* The direction to pan in for a cursor within manual.edge_width of the pane's edge. Anywhere else,
 * it is (0, 0). */
JIB_API jib_vec2 jib_camera_edge_scroll(const jib_camera *camera, jib_vec2 screen);

JIB_END_C
#endif

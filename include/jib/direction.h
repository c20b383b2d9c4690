/* Directing a camera: groups, levels, shots, and the player's own hand. Fails as camera.h says. */
#ifndef JIB_DIRECTION_H
#define JIB_DIRECTION_H

#include "jib/camera.h"
#include "jib/level.h"

JIB_BEGIN_C

/* A member keeps its index in `targets` from frame to frame. The first one present gives the
 * input, facing, heading, grounded flag and ground velocity. */
typedef struct jib_scene {
    const jib_target *targets;
    const double *weights;  /* one for each target, 0 if it is absent; NULL weighs each as 1 */
    const jib_level *level; /* may be NULL */
    int32_t target_count;   /* 0 to JIB_MAX_TARGETS */
} jib_scene;

/* jib_camera_update() for a group or a level. Also fails with JIB_TOO_MANY or JIB_BAD_LEVEL. */
JIB_API jib_status jib_camera_update_scene(jib_camera *camera, const jib_scene *scene, double dt);

/* The next update's targets are other bodies than the last one's: blend over to them. */
JIB_API void jib_camera_retarget(jib_camera *camera);

/* Holds a zone on, wherever the target is. Fails with JIB_TOO_MANY past JIB_MAX_SWITCHED_ZONES. */
JIB_API jib_status jib_camera_switch_zone(jib_camera *camera, int32_t zone, bool on);

/* What directs the camera now. Indices are into the level, or -1 for none. */
typedef struct jib_live {
    int32_t room, polygon, zone, rail; /* the zone is the highest of those that are active */
    int32_t shot;                      /* into the sequence; its length on the way back */
    bool blending;
    bool waiting; /* the shot has arrived, and waits for jib_camera_continue_shots() */
    bool at_rest; /* the view has been still for a tenth of a second */
} jib_live;

JIB_API jib_live jib_camera_live(const jib_camera *camera);

/* Whether a zone is active, be it the highest or not. */
JIB_API bool jib_camera_in_zone(const jib_camera *camera, int32_t zone);

/* What happened in the last update, as JIB_ON_... flags. Playing shots clears JIB_ON_SHOTS_OVER. */
JIB_API int32_t jib_camera_events(const jib_camera *camera);

/* The same events one by one, in order, up to JIB_MAX_EVENTS. An index out of range gives kind 0.
 */
JIB_API int32_t jib_camera_event_count(const jib_camera *camera);
JIB_API jib_camera_event jib_camera_event_at(const jib_camera *camera, int32_t index);

/* The part of the pane that the bounds and the room fill, in device pixels. Draw bars over the
 * rest. It is the whole pane where they are larger than the view, and slides with a blend. */
JIB_API jib_rect jib_camera_filled_area(const jib_camera *camera);

/* The sides of the screen that are within half a pixel of the view's place, or past it. */
typedef struct jib_edges {
    bool left, right, top, bottom;
} jib_edges;

/* Of the bounds, room or polygon. `level` may be NULL; only a polygon needs it. */
JIB_API jib_edges jib_camera_edges(const jib_camera *camera, const jib_level *level);

/* ---- Shots ---- */

/* Copies a sequence and plays it, then returns to following over `return_time`. It replaces one
 * that is playing. Each shot keeps to the room that holds its point. Fails with JIB_TOO_MANY past
 * JIB_MAX_SHOTS. */
JIB_API jib_status jib_camera_play_shots(jib_camera *camera, const jib_shot *shots, int32_t count,
                                         double return_time);

/* Moves a shot of the sequence, counted from 0. Call it on every frame to track a body. It does
 * nothing once the sequence is over. */
JIB_API jib_status jib_camera_move_shot(jib_camera *camera, int32_t index, jib_vec2 position);

/* Lets the first shot that waits go on, even if the camera has yet to reach it. */
JIB_API void jib_camera_continue_shots(jib_camera *camera);

/* Blends back to following at once. */
JIB_API void jib_camera_skip_shots(jib_camera *camera);

/* ---- Manual control. Directions are along the screen's axes, and at most 1 long ---- */

/* Looks manual.peek_distance away from where the view is held, until called with (0, 0). It stops
 * sooner at a wall, and to keep the body on screen. */
JIB_API jib_status jib_camera_peek(jib_camera *camera, jib_vec2 direction);

/* With no target, travels at manual.pan_speed until called with (0, 0). */
JIB_API jib_status jib_camera_pan(jib_camera *camera, jib_vec2 direction);

/* With no target, moves the world with a cursor that moved by `screen_delta` device pixels. */
JIB_API jib_status jib_camera_drag(jib_camera *camera, jib_vec2 screen_delta);

/* Two fingers have moved, in device pixels. Zooms at once, turns too if `turns`, and with no target
 * pans, so that each keeps its world point. */
JIB_API jib_status jib_camera_pinch(jib_camera *camera, jib_vec2 from_a, jib_vec2 from_b,
                                    jib_vec2 to_a, jib_vec2 to_b, bool turns);

/* The last finger or button is up: the view glides on from the drag, and slows by manual.friction.
 */
JIB_API void jib_camera_release(jib_camera *camera);

/* A finger or button is down: this catches a glide, as does any drag but (0, 0). */
JIB_API void jib_camera_grab(jib_camera *camera);

/* The direction to pan for a cursor within manual.edge_width of the pane's edge; else (0, 0). */
JIB_API jib_vec2 jib_camera_edge_scroll(const jib_camera *camera, jib_vec2 screen);

JIB_END_C
#endif

/* A camera: one rig plus state, in the caller's memory. Copying the struct is a save state.
 *
 * Commands show in the view after the next update; an update with dt = 0 applies them at once.
 * One that returns jib_status refuses NaN, infinite and out-of-range numbers, with JIB_BAD_VALUE
 * unless its comment names another error, and leaves the camera as it was. */
#ifndef JIB_CAMERA_H
#define JIB_CAMERA_H

#include "jib/rig.h"
#include "jib/state.h"
#include "jib/types.h"
#include "jib/view.h"

JIB_BEGIN_C

/* What the camera follows, at the end of the frame. Only the position is needed. */
typedef struct jib_target {
    jib_vec2 position; /* its centre, unrounded */
    jib_vec2 size;
    jib_vec2 velocity; /* if zero and not has_velocity: the displacement over dt */
    jib_vec2 input;    /* the player's stick or keys, along the world's axes */
    int32_t facing;    /* -1 or 1; 0 keeps the last, or the direction of motion if never given */
    bool has_velocity;
    bool grounded;
    bool has_heading;
    /* For rotation.follow: degrees clockwise from +x, on an unturned screen. If zero and not
     * has_heading: there is none, and the view keeps its turn. */
    double heading;
    /* Of the lift or train that it rides, which carries the view with no lag and no look-ahead.
     * `velocity` includes it. Keep giving it while the rider jumps. */
    jib_vec2 ground_velocity;
} jib_target;

/* Fails with JIB_BAD_RIG, JIB_UNKNOWN_PRESET or JIB_BAD_VIEWPORT. */
JIB_API jib_status jib_camera_init(jib_camera *camera, jib_rig rig, jib_vec2 viewport);

/* Makes the camera as new, for another level or life. It keeps its rig, its pane, its comfort
 * settings and the way that its y points. */
JIB_API void jib_camera_restart(jib_camera *camera);

/* Call once a frame, after physics. A NULL target holds the last aim; dt = 0 is a pause.
 * Fails with JIB_BAD_TARGET, JIB_BAD_DT or JIB_NOT_INITIALISED. */
JIB_API jib_status jib_camera_update(jib_camera *camera, const jib_target *target, double dt);

JIB_API jib_view jib_camera_view(const jib_camera *camera);

/* ---- Settings ---- */

/* Switches to another rig, over its blend.duration; the same rig again changes nothing. Fails as
 * jib_rig_validate() does. */
JIB_API jib_status jib_camera_set_rig(jib_camera *camera, jib_rig rig);

/* Changes the settings in place, with no blend or cut: for sliders and hot reload. Fails alike. */
JIB_API jib_status jib_camera_tune(jib_camera *camera, jib_rig rig);

/* The rig that was last set, whether or not a zone's is live. */
JIB_API jib_rig jib_camera_rig(const jib_camera *camera);

/* A viewport is a pane at (0, 0) with scale and density 1. Both fail with JIB_BAD_VIEWPORT. */
JIB_API jib_status jib_camera_set_viewport(jib_camera *camera, jib_vec2 viewport);
JIB_API jib_status jib_camera_set_pane(jib_camera *camera, jib_pane pane);

/* Following, safe zones, fits and shots then use the part of the view that is not covered. Give the
 * final sizes once: a change blends. Insets that would leave less than a tenth are scaled down. */
JIB_API jib_status jib_camera_set_insets(jib_camera *camera, jib_insets insets);
JIB_API jib_insets jib_camera_insets(const jib_camera *camera);

/* No rig, zone or restart changes these. */
JIB_API jib_status jib_camera_set_comfort(jib_camera *camera, jib_comfort comfort);
JIB_API jib_comfort jib_camera_comfort(const jib_camera *camera);

/* The level's edges. New ones act at once, or blend in under confine.soft or with a retarget. Soft
 * bounds that move a little on each frame carry the view. Fails with JIB_BAD_BOUNDS. */
JIB_API jib_status jib_camera_set_bounds(jib_camera *camera, jib_rect bounds);
JIB_API void jib_camera_clear_bounds(jib_camera *camera);

/* The size at which the world repeats on each axis, or 0 if it does not. The camera then takes the
 * short way over the seam, and the bounds hold only the other axis. */
JIB_API jib_status jib_camera_set_wrap(jib_camera *camera, jib_vec2 size);

/* In a world that wraps: the copy of a point that is nearest to the view, to draw it at. */
JIB_API jib_vec2 jib_camera_nearest_copy(const jib_camera *camera, jib_vec2 world);

/* For worlds whose y grows upward. */
JIB_API void jib_camera_set_y_up(jib_camera *camera, bool y_up);

/* The way that things fall, along the world's axes. The offset, the dead zone, the look-ahead and
 * the platform snap turn to the nearest side of the screen. (0, 0) is down the screen. */
JIB_API jib_status jib_camera_set_gravity(jib_camera *camera, jib_vec2 direction);

/* For hit-stop and slow motion, with the real dt: 0 stops following, blends and shots, and 0.5
 * halves their speed. Shake runs on real time. The scale is from 0 to 1000. */
JIB_API jib_status jib_camera_set_time_scale(jib_camera *camera, double scale);

/* Slows the look-ahead alone, for a camera that should otherwise stay brisk in slow motion. */
JIB_API jib_status jib_camera_set_lead_time_scale(jib_camera *camera, double scale);

/* ---- Jumps: none counts as motion ---- */

/* Puts the camera here, to follow from there in place of the first update's cut. */
JIB_API jib_status jib_camera_set_start(jib_camera *camera, jib_vec2 position);

/* Brings back a saved view, such as a jib_view's `exact`. The next update cuts to it, and it stays
 * until the target moves. A zoom or rotation that no rig or zone gives is kept as if set. */
JIB_API jib_status jib_camera_restore(jib_camera *camera, jib_pose pose);

/* The next update jumps to its goal, and forgets lead, direction, velocity and timers. */
JIB_API void jib_camera_cut(jib_camera *camera);

/* Moves the camera and all it remembers, for a target that was teleported by `shift`. */
JIB_API jib_status jib_camera_warp(jib_camera *camera, jib_vec2 shift);

/* ---- Zoom and rotation ---- */

/* About the centre, or about a screen point. The zoom is held to the rig's range. */
JIB_API jib_status jib_camera_set_zoom(jib_camera *camera, double zoom);
JIB_API jib_status jib_camera_set_zoom_at(jib_camera *camera, double zoom, jib_vec2 screen);

/* Zooms about the centre in so many seconds, along blend.curve. The same zoom again changes
 * nothing.
 */
JIB_API jib_status jib_camera_zoom_to(jib_camera *camera, double zoom, double seconds);

/* Lets go of the game's zoom, so that the live rig's zoom.start counts again. */
JIB_API void jib_camera_clear_zoom(jib_camera *camera);

/* Where the zoom is heading. Multiply this, not the view's zoom, for each step of a wheel. */
JIB_API double jib_camera_zoom_goal(const jib_camera *camera);

/* Under rotation.follow, this is added to the turn that points the target up. */
JIB_API jib_status jib_camera_set_rotation(jib_camera *camera, double degrees);

/* ---- Shake: drawn, and never fed back ---- */

/* Trauma is 0..1, and adds up to at most 1. */
JIB_API jib_status jib_camera_add_trauma(jib_camera *camera, double trauma);

/* Shakes by up to so many screen px for so many seconds, and fades in the last third of them. Of
 * shakes that overlap, the strongest shows. */
JIB_API jib_status jib_camera_shake(jib_camera *camera, double pixels, double seconds);

/* Keeps the trauma from falling below this, 0..1, until called with 0: an engine, an earthquake. */
JIB_API jib_status jib_camera_set_rumble(jib_camera *camera, double trauma);

/* The trauma now, for a gamepad's motors or a sound. */
JIB_API double jib_camera_trauma(const jib_camera *camera);

/* Ends trauma, timed shakes, rumble, kicks and punches at once. */
JIB_API void jib_camera_clear_shake(jib_camera *camera);

/* Zooms in, and springs back as a kick does. `amount` is the peak, 0..1: 0.1 is a tenth larger. */
JIB_API jib_status jib_camera_punch(jib_camera *camera, double amount);

/* Jolts the view along `impulse` (world axes; its length is the peak in screen px), less for a
 * `source` further from the camera. */
JIB_API jib_status jib_camera_kick(jib_camera *camera, jib_vec2 source, jib_vec2 impulse);

/* ---- Auto-scroll ---- */

typedef struct jib_scroll {
    jib_vec2 target;   /* the first target's position after the push; the game moves it there */
    jib_vec2 distance; /* scrolled in the last update, to carry the player along */
    bool pushed;
    bool at_end; /* every scrolling axis has reached its bound, or the scroll its rail's end */
} jib_scroll;

JIB_API jib_scroll jib_camera_scroll(const jib_camera *camera);

/* Where the scroll frame pushes any other body, such as a second player. */
JIB_API jib_vec2 jib_camera_push(const jib_camera *camera, jib_vec2 position, jib_vec2 size);

JIB_END_C
#endif

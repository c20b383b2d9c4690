/* The camera: following a target, zoom, rotation and shake. You own its memory, and a copy of the
 * struct is a save state.
 *
 * A call such as a zoom shows in the view after the next update. To see it at once, update with dt
 * = 0. A call that returns jib_status refuses NaN, infinite and out-of-range numbers, and then
 * leaves the camera as it was. The error is JIB_BAD_VALUE, unless its comment names another. */
#ifndef JIB_CAMERA_H
#define JIB_CAMERA_H

#include "jib/rig.h"
#include "jib/state.h"
#include "jib/types.h"
#include "jib/view.h"

JIB_BEGIN_C

/* What the camera follows, as it is at the end of the frame. Only the position is required. */
typedef struct jib_target {
    jib_vec2 position; /* its centre, unrounded */
    jib_vec2 size;
    jib_vec2 velocity; /* if zero and not has_velocity, it is worked out from the positions */
    jib_vec2 input;    /* the player's stick or keys, along the world's axes */
    int32_t facing;    /* -1 or 1; 0 keeps the last facing, or uses the motion if there was none */
    bool has_velocity;
    bool grounded;
    bool has_heading;
    /* The way that the target points, for rotation.follow, in degrees clockwise from +x on an
     * unrotated screen. If it is zero and has_heading is false, the view keeps its rotation. */
    double heading;
    /* The velocity of the lift or train that the target rides. The view moves with it, with no lag
     * and no look-ahead. `velocity` includes it. Keep giving it while the rider jumps. */
    jib_vec2 ground_velocity;
} jib_target;

/* Sets up a camera. The viewport is the size of its view, in screen pixels. Fails with JIB_BAD_RIG,
 * JIB_UNKNOWN_PRESET or JIB_BAD_VIEWPORT. */
JIB_API jib_status jib_camera_init(jib_camera *camera, jib_rig rig, jib_vec2 viewport);

/* Resets the camera for another level or life. It keeps only its rig, its pane, its comfort
 * settings and the direction of its y axis. */
JIB_API void jib_camera_restart(jib_camera *camera);

/* Moves the camera on by dt seconds. Call it once a frame, after physics. With a NULL target the
 * camera keeps aiming where it last did, and dt = 0 is a pause. Fails with JIB_BAD_TARGET,
 * JIB_BAD_DT or JIB_NOT_INITIALISED. */
JIB_API jib_status jib_camera_update(jib_camera *camera, const jib_target *target, double dt);

/* The result of the last update, to draw and pick through. */
JIB_API jib_view jib_camera_view(const jib_camera *camera);

/* ---- Settings ---- */

/* Switches to another rig, and blends to it over that rig's blend.duration. Passing the current rig
 * does nothing. Fails with the errors of jib_rig_validate(). */
JIB_API jib_status jib_camera_set_rig(jib_camera *camera, jib_rig rig);

/* Changes the rig with no blend or cut, for sliders and hot reload. Fails with the errors of
 * jib_rig_validate(). */
JIB_API jib_status jib_camera_tune(jib_camera *camera, jib_rig rig);

/* The rig that you last set, even while a zone overrides it. */
JIB_API jib_rig jib_camera_rig(const jib_camera *camera);

/* Sets the size of the view, in screen pixels. Call it when the window is resized. Fails with
 * JIB_BAD_VIEWPORT. */
JIB_API jib_status jib_camera_set_viewport(jib_camera *camera, jib_vec2 viewport);

/* Sets the part of the window that the camera draws in, and its scale. A plain viewport is a pane
 * at (0, 0) with a scale and density of 1. Fails with JIB_BAD_VIEWPORT. */
JIB_API jib_status jib_camera_set_pane(jib_camera *camera, jib_pane pane);

/* Insets say how much of each side of the view is covered, as by a HUD. The camera frames its
 * targets and shots in the rest. A change blends by itself, so do not animate it. Insets that would
 * leave less than a tenth of the view are scaled down. */
JIB_API jib_status jib_camera_set_insets(jib_camera *camera, jib_insets insets);
JIB_API jib_insets jib_camera_insets(const jib_camera *camera);

/* Comfort settings let the player reduce shake, look-ahead and rotation. No rig, zone or restart
 * changes them. */
JIB_API jib_status jib_camera_set_comfort(jib_camera *camera, jib_comfort comfort);
JIB_API jib_comfort jib_camera_comfort(const jib_camera *camera);

/* Sets the camera bounds, which the view stays inside. New bounds apply at once, unless
 * confine.soft is on or you also call jib_camera_retarget(), when the view blends into them. With
 * confine.soft, bounds that move a little on each frame carry the view along. Fails with
 * JIB_BAD_BOUNDS. */
JIB_API jib_status jib_camera_set_bounds(jib_camera *camera, jib_rect bounds);

/* Removes the camera bounds. */
JIB_API void jib_camera_clear_bounds(jib_camera *camera);

/* Makes the world wrap round at this size. Pass 0 for an axis that does not wrap. On an axis that
 * does, the camera takes the short way across the seam and ignores the bounds. */
JIB_API jib_status jib_camera_set_wrap(jib_camera *camera, jib_vec2 size);

/* In a world that wraps, gives the copy of a point that is nearest to the view. Draw it there. */
JIB_API jib_vec2 jib_camera_nearest_copy(const jib_camera *camera, jib_vec2 world);

/* Pass true if y grows upward in your world. */
JIB_API void jib_camera_set_y_up(jib_camera *camera, bool y_up);

/* Sets the direction in which things fall, in world coordinates. The offset, dead zone, look-ahead
 * and platform snap then treat the nearest side of the screen as down. (0, 0) means down the
 * screen. */
JIB_API jib_status jib_camera_set_gravity(jib_camera *camera, jib_vec2 direction);

/* Slows the camera for hit-stop and slow motion, while you keep passing the real dt. A scale of 0
 * stops following, blends and shots, and 0.5 halves their speed. Shake still runs in real time. The
 * scale may be from 0 to 1000. */
JIB_API jib_status jib_camera_set_time_scale(jib_camera *camera, double scale);

/* Slows only the look-ahead, for a camera that should otherwise keep its speed in slow motion. */
JIB_API jib_status jib_camera_set_lead_time_scale(jib_camera *camera, double scale);

/* ---- Cuts and teleports: the camera does not treat these as motion ---- */

/* Puts the camera at a position, from which it eases to its target. Without this, the first update
 * cuts to the target. */
JIB_API jib_status jib_camera_set_start(jib_camera *camera, jib_vec2 position);

/* Restores a saved view, such as the `exact` field of a jib_view. The next update cuts to it, and
 * the view stays there until the target moves. If its zoom or rotation differs from what the rig
 * and zones give, it is kept as if you had set it. */
JIB_API jib_status jib_camera_restore(jib_camera *camera, jib_pose pose);

/* Makes the next update jump straight to the target, as after a respawn. The camera forgets its
 * look-ahead, velocity and timers. */
JIB_API void jib_camera_cut(jib_camera *camera);

/* Call this when you teleport the target by `shift`. The camera moves by the same amount, so the
 * target does not move on screen. */
JIB_API jib_status jib_camera_warp(jib_camera *camera, jib_vec2 shift);

/* ---- Zoom and rotation ---- */

/* Zooms about the centre of the view. The zoom is clamped to the rig's zoom.min and zoom.max. */
JIB_API jib_status jib_camera_set_zoom(jib_camera *camera, double zoom);

/* Zooms about a screen point, such as the cursor. The zoom is clamped to the rig's range. */
JIB_API jib_status jib_camera_set_zoom_at(jib_camera *camera, double zoom, jib_vec2 screen);

/* Zooms about the centre over the given time, along the rig's blend.curve. Asking for the same zoom
 * again does nothing, so you can call it on every frame. */
JIB_API jib_status jib_camera_zoom_to(jib_camera *camera, double zoom, double seconds);

/* Forgets the zoom that you set, so that the active rig's zoom.start applies again. */
JIB_API void jib_camera_clear_zoom(jib_camera *camera);

/* The zoom that the camera is easing toward. For each step of a mouse wheel, multiply this instead
 * of the view's zoom. */
JIB_API double jib_camera_zoom_goal(const jib_camera *camera);

/* Rotates the view. With rotation.follow, the angle is added to the rotation that points the target
 * up. */
JIB_API jib_status jib_camera_set_rotation(jib_camera *camera, double degrees);

/* ---- Shake: it moves the drawn view only, and never affects following ---- */

/* Adds trauma, which is the strength of a shake that then fades. The total is capped at 1. */
JIB_API jib_status jib_camera_add_trauma(jib_camera *camera, double trauma);

/* Shakes the view by up to `pixels` screen pixels for `seconds`, and fades out over the last third
 * of that time. When shakes overlap, the strongest one shows. */
JIB_API jib_status jib_camera_shake(jib_camera *camera, double pixels, double seconds);

/* Keeps the trauma at or above this level, from 0 to 1, for a steady shake such as an engine's.
 * Pass 0 to stop it. */
JIB_API jib_status jib_camera_set_rumble(jib_camera *camera, double trauma);

/* The current trauma, which can drive a gamepad's motors or a sound. */
JIB_API double jib_camera_trauma(const jib_camera *camera);

/* Ends trauma, timed shakes, rumble, kicks and punches at once. */
JIB_API void jib_camera_clear_shake(jib_camera *camera);

/* Zooms in briefly, and springs back. `amount` is the peak, from 0 to 1: 0.1 draws the world a
 * tenth larger. */
JIB_API jib_status jib_camera_punch(jib_camera *camera, double amount);

/* Jolts the view in one direction, and springs back. `impulse` gives the direction in the world,
 * and its length is the peak in screen pixels. The further `source` is from the camera, the weaker
 * the jolt. */
JIB_API jib_status jib_camera_kick(jib_camera *camera, jib_vec2 source, jib_vec2 impulse);

/* ---- Auto-scroll ---- */

typedef struct jib_scroll {
    jib_vec2 target;   /* where the scroll has pushed the first target: move it there */
    jib_vec2 distance; /* how far the last update scrolled, to carry the player along */
    bool pushed;
    bool at_end; /* the scroll has reached the bounds on each axis, or the end of its rail */
} jib_scroll;

/* What auto-scrolling did in the last update. The camera never moves your bodies itself. */
JIB_API jib_scroll jib_camera_scroll(const jib_camera *camera);

/* Where the auto-scroll would push any other body, such as a second player. */
JIB_API jib_vec2 jib_camera_push(const jib_camera *camera, jib_vec2 position, jib_vec2 size);

JIB_END_C
#endif

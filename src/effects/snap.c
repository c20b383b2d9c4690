/* Pixel snapping. Rounding the camera and the target apart makes a steady target flicker by a
 * pixel. So the target's place on screen is rounded, and the camera is put where that needs it,
 * unless that would move the target or the background against its own motion. */
#include "snap.h"
#include "../follow/targets.h"
#include "../view/projection.h"

#define STILL 1e-5    /* device px in a frame; less is rounding, and must flicker nothing */
#define ZOOM_JUMP 0.1 /* a larger change in one frame hides a step of a pixel */

JIB_INLINE range origins_within(double pixels, double exact, box clearance, int axis) {
    double a = exact - along(clearance.min, axis) * pixels,
           b = exact - along(clearance.max, axis) * pixels;
    return (range){least(a, b) - STILL, most(a, b) + STILL};
}

JIB_INLINE double whole_steps_into(range allowed, double origin) {
    if (within(origin, allowed.low, allowed.high))
        return origin;
    double moved = origin + (origin < allowed.low ? -floor(origin - allowed.low)
                                                  : floor(allowed.high - origin));
    return within(moved, allowed.low, allowed.high)
               ? moved
               : origin + round_up_half((allowed.low + allowed.high) / 2 - origin);
}

jib_vec2 jib_origin_within(const jib_view *view, jib_vec2 origin, jib_vec2 exact, box clearance) {
    return vec(whole_steps_into(origins_within(view->x_axis.x, exact.x, clearance, 0), origin.x),
               whole_steps_into(origins_within(view->y_axis.y, exact.y, clearance, 1), origin.y));
}

/* Where the origin and the target are on one axis of the screen, drawn and exactly. */
typedef struct snapped_axis {
    double origin, target, exact_target;
} snapped_axis;

/* A whole origin would step scenery back and forth as the scale changes. So it keeps its distance
 * from the exact one, and mends that in step with the zoom, to be whole again at the goal. */
static double origin_in_zoom(const struct jib_snap *last, const upright_view *view, int axis) {
    double exact = along(view->origin, axis), last_exact = along(last->exact_origin, axis),
           remainder = last_exact - along(last->origin, axis);
    double steps_to_goal = (view->zoom_goal - last->zoom) / (view->zoom - last->zoom);
    if (!within(steps_to_goal, 1, 1e6))
        return exact - remainder;
    double at_goal = mix(last_exact, exact, steps_to_goal);
    return steps_to_goal == 1
               ? round_up_half(exact)
               : exact - mix(remainder, at_goal - round_up_half(at_goal), 1 / steps_to_goal);
}

/* Rounding a lift and its rider apart makes one slip on the other. So the points at which pixels
 * round travel with the ground. They stay within half a pixel, so whole tiles are not moved. */
JIB_INLINE double phase_along(const struct jib_snap *last, const upright_view *view, int axis) {
    double speed = along(view->ground, axis) * along(view->pixels, axis);
    double phase = along(last->phase, axis) - speed * view->seconds;
    return speed == 0 || last->zoom != view->zoom
               ? 0
               : clamp(phase - round_up_half(phase), STILL - 0.5, 0.5 - STILL);
}

JIB_INLINE snapped_axis snap_along(const struct jib_snap *last, const inputs *in,
                                   const upright_view *view, double phase, int axis) {
    double exact = along(view->origin, axis), pixels = along(view->pixels, axis);
    double world = in->targets.members ? along(followed_body(&in->targets)->end, axis) : 0;
    double pixel = world * pixels, sprite = round_up_half(pixel + phase);
    double exact_target = pixel + exact, origin = round_up_half(exact_target) - sprite;
    range allowed = origins_within(pixels, exact, view->clearance, axis);
    if (last->zoom == view->zoom) {
        double drawn = along(last->target, axis), step = origin + sprite - drawn;
        double target_travel = exact_target - along(last->exact_target, axis);
        if (step * target_travel <= STILL && fabs(drawn - sprite - exact) <= 1)
            origin = drawn - sprite;
        double held = along(last->origin, axis), travel = exact - along(last->exact_origin, axis);
        if ((origin - held) * travel <= 0 && fabs(held - exact) <= 1)
            origin = round_up_half(held);
    } else if (fabs(last->zoom - view->zoom) < ZOOM_JUMP * view->zoom) {
        origin = clamp(origin_in_zoom(last, view, axis), allowed.low + STILL, allowed.high - STILL);
        return (snapped_axis){origin, round_up_half(pixel + origin), exact_target};
    }
    origin = whole_steps_into(allowed, origin);
    return (snapped_axis){origin, origin + sprite, exact_target};
}

void jib_advance_snap(struct jib_snap *snap, const inputs *in, const upright_view *view) {
    jib_vec2 phase = {phase_along(snap, view, 0), phase_along(snap, view, 1)};
    snapped_axis x = snap_along(snap, in, view, phase.x, 0),
                 y = snap_along(snap, in, view, phase.y, 1);
    *snap = (struct jib_snap){{x.origin, y.origin}, {view->origin.x, view->origin.y},
                              {x.target, y.target}, {x.exact_target, y.exact_target},
                              view->zoom,           phase};
}

void jib_warp_snap(struct jib_snap *snap, jib_vec2 pixels) {
    snap->exact_origin = vec_sub(snap->exact_origin, pixels);
    snap->origin = vec_sub(snap->origin, vec(round_up_half(pixels.x), round_up_half(pixels.y)));
}

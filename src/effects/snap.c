/* Pixel snapping. Rounding the camera and the target apart makes a steady target flicker by a
 * pixel. So the target's place on screen is rounded, and the camera is put where that needs it,
 * unless that would move the target or the background against its own motion. */
#include "snap.h"
#include "../view/projection.h"

/* Device px in a frame. Less is rounding, which must not flicker a target that is on a half pixel.
 */
#define STILL 1e-5

static double pixels_per_unit(const jib_view *view, int axis) {
    return axis ? view->y_axis.y : view->x_axis.x;
}

double jib_origin_in_bounds(const inputs *in, const jib_view *view, double origin, int axis) {
    double scale = pixels_per_unit(view, axis);
    double a = along(rect_min(in->settings.bounds), axis) * scale,
           b = along(rect_max(in->settings.bounds), axis) * scale;
    double first = along(rect_min(view->pane.area), axis),
           last = along(rect_max(view->pane.area), axis);
    if (!in->settings.bounded || within(origin, last - most(a, b) + 2, first - least(a, b) - 2))
        return origin;
    double low = -floor(round_up_half(most(a, b)) - last);
    double high = floor(first - round_up_half(least(a, b)));
    return low <= high ? clamp(origin, low, high) : origin;
}

/* Where the origin and the target are on one axis of the screen, drawn and exactly. */
typedef struct snapped_axis {
    double origin, target, exact_target;
} snapped_axis;

static snapped_axis snap_along(const struct jib_snap *last, const inputs *in, const jib_view *view,
                               double exact, int axis) {
    double world = in->targets.subject.members ? along(in->targets.subject.path.end, axis) : 0;
    double pixel = world * pixels_per_unit(view, axis), sprite = round_up_half(pixel);
    double exact_target = pixel + exact, origin = round_up_half(exact_target) - sprite;
    if (last->zoom == view->zoom) {
        double drawn = along(last->target, axis), step = origin + sprite - drawn;
        double target_travel = exact_target - along(last->exact_target, axis);
        if (step * target_travel <= STILL && fabs(drawn - sprite - exact) <= 1)
            origin = drawn - sprite;
        double held = along(last->origin, axis), travel = exact - along(last->exact_origin, axis);
        if ((origin - held) * travel <= 0 && fabs(held - exact) <= 1)
            origin = held;
    }
    origin = jib_origin_in_bounds(in, view, origin, axis);
    return (snapped_axis){origin, origin + sprite, exact_target};
}

void jib_advance_snap(struct jib_snap *snap, const inputs *in, jib_pose shown, jib_pane pane) {
    jib_view view = jib_view_of(shown, pane, in->settings.y_up);
    if (!in->rig.pixel_snap || view.x_axis.y != 0 || view.x_axis.x < 0) {
        cut_snap(snap);
        return;
    }
    jib_vec2 exact = jib_view_origin(&view);
    snapped_axis x = snap_along(snap, in, &view, exact.x, 0),
                 y = snap_along(snap, in, &view, exact.y, 1);
    *snap = (struct jib_snap){{x.origin, y.origin},
                              exact,
                              {x.target, y.target},
                              {x.exact_target, y.exact_target},
                              view.zoom};
}

void jib_warp_snap(struct jib_snap *snap, jib_vec2 pixels) {
    snap->exact_origin = vec_sub(snap->exact_origin, pixels);
    snap->origin = vec_sub(snap->origin, vec(round_up_half(pixels.x), round_up_half(pixels.y)));
}

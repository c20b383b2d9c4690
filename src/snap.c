/* Pixel snapping. Rounding the camera and the target apart makes a steady target flicker by a
 * pixel. So the target's place on screen is rounded, and the camera is put where that needs it,
 * unless that would move the background against the camera's motion. */
#include "drawn.h"
#include "projection.h"

/* Device px; keeps a target that settles on an exact half pixel from flickering with rounding. */
#define HALF_PIXEL_GRIP 1e-5

static double pixels_per_unit(const jib_view *view, int axis) {
    return axis ? view->y_axis.y : view->x_axis.x;
}

double jib_origin_in_bounds(const jib_camera *camera, const jib_view *view, double origin,
                            int axis) {
    double scale = pixels_per_unit(view, axis);
    double a = along(rect_min(camera->bounds), axis) * scale,
           b = along(rect_max(camera->bounds), axis) * scale;
    double first = along(rect_min(view->pane.area), axis),
           last = along(rect_max(view->pane.area), axis);
    if (!camera->bounded || within(origin, last - most(a, b) + 2, first - least(a, b) - 2))
        return origin;
    double low = -floor(round_up_half(most(a, b)) - last);
    double high = floor(first - round_up_half(least(a, b)));
    return low <= high ? clamp(origin, low, high) : origin;
}

typedef struct snapped_axis {
    double origin, target;
} snapped_axis;

static snapped_axis snap_along(const jib_camera *camera, const jib_view *view, double exact,
                               int axis) {
    const struct jib_snap *last = &camera->snap;
    bool remembers = last->zoom == view->zoom;
    double world = camera->subject.members ? along(camera->subject.path.end, axis) : 0;
    double pixel = world * pixels_per_unit(view, axis), sprite = round_up_half(pixel);
    double target = round_up_half(pixel + exact), last_target = along(last->target, axis);
    if (remembers && fabs(pixel + exact - last_target) <= 0.5 + HALF_PIXEL_GRIP &&
        fabs(last_target - sprite - exact) <= 1)
        target = last_target;
    double origin = target - sprite, held = along(last->origin, axis);
    double travel = exact - along(last->exact_origin, axis);
    if (remembers && (origin - held) * travel <= 0 && fabs(held - exact) <= 1)
        origin = held;
    return (snapped_axis){jib_origin_in_bounds(camera, view, origin, axis), target};
}

void jib_advance_snap(jib_camera *camera) {
    jib_view view = jib_view_of(camera->shown, camera->pane, camera->y_up);
    if (!camera->live.pixel_snap || view.x_axis.y != 0 || view.x_axis.x < 0) {
        camera->snap.zoom = 0;
        return;
    }
    jib_vec2 exact = jib_view_origin(&view);
    snapped_axis x = snap_along(camera, &view, exact.x, 0),
                 y = snap_along(camera, &view, exact.y, 1);
    camera->snap = (struct jib_snap){{x.origin, y.origin}, exact, {x.target, y.target}, view.zoom};
}

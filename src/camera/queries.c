/* What a game reads from a camera. */

#include "../effects/shake.h"
#include "../effects/shots.h"
#include "../follow/zoom.h"
#include "../view/projection.h"
#include "layers.h"

JIB_INLINE jib_view plain_view(const jib_camera *camera) {
    return view_in_time(camera->shown, camera->pane, camera->in.settings.y_up, camera->warped,
                        camera->clock);
}

/* Apart from the plain view, which can then be built in place. */
JIB_OUTLINE jib_view drawn_view(const jib_camera *camera) {
    jib_view view = plain_view(camera);
    if (camera->snap.zoom != 0)
        jib_view_snap(&view, camera->snap.origin);
    if (camera->in.stages & STAGE_SHAKE)
        jib_shake_view(&camera->shake, &camera->in, &view);
    return view;
}

jib_view jib_camera_view(const jib_camera *camera) {
    if (camera->in.stages & (STAGE_SNAP | STAGE_SHAKE))
        return drawn_view(camera);
    return plain_view(camera);
}

jib_live jib_camera_live(const jib_camera *camera) {
    const struct jib_places *places = &camera->in.places;
    double elapsed;
    return (jib_live){places->room,
                      places->polygon,
                      places->zone,
                      places->rail,
                      jib_shot_index(&camera->shots, 0, &elapsed),
                      blend_runs(&camera->blends.inner, 0) ||
                          blend_runs(&camera->blends.outer, 0) ||
                          !vec_is_zero(camera->follow.confine.catch_up.offset) ||
                          (camera->in.stages & STAGE_GUIDE &&
                           !vec_is_zero(camera->follow.guide.catch_up.offset))};
}

jib_rig jib_camera_rig(const jib_camera *camera) {
    return camera->rig;
}

double jib_camera_zoom_goal(const jib_camera *camera) {
    return jib_wanted_zoom(&camera->follow.zoom, &camera->in);
}

/* From 0 at the inner side of the band to 1 at the pane's edge. */
static double edge_depth(double offset, double half, double band) {
    band = least(band, half);
    double depth = band > 0 ? most(fabs(offset) - (half - band), 0) / band : 0;
    return offset < 0 ? -depth : depth;
}

jib_vec2 jib_camera_edge_scroll(const jib_camera *camera, jib_vec2 screen) {
    jib_vec2 half = rect_half(camera->pane.area);
    jib_vec2 offset = vec_sub(screen, rect_centre(camera->pane.area));
    if (!(fabs(offset.x) <= half.x && fabs(offset.y) <= half.y))
        return vec(0, 0);
    double band = camera->in.rig.manual.edge_width * camera->pane.scale;
    return vec_cap(vec(edge_depth(offset.x, half.x, band), edge_depth(offset.y, half.y, band)), 1);
}

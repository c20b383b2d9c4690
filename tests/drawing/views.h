/* Views to test with. */
#ifndef JIB_TESTS_VIEWS_H
#define JIB_TESTS_VIEWS_H

#include "check.h"

#define assert_rect(rect, x, y, width, height, slack)                                              \
    check_rect(rect, (jib_rect){x, y, width, height}, slack, __FILE__, __LINE__)

static inline void check_rect(jib_rect actual, jib_rect wanted, double slack, const char *file,
                              int line) {
    check_at((jib_vec2){actual.x, actual.y}, wanted.x, wanted.y, slack, file, line);
    check_at((jib_vec2){actual.width, actual.height}, wanted.width, wanted.height, slack, file,
             line);
}

static const jib_pane plain_pane = {{0, 0, 640, 480}, 1, 1};

static inline jib_view view_in(jib_pane pane, double x, double y, double zoom, double rotation) {
    jib_view view;
    assert_ok(jib_view_make(&view, (jib_pose){{x, y}, zoom, rotation}, pane, false));
    return view;
}

static inline jib_vec2 random_point(uint64_t *seed, double reach) {
    double x = uniform(seed, -reach, reach);
    return (jib_vec2){x, uniform(seed, -reach, reach)};
}

static inline jib_view follow(jib_camera *camera, jib_vec2 position, double dt) {
    assert_ok(jib_camera_update(camera, &(jib_target){.position = position}, dt));
    return jib_camera_view(camera);
}

static inline jib_camera locked_camera(jib_pane pane, double zoom, bool pixel_snap) {
    jib_rig rig = jib_rig_default();
    rig.pixel_snap = pixel_snap;
    rig.zoom.start = zoom;
    jib_camera camera;
    assert_ok(jib_camera_init(&camera, rig, (jib_vec2){640, 480}));
    assert_ok(jib_camera_set_pane(&camera, pane));
    return camera;
}

/* A third each are turned, snapped and neither; half are Y-up. */
static inline jib_view random_view(uint64_t *seed) {
    int kind = (int)uniform(seed, 0, 3);
    jib_pane pane = {{30, 20, 641, 360}, uniform(seed, 0.5, 3), 2};
    jib_camera camera = locked_camera(pane, uniform(seed, 0.4, 3), kind == 0);
    jib_camera_set_y_up(&camera, chance(seed, 0.5));
    assert_ok(jib_camera_set_rotation(&camera, kind == 1 ? uniform(seed, -180, 180) : 0));
    return follow(&camera, random_point(seed, 300), 0);
}

static inline jib_vec2 random_pixel(uint64_t *seed, const jib_view *view) {
    jib_rect area = view->pane.area;
    double x = uniform(seed, area.x, area.x + area.width);
    return (jib_vec2){x, uniform(seed, area.y, area.y + area.height)};
}

static inline bool holds(jib_rect rect, jib_vec2 point) {
    return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
           point.y <= rect.y + rect.height;
}

#endif

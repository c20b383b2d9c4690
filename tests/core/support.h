/* Short ways to build a camera and move its target. */
#ifndef JIB_TESTS_SUPPORT_H
#define JIB_TESTS_SUPPORT_H

#include "check.h"

#include <stdlib.h>
#include <string.h>

#define EPSILON 1e-6 /* how far to either side of an edge the tests step */

static inline jib_vec2 xy(double x, double y) {
    return (jib_vec2){x, y};
}

static inline jib_vec2 both(double value) {
    return xy(value, value);
}

static inline double gap_between(jib_vec2 a, jib_vec2 b) {
    return hypot(a.x - b.x, a.y - b.y);
}

/* In screen px: at the centre, or at the view's edge for a difference in zoom or rotation. */
static inline double pose_gap(jib_pose a, jib_pose b) {
    double moved = fmax(fabs(a.position.x - b.position.x), fabs(a.position.y - b.position.y));
    double turned = fabs(remainder(a.rotation - b.rotation, 360)) * acos(-1) / 180;
    return fmax(moved * a.zoom, 320 * fmax(fabs(a.zoom / b.zoom - 1), turned));
}

static inline long count_from_environment(const char *name, long usual) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : usual;
}

static inline bool is_for_games(const char *preset) {
    static const char *const names[] = {"platformer",  "pixel-platformer", "platform-snap",
                                        "focus-point", "lookahead",        "top-down",
                                        "twin-stick",  "brawler",          "racing"};
    bool found = false;
    for (int i = 0; i < COUNT(names); i++)
        found |= strcmp(preset, names[i]) == 0;
    return found;
}

static inline jib_rig eased(double sharpness) {
    jib_rig rig = jib_rig_default();
    rig.ease.sharpness = both(sharpness);
    return rig;
}

static inline jib_camera camera_with(jib_rig rig) {
    jib_camera camera;
    assert_ok(jib_camera_init(&camera, rig, xy(640, 480)));
    return camera;
}

static inline jib_vec2 where(const jib_camera *camera) {
    return jib_camera_view(camera).exact.position;
}

static inline jib_vec2 step(jib_camera *camera, jib_target target, double dt) {
    assert_ok(jib_camera_update(camera, &target, dt));
    return where(camera);
}

static inline jib_vec2 move(jib_camera *camera, double x, double y, double dt) {
    return step(camera, (jib_target){.position = {x, y}}, dt);
}

static inline jib_vec2 idle(jib_camera *camera, double dt) {
    assert_ok(jib_camera_update(camera, NULL, dt));
    return where(camera);
}

/* A camera that has cut to a target at the origin. */
static inline jib_camera started(jib_rig rig) {
    jib_camera camera = camera_with(rig);
    move(&camera, 0, 0, 0);
    return camera;
}

static inline jib_vec2 visit(jib_camera *camera, const jib_level *level, double x, double y,
                             double dt) {
    jib_target target = {.position = {x, y}};
    jib_scene scene = {.targets = &target, .target_count = 1, .level = level};
    assert_ok(jib_camera_update_scene(camera, &scene, dt));
    return where(camera);
}

static inline bool same_bytes(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

#endif

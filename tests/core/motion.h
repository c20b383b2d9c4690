/* Playing at 60 FPS, and measuring how smoothly the view moves. */
#ifndef JIB_TESTS_MOTION_H
#define JIB_TESTS_MOTION_H

#include "support.h"

#define FRAME (1.0 / 60)
#define JOLT 300.0 /* screen px/s in a frame */

#define assert_at_most(value, limit) assert_near(fdim(value, limit), 0, 0) /* prints the excess */

static const jib_vec2 body = {24, 32};

/* How a view has moved at 60 FPS, in screen px/s. */
typedef struct motion {
    int frames;
    jib_vec2 position, velocity;
    double jolt;
} motion;

static inline void track(motion *m, jib_view view) {
    jib_vec2 at = view.exact.position;
    jib_vec2 velocity = {(at.x - m->position.x) / FRAME, (at.y - m->position.y) / FRAME};
    if (m->frames++ > 2)
        m->jolt = fmax(m->jolt, gap_between(velocity, m->velocity) * view.zoom);
    m->position = at;
    m->velocity = velocity;
}

static inline jib_view play(jib_camera *camera, const jib_level *level, const jib_target *targets,
                            int32_t count, double dt) {
    assert_ok(jib_camera_update_scene(camera, &(jib_scene){targets, NULL, level, count}, dt));
    return jib_camera_view(camera);
}

static inline bool shows(jib_view view, jib_vec2 point) {
    jib_vec2 at = jib_world_to_screen(&view, point);
    jib_rect area = view.pane.area;
    return fabs(at.x - area.x - area.width / 2) <= area.width / 2 + EPSILON &&
           fabs(at.y - area.y - area.height / 2) <= area.height / 2 + EPSILON;
}

/* Plays a target that stands for so many seconds, and returns the last view. */
static inline jib_view stand(jib_camera *camera, const jib_level *level, jib_target target,
                             double seconds, motion *m) {
    for (int frame = 0; frame < round(seconds / FRAME); frame++) {
        jib_view view = play(camera, level, &target, 1, FRAME);
        if (m)
            track(m, view);
    }
    return jib_camera_view(camera);
}

static inline jib_target hero_at(double x, double y) {
    return (jib_target){{x, y}, body, .grounded = true};
}

/* Where a point is on screen, before snapping and shake. */
static inline jib_vec2 on_screen(jib_view view, jib_vec2 point) {
    jib_view_make(&view, view.exact, view.pane, view.y_up);
    return jib_world_to_screen(&view, point);
}

#endif

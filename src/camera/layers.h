/* The order of the stages after following: inner blend, confine, shots, outer blend, guard. */
#ifndef JIB_LAYERS_H
#define JIB_LAYERS_H

#include "../effects/blend.h"
#include "../effects/guard.h"
#include "../follow/solver.h"
#include "../level/places.h"

#define TICK_RATE 120.0 /* 1/s */

/* The pose after following, the inner blend, confinement and shots, and the outer blend. */
enum { LAYER_PATH, LAYER_WANTED, LAYER_CONFINED, LAYER_SHOWN, LAYER_COUNT };

/* One update in progress. */
typedef struct update {
    jib_camera *camera;
    solver solver;
    outline outline; /* of the live polygon */
    bool rewound;    /* it starts from the last whole tick */
} update;

JIB_INLINE void begin_update(update *u, jib_camera *camera, const jib_level *level, double dt) {
    u->camera = camera;
    u->solver = solver_for(&camera->follow, &camera->in, level, &u->outline, dt);
    u->outline.polygon = NULL;
    u->rewound = false;
    if (camera->in.places.polygon >= 0)
        jib_make_outline(&u->outline, live_polygon(&camera->in.places, u->solver.level));
}

JIB_INLINE void advance_clocks(jib_camera *camera, double dt) {
    camera->clock += dt;
    camera->tick_clock += dt;
}

JIB_INLINE bool is_held_back(const struct jib_follow *follow) {
    return !vec_is_zero(follow->confine.catch_up.offset) || guard_holds(&follow->guard);
}

/* Whether the view is on its way to where it belongs. */
JIB_INLINE bool is_under_way(const jib_camera *camera, double time_left) {
    return blend_runs(&camera->blends.inner, time_left) ||
           blend_runs(&camera->blends.outer, time_left) || is_held_back(&camera->follow);
}

/* Follows, confines and guards. A step of no length applies only the rules that act at once. */
void jib_step(update *u, double time_left, double until);

/* Confines afresh, and then catches up from `position`. */
void jib_confine_from(update *u, jib_vec2 position, double time_left);

/* After a step to `time_left`. */
jib_pose jib_shown_pose(const jib_camera *camera, double time_left);

enum { PROBES = 3 };

/* Following, now and a PROBE_STEP at a time from now. */
typedef struct lookahead {
    struct jib_follow steps[PROBES];
} lookahead;

/* Runs on a little and comes back. `settled` says that the rules which act at once have been
 * applied. */
void jib_look_ahead(lookahead *ahead, update *u, double time_left, bool settled);

/* The poses and their velocities. Without `confined`, which can be slow, only those before it are
 * right. */
struct jib_motion jib_motion_along(const lookahead *ahead, update *u, double time_left,
                                   bool confined);

/* Both at once. */
struct jib_motion jib_probe(update *u, double time_left);

/* A speed beyond any play is a teleport that will be over in a frame. A blend that carried on with
 * it would fling the view away, so the faster it is, the smaller this share of it that counts. */
double jib_lasting_share(const jib_camera *camera, jib_vec2 velocity);

/* Moves all that a camera remembers of the world. */
void jib_warp_state(jib_camera *camera, jib_vec2 shift);

JIB_INLINE void warp_motion(struct jib_motion *motion, jib_vec2 shift) {
    for (int i = 0; i < LAYER_COUNT; i++)
        motion->layers[i].pose.position = vec_add(motion->layers[i].pose.position, shift);
}

/* scroll.c: from the view's centre, and endless if the rig has none. */
box jib_scroll_frame(const jib_camera *camera);

/* Where the view is, but for shots. */
JIB_INLINE jib_vec2 playing_centre(const jib_camera *camera) {
    return camera->away ? camera->follow.confine.position : camera->shown.position;
}

#endif

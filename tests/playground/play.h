/* One playground for a test to play. */
#ifndef JIB_TESTS_PLAY_H
#define JIB_TESTS_PLAY_H

#include "check.h"
#include "playground.h"

#define FRAME (1.0 / 60)

static pg_playground pg;

static inline void open_scene(const char *name, int players) {
    pg_init(&pg);
    pg_open(&pg, pg_scene_find(name), (pg_setup){.players = players});
    pg_advance(&pg, 0);
}

static inline void play_for(double seconds) {
    for (long frames = lround(seconds / FRAME); frames > 0; frames--)
        pg_advance(&pg, FRAME);
}

static inline void tap(int key) {
    pg_key(&pg, key, true);
    pg_key(&pg, key, false);
}

static inline jib_view view_of(int camera) {
    return jib_camera_view(&pg.cameras[camera].replay.camera);
}

static inline jib_vec2 followed_by(int camera) {
    return pg.cameras[camera].row.targets[0].position;
}

#define assert_same_point(a, b, slack) check_at(a, (b).x, (b).y, slack, __FILE__, __LINE__)

#endif

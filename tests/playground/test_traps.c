/* No scene, preset and window leave a player unable to play. */
#include "play.h"
#include "vec.h"

#include <string.h>

#define STEP 0.05     /* seconds */
#define BREATHER 1.25 /* seconds that a respawned player must have before he is lost again */

static const jib_vec2 windows[] = {{640, 480}, {1366, 650}, {990, 260}, {375, 740}};

static bool is_present(void) {
    return pg.cameras[0].row.weights[0] > 0;
}

static void check(bool holds, const char *fault) {
    if (!holds)
        fail_msg("%s with %s in %gx%g, at %g s: %s", pg.scene->name, pg.cameras[0].chosen.name,
                 pg.window.x, pg.window.y, pg.time, fault);
}

/* The player does nothing, so any scroll has its way with him. */
static void idle(double seconds) {
    double respawned = -INFINITY;
    for (double end = pg.time + seconds; pg.time < end || !is_present();) {
        bool was_present = is_present();
        pg_advance(&pg, STEP);
        if (is_present() && !was_present)
            respawned = pg.time;
        check(is_present() || !was_present || pg.time - respawned > BREATHER,
              "lost again as soon as he respawned");
    }
}

/* Whether holding some key for a moment takes him elsewhere than holding none. */
static bool answers_keys(void) {
    static pg_playground start;
    static const int keys[] = {0, 'D', 'A', 'W', 'S'};
    jib_vec2 unmoved = {0};
    start = pg;
    for (int i = 0; i < COUNT(keys); i++) {
        pg = start;
        pg_key(&pg, keys[i], true);
        for (int steps = 0; steps < 20; steps++)
            pg_advance(&pg, STEP);
        if (i == 0)
            unmoved = followed_by(0);
        else if (vec_distance(followed_by(0), unmoved) > 10)
            return true;
    }
    return false;
}

static void try_rig(const pg_scene *scene, jib_rig rig, const char *name, int players) {
    for (int i = 0; i < COUNT(windows); i++) {
        pg_init(&pg);
        pg_resize(&pg, windows[i]);
        pg_open(&pg, scene, (pg_setup){.players = players});
        pg_set_rig(&pg, PG_ALL_CAMERAS, rig, name, false);
        if (pg_advance(&pg, 0)->target_count == 0)
            return;
        bool scrolls = rig.scroll.speed.x != JIB_OFF;
        idle(scrolls ? 30 : 1);
        jib_view view = view_of(0);
        check(!scrolls || !jib_edge_marker(&view, followed_by(0), -32).on_edge,
              "the scroll left him behind");
        check(answers_keys(), "no key moves him");
    }
}

TEST(no_preset_traps_the_player) {
    for (int s = 0; pg_scene_at(s); s++) {
        bool has_player = strcmp(pg_scene_at(s)->name, "techniques") != 0;
        for (int p = 0; has_player && p < jib_preset_count(); p++)
            try_rig(pg_scene_at(s), jib_preset(jib_preset_name(p)), jib_preset_name(p), 1);
    }
}

/* A wide view holds this frame well inside the level. */
TEST(a_narrow_scroll_frame_does_not_trap_the_runner) {
    jib_rig rig = jib_rig_default();
    rig.scroll.speed = vec(90, 0);
    rig.scroll.frame_min = vec(-200, -200);
    rig.scroll.frame_max = vec(200, 200);
    for (int players = 1; players <= 2; players++)
        try_rig(pg_scene_find("platformer"), rig, "a narrow frame", players);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_preset_traps_the_player),
        cmocka_unit_test(a_narrow_scroll_frame_does_not_trap_the_runner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

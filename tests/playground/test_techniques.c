/* docs/techniques.md, against the scene that animates it. */
#include "play.h"
#include "scenes/techniques/lesson.h"

#include <SDL3/SDL.h>
#include <jib/files.h>

#define LARGEST_ANIMATION 160000 /* bytes */

/* The rig under a lesson's heading, which must be the next one after `*text`. */
static jib_rig next_rig(const char **text, const char *name) {
    char heading[64];
    SDL_snprintf(heading, sizeof heading, "\n### %s\n", name);
    const char *section = SDL_strstr(*text, "\n### ");
    assert_non_null(section);
    assert_memory_equal(section, heading, SDL_strlen(heading));
    const char *json = SDL_strstr(section, "```json\n") + 8;
    *text = SDL_strstr(json, "```");
    jib_rig rig;
    jib_file_error error;
    if (!jib_rig_parse(&rig, json, (size_t)(*text - json), name, &error))
        fail_msg("%s", error.text);
    return rig;
}

/* Returns how far the camera got from where it began. */
static double play_lesson(int index, jib_rig rig) {
    double furthest = 0;
    open_scene("techniques", 1);
    pg.options.design = vec(640, 360);
    pg_set_rig(&pg, 0, rig, "the page's", false);
    for (int turn = 0; turn < index; turn++) {
        tap('E');
        play_for(FRAME);
    }
    play_for(FRAME);
    jib_vec2 start = view_of(0).position;
    for (int frame = 2; frame < LESSON_SECONDS / FRAME - 1; frame++) {
        pg_advance(&pg, FRAME);
        jib_view view = view_of(0);
        furthest = most(furthest, vec_distance(view.position, start));
        const jib_camera *camera = &pg.cameras[0].replay.camera;
        if (jib_camera_live(camera).shot < 0 && pg.cameras[0].row.target_count > 0)
            assert_false(
                jib_edge_marker(&view, jib_camera_nearest_copy(camera, followed_by(0)), 0).on_edge);
    }
    assert_string_equal(pg.error, "");
    return furthest;
}

TEST(each_rig_on_the_page_loads_and_keeps_its_lesson_in_view) {
    char *page = SDL_LoadFile(SOURCE_DIR "/docs/techniques.md", NULL);
    const char *text = page;
    assert_non_null(page);
    for (int i = 0; i < LESSON_COUNT; i++)
        assert_true(play_lesson(i, next_rig(&text, lessons[i].name)) > 80);
    assert_null(SDL_strstr(text, "\n### "));
    SDL_free(page);
}

TEST(each_lesson_has_a_small_animation) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        char path[1024];
        SDL_PathInfo file;
        SDL_snprintf(path, sizeof path, SOURCE_DIR "/docs/images/%s.gif", lessons[i].name);
        assert_true(SDL_GetPathInfo(path, &file));
        assert_in_range(file.size, 1000, LARGEST_ANIMATION);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rig_on_the_page_loads_and_keeps_its_lesson_in_view),
        cmocka_unit_test(each_lesson_has_a_small_animation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

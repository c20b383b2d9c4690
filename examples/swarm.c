/* 200,000 stars under a turning camera: cull them in one call, and transform the rest in another.
 */
#include "demo.h"

enum { STARS = 200000 };

typedef struct star {
    float x, y;
    float mass; /* any other fields: the stride steps over them */
} star;

static star stars[STARS];

static void make_galaxy(void) {
    for (int i = 0; i < STARS; i++) {
        float radius = 3000 * SDL_randf(), arm = (float)(i % 3) * 2 * SDL_PI_F / 3;
        float angle = arm + radius / 120 + SDL_randf() * SDL_randf();
        stars[i] = (star){radius * SDL_cosf(angle), radius * SDL_sinf(angle), 1};
    }
}

static void draw_stars(const jib_view *view) {
    static int32_t seen[STARS];
    static SDL_FPoint dots[STARS];
    int32_t count = jib_cull_pointsf(view, &stars->x, sizeof(star), STARS, 0, seen, STARS);
    for (int32_t i = 0; i < count; i++)
        dots[i] = (SDL_FPoint){stars[seen[i]].x, stars[seen[i]].y};
    jib_points_to_screenf(view, &dots->x, 0, &dots->x, 0, count);
    set_color(WHITE);
    SDL_RenderPoints(renderer, dots, count);
}

static void play(void) {
    open_window("Swarm: the wheel zooms");
    make_galaxy();
    jib_camera camera;
    jib_camera_init(&camera, jib_preset("strategy"), (jib_vec2){640, 360});

    double degrees = 0;
    for (demo_frame frame; next_frame(&frame); SDL_RenderPresent(renderer)) {
        degrees += 6 * frame.dt;
        fit_to_window(&camera, &frame);
        jib_camera_set_rotation(&camera, degrees);
        jib_camera_set_zoom(&camera, jib_camera_zoom_goal(&camera) * SDL_pow(1.25, frame.wheel));
        jib_camera_update(&camera, NULL, frame.dt);
        jib_view view = jib_camera_view(&camera);
        draw_stars(&view);
    }
}

/* Trauma shakes the view; a kick jolts it one way. Neither moves the camera itself. */
#include "demo.h"

/* The blast pushes the view away from itself. */
static void explode(jib_camera *camera, jib_vec2 blast, jib_vec2 player) {
    double angle = SDL_atan2(player.y - blast.y, player.x - blast.x);
    jib_camera_kick(camera, blast, (jib_vec2){20 * SDL_cos(angle), 20 * SDL_sin(angle)});
    jib_camera_add_trauma(camera, 0.5);
}

static void play(void) {
    open_window("Shake: click for a blast, quickly for more");
    jib_rig rig = jib_preset("smooth");
    rig.pixel_snap = true;
    jib_camera camera;
    jib_camera_init(&camera, rig, (jib_vec2){640, 360});

    jib_vec2 player = {0, 0}, blast = {120, 60};
    for (demo_frame frame; next_frame(&frame); SDL_RenderPresent(renderer)) {
        jib_view view = jib_camera_view(&camera); /* the picture that was clicked on */
        if (frame.clicked) {
            blast = jib_pick_at(&view, 1, frame.mouse).world;
            explode(&camera, blast, player);
        }
        walk(&player, 0, 240 * frame.dt);
        fit_to_window(&camera, &frame);
        jib_camera_update(&camera, &(jib_target){.position = player}, frame.dt);
        view = jib_camera_view(&camera);
        draw_floor(&view, 32);
        fill_square(&view, blast, 12, RED);
        fill_square(&view, player, 24, YELLOW);
    }
}

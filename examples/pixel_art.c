/* A 320x180 game, scaled up by a whole number, that still scrolls by fractions of its pixels. */
#include "demo.h"

static const jib_vec2 design = {320, 180};
static const jib_vec2 picture_size = {322, 182}; /* a spare pixel all round */

static void draw_picture(SDL_Texture *picture, const jib_view *view) {
    SDL_SetRenderTarget(renderer, picture);
    draw_floor(view, 16);
    for (int i = -20; i <= 20; i++)
        fill_square(view, (jib_vec2){i * 37, i * i * 29 % 160 - 80}, 6, RED);
    SDL_SetRenderTarget(renderer, NULL);
}

static void show_picture(SDL_Texture *picture, const jib_view *view, const demo_frame *frame,
                         jib_vec2 player) {
    jib_pane pane;
    jib_upscale shown;
    if (jib_pane_fit(&pane, frame->area, design, JIB_FIT_INTEGER, frame->density) != JIB_OK ||
        jib_upscale_make(&shown, view, picture_size, pane) != JIB_OK)
        return;
    SDL_FRect to = to_sdl(shown.picture);
    clip_to(pane.area);
    SDL_RenderTexture(renderer, picture, NULL, &to);

    /* Drawn in the picture, the player would step by whole texels against the gliding world. */
    fill_square(&shown.view, player, 10, YELLOW);
    jib_pick pick = jib_pick_at(&shown.view, 1, frame->mouse);
    if (pick.index == 0)
        fill(&shown.view, (jib_rect){SDL_floor(pick.world.x), SDL_floor(pick.world.y), 1, 1},
             WHITE);
}

static void play(void) {
    open_window("Pixel art: arrows move, the mouse picks a pixel");
    SDL_Texture *picture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_TARGET,
                          (int)picture_size.x, (int)picture_size.y);
    SDL_SetTextureScaleMode(picture, SDL_SCALEMODE_NEAREST);
    jib_rig rig = jib_preset("smooth");
    rig.pixel_snap = true;
    jib_camera camera;
    jib_camera_init(&camera, rig, design);
    jib_camera_set_pane(&camera, (jib_pane){{1, 1, design.x, design.y}, .scale = 1, .density = 1});

    jib_vec2 player = {0, 0};
    for (demo_frame frame; next_frame(&frame); SDL_RenderPresent(renderer)) {
        walk(&player, 0, 45 * frame.dt);
        jib_camera_update(&camera, &(jib_target){.position = player}, frame.dt);
        jib_view view = jib_camera_view(&camera);
        draw_picture(picture, &view);
        show_picture(picture, &view, &frame, player);
    }
}

/* Drifting clouds and three rows of towers, each at its own depth. */
#include "demo.h"

typedef struct skyline {
    jib_parallax layer;
    int color;
} skyline;

static const skyline skylines[] = {
    {{{0.1, 0.1}, .zoom_damping = 0.9, .image = {0, -50, 110, 900}, .repeat_x = true}, 0x7C93C3},
    {{{0.5, 0.5}, .zoom_damping = 0.5, .image = {0, 0, 190, 900}, .repeat_x = true}, 0x55679C},
    {{{0.8, 0.8}, .zoom_damping = 0.2, .image = {0, 60, 310, 900}, .repeat_x = true}, 0x2B3660}};

static const jib_parallax clouds = {{0.05, 0.05},
                                    .drift = {-12, 0},
                                    .zoom_damping = 1,
                                    .image = {0, -150, 260, 60},
                                    .repeat_x = true};

static void draw_towers(const jib_view *view, jib_rect copy, int color) {
    const double tops[] = {30, 0, 55, 15, 70};
    double width = copy.width / 5;
    for (int i = 0; i < 5; i++)
        fill(view, (jib_rect){copy.x + i * width, copy.y + tops[i], width, copy.height}, color);
}

static void draw_cloud(const jib_view *view, jib_rect copy, int color) {
    fill(view, (jib_rect){copy.x, copy.y + 14, 90, 16}, color);
    fill(view, (jib_rect){copy.x + 20, copy.y, 44, 16}, color);
}

static void draw_layer(const jib_view *view, const jib_parallax *layer, int color,
                       void (*draw)(const jib_view *, jib_rect, int)) {
    jib_cover cover;
    if (jib_parallax_cover(&cover, view, layer) != JIB_OK)
        return;
    for (int32_t row = 0; row < cover.rows; row++)
        for (int32_t column = 0; column < cover.columns; column++)
            draw(&cover.view, jib_cover_copy(&cover, column, row), color);
}

static void play(void) {
    open_window("Parallax: arrows fly, the wheel zooms");
    jib_rig rig = jib_preset("smooth");
    rig.pixel_snap = true;
    jib_camera camera;
    jib_camera_init(&camera, rig, (jib_vec2){640, 360});

    jib_vec2 player = {0, 0};
    for (demo_frame frame; next_frame(&frame); SDL_RenderPresent(renderer)) {
        walk(&player, 0, 300 * frame.dt);
        fit_to_window(&camera, &frame);
        jib_camera_set_zoom(&camera, jib_camera_zoom_goal(&camera) * SDL_pow(1.1, frame.wheel));
        jib_camera_update(&camera, &(jib_target){.position = player}, frame.dt);
        jib_view view = jib_camera_view(&camera);
        fill(&view, jib_view_visible(&view), 0xB4D0EE);
        draw_layer(&view, &clouds, WHITE, draw_cloud);
        for (int i = 0; i < 3; i++)
            draw_layer(&view, &skylines[i].layer, skylines[i].color, draw_towers);
        fill_square(&view, player, 20, YELLOW);
    }
}

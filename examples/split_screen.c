/* Two players, two cameras, one window. A click in either pane plants the flag. */
#include "demo.h"

enum { PLAYERS = 2 };

static const jib_vec2 design = {320, 360};
static const int colors[PLAYERS] = {YELLOW, RED};
static jib_vec2 players[PLAYERS] = {{-200, 0}, {200, 120}}, flag = {-120, -60};

static jib_view follow_player(jib_camera *camera, int player, const demo_frame *frame) {
    jib_rect area = jib_split_area(frame->area, JIB_SPLIT_GRID, PLAYERS, player, 4);
    jib_pane pane;
    if (jib_pane_fit(&pane, area, design, JIB_FIT_EXPAND, frame->density) == JIB_OK)
        jib_camera_set_pane(camera, pane);
    jib_camera_update(camera, &(jib_target){.position = players[player]}, frame->dt);
    return jib_camera_view(camera);
}

/* What is out of sight shows as a dot on the pane's edge. */
static void draw_or_mark(const jib_view *view, jib_vec2 body, int color) {
    fill_square(view, body, 24, color);
    jib_marker marker = jib_edge_marker(view, body, 12 * view->pane.scale);
    if (marker.on_edge)
        fill_square(view, jib_screen_to_world(view, marker.screen), 8, color);
}

static void draw_pane(const jib_view *view) {
    clip_to(view->pane.area);
    draw_floor(view, 32);
    draw_or_mark(view, flag, WHITE);
    for (int i = 0; i < PLAYERS; i++)
        draw_or_mark(view, players[i], colors[i]);
}

static void play(void) {
    open_window("Split screen: W, A, S, D and arrows move, a click plants the flag");
    jib_rig rig = jib_preset("smooth");
    rig.pixel_snap = true;
    jib_camera cameras[PLAYERS];
    jib_view views[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        jib_camera_init(&cameras[i], rig, design);

    for (demo_frame frame; next_frame(&frame); SDL_RenderPresent(renderer)) {
        for (int i = 0; i < PLAYERS; i++) {
            walk(&players[i], PLAYERS - 1 - i, 240 * frame.dt);
            views[i] = follow_player(&cameras[i], i, &frame);
        }
        jib_pick pick = jib_pick_at(views, PLAYERS, frame.mouse);
        if (frame.clicked && pick.index >= 0)
            flag = pick.world;
        for (int i = 0; i < PLAYERS; i++)
            draw_pane(&views[i]);
    }
}

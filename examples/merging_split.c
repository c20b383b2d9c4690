/* Two players share one view, which parts along a line between them. A click plants the flag. */
#include "demo.h"

enum { PLAYERS = 2 };

static const int colors[PLAYERS] = {YELLOW, RED};
static jib_vec2 players[PLAYERS] = {{-200, -90}, {200, 90}}, flag = {-120, -60};

static void draw_world(const jib_view *view) {
    draw_floor(view, 32);
    fill_square(view, flag, 12, WHITE);
    for (int i = 0; i < PLAYERS; i++)
        fill_square(view, players[i], 24, colors[i]);
}

/* As large as the window, which may have been resized. */
static SDL_Texture *picture_for(jib_rect area) {
    static SDL_Texture *picture;
    if (picture && picture->w == area.width && picture->h == area.height)
        return picture;
    SDL_DestroyTexture(picture);
    picture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_TARGET,
                                (int)area.width, (int)area.height);
    return picture;
}

/* SDL clips only to rectangles. So the side is drawn whole, and then laid on as a polygon. */
static void draw_side(const jib_side *side) {
    jib_rect area = side->view.pane.area;
    SDL_Texture *picture = picture_for(area);
    SDL_SetRenderTarget(renderer, picture);
    draw_world(&side->view);
    SDL_SetRenderTarget(renderer, NULL);

    SDL_Vertex corners[JIB_MAX_SIDE_POINTS];
    for (int i = 0; i < side->point_count; i++) {
        float x = (float)side->points[i].x, y = (float)side->points[i].y;
        corners[i] =
            (SDL_Vertex){{x, y}, {1, 1, 1, 1}, {x / (float)area.width, y / (float)area.height}};
    }
    const int fan[] = {0, 1, 2, 0, 2, 3, 0, 3, 4};
    SDL_RenderGeometry(renderer, picture, corners, side->point_count, fan,
                       3 * (side->point_count - 2));
}

static void draw_split(const jib_split_screen *split) {
    draw_world(&split->first.view);
    if (split->second.point_count == 0)
        return;
    draw_side(&split->second);
    SDL_SetRenderDrawColorFloat(renderer, 1, 1, 1, (float)split->parted);
    SDL_RenderLine(renderer, (float)split->ends[0].x, (float)split->ends[0].y,
                   (float)split->ends[1].x, (float)split->ends[1].y);
}

static void play(void) {
    open_window("A split screen that merges: W, A, S, D and arrows move, a click plants the flag");
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    jib_rig rig = jib_preset("smooth");
    rig.pixel_snap = true;
    jib_camera cameras[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        jib_camera_init(&cameras[i], rig, (jib_vec2){640, 360});

    for (demo_frame frame; next_frame(&frame); SDL_RenderPresent(renderer)) {
        for (int i = 0; i < PLAYERS; i++) {
            walk(&players[i], PLAYERS - 1 - i, 240 * frame.dt);
            fit_to_window(&cameras[i], &frame);
            jib_camera_update(&cameras[i], &(jib_target){.position = players[i]}, frame.dt);
        }
        jib_split_screen split;
        if (jib_camera_split(&split, &cameras[0], &cameras[1], JIB_DIVIDER_TURNING) != JIB_OK)
            continue;
        jib_pick pick = jib_split_screen_pick(&split, frame.mouse);
        if (frame.clicked && pick.index >= 0)
            flag = pick.world;
        draw_split(&split);
    }
}

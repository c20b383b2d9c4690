/* Settings and input in, draw commands out. */
#include "deck.h"
#include "reply.h"
#include "survey.h"
#include "vec.h"
#include "web.h"

bool web_use_rig(int camera, const char *rig, bool blend) {
    jib_rig *chosen = &deck.settings.rigs[camera != 0];
    if (!web_parse_rig(chosen, rig))
        return false;
    if (camera == 0 || deck.settings.options.compare)
        pg_set_rig(&deck.game, camera == 0 ? PG_ALL_CAMERAS : 1, *chosen, "", blend);
    deck.viewer.tape = NULL;
    web_survey_outdate();
    return true;
}

void web_compare(bool shown, double fps) {
    deck.settings.options.compare = shown;
    deck.settings.options.compare_fps = fps;
    web_deck_apply();
}

void web_set_view(double width, double height) {
    bool given = within(width, 1, 1e6) && within(height, 1, 1e6);
    deck.settings.view = given ? vec(width, height) : vec(0, 0);
    deck.settings.options.design = web_view_or_usual(deck.settings.view);
    web_deck_apply();
}

void web_set_aids(bool shapes, bool slow) {
    deck.settings.options.shapes = shapes;
    deck.settings.options.slow = slow;
    web_deck_apply();
}

void web_merge(bool on) {
    web_deck_divide(on ? JIB_DIVIDER_TURNING : PG_DIVIDER_PANES);
}

void web_resize(double width, double height, double density) {
    deck.settings.window = vec(width, height);
    deck.density = density;
    pg_resize(&deck.game, deck.settings.window);
    pg_resize(&deck.viewer.pg, deck.settings.window);
}

const pg_list *web_draw(void) {
    static pg_command commands[PG_MAX_COMMANDS];
    static pg_list list = {commands, 0, PG_MAX_COMMANDS};
    if (!deck.shown)
        return NULL;
    pg_draw(deck.shown, &list);
    web_draw_grips(&list);
    return &list;
}

void web_paint(uint32_t id, int32_t width, int32_t height, uint8_t *bytes) {
    pg_paint(deck.shown, (pg_image){id, width, height}, bytes);
}

/* Presses during a replay would pile up, and all land on the game's next frame. */
static bool is_live(void) {
    return deck.shown == &deck.game;
}

void web_key(int key, bool down) {
    if (key == 'J') { /* the divider is a setting of the replays too */
        if (down && web_deck_is_split())
            web_deck_divide((deck.settings.options.divider + 1) % PG_DIVIDER_COUNT);
        return;
    }
    if (is_live() && down)
        web_deck_drop_lap();
    if (is_live() || !down)
        pg_key(&deck.game, key, down);
}

void web_pad(int player, double x, double y, bool jump, bool dash) {
    pg_pad(&deck.game, player, (pg_controls){{x, y}, jump, dash});
}

void web_cursor(double x, double y, bool dragging) {
    pg_cursor(&deck.game, vec(x, y), dragging && is_live() && !deck.paused);
}

void web_touch(int count, double x, double y, double second_x, double second_y) {
    pg_touch(&deck.game, (jib_vec2[]){{x, y}, {second_x, second_y}},
             is_live() && !deck.paused ? count : 0);
}

void web_wheel(double steps) {
    if (!is_live())
        return;
    web_deck_drop_lap();
    pg_wheel(&deck.game, steps);
}

void web_reset_zoom(void) {
    for (int camera = 0; is_live() && camera < pg_camera_count(&deck.game); camera++) {
        jib_trace_row *next = &deck.game.next[camera];
        next->zoom = deck.game.cameras[camera].chosen.rig.zoom.start;
        next->rotation = deck.game.cameras[camera].turn = 0;
        next->events = (next->events & ~JIB_EVENT_ZOOM_AT) | JIB_EVENT_ZOOM | JIB_EVENT_ROTATION;
    }
}

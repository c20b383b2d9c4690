/* The playground's own keys, and the players' controls. */
#include "internal.h"

#include <string.h>

#define ZOOM_STEP 1.25
#define FURTHEST_ZOOM 0.25
#define CLOSEST_ZOOM 4.0
#define TURN_STEP 15.0 /* degrees */

const pg_help pg_keys[] = {
    {"1-4 C V", "rig"}, {"Z X Wheel", "zoom"}, {", .", "turn"}, {"Tab", "shapes"},
    {"Click", "mark"},  {"P", "pause"},        {"O", "slow"},   {"L", "FPS cap"},
    {"K", "shake"},     {"M", "map"},          {"H", "hide"},   {0},
};

/* These do nothing in a replay. */
const pg_help pg_live_keys[] = {
    {"I", "clock"}, {"B", "pixel art"}, {"N", "snapping"}, {"Y", "demo"}, {0}};

static const struct {
    int left, right, up, down, jump, dash;
} layouts[PG_MAX_PLAYERS] = {
    {'A', 'D', 'W', 'S', ' ', PG_KEY_LEFT_SHIFT},
    {PG_KEY_LEFT, PG_KEY_RIGHT, PG_KEY_UP, PG_KEY_DOWN, PG_KEY_ENTER, PG_KEY_RIGHT_SHIFT},
};

/* ---- Camera commands: each adds an event to the camera's next row ---- */

static void pick_preset(pg_playground *pg, const char *name) {
    pg_set_rig(pg, PG_ALL_CAMERAS, jib_preset(name), name, true);
}

static void cycle_presets(pg_playground *pg, int way) {
    int count = jib_preset_count(), now = way > 0 ? -1 : 0;
    for (int i = 0; i < count; i++)
        if (strcmp(jib_preset_name(i), pg->cameras[0].chosen.name) == 0)
            now = i;
    pick_preset(pg, jib_preset_name((now + way + count) % count));
}

static void zoom_by(pg_playground *pg, int camera, double factor) {
    jib_trace_row *next = &pg->next[camera];
    if (!(next->events & JIB_EVENT_ZOOM))
        next->zoom = jib_camera_zoom_goal(&pg->cameras[camera].replay.camera);
    next->zoom = clamp(next->zoom * factor, least(next->zoom, FURTHEST_ZOOM),
                       most(next->zoom, CLOSEST_ZOOM));
    next->events = (next->events & ~JIB_EVENT_ZOOM_AT) | JIB_EVENT_ZOOM;
}

/* From the view's own angle, rounded to a step, unless a target's heading is part of that. */
static void turn_by(pg_playground *pg, int index, int steps) {
    pg_camera *camera = &pg->cameras[index];
    jib_trace_row *next = &pg->next[index];
    if (!(next->events & JIB_EVENT_ROTATION) &&
        camera->chosen.rig.rotation.follow == JIB_ROTATION_OFF)
        camera->turn = jib_camera_view(&camera->replay.camera).exact.rotation;
    next->rotation = camera->turn = (round_up_half(camera->turn / TURN_STEP) + steps) * TURN_STEP;
    next->events |= JIB_EVENT_ROTATION;
}

static void command_camera(pg_playground *pg, int camera, int key) {
    if (key == 'Z' || key == 'X')
        zoom_by(pg, camera, key == 'Z' ? ZOOM_STEP : 1 / ZOOM_STEP);
    if (key == ',' || key == '.')
        turn_by(pg, camera, key == '.' ? 1 : -1);
    if (key == 'K') {
        pg->next[camera].events |= JIB_EVENT_TRAUMA;
        pg->next[camera].trauma = 0.8;
    }
}

static void command_rig(pg_playground *pg, int key) {
    static const char *const numbered[] = {"locked", "smooth", "deadzone", "lookahead"};
    if (key >= '1' && key < '1' + COUNT_OF(numbered))
        pick_preset(pg, numbered[key - '1']);
    if (key == 'C' || key == 'V')
        cycle_presets(pg, key == 'C' ? 1 : -1);
    if (key == '0')
        pg_set_rig(pg, PG_ALL_CAMERAS, pg->home.rig, pg->home.name, true);
}

static double next_fps_cap(double cap) {
    static const double caps[] = {144, 60, 30, 20};
    for (int i = 0; i < COUNT_OF(caps); i++)
        if (cap == 0 || caps[i] < cap)
            return caps[i];
    return 0;
}

static void command_options(pg_options *options, int key) {
    bool *const toggles[PG_KEY_COUNT] = {
        [PG_KEY_TAB] = &options->shapes, ['P'] = &options->paused,    ['O'] = &options->slow,
        ['I'] = &options->game_clock,    ['B'] = &options->pixel_art, ['M'] = &options->minimap,
        ['Y'] = &options->demo,          ['H'] = &options->hud};
    if (toggles[key])
        *toggles[key] = !*toggles[key];
    if (key == 'L')
        options->fps_cap = next_fps_cap(options->fps_cap);
    if (key == 'J')
        options->divider = (options->divider + 1) % PG_DIVIDER_COUNT;
    if (key == 'N') {
        options->snapping = (options->snapping + options->pixel_art) % PG_SNAP_COUNT;
        options->pixel_art = true;
    }
}

static bool needs_live_game(int key) {
    for (const pg_help *live = pg_live_keys; live->keys; live++)
        if (live->keys[0] == key)
            return true;
    return false;
}

void pg_key(pg_playground *pg, int key, bool down) {
    if (key <= 0 || key >= PG_KEY_COUNT)
        return;
    pg->input.held[key] = down;
    if (!down || (pg->replaying && needs_live_game(key)))
        return;
    pg->input.pressed[key] |= !pg->options.paused;
    command_options(&pg->options, key);
    command_rig(pg, key);
    for (int camera = 0; camera < pg_camera_count(pg); camera++)
        if (pg->cameras[camera].replay.started)
            command_camera(pg, camera, key);
}

/* ---- The cursor ---- */

/* The point of a camera's own screen that shows at a point of the window. */
static jib_vec2 point_on(const pg_playground *pg, int camera, jib_vec2 point) {
    jib_rect shown = pg_view(pg, camera).pane.area;
    jib_pane own = jib_camera_view(&pg->cameras[camera].replay.camera).pane;
    double scale = own.scale / pg_view(pg, camera).pane.scale;
    return vec_add_scaled(rect_min(own.area), vec_sub(point, rect_min(shown)), scale);
}

/* In a pause the fingers move, and the camera hears only whether they are still down. */
static void move_fingers(pg_playground *pg, const jib_vec2 *points, int count) {
    pg_gesture *gesture = &pg->input.gesture;
    jib_vec2 at[2];
    for (int i = 0; i < count && i < COUNT_OF(at); i++)
        if (!vec_sane(at[i] = point_on(pg, 0, points[i])))
            return;
    pg_gesture_move(gesture, at, count);
    if (pg->options.paused) {
        gesture->drag = vec(0, 0);
        gesture->pinches = false;
    }
}

void pg_touch(pg_playground *pg, const jib_vec2 *points, int count) {
    pg->input.touched = count > 0;
    move_fingers(pg, points, count);
}

void pg_cursor(pg_playground *pg, jib_vec2 point, bool dragging) {
    pg_input *input = &pg->input;
    if (!vec_sane(point))
        return;
    if (!input->touched && dragging && !vec_equal(input->cursor, PG_NO_CURSOR))
        move_fingers(pg, &input->cursor, 1); /* a drag begins where the cursor was */
    if (!input->touched)
        move_fingers(pg, &point, dragging);
    input->cursor = point;
}

void pg_click(pg_playground *pg) {
    jib_pick under = pg_pick(pg, pg->input.cursor);
    pg->marked = under.index >= 0;
    pg->mark = under.world;
}

void pg_wheel(pg_playground *pg, double steps) {
    int under = pg_pick(pg, pg->input.cursor).index, camera = pg->options.compare ? 0 : under;
    if (under < 0 || !sane(steps))
        return;
    zoom_by(pg, camera, pow(ZOOM_STEP, steps));
    pg->next[camera].events |= JIB_EVENT_ZOOM_AT;
    pg->next[camera].zoom_at = point_on(pg, under, pg->input.cursor);
    if (pg_merging(pg))
        zoom_by(pg, !camera, pow(ZOOM_STEP, steps));
}

/* ---- The players ---- */

void pg_pad(pg_playground *pg, int player, pg_controls controls) {
    if (player >= 0 && player < PG_MAX_PLAYERS && vec_sane(controls.move))
        pg->input.pads[player] = controls;
}

static bool active(const pg_input *input, int key) {
    return input->held[key] || input->pressed[key];
}

static void add_controls(pg_controls *controls, const pg_input *input, int seat) {
    const pg_controls *pad = &input->pads[seat];
    jib_vec2 keys = vec(active(input, layouts[seat].right) - active(input, layouts[seat].left),
                        active(input, layouts[seat].down) - active(input, layouts[seat].up));
    controls->move =
        vec_clamp(vec_add(controls->move, vec_add(keys, pad->move)), vec(-1, -1), vec(1, 1));
    controls->jump |= pad->jump || active(input, layouts[seat].jump);
    controls->dash |= pad->dash || active(input, layouts[seat].dash);
}

pg_step pg_take_step(pg_playground *pg, double dt) {
    pg_input *input = &pg->input;
    const jib_camera *camera = &pg->cameras[0].replay.camera;
    pg_step step = {.dt = dt,
                    .cursor = point_on(pg, 0, input->cursor),
                    .gesture = pg_gesture_take(&input->gesture),
                    .view = jib_camera_view(camera),
                    .camera = camera};
    /* A lone player has both sets of keys and both gamepads. */
    for (int seat = 0; seat < PG_MAX_PLAYERS; seat++)
        add_controls(&step.players[seat % pg->setup.players], input, seat);
    if (!vec_is_zero(step.players[0].move) || step.players[0].jump)
        pg->options.demo = false;
    step.demo = pg->options.demo;
    memcpy(step.held, input->held, sizeof step.held);
    memcpy(step.pressed, input->pressed, sizeof step.pressed);
    memset(input->pressed, 0, sizeof input->pressed);
    return step;
}

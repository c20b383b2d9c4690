/* The HUD. Lengths are in dots of its font. */
#include "label.h"

#include <stdio.h>
#include <string.h>

enum { MARGIN = 6, KEY_GAP = 9 };

#define INVITATION_TIME 4.0 /* seconds */
#define FAINT 0xb9b0d4ff
#define MINIMAP_ROOM ((jib_vec2){160, 64})

static jib_vec2 size_of(const pg_canvas *hud) {
    jib_rect seen = pg_visible(hud);
    return vec(floor(seen.width), floor(seen.height));
}

/* ---- Each camera's panel ---- */

typedef struct card {
    struct {
        char text[64];
        uint32_t color;
    } lines[7 + JIB_ROLE_COUNT];
    int count;
} card;

static void add_line(card *to, uint32_t color, const char *text) {
    to->lines[to->count].color = color;
    snprintf(to->lines[to->count++].text, sizeof to->lines[0].text, "%s", text);
}

static void add_rates(card *to, const pg_playground *pg, int camera) {
    double zoom = jib_camera_view(&pg->cameras[camera].replay.camera).zoom;
    double fps = pg->frame_time > 0 ? 1 / pg->frame_time : 0, own = pg->options.compare_fps;
    bool slower = camera == 1 && pg->options.compare && own > 0 && (own < fps || pg->replaying);
    char text[64];
    if (pg->replaying && !slower)
        snprintf(text, sizeof text, "zoom %.2f   %.1f s", zoom, pg->time);
    else
        snprintf(text, sizeof text, "zoom %.2f   %.0f FPS", zoom, slower ? own : fps);
    add_line(to, FAINT, text);
}

static void add_modes(card *to, const pg_options *options) {
    static const char *const snappings[] = {"pixel art: Jib's snapping",
                                            "pixel art: plain rounding",
                                            "pixel art: snapped, and gliding"};
    char cap[32];
    snprintf(cap, sizeof cap, "capped at %.0f FPS", options->fps_cap);
    if (options->fps_cap > 0)
        add_line(to, PG_PAPER, cap);
    if (options->slow || options->game_clock)
        add_line(to, PG_PAPER, options->game_clock ? "camera on game time" : "camera on real time");
    if (options->pixel_art)
        add_line(to, PG_PAPER, snappings[options->snapping % PG_SNAP_COUNT]);
}

/* The names of the debug shapes, each in its colour. */
static void add_legend(card *to, const pg_playground *pg, int camera) {
    jib_shape shapes[PG_MAX_SHAPES];
    uint32_t colors[JIB_ROLE_COUNT] = {0};
    for (int i = pg_shapes(pg, camera, shapes); i-- > 0;)
        colors[shapes[i].role] = shapes[i].color | 0xff;
    colors[JIB_ROLE_CENTRE] = colors[JIB_ROLE_TARGET] = colors[JIB_ROLE_BOUNDS] = 0;
    for (int role = 0; role < JIB_ROLE_COUNT; role++) {
        char text[32];
        snprintf(text, sizeof text, "- %s", jib_role_name(role));
        if (colors[role])
            add_line(to, colors[role], text);
    }
    if (pg_shows_insets(pg, camera))
        add_line(to, PG_INSETS, "- insets");
}

static void draw_card(const pg_playground *pg, int camera, pg_list *list) {
    static const char *const dividers[] = {"turning divider", "upright divider", "level divider"};
    pg_canvas hud = pg_hud_canvas(pg, pg_area(pg, camera), list);
    card text = {0};
    add_line(&text, PG_GOLD, pg->cameras[camera].chosen.name);
    add_rates(&text, pg, camera);
    add_modes(&text, &pg->options);
    if (pg_merging(pg))
        add_line(&text, PG_PAPER, dividers[pg->options.divider]);
    add_legend(&text, pg, camera);
    jib_rect box = {MARGIN, MARGIN, 96, text.count * LINE + PAD + 1};
    for (int i = 0; i < text.count; i++)
        box.width = most(box.width, pg_label_width(text.lines[i].text));
    pg_panel(&hud, box, PANEL);
    for (int i = 0; i < text.count; i++)
        pg_text(&hud, vec(MARGIN + PAD, MARGIN + PAD + i * LINE), 1, text.lines[i].color,
                text.lines[i].text);
}

/* ---- The keys ---- */

/* Lays keys out in lines from `pen` on, and draws them unless `measuring`. */
static void flow_keys(const pg_canvas *hud, const pg_help *keys, jib_vec2 *pen, bool measuring) {
    for (; keys && keys->keys; keys++) {
        double indent = pg_text_width(keys->keys, 1) + 3;
        double width = indent + pg_text_width(keys->action, 1);
        if (pen->x > MARGIN && pen->x + width > size_of(hud).x - MARGIN)
            *pen = vec(MARGIN, pen->y + LINE);
        if (!measuring) {
            pg_text(hud, *pen, 1, PG_GOLD, keys->keys);
            pg_text(hud, vec(pen->x + indent, pen->y), 1, FAINT, keys->action);
        }
        pen->x += width + KEY_GAP;
    }
}

/* Returns the top of the last line. */
static double flow_all_keys(const pg_playground *pg, const pg_canvas *hud, double top,
                            bool measuring) {
    static const pg_help seats[] = {
        {"WASD Space Shift", "player 1"}, {"Arrows Enter Right Shift", "player 2"}, {0}};
    static const pg_help dividers[] = {{"J", "divider"}, {0}};
    bool splits_by_choice = pg_split_screen(pg) && pg->scene->min_players < 2;
    jib_vec2 pen = vec(MARGIN, top);
    flow_keys(hud, pg->replaying ? NULL : pg->scene->help, &pen, measuring);
    flow_keys(hud, pg->setup.players > 1 && !pg->replaying ? seats : NULL, &pen, measuring);
    flow_keys(hud, splits_by_choice ? dividers : NULL, &pen, measuring);
    flow_keys(hud, pg_keys, &pen, measuring);
    flow_keys(hud, pg->replaying ? NULL : pg_live_keys, &pen, measuring);
    return pen.y;
}

static void draw_keys(const pg_playground *pg, const pg_canvas *hud) {
    jib_vec2 size = size_of(hud);
    double height = flow_all_keys(pg, hud, 0, true) + LINE + PAD;
    if (height > size.y / 6) /* in a small window they would hide the game */
        return;
    pg_rect(hud, (jib_rect){0, size.y - height, size.x + 1, height + 1}, PANEL);
    flow_all_keys(pg, hud, size.y - height + PAD, false);
}

/* ---- The rest ---- */

static void draw_banner(const pg_playground *pg, const pg_canvas *hud) {
    bool inviting = pg->options.demo && !pg->replaying && pg->time < INVITATION_TIME;
    const char *text = inviting ? "demo: move to take over" : NULL;
    text = pg->options.paused ? "paused" : pg->options.slow ? "slow motion" : text;
    double x =
        pg_camera_count(pg) > 1 && !pg_merging(pg) ? size_of(hud).x * 0.3 : size_of(hud).x / 2;
    if (text && size_of(hud).x >= 480)
        pg_label(hud, vec(floor(x - pg_label_width(text) / 2), MARGIN), PG_PAPER, text);
}

/* The status, and above it the minimap, in the top right corner. */
static void draw_corner(const pg_playground *pg, const pg_canvas *hud) {
    pg_subject subject = pg_subject_for(pg, 0);
    double right = size_of(hud).x - MARGIN, top = MARGIN;
    bool mapped = pg->options.minimap && rect_has_area(subject.bounds) && right > 400;
    jib_rect map = {0};
    if (mapped) {
        double fit =
            least(MINIMAP_ROOM.x / subject.bounds.width, MINIMAP_ROOM.y / subject.bounds.height);
        jib_vec2 size = vec(ceil(subject.bounds.width * fit), ceil(subject.bounds.height * fit));
        pg_panel(hud, (jib_rect){right - size.x - 4, top, size.x + 4, size.y + 4}, 0x2a2445ff);
        map = (jib_rect){right - size.x - 2, top + 2, size.x, size.y};
        top += size.y + 5;
    }
    if (subject.status[0])
        pg_label(hud, vec(right - pg_label_width(subject.status), top), PG_PAPER, subject.status);
    if (mapped)
        pg_draw_minimap(pg, jib_rect_to_screen(&hud->view, map), hud->list);
}

void pg_draw_hud(const pg_playground *pg, pg_list *list) {
    pg_canvas hud = pg_hud_canvas(pg, rect_between(vec(0, 0), pg->window), list);
    for (int camera = 0; camera < pg_camera_count(pg); camera++)
        if (pg->cameras[camera].replay.started && !(camera == 1 && pg_merging(pg)))
            draw_card(pg, camera, list);
    draw_keys(pg, &hud);
    draw_banner(pg, &hud);
    draw_corner(pg, &hud);
}

/* Copies as much of `text` as fits in `width`, up to a space if there is one. Returns the rest. */
static const char *take_line(const char *text, double width, char *line, size_t capacity) {
    size_t length = 0, last_space = 0;
    for (*line = 0; text[length] && length + 1 < capacity; line[++length] = 0) {
        if (length > 0 && pg_text_width(line, 1) > width)
            break;
        line[length] = text[length];
        last_space = text[length] == ' ' ? length + 1 : last_space;
    }
    length = text[length] && last_space ? last_space : length;
    line[length] = 0;
    return text + length;
}

void pg_draw_error(const pg_playground *pg, pg_list *list) {
    pg_canvas hud = pg_hud_canvas(pg, rect_between(vec(0, 0), pg->window), list);
    jib_rect strip = {floor(size_of(&hud).x / 8), floor(size_of(&hud).y / 4), 0, LINE + PAD};
    strip.width = size_of(&hud).x - 2 * strip.x;
    char line[256];
    for (const char *rest = pg->error; *rest; strip.y += LINE + PAD) {
        rest = take_line(rest, strip.width - 4 * PAD, line, sizeof line);
        pg_rect(&hud, strip, 0xa8243fff);
        pg_text(&hud, vec(strip.x + PAD, strip.y + PAD), 1, PG_PAPER, line);
    }
}

/* The text box. It covers as much of the screen as the camera's insets say. */
#include "platformer.h"

#include <stdio.h>

#define LETTERS_A_SECOND 60
#define MARGIN 24.0 /* screen px */

static const struct {
    const char *speaker, *words;
    uint32_t color;
} lines[TALK_LINES] = {
    {"King Jelly", "Who rides my lift and wakes me?", 0xa99cf5ff},
    {"Fox", "Only a fox. I have come for your gold.", 0xffa24dff},
};

void platformer_draw_talk(const platformer *game, const pg_canvas *canvas) {
    double share = game->stage.box;
    if (share == 0)
        return;
    pg_canvas screen = pg_overlay(canvas);
    jib_vec2 size = rect_max(pg_visible(&screen));
    double top = size.y - DOT * round_up_half(TALK_BOX * share * (2 - share) / DOT);
    pg_rect(&screen, (jib_rect){0, top, size.x, TALK_BOX}, 0x1b1630ff);
    pg_rect(&screen, (jib_rect){0, top, size.x, DOT}, 0xfff4e0ff);
    if (!game->lair.waiting || game->lair.line >= TALK_LINES)
        return;
    const char *speaker = lines[game->lair.line].speaker, *words = lines[game->lair.line].words;
    char typed[64];
    int letters = (int)least(game->lair.read * LETTERS_A_SECOND, sizeof typed);
    snprintf(typed, sizeof typed, "%.*s", letters, words);
    double left = most(MARGIN, DOT * floor((size.x / 2 - 200) / DOT));
    pg_text(&screen, vec(left, top + 14), DOT, lines[game->lair.line].color, speaker);
    pg_text(&screen, vec(left, top + 40), DOT, 0xfff4e0ff, typed);
    pg_text(&screen, vec(left + 280, top + 14), DOT, 0x6f6888ff, "Jump to go on");
}

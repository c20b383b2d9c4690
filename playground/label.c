#include "label.h"

void pg_panel(const pg_canvas *hud, jib_rect box, uint32_t color) {
    pg_rect(hud, (jib_rect){box.x + 1, box.y, box.width - 2, 1}, color);
    pg_rect(hud, (jib_rect){box.x, box.y + 1, box.width, box.height - 2}, color);
    pg_rect(hud, (jib_rect){box.x + 1, box.y + box.height - 1, box.width - 2, 1}, color);
}

double pg_label_width(const char *text) {
    return pg_text_width(text, 1) + 2 * PAD - 1;
}

void pg_label(const pg_canvas *hud, jib_vec2 at, uint32_t color, const char *text) {
    pg_panel(hud, (jib_rect){at.x, at.y, pg_label_width(text), LINE + PAD}, PANEL);
    pg_text(hud, vec(at.x + PAD, at.y + PAD), 1, color, text);
}

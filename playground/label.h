/* Text on a panel, for the HUD and the overlay. Lengths are in dots of its font. */
#ifndef PG_LABEL_H
#define PG_LABEL_H

#include "internal.h"

enum { PAD = 4, LINE = 11 };

#define PANEL 0x1b1630d0

void pg_panel(const pg_canvas *hud, jib_rect box, uint32_t color);
double pg_label_width(const char *text);
void pg_label(const pg_canvas *hud, jib_vec2 at, uint32_t color, const char *text);

#endif

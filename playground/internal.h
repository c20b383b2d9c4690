/* What the framework's files share. */
#ifndef PG_INTERNAL_H
#define PG_INTERNAL_H

#include "playground.h"
#include "vec.h"

#define PG_RIG_EVENTS (JIB_EVENT_RIG | JIB_EVENT_OWN_RIG)

/* ---- cameras.c ---- */

bool pg_split_screen(const pg_playground *pg);

/* Whether that is the kind that merges, where both cameras have the whole window. */
bool pg_merging(const pg_playground *pg);

/* False unless it is, and both cameras have started. */
bool pg_split(const pg_playground *pg, jib_split_screen *split);

/* What camera 0 or 1 shows: the comparison lags behind the game between its updates. */
const void *pg_state_for(const pg_playground *pg, int camera);
pg_subject pg_subject_for(const pg_playground *pg, int camera);

/* The replay's level, or else the subject's. */
const jib_level *pg_level(const pg_playground *pg, const pg_subject *subject);

/* The camera's chosen rig, with the snapping that pixel-art mode calls for. */
jib_rig pg_rig_for(const pg_playground *pg, int camera);

/* Lets the scene see what happened in a camera's last update. */
void pg_watch(pg_playground *pg, int camera);

/* ---- compare.c ---- */

/* Updates the comparison with the row that the first camera has just had. */
void pg_compare(pg_playground *pg, double dt, bool first_row);

/* ---- layout.c ---- */

/* A camera's share of the window, and the pane, at (0, 0), that it is told to fill. */
jib_rect pg_area(const pg_playground *pg, int camera);
jib_pane pg_pane(const pg_playground *pg);

/* Draws through a camera into its share of the window. */
pg_canvas pg_canvas_for(const pg_playground *pg, int camera, pg_list *list);

/* Where a point of a camera's own pane is in the window, but for any glide. */
jib_vec2 pg_to_window(const pg_playground *pg, jib_vec2 screen);

/* Draws in `area` of the window, in whole dots that suit its size, from its top-left corner. */
pg_canvas pg_hud_canvas(const pg_playground *pg, jib_rect area, pg_list *list);

/* ---- input.c ---- */

/* Hands over the input since the last step. */
pg_step pg_take_step(pg_playground *pg, double dt);

extern const pg_help pg_keys[], pg_live_keys[];

/* ---- overlay.c and hud.c ---- */

enum { PG_MAX_SHAPES = 256 };

int pg_shapes(const pg_playground *pg, int camera, jib_shape shapes[PG_MAX_SHAPES]);
bool pg_shows_insets(const pg_playground *pg, int camera);
void pg_draw_overlay(const pg_playground *pg, int camera, const pg_canvas *canvas);
void pg_draw_minimap(const pg_playground *pg, jib_rect area, pg_list *list);
void pg_draw_hud(const pg_playground *pg, pg_list *list);
void pg_draw_error(const pg_playground *pg, pg_list *list);

#define PG_INK 0x1b1630ffU
#define PG_PAPER 0xfff4e0ffU
#define PG_GOLD 0xffd24aff
#define PG_INSETS 0xff7da8ffU

#endif

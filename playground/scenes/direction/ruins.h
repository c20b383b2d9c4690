/* What the direction scene's files share. It borrows the platformer's tiles, fox, boss and props.
 */
#ifndef PG_RUINS_H
#define PG_RUINS_H

#include "../platformer/platformer.h"

enum { RUIN_COLUMNS = 134, RUIN_ROWS = 74 };

/* ---- level.c: what directs the camera ---- */

enum { ZONE_SHRINE, ZONE_FIGHT };

#define ARENA_FLOOR SPAN(11, 27, 40, 27)
#define THRONE AT(31, 40)
#define GEM AT(78, 9.5)
#define FOUNTAIN AT(117.5, 16.5)

jib_level ruins_level(void);
void ruins_opening_shots(jib_trace_row *row);

/* The room or cave that holds a point, and a few words on what directs the camera there. */
int ruins_area(jib_vec2 at);
const char *ruins_caption(int area);

bool ruins_inside(jib_rect rect, jib_vec2 point);

/* ---- plan.c: what is built ---- */

enum { HEDGE, CRAGS, WATER, LAWN, PAVING, TILING, PLANKS, GRAVEL, SLATE };   /* open from LAWN */
enum { NO_FIXTURE, TREE, PINE, PILLAR, LANTERN, BUSH, CRYSTAL, TUFT, LILY }; /* from BUSH */

typedef struct plot {
    uint8_t ground, fixture;
} plot;

typedef struct ruin_plan {
    plot plots[RUIN_ROWS][RUIN_COLUMNS];
} ruin_plan;

void plan_build(ruin_plan *plan);

/* Past an edge the plan goes on as it ends. */
plot plan_at(const ruin_plan *plan, int column, int row);
pg_tiles plan_tiles(const ruin_plan *plan);

/* ---- The game ---- */

typedef struct explorer {
    pg_body body;
    int area;
    bool present;
} explorer;

/* It hops about the arena while a player is there. */
typedef struct slime {
    jib_vec2 from, to;
    double time; /* seconds into this hop */
    int hops;
    bool awake;
} slime;

typedef struct ruins {
    ruin_plan plan;
    explorer explorers[PG_MAX_PLAYERS];
    slime boss;
    autopilot pilot;
    int players;
    int pioneer; /* the player who last went through a door */
    double time, unspent;
    bool demo, opened, shot_playing;
    jib_vec2 peek; /* as the camera was last told */
} ruins;

/* ---- tour.c: the demo ---- */

enum { TOUR_ALONE, TOUR_WITH_FRIEND, TOUR_OVER };

/* Gives each player's controls for one tick, and returns which part of the tour this is. */
int tour_steer(ruins *game, pg_controls controls[PG_MAX_PLAYERS]);

/* ---- slime.c ---- */

/* True on the tick that it lands. */
bool slime_tick(slime *boss, jib_vec2 prey);

/* On the ground below it, `ahead` seconds after its last tick. */
jib_target slime_target(const slime *boss, double ahead);
void slime_draw(const slime *boss, double ahead, const pg_canvas *canvas, double time);

/* ---- The art. The ground is ART_TERRAIN, and the scene's own props are ART_BACKDROP ---- */

enum { RELIC_PILLAR, RELIC_FOUNTAIN, RELIC_GEM, RELIC_LILY, RELIC_COUNT };

pg_sprite ground_sprite(int block_column, int block_row);
void paint_ground(const ruin_plan *plan, pg_pixels pixels, int number);
uint32_t ground_swatch(int ground);

pg_sprite relic_sprite(int relic, int variant);
void paint_relic(pg_pixels pixels, int number);

void ruins_draw(const void *state, const pg_canvas *canvas);

#endif

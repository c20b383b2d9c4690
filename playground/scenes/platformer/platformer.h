/* What the platformer's files share. */
#ifndef PG_PLATFORMER_H
#define PG_PLATFORMER_H

#include "body.h"
#include "vec.h"

enum { COLUMNS = 160, ROWS = 34, TILE = 32, WATER_LINE = 32 * TILE - 8, MAX_SPECKS = 96 };

/* ---- The level ---- */

char level_at(int column, int row);
bool level_solid(int column, int row);
bool level_firm(int column, int row); /* solid, and so is each side of it */
bool level_cave(int column, int row);
bool level_coin(int column, int row);
extern const pg_tiles level_tiles;
extern const jib_grid level_grid;
extern const jib_cells level_cells;

/* ---- The game ---- */

typedef struct autopilot {
    int leg;
    double time; /* seconds into the leg */
} autopilot;

typedef struct runner {
    pg_body body;
    autopilot pilot;
    jib_vec2 safe_spot; /* where it last stood firm */
    double away;        /* seconds until it respawns; 0 while it plays */
    double landed_at;   /* on the game's clock */
    bool has_camera;    /* its own, as in split screen */
} runner;

/* A bit of dust, spray or sparkle. Where it is follows from its age. */
typedef struct speck {
    jib_vec2 from, velocity;
    double born, weight; /* its gravity, in units/s^2 */
    uint32_t color;
} speck;

typedef struct platformer {
    runner runners[PG_MAX_PLAYERS];
    int players, coins_left, next_speck;
    double time, unspent;
    bool demo;
    bool taken[ROWS][COLUMNS];
    speck specks[MAX_SPECKS];
} platformer;

/* One tick of the scripted run. False once it is over, or stuck. */
bool autopilot_steer(autopilot *pilot, const pg_body *body, pg_controls *controls);

/* Its safe spot, or else the nearest firm ground where the camera's scroll leaves it time to move.
 * `partner` shares that camera, or is NULL. */
jib_vec2 respawn_spot(const runner *who, const runner *partner, const jib_camera *camera);

void platformer_draw(const void *state, const pg_canvas *canvas);
void platformer_draw_backdrop(const pg_canvas *canvas);

/* ---- The art: pixels of DOT world units, painted in code ---- */

enum { DOT = 2, TILE_DOTS = TILE / DOT, BLOCK_TILES = 8 /* each way, in one terrain image */ };

/* An image's id is its kind, plus ART_KINDS times a number that tells those of a kind apart. */
enum { ART_TERRAIN, ART_BACKDROP, ART_PROP, ART_FOX, ART_KINDS };

enum {
    PROP_TREE,
    PROP_PINE,
    PROP_BUSH,
    PROP_LANTERN,
    PROP_SIGN,
    PROP_CRYSTAL,
    PROP_FLAG,
    PROP_COIN,
    PROP_TUFT,
    PROP_COUNT
};

enum { POSE_STAND, POSE_BREATHE, POSE_RUN, POSE_RISE = POSE_RUN + 4, POSE_FALL, POSE_COUNT };

pg_sprite terrain_sprite(int column, int row);
pg_sprite prop_sprite(int prop, int variant);
pg_sprite fox_sprite(int player, int pose);

void paint_terrain(pg_pixels pixels, int number);
void paint_backdrop(pg_pixels pixels, int number);
void paint_prop(pg_pixels pixels, int number);
void paint_fox(pg_pixels pixels, int number);

#endif

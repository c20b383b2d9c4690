/* What the platformer's files share. */
#ifndef PG_PLATFORMER_H
#define PG_PLATFORMER_H

#include "body.h"
#include "vec.h"

enum { COLUMNS = 232, ROWS = 40, TILE = 32, WATER_LINE = 32 * TILE - 8, MAX_SPECKS = 96 };

// clang-format off
#define AT(column, row) {(column) * (double)TILE, (row) * (double)TILE}
#define SPAN(x, y, width, height) \
    {(x) * (double)TILE, (y) * (double)TILE, (width) * (double)TILE, (height) * (double)TILE}
// clang-format on

/* ---- The level ---- */

enum { KEEP = 160, LAIR = KEEP + 28 }; /* the columns at which each begins */
enum { HILL_ROWS = 34, UPPER_FLOOR = 22 * TILE, LOWER_FLOOR = 38 * TILE };
enum { LIFT_X = (KEEP + 11) * TILE, LIFT_WIDTH = 4 * TILE };

enum { ROOM_HILLS, ROOM_TOWER, ROOM_LAIR, ROOMS };
enum { ZONE_ARENA, ZONE_TALK };
enum { GATE_IN, GATE_OUT, GATE_COUNT };

typedef struct lair lair;

char level_at(int column, int row);
bool level_solid(int column, int row);
bool level_firm(int column, int row); /* solid, and so is each side of it */
bool level_cave(int column, int row);
bool level_coin(int column, int row);
int level_gate(int column, int row); /* GATE_..., or -1 */
pg_tiles level_tiles(const lair *arena);
extern const jib_level level_places;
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
    bool riding;        /* the lift carries it, through a jump too */
    bool has_camera;    /* its own, as in split screen */
} runner;

/* A bit of dust, spray or sparkle. Where it is follows from its age. */
typedef struct speck {
    jib_vec2 from, velocity;
    double born, weight; /* its gravity, in units/s^2 */
    uint32_t color;
} speck;

/* Heights are of its deck. */
typedef struct hoist {
    double y, velocity, goal;
    double patience; /* seconds that a new rider must yet stand for; infinite after a ride */
} hoist;

typedef struct king {
    pg_body body;
    int wounds;
    double leap;  /* its stick in a hop, from -1 to 1 */
    double rest;  /* seconds until it hops */
    double sore;  /* seconds until it can be struck again */
    double truce; /* seconds until it can knock a runner back again */
} king;

enum { LAIR_QUIET, LAIR_ENTERED, LAIR_TALK, LAIR_FIGHT, LAIR_WON };

struct lair {
    int stage;
    king boss;
    int line;     /* of the talk: the index of the live shot */
    bool waiting; /* that shot has arrived */
    double read;  /* seconds since then */
    double stop;  /* real seconds of hit-stop left */
    double slow;  /* and of slow motion after it */
    bool pressed; /* a jump button, at the last step */
};

/* What the cameras were last told, and what is drawn of it. It outlasts a restart. */
typedef struct staging {
    double pace; /* the time scale */
    bool talking;
    bool covered;            /* the first camera has insets */
    double box;              /* how far the text box has slid in, from 0 to 1 */
    double bars[GATE_COUNT]; /* how far each gate has dropped, from 0 to 1 */
    int room;
} staging;

typedef struct platformer {
    runner runners[PG_MAX_PLAYERS];
    hoist lift;
    /* Its mean velocity over the last step. With its velocity at the step's end, a rider would slip
     * by a pixel on the deck as it gathers speed. */
    double lift_rate;
    lair lair;
    staging stage;
    int players, coins_left, next_speck;
    double time, unspent;
    bool demo;
    bool taken[ROWS][COLUMNS];
    speck specks[MAX_SPECKS];
} platformer;

void scatter(platformer *game, int count, speck model);

/* ---- lift.c ---- */

hoist lift_make(void);
void lift_tick(hoist *lift, const runner runners[], int count);

/* pg_body_tick() for a runner who may be on the lift, which has just had its own tick. */
void lift_tick_runner(const hoist *lift, runner *who, const pg_tiles *tiles, pg_controls controls);

/* Between its last two ticks, as a body is. */
double lift_height(const hoist *lift, double unspent);

/* In a replay: puts it under a rider whom the trace shows it carrying. */
void lift_place(hoist *lift, const jib_target *rider, double dt, double unspent);

/* ---- lair.c: the talk and the fight ---- */

enum { TALK_LINES = 2, TALK_BOX = 132 /* screen px */ };

#define KING_WIDTH 96.0 /* unwounded */
#define KING_SORE 0.7   /* seconds */

lair lair_make(void);
bool lair_is_shut(const lair *arena, int gate);

/* Moves the story on by what happened in a camera's update. */
void lair_watch(platformer *game, int player, const jib_camera *camera);

/* Once a step, before its ticks: tells the cameras what the story needs of them. */
void lair_direct(platformer *game, const pg_step *step, jib_trace_row rows[]);

/* Takes over a runner's controls in the talk, and in the demo's fight. False at other times. */
bool lair_steer(const platformer *game, int player, pg_controls *controls);

void lair_tick(platformer *game, jib_trace_row rows[]);

/* Slides the text box and the gates, in play and in a replay. */
void lair_animate(platformer *game, double dt);

/* In a replay: `boss` is NULL if the row has none. */
void lair_place(platformer *game, const jib_target *boss, double dt);

/* ---- The rest ---- */

/* One tick of the scripted run. False once it is over, or stuck. */
bool autopilot_steer(autopilot *pilot, const pg_body *body, pg_controls *controls);

/* Its safe spot, or else the nearest firm ground where the camera's scroll leaves it time to move.
 * `partner` shares that camera, or is NULL. */
jib_vec2 respawn_spot(const runner *who, const runner *partner, const jib_camera *camera);

void platformer_draw(const void *state, const pg_canvas *canvas);
void platformer_draw_backdrop(const pg_canvas *canvas);
void platformer_draw_talk(const platformer *game, const pg_canvas *canvas);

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
    PROP_BANNER,
    PROP_LIFT,
    PROP_SLIME,
    PROP_COUNT
};

enum { ASLEEP, AWAKE, ITS_SHADOW, STRUCK }; /* the slime's pictures */

enum { POSE_STAND, POSE_BREATHE, POSE_RUN, POSE_RISE = POSE_RUN + 4, POSE_FALL, POSE_COUNT };

pg_sprite terrain_sprite(int column, int row);
pg_sprite prop_sprite(int prop, int variant);
pg_sprite fox_sprite(int player, int pose);

void paint_terrain(pg_pixels pixels, int number);
void paint_backdrop(pg_pixels pixels, int number);
void paint_prop(pg_pixels pixels, int number);
void paint_fox(pg_pixels pixels, int number);
void paint_slime(pg_pixels pixels, int variant);

#endif

/* The level: the hills, in two halves that join side by side, and the keep to their right.
 *
 *     # earth    B brick   = ledge    . cave      @ start   o coin   O coin in the cave
 *     T tree     P pine    b bush     L lantern   s sign    F flag   C crystal in the cave
 *     w window   v banner  [ ] gates */
#include "platformer.h"

#include <string.h>

enum { HALF = KEEP / 2, KEEP_TOP = 12 };

static const char halves[2][HILL_ROWS][HALF + 1] = {
    {
        "                                                                                ",
        "                                                                                ",
        "                                                                                ",
        "                                                                                ",
        "                                                                                ",
        "                                                                                ",
        "                                                                                ",
        "                                                                                ",
        "                                                                                ",
        "                                                                               o",
        "                                                                             o  ",
        "                                                                                ",
        "                                                                                ",
        "                                                                  o T obo T     ",
        "                                                                 ###########    ",
        "                                                               P ###########    ",
        "                                                             ################## ",
        "                                                             ################## ",
        "                                                             ################## ",
        "                                                         oo  ################## ",
        "                                                        ==== ################## ",
        "                                    o o                      ################## ",
        "                        o                    o               ####..........#### ",
        "                      o   o                    o    oo       ##..............## ",
        "             o                 oo                  ====      ........O......... ",
        "            o                 ====       ob                  .................. ",
        "           o   b  T L                  #####                 .....O...C..O..... ",
        "              ########                 ####              b  L...C...####...C... ",
        "  T @ b s P   ########            P     ##      T ##############################",
        "######################     b  ######           #################################",
        "######################    ##########           #################################",
        "######################    ##########           #################################",
        "######################    ##########           #################################",
        "######################    ##########           #################################",
    },
    {
        "                                                                                ",
        "                                                                                ",
        "                                                                                ",
        "                                                                                ",
        "                  o o o                                                         ",
        "                                                                                ",
        "        o                                                                       ",
        "      o                                                                         ",
        "           T               b P                                                  ",
        "         ######          ######                                                 ",
        "         #####           #####                                                  ",
        "   b      ###             ###                                                   ",
        "#####                            o                                            BB",
        "####                                                                          BB",
        " ##                                                                           BB",
        "                                                                              BB",
        "                                 o                                            BB",
        "                                               oo                             BB",
        "                                              ====                              ",
        "                                                                          F     ",
        "===                              o                    oo      o        LBBBB    ",
        "                                                     ====         T b BBBBBBBB  ",
        "                                                                ################",
        "                                              o o               ################",
        "===                              o                         L P  ################",
        "                          o                               ######################",
        "           oo                                             ######################",
        " b   P    ====            B               L             b ######################",
        "########            T     BB             BBBB     BBBB##########################",
        "########         ######   BB    b     T  BBBB     BBBB##########################",
        "########         ############################     BBBB##########################",
        "########         ############################     BBBB##########################",
        "########         ############################     BBBB##########################",
        "########         ############################     BBBB##########################",
    },
};

static const char keep[ROWS - KEEP_TOP][COLUMNS - KEEP + 1] = {
    "BBBBBBBBBBBBBBBBBBBBBBBBBBBB                                            ",
    "BBBBBBBBBBBBBBBBBBBBBBBBBBBB                                            ",
    "B..........................B                                            ",
    "B..........................B                                            ",
    "B...ww.........ww.....ww...B                                            ",
    "B...ww.........ww.....ww...B                                            ",
    "....ww.........ww.....ww...B                                            ",
    "....ww.........ww.....ww...B                                            ",
    "...........................B                                            ",
    "..L....L.........oo........B                                            ",
    "BBBBBBBBB.......====.......B                                            ",
    "BBBBBBBBB..................B                                            ",
    "BBBBBBB........ww.....ww...BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB",
    "BBBBB..........ww.....ww...BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB",
    "BBBBB..........ww.....ww...BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB",
    "BBBBB..........ww.....ww...BB..............................BBBBBBBBBBBBB",
    "BBBBB.....o................BB..............................BBBBBBBBBBBBB",
    "BBBBB..................oo..BB..............................BBBBBBBBBBBBB",
    "BBBBB.................====.BB..............................B...........B",
    "BBBBB......................BB......v.......v.......v.......B...........B",
    "BBBBB......o...............BB..............................B...........B",
    "BBBBB......................BB..............................B...........B",
    "BBBBB...........====........[..............................]...........B",
    "BBBBB.......................[..............................]...........B",
    "BBBBB.......................[..............................]...........B",
    "BBBBB.L........L.....o...L..[...L.......L......L........L..]..Looo..F..B",
    "BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB",
    "BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB",
};

static const jib_rect rooms[ROOMS] = {
    [ROOM_HILLS] = SPAN(0, 0, KEEP, HILL_ROWS),
    [ROOM_TOWER] = SPAN(KEEP, KEEP_TOP, 28, ROWS - KEEP_TOP),
    [ROOM_LAIR] = SPAN(LAIR, ROWS - 15, COLUMNS - LAIR, 15),
};

/* The talk sets only a zoom, so the arena's bounds still hold the view under it. */
static const jib_zone zones[] = {
    [ZONE_ARENA] = {SPAN(LAIR + 1.3, ROWS - 15, 30, 15), .bounds = SPAN(LAIR, ROWS - 15, 32, 15)},
    [ZONE_TALK] = {.zoom = 1.5, .priority = 1}, /* the game switches it on */
};

const jib_level level_places = {
    .rooms = rooms, .room_count = ROOMS, .zones = zones, .zone_count = COUNT_OF(zones)};

/* Past an edge the level goes on as it ends. */
char level_at(int column, int row) {
    column = (int)clamp(column, 0, COLUMNS - 1);
    if (column < KEEP)
        return halves[column / HALF][(int)clamp(row, 0, HILL_ROWS - 1)][column % HALF];
    if (row < KEEP_TOP)
        return ' ';
    return keep[(int)least(row, ROWS - 1) - KEEP_TOP][column - KEEP];
}

bool level_solid(int column, int row) {
    return level_at(column, row) == '#' || level_at(column, row) == 'B';
}

bool level_firm(int column, int row) {
    return level_solid(column - 1, row) && level_solid(column, row) && level_solid(column + 1, row);
}

bool level_cave(int column, int row) {
    if (column >= KEEP)
        return !level_solid(column, row) && level_at(column, row) != ' ';
    return strchr(".OC", level_at(column, row)) != NULL;
}

bool level_coin(int column, int row) {
    return level_at(column, row) == 'o' || level_at(column, row) == 'O';
}

int level_gate(int column, int row) {
    return level_at(column, row) == '[' ? GATE_IN : level_at(column, row) == ']' ? GATE_OUT : -1;
}

static int collision_at(const void *arena, int column, int row) {
    int gate = level_gate(column, row);
    if (column < 0 || column >= COLUMNS || row < 0 || level_solid(column, row) ||
        (gate >= 0 && lair_is_shut(arena, gate)))
        return PG_SOLID;
    return level_at(column, row) == '=' ? PG_LEDGE : PG_EMPTY;
}

pg_tiles level_tiles(const lair *arena) {
    return (pg_tiles){.at = collision_at, .context = arena, .size = {TILE, TILE}};
}

const jib_grid level_grid = {.cell_size = {TILE, TILE}};
const jib_cells level_cells = {0, 0, COLUMNS, ROWS};

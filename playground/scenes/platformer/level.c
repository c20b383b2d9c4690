/* The level, in two halves that join side by side.
 *
 *     # earth    B brick   = ledge    . cave      @ start   o coin   O coin in the cave
 *     T tree     P pine    b bush     L lantern   s sign    F flag   C crystal in the cave */
#include "platformer.h"

#include <string.h>

enum { HALF = COLUMNS / 2 };

static const char halves[2][ROWS][HALF + 1] = {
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
        "#####                            o                                              ",
        "####                                                                            ",
        " ##                                                                             ",
        "                                                                                ",
        "                                 o                                              ",
        "                                               oo                               ",
        "                                              ====                              ",
        "                                                                          F     ",
        "===                              o                    oo      o        LBBBB    ",
        "                                                     ====         T b BBBBBBBBP ",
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

/* Past an edge the level goes on as it ends. */
char level_at(int column, int row) {
    column = (int)clamp(column, 0, COLUMNS - 1);
    return halves[column / HALF][(int)clamp(row, 0, ROWS - 1)][column % HALF];
}

bool level_solid(int column, int row) {
    return level_at(column, row) == '#' || level_at(column, row) == 'B';
}

bool level_firm(int column, int row) {
    return level_solid(column - 1, row) && level_solid(column, row) && level_solid(column + 1, row);
}

bool level_cave(int column, int row) {
    return strchr(".OC", level_at(column, row)) != NULL;
}

bool level_coin(int column, int row) {
    return level_at(column, row) == 'o' || level_at(column, row) == 'O';
}

static int collision_at(const void *unused, int column, int row) {
    (void)unused;
    if (column < 0 || column >= COLUMNS || row < 0 || level_solid(column, row))
        return PG_SOLID;
    return level_at(column, row) == '=' ? PG_LEDGE : PG_EMPTY;
}

const pg_tiles level_tiles = {.at = collision_at, .size = {TILE, TILE}};
const jib_grid level_grid = {.cell_size = {TILE, TILE}};
const jib_cells level_cells = {0, 0, COLUMNS, ROWS};

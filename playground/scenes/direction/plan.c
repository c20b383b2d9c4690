/* The ruins, tile by tile: rectangles laid one over another, and what stands on them. */
#include "ruins.h"

static const struct {
    jib_cells cells;
    uint8_t ground;
} layers[] = {
    {{0, 0, RUIN_COLUMNS, RUIN_ROWS}, HEDGE},
    {{54, 34, 30, 40}, CRAGS},
    {{18, 55, 36, 19}, CRAGS},
    /* yard, garden and shrine, and the road through them */
    {{1, 11, 26, 11}, LAWN},
    {{57, 3, 42, 27}, LAWN},
    {{101, 3, 32, 27}, LAWN},
    {{72, 7, 12, 6}, WATER},
    {{74, 6, 8, 8}, WATER},
    {{77, 9, 2, 2}, TILING},
    {{5, 15, 112, 3}, PAVING},
    {{116, 17, 3, 18}, PAVING},
    {{110, 12, 15, 9}, TILING},
    {{112, 11, 11, 11}, TILING},
    {{116, 16, 3, 1}, WATER}, /* under the fountain */
    /* hall */
    {{29, 11, 26, 11}, TILING},
    /* lake */
    {{85, 35, 48, 23}, WATER},
    {{122, 42, 6, 4}, LAWN},
    {{92, 40, 7, 4}, LAWN},
    {{110, 51, 5, 3}, LAWN},
    {{116, 35, 3, 7}, PLANKS},
    {{109, 39, 8, 3}, PLANKS},
    {{109, 40, 3, 7}, PLANKS},
    {{102, 44, 8, 3}, PLANKS},
    {{102, 45, 3, 7}, PLANKS},
    {{85, 49, 18, 3}, PLANKS},
    /* cave */
    {{62, 41, 14, 25}, GRAVEL},
    {{28, 61, 44, 7}, GRAVEL},
    {{65, 39, 8, 2}, GRAVEL},
    {{58, 44, 4, 6}, GRAVEL},
    {{76, 47, 3, 9}, GRAVEL},
    {{76, 49, 9, 3}, GRAVEL},
    {{46, 59, 8, 2}, GRAVEL},
    {{58, 57, 4, 4}, GRAVEL},
    {{33, 68, 12, 2}, GRAVEL},
    {{52, 68, 9, 3}, GRAVEL},
    {{25, 62, 3, 4}, GRAVEL},
    {{64, 44, 3, 3}, CRAGS},
    {{72, 57, 4, 4}, CRAGS},
    {{32, 62, 3, 3}, CRAGS},
    {{60, 52, 5, 4}, WATER},
    {{53, 67, 6, 3}, WATER},
    {{39, 54, 3, 7}, GRAVEL},
    /* arena, and the way back to the yard */
    {{20, 18, 3, 9}, PAVING},
    {{11, 27, 40, 27}, SLATE},
};

/* Fixtures in a row, `step` tiles apart. */
static const struct {
    int column, row, count, step;
    uint8_t fixture;
} lines[] = {
    {32, 13, 6, 4, PILLAR},   {32, 20, 6, 4, PILLAR},   {13, 28, 7, 6, PILLAR},
    {13, 52, 7, 6, PILLAR},   {111, 12, 2, 12, PILLAR}, {111, 20, 2, 12, PILLAR},
    {7, 14, 3, 9, LANTERN},   {60, 14, 2, 9, LANTERN},  {87, 14, 3, 9, LANTERN},
    {118, 41, 1, 0, LANTERN}, {109, 39, 1, 0, LANTERN}, {111, 46, 1, 0, LANTERN},
    {102, 44, 1, 0, LANTERN}, {87, 49, 3, 6, LANTERN},  {3, 13, 2, 10, TREE},
    {94, 41, 1, 0, TREE},     {125, 43, 1, 0, PINE},    {112, 52, 1, 0, TREE},
};

plot plan_at(const ruin_plan *plan, int column, int row) {
    return plan->plots[(int)clamp(row, 0, RUIN_ROWS - 1)][(int)clamp(column, 0, RUIN_COLUMNS - 1)];
}

/* A tree needs lawn behind it, or it would hide the road. */
static bool has_room_for_tree(const ruin_plan *plan, int column, int row) {
    bool clear = column % 2 == 0 && row % 2 == 0;
    for (int i = 0; i < 15; i++)
        clear &= plan_at(plan, column + i % 3 - 1, row - i / 3).ground <= LAWN &&
                 plan_at(plan, column + i % 3 - 1, row - i / 3).ground != WATER;
    return clear;
}

static uint8_t wild_fixture(const ruin_plan *plan, int column, int row) {
    double luck = pg_hash(column, row, 30);
    switch (plan_at(plan, column, row).ground) {
    case LAWN:
        if (luck < 0.2 && column > 56 && has_room_for_tree(plan, column, row))
            return luck < 0.1 ? TREE : PINE;
        return luck > 0.975 ? BUSH : luck > 0.8 ? TUFT : NO_FIXTURE;
    case GRAVEL:
        return luck < (plan_at(plan, column, row - 1).ground == CRAGS ? 0.25 : 0.015) ? CRYSTAL
                                                                                      : NO_FIXTURE;
    case WATER:
        return luck < 0.05 && column > 70 && row != 16 ? LILY : NO_FIXTURE;
    default:
        return NO_FIXTURE;
    }
}

void plan_build(ruin_plan *plan) {
    for (int i = 0; i < COUNT_OF(layers); i++) {
        jib_cells cells = layers[i].cells;
        for (int row = cells.y; row < cells.y + cells.height; row++)
            for (int column = cells.x; column < cells.x + cells.width; column++)
                plan->plots[row][column].ground = layers[i].ground;
    }
    for (int row = 0; row < RUIN_ROWS; row++)
        for (int column = 0; column < RUIN_COLUMNS; column++)
            plan->plots[row][column].fixture = wild_fixture(plan, column, row);
    for (int i = 0; i < COUNT_OF(lines); i++)
        for (int n = 0; n < lines[i].count; n++)
            plan->plots[lines[i].row][lines[i].column + n * lines[i].step].fixture =
                lines[i].fixture;
}

static int collision_at(const void *plan, int column, int row) {
    plot here = plan_at(plan, column, row);
    bool blocked = here.fixture != NO_FIXTURE && here.fixture < LANTERN;
    return here.ground < LAWN || blocked ? PG_SOLID : PG_EMPTY;
}

pg_tiles plan_tiles(const ruin_plan *plan) {
    return (pg_tiles){collision_at, plan, .size = {TILE, TILE}};
}

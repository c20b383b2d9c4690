/* Tile grids, in Tiled's four orientations. Cell coordinates may be negative, and no call gets
 * slower on a larger map. An invalid grid gives empty results, or JIB_BAD_VALUE. */
#ifndef JIB_GRID_H
#define JIB_GRID_H

#include "jib/view.h"

JIB_BEGIN_C

#define JIB_MAX_CELL 1000000000 /* grids end this many cells from their origin */
#define JIB_MAX_LISTED_CELLS 100000000

enum { JIB_GRID_SQUARE, JIB_GRID_ISOMETRIC, JIB_GRID_STAGGERED, JIB_GRID_HEX };

typedef struct jib_grid {
    jib_vec2 cell_size; /* the size of one cell's bounding box, above 0 */
    /* The top-left corner of the bounding box of cell (0, 0), before any stagger. For an isometric
     * map from Tiled it is ((rows - 1) * cell_size.x / 2, 0). */
    jib_vec2 origin;
    double hex_side;   /* the length of the two sides that lie along the stagger axis */
    int32_t kind;      /* JIB_GRID_... */
    bool stagger_x;    /* the stagger axis: every other column is shifted, not every other row */
    bool stagger_even; /* the even ones are shifted, not the odd */
} jib_grid;

typedef struct jib_cell {
    int32_t x, y;
} jib_cell;

/* Columns x to x + width - 1 of rows y to y + height - 1. Empty unless both sizes are above 0. */
typedef struct jib_cells {
    int32_t x, y, width, height;
} jib_cells;

/* Finds the cell that contains a point. Fails with JIB_BAD_VALUE for invalid numbers, or a cell
 * beyond JIB_MAX_CELL. */
JIB_API jib_status jib_world_to_cell(const jib_grid *grid, jib_vec2 world, jib_cell *cell);

/* The centre of a cell. */
JIB_API jib_vec2 jib_cell_to_world(const jib_grid *grid, jib_cell cell);

/* The bounding box of a cell, in which its tile is drawn. */
JIB_API jib_rect jib_cell_box(const jib_grid *grid, jib_cell cell);

/* Writes at most `capacity` of a cell's corners, in order, and returns how many it has: 4 or 6. */
JIB_API int32_t jib_cell_outline(const jib_grid *grid, jib_cell cell, jib_vec2 *corners,
                                 int32_t capacity);

/* The bounding box of the cells of all layers, to pass to jib_camera_set_bounds(). */
JIB_API jib_rect jib_grid_bounds(const jib_grid *grid, const jib_cells *layers, int32_t count);

/* A block of cells that includes every cell whose bounding box overlaps `world`. It is clipped to
 * `map` unless that is NULL. */
JIB_API jib_cells jib_grid_block(const jib_grid *grid, jib_rect world, const jib_cells *map);

/* A block of cells that covers the view, plus `margin` world units for art that overhangs its cell.
 * It is clipped to `map` unless that is NULL. */
JIB_API jib_cells jib_grid_visible(const jib_grid *grid, const jib_view *view, double margin,
                                   const jib_cells *map);

/* Lists the visible cells from back to front, as Tiled draws them. On an isometric grid, that is
 * half as many as jib_grid_visible() gives. It writes at most `capacity` cells, and returns how
 * many there are. It returns 0 if their bounding box could hold more than JIB_MAX_LISTED_CELLS. */
JIB_API int32_t jib_grid_list(const jib_grid *grid, const jib_view *view, double margin,
                              const jib_cells *map, jib_cell *cells, int32_t capacity);

JIB_END_C
#endif

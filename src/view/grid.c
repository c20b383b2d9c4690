/* Grids of tiles.
 *
 * Every grid is a lattice of sites, each the min corner of a cell's box. A square grid has a cell
 * on every site. The others have one on every other site, like the dark squares of a chessboard,
 * and differ only in the lattice's step and in how their cells are numbered. */
#include "jib/grid.h"
#include "../../common/lattice.h"

typedef struct grid_site {
    int64_t u, v;
} grid_site;

/* Both ends are included. */
typedef struct site_span {
    grid_site min, max;
} site_span;

#define FURTHEST_SITE (4.0 * JIB_MAX_CELL)

static const jib_cells every_cell = {-JIB_MAX_CELL, -JIB_MAX_CELL, 2 * JIB_MAX_CELL + 1,
                                     2 * JIB_MAX_CELL + 1};

static bool is_staggered(const jib_grid *grid) {
    return grid->kind == JIB_GRID_STAGGERED || grid->kind == JIB_GRID_HEX;
}

static bool staggers_columns(const jib_grid *grid) {
    return is_staggered(grid) && grid->stagger_x;
}

/* The length of a cell's flat sides along each axis. */
static jib_vec2 flat_sides(const jib_grid *grid) {
    if (grid->kind != JIB_GRID_HEX)
        return grid->kind == JIB_GRID_SQUARE ? grid->cell_size : vec(0, 0);
    return grid->stagger_x ? vec(grid->hex_side, 0) : vec(0, grid->hex_side);
}

static jib_vec2 lattice_step(const jib_grid *grid) {
    return vec_scale(vec_add(grid->cell_size, flat_sides(grid)), 0.5);
}

static bool grid_valid(const jib_grid *grid) {
    jib_vec2 size = grid->cell_size, sides = flat_sides(grid);
    return grid->kind >= JIB_GRID_SQUARE && grid->kind <= JIB_GRID_HEX && vec_sane(grid->origin) &&
           within(size.x, 1e-100, JIB_MAX_VALUE) && within(size.y, 1e-100, JIB_MAX_VALUE) &&
           within(sides.x, 0, size.x) && within(sides.y, 0, size.y);
}

static int64_t is_odd(int64_t n) {
    return n % 2 != 0;
}

static int64_t half_down(int64_t n) {
    return (n - is_odd(n)) / 2;
}

static int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t greater(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static bool site_has_cell(const jib_grid *grid, grid_site site) {
    return grid->kind == JIB_GRID_SQUARE ||
           is_odd(site.u + site.v) == (is_staggered(grid) && grid->stagger_even);
}

static grid_site site_of_cell(const jib_grid *grid, int64_t x, int64_t y) {
    if (!is_staggered(grid))
        return grid->kind == JIB_GRID_SQUARE ? (grid_site){x, y} : (grid_site){x - y, x + y};
    return grid->stagger_x ? (grid_site){x, 2 * y + is_odd(x + grid->stagger_even)}
                           : (grid_site){2 * x + is_odd(y + grid->stagger_even), y};
}

/* The cell's column and row, as u and v: they may be past the range of a jib_cell. */
static grid_site cell_of_site(const jib_grid *grid, grid_site site) {
    if (grid->kind == JIB_GRID_ISOMETRIC)
        return (grid_site){half_down(site.v + site.u), half_down(site.v - site.u)};
    if (!is_staggered(grid))
        return site;
    return grid->stagger_x ? (grid_site){site.u, half_down(site.v)}
                           : (grid_site){half_down(site.u), site.v};
}

static site_span span_of_block(jib_cells block) {
    return (site_span){{block.x, block.y},
                       {(int64_t)block.x + block.width - 1, (int64_t)block.y + block.height - 1}};
}

static bool span_empty(site_span span) {
    return span.max.u < span.min.u || span.max.v < span.min.v;
}

static bool span_holds(site_span span, grid_site site) {
    return site.u >= span.min.u && site.u <= span.max.u && site.v >= span.min.v &&
           site.v <= span.max.v;
}

static site_span span_overlap(site_span a, site_span b) {
    return (site_span){{greater(a.min.u, b.min.u), greater(a.min.v, b.min.v)},
                       {lesser(a.max.u, b.max.u), lesser(a.max.v, b.max.v)}};
}

static site_span span_with(site_span span, grid_site site) {
    if (span_empty(span))
        return (site_span){site, site};
    return (site_span){{lesser(span.min.u, site.u), lesser(span.min.v, site.v)},
                       {greater(span.max.u, site.u), greater(span.max.v, site.v)}};
}

static const site_span no_sites = {{0, 0}, {-1, -1}};

/* Grows a span to hold the sites of a block's cells. The second row and column may stick out. */
static site_span span_with_block(const jib_grid *grid, site_span span, jib_cells block) {
    site_span cells = span_of_block(block);
    if (span_empty(cells))
        return span;
    int64_t xs[] = {cells.min.u, cells.min.u + (block.width > 1), cells.max.u};
    int64_t ys[] = {cells.min.v, cells.min.v + (block.height > 1), cells.max.v};
    for (int i = 0; i < 9; i++)
        span = span_with(span, site_of_cell(grid, xs[i % 3], ys[i / 3]));
    return span;
}

static jib_vec2 in_steps(const jib_grid *grid, jib_vec2 length) {
    jib_vec2 step = lattice_step(grid);
    return vec(length.x / step.x, length.y / step.y);
}

static grid_site site_below(jib_vec2 steps) {
    return (grid_site){(int64_t)floor(clamp(steps.x, -FURTHEST_SITE, FURTHEST_SITE)),
                       (int64_t)floor(clamp(steps.y, -FURTHEST_SITE, FURTHEST_SITE))};
}

static jib_vec2 site_steps(grid_site site) {
    return vec((double)site.u, (double)site.v);
}

/* The sites whose boxes overlap a rectangle; touching is not enough. */
static site_span sites_over(const jib_grid *grid, jib_rect world) {
    jib_vec2 before = vec_sub(vec_sub(rect_min(world), grid->origin), grid->cell_size);
    grid_site low = site_below(in_steps(grid, before));
    grid_site minus_high = site_below(in_steps(grid, vec_sub(grid->origin, rect_max(world))));
    return (site_span){{low.u + 1, low.v + 1}, {-minus_high.u - 1, -minus_high.v - 1}};
}

static jib_rect box_of_sites(const jib_grid *grid, site_span span) {
    jib_vec2 end = vec_add(site_steps(span.max), in_steps(grid, grid->cell_size));
    return rect_of_lattice(grid->origin, lattice_step(grid), site_steps(span.min), end);
}

/* Along `pointed`, neighbours interlock: in that band, a slanted edge parts the cell whose box
 * starts at the site from one that starts a step before it. */
static grid_site site_holding(const jib_grid *grid, jib_vec2 steps) {
    grid_site site = site_below(steps);
    if (grid->kind == JIB_GRID_SQUARE)
        return site;
    int pointed = !staggers_columns(grid);
    jib_vec2 inside = vec_sub(steps, site_steps(site));
    double band = along(in_steps(grid, grid->cell_size), pointed) - 1;
    bool first_half = site_has_cell(grid, site);
    double from_tip = first_half ? 1 - along(inside, !pointed) : along(inside, !pointed);
    int64_t back = along(inside, pointed) < band * from_tip, aside = back == first_half;
    return pointed ? (grid_site){site.u - aside, site.v - back}
                   : (grid_site){site.u - back, site.v - aside};
}

jib_status jib_world_to_cell(const jib_grid *grid, jib_vec2 world, jib_cell *cell) {
    if (!grid_valid(grid) || !vec_sane(world))
        return JIB_BAD_VALUE;
    jib_vec2 steps = in_steps(grid, vec_sub(world, grid->origin));
    grid_site found = cell_of_site(grid, site_holding(grid, steps));
    if (!span_holds(span_of_block(every_cell), found))
        return JIB_BAD_VALUE;
    *cell = (jib_cell){(int32_t)found.u, (int32_t)found.v};
    return JIB_OK;
}

jib_rect jib_cell_box(const jib_grid *grid, jib_cell cell) {
    grid_site site = site_of_cell(grid, cell.x, cell.y);
    return grid_valid(grid) ? box_of_sites(grid, (site_span){site, site}) : (jib_rect){0};
}

jib_vec2 jib_cell_to_world(const jib_grid *grid, jib_cell cell) {
    return rect_centre(jib_cell_box(grid, cell));
}

/* An octagon with the grid's flat sides, less the corners that coincide. */
int32_t jib_cell_outline(const jib_grid *grid, jib_cell cell, jib_vec2 *corners, int32_t capacity) {
    if (!grid_valid(grid))
        return 0;
    jib_vec2 centre = jib_cell_to_world(grid, cell), far = grid->cell_size, flat = flat_sides(grid);
    const jib_vec2 ring[] = {{-flat.x, -far.y}, {flat.x, -far.y}, {far.x, -flat.y},
                             {far.x, flat.y},   {flat.x, far.y},  {-flat.x, far.y},
                             {-far.x, flat.y},  {-far.x, -flat.y}};
    int32_t count = 0;
    for (int i = 0; i < COUNT_OF(ring); i++) {
        if (vec_equal(ring[i], ring[(i + 1) % COUNT_OF(ring)]))
            continue;
        if (corners && count < capacity)
            corners[count] = vec_add_scaled(centre, ring[i], 0.5);
        count++;
    }
    return count;
}

jib_rect jib_grid_bounds(const jib_grid *grid, const jib_cells *layers, int32_t count) {
    site_span span = no_sites;
    for (int32_t i = 0; layers && i < count; i++)
        span = span_with_block(grid, span, layers[i]);
    return grid_valid(grid) && !span_empty(span) ? box_of_sites(grid, span) : (jib_rect){0};
}

static jib_cells block_over_sites(const jib_grid *grid, site_span sites, const jib_cells *map) {
    if (span_empty(sites))
        return (jib_cells){0};
    const grid_site corners[] = {
        sites.min, sites.max, {sites.min.u, sites.max.v}, {sites.max.u, sites.min.v}};
    site_span cells = no_sites;
    for (int i = 0; i < COUNT_OF(corners); i++)
        cells = span_with(cells, cell_of_site(grid, corners[i]));
    cells = span_overlap(cells, span_of_block(every_cell));
    if (map)
        cells = span_overlap(cells, span_of_block(*map));
    if (span_empty(cells))
        return (jib_cells){0};
    return (jib_cells){(int32_t)cells.min.u, (int32_t)cells.min.v,
                       (int32_t)(cells.max.u - cells.min.u + 1),
                       (int32_t)(cells.max.v - cells.min.v + 1)};
}

static site_span checked_sites_over(const jib_grid *grid, jib_rect world) {
    bool valid = grid_valid(grid) && rect_sane(world) && rect_has_area(world);
    return valid ? sites_over(grid, world) : no_sites;
}

jib_cells jib_grid_block(const jib_grid *grid, jib_rect world, const jib_cells *map) {
    return block_over_sites(grid, checked_sites_over(grid, world), map);
}

jib_cells jib_grid_visible(const jib_grid *grid, const jib_view *view, double margin,
                           const jib_cells *map) {
    return jib_grid_block(grid, rect_with_margin(jib_view_visible(view), margin), map);
}

static int32_t list_sites(const jib_grid *grid, site_span sites, site_span block, jib_cell *cells,
                          int32_t capacity) {
    int32_t count = 0, stride = grid->kind == JIB_GRID_SQUARE ? 1 : 2;
    for (grid_site site = sites.min; site.v <= sites.max.v; site.v++) {
        site.u = sites.min.u;
        for (site.u += !site_has_cell(grid, site); site.u <= sites.max.u; site.u += stride) {
            grid_site cell = cell_of_site(grid, site);
            if (!span_holds(block, cell))
                continue;
            if (count < capacity)
                cells[count] = (jib_cell){(int32_t)cell.u, (int32_t)cell.v};
            count++;
        }
    }
    return count;
}

int32_t jib_grid_list(const jib_grid *grid, const jib_view *view, double margin,
                      const jib_cells *map, jib_cell *cells, int32_t capacity) {
    site_span sites = checked_sites_over(grid, rect_with_margin(jib_view_visible(view), margin));
    jib_cells block = block_over_sites(grid, sites, map);
    sites = span_overlap(sites, span_with_block(grid, no_sites, block));
    jib_vec2 size = vec_add(vec_sub(site_steps(sites.max), site_steps(sites.min)), vec(1, 1));
    if (span_empty(sites) || size.x * size.y > JIB_MAX_LISTED_CELLS)
        return 0;
    return list_sites(grid, sites, span_of_block(block), cells, cells ? capacity : 0);
}

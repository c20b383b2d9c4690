/* The search for the nearest view that fits.
 *
 * A view that shows a point inside a polygon and crosses no edge is wholly inside. So the search
 * takes an edge that the view crosses, splits the centres that clear it into three cells, and drops
 * a cell once it is further than the best so far. It works from the seed, along the view's axes.
 */
#include "fit.h"

#define MOST_CELLS 64   /* waiting at once */
#define MOST_PLANES 32  /* of one cell: outlines of 4,096 points take up to about 16 */
#define MOST_SCANS 1000 /* a safeguard: outlines of 4,096 points take up to about 300 */
#define TOUCH 1e-8      /* an overlap that counts as none, as a share of the view's size */

/* The centres in a box that are also inside the search's planes, from 4 up to `plane_count`. */
typedef struct search_cell {
    box sides;
    int plane_count;
    half_plane last_plane; /* other cells may write over it meanwhile */
    jib_vec2 nearest;
    double distance;
} search_cell;

typedef struct search {
    const view_fit *fit;
    jib_vec2 seed, wanted;
    jib_vec2 inner, extent; /* the half size less the tolerance, and that of its box in the world */
    double tolerance, best_distance;
    bool upright;
    int cell_count;
    search_cell cells[MOST_CELLS];
    half_plane planes[MOST_PLANES]; /* a cell's sides, then its slanted limits */
} search;

/* A look for the edge that cuts the most from a cell. */
typedef struct edge_scan {
    box view, in_world;
    box per_room; /* one over how far the centre may move, toward each side */
    jib_vec2 centre, a, b;
    double cut;
} edge_scan;

static double fit_tolerance(const view_fit *fit) {
    return TOUCH * (fit->half.x + fit->half.y) + tolerance_at(fit->seed);
}

/* It is set off a hair, or rounding would choose a side for a target that is level with a wall. */
static jib_vec2 seed_inside(const view_fit *fit) {
    double tolerance = fit_tolerance(fit);
    if (!fit->outline->polygon)
        return fit->seed;
    return jib_point_inside(fit->outline, vec_add_scaled(fit->seed, vec(7.3, 4.1), tolerance),
                            100 * tolerance);
}

JIB_INLINE jib_vec2 in_view_axes(const search *s, jib_vec2 world) {
    return vec_turn(vec_sub(world, s->seed), s->fit->turn);
}

JIB_INLINE half_plane clear_along(jib_vec2 a, jib_vec2 b, jib_vec2 half, jib_vec2 axis) {
    jib_vec2 normal = vec_dot(vec_add(a, b), axis) < 0 ? vec_scale(axis, -1) : axis;
    return (half_plane){normal, least(vec_dot(normal, a), vec_dot(normal, b)) -
                                    turned_extent(half, normal).x};
}

void jib_ways_to_clear(jib_vec2 a, jib_vec2 b, jib_vec2 half, half_plane ways[3]) {
    ways[1] = clear_along(a, b, half, vec(1, 0));
    ways[2] = clear_along(a, b, half, vec(0, 1));
    ways[0] =
        vec_equal(a, b) ? ways[1] : clear_along(a, b, half, vec_unit(vec(a.y - b.y, b.x - a.x)));
}

/* The shortest move along an axis that clears a box, as a share of the room to move that way. */
JIB_INLINE double cut_by(const edge_scan *scan, box view, box b) {
    jib_vec2 cut = vec_least(vec_mul(vec_sub(view.max, b.min), scan->per_room.min),
                             vec_mul(vec_sub(b.max, view.min), scan->per_room.max));
    return least(cut.x, cut.y);
}

JIB_INLINE double most_cut_in(const search *s, const edge_scan *scan, int32_t node) {
    const box *b = &s->fit->outline->boxes[node];
    if (s->upright)
        return cut_by(scan, scan->in_world, *b);
    return boxes_meet(*b, scan->in_world)
               ? cut_by(scan, scan->view, box_turned(*b, s->seed, s->fit->turn))
               : 0;
}

JIB_OUTLINE void scan_leaf(const search *s, edge_scan *scan, int32_t leaf) {
    const outline *o = s->fit->outline;
    int32_t first = first_edge(o, leaf), end = first_edge(o, leaf + 1);
    jib_vec2 a, b = in_view_axes(s, edge_end(o, end - 1));
    for (int32_t i = end - 1; i >= first; i--, b = a) {
        a = in_view_axes(s, o->polygon->points[i]);
        double cut = cut_by(scan, scan->view, (box){vec_least(a, b), vec_most(a, b)});
        if (cut <= scan->cut)
            continue;
        jib_vec2 way = vec_sub(b, a);
        if (fabs(vec_cross(way, vec_sub(a, scan->centre))) < turned_extent(s->inner, way).y) {
            scan->cut = cut;
            scan->a = a;
            scan->b = b;
        }
    }
}

/* The likelier half goes first, and mostly rules out the other. */
JIB_OUTLINE void scan_node(const search *s, edge_scan *scan, int32_t node) {
    while (!is_leaf(s->fit->outline, node)) {
        double left = most_cut_in(s, scan, 2 * node), right = most_cut_in(s, scan, 2 * node + 1);
        node = 2 * node + (right > left);
        if (most(left, right) <= scan->cut)
            return;
        if (least(left, right) > scan->cut) {
            scan_node(s, scan, node);
            if (least(left, right) <= scan->cut || scan->cut >= 1)
                return;
            node ^= 1;
        }
    }
    scan_leaf(s, scan, node);
}

/* Finds an edge that the cell's nearest view crosses. The one that cuts the most from the part of
 * the cell that could beat the best tends to halve it, whatever the wall's slope. */
JIB_OUTLINE bool find_crossing(const search *s, const search_cell *cell, half_plane ways[3]) {
    jib_vec2 at = cell->nearest, gap = vec_sub(box_clamp(cell->sides, s->wanted), s->wanted);
    double best = s->best_distance * s->best_distance;
    jib_vec2 reach = {sqrt(most(best - gap.y * gap.y, 0)), sqrt(most(best - gap.x * gap.x, 0))};
    box room = box_within(box_round(s->wanted, reach), cell->sides);
    room = box_shifted(room, vec_scale(at, -1));
    edge_scan scan = {box_round(at, s->inner),
                      box_round(vec_add(s->seed, vec_unturn(at, s->fit->turn)), s->extent),
                      {{1 / most(-room.min.x, s->tolerance), 1 / most(-room.min.y, s->tolerance)},
                       {1 / most(room.max.x, s->tolerance), 1 / most(room.max.y, s->tolerance)}},
                      .centre = at};
    scan_node(s, &scan, 1);
    if (scan.cut > 0)
        jib_ways_to_clear(scan.a, scan.b, s->fit->half, ways);
    return scan.cut > 0;
}

/* Stacks a cell, if it could beat the best, under the nearer ones from `first` up. */
static void add_cell(search *s, box sides, int plane_count, int first) {
    if (sides.min.x > sides.max.x + s->tolerance || sides.min.y > sides.max.y + s->tolerance)
        return;
    jib_vec2 nearest = box_clamp(sides, s->wanted);
    for (int i = 4; i < plane_count; i++)
        if (overstep(s->planes[i], nearest) > s->tolerance) {
            box_sides(s->planes, sides.min, sides.max, vec(1, 0));
            nearest = s->wanted;
            if (!jib_slide_along(s->planes[i], s->planes, i, FAR, s->tolerance, &nearest))
                return;
        }
    double distance = vec_distance(nearest, s->wanted);
    if (distance >= s->best_distance - s->tolerance || s->cell_count == MOST_CELLS)
        return;
    int at = s->cell_count++;
    for (; at > first && s->cells[at - 1].distance < distance + s->tolerance; at--)
        s->cells[at] = s->cells[at - 1];
    s->cells[at] = (search_cell){sides, plane_count, s->planes[plane_count - 1], nearest, distance};
}

/* Takes from `rest` the part that is inside a plane which faces along an axis. */
static box split_off(box *rest, half_plane way) {
    box low = *rest, high = *rest;
    if (way.normal.x != 0)
        low.max.x = high.min.x = way.normal.x * way.limit;
    else
        low.max.y = high.min.y = way.normal.y * way.limit;
    bool takes_low = way.normal.x + way.normal.y > 0;
    *rest = box_within(takes_low ? high : low, *rest);
    return takes_low ? low : high;
}

/* One part clears the edge along each axis, and the last is the triangle between them. */
static void split_cell(search *s, search_cell cell, const half_plane ways[3]) {
    int first = s->cell_count, count = cell.plane_count;
    bool y_first = overstep(ways[2], cell.nearest) > overstep(ways[1], cell.nearest) + s->tolerance;
    add_cell(s, split_off(&cell.sides, ways[1 + y_first]), count, first);
    add_cell(s, split_off(&cell.sides, ways[2 - y_first]), count, first);
    if (count < MOST_PLANES && ways[0].normal.x != 0 && ways[0].normal.y != 0) {
        s->planes[count] = ways[0];
        add_cell(s, cell.sides, count + 1, first);
    }
}

/* The centres that show the seed, off the view's very edge unless it is wanted there. */
static void add_first_cell(search *s) {
    const view_fit *fit = s->fit;
    jib_vec2 reach = vec_most(s->inner, vec(fabs(s->wanted.x), fabs(s->wanted.y)));
    box shows = box_round(vec(0, 0), vec_least(fit->half, reach));
    box centres = box_shifted(fit->centres, vec_scale(s->seed, -1));
    box_sides(s->planes, shows.min, shows.max, vec(1, 0));
    box_sides(s->planes + 4, centres.min, centres.max, vec(fit->turn.x, -fit->turn.y));
    if (s->upright) /* fast path */
        shows = (box){vec_most(shows.min, centres.min), vec_least(shows.max, centres.max)};
    add_cell(s, shows, s->upright ? 4 : 8, 0);
}

bool jib_fit_view(const view_fit *fit, jib_vec2 *centre) {
    search s;
    s.fit = fit;
    s.tolerance = fit_tolerance(fit);
    s.seed = seed_inside(fit);
    s.wanted = in_view_axes(&s, fit->wanted);
    s.inner = vec_sub(fit->half, vec(2 * s.tolerance, 2 * s.tolerance));
    s.extent = turned_extent(s.inner, fit->turn);
    s.upright = vec_equal(fit->turn, vec(1, 0));
    s.cell_count = 0;
    s.best_distance = FAR;
    add_first_cell(&s);
    for (int scans = 0; s.cell_count > 0 && scans < MOST_SCANS; scans++) {
        const search_cell *cell = &s.cells[--s.cell_count];
        half_plane ways[3] = {0};
        if (cell->distance >= s.best_distance - s.tolerance)
            continue;
        s.planes[cell->plane_count - 1] = cell->last_plane;
        if (fit->outline->polygon && find_crossing(&s, cell, ways)) {
            split_cell(&s, *cell, ways);
        } else {
            s.best_distance = cell->distance;
            *centre = vec_add(fit->wanted, vec_unturn(vec_sub(cell->nearest, s.wanted), fit->turn));
        }
    }
    return s.best_distance < FAR;
}

static jib_vec2 view_axis(const view_fit *fit, int axis) {
    return vec_unturn(vec(!axis, axis), fit->turn);
}

/* Along one of the view's axes: clear of both walls, or else midway between them. */
static jib_vec2 between_walls(const view_fit *fit, jib_vec2 from, int axis, double width) {
    jib_vec2 way = view_axis(fit, axis);
    range walls = jib_outline_chord(fit->outline, from, way, width, FAR);
    range allowed = range_holding(walls.low, walls.high, along(fit->half, axis));
    double move = clamp(vec_dot(vec_sub(fit->wanted, from), way), allowed.low, allowed.high);
    /* Off a wall or corner that it is level with, or rounding would choose the next side. */
    return vec_add_scaled(from, way, move + (axis ? -2e-10 : 3e-10));
}

/* First across the passage, and then along it. The probe across is as wide as the view where the
 * passage is long enough, so an alcove that the view would not fit in draws it nowhere. */
jib_vec2 jib_centre_in_passage(const view_fit *fit) {
    jib_vec2 seed = seed_inside(fit);
    range x = jib_outline_chord(fit->outline, seed, view_axis(fit, 0), 0, FAR);
    range y = jib_outline_chord(fit->outline, seed, view_axis(fit, 1), 0, FAR);
    int length = (y.high - y.low) * fit->half.x > (x.high - x.low) * fit->half.y * (1 + 1e-6);
    range ends = length ? y : x;
    double width = least(along(fit->half, length), least(-ends.low, ends.high) / 2);
    return between_walls(fit, between_walls(fit, seed, !length, width), length, 0);
}

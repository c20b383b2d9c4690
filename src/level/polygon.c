/* Fitting a view in a polygon.
 *
 * A view that shows a point inside the polygon and crosses no edge is wholly inside. It clears an
 * edge along one of three axes: its own two, or the edge's normal. So the search takes an edge
 * that the view crosses, tries each way to clear it as one more half-plane, and drops a branch
 * once it is further than the best so far. Nothing is baked, so the zoom is free to change.
 *
 * All of it works from the target, along the view's axes. */
#include "polygon.h"
#include "../math/half_plane.h"
#include "../math/polyline.h"

#define MOST_WALLS 24
#define MOST_SCANS 160 /* of the whole outline, in one search */
#define TOUCH 1e-8     /* an overlap that counts as none, as a share of the view's size */

typedef struct view_in_polygon {
    const jib_polygon *polygon;
    jib_vec2 origin, half, turn, wanted;
    double slack;
} view_in_polygon;

typedef struct polygon_search {
    half_plane walls[MOST_WALLS];
    int scans;
    jib_vec2 best;
    double best_distance;
} polygon_search;

JIB_INLINE jib_vec2 outline_point(const view_in_polygon *c, int32_t index) {
    return vec_turn(vec_sub(c->polygon->points[index], c->origin), c->turn);
}

static double extent_along(const view_in_polygon *c, jib_vec2 way) {
    return fabs(way.x) * c->half.x + fabs(way.y) * c->half.y;
}

/* Keeps the view on the target's side of edge ab, along `axis` or against it. */
static half_plane clear_along(const view_in_polygon *c, jib_vec2 a, jib_vec2 b, jib_vec2 axis) {
    jib_vec2 normal = vec_dot(vec_add(a, b), axis) < 0 ? vec_scale(axis, -1) : axis;

    return (half_plane){normal,
                        least(vec_dot(normal, a), vec_dot(normal, b)) - extent_along(c, normal)};
}

/* Finds the edge that a view at `centre` crosses most deeply, and the three ways to clear it. */
static bool deepest_crossing(const view_in_polygon *c, jib_vec2 centre, half_plane ways[3]) {
    jib_vec2 min = vec_sub(centre, c->half), max = vec_add(centre, c->half);
    jib_vec2 a, b = outline_point(c, c->polygon->point_count - 1);
    double deepest = c->slack;
    for (int32_t i = 0; i < c->polygon->point_count; i++) {
        a = b;
        b = outline_point(c, i);
        jib_vec2 overlap = vec_least(vec_sub(max, vec_least(a, b)), vec_sub(vec_most(a, b), min));
        if (least(overlap.x, overlap.y) <= deepest || vec_equal(a, b))
            continue;
        half_plane facing = clear_along(c, a, b, vec_unit(vec(a.y - b.y, b.x - a.x)));
        double depth = least(least(overlap.x, overlap.y), overstep(facing, centre));
        if (depth <= deepest)
            continue;
        deepest = depth;
        ways[0] = facing;
        ways[1] = clear_along(c, a, b, vec(1, 0));
        ways[2] = clear_along(c, a, b, vec(0, 1));
    }
    return deepest > c->slack;
}

static void search_from(const view_in_polygon *c, polygon_search *s, int count, jib_vec2 centre) {
    half_plane ways[3] = {0};
    if (!deepest_crossing(c, centre, ways)) {
        s->best = centre;
        s->best_distance = vec_distance(centre, c->wanted);
        return;
    }
    for (int way = 0; way < 3 && count < MOST_WALLS && s->scans < MOST_SCANS; way++) {
        bool repeats = way > 0 && vec_equal(ways[way].normal, ways[0].normal);
        centre = c->wanted;
        if (repeats || !jib_slide_along(ways[way], s->walls, count, FAR, c->slack, &centre) ||
            vec_distance(centre, c->wanted) >= s->best_distance - c->slack)
            continue;
        s->walls[count] = ways[way];
        s->scans++;
        search_from(c, s, count + 1, centre);
    }
}

/* How far the polygon's walls are from `from`, back and forth along `way`. */
static range chord_through(const view_in_polygon *c, jib_vec2 from, jib_vec2 way) {
    range walls = {-FAR, FAR};
    jib_vec2 a, b = vec_sub(outline_point(c, c->polygon->point_count - 1), from);
    for (int32_t i = 0; i < c->polygon->point_count; i++) {
        a = b;
        b = vec_sub(outline_point(c, i), from);
        double a_side = vec_cross(way, a), b_side = vec_cross(way, b);
        if ((a_side > 0) == (b_side > 0))
            continue;
        double at = vec_dot(vec_mix(a, b, a_side / (a_side - b_side)), way);
        walls = at >= 0 ? (range){walls.low, least(walls.high, at)}
                        : (range){most(walls.low, at), walls.high};
    }
    return walls;
}

/* Slides along `way` toward the wanted place: clear of both walls, or else midway between them. */
static jib_vec2 placed_on_chord(const view_in_polygon *c, jib_vec2 from, jib_vec2 way) {
    range walls = chord_through(c, from, way);
    range room = range_holding(walls.low, walls.high, extent_along(c, way));
    return vec_add_scaled(from, way,
                          clamp(vec_dot(vec_sub(c->wanted, from), way), room.low, room.high));
}

/* Square to the nearest wall and then along it, so that a slanted passage is like an upright one.
 */
static jib_vec2 centred_in_passage(const view_in_polygon *c) {
    const jib_polygon *polygon = c->polygon;
    int32_t part =
        jib_closest_on_polyline(polygon->points, polygon->point_count, true, c->origin).part;
    int32_t first = part / 2 % polygon->point_count;
    jib_vec2 way = {0, 0};
    for (int32_t i = 1; i < polygon->point_count && vec_is_zero(way);
         i++) /* past repeated points */
        way = vec_unit(
            vec_sub(outline_point(c, (first + i) % polygon->point_count), outline_point(c, first)));
    jib_vec2 centre = placed_on_chord(c, placed_on_chord(c, vec(0, 0), vec(-way.y, way.x)), way);
    return vec_clamp(centre, vec_scale(c->half, -1), c->half);
}

/* A target outside the polygon, or on its outline, counts as just inside the nearest point. */
static jib_vec2 seed_inside(const jib_polygon *polygon, jib_vec2 target, double nudge) {
    static const jib_vec2 tries[] = {{1, 0.5},   {-1, 0.5}, {1, -0.5}, {-1, -0.5},
                                     {0.5, 1.0}, {-0.5, 1}, {0.5, -1}, {-0.5, -1}};
    closest edge = jib_closest_on_polyline(polygon->points, polygon->point_count, true, target);
    if (vec_distance(edge.point, target) > nudge / 4 && jib_polygon_contains(polygon, target))
        return target;
    for (int i = 0; i < COUNT_OF(tries); i++) {
        jib_vec2 seed = vec_add_scaled(edge.point, tries[i], nudge);
        if (jib_polygon_contains(polygon, seed))
            return seed;
    }
    return edge.point;
}

jib_vec2 jib_confine_to_polygon(const jib_polygon *polygon, jib_vec2 wanted, jib_vec2 target,
                                jib_vec2 half_view, jib_vec2 turn) {
    double slack = TOUCH * (half_view.x + half_view.y) + rounding_slack(vec_length(target));
    jib_vec2 seed = seed_inside(polygon, target, 100 * slack);
    view_in_polygon c = {polygon, seed, half_view, turn, vec_turn(vec_sub(wanted, seed), turn),
                         slack};
    polygon_search s;
    box_sides(s.walls, vec_scale(half_view, -1), half_view, vec(1, 0)); /* it shows the target */
    s.scans = 0;
    s.best_distance = FAR;
    search_from(&c, &s, 4, vec_clamp(c.wanted, vec_scale(half_view, -1), half_view));
    jib_vec2 centre = s.best_distance < FAR ? s.best : centred_in_passage(&c);
    return vec_add(wanted, vec_unturn(vec_sub(centre, c.wanted), turn));
}

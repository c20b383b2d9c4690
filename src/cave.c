/* A view that shows a point inside the polygon and crosses no edge is wholly inside. It clears an
 * edge along one of three axes: its own two, or the edge's normal. So the search takes an edge
 * that the view crosses, tries each way to clear it as one more half-plane, and drops a branch
 * once it is further than the best so far. Nothing is baked, so the zoom is free to change.
 *
 * All of it works from the target, along the view's axes. */
#include "cave.h"
#include "rail.h"
#include "walls.h"

#define MOST_WALLS 24
#define MOST_SCANS 160 /* of the whole outline, in one search */
#define TOUCH 1e-8     /* an overlap that counts as none, as a share of the view's size */

typedef struct cave {
    const jib_polygon *polygon;
    jib_vec2 origin, half, turn, wanted;
    double slack;
} cave;

typedef struct cave_search {
    wall walls[MOST_WALLS];
    int scans;
    jib_vec2 best;
    double best_distance;
} cave_search;

bool jib_polygon_contains(const jib_polygon *polygon, jib_vec2 point) {
    bool inside = false;
    jib_vec2 a = vec_sub(polygon->points[polygon->point_count - 1], point);
    for (int32_t i = 0; i < polygon->point_count; i++) {
        jib_vec2 b = vec_sub(polygon->points[i], point);
        if ((a.y > 0) != (b.y > 0) && (vec_cross(a, b) > 0) == (b.y > 0))
            inside = !inside;
        a = b;
    }
    return inside;
}

bool jib_polygon_crossed(const jib_polygon *polygon, jib_vec2 from, jib_vec2 to) {
    jib_vec2 way = vec_sub(to, from), a = vec_sub(polygon->points[polygon->point_count - 1], from);
    for (int32_t i = 0; i < polygon->point_count; i++) {
        jib_vec2 b = vec_sub(polygon->points[i], from), edge = vec_sub(b, a);
        if ((vec_cross(way, a) > 0) != (vec_cross(way, b) > 0) &&
            vec_cross(edge, a) * vec_cross(edge, vec_sub(a, way)) < 0)
            return true;
        a = b;
    }
    return false;
}

JIB_INLINE jib_vec2 cave_point(const cave *c, int32_t index) {
    return vec_turn(vec_sub(c->polygon->points[index], c->origin), c->turn);
}

/* Keeps the view on the target's side of edge ab, along `axis` or against it. */
static wall wall_along(const cave *c, jib_vec2 a, jib_vec2 b, jib_vec2 axis) {
    jib_vec2 normal = vec_dot(vec_add(a, b), axis) < 0 ? vec_scale(axis, -1) : axis;
    double extent = fabs(normal.x) * c->half.x + fabs(normal.y) * c->half.y;
    return (wall){normal, least(vec_dot(normal, a), vec_dot(normal, b)) - extent};
}

/* Finds the edge that a view at `centre` crosses most deeply, and the three ways to clear it. */
static bool deepest_crossing(const cave *c, jib_vec2 centre, wall ways[3]) {
    jib_vec2 min = vec_sub(centre, c->half), max = vec_add(centre, c->half);
    jib_vec2 a, b = cave_point(c, c->polygon->point_count - 1);
    double deepest = c->slack;
    for (int32_t i = 0; i < c->polygon->point_count; i++) {
        a = b;
        b = cave_point(c, i);
        jib_vec2 overlap = vec_least(vec_sub(max, vec_least(a, b)), vec_sub(vec_most(a, b), min));
        if (least(overlap.x, overlap.y) <= deepest || vec_equal(a, b))
            continue;
        wall facing = wall_along(c, a, b, vec_unit(vec(a.y - b.y, b.x - a.x)));
        double depth = least(least(overlap.x, overlap.y), overstep(facing, centre));
        if (depth <= deepest)
            continue;
        deepest = depth;
        ways[0] = facing;
        ways[1] = wall_along(c, a, b, vec(1, 0));
        ways[2] = wall_along(c, a, b, vec(0, 1));
    }
    return deepest > c->slack;
}

static void search_from(const cave *c, cave_search *s, int count, jib_vec2 centre) {
    wall ways[3];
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

/* The polygon's walls on each side of `from`, along one axis. */
typedef struct chord {
    range walls;
    range lean; /* how far each wall leans along the axis, for each unit across it */
} chord;

static chord chord_through(const cave *c, jib_vec2 from, int axis) {
    chord found = {{-FAR, FAR}, {0, 0}};
    jib_vec2 a, b = cave_point(c, c->polygon->point_count - 1);
    for (int32_t i = 0; i < c->polygon->point_count; i++) {
        a = b;
        b = cave_point(c, i);
        double a_side = along(vec_sub(a, from), !axis), b_side = along(vec_sub(b, from), !axis);
        if ((a_side > 0) == (b_side > 0))
            continue;
        double lean = along(vec_sub(b, a), axis) / (b_side - a_side);
        double at = along(a, axis) - lean * a_side;
        if (within(at, along(from, axis), found.walls.high))
            found = (chord){{found.walls.low, at}, {found.lean.low, fabs(lean)}};
        else if (within(at, found.walls.low, along(from, axis)))
            found = (chord){{at, found.walls.high}, {fabs(lean), found.lean.high}};
    }
    return found;
}

/* `across` is how much of the view's other half size counts against a leaning wall. */
static double place_on_chord(const cave *c, chord ch, double across, int axis) {
    double half = along(c->half, axis);
    double low = ch.walls.low + half + ch.lean.low * across;
    double high = ch.walls.high - half - ch.lean.high * across;
    double middle = (ch.walls.low + ch.walls.high) / 2;
    return clamp(low <= high ? clamp(along(c->wanted, axis), low, high) : middle, -half, half);
}

/* Across the tighter axis first; then along the passage, stopping short of a dead end. */
static jib_vec2 centred_in_passage(const cave *c) {
    chord x = chord_through(c, vec(0, 0), 0), y = chord_through(c, vec(0, 0), 1);
    double width = (x.walls.high - x.walls.low) / c->half.x;
    double height = (y.walls.high - y.walls.low) / c->half.y;
    if (height < width * (1 + 1e-6)) {
        double across = place_on_chord(c, y, c->half.x, 1);
        return vec(place_on_chord(c, chord_through(c, vec(0, across), 0), 0, 0), across);
    }
    double across = place_on_chord(c, x, c->half.y, 0);
    return vec(across, place_on_chord(c, chord_through(c, vec(across, 0), 1), 0, 1));
}

/* A target outside the polygon, or on its outline, counts as just inside the nearest point. */
static jib_vec2 seed_inside(const jib_polygon *polygon, jib_vec2 target, double nudge) {
    static const jib_vec2 tries[] = {{1, 0.5},   {-1, 0.5}, {1, -0.5}, {-1, -0.5},
                                     {0.5, 1.0}, {-0.5, 1}, {0.5, -1}, {-0.5, -1}};
    foot edge = jib_nearest_foot(polygon->points, polygon->point_count, true, target);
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
    cave c = {polygon, seed, half_view, turn, vec_turn(vec_sub(wanted, seed), turn), slack};
    cave_search s;
    box_walls(s.walls, vec_scale(half_view, -1), half_view, vec(1, 0)); /* it shows the target */
    s.scans = 0;
    s.best_distance = FAR;
    search_from(&c, &s, 4, vec_clamp(c.wanted, vec_scale(half_view, -1), half_view));
    jib_vec2 centre = s.best_distance < FAR ? s.best : centred_in_passage(&c);
    return vec_add(wanted, vec_unturn(vec_sub(centre, c.wanted), turn));
}

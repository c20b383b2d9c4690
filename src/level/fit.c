/* The search for the nearest view that fits.
 *
 * A view that shows a point inside a polygon and crosses no edge is wholly inside. So the search
 * takes an edge that the view crosses, tries each way to clear it as one more half-plane, and drops
 * a branch once it is further than the best so far. It works from the seed, along the view's axes.
 */
#include "fit.h"

#define MOST_PLANES 96
#define MOST_SCANS 80            /* of the nearby edges, in one search */
#define MOST_SCANS_TO_IMPROVE 30 /* once it has a fit */
#define TOUCH 1e-8               /* an overlap that counts as none, as a share of the view's size */

typedef struct search {
    const view_fit *fit;
    jib_vec2 seed, wanted, best;
    double slack, best_distance;
    int32_t scans, most_scans, near_count;
    half_plane planes[MOST_PLANES];
    struct {
        box extent;
        int32_t chunk;
    } near[MOST_CHUNKS];
} search;

static double slack_of(const view_fit *fit) {
    return TOUCH * (fit->half.x + fit->half.y) + rounding_slack_at(fit->seed);
}

/* It is set off a hair, or rounding would choose a side for a target that is level with a wall. */
static jib_vec2 seed_inside(const view_fit *fit) {
    double slack = slack_of(fit);
    if (!fit->outline->polygon)
        return fit->seed;
    return jib_point_inside(fit->outline, vec_add_scaled(fit->seed, vec(7.3, 4.1), slack),
                            100 * slack);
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

/* Lists the chunks that a view which shows the seed can touch. */
static void gather_chunks(search *s) {
    const outline *o = s->fit->outline;
    box reach = box_round(vec(0, 0), vec_scale(s->fit->half, 2));
    s->near_count = 0;
    for (int32_t chunk = 0; o->polygon && chunk < o->chunk_count; chunk++) {
        box b = o->chunks[chunk];
        b = box_round(in_view_axes(s, vec_mix(b.min, b.max, 0.5)),
                      turned_extent(vec_scale(vec_sub(b.max, b.min), 0.5), s->fit->turn));
        s->near[s->near_count].extent = b;
        s->near[s->near_count].chunk = chunk;
        s->near_count += boxes_meet(b, reach);
    }
}

JIB_INLINE double overlap(box view, box other) {
    jib_vec2 depth = vec_least(vec_sub(view.max, other.min), vec_sub(other.max, view.min));
    return least(depth.x, depth.y);
}

/* Raises `deepest`, and fills `edge`, for any edge of a chunk that the view crosses more deeply. */
static void scan_chunk(const search *s, int32_t chunk, jib_vec2 centre, double *deepest,
                       jib_vec2 edge[2]) {
    const outline *o = s->fit->outline;
    box view = box_round(centre, s->fit->half);
    int32_t first = chunk * o->chunk_size, end = chunk_end(o, chunk);
    jib_vec2 a, b = in_view_axes(s, o->polygon->points[first]);
    for (int32_t i = first; i < end; i++) {
        a = b;
        b = in_view_axes(s, edge_end(o, i));
        double depth = overlap(view, (box){vec_least(a, b), vec_most(a, b)});
        if (depth <= *deepest)
            continue;
        jib_vec2 normal = vec(a.y - b.y, b.x - a.x);
        double past = overstep(clear_along(a, b, s->fit->half, normal), centre);
        if (vec_is_zero(normal) || past <= 0 ||
            past * past <= *deepest * *deepest * vec_dot(normal, normal))
            continue;
        *deepest = least(depth, past / vec_length(normal));
        edge[0] = a;
        edge[1] = b;
    }
}

/* Finds the edge that a view at `centre` crosses most deeply. The likeliest chunk goes first, and
 * rules out most of the others. */
static bool deepest_crossing(const search *s, jib_vec2 centre, half_plane ways[3]) {
    box view = box_round(centre, s->fit->half);
    double deepest = s->slack, likeliest = s->slack;
    int32_t first = -1;
    jib_vec2 edge[2] = {{0, 0}, {0, 0}};
    for (int32_t i = 0; i < s->near_count; i++)
        if (overlap(view, s->near[i].extent) > likeliest) {
            likeliest = overlap(view, s->near[i].extent);
            first = i;
        }
    if (first < 0)
        return false;
    scan_chunk(s, s->near[first].chunk, centre, &deepest, edge);
    for (int32_t i = 0; i < s->near_count; i++)
        if (i != first && overlap(view, s->near[i].extent) > deepest)
            scan_chunk(s, s->near[i].chunk, centre, &deepest, edge);
    jib_ways_to_clear(edge[0], edge[1], s->fit->half, ways);
    return deepest > s->slack;
}

/* The nearest way goes first. Each then excludes those before it, so no place is searched twice. */
static void search_from(search *s, int count, jib_vec2 centre) {
    half_plane ways[3] = {0};
    s->scans++;
    if (!deepest_crossing(s, centre, ways)) {
        if (s->best_distance == FAR)
            s->most_scans = s->scans + MOST_SCANS_TO_IMPROVE;
        s->best = centre;
        s->best_distance = vec_distance(centre, s->wanted);
        return;
    }
    for (int way = 1; way < 3; way++)
        for (int at = way;
             at > 0 && overstep(ways[at], centre) < overstep(ways[at - 1], centre) - s->slack;
             at--) {
            half_plane later = ways[at - 1];
            ways[at - 1] = ways[at];
            ways[at] = later;
        }
    for (int way = 0; way < 3 && count < MOST_PLANES && s->scans < s->most_scans; way++) {
        jib_vec2 next = s->wanted;
        if ((way > 0 && vec_equal(ways[way].normal, ways[way - 1].normal)) ||
            !jib_slide_along(ways[way], s->planes, count, FAR, s->slack, &next) ||
            vec_distance(next, s->wanted) >= s->best_distance - s->slack)
            continue;
        s->planes[count] = ways[way];
        search_from(s, count + 1, next);
        s->planes[count++] = (half_plane){vec_scale(ways[way].normal, -1), -ways[way].limit};
    }
}

/* A view that shows the seed holds a line through it along each axis. */
static bool is_too_narrow(const search *s) {
    for (int axis = 1; axis >= 0 && s->fit->outline->polygon; axis--) {
        range walls =
            jib_outline_chord(s->fit->outline, s->seed, vec_unturn(vec(!axis, axis), s->fit->turn));
        if (walls.high - walls.low < 2 * along(s->fit->half, axis) - 4 * s->slack)
            return true;
    }
    return false;
}

bool jib_fit_view(const view_fit *fit, jib_vec2 *centre) {
    search s;
    s.fit = fit;
    s.slack = slack_of(fit);
    s.seed = seed_inside(fit);
    s.wanted = in_view_axes(&s, fit->wanted);
    s.scans = 0;
    s.most_scans = MOST_SCANS;
    s.best_distance = FAR;
    jib_vec2 reach = vec_sub(fit->half, vec(2 * s.slack, 2 * s.slack)); /* not on the very edge */
    box shows = box_within(
        box_shifted(fit->sight, s.wanted),
        box_round(vec(0, 0),
                  vec_least(fit->half, vec_most(reach, vec(fabs(s.wanted.x), fabs(s.wanted.y))))));
    box centres = box_shifted(fit->centres, vec_scale(s.seed, -1));
    box_sides(s.planes, shows.min, shows.max, vec(1, 0));
    box_sides(s.planes + 4, centres.min, centres.max, vec(fit->turn.x, -fit->turn.y));
    jib_vec2 start = s.wanted;
    if (!jib_nearest_inside(s.planes, 8, FAR, s.slack, &start) || is_too_narrow(&s))
        return false;
    gather_chunks(&s);
    search_from(&s, 8, start);
    if (s.best_distance == FAR)
        return false;
    *centre = vec_add(fit->wanted, vec_unturn(vec_sub(s.best, s.wanted), fit->turn));
    return true;
}

/* Along each of the view's axes in turn: clear of both walls, or else midway between them. The
 * second round finds a slanted passage's middle. */
jib_vec2 jib_centre_in_passage(const view_fit *fit) {
    jib_vec2 centre = seed_inside(fit);
    for (int i = 0; i < 4; i++) {
        int axis = 1 - i % 2;
        jib_vec2 way = vec_unturn(vec(!axis, axis), fit->turn);
        range walls = jib_outline_chord(fit->outline, centre, way);
        range allowed = range_holding(walls.low, walls.high, along(fit->half, axis));
        centre = vec_add_scaled(
            centre, way,
            clamp(vec_dot(vec_sub(fit->wanted, centre), way), allowed.low, allowed.high));
    }
    return centre;
}

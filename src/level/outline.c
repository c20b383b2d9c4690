/* Queries on an outline. */
#include "outline.h"

#define SMALLEST_LEAF 4 /* edges */

void jib_make_outline(outline *o, const jib_polygon *polygon) {
    o->polygon = polygon;
    if (!polygon)
        return;
    o->levels = 0;
    while (1 << o->levels < MOST_LEAVES && polygon->point_count >> o->levels >= 2 * SMALLEST_LEAF)
        o->levels++;
    o->leaf_count = 1 << o->levels;
    for (int32_t leaf = o->leaf_count; leaf < 2 * o->leaf_count; leaf++) {
        int32_t end = first_edge(o, leaf + 1);
        box all = {edge_end(o, end - 1), edge_end(o, end - 1)};
        for (int32_t i = first_edge(o, leaf); i < end; i++)
            all = box_with(all, polygon->points[i]);
        o->boxes[leaf] = all;
    }
    for (int32_t node = 2 * o->leaf_count - 2; node > 0; node -= 2)
        o->boxes[node / 2] = box_joined(o->boxes[node], o->boxes[node + 1]);
}

bool jib_outline_contains(const outline *o, jib_vec2 point) {
    bool inside = false;
    for (int32_t node = 1; node;) {
        const box *b = &o->boxes[node];
        bool meets = b->min.y <= point.y && b->max.y > point.y && b->max.x >= point.x;
        if (meets && is_leaf(o, node))
            for (int32_t i = first_edge(o, node); i < first_edge(o, node + 1); i++)
                inside ^= crosses_ray(vec_sub(o->polygon->points[i], point),
                                      vec_sub(edge_end(o, i), point));
        node = next_node(o, node, meets);
    }
    return inside;
}

static double squared_distance(jib_vec2 a, jib_vec2 b) {
    return vec_dot(vec_sub(a, b), vec_sub(a, b));
}

/* The nearer half goes first, and mostly rules out the other. */
static bool find_nearer(const outline *o, int32_t node, jib_vec2 to, double *best,
                        jib_vec2 *nearest) {
    bool found = false;
    if (!is_leaf(o, node)) {
        int32_t left = 2 * node;
        double gaps[] = {squared_distance(box_clamp(o->boxes[left], to), to),
                         squared_distance(box_clamp(o->boxes[left + 1], to), to)};
        for (int i = 0, half = gaps[1] < gaps[0]; i < 2 && gaps[half] <= *best; i++, half = !half)
            found |= find_nearer(o, left + half, to, best, nearest);
        return found;
    }
    for (int32_t i = first_edge(o, node); i < first_edge(o, node + 1); i++) {
        jib_vec2 point = jib_closest_on_segment(o->polygon->points[i], edge_end(o, i), to);
        if (squared_distance(point, to) <= *best) {
            *best = squared_distance(point, to);
            *nearest = point;
            found = true;
        }
    }
    return found;
}

bool jib_outline_near(const outline *o, jib_vec2 to, double reach, jib_vec2 *nearest) {
    return find_nearer(o, 1, to, &(double){reach * reach}, nearest);
}

/* Whether c and d are on opposite sides of the line ab, by more than rounding can explain. */
static bool straddles(jib_vec2 a, jib_vec2 b, jib_vec2 c, jib_vec2 d) {
    jib_vec2 way = vec_sub(b, a);
    double first = vec_cross(way, vec_sub(c, a)), second = vec_cross(way, vec_sub(d, a));
    return first * second < 0 && least(fabs(first), fabs(second)) >
                                     vec_length(way) * (tolerance_at(a) + tolerance_at(b)) * 1000;
}

static bool crosses_later_edge(const outline *o, int32_t edge, jib_vec2 *crossing) {
    jib_vec2 a = o->polygon->points[edge], b = edge_end(o, edge);
    box reach = box_with((box){a, a}, b);
    bool meets;
    for (int32_t node = 1; node; node = next_node(o, node, meets)) {
        meets = boxes_meet(o->boxes[node], reach);
        if (!meets || !is_leaf(o, node))
            continue;
        for (int32_t i = first_edge(o, node + 1) - 1; i >= first_edge(o, node) && i > edge; i--) {
            jib_vec2 c = o->polygon->points[i], d = edge_end(o, i), way = vec_sub(d, c);
            if (straddles(a, b, c, d) && straddles(c, d, a, b)) {
                *crossing =
                    vec_mix(a, b, vec_cross(vec_sub(c, a), way) / vec_cross(vec_sub(b, a), way));
                return true;
            }
        }
    }
    return false;
}

bool jib_outline_crossing(const outline *o, jib_vec2 *crossing) {
    for (int32_t edge = 0; edge < o->polygon->point_count; edge++)
        if (crosses_later_edge(o, edge, crossing))
            return true;
    return false;
}

jib_vec2 jib_point_inside(const outline *o, jib_vec2 point, double nudge) {
    static const jib_vec2 tries[] = {{1, 0.5},   {-1, 0.5}, {1, -0.5}, {-1, -0.5},
                                     {0.5, 1.0}, {-0.5, 1}, {0.5, -1}, {-0.5, -1}};
    jib_vec2 edge = point, unused;
    if (!jib_outline_near(o, point, jib_outline_contains(o, point) ? nudge / 4 : FAR, &edge))
        return point;
    for (int i = 0; i < COUNT_OF(tries); i++) {
        jib_vec2 inside = vec_add_scaled(edge, tries[i], nudge);
        if (jib_outline_contains(o, inside) && !jib_outline_near(o, inside, nudge / 4, &unused))
            return inside;
    }
    return edge;
}

/* Narrows `walls` by the part of an edge that is within `width` of the x axis. */
static range narrowed_by_edge(range walls, jib_vec2 a, jib_vec2 b, double width) {
    if (least(a.y, b.y) > width || most(a.y, b.y) <= -width)
        return walls;
    double first =
        a.y == b.y ? a.x : mix(a.x, b.x, (clamp(a.y, -width, width) - a.y) / (b.y - a.y));
    double last = a.y == b.y ? b.x : mix(b.x, a.x, (clamp(b.y, -width, width) - b.y) / (a.y - b.y));
    double near = least(first, last), far = most(first, last);
    return (range){near < 0 ? most(walls.low, least(far, 0)) : walls.low,
                   far >= 0 ? least(walls.high, most(near, 0)) : walls.high};
}

range jib_outline_chord(const outline *o, jib_vec2 from, jib_vec2 way, double width, double reach) {
    range walls = {-reach, reach};
    jib_vec2 turn = {way.x, -way.y};
    bool meets;
    for (int32_t node = 1; node; node = next_node(o, node, meets)) {
        double wide = width + tolerance_at(from) * 1000;
        meets = boxes_meet(box_turned(o->boxes[node], from, turn),
                           (box){{walls.low, -wide}, {walls.high, wide}});
        if (meets && is_leaf(o, node))
            for (int32_t i = first_edge(o, node); i < first_edge(o, node + 1); i++)
                walls =
                    narrowed_by_edge(walls, vec_turn(vec_sub(o->polygon->points[i], from), turn),
                                     vec_turn(vec_sub(edge_end(o, i), from), turn), width);
    }
    return walls;
}

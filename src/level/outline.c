/* Queries on an outline. */
#include "outline.h"

#define SMALLEST_CHUNK 4

void jib_make_outline(outline *o, const jib_polygon *polygon) {
    o->polygon = polygon;
    if (!polygon)
        return;
    int32_t count = polygon->point_count;
    o->chunk_size =
        (int32_t)most(SMALLEST_CHUNK, most(sqrt(count) / 2, (count - 1.0) / MOST_CHUNKS + 1));
    o->chunk_count = (count - 1) / o->chunk_size + 1;
    for (int32_t chunk = 0; chunk < o->chunk_count; chunk++) {
        int32_t end = chunk_end(o, chunk);
        box all = box_with(NOWHERE, edge_end(o, end - 1));
        for (int32_t i = chunk * o->chunk_size; i < end; i++)
            all = box_with(all, polygon->points[i]);
        o->chunks[chunk] = all;
    }
}

bool jib_outline_contains(const outline *o, jib_vec2 point) {
    box ray = {point, {FAR, point.y}};
    bool inside = false;
    for (int32_t chunk = 0; chunk < o->chunk_count; chunk++)
        if (boxes_meet(o->chunks[chunk], ray))
            for (int32_t i = chunk * o->chunk_size; i < chunk_end(o, chunk); i++)
                inside ^= crosses_ray(vec_sub(o->polygon->points[i], point),
                                      vec_sub(edge_end(o, i), point));
    return inside;
}

static double squared_distance(jib_vec2 a, jib_vec2 b) {
    return vec_dot(vec_sub(a, b), vec_sub(a, b));
}

bool jib_outline_near(const outline *o, jib_vec2 to, double reach, jib_vec2 *nearest) {
    double best = reach * reach;
    bool found = false;
    for (int32_t chunk = 0; chunk < o->chunk_count; chunk++) {
        if (squared_distance(box_clamp(o->chunks[chunk], to), to) > best)
            continue;
        for (int32_t i = chunk * o->chunk_size; i < chunk_end(o, chunk); i++) {
            jib_vec2 point =
                jib_closest_on_segment(o->polygon->points[i], edge_end(o, i), to).point;
            if (squared_distance(point, to) <= best) {
                best = squared_distance(point, to);
                *nearest = point;
                found = true;
            }
        }
    }
    return found;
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

range jib_outline_chord(const outline *o, jib_vec2 from, jib_vec2 way) {
    range walls = {-FAR, FAR};
    for (int32_t chunk = 0; chunk < o->chunk_count; chunk++) {
        box b = box_shifted(o->chunks[chunk], vec_scale(from, -1));
        double aside = fabs(vec_cross(way, vec_add(b.min, b.max)));
        if (aside > (1 + 1e-9) * turned_extent(vec_sub(b.max, b.min), way).y)
            continue;
        for (int32_t i = chunk * o->chunk_size; i < chunk_end(o, chunk); i++) {
            jib_vec2 start = vec_sub(o->polygon->points[i], from),
                     end = vec_sub(edge_end(o, i), from);
            double start_side = vec_cross(way, start), end_side = vec_cross(way, end);
            if ((start_side > 0) == (end_side > 0))
                continue;
            double at = vec_dot(vec_mix(start, end, start_side / (start_side - end_side)), way);
            walls = at >= 0 ? (range){walls.low, least(walls.high, at)}
                            : (range){most(walls.low, at), walls.high};
        }
    }
    return walls;
}

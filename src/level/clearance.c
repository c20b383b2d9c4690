/* Each wall limits the axis of the view that it faces most. */
#include "clearance.h"

static void limit_by_wall(box *clearance, const clearance_query *q, half_plane wall) {
    jib_vec2 n = wall.normal;
    bool upright = fabs(n.x) >= fabs(n.y);
    double facing = upright ? n.x : n.y, slant = fabs(upright ? n.y : n.x);
    double gap = most(wall.limit, 0) - turned_extent(q->growth, n).x - slant * q->spread;
    jib_vec2 limit = vec(gap / facing, gap / facing);
    if (facing > 0)
        clearance->max = on_axes(upright ? 1 : 2, vec_least(clearance->max, limit), clearance->max);
    else
        clearance->min = on_axes(upright ? 1 : 2, vec_most(clearance->min, limit), clearance->min);
}

void jib_clearance_in_box(box *clearance, const clearance_query *q, box place) {
    box moves = upright_clearance(place, q->centre, turned_extent(q->half, q->turn));
    if (q->turn.x == 1) { /* fast path */
        clearance->min = vec_most(clearance->min, vec_add(moves.min, q->growth));
        clearance->max = vec_least(clearance->max, vec_sub(moves.max, q->growth));
        return;
    }
    half_plane walls[4];
    box_sides(walls, moves.min, moves.max, vec(q->turn.x, -q->turn.y));
    for (int i = 0; i < 4; i++)
        limit_by_wall(clearance, q, walls[i]);
}

/* An edge counts along the axis that parts it furthest from the view. */
static void limit_by_edge(box *clearance, const clearance_query *q, jib_vec2 a, jib_vec2 b,
                          double reach) {
    half_plane ways[3];
    jib_ways_to_clear(vec_turn(vec_sub(a, q->centre), q->turn),
                      vec_turn(vec_sub(b, q->centre), q->turn), q->half, ways);
    half_plane widest = ways[0];
    for (int way = 1; way < 3; way++)
        widest = ways[way].limit > widest.limit + tolerance_at(a) ? ways[way] : widest;
    if (widest.limit < reach)
        limit_by_wall(clearance, q, widest);
}

void jib_clearance_in_outline(box *clearance, const clearance_query *q, const outline *o) {
    double reach = q->reach + q->spread + q->growth.x + q->growth.y;
    box near = box_round(vec(0, 0), vec_add(q->half, vec(reach, reach)));
    box in_world = box_round(q->centre, turned_extent(near.max, q->turn));
    for (int32_t node = o->polygon ? 1 : 0; node;) {
        box b = o->boxes[node];
        bool meets = boxes_meet(b, in_world) && boxes_meet(box_turned(b, q->centre, q->turn), near);
        if (meets && is_leaf(o, node))
            for (int32_t i = first_edge(o, node); i < first_edge(o, node + 1); i++)
                limit_by_edge(clearance, q, o->polygon->points[i], edge_end(o, i), reach);
        node = next_node(o, node, meets);
    }
}

/* Finding the parts that hold the target, and when it next crosses an edge. */
#include "places.h"

#include "parts.h"

/* World units. The first moves each edge off the grid, or rounding would pick the frame for a
 * crossing that falls on one. By the second, a region that shares an outline's edge is left first.
 */
#define EDGE_BIAS 2e-10
#define POLYGON_BIAS 1e-6

#define POLYGON_HALVINGS 14 /* of a step, to time a crossing of an outline */
#define MOST_ROUNDS 8       /* of joining rooms for a scroll; a new room starts again */

/* The target's straight path, from `time` to the end of the update. */
typedef struct sweep {
    const place_query *q;
    jib_vec2 rate;
    box reach;
    double time, next; /* `next` is the first crossing after `time` that has been found */
} sweep;

static jib_vec2 point_at(const place_query *q, double time) {
    return vec_add_scaled(q->end, q->rate, time - q->length);
}

/* Narrows `inside` to the times at which the path is between two edges. */
static range while_between(range inside, const sweep *s, box b, int axis) {
    double end = along(s->q->end, axis), rate = along(s->rate, axis);
    if (rate == 0)
        return inside;
    double first = s->q->length - (end - along(b.min, axis)) / rate;
    double last = s->q->length - (end - along(b.max, axis)) / rate;
    return (range){most(inside.low, least(first, last)), least(inside.high, most(first, last))};
}

/* Whether the target is in `rect` just after the sweep's time. A crossing is worked out from the
 * same numbers each time, so asking again at that moment needs no margin. */
JIB_INLINE bool holds(sweep *s, const jib_rect *rect, bool is_live) {
    double margin = (is_live ? s->q->doorway : 0) + EDGE_BIAS;
    box b = box_of_rect(*rect);
    if (!vec_is_zero(s->q->wrap))
        b = nearest_box(b, point_at(s->q, s->time), s->q->wrap);
    b = (box){vec_sub(b.min, vec(margin, margin)), vec_add(b.max, vec(margin, margin))};
    if (!boxes_meet(b, s->reach))
        return false;
    range inside = while_between(while_between((range){-FAR, FAR}, s, b, 0), s, b, 1);
    if (inside.low >= inside.high || inside.high <= s->time)
        return false;
    s->next = least(s->next, inside.low > s->time ? inside.low : inside.high);
    return inside.low <= s->time;
}

static bool nests_in(jib_rect inner, jib_rect outer) {
    jib_vec2 centre = rect_centre(inner);
    return inner.width * inner.height < outer.width * outer.height &&
           vec_equal(box_clamp(box_of_rect(outer), centre), centre);
}

static int32_t room_holding(sweep *s, const jib_level *level, int32_t current) {
    int32_t found = current >= 0 && holds(s, &level->rooms[current], true) ? current : -1;
    for (int32_t i = 0; i < level->room_count; i++)
        if (i != current && holds(s, &level->rooms[i], false) &&
            (found < 0 || nests_in(level->rooms[i], level->rooms[found])))
            found = i;
    return found;
}

static void find_zones(struct jib_zone_stack *stack, sweep *s, const struct jib_zone_stack *live) {
    const jib_level *level = s->q->level;
    const struct jib_switched_zones *switched = s->q->switched;
    stack->count = 0;
    for (int32_t i = 0; i < level->zone_count; i++) {
        const jib_rect *region = &level->zones[i].region;
        if (holds(s, region, stack_has(live, i)) && rect_has_area(*region))
            jib_stack_zone(stack, level, i, live);
    }
    for (int32_t i = 0; i < switched->count; i++)
        if (switched->zones[i] < level->zone_count)
            jib_stack_zone(stack, level, switched->zones[i], live);
}

/* A rail with a region comes before one that is everywhere. */
static int32_t rail_holding(sweep *s, const jib_level *level, int32_t current) {
    int32_t found = -1, everywhere = -1;
    for (int32_t i = level->rail_count - 1; i >= 0; i--) {
        const jib_rect *region = &level->rails[i].region;
        if (!rect_has_area(*region))
            everywhere = i;
        else if (holds(s, region, i == current) && (found < 0 || found != current))
            found = i;
    }
    return found >= 0 ? found : everywhere;
}

/* `current` is the live polygon, or -1. */
static int32_t polygon_holding(const place_query *q, double time, int32_t current, bool in_a_room) {
    const jib_polygon *polygons = q->level->polygons;
    jib_vec2 point = vec_add(point_at(q, time), vec(EDGE_BIAS, -EDGE_BIAS / 3)), unused;
    if (current >= 0 && q->outline->polygon &&
        (jib_outline_contains(q->outline, point) ||
         jib_outline_near(q->outline, point, q->doorway + POLYGON_BIAS, &unused)))
        return current;
    for (int32_t i = 0; i < q->level->polygon_count; i++)
        if (i != current && has_points(polygons[i].points, polygons[i].point_count) &&
            jib_polygon_contains(&polygons[i], point))
            return i;
    return in_a_room ? -1 : current;
}

bool jib_find_polygon_change(const place_query *q, const choice *live, double time, double *until) {
    if (polygon_holding(q, *until, live->polygon, live->in_a_room) == live->polygon)
        return false;
    for (int i = 0; i < POLYGON_HALVINGS; i++) {
        double middle = (time + *until) / 2;
        bool stays = polygon_holding(q, middle, live->polygon, live->in_a_room) == live->polygon;
        *(stays ? &time : until) = middle;
    }
    return true;
}

static int32_t kept(int32_t index, int32_t count, bool afresh) {
    return !afresh && index < count ? index : -1;
}

void jib_choose_places(choice *c, const struct jib_places *live, const place_query *q, double time,
                       bool afresh) {
    static const struct jib_zone_stack no_zones = {0};
    const jib_level *level = q->level;
    jib_vec2 start = point_at(q, time);
    sweep s = {q, time < q->length ? q->rate : vec(0, 0), box_with((box){start, start}, q->end),
               time, FAR};
    int32_t last_room = kept(live->room, level->room_count, afresh);
    int32_t room = room_holding(&s, level, last_room);
    c->in_a_room = room >= 0;
    c->polygon =
        polygon_holding(q, time, kept(live->polygon, level->polygon_count, afresh), c->in_a_room);
    c->room = c->polygon >= 0 ? -1 : c->in_a_room ? room : last_room;
    find_zones(&c->stack, &s, afresh ? &no_zones : &live->stack);
    c->rail = rail_holding(&s, level, kept(live->rail, level->rail_count, afresh));
    c->until = s.next;
}

/* Rooms first, and then polygons. */
static box place_box(const jib_level *level, int32_t i) {
    return i < level->room_count ? box_of_rect(level->rooms[i])
                                 : jib_polygon_box(&level->polygons[i - level->room_count]);
}

static box level_box(const jib_level *level) {
    box all = NOWHERE;
    for (int32_t i = 0; i < level->room_count + level->polygon_count; i++)
        all = box_joined(all, place_box(level, i));
    return all;
}

/* Lengthens a room along `axes` through those that adjoin it, across gaps of up to `doorway`. A
 * room that only runs alongside does not count. */
static box extended_along(const jib_level *level, box room, uint32_t axes, double doorway) {
    jib_vec2 margin = on_axes(axes, vec(doorway, doorway), vec(-doorway - 1e-9, -doorway - 1e-9));
    for (int round = 0; axes && round < MOST_ROUNDS; round++) {
        box before = room;
        for (int32_t i = 0; i < level->room_count + level->polygon_count; i++) {
            box b = place_box(level, i);
            if (boxes_meet(b, (box){vec_sub(room.min, margin), vec_add(room.max, margin)}))
                room = (box){on_axes(axes, vec_least(room.min, b.min), room.min),
                             on_axes(axes, vec_most(room.max, b.max), room.max)};
        }
        if (vec_equal(room.min, before.min) && vec_equal(room.max, before.max))
            break;
    }
    return room;
}

box jib_room_holding(const struct jib_places *live, place_query q, jib_vec2 point) {
    if (live->zone_has_bounds && box_holds(live->room_box, point))
        return live->room_box;
    q.end = point;
    q.rate = vec(0, 0);
    q.doorway = 0;
    sweep s = {&q, q.rate, {point, point}, 0, FAR};
    int32_t polygon = polygon_holding(&q, 0, -1, true);
    int32_t room = room_holding(&s, q.level, kept(live->room, q.level->room_count, false));
    if (polygon >= 0)
        return place_box(q.level, q.level->room_count + polygon);
    return room >= 0 ? nearest_box(place_box(q.level, room), point, q.wrap) : EVERYWHERE;
}

/* An outline goes by its first point, as finding its box takes a while. */
struct jib_marks jib_marks_in(const struct jib_places *live, const jib_level *level) {
    struct jib_marks marks = live->marks;
    const jib_polygon *polygon = live_polygon(live, level);
    if (polygon)
        marks.place = (box){polygon->points[0], polygon->points[0]};
    if (live->room >= 0 && live->room < level->room_count)
        marks.place = box_of_rect(level->rooms[live->room]);
    if (live->zone >= 0) {
        jib_zone zone = jib_flatten_zones(&live->stack, level);
        marks.place = rect_has_area(zone.bounds) ? box_of_rect(zone.bounds) : marks.place;
        marks.anchor = zone.anchor;
    }
    return marks;
}

static bool choice_is_valid(const choice *c, const jib_level *level) {
    for (int32_t i = 0; i < c->stack.count; i++)
        if (jib_part_fault(level, PART_ZONE, c->stack.zones[i]))
            return false;
    return !(c->room >= 0 && jib_part_fault(level, PART_ROOM, c->room)) &&
           !(c->rail >= 0 && jib_part_fault(level, PART_RAIL, c->rail)) &&
           !(c->polygon >= 0 && jib_part_fault(level, PART_POLYGON, c->polygon));
}

jib_status jib_enter_places(struct jib_places *live, const place_query *q, const choice *c,
                            double time, uint32_t scrolling_axes) {
    const jib_level *level = q->level;
    if (!choice_is_valid(c, level))
        return JIB_BAD_LEVEL;
    jib_vec2 near = point_at(q, time);
    jib_zone zone = jib_flatten_zones(&c->stack, level);
    *live = (struct jib_places){c->room,
                                c->polygon,
                                c->stack.count > 0 ? c->stack.zones[0] : -1,
                                c->rail,
                                EVERYWHERE,
                                EVERYWHERE,
                                zone.zoom,
                                nearest_copy(zone.anchor, near, q->wrap),
                                zone.anchor_weight,
                                zone.rig || zone.preset,
                                zone.preset != NULL,
                                rect_has_area(zone.bounds),
                                .just_entered = true};
    for (int32_t i = 0; i < c->stack.count; i++)
        live->stack.zones[live->stack.count++] = c->stack.zones[i];
    live->marks = jib_marks_in(live, level);
    if (c->room >= 0 || c->polygon >= 0) {
        box own = place_box(level, c->room >= 0 ? c->room : level->room_count + c->polygon);
        live->room_box = extended_along(level, own, scrolling_axes, q->doorway);
        live->level_box = box_open_on(level_box(level), wrapping_axes(q->wrap));
    }
    if (live->zone_has_bounds)
        live->room_box = box_of_rect(zone.bounds);
    if (c->polygon < 0) /* an outline has no copies */
        live->room_box = nearest_box(live->room_box, near, q->wrap);
    return JIB_OK;
}

void jib_warp_places(struct jib_places *live, jib_vec2 shift) {
    live->room_box = box_shifted(live->room_box, shift);
    live->level_box = box_shifted(live->level_box, shift);
    live->anchor = vec_add(live->anchor, shift);
}

/* Finding the parts that hold the target, and when it next crosses an edge. */
#include "places.h"

#include "extent.h"
#include "parts.h"

/* In units. Without the first, rounding would pick the frame for a crossing that is on one. By the
 * second, a region with an outline's edge is left first, at any frame rate. */
#define EDGE_BIAS 2e-10
#define POLYGON_BIAS 1e-6

#define POLYGON_HALVINGS 14 /* of a step, to time a crossing of an outline */

/* The target's straight path from `time_left` to the end of the update. */
typedef struct sweep {
    ramp path;
    double time_left, until;
    jib_vec2 min, max;
    double doorway;
    jib_vec2 wrap;
} sweep;

/* Narrows `inside` to the times at which the path is between two edges. */
static range while_between(range inside, double end, double rate, double low, double high) {
    if (rate == 0)
        return inside;
    double a = (end - low) / rate, b = (end - high) / rate;
    return (range){most(inside.low, least(a, b)), least(inside.high, most(a, b))};
}

/* Whether the target is in `rect` just after `time_left`. A crossing is worked out from the same
 * numbers each time, so asking again at `until` needs no margin. */
JIB_INLINE bool holds(sweep *s, const jib_rect *rect, bool is_live) {
    double margin = (is_live ? s->doorway : 0) + EDGE_BIAS;
    box b = box_of_rect(*rect);
    if (!vec_is_zero(s->wrap))
        b = nearest_box(b, ramp_at(s->path, s->time_left), s->wrap);
    jib_vec2 min = vec_sub(b.min, vec(margin, margin)), max = vec_add(b.max, vec(margin, margin));
    if (!(min.x <= s->max.x && max.x >= s->min.x && min.y <= s->max.y && max.y >= s->min.y))
        return false;
    range inside = {-FAR, FAR};
    inside = while_between(inside, s->path.end.x, s->path.rate.x, min.x, max.x);
    inside = while_between(inside, s->path.end.y, s->path.rate.y, min.y, max.y);
    if (inside.low >= inside.high || inside.low >= s->time_left)
        return false;
    s->until = most(s->until, inside.high < s->time_left ? inside.high : inside.low);
    return inside.high >= s->time_left;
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

static bool outranks(const jib_level *level, int32_t zone, int32_t best, int32_t current) {
    if (best < 0 || level->zones[zone].priority != level->zones[best].priority)
        return best < 0 || level->zones[zone].priority > level->zones[best].priority;
    return zone == current || (best != current && zone < best);
}

static int32_t highest_zone(sweep *s, const place_query *q, int32_t current) {
    const jib_level *level = q->level;
    int32_t best = -1;
    for (int32_t i = 0; i < level->zone_count; i++) {
        const jib_rect *region = &level->zones[i].region;
        if (holds(s, region, i == current) && rect_has_area(*region) &&
            outranks(level, i, best, current))
            best = i;
    }
    for (int32_t i = 0; i < q->switched->count; i++) {
        int32_t zone = q->switched->zones[i];
        if (zone < level->zone_count && outranks(level, zone, best, current))
            best = zone;
    }
    return best;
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
static int32_t polygon_holding(const place_query *q, double time_left, int32_t current,
                               bool in_a_room) {
    const jib_polygon *polygons = q->level->polygons;
    jib_vec2 point = vec_add(ramp_at(q->path, time_left), vec(EDGE_BIAS, -EDGE_BIAS / 3)), unused;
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

bool jib_find_polygon_change(const place_query *q, choice live, double time_left, double *until) {
    if (polygon_holding(q, *until, live.polygon, live.in_a_room) == live.polygon)
        return false;
    for (int i = 0; i < POLYGON_HALVINGS; i++) {
        double middle = (time_left + *until) / 2;
        bool stays = polygon_holding(q, middle, live.polygon, live.in_a_room) == live.polygon;
        *(stays ? &time_left : until) = middle;
    }
    return true;
}

static int32_t kept(int32_t index, int32_t count, bool afresh) {
    return !afresh && index < count ? index : -1;
}

choice jib_choose_places(const struct jib_places *live, const place_query *q, double time_left,
                         bool afresh) {
    const jib_level *level = q->level;
    choice c = {kept(live->room, level->room_count, afresh),
                kept(live->polygon, level->polygon_count, afresh),
                kept(live->zone, level->zone_count, afresh),
                kept(live->rail, level->rail_count, afresh),
                false,
                0};
    ramp path = q->path;
    jib_vec2 start = ramp_at(path, time_left);
    sweep s = {{path.end, time_left > 0 ? path.rate : vec(0, 0)},
               time_left,
               0,
               vec_least(start, path.end),
               vec_most(start, path.end),
               q->doorway,
               q->wrap};
    int32_t room = room_holding(&s, level, c.room);
    c.in_a_room = room >= 0;
    c.polygon = polygon_holding(q, time_left, c.polygon, c.in_a_room);
    c.room = c.polygon >= 0 ? -1 : c.in_a_room ? room : c.room;
    c.zone = highest_zone(&s, q, c.zone);
    c.rail = rail_holding(&s, level, c.rail);
    c.until = s.until;
    return c;
}

jib_status jib_enter_places(struct jib_places *live, const place_query *q, choice c, jib_vec2 near,
                            uint32_t scrolling_axes) {
    const jib_level *level = q->level;
    static const jib_zone no_zone = {0};
    if ((c.zone >= 0 && jib_part_fault(level, PART_ZONE, c.zone)) ||
        (c.room >= 0 && jib_part_fault(level, PART_ROOM, c.room)) ||
        (c.rail >= 0 && jib_part_fault(level, PART_RAIL, c.rail)) ||
        (c.polygon >= 0 && jib_part_fault(level, PART_POLYGON, c.polygon)))
        return JIB_BAD_LEVEL;
    const jib_zone *zone = c.zone >= 0 ? &level->zones[c.zone] : &no_zone;
    *live = (struct jib_places){c.room,
                                c.polygon,
                                c.zone,
                                c.rail,
                                EVERYWHERE,
                                EVERYWHERE,
                                zone->zoom,
                                nearest_copy(zone->anchor, near, q->wrap),
                                zone->anchor_weight,
                                zone->rig != NULL};
    if (c.room >= 0 || c.polygon >= 0) {
        box own = c.room >= 0 ? box_of_rect(level->rooms[c.room])
                              : jib_polygon_box(&level->polygons[c.polygon]);
        live->room_box = jib_extend_along(level, own, scrolling_axes, q->doorway);
        live->level_box = box_open_on(jib_level_box(level), wrapping_axes(q->wrap));
    }
    if (rect_has_area(zone->bounds))
        live->room_box = box_of_rect(zone->bounds);
    if (c.polygon < 0) /* an outline has no copies */
        live->room_box = nearest_box(live->room_box, near, q->wrap);
    return JIB_OK;
}

void jib_warp_places(struct jib_places *live, jib_vec2 shift) {
    live->room_box = box_shifted(live->room_box, shift);
    live->level_box = box_shifted(live->level_box, shift);
    live->anchor = vec_add(live->anchor, shift);
}

jib_status jib_switch_zone(struct jib_switched_zones *switched, int32_t zone, bool on) {
    int32_t *zones = switched->zones, *count = &switched->count, at = 0;
    while (at < *count && zones[at] != zone)
        at++;
    if (on && at == JIB_MAX_SWITCHED_ZONES)
        return JIB_TOO_MANY;
    if (on && at == *count)
        zones[(*count)++] = zone;
    else if (!on && at < *count)
        zones[at] = zones[--*count];
    return JIB_OK;
}

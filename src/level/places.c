/* Finding the parts that hold the target, and when it next crosses an edge. */
#include "places.h"
#include "../math/polyline.h"
#include "parts.h"

/* The target's straight path from `time_left` to the end of the update. */
typedef struct sweep {
    ramp path;
    double time_left, until;
    jib_vec2 min, max;
    double doorway;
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
    double margin = is_live ? s->doorway : 0;
    jib_vec2 min = {rect->x - margin, rect->y - margin};
    jib_vec2 max = vec_add(rect_max(*rect), vec(margin, margin));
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

static int32_t room_holding(sweep *s, const jib_level *level, int32_t current) {
    if (current >= 0 && holds(s, &level->rooms[current], true))
        return current;
    for (int32_t i = 0; i < level->room_count; i++)
        if (holds(s, &level->rooms[i], false))
            return i;
    return -1;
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

static bool polygon_holds(const jib_polygon *polygon, jib_vec2 point, double margin) {
    if (!has_points(polygon->points, polygon->point_count))
        return false;
    if (jib_polygon_contains(polygon, point))
        return true;
    return margin > 0 &&
           vec_distance(
               jib_closest_on_polyline(polygon->points, polygon->point_count, true, point).point,
               point) <= margin;
}

int32_t jib_choose_polygon(const place_query *q, double time_left, int32_t current,
                           bool in_a_room) {
    const jib_level *level = q->level;
    jib_vec2 point = ramp_at(q->path, time_left);
    if (current >= 0 && polygon_holds(&level->polygons[current], point, q->doorway))
        return current;
    for (int32_t i = 0; i < level->polygon_count; i++)
        if (i != current && polygon_holds(&level->polygons[i], point, 0))
            return i;
    return in_a_room ? -1 : current;
}

bool jib_crosses_a_polygon(const place_query *q, double time_left, double until) {
    ramp path = q->path;
    for (int32_t i = 0; i < q->level->polygon_count; i++) {
        const jib_polygon *polygon = &q->level->polygons[i];
        if (has_points(polygon->points, polygon->point_count) &&
            jib_polygon_crossed(polygon, ramp_at(path, time_left), ramp_at(path, until)))
            return true;
    }
    return false;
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
               q->doorway};
    int32_t room = room_holding(&s, level, c.room);
    c.in_a_room = room >= 0;
    c.polygon = jib_choose_polygon(q, time_left, c.polygon, c.in_a_room);
    c.room = c.polygon >= 0 ? -1 : c.in_a_room ? room : c.room;
    c.zone = highest_zone(&s, q, c.zone);
    c.rail = rail_holding(&s, level, c.rail);
    c.until = s.until;
    return c;
}

jib_status jib_enter_places(struct jib_places *live, const jib_level *level, choice c) {
    static const jib_zone no_zone = {0};
    if ((c.zone >= 0 && jib_part_fault(level, PART_ZONE, c.zone)) ||
        (c.room >= 0 && jib_part_fault(level, PART_ROOM, c.room)) ||
        (c.rail >= 0 && jib_part_fault(level, PART_RAIL, c.rail)) ||
        (c.polygon >= 0 && jib_part_fault(level, PART_POLYGON, c.polygon)))
        return JIB_BAD_LEVEL;
    const jib_zone *zone = c.zone >= 0 ? &level->zones[c.zone] : &no_zone;
    *live = (struct jib_places){
        c.room,     c.polygon,         c.zone,
        c.rail,     zone->rig != NULL, c.room >= 0 ? level->rooms[c.room] : no_zone.region,
        zone->zoom, zone->anchor,      zone->anchor_weight};
    return JIB_OK;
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

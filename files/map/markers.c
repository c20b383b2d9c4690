#include "markers.h"

#include "art.h"
#include "zone_rigs.h"

#define RAIL_MARGIN_CELLS 5.0 /* under half the height of most games' screens */
#define CUE_RADIUS_CELLS 8.0
#define EVERYWHERE 1e12

enum { ROOM_PRIORITY = -1, MAP_PRIORITY = -2 };

jib_role jib_role_of_class(const char *name) {
    static const struct {
        const char *name, *long_name;
        jib_role role;
    } classes[] = {{"room", "camera room", ROLE_ROOM},    {"polygon", "camera polygon", ROLE_ROOM},
                   {"zone", "camera zone", ROLE_ZONE},    {"rail", "camera rail", ROLE_RAIL},
                   {"cue", "camera cue", ROLE_CUE},       {"bounds", "camera bounds", ROLE_BOUNDS},
                   {"start", "player start", ROLE_START}, {"player", "player spawn", ROLE_START}};
    for (int i = 0; i < COUNT_OF(classes); i++)
        if (jib_same_name(name, classes[i].name) || jib_same_name(name, classes[i].long_name))
            return classes[i].role;
    return ROLE_NONE;
}

bool jib_names_solid(const char *name) {
    static const char *const names[] = {"solid",      "solids", "collides", "collision",
                                        "collisions", "wall",   "walls"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (jib_same_name(name, names[i]))
            return true;
    return false;
}

static jib_loader *loader_of(const jib_marker *marker) {
    return marker->node.document->loader;
}

void jib_marker_add_point(jib_marker *marker, jib_vec2 point) {
    if (marker->points.count == JIB_MAP_MAX_POINTS)
        jib_node_fail(marker->node, NULL, "the shape has more points than the limit of %d",
                      JIB_MAP_MAX_POINTS);
    APPEND(loader_of(marker), &marker->points, jib_vec2) = point;
}

void jib_marker_add_box(jib_marker *marker, jib_rect box) {
    jib_map_sprite outline = jib_sprite_make(-1, box, box);
    for (int i = 0; i < 4; i++)
        jib_marker_add_point(marker, outline.corners[i]);
}

static jib_rect box_of(const jib_marker *marker) {
    return jib_box_round(marker->points.items, marker->points.count);
}

/* Checks each part as it comes, while its line is at hand. */
static void check(const jib_marker *marker, const char *what, jib_level part) {
    jib_problem problem;
    if (jib_level_validate(&part, &problem) != JIB_OK)
        jib_node_fail(marker->node, what, "%s", problem.rule);
}

static void read_anchor(const jib_marker *marker, jib_zone *zone) {
    const jib_property *anchor = jib_property_find(marker->properties, "anchor");
    const char *word =
        anchor && json_is_string(anchor->value) ? json_string_value(anchor->value) : "";
    zone->anchor = rect_centre(box_of(marker));
    if (anchor && !jib_same_name(word, "center") && !jib_same_name(word, "centre") &&
        jib_value_pair(anchor->value, &zone->anchor) != 2)
        jib_node_fail(anchor->node, anchor->name, "must be center, or a point as x, y");
    zone->anchor_weight = jib_property_pair(marker->properties, "anchor_weight",
                                            anchor ? vec(1, 1) : vec(0, 0), 0, 1);
}

static void add_zone_with(const jib_marker *marker, jib_keys keys, jib_zone zone) {
    jib_loader *loader = loader_of(marker);
    const char *name = jib_format(loader, "%s", marker->name);
    zone.zoom = keys.zoom;
    zone.rig = jib_add_zone_rig(marker->node, name, keys);
    check(marker, "zone", (jib_level){.zones = &zone, .zone_count = 1});
    APPEND(loader, &loader->zones, jib_zone) = zone;
    APPEND(loader, &loader->zone_names, const char *) = name;
}

static void add_zone(const jib_marker *marker) {
    jib_keys keys;
    jib_keys_read(loader_of(marker), &keys, marker->properties, true);
    double priority = jib_property_number(marker->properties, "priority", 0, -FURTHEST, FURTHEST);
    if (priority != floor(priority))
        jib_node_fail(marker->node, "priority", "must be a whole number");
    jib_zone zone = {.region = box_of(marker), .priority = (int32_t)priority};
    read_anchor(marker, &zone);
    add_zone_with(marker, keys, zone);
}

void jib_add_map_properties(jib_node node, jib_list properties) {
    jib_loader *loader = node.document->loader;
    jib_keys *keys = jib_allocate(loader, 1, sizeof *keys);
    jib_rect everywhere = rect_with_margin((jib_rect){0}, EVERYWHERE);
    if (jib_keys_read(loader, keys, properties, false))
        add_zone_with(&(jib_marker){.node = node, .name = "map"}, *keys,
                      (jib_zone){.region = everywhere, .priority = MAP_PRIORITY});
    loader->map_keys = keys;
}

static bool is_upright_box(const jib_marker *marker) {
    const jib_vec2 *corners = marker->points.items;
    return !marker->is_path && (corners[0].x == corners[1].x || corners[0].y == corners[1].y);
}

static void add_polygon(const jib_marker *marker) {
    jib_loader *loader = loader_of(marker);
    jib_polygon polygon = {marker->points.items, marker->points.count};
    polygon.point_count -= vec_equal(polygon.points[0], polygon.points[polygon.point_count - 1]);
    check(marker, "room", (jib_level){.polygons = &polygon, .polygon_count = 1});
    APPEND(loader, &loader->polygons, jib_polygon) = polygon;
}

static jib_rect area_of(const jib_marker *marker, const char *what) {
    if (!rect_has_area(box_of(marker)))
        jib_node_fail(marker->node, what, "must have a width and a height");
    return box_of(marker);
}

static void add_room(const jib_marker *marker) {
    jib_loader *loader = loader_of(marker);
    jib_rect box = area_of(marker, "room");
    if (is_upright_box(marker)) {
        check(marker, "room", (jib_level){.rooms = &box, .room_count = 1});
        APPEND(loader, &loader->rooms, jib_rect) = box;
        APPEND(loader, &loader->room_names, const char *) = jib_format(loader, "%s", marker->name);
    } else {
        add_polygon(marker);
    }
    jib_keys keys;
    if (jib_keys_read(loader, &keys, marker->properties, false))
        add_zone_with(marker, keys, (jib_zone){.region = box, .priority = ROOM_PRIORITY});
}

static void add_rail(jib_marker marker) {
    jib_loader *loader = loader_of(&marker);
    if (!marker.is_path || marker.points.count < 2)
        jib_node_fail(marker.node, "rail", "must be a line of two or more points");
    if (marker.is_closed)
        jib_marker_add_point(&marker, *(const jib_vec2 *)marker.points.items);
    jib_vec2 usual = vec_scale(loader->map->grid.cell_size, RAIL_MARGIN_CELLS);
    jib_vec2 margin = jib_property_pair(marker.properties, "margin", usual, 0, FURTHEST);
    jib_rect box = box_of(&marker);
    jib_rail rail = {marker.points.items, marker.points.count,
                     rect_between(vec_sub(rect_min(box), margin), vec_add(rect_max(box), margin))};
    if (!rect_has_area(rail.region))
        jib_node_fail(marker.node, "margin", "must be above 0 across a straight rail");
    check(&marker, "rail", (jib_level){.rails = &rail, .rail_count = 1});
    APPEND(loader, &loader->rails, jib_rail) = rail;
}

static void add_cue(const jib_marker *marker) {
    jib_loader *loader = loader_of(marker);
    jib_rect box = box_of(marker);
    double cell = loader->map->grid.cell_size.x, reach = most(box.width, box.height);
    double outer = reach > 2 * cell ? reach / 2 : CUE_RADIUS_CELLS * cell;
    double inner = jib_property_number(marker->properties, "inner_radius", -1, 0, FURTHEST);
    outer = jib_property_number(marker->properties, "outer_radius",
                                inner < outer ? outer : 2 * inner, 0, FURTHEST);
    jib_cue cue = {rect_centre(box), inner < 0 ? outer / 2 : inner, outer,
                   jib_property_number(marker->properties, "weight", 0.5, 0, 1)};
    check(marker, "cue", (jib_level){.cues = &cue, .cue_count = 1});
    APPEND(loader, &loader->cues, jib_cue) = cue;
}

void jib_add_marker(const jib_marker *marker) {
    jib_loader *loader = loader_of(marker);
    if (marker->role == ROLE_ROOM) {
        add_room(marker);
    } else if (marker->role == ROLE_ZONE) {
        add_zone(marker);
    } else if (marker->role == ROLE_RAIL) {
        add_rail(*marker);
    } else if (marker->role == ROLE_CUE) {
        add_cue(marker);
    } else if (marker->role == ROLE_BOUNDS) {
        loader->drawn_bounds = jib_rect_join(loader->drawn_bounds, area_of(marker, "bounds"));
    } else if (marker->role == ROLE_START && !loader->map->has_start) {
        loader->map->start = rect_centre(box_of(marker));
        loader->map->has_start = true;
    }
}

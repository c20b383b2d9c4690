#include "markers.h"

#include <string.h>

#include "art.h"
#include "zone_rigs.h"

#define RAIL_MARGIN_CELLS 5.0 /* under half the height of most games' screens */
#define CUE_RADIUS_CELLS 8.0
#define EVERYWHERE 1e12

typedef struct marker_class {
    const char *name;
    jib_role role;
    bool shared; /* a game may use the name for things of its own */
} marker_class;

static const marker_class *class_named(const char *name) {
    static const marker_class classes[] = {
        {"room", ROLE_ROOM, true},     {"camera room", ROLE_ROOM, false},
        {"polygon", ROLE_ROOM, true},  {"camera polygon", ROLE_ROOM, false},
        {"zone", ROLE_ZONE, true},     {"camera zone", ROLE_ZONE, false},
        {"rail", ROLE_RAIL, true},     {"camera rail", ROLE_RAIL, false},
        {"cue", ROLE_CUE, true},       {"camera cue", ROLE_CUE, false},
        {"bounds", ROLE_BOUNDS, true}, {"camera bounds", ROLE_BOUNDS, false},
        {"start", ROLE_START, true},   {"player start", ROLE_START, true},
        {"player", ROLE_START, true},  {"player spawn", ROLE_START, true}};
    for (int i = 0; *name && i < COUNT_OF(classes); i++)
        if (jib_same_name(name, classes[i].name))
            return &classes[i];
    return NULL;
}

jib_role jib_role_of_class(const char *name) {
    const marker_class *found = class_named(name);
    return found ? found->role : ROLE_NONE;
}

static jib_loader *loader_of(const jib_marker *marker) {
    return marker->shape.node.document->loader;
}

/* Checks each part as it comes, while its line is at hand. */
static void check(jib_node node, const char *what, jib_level part) {
    jib_problem problem;
    if (jib_level_validate(&part, &problem) == JIB_OK)
        return;
    if (!problem.has_crossing)
        jib_node_fail(node, what, "%s", problem.rule);
    jib_node_warn(node, "a %s %s, as this does at (%.0f, %.0f)", what, problem.rule,
                  problem.crossing.x, problem.crossing.y);
}

static void read_anchor(const jib_marker *marker, jib_zone *zone) {
    const jib_property *anchor = jib_property_find(marker->properties, "anchor");
    const char *word =
        anchor && json_is_string(anchor->value) ? json_string_value(anchor->value) : "";
    if (anchor && anchor->object)
        jib_refer(marker->references, anchor, marker->name, REFER_ANCHOR);
    else if (!anchor || jib_same_name(word, "center") || jib_same_name(word, "centre"))
        zone->anchor = rect_centre(zone->region);
    else if (jib_value_pair(anchor->value, &zone->anchor) == 2)
        zone->anchor = vec_add(zone->anchor, marker->origin);
    else
        jib_node_fail(anchor->node, anchor->name,
                      "must be center, or a point as x, y, or an object");
    bool holds_fully = anchor && !jib_property_find(marker->properties, "anchor_weight");
    zone->anchor_weight = jib_property_pair(marker->properties, "anchor_weight",
                                            holds_fully ? vec(1, 1) : vec(0, 0), 0, 1);
}

static void read_bounds(const jib_marker *marker, jib_zone *zone) {
    const jib_property *bounds = jib_property_find(marker->properties, "bounds");
    if (!bounds)
        return;
    if (bounds->object) {
        jib_refer(marker->references, bounds, marker->name, REFER_BOUNDS);
        return;
    }
    jib_value own = jib_property_value(bounds, true);
    if (own.kind != JIB_VALUE_BOOL)
        jib_node_fail(bounds->node, bounds->name, "must be true, false or an object");
    if (own.number.x == 0)
        return;
    if (!rect_has_area(zone->region))
        jib_node_fail(bounds->node, bounds->name,
                      "must refer to an object, because this zone has no area of its own");
    zone->bounds = zone->region;
}

static void add_zone_with(jib_node node, const char *name, jib_keys keys, jib_zone zone) {
    jib_loader *loader = node.document->loader;
    name = jib_format(loader, "%s", name);
    jib_give_keys(node, name, &keys, &zone);
    check(node, "zone", (jib_level){.zones = &zone, .zone_count = 1});
    APPEND(loader, &loader->floor->zones, jib_zone) = zone;
    APPEND(loader, &loader->floor->zone_names, const char *) = name;
}

static void add_zone(const jib_marker *marker) {
    jib_keys keys;
    jib_keys_read(loader_of(marker), &keys, marker->properties, true);
    double priority = jib_property_number(marker->properties, "priority", 0, -FURTHEST, FURTHEST);
    if (priority != floor(priority))
        jib_node_fail(marker->shape.node, "priority", "must be a whole number");
    jib_zone zone = {.region = jib_shape_box(&marker->shape), .priority = (int32_t)priority};
    read_anchor(marker, &zone);
    read_bounds(marker, &zone);
    add_zone_with(marker->shape.node, marker->name, keys, zone);
}

const jib_keys *jib_add_own_zone(jib_node node, const char *name, jib_list properties,
                                 jib_zone zone) {
    jib_loader *loader = node.document->loader;
    jib_keys keys;
    if (jib_property_flag(properties, JIB_OPT_OUT, false))
        properties.count = 0;
    if (!rect_has_area(zone.region))
        zone.region = jib_everywhere();
    loader->advice = "; if these properties are the game's own, add " JIB_OPT_OUT " = true";
    bool any = jib_keys_read(loader, &keys, properties, false);
    if (any)
        add_zone_with(node, name, keys, zone);
    loader->advice = NULL;
    return any ? memcpy(jib_allocate(loader, 1, sizeof keys), &keys, sizeof keys)
               : loader->map_keys;
}

jib_rect jib_everywhere(void) {
    return rect_with_margin((jib_rect){0}, EVERYWHERE);
}

bool jib_is_everywhere(jib_rect region) {
    return region.x == -EVERYWHERE;
}

void jib_add_room(jib_node node, const char *name, jib_rect box) {
    jib_loader *loader = node.document->loader;
    check(node, "room", (jib_level){.rooms = &box, .room_count = 1});
    APPEND(loader, &loader->floor->rooms, jib_rect) = box;
    APPEND(loader, &loader->floor->room_names, const char *) = jib_format(loader, "%s", name);
}

static void add_polygon(const jib_shape *shape) {
    jib_loader *loader = shape->node.document->loader;
    jib_polygon polygon = {shape->points.items, shape->points.count};
    polygon.point_count -= vec_equal(polygon.points[0], polygon.points[polygon.point_count - 1]);
    check(shape->node, "room", (jib_level){.polygons = &polygon, .polygon_count = 1});
    APPEND(loader, &loader->floor->polygons, jib_polygon) = polygon;
}

static void add_room(const jib_marker *marker) {
    jib_zone zone = {.region = jib_shape_box(&marker->shape), .priority = ROOM_PRIORITY};
    jib_keys keys;
    if (jib_shape_is_upright_box(&marker->shape))
        jib_add_room(marker->shape.node, marker->name, zone.region);
    else
        add_polygon(&marker->shape);
    if (jib_keys_read(loader_of(marker), &keys, marker->properties, false))
        add_zone_with(marker->shape.node, marker->name, keys, zone);
}

static void add_rail(const jib_marker *marker) {
    jib_loader *loader = loader_of(marker);
    jib_shape line = marker->shape;
    if (line.kind != SHAPE_LINE)
        jib_shape_add_point(&line, *(const jib_vec2 *)line.points.items);
    jib_vec2 usual = vec_scale(loader->map->grid.cell_size, RAIL_MARGIN_CELLS);
    jib_vec2 margin = jib_property_pair(marker->properties, "margin", usual, 0, FURTHEST);
    jib_rect box = jib_shape_box(&line);
    jib_rail rail = {line.points.items, line.points.count,
                     rect_between(vec_sub(rect_min(box), margin), vec_add(rect_max(box), margin))};
    if (!rect_has_area(rail.region))
        jib_node_fail(line.node, "margin",
                      "must be above 0 on a straight rail, or its region has no area");
    check(line.node, "rail", (jib_level){.rails = &rail, .rail_count = 1});
    APPEND(loader, &loader->floor->rails, jib_rail) = rail;
}

static void add_cue(const jib_marker *marker) {
    jib_loader *loader = loader_of(marker);
    double cell = loader->map->grid.cell_size.x, radius = jib_shape_radius(&marker->shape);
    double outer = radius > cell ? radius : CUE_RADIUS_CELLS * cell;
    double inner = jib_property_number(marker->properties, "inner_radius", -1, 0, FURTHEST);
    outer = jib_property_number(marker->properties, "outer_radius",
                                inner < outer ? outer : 2 * inner, 0, FURTHEST);
    jib_cue cue = {rect_centre(jib_shape_box(&marker->shape)), inner < 0 ? outer / 2 : inner, outer,
                   jib_property_number(marker->properties, "weight", 0.5, 0, 1)};
    check(marker->shape.node, "cue", (jib_level){.cues = &cue, .cue_count = 1});
    APPEND(loader, &loader->floor->cues, jib_cue) = cue;
}

static void add_as(jib_role as, const jib_marker *marker) {
    jib_floor *on = loader_of(marker)->floor;
    jib_rect box = jib_shape_box(&marker->shape);
    switch (as) {
    case ROLE_NONE:
        break;
    case ROLE_ROOM:
        add_room(marker);
        break;
    case ROLE_ZONE:
        add_zone(marker);
        break;
    case ROLE_RAIL:
        add_rail(marker);
        break;
    case ROLE_CUE:
        add_cue(marker);
        break;
    case ROLE_BOUNDS:
        on->drawn_bounds = jib_rect_join(on->drawn_bounds, box);
        break;
    case ROLE_START:
        on->start = on->has_start ? on->start : rect_centre(box);
        on->has_start = true;
        break;
    }
}

/* The rule that a shape breaks in that role; NULL if it fits. */
static const char *misfit(jib_role as, const jib_shape *shape) {
    bool encloses = as == ROLE_ROOM || as == ROLE_BOUNDS;
    if (as == ROLE_CUE || as == ROLE_START)
        return NULL;
    if (shape->kind == SHAPE_TILE || shape->kind == SHAPE_TEXT)
        return "must be a shape, not a tile or a text";
    if (as == ROLE_RAIL && (shape->kind == SHAPE_BOX || shape->points.count < 2))
        return "must be a line of two or more points";
    if (encloses && !rect_has_area(jib_shape_box(shape)))
        return "must have a width and a height";
    return as == ROLE_ROOM && shape->points.count < 3 ? "must have three or more points" : NULL;
}

static void pass_over(const jib_marker *marker, const char *reason) {
    jib_loader *loader = loader_of(marker);
    jib_map_object object = {jib_format(loader, "%s", marker->name),
                             jib_format(loader, "%s", marker->class_name), reason,
                             jib_shape_box(&marker->shape)};
    APPEND(loader, &loader->passed_over, jib_map_object) = object;
}

bool jib_add_marker(const jib_marker *marker) {
    const marker_class *kind = class_named(marker->class_name);
    jib_loader *loader = loader_of(marker);
    bool opted_out = jib_property_flag(marker->properties, JIB_OPT_OUT, marker->opted_out);
    const char *reason = opted_out ? JIB_OPT_OUT : misfit(kind->role, &marker->shape);
    if (reason && (opted_out || kind->shared || marker->shape.kind == SHAPE_TILE)) {
        pass_over(marker, reason);
        return false;
    }
    if (reason)
        jib_node_fail(marker->shape.node, marker->class_name, "%s", reason);
    if (kind->shared)
        loader->advice =
            "; if this is the game's own object, set " JIB_OPT_OUT " = true on it or on its layer";
    add_as(kind->role, marker);
    loader->advice = NULL;
    return true;
}

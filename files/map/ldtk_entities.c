#include "ldtk_entities.h"

#include "markers.h"

#define PLAIN_ENTITY_OPACITY 0.5

static jib_vec2 grid_point(jib_node point, jib_ldtk_frame frame) {
    jib_vec2 cell = jib_node_vec(point, "cx", "cy", REQUIRED);
    return rect_centre(
        jib_ldtk_place(frame, vec_scale(cell, frame.cell), vec(frame.cell, frame.cell)));
}

/* The path starts at the entity itself, as the editor draws it. */
static void read_path(jib_marker *marker, jib_node field, jib_ldtk_frame frame) {
    jib_vec2 start = rect_centre(jib_box_round(marker->points.items, marker->points.count));
    marker->points.count = 0;
    marker->is_path = true;
    jib_marker_add_point(marker, start);
    for (size_t i = 0; i < jib_node_count(field, "__value"); i++)
        jib_marker_add_point(marker, grid_point(jib_node_item(field, "__value", i), frame));
}

static void read_field(jib_list *properties, jib_node field, jib_ldtk_frame frame) {
    jib_loader *loader = field.document->loader;
    jib_property property = {field, jib_node_text(field, "__identifier"),
                             json_object_get(field.json, "__value")};
    bool is_empty = json_is_array(property.value) && json_array_size(property.value) == 0;
    if (is_empty || !jib_node_has(field, "__value"))
        return;
    if (jib_node_is(field, "__type", "Point")) {
        jib_vec2 point = grid_point(jib_node_child(field, "__value"), frame);
        property.value = jib_keep(loader, json_pack("[ff]", point.x, point.y));
    }
    APPEND(loader, properties, jib_property) = property;
}

jib_list jib_ldtk_fields(jib_node node, jib_ldtk_frame frame) {
    jib_list properties = {0};
    for (size_t i = 0; i < jib_node_count(node, "fieldInstances"); i++)
        read_field(&properties, jib_node_item(node, "fieldInstances", i), frame);
    return properties;
}

/* A rail or a room follows its first field that is an array of points. */
static void mark(jib_node entity, jib_role role, jib_rect box, jib_ldtk_frame frame) {
    jib_marker marker = {entity, role, jib_node_text(entity, "__identifier"),
                         .properties = jib_ldtk_fields(entity, frame)};
    jib_marker_add_box(&marker, box);
    const jib_property *name = jib_property_find(marker.properties, "name");
    if (name && json_is_string(name->value))
        marker.name = json_string_value(name->value);
    const jib_property *fields = marker.properties.items;
    for (int32_t i = 0; i < marker.properties.count && (role == ROLE_RAIL || role == ROLE_ROOM);
         i++)
        if (!marker.is_path && jib_node_is(fields[i].node, "__type", "Array<Point>"))
            read_path(&marker, fields[i].node, frame);
    jib_add_marker(&marker);
}

/* Its tile, as large as fits in its box; or else the box, in its colour. */
static jib_map_sprite sprite_of(const jib_ldtk *ldtk, jib_node entity, jib_rect box) {
    jib_node tile = jib_node_child(entity, "__tile");
    int32_t image = jib_ldtk_image(ldtk, tile, "tilesetUid");
    jib_vec2 min = jib_node_vec(tile, "x", "y", 0), size = jib_node_vec(tile, "w", "h", 0);
    if (image < 0 || size.x < 1 || size.y < 1) {
        jib_map_sprite plain = jib_sprite_make(-1, box, box);
        plain.color = jib_color_multiply(jib_node_color(entity, "__smartColor", WHITE),
                                         jib_color_of_opacity(PLAIN_ENTITY_OPACITY));
        return plain;
    }
    jib_vec2 fit = vec_scale(size, least(box.width / size.x, box.height / size.y));
    jib_vec2 spare = vec_sub(vec(box.width, box.height), fit);
    jib_vec2 corner = vec_add(rect_min(box), vec_mul(spare, jib_ldtk_pair(entity, "__pivot")));
    return jib_sprite_make(image, rect_between(min, vec_add(min, size)),
                           rect_between(corner, vec_add(corner, fit)));
}

void jib_ldtk_read_entities(const jib_ldtk *ldtk, jib_layer_draft *draft, jib_ldtk_frame frame) {
    for (size_t i = 0; i < jib_node_count(draft->node, "entityInstances"); i++) {
        jib_node entity = jib_node_item(draft->node, "entityInstances", i);
        jib_vec2 size = jib_node_vec(entity, "width", "height", frame.cell);
        jib_vec2 back =
            vec_mul(size, vec_clamp(jib_ldtk_pair(entity, "__pivot"), vec(0, 0), vec(1, 1)));
        jib_rect box = jib_ldtk_place(frame, vec_sub(jib_ldtk_pair(entity, "px"), back), size);
        jib_role role = jib_role_of_class(jib_node_text(entity, "__identifier"));
        if (role == ROLE_NONE)
            jib_layer_add_sprite(draft, sprite_of(ldtk, entity, box));
        else
            mark(entity, role, box, frame);
    }
}

#include "ldtk_fields.h"

jib_vec2 jib_ldtk_point(jib_node point, jib_ldtk_frame frame) {
    jib_vec2 cell = jib_node_vec(point, "cx", "cy", REQUIRED);
    return rect_centre(
        jib_ldtk_place(frame, vec_scale(cell, frame.cell), vec(frame.cell, frame.cell)));
}

static bool has_any(const json_t *array) {
    for (size_t i = 0; i < json_array_size(array); i++)
        if (!json_is_null(json_array_get(array, i)))
            return true;
    return false;
}

/* LDtk writes 0 or false for a field that cannot be null, though nobody chose that. */
static bool is_set(jib_node field, jib_node definition) {
    const json_t *value = json_object_get(field.json, "__value");
    const json_t *typed = json_object_get(field.json, "realEditorValues");
    if (!jib_node_has(field, "__value") || (json_is_array(value) && !has_any(value)) ||
        (json_is_string(value) && json_string_length(value) == 0))
        return false;
    return !json_is_array(typed) || has_any(typed) || jib_node_has(definition, "defaultOverride");
}

static jib_property read_field(jib_node field, jib_node definition, jib_ldtk_frame frame) {
    jib_loader *loader = field.document->loader;
    jib_property property = {field, jib_node_text(field, "__identifier"),
                             json_object_get(field.json, "__value"), NULL, NULL};
    if (jib_node_is(field, "__type", "Point")) {
        jib_vec2 point = jib_ldtk_point(jib_node_child(field, "__value"), frame);
        property.value = jib_keep(loader, json_pack("[ff]", point.x, point.y));
    } else if (jib_node_is(field, "__type", "EntityRef")) {
        property.object = jib_node_text(jib_node_child(field, "__value"), "entityIid");
    } else if (json_is_number(property.value) &&
               jib_node_is(definition, "editorDisplayMode", "RadiusGrid")) {
        property.value =
            jib_keep(loader, json_real(jib_node_number(field, "__value", 0) * frame.cell));
    }
    return property;
}

jib_list jib_ldtk_fields(const jib_ldtk *ldtk, jib_node node, jib_ldtk_frame frame) {
    jib_list properties = {0};
    for (size_t i = 0; i < jib_node_count(node, "fieldInstances"); i++) {
        jib_node field = jib_node_item(node, "fieldInstances", i);
        jib_node definition = jib_ldtk_field(ldtk, field);
        if (is_set(field, definition))
            APPEND(ldtk->loader, &properties, jib_property) = read_field(field, definition, frame);
    }
    return properties;
}

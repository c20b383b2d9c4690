#include "tiled_blanks.h"

#include "markers.h"
#include "solids.h"

enum { MOST_TYPED_BLANKS = 24 }; /* a class with every rig key has about 80 */

/* XML has only text, with the type beside it. */
bool jib_tiled_is_blank(jib_node property, const json_t *value) {
    bool typed = !json_is_string(value) || jib_node_is(property, "type", "float") ||
                 jib_node_is(property, "type", "int") || jib_node_is(property, "type", "bool");
    bool flag;
    return typed && jib_value_flag(value, &flag) && !flag;
}

static bool axis_is_blank(const jib_property *property, size_t axis) {
    return jib_tiled_is_blank(property->node, json_array_get(property->value, axis));
}

static bool is_all_blank(const jib_property *property) {
    return property && (jib_tiled_is_blank(property->node, property->value) ||
                        (axis_is_blank(property, 0) && axis_is_blank(property, 1)));
}

/* NULL unless this is a rail whose margin has members. */
static const jib_property *margin_pair(jib_list properties, const char *class_name) {
    const jib_property *margin = jib_property_find(properties, "margin");
    bool has_members =
        margin && json_is_array(margin->value) && !jib_node_is(margin->node, "type", "list");
    return has_members && jib_same_name(class_name, "camera_rail") ? margin : NULL;
}

static bool is_whole_cue(jib_list properties, const char *class_name) {
    return jib_same_name(class_name, "camera_cue") && jib_property_find(properties, "weight") &&
           jib_property_find(properties, "inner_radius") &&
           jib_property_find(properties, "outer_radius");
}

/* It has every member of its class, and so many blanks that it would do nothing. */
static bool is_resolved(jib_list properties, const char *class_name) {
    int32_t blanks = 0;
    for (int32_t i = 0; i < properties.count; i++)
        blanks += is_all_blank((const jib_property *)properties.items + i);
    if (blanks == 0 || blanks > MOST_TYPED_BLANKS)
        return blanks > 0;
    if (is_whole_cue(properties, class_name))
        return is_all_blank(jib_property_find(properties, "weight")) ||
               is_all_blank(jib_property_find(properties, "outer_radius"));
    return is_all_blank(margin_pair(properties, class_name));
}

static void warn_of_zero(const jib_property *property, const char *name) {
    jib_node_warn(property->node,
                  "%s is read as 0, but an export with 'Resolve object types and properties' also "
                  "writes 0 where it is unset; import Jib's Tiled classes again, or make it a "
                  "string",
                  name);
}

/* These zeros make sense, and a saved map in which someone typed them looks just the same. */
static void warn_of_doubtful_zeros(jib_list properties, const char *class_name) {
    const jib_property *inner = jib_property_find(properties, "inner_radius");
    const jib_property *margin = margin_pair(properties, class_name);
    if (is_whole_cue(properties, class_name) && is_all_blank(inner))
        warn_of_zero(inner, "inner_radius");
    for (size_t axis = 0; margin && axis < 2; axis++)
        if (axis_is_blank(margin, axis) && !json_is_null(json_array_get(margin->value, 1 - axis)))
            warn_of_zero(margin, axis ? "margin.y" : "margin.x");
}

static const json_t *without_blank_axis(const jib_property *property) {
    bool x = axis_is_blank(property, 0), y = axis_is_blank(property, 1);
    if (json_array_size(property->value) != 2 || (!x && !y))
        return property->value;
    return jib_keep(property->node.document->loader,
                    json_pack("[OO]", x ? json_null() : json_array_get(property->value, 0),
                              y ? json_null() : json_array_get(property->value, 1)));
}

/* No class of the camera's has these, so a false in one was chosen. */
static bool is_a_switch(const jib_property *property) {
    return jib_same_name(property->name, JIB_OPT_OUT) || jib_name_is_solid(property->name, false);
}

void jib_tiled_drop_resolved_blanks(jib_list *properties, const char *class_name) {
    if (!is_resolved(*properties, class_name)) {
        warn_of_doubtful_zeros(*properties, class_name);
        return;
    }
    jib_property *all = properties->items;
    int32_t count = properties->count;
    properties->count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (is_all_blank(&all[i]) && !is_a_switch(&all[i]))
            continue;
        all[i].value = without_blank_axis(&all[i]);
        all[properties->count++] = all[i];
    }
}

#include "tiled_properties.h"

#include "markers.h"

static void add_members(jib_list *properties, jib_node node, const char *prefix, json_t *members);

/* A class's members are named through it: "distance" in "lead" is "lead.distance". */
static const char *member_name(jib_node node, const char *prefix, const char *name) {
    return *prefix ? jib_format(node.document->loader, "%.200s.%.200s", prefix, name) : name;
}

static void add_value(jib_list *properties, jib_node node, const char *name, json_t *value) {
    if (json_is_object(value))
        add_members(properties, node, name, value);
    else if (value && !(json_is_string(value) && json_string_length(value) == 0))
        APPEND(node.document->loader, properties, jib_property) = (jib_property){node, name, value};
}

static void add_members(jib_list *properties, jib_node node, const char *prefix, json_t *members) {
    const char *name;
    json_t *value;
    json_object_foreach(members, name, value) {
        add_value(properties, node, member_name(node, prefix, name), value);
    }
}

static void add_list(jib_list *properties, jib_node node, const char *prefix) {
    for (size_t i = 0; i < jib_node_count(node, "properties"); i++) {
        jib_node property = jib_node_item(node, "properties", i);
        const char *name = member_name(node, prefix, jib_node_text(property, "name"));
        add_value(properties, property, name, json_object_get(property.json, "value"));
        add_list(properties, property, name);
    }
}

void jib_tiled_add_properties(jib_list *properties, jib_node node) {
    json_t *given = json_object_get(node.json, "properties");
    if (json_is_object(given)) /* before Tiled 1.2 */
        add_members(properties, node, "", given);
    else
        add_list(properties, node, "");
}

/* Tiled 1.9 alone calls it "class". */
const char *jib_tiled_class(jib_node node) {
    return jib_node_text(node, jib_node_has(node, "class") ? "class" : "type");
}

bool jib_tiled_is_solid(jib_node node, const char *class_name, bool fallback) {
    jib_list properties = {0};
    jib_tiled_add_properties(&properties, node);
    for (int32_t i = 0; i < properties.count; i++) {
        const jib_property *property = (const jib_property *)properties.items + i;
        bool solid;
        if (jib_names_solid(property->name) && jib_value_flag(property->value, &solid))
            return solid;
    }
    return fallback || jib_names_solid(class_name);
}

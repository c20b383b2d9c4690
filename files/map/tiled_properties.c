#include "tiled_properties.h"

#include "solids.h"

enum { DEEPEST_CLASS = 64 };

/* Where properties are going. */
typedef struct collector {
    jib_tiled_project *project;
    jib_list *properties;
    const char *prefix; /* the class property that they are members of */
    bool defaults;      /* they are a class's own */
    int depth;
} collector;

static void add_list(collector to, jib_node node, const char *key);

/* Tiled 1.9 alone calls it "class". */
const char *jib_tiled_class(jib_node node) {
    return jib_node_text(node, jib_node_has(node, "class") ? "class" : "type");
}

/* A class's members are named through it: "distance" in "lead" is "lead.distance". */
static const char *full_name(collector to, jib_node node, const char *name) {
    if (!*to.prefix || jib_same_name(to.prefix, "rig_keys"))
        return name;
    return jib_format(node.document->loader, "%.200s.%.200s", to.prefix, name);
}

static void append(collector to, jib_property property) {
    if (to.properties->count == JIB_MAP_MAX_PROPERTIES)
        jib_node_fail(property.node, NULL, "has more properties than the limit of %d",
                      JIB_MAP_MAX_PROPERTIES);
    APPEND(property.node.document->loader, to.properties, jib_property) = property;
}

/* Every member of a class has a default, and until someone chooses one it is blank. */
static bool sets_nothing(collector to, const char *name, const json_t *value) {
    if (!value || json_is_null(value) || (json_is_string(value) && !json_string_length(value)) ||
        (json_is_array(value) && !json_array_size(value)))
        return true;
    bool blank = json_is_false(value) || (json_is_number(value) && json_number_value(value) == 0);
    return to.defaults && blank && !jib_property_find(*to.properties, name);
}

/* The members x and y make their class a pair. */
static void add_coordinate(collector to, jib_node node, int axis, json_t *value) {
    const jib_property *earlier = jib_property_find(*to.properties, to.prefix);
    json_t *other = earlier ? json_array_get(earlier->value, !axis) : NULL;
    if (sets_nothing(to, to.prefix, value))
        return;
    other = other ? other : jib_keep(node.document->loader, json_integer(0));
    json_t *pair = json_pack("[OO]", axis ? other : value, axis ? value : other);
    append(to, (jib_property){node, to.prefix, jib_keep(node.document->loader, pair), NULL});
}

/* Each item of a list is a property with no name. */
static json_t *values_of_list(jib_loader *loader, const json_t *list) {
    json_t *values = jib_keep(loader, json_array());
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i), *value = json_object_get(item, "value");
        if (json_array_append(values, value ? value : item) != 0)
            jib_out_of_memory(loader);
    }
    return values;
}

static void add_value(collector to, jib_node node, const char *name, json_t *value);

static void add_members(collector to, jib_node node, json_t *members) {
    const char *name;
    json_t *value;
    json_object_foreach(members, name, value) {
        add_value(to, node, name, value);
    }
}

static collector inside(collector to, jib_node node, const char *name) {
    to.prefix = full_name(to, node, name);
    if (++to.depth > DEEPEST_CLASS)
        jib_node_fail(node, name, "is nested deeper than the limit of %d classes", DEEPEST_CLASS);
    return to;
}

static void add_value(collector to, jib_node node, const char *name, json_t *value) {
    if (json_is_object(value)) {
        add_members(inside(to, node, name), node, value);
    } else if (*to.prefix && (jib_same_name(name, "x") || jib_same_name(name, "y"))) {
        add_coordinate(to, node, jib_same_name(name, "y"), value);
    } else if (!sets_nothing(to, name = full_name(to, node, name), value)) {
        value = json_is_array(value) ? values_of_list(node.document->loader, value) : value;
        append(to, (jib_property){node, name, value, NULL});
    }
}

/* They are worked out once. A class that holds itself finds its own so far. */
static void add_defaults(collector to, int32_t type) {
    jib_list *known = &to.project->defaults[type];
    if (!known->capacity) {
        jib_node node = jib_tiled_type(to.project, type);
        jib_list found = {0};
        jib_reserve(node.document->loader, known, 1, sizeof(jib_property));
        add_list((collector){to.project, &found, "", true, to.depth}, node, "members");
        *known = found.count ? found : *known;
    }
    for (int32_t i = 0; i < known->count; i++) {
        const jib_property *member = (const jib_property *)known->items + i;
        if (!member->object)
            add_value(to, member->node, member->name, (json_t *)member->value);
    }
}

/* An object's id is 0 for none. */
static void add_reference(collector to, jib_node property, const char *name, json_t *value) {
    double id;
    if (jib_value_number(value, &id) && id != 0)
        append(to, (jib_property){property, full_name(to, property, name), value,
                                  jib_format(property.document->loader, "%.0f", id)});
}

/* An enum may be saved as a number: the place of its word. */
static json_t *word_of(jib_node type, json_t *value) {
    double place;
    if (!jib_node_is(type, "storageType", "int") || jib_node_flag(type, "valuesAsFlags", false) ||
        !jib_value_number(value, &place) || !within(place, 0, INT32_MAX))
        return value;
    return json_array_get(json_object_get(type.json, "values"), (size_t)place);
}

static void add_property(collector to, jib_node property) {
    const char *name = jib_node_text(property, "name");
    const char *type_name = jib_node_text(property, to.defaults ? "propertyType" : "propertytype");
    int32_t type = jib_tiled_find_type(to.project, type_name, "property");
    json_t *value = json_object_get(property.json, "value");
    if (type >= 0) {
        add_defaults(inside(to, property, name), type);
        value = word_of(jib_tiled_type(to.project, type), value);
    }
    if (jib_node_is(property, "type", "object"))
        add_reference(to, property, name, value);
    else
        add_value(to, property, name, value);
    if (jib_node_has(property, "properties"))
        add_list(inside(to, property, name), property, "properties");
}

static void add_list(collector to, jib_node node, const char *key) {
    for (size_t i = 0; i < jib_node_count(node, key); i++)
        add_property(to, jib_node_item(node, key, i));
}

void jib_tiled_add_defaults(jib_tiled_project *project, jib_list *properties,
                            const char *class_name, const char *use) {
    int32_t type = jib_tiled_find_type(project, class_name, use);
    if (type >= 0)
        add_defaults((collector){.project = project, .properties = properties, .prefix = ""}, type);
}

void jib_tiled_add_properties(jib_tiled_project *project, jib_list *properties, jib_node node) {
    collector to = {.project = project, .properties = properties, .prefix = ""};
    json_t *given = json_object_get(node.json, "properties");
    if (json_is_object(given)) /* before Tiled 1.2 */
        add_members(to, node, given);
    else
        add_list(to, node, "properties");
}

jib_list jib_tiled_properties(jib_tiled_project *project, jib_node node, const char *class_name,
                              const char *use) {
    jib_list properties = {0};
    jib_tiled_add_defaults(project, &properties, class_name, use);
    jib_tiled_add_properties(project, &properties, node);
    return properties;
}

bool jib_tiled_is_solid(jib_list properties, const char *class_name, bool fallback) {
    for (int32_t i = properties.count - 1; i >= 0; i--) {
        const jib_property *property = (const jib_property *)properties.items + i;
        bool solid;
        if (jib_name_is_solid(property->name, false) && jib_value_flag(property->value, &solid))
            return solid;
    }
    return fallback || jib_name_is_solid(class_name, false);
}

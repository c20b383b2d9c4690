#include "tiled_properties.h"

#include <string.h>

#include "solids.h"
#include "tiled_blanks.h"

enum { DEEPEST_CLASS = 64 };

/* Where the members of one class, or the properties of one object, are going. */
typedef struct collector {
    jib_tiled_project *project;
    jib_list *properties;
    int32_t first;      /* of those in the list that are this class's */
    const char *prefix; /* the class property that they are members of */
    bool defaults;      /* they are from the project, and not from a map */
    int depth;
} collector;

/* A name and its value. In JSON, only its class says what type a member has. */
typedef struct member {
    jib_node node, declaration;
    const char *name;
    json_t *value;
} member;

static void add_member(collector to, member it);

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

/* As in Tiled, a property takes the place of an inherited one with all its members. Returns whether
 * there was one. */
static bool remove_named(collector to, const char *name) {
    jib_property *all = to.properties->items;
    int32_t count = to.properties->count;
    to.properties->count = to.first;
    for (int32_t i = to.first; i < count; i++)
        if (strcmp(all[i].source, name) != 0)
            all[to.properties->count++] = all[i];
    return to.properties->count < count;
}

/* The members x and y make their class a pair, with null for one that is not set. */
static void join_coordinates(collector to) {
    jib_property *all = to.properties->items, pair = {.name = to.prefix};
    const json_t *axes[] = {json_null(), json_null()};
    int32_t count = to.properties->count;
    to.properties->count = to.first;
    for (int32_t i = to.first; i < count; i++) {
        bool is_y = jib_same_name(all[i].source, "y");
        if (is_y || jib_same_name(all[i].source, "x")) {
            axes[is_y] = all[i].value;
            pair.node = all[i].node;
        } else {
            all[to.properties->count++] = all[i];
        }
    }
    if (!pair.node.document)
        return;
    pair.value = jib_keep(pair.node.document->loader, json_pack("[OO]", axes[0], axes[1]));
    append(to, pair);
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

static void add_list(collector to, jib_node node, const char *key) {
    for (size_t i = 0; i < jib_node_count(node, key); i++) {
        jib_node property = jib_node_item(node, key, i);
        add_member(to, (member){property, property, jib_node_text(property, "name"),
                                json_object_get(property.json, "value")});
    }
}

/* `type` may be empty. */
static void add_object(collector to, jib_node node, json_t *members, jib_node type) {
    member it = {.node = node};
    json_object_foreach(members, it.name, it.value) {
        it.declaration = (jib_node){type.document, NULL};
        for (size_t i = 0; i < jib_node_count(type, "members"); i++)
            if (jib_node_is(jib_node_item(type, "members", i), "name", it.name))
                it.declaration = jib_node_item(type, "members", i);
        add_member(to, it);
    }
}

/* They are worked out once. A class that holds itself finds none there. */
static void add_defaults(collector to, int32_t type) {
    jib_list *known = &to.project->defaults[type];
    if (!known->capacity) {
        jib_node node = jib_tiled_type(to.project, type);
        jib_list found = {0};
        jib_reserve(node.document->loader, known, 1, sizeof(jib_property));
        add_list((collector){to.project, &found, 0, "", true, to.depth}, node, "members");
        *known = found.count ? found : *known;
    }
    for (int32_t i = 0; i < known->count; i++) {
        jib_property copy = ((const jib_property *)known->items)[i];
        copy.name = full_name(to, copy.node, copy.name);
        if (!copy.object)
            append(to, copy);
    }
}

static void add_class(collector to, member it, int32_t type) {
    jib_node definition = {it.node.document, NULL};
    to.prefix = full_name(to, it.node, it.name);
    to.first = to.properties->count;
    if (++to.depth > DEEPEST_CLASS)
        jib_node_fail(it.node, it.name, "is nested deeper than the limit of %d classes",
                      DEEPEST_CLASS);
    if (type >= 0) {
        definition = jib_tiled_type(to.project, type);
        add_defaults(to, type);
    }
    if (json_is_object(it.value))
        add_object(to, it.node, it.value, definition);
    else
        add_list(to, it.declaration, "properties");
    join_coordinates(to);
    for (int32_t i = to.first; i < to.properties->count; i++)
        ((jib_property *)to.properties->items)[i].source = it.name;
}

/* An object's id is 0 for none. */
static void add_reference(collector to, member it) {
    double id;
    if (jib_value_number(it.value, &id) && id != 0)
        append(to, (jib_property){it.node, full_name(to, it.node, it.name), it.value,
                                  jib_format(it.node.document->loader, "%.0f", id), it.name});
}

/* An enum may be saved as a number: the place of its word. */
static json_t *word_of(jib_node type, json_t *value) {
    double place;
    if (!jib_node_is(type, "storageType", "int") || jib_node_flag(type, "valuesAsFlags", false) ||
        !jib_value_number(value, &place) || !within(place, 0, INT32_MAX))
        return value;
    return json_array_get(json_object_get(type.json, "values"), (size_t)place);
}

static bool is_empty(const json_t *value) {
    return !value || json_is_null(value) || (json_is_string(value) && !json_string_length(value)) ||
           (json_is_array(value) && !json_array_size(value));
}

static void add_member(collector to, member it) {
    int32_t type = jib_tiled_type_of_property(to.project, it.declaration);
    bool replaces = remove_named(to, it.name);
    if (json_is_object(it.value) || jib_node_is(it.declaration, "type", "class") ||
        jib_node_has(it.declaration, "properties")) {
        add_class(to, it, type);
        return;
    }
    if (jib_node_is(it.declaration, "type", "object")) {
        add_reference(to, it);
        return;
    }
    json_t *value = type >= 0 ? word_of(jib_tiled_type(to.project, type), it.value) : it.value;
    if (is_empty(value) || (to.defaults && !replaces && jib_tiled_is_blank(it.node, value)))
        return;
    value = json_is_array(value) ? values_of_list(it.node.document->loader, value) : value;
    append(to, (jib_property){it.node, full_name(to, it.node, it.name), value, NULL, it.name});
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
        add_object(to, node, given, (jib_node){node.document, NULL});
    else
        add_list(to, node, "properties");
}

jib_list jib_tiled_properties(jib_tiled_project *project, jib_node node, const char *class_name,
                              const char *use) {
    jib_list properties = {0};
    jib_tiled_add_defaults(project, &properties, class_name, use);
    jib_tiled_add_properties(project, &properties, node);
    jib_tiled_drop_resolved_blanks(&properties, class_name);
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

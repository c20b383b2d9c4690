/* Custom types for Tiled to import. Numbers are text and switches are enums, so that each default
 * is empty: an export that resolves classes could not tell a default of 0 from one that was typed.
 */
#include <jansson.h>
#include <string.h>

#include "export.h"

#define PREFIX "jib." /* of the types that only members use */

typedef struct label {
    char text[96];
} label;

static label labelled(const char *prefix, const char *name, size_t length) {
    label made;
    snprintf(made.text, sizeof made.text, "%s%.*s", prefix, (int)length, name);
    return made;
}

static json_t *add_type(json_t *types, json_t *type) {
    json_object_set_new(type, "id", json_integer((json_int_t)json_array_size(types) + 1));
    if (json_array_append_new(types, type) != 0)
        cli_fail("out of memory");
    return type;
}

/* Returns its list of members. */
static json_t *add_class(json_t *types, const char *name, const char *color, json_t *uses) {
    json_t *type = json_pack("{ss ss ss sb so s[]}", "name", name, "type", "class", "color", color,
                             "drawFill", false, "useAs", uses, "members");
    return json_object_get(add_type(types, type), "members");
}

static json_t *add_member_class(json_t *types, const char *name) {
    return add_class(types, name, "#ffa0a0a4", json_pack("[s]", "property"));
}

/* `custom` names the class or the enum, if it is one. */
static void add(json_t *members, const char *name, const char *type, const char *custom) {
    json_t *blank = strcmp(type, "class") == 0    ? json_object()
                    : strcmp(type, "string") == 0 ? json_string("")
                                                  : json_integer(0);
    json_array_append_new(members, json_pack("{ss ss ss* so}", "name", name, "type", type,
                                             "propertyType", custom, "value", blank));
}

static void add_enum(json_t *types, const char *name, const char *const *choices) {
    json_t *values = json_pack("[s]", "");
    for (; *choices; choices++)
        json_array_append_new(values, json_string(*choices));
    add_type(types, json_pack("{ss ss ss so sb}", "name", name, "type", "enum", "storageType",
                              "string", "values", values, "valuesAsFlags", false));
}

static void add_key(json_t *types, json_t *members, const char *name, const jib_param *param) {
    label own = labelled(PREFIX, param->key, strlen(param->key));
    if (param->choices) {
        add_enum(types, own.text, param->choices);
        add(members, name, "string", own.text);
    } else if (param->type == JIB_PARAM_PAIR) {
        add(members, name, "class", PREFIX "pair");
    } else {
        add(members, name, "string", param->type == JIB_PARAM_BOOL ? PREFIX "switch" : NULL);
    }
}

static json_t *members_of_group(json_t *types, json_t *rig, const char *key, size_t length) {
    label name = labelled(PREFIX, key, length);
    for (size_t i = 0; i < json_array_size(types); i++) {
        json_t *type = json_array_get(types, i);
        if (strcmp(json_string_value(json_object_get(type, "name")), name.text) == 0)
            return json_object_get(type, "members");
    }
    add(rig, labelled("", key, length).text, "class", name.text);
    return add_member_class(types, name.text);
}

static void add_rig(json_t *types) {
    add_enum(types, PREFIX "switch", (const char *const[]){"true", "false", NULL});
    json_t *pair = add_member_class(types, PREFIX "pair");
    add(pair, "x", "string", NULL);
    add(pair, "y", "string", NULL);
    json_t *rig = add_member_class(types, PREFIX "rig");
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        const char *key = param->key, *dot = strchr(key, '.');
        add_key(types, dot ? members_of_group(types, rig, key, (size_t)(dot - key)) : rig,
                dot ? dot + 1 : key, param);
    }
}

static json_t *with_rig(json_t *members) {
    add(members, "rig", "string", NULL);
    add(members, "rig_keys", "class", PREFIX "rig");
    add(members, "zoom", "string", NULL);
    return members;
}

static void add_markers(json_t *types) {
    with_rig(add_class(types, "camera_map", "#ffa0a0a4", json_pack("[s]", "map")));
    with_rig(add_class(types, "camera_room", "#ff4f9dff", json_pack("[s]", "object")));
    json_t *zone =
        with_rig(add_class(types, "camera_zone", "#ffc77dff", json_pack("[s]", "object")));
    add(zone, "anchor", "object", NULL);
    add(zone, "anchor_weight", "class", PREFIX "pair");
    add(zone, "bounds", "object", NULL);
    add(zone, "priority", "string", NULL);
    json_t *rail = add_class(types, "camera_rail", "#ffffb347", json_pack("[s]", "object"));
    add(rail, "margin", "class", PREFIX "pair");
    json_t *cue = add_class(types, "camera_cue", "#ff5fd38d", json_pack("[ss]", "object", "tile"));
    add(cue, "inner_radius", "string", NULL);
    add(cue, "outer_radius", "string", NULL);
    add(cue, "weight", "string", NULL);
    add_class(types, "camera_bounds", "#ffff6b6b", json_pack("[s]", "object"));
}

void print_tiled_classes(void) {
    json_t *types = json_array();
    add_rig(types);
    add_markers(types);
    for (size_t i = 0; i < json_array_size(types); i++) {
        fputs(i ? ",\n" : "[\n", stdout);
        json_dumpf(json_array_get(types, i), stdout, 0);
    }
    puts("\n]");
    json_decref(types);
}

#include "zone_rigs.h"

#include <string.h>

#include "disk.h"
#include "paths.h"

typedef struct setting {
    const jib_param *param;
    jib_vec2 value;
} setting;

typedef struct zone_rig {
    jib_rig *rig;
    jib_keys keys;
    const char *name;
} zone_rig;

static const jib_param *param_named(const char *name) {
    for (int32_t i = 0; i < jib_param_count(); i++)
        if (jib_same_name(name, jib_param_at(i)->key))
            return jib_param_at(i);
    return NULL;
}

/* Whether a name starts with a group of keys, such as "lead", and then one of `joints`. */
static bool starts_as_key(const char *name, const char *joints) {
    char first[32];
    size_t length = strcspn(name, joints);
    snprintf(first, sizeof first, "%.*s", (int)length, name);
    for (int32_t i = 0; name[length] && i < jib_param_count(); i++) {
        const char *key = jib_param_at(i)->key;
        char group[32];
        snprintf(group, sizeof group, "%.*s", (int)strcspn(key, "."), key);
        if (jib_same_name(first, group))
            return true;
    }
    return false;
}

static bool read_value(const jib_param *param, const json_t *json, jib_vec2 *value) {
    const char *word = json_is_string(json) ? json_string_value(json) : "";
    bool flag;
    *value = vec(JIB_OFF, JIB_OFF);
    if (param->default_value.x == JIB_OFF && jib_same_name(word, "off"))
        return true;
    if (param->type == JIB_PARAM_PAIR)
        return jib_value_pair(json, value);
    if (param->type == JIB_PARAM_BOOL)
        return jib_value_flag(json, &flag) && (*value = vec(flag, 0), true);
    if (param->type != JIB_PARAM_CHOICE)
        return jib_value_number(json, &value->x);
    for (int i = 0; param->choices[i]; i++)
        value->x = jib_same_name(word, param->choices[i]) ? i : value->x;
    return value->x != JIB_OFF;
}

static void add_setting(jib_keys *keys, const jib_param *param, const jib_property *property) {
    jib_loader *loader = property->node.document->loader;
    jib_rig trial = *loader->rig;
    jib_vec2 value;
    if (!read_value(param, property->value, &value) ||
        jib_rig_set(&trial, param->key, value) != JIB_OK)
        jib_node_fail(property->node, property->name, "%s%s", param->rule,
                      param->type == JIB_PARAM_PAIR ? ", as one number or x, y" : "");
    setting *settings = keys->settings.items;
    for (int32_t i = 0; i < keys->settings.count; i++)
        if (settings[i].param == param) {
            settings[i].value = value;
            return;
        }
    APPEND(loader, &keys->settings, setting) = (setting){param, value};
}

static const jib_rig *read_named_rig(const jib_property *property) {
    jib_node node = property->node;
    jib_loader *loader = node.document->loader;
    const char *name = json_is_string(property->value) ? json_string_value(property->value) : "";
    jib_rig *rig = jib_allocate(loader, 1, sizeof *rig);
    for (int32_t i = 0; i < jib_preset_count(); i++)
        if (jib_same_name(name, jib_preset_name(i))) {
            *rig = jib_preset(jib_preset_name(i));
            return rig;
        }
    const char *path = jib_resolve_path(node, name);
    if (!jib_disk_has_file(path))
        jib_node_fail(node, property->name, "'%.100s' is neither a preset nor a rig file", name);
    if (!jib_rig_load(rig, path, loader->error))
        jib_abandon(loader);
    return rig;
}

/* Returns whether it was a rig key. */
static bool read_key(jib_keys *keys, const jib_property *property, bool strict) {
    const char *name = property->name;
    const jib_param *param = param_named(name);
    if (param)
        add_setting(keys, param, property);
    else if (strict ? strchr(name, '.') || starts_as_key(name, "_") : starts_as_key(name, "."))
        jib_node_fail(property->node, name, "unknown rig key; did you mean %s?",
                      jib_param_nearest(name)->key);
    return param != NULL;
}

static jib_list copy_settings(jib_loader *loader, jib_list settings) {
    jib_list copy = {0};
    for (int32_t i = 0; i < settings.count; i++)
        APPEND(loader, &copy, setting) = ((const setting *)settings.items)[i];
    return copy;
}

bool jib_keys_read(jib_loader *loader, jib_keys *keys, jib_list properties, bool strict) {
    const jib_property *rig = jib_property_find(properties, "rig");
    jib_keys inherited = loader->map_keys ? *loader->map_keys : (jib_keys){0};
    keys->zoom = jib_property_number(properties, "zoom", inherited.zoom, 1e-6, 1e6);
    keys->rig = rig ? read_named_rig(rig) : inherited.rig;
    keys->settings = rig ? (jib_list){0} : copy_settings(loader, inherited.settings);
    bool any = rig || jib_property_find(properties, "zoom");
    for (int32_t i = 0; i < properties.count; i++)
        any |= read_key(keys, (const jib_property *)properties.items + i, strict);
    return any;
}

static jib_rig rig_with_keys(const jib_rig *game_rig, const jib_keys *keys) {
    jib_rig rig = keys->rig ? *keys->rig : *game_rig;
    const setting *settings = keys->settings.items;
    for (int32_t i = 0; i < keys->settings.count; i++)
        jib_rig_set(&rig, settings[i].param->key, settings[i].value);
    return rig;
}

const jib_rig *jib_add_zone_rig(jib_node node, const char *zone_name, jib_keys keys) {
    jib_loader *loader = node.document->loader;
    if (keys.settings.count == 0)
        return keys.rig;
    jib_rig *rig = jib_allocate(loader, 1, sizeof *rig);
    jib_problem problem;
    *rig = rig_with_keys(loader->rig, &keys);
    if (jib_rig_validate(rig, &problem) != JIB_OK)
        jib_node_fail(node, problem.key, "%s", problem.rule);
    APPEND(loader, &loader->store->zone_rigs, zone_rig) = (zone_rig){rig, keys, zone_name};
    return rig;
}

bool jib_map_set_rig(jib_map *map, const jib_rig *rig, jib_file_error *error) {
    jib_list list = ((jib_map_store *)map)->zone_rigs;
    const zone_rig *zones = list.items;
    for (int32_t i = 0; i < list.count; i++) {
        jib_rig trial = rig_with_keys(rig, &zones[i].keys);
        jib_problem problem;
        if (jib_rig_validate(&trial, &problem) != JIB_OK)
            return jib_file_fail(error, map->files[0], 0, problem.key, "%s, in the zone '%s'",
                                 problem.rule, zones[i].name);
    }
    for (int32_t i = 0; i < list.count; i++)
        *zones[i].rig = rig_with_keys(rig, &zones[i].keys);
    return true;
}

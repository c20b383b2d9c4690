#include "zone_rigs.h"

#include <stdlib.h>
#include <string.h>

#include "disk.h"
#include "paths.h"

/* Keys that go over the game's rig. */
typedef struct zone_patch {
    const jib_patch *patch;
    const char *name;
} zone_patch;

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

/* No lead on an axis is harmless, but a leash or a box with no size there holds the camera fast. */
static void check_half(const jib_keys *keys, const jib_param *param, const jib_property *property,
                       int32_t kind) {
    jib_rig rig = keys->rig ? *keys->rig : *property->node.document->loader->rig;
    jib_vec2 value;
    jib_patch_apply(&keys->patch, &rig);
    jib_rig_get(&rig, param->key, &value);
    if (value.x == JIB_OFF && along(param->suggested, kind == JIB_VALUE_ONLY_X) != 0)
        jib_node_warn(property->node,
                      "%s has no %s, so that axis is 0, because the rig has this key off",
                      param->key, kind == JIB_VALUE_ONLY_X ? "y" : "x");
}

/* A half that is left unset keeps what the map's own keys gave it. */
static jib_value with_earlier_half(const jib_patch *patch, const jib_param *param,
                                   jib_value value) {
    ptrdiff_t row = param - jib_param_at(0);
    bool lacks_y = value.kind == JIB_VALUE_ONLY_X;
    jib_vec2 earlier;
    jib_rig_get(&patch->rig, param->key, &earlier);
    if (!patch->given[row] || (lacks_y ? patch->keeps_y : patch->keeps_x)[row])
        return value;
    earlier = earlier.x == JIB_OFF ? vec(0, 0) : earlier;
    jib_vec2 both = lacks_y ? vec(value.number.x, earlier.y) : vec(earlier.x, value.number.y);
    return (jib_value){JIB_VALUE_PAIR, both, NULL};
}

static void add_setting(jib_keys *keys, const jib_param *param, const jib_property *property) {
    jib_value value = jib_property_value(property, param->type == JIB_PARAM_BOOL);
    jib_key_error error;
    if (value.kind == JIB_VALUE_ONLY_X || value.kind == JIB_VALUE_ONLY_Y) {
        check_half(keys, param, property, value.kind);
        value = with_earlier_half(&keys->patch, param, value);
    }
    if (jib_patch_set(&keys->patch, param->key, &value, &error) != JIB_OK)
        jib_node_fail(property->node, property->name, "%s", error.cause);
    keys->patched = true;
}

static void read_named_rig(const jib_property *property, jib_keys *keys) {
    jib_node node = property->node;
    jib_loader *loader = node.document->loader;
    const char *name = json_is_string(property->value) ? json_string_value(property->value) : "";
    jib_rig *rig = jib_allocate(loader, 1, sizeof *rig);
    *keys = (jib_keys){.rig = rig, .zoom = keys->zoom};
    for (int32_t i = 0; i < jib_preset_count(); i++)
        if (jib_same_name(name, jib_preset_name(i))) {
            keys->preset = jib_preset_name(i);
            *rig = jib_preset(keys->preset);
            return;
        }
    const char *path = jib_resolve_path(node, name);
    if (!jib_disk_has_file(path))
        jib_node_fail(node, property->name, "'%.100s' is neither a preset nor a rig file", name);
    size_t size;
    char *text = jib_disk_read(path, &size, loader->error);
    bool read = text && jib_rig_parse(rig, text, size, path, loader->error);
    free(text);
    if (!read)
        jib_abandon(loader);
}

/* Whether at most `edits` letters, put in, left out or changed, make a name into a key. */
static bool is_near(const char *name, const char *key, int edits) {
    while (*name && jib_same_name((char[]){*name, 0}, (char[]){*key, 0}) && *key)
        name++, key++;
    if (edits == 0 || (!*name && !*key))
        return !*name && !*key;
    return (*name && is_near(name + 1, key, edits - 1)) ||
           (*key && is_near(name, key + 1, edits - 1)) ||
           (*name && *key && is_near(name + 1, key + 1, edits - 1));
}

/* A name that is no key is the game's own, unless it looks like a slip. */
static void check_name(const jib_property *property, bool in_zone) {
    const char *name = property->name;
    if (!strpbrk(name, "._"))
        return;
    const char *key = jib_param_nearest(name)->key;
    bool near_key = is_near(name, key, 2), grouped = in_zone && starts_as_key(name, "_");
    if (starts_as_key(name, ".") || (near_key && (grouped || (in_zone && strchr(name, '.')))))
        jib_node_fail(property->node, name, "unknown rig key; did you mean %s?", key);
    if (near_key || grouped)
        jib_node_warn(property->node, "%.100s is not a rig key, and is ignored; did you mean %s?",
                      name, key);
}

/* Returns whether it was a rig key. */
static bool read_key(jib_keys *keys, const jib_property *property, bool in_zone) {
    const jib_param *param = param_named(property->name);
    if (param)
        add_setting(keys, param, property);
    else
        check_name(property, in_zone);
    return param != NULL;
}

bool jib_keys_read(jib_loader *loader, jib_keys *keys, jib_list properties, bool in_zone) {
    const jib_property *rig = jib_property_find(properties, "rig");
    *keys = loader->map_keys ? *loader->map_keys : (jib_keys){0};
    keys->zoom = jib_property_number(properties, "zoom", keys->zoom, 1e-6, 1e6);
    if (rig)
        read_named_rig(rig, keys);
    bool any = rig || jib_property_find(properties, "zoom");
    for (int32_t i = 0; i < properties.count; i++)
        any |= read_key(keys, (const jib_property *)properties.items + i, in_zone);
    return any;
}

static bool lay_keys(const jib_patch *patch, jib_rig *rig, jib_problem *problem) {
    jib_patch_apply(patch, rig);
    return jib_rig_validate(rig, problem) == JIB_OK;
}

static void check_keys_over(jib_node node, const jib_patch *patch, jib_rig rig) {
    jib_problem problem;
    if (!lay_keys(patch, &rig, &problem))
        jib_node_fail(node, problem.key, "%s", problem.rule);
}

void jib_check_zone_keys(jib_node node, const char *zone_name, const jib_patch *patch) {
    jib_loader *loader = node.document->loader;
    check_keys_over(node, patch, *loader->rig);
    APPEND(loader, &loader->store->zone_patches, zone_patch) = (zone_patch){patch, zone_name};
}

void jib_give_keys(jib_node node, const char *zone_name, const jib_keys *keys, jib_zone *zone) {
    jib_loader *loader = node.document->loader;
    zone->zoom = keys->zoom;
    zone->rig = keys->rig;
    zone->preset = keys->preset;
    if (!keys->patched)
        return;
    zone->keys =
        memcpy(jib_allocate(loader, 1, sizeof keys->patch), &keys->patch, sizeof keys->patch);
    if (keys->rig)
        check_keys_over(node, zone->keys, *keys->rig);
    else
        jib_check_zone_keys(node, zone_name, zone->keys);
}

bool jib_map_set_rig(jib_map *map, const jib_rig *rig, jib_file_error *error) {
    jib_list list = ((jib_map_store *)map)->zone_patches;
    const zone_patch *zones = list.items;
    for (int32_t i = 0; i < list.count; i++) {
        jib_rig trial = *rig;
        jib_problem problem;
        if (!lay_keys(zones[i].patch, &trial, &problem))
            return jib_file_fail(error, map->files[0], 0, problem.key, "%s, in the zone '%s'",
                                 problem.rule, zones[i].name);
    }
    return true;
}

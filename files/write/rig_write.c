/* Written by hand, since jansson prints 0.1 with 17 digits and a pair on four lines. */
#include "rig_write.h"

#include <stdarg.h>
#include <string.h>

#include "number.h"

/* Fills `value`, and says whether it differs from the key's default. */
static bool is_set(const jib_rig *rig, const jib_param *param, jib_vec2 *value) {
    jib_rig_get(rig, param->key, value);
    return value->x != param->default_value.x ||
           (param->type == JIB_PARAM_PAIR && value->y != param->default_value.y);
}

jib_value_text jib_value_to_json(const jib_param *param, jib_vec2 value) {
    jib_value_text json;
    jib_number_text x = jib_number_format(value.x), y = jib_number_format(value.y);
    if (param->type == JIB_PARAM_BOOL)
        snprintf(json.text, sizeof json.text, "%s", value.x != 0 ? "true" : "false");
    else if (param->type == JIB_PARAM_CHOICE && value.x >= 0 && value.x <= param->max)
        snprintf(json.text, sizeof json.text, "\"%s\"", param->choices[(int)value.x]);
    else if (param->type == JIB_PARAM_PAIR && value.x != value.y)
        snprintf(json.text, sizeof json.text, "[%s, %s]", x.text, y.text);
    else
        snprintf(json.text, sizeof json.text, "%s", x.text);
    return json;
}

int jib_group_length(const char *key) {
    const char *dot = strchr(key, '.');
    return dot ? (int)(dot - key) : 0;
}

bool jib_same_group(const char *key, const char *other) {
    int group = jib_group_length(key);
    return group && strncmp(key, other, (size_t)group + 1) == 0;
}

JIB_PRINTF(2, 3) static void append(jib_rig_text *json, const char *format, ...) {
    size_t used = strlen(json->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(json->text + used, sizeof json->text - used, format, arguments);
    va_end(arguments);
}

/* The table keeps a group's keys together, so a group closes when the next key is not in it. */
static void append_key(jib_rig_text *json, const char *previous, const char *key) {
    int group = jib_group_length(key);
    bool same_group = jib_same_group(key, previous);
    append(json, jib_group_length(previous) && !same_group ? "\n  },\n" : ",\n");
    if (group && !same_group)
        append(json, "  \"%.*s\": {\n", group, key);
    append(json, "%s\"%s\": ", group ? "    " : "  ", group ? key + group + 1 : key);
}

jib_rig_text jib_rig_to_json(const jib_rig *rig) {
    jib_rig_text json = {""};
    const char *previous = "version";
    append(&json, "{\n  \"version\": %d", JIB_RIG_VERSION);
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        jib_vec2 value;
        if (!is_set(rig, param, &value))
            continue;
        append_key(&json, previous, param->key);
        append(&json, "%s", jib_value_to_json(param, value).text);
        previous = param->key;
    }
    append(&json, jib_group_length(previous) ? "\n  }\n}\n" : "\n}\n");
    return json;
}

static void put_key(jib_sink *sink, const jib_param *param, jib_value_text json, bool first) {
    jib_put(sink, first ? "\"" : ",\"");
    jib_put(sink, param->key);
    jib_put(sink, "\":");
    jib_put(sink, json.text);
}

static jib_value_text setting_text(const jib_param *param, jib_vec2 value) {
    return value.x == JIB_OFF ? (jib_value_text){"null"} : jib_value_to_json(param, value);
}

static jib_value_text half_pair_text(jib_vec2 value, bool keeps_x) {
    jib_value_text json;
    jib_number_text given = jib_number_format(keeps_x ? value.y : value.x);
    snprintf(json.text, sizeof json.text, keeps_x ? "[null, %s]" : "[%s, null]", given.text);
    return json;
}

void jib_put_keys(jib_sink *sink, const jib_rig *rig, const jib_rig *usual) {
    bool first = true;
    jib_put(sink, "{");
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        jib_vec2 value, other;
        jib_rig_get(rig, param->key, &value);
        jib_rig_get(usual, param->key, &other);
        if (value.x == other.x && value.y == other.y)
            continue;
        put_key(sink, param, setting_text(param, value), first);
        first = false;
    }
    jib_put(sink, "}");
}

void jib_put_patch(jib_sink *sink, const jib_patch *patch) {
    bool first = true;
    jib_put(sink, "{");
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        jib_vec2 value;
        if (!patch->given[i] || jib_rig_get(&patch->rig, param->key, &value) != JIB_OK)
            continue;
        bool halved = patch->keeps_x[i] || patch->keeps_y[i];
        put_key(sink, param,
                halved ? half_pair_text(value, patch->keeps_x[i]) : setting_text(param, value),
                first);
        first = false;
    }
    jib_put(sink, "}");
}

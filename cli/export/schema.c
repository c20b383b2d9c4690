/* The JSON Schema of a rig file, for editors to complete and check keys as they are typed. */
#include <jansson.h>
#include <math.h>

#include "export.h"

static json_t *number(double value) {
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *range(const jib_param *param) {
    return json_pack("{s:s, s:o, s:o}", "type",
                     param->type == JIB_PARAM_INTEGER ? "integer" : "number", "minimum",
                     number(param->min), "maximum", number(param->max));
}

static json_t *choices(const jib_param *param) {
    json_t *words = json_array();
    for (const char *const *word = param->choices; *word; word++)
        json_array_append_new(words, json_string(*word));
    return json_pack("{s:o}", "enum", words);
}

/* A pair's minimum and maximum apply to one number, and the rest to [x, y]. */
static json_t *type_of(const jib_param *param) {
    if (param->type == JIB_PARAM_CHOICE)
        return choices(param);
    if (param->type == JIB_PARAM_BOOL)
        return json_pack("{s:s}", "type", "boolean");
    json_t *type = range(param);
    if (param->type == JIB_PARAM_PAIR)
        json_object_update_new(type,
                               json_pack("{s:[s, s], s:o, s:i, s:i}", "type", "number", "array",
                                         "items", range(param), "minItems", 2, "maxItems", 2));
    return type;
}

static json_t *describe(const jib_param *param) {
    const char *unit = jib_unit_name(param->unit);
    bool optional = param->default_value.x == JIB_OFF;
    json_t *key = json_pack("{s:o}", "description",
                            json_sprintf("%s%s%s%s%s", param->help, *unit ? " In " : "", unit,
                                         *unit ? "." : "", optional ? " Off if absent." : ""));
    json_object_update_new(key, type_of(param));
    if (!optional)
        json_object_set_new(
            key, "default",
            json_loads(jib_value_to_json(param, param->default_value).text, JSON_DECODE_ANY, NULL));
    return key;
}

static json_t *closed_object(void) {
    return json_pack("{s:s, s:b, s:{}}", "type", "object", "additionalProperties", false,
                     "properties");
}

static void add_key(json_t *keys, const jib_param *param) {
    size_t group = (size_t)jib_group_length(param->key);
    if (group && !json_object_getn(keys, param->key, group))
        json_object_setn_new(keys, param->key, group, closed_object());
    if (group)
        keys = json_object_get(json_object_getn(keys, param->key, group), "properties");
    json_object_set_new(keys, param->key + group + (group > 0), describe(param));
}

void print_schema(void) {
    json_t *schema = json_pack("{s:s, s:s}", "$schema", "http://json-schema.org/draft-07/schema#",
                               "title", "A Jib camera rig");
    json_object_update_new(schema, closed_object());
    json_t *keys = json_object_get(schema, "properties");
    json_object_update_new(keys, json_pack("{s:{s:s}, s:{s:i}}", "$schema", "type", "string",
                                           "version", "const", JIB_RIG_VERSION));
    for (int32_t i = 0; i < jib_param_count(); i++)
        add_key(keys, jib_param_at(i));
    json_dumpf(schema, stdout, JSON_INDENT(1) | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(schema);
}

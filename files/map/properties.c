#include "properties.h"

#include <string.h>

const jib_property *jib_property_find(jib_list properties, const char *name) {
    const jib_property *all = properties.items;
    for (int32_t i = properties.count - 1; i >= 0; i--)
        if (jib_same_name(all[i].name, name))
            return &all[i];
    return NULL;
}

static int pair_of_text(const char *text, jib_vec2 *pair) {
    text += strspn(text, " [(");
    if (!jib_take_number(&text, &pair->x))
        return 0;
    text += *text == ',' || *text == ';';
    return jib_take_number(&text, &pair->y) && !text[strspn(text, " ])")] ? 2 : 0;
}

int jib_value_pair(const json_t *value, jib_vec2 *pair) {
    double both;
    if (jib_value_number(value, &both)) {
        *pair = vec(both, both);
        return 1;
    }
    if (json_is_string(value))
        return pair_of_text(json_string_value(value), pair);
    const json_t *x = json_array_get(value, 0), *y = json_array_get(value, 1);
    return 2 * (json_array_size(value) == 2 && (json_is_null(x) || jib_value_number(x, &pair->x)) &&
                (json_is_null(y) || jib_value_number(y, &pair->y)));
}

static int32_t kind_of_pair(const json_t *value) {
    return json_is_null(json_array_get(value, 0))   ? JIB_VALUE_ONLY_Y
           : json_is_null(json_array_get(value, 1)) ? JIB_VALUE_ONLY_X
                                                    : JIB_VALUE_PAIR;
}

static const char *trimmed(jib_loader *loader, const char *text) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return text[length] ? jib_format(loader, "%.*s", (int)length, text) : text;
}

jib_value jib_property_value(const jib_property *property, bool as_flag) {
    const char *text = json_string_value(property->value);
    jib_value value = {.text = text ? trimmed(property->node.document->loader, text) : NULL};
    int numbers = jib_value_pair(property->value, &value.number);
    bool flag;
    if (as_flag && jib_value_flag(property->value, &flag))
        return (jib_value){JIB_VALUE_BOOL, {flag, 0}, NULL};
    if (numbers)
        value.kind = numbers == 1 ? JIB_VALUE_NUMBER : kind_of_pair(property->value);
    else if (text)
        value.kind = jib_same_name(text, "off") ? JIB_VALUE_NULL : JIB_VALUE_TEXT;
    return value;
}

bool jib_property_flag(jib_list properties, const char *name, bool fallback) {
    const jib_property *found = jib_property_find(properties, name);
    if (found && !jib_value_flag(found->value, &fallback))
        jib_node_fail(found->node, found->name, "must be true or false");
    return fallback;
}

double jib_property_number(jib_list properties, const char *name, double fallback, double min,
                           double max) {
    const jib_property *found = jib_property_find(properties, name);
    if (found && !(jib_value_number(found->value, &fallback) && within(fallback, min, max)))
        jib_node_fail(found->node, found->name, "must be a number from %g to %g", min, max);
    return fallback;
}

jib_vec2 jib_property_pair(jib_list properties, const char *name, jib_vec2 fallback, double min,
                           double max) {
    const jib_property *found = jib_property_find(properties, name);
    if (found && !(jib_value_pair(found->value, &fallback) && within(fallback.x, min, max) &&
                   within(fallback.y, min, max)))
        jib_node_fail(found->node, found->name, "must be from %g to %g, as one number or x, y", min,
                      max);
    return fallback;
}

/* One parsed value into one key, and a set of such keys over a rig. */
#include "keys.h"

#include <stddef.h>

static bool decode_choice(const jib_param *param, const char *word, jib_vec2 *setting) {
    for (int32_t i = 0; word && param->choices[i]; i++)
        if (jib_is_same_word(word, param->choices[i])) {
            setting->x = i;
            return true;
        }
    return false;
}

/* Whether the value is of the key's type. Its range is jib_rig_set()'s to check. */
static bool decode_value(const jib_param *param, const jib_value *value, jib_vec2 *setting) {
    *setting = value->number;
    switch (value->kind) {
    case JIB_VALUE_NULL:
        *setting = param->default_value;
        return setting->x == JIB_OFF;
    case JIB_VALUE_BOOL:
        return param->type == JIB_PARAM_BOOL;
    case JIB_VALUE_NUMBER:
        setting->y = setting->x;
        return param->type != JIB_PARAM_BOOL && !param->choices && setting->x != JIB_OFF;
    case JIB_VALUE_ONLY_X:
    case JIB_VALUE_ONLY_Y:
        *setting =
            value->kind == JIB_VALUE_ONLY_X ? (jib_vec2){setting->x, 0} : (jib_vec2){0, setting->y};
        return param->type == JIB_PARAM_PAIR && setting->x != JIB_OFF;
    case JIB_VALUE_PAIR:
        return param->type == JIB_PARAM_PAIR && setting->x != JIB_OFF;
    case JIB_VALUE_TEXT:
        return param->choices && decode_choice(param, value->text, setting);
    default:
        return false;
    }
}

static void explain_value(jib_key_error *error, const jib_param *param, const jib_value *value) {
    const char *form = param->type == JIB_PARAM_PAIR     ? ", as one number or [x, y]"
                       : param->type == JIB_PARAM_NUMBER ? ", as one number"
                                                         : "";
    const char *quote = value->text && value->kind == JIB_VALUE_TEXT ? "\"" : "";
    char shown[61];
    jib_join_pieces(shown, sizeof shown, PIECES(value->text));
    jib_explain_key(error, param->key,
                    PIECES(param->rule, form, value->text ? ", not " : "", quote, shown, quote));
}

jib_status jib_patch_set(jib_patch *patch, const char *key, const jib_value *value,
                         jib_key_error *error) {
    const jib_param *param = jib_param_find(key);
    jib_vec2 setting;
    if (!param) {
        jib_explain_key(error, key ? key : "",
                        PIECES("unknown key; did you mean ", jib_param_nearest(key)->key, "?"));
        return JIB_UNKNOWN_KEY;
    }
    if (!decode_value(param, value, &setting) || jib_rig_set(&patch->rig, key, setting) != JIB_OK) {
        explain_value(error, param, value);
        return JIB_BAD_VALUE;
    }
    ptrdiff_t row = param - jib_param_at(0);
    patch->given[row] = true;
    patch->keeps_x[row] = value->kind == JIB_VALUE_ONLY_Y;
    patch->keeps_y[row] = value->kind == JIB_VALUE_ONLY_X;
    return JIB_OK;
}

void jib_patch_apply(const jib_patch *patch, jib_rig *rig) {
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const char *key = jib_param_at(i)->key;
        jib_vec2 setting, old;
        if (!patch->given[i] || jib_rig_get(&patch->rig, key, &setting) != JIB_OK)
            continue;
        bool halved = patch->keeps_x[i] || patch->keeps_y[i];
        if (halved && jib_rig_get(rig, key, &old) == JIB_OK && old.x != JIB_OFF)
            setting = (jib_vec2){patch->keeps_x[i] ? old.x : setting.x,
                                 patch->keeps_y[i] ? old.y : setting.y};
        jib_rig_set(rig, key, setting);
    }
}

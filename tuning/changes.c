#include "changes.h"

#include <stdio.h>

#include "knobs.h"
#include "vec.h"

static void show(char *text, size_t size, const jib_param *param, jib_vec2 value) {
    if (value.x == JIB_OFF)
        snprintf(text, size, "off");
    else if (param->type == JIB_PARAM_PAIR)
        snprintf(text, size, "[%g, %g]", value.x, value.y);
    else if (param->type == JIB_PARAM_CHOICE)
        snprintf(text, size, "%s", param->choices[(int)value.x]);
    else if (param->type == JIB_PARAM_BOOL)
        snprintf(text, size, "%s", value.x != 0 ? "true" : "false");
    else
        snprintf(text, size, "%g", value.x);
}

bool jib_rig_change(const jib_rig *before, const jib_rig *after, int32_t index,
                    jib_change *change) {
    const jib_param *param = jib_param_at(index);
    jib_vec2 from = jib_key_value(before, param), to = jib_key_value(after, param);
    change->key = param->key;
    show(change->before, sizeof change->before, param, from);
    show(change->after, sizeof change->after, param, to);
    return !vec_equal(from, to);
}

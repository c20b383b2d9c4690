/* A rig as a C initialiser. It names every field, since zero is not the default, and keeps to the
 * struct's order, as C++ demands. */
#include "export.h"
#include "number.h"

static jib_number_text c_number(double value) {
    return value == JIB_OFF ? (jib_number_text){"JIB_OFF"} : jib_number_format(value);
}

static void print_field(const jib_rig *rig, const jib_param *param) {
    int group = jib_group_length(param->key);
    jib_vec2 value;
    jib_rig_get(rig, param->key, &value);
    printf("%s%s = ", group ? "        " : "    .", param->key + group);
    if (param->type == JIB_PARAM_PAIR)
        printf("{%s, %s},\n", c_number(value.x).text, c_number(value.y).text);
    else if (param->type == JIB_PARAM_CHOICE)
        printf("%d, /* %s */\n", (int)value.x, param->choices[(int)value.x]);
    else if (param->type == JIB_PARAM_BOOL)
        printf("%s,\n", jib_value_to_json(param, value).text);
    else
        printf("%s,\n", c_number(value.x).text);
}

static const jib_param *field_after(int32_t offset) {
    const jib_param *next = NULL;
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        if (param->offset > offset && (!next || param->offset < next->offset))
            next = param;
    }
    return next;
}

void print_initialiser(const jib_rig *rig, const char *name) {
    const char *previous = "version";
    if (name)
        printf("static const jib_rig %s = ", name);
    printf("{\n    .version = %d,\n", JIB_RIG_VERSION);
    for (const jib_param *param = field_after(0); param; param = field_after(param->offset)) {
        bool joins = jib_same_group(previous, param->key);
        if (jib_group_length(previous) && !joins)
            printf("    },\n");
        if (jib_group_length(param->key) && !joins)
            printf("    .%.*s = {\n", jib_group_length(param->key), param->key);
        print_field(rig, param);
        previous = param->key;
    }
    printf("%s}%s\n", jib_group_length(previous) ? "    },\n" : "", name ? ";" : "");
}

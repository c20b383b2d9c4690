/* The rig reference, as Markdown. */
#include <string.h>

#include "export.h"

static const char introduction[] =
    "<!-- Made from the parameter table by `make rig-docs`. Edit src/rig/params.c, not this page. "
    "-->\n"
    "# Rig reference\n\n"
    "A rig is a camera's settings, and each setting is a key. This page lists every key, by its "
    "stage in\n[the pipeline](pipeline.md), and every preset.\n\n"
    "- `lead` is the look-ahead, `window` the dead zone, `ease` the damping, and `confine` the "
    "camera bounds.\n"
    "- `lead.distance` is `{\"lead\": {\"distance\": ...}}` in a [rig file](files.md#rig-files), "
    "and\n"
    "  `rig.lead.distance` in C.\n"
    "- A *pair* is `[x, y]`, or one number for both axes. A rig's y points down the screen.\n"
    "- A key whose default is *off* does nothing until it is given; 0 is not off. In C, off is "
    "`JIB_OFF`.\n"
    "- Units are the world's own. Screen pixels are those of the camera's viewport.\n"
    "- A box needs both corners, with its min below its max; a window's may be equal. The speed-up "
    "zone\n  needs both boxes, one inside the other.\n";

/* "must be from 0 to 1" gives "0 to 1". */
static const char *allowed(const jib_param *param) {
    const char *range = strstr(param->rule, "from ");
    return range ? range + strlen("from ") : param->rule + strlen("must be ");
}

static void print_key(const jib_param *param) {
    printf("| `%s` | %s%s | %s | ", param->key,
           param->type == JIB_PARAM_PAIR      ? "pair, "
           : param->type == JIB_PARAM_INTEGER ? "whole, "
                                              : "",
           allowed(param), jib_unit_name(param->unit));
    if (param->default_value.x == JIB_OFF)
        printf("off");
    else
        printf("`%s`", jib_value_to_json(param, param->default_value).text);
    printf(" | %s |\n", param->help);
}

static void print_keys(void) {
    const char *stage = "";
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        if (strcmp(stage, param->stage) != 0)
            printf(
                "\n## %c%s\n\n| key | values | unit | default | meaning |\n|---|---|---|---|---|\n",
                param->stage[0] - 'a' + 'A', param->stage + 1);
        stage = param->stage;
        print_key(param);
    }
}

void print_reference(void) {
    fputs(introduction, stdout);
    print_keys();
    printf("\n## Presets\n\n`jib presets NAME` prints one's keys.\n\n| name | what it does "
           "|\n|---|---|\n");
    for (int32_t i = 0; i < jib_preset_count(); i++)
        printf("| `%s` | %s |\n", jib_preset_name(i), jib_preset_help(i));
}

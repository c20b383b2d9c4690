#include "figure_limits.h"

#include <string.h>

static int32_t figure_named(const cli_option *option, const char *text, size_t length) {
    static const jib_report blank;
    char keys[512] = "";
    for (int32_t i = 0; i < JIB_FIGURE_COUNT; i++) {
        const char *key = jib_report_figure(&blank, i).key;
        if (text[length] && strlen(key) == length && strncmp(text, key, length) == 0)
            return i;
        snprintf(keys + strlen(keys), sizeof keys - strlen(keys), "%s%s", i ? ", " : "", key);
    }
    cli_fail("--%s %s: must be %s, with one of: %s", option->name, text, option->value, keys);
}

static void take_limit(const cli_option *option, const char *text, int32_t sign) {
    size_t length = strcspn(text, "=");
    jib_limit limit = {figure_named(option, text, length), sign, 0};
    cli_take_number(&(cli_option){option->name, option->value, .to = &limit.value},
                    text + length + 1);
    jib_limits_add(option->to, limit);
}

void cli_take_max(const cli_option *option, const char *text) {
    take_limit(option, text, 1);
}

void cli_take_min(const cli_option *option, const char *text) {
    take_limit(option, text, -1);
}

#include "node.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "number.h"

enum { MOST_WARNINGS = 100 };

void jib_node_fail(jib_node node, const char *place, const char *format, ...) {
    jib_loader *loader = node.document->loader;
    char cause[sizeof loader->error->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (loader->lost_type)
        snprintf(cause + strlen(cause), sizeof cause - strlen(cause),
                 "; no .tiled-project with the type '%s' was found", loader->lost_type);
    jib_file_fail(loader->error, node.document->path, jib_node_line(node), place, "%s%s", cause,
                  loader->advice ? loader->advice : "");
    jib_abandon(loader);
}

void jib_node_warn(jib_node node, const char *format, ...) {
    jib_loader *loader = node.document->loader;
    if (loader->warnings.count == MOST_WARNINGS)
        return;
    jib_file_error warning;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.cause, sizeof warning.cause, format, arguments);
    va_end(arguments);
    jib_file_fail(&warning, node.document->path, jib_node_line(node), NULL, "%s", warning.cause);
    APPEND(loader, &loader->warnings, const char *) = jib_format(loader, "%s", warning.text);
}

static json_t *value_of(jib_node node, const char *key) {
    json_t *value = json_object_get(node.json, key);
    return json_is_null(value) ? NULL : value;
}

bool jib_node_has(jib_node node, const char *key) {
    return value_of(node, key) != NULL;
}

const char *jib_node_text(jib_node node, const char *key) {
    const json_t *value = value_of(node, key);
    if (value && !json_is_string(value))
        jib_node_fail(node, key, "must be text");
    return value ? json_string_value(value) : "";
}

bool jib_node_is(jib_node node, const char *key, const char *text) {
    return strcmp(jib_node_text(node, key), text) == 0;
}

bool jib_take_number(const char **text, double *number) {
    const char *start = *text + strspn(*text, " \t\r\n");
    size_t size = strspn(start, "0123456789+-.eE");
    *text = start + size + strspn(start + size, " \t\r\n");
    return jib_number_parse(start, size, '.', number) && fabs(*number) <= JIB_MAX_VALUE;
}

bool jib_value_number(const json_t *value, double *number) {
    const char *text = json_string_value(value);
    *number = json_number_value(value);
    return text ? jib_take_number(&text, number) && !*text : json_is_number(value) && sane(*number);
}

bool jib_value_flag(const json_t *value, bool *flag) {
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    double number;
    bool counted = jib_value_number(value, &number) && (number == 0 || number == 1);
    *flag = json_is_true(value) || jib_same_name(text, "true") || (counted && number == 1);
    return *flag || counted || json_is_false(value) || jib_same_name(text, "false");
}

bool jib_node_flag(jib_node node, const char *key, bool fallback) {
    const json_t *value = value_of(node, key);
    if (value && !jib_value_flag(value, &fallback))
        jib_node_fail(node, key, "must be true or false, or 1 or 0");
    return fallback;
}

/* NaN if it is no number. */
static double number_at(jib_node node, const char *key, double fallback) {
    const json_t *value = value_of(node, key);
    if (!value && isnan(fallback))
        jib_node_fail(node, key, "is missing");
    return !value || jib_value_number(value, &fallback) ? fallback : NAN;
}

double jib_node_number(jib_node node, const char *key, double fallback) {
    double number = number_at(node, key, fallback);
    if (!within(number, -FURTHEST, FURTHEST))
        jib_node_fail(node, key, "must be a number from -1e9 to 1e9");
    return number;
}

int64_t jib_node_integer(jib_node node, const char *key, double fallback, int64_t min,
                         int64_t max) {
    double number = number_at(node, key, fallback);
    if (!within(number, (double)min, (double)max) || number != floor(number))
        jib_node_fail(node, key, "must be a whole number from %" PRId64 " to %" PRId64, min, max);
    return (int64_t)number;
}

jib_vec2 jib_node_vec(jib_node node, const char *x, const char *y, double fallback) {
    double first = jib_node_number(node, x, fallback);
    return vec(first, jib_node_number(node, y, fallback));
}

void jib_node_numbers(jib_node node, const char *key, double *numbers, size_t count) {
    const json_t *array = value_of(node, key);
    for (size_t i = 0; i < count; i++)
        if (!jib_value_number(json_array_get(array, i), &numbers[i]) || fabs(numbers[i]) > FURTHEST)
            jib_node_fail(node, key, "must be %zu numbers from -1e9 to 1e9", count);
}

int jib_node_choice(jib_node node, const char *key, const char *const *words) {
    const char *text = jib_node_text(node, key);
    char allowed[256] = "";
    for (int i = 0; words[i]; i++) {
        if (!*text || strcmp(text, words[i]) == 0)
            return i;
        size_t used = strlen(allowed);
        snprintf(allowed + used, sizeof allowed - used, "%s%s",
                 !i             ? ""
                 : words[i + 1] ? ", "
                                : " or ",
                 words[i]);
    }
    jib_node_fail(node, key, "must be %s, not '%.40s'", allowed, text);
}

uint32_t jib_node_color(jib_node node, const char *key, uint32_t fallback) {
    const char *text = jib_node_text(node, key), *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (!*text)
        return fallback;
    if (digits[length] || (length != 6 && length != 8))
        jib_node_fail(node, key, "must be #RRGGBB or #AARRGGBB, not '%.40s'", text);
    uint32_t argb = (uint32_t)strtoul(digits, NULL, 16);
    return argb << 8 | (length == 6 ? 0xff : argb >> 24);
}

jib_node jib_node_child(jib_node node, const char *key) {
    json_t *child = value_of(node, key);
    if (child && !json_is_object(child))
        jib_node_fail(node, key, "must be an object");
    return (jib_node){node.document, child};
}

size_t jib_node_count(jib_node node, const char *key) {
    const json_t *array = value_of(node, key);
    if (array && !json_is_array(array))
        jib_node_fail(node, key, "must be an array");
    return json_array_size(array);
}

jib_node jib_node_item(jib_node node, const char *key, size_t index) {
    json_t *item = json_array_get(value_of(node, key), index);
    if (!json_is_object(item))
        jib_node_fail(node, key, "must hold only objects");
    return (jib_node){node.document, item};
}

jib_bulk jib_node_bulk(jib_node node, const char *key) {
    jib_bulk bulk = {NULL, 0, 0};
    jib_json_bulk(node.document->tree, node.json, key, &bulk);
    if (jib_node_count(node, key) > 0 || bulk.first_misfit < bulk.count)
        jib_node_fail(node, key, "must hold only objects");
    return bulk;
}

jib_node jib_node_bulk_item(jib_node node, jib_bulk bulk, size_t index) {
    return (jib_node){node.document, jib_json_bulk_object(node.document->tree, bulk, index)};
}

/* The next letter or digit, in lower case; 0 at the end. */
static int take_letter(const char **name) {
    *name += strspn(*name, " ._-");
    int letter = **name ? (unsigned char)*(*name)++ : 0;
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool jib_same_name(const char *a, const char *b) {
    for (int letter = 1; letter;)
        if ((letter = take_letter(&a)) != take_letter(&b))
            return false;
    return true;
}

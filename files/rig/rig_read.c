/* A rig file, key by key through the parameter table. */
#include <stdlib.h>
#include <string.h>

#include "text.h"

typedef struct rig_reader {
    const char *text, *name;
    jib_file_error *error;
    const json_t *root;
    jib_rig rig;
} rig_reader;

/* Where "name": next stands as a key, or NULL. */
static const char *find_key(const char *text, const char *name, size_t length) {
    for (const char *at = text; (at = strchr(at, '"')); at++)
        if (strncmp(at + 1, name, length) == 0 && at[length + 1] == '"' &&
            at[length + 2 + strspn(at + length + 2, " \t\r\n")] == ':')
            return at;
    return NULL;
}

/* Jansson keeps no positions, so the key is looked up in the text. 0 if it is not there. */
static int64_t line_of(const char *text, const char *key) {
    const char *dot = strchr(key, '.');
    const char *at = find_key(text, key, strlen(key));
    if (!at && dot && (at = find_key(text, key, (size_t)(dot - key))))
        at = find_key(at, dot + 1, strlen(dot + 1));
    return at ? jib_line_at(text, at) : 0;
}

#define FAIL(reader, key, ...)                                                                     \
    jib_file_fail((reader)->error, (reader)->name, line_of((reader)->text, key), key, __VA_ARGS__)

static bool read_choice(const jib_param *param, const char *word, double *index) {
    for (int i = 0; word && param->choices[i]; i++)
        if (strcmp(word, param->choices[i]) == 0) {
            *index = i;
            return true;
        }
    return false;
}

static bool read_number(const json_t *json, double *number) {
    *number = json_number_value(json);
    return json_is_number(json) && *number != JIB_OFF;
}

static bool read_value(const jib_param *param, const json_t *json, jib_vec2 *value) {
    *value = param->default_value;
    if (json_is_null(json))
        return value->x == JIB_OFF;
    if (param->type == JIB_PARAM_CHOICE)
        return read_choice(param, json_string_value(json), &value->x);
    if (param->type == JIB_PARAM_BOOL) {
        value->x = json_is_true(json);
        return json_is_boolean(json);
    }
    if (param->type == JIB_PARAM_PAIR && json_array_size(json) == 2)
        return read_number(json_array_get(json, 0), &value->x) &&
               read_number(json_array_get(json, 1), &value->y);
    return read_number(json, &value->x) && read_number(json, &value->y);
}

static bool read_param(rig_reader *reader, const jib_param *param, const json_t *json) {
    jib_vec2 value;
    if (read_value(param, json, &value) && jib_rig_set(&reader->rig, param->key, value) == JIB_OK)
        return true;
    const char *form = param->type == JIB_PARAM_PAIR     ? ", as one number or [x, y]"
                       : param->type == JIB_PARAM_NUMBER ? ", as one number"
                                                         : "";
    char *given = json_dumps(json, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    FAIL(reader, param->key, "%s%s, not %.60s", param->rule, form, given ? given : "this");
    free(given);
    return false;
}

static const jib_param *first_in_group(const char *group) {
    size_t length = strlen(group);
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const char *key = jib_param_at(i)->key;
        if (strncmp(key, group, length) == 0 && key[length] == '.')
            return jib_param_at(i);
    }
    return NULL;
}

static bool read_key(rig_reader *reader, const char *key, const json_t *json) {
    const jib_param *param = jib_param_find(key);
    if (param)
        return read_param(reader, param, json);
    if ((param = first_in_group(key)))
        return FAIL(reader, key, "must be an object of keys, such as {\"%s\": ...}",
                    strchr(param->key, '.') + 1);
    return FAIL(reader, key, "unknown key; did you mean %s?", jib_param_nearest(key)->key);
}

static bool read_group(rig_reader *reader, const char *group, json_t *members) {
    const char *name;
    const json_t *json;
    json_object_foreach(members, name, json) {
        char key[128];
        snprintf(key, sizeof key, "%s.%s", group, name);
        if (json_object_get(reader->root, key))
            return FAIL(reader, key, "is given twice: here, and inside \"%s\"", group);
        if (!read_key(reader, key, json))
            return false;
    }
    return true;
}

static bool read_member(rig_reader *reader, const char *key, json_t *json) {
    if (strcmp(key, "version") == 0)
        return true;
    if (strcmp(key, "$schema") == 0)
        return json_is_string(json) || FAIL(reader, key, "must be text");
    bool is_group = json_is_object(json) && !jib_param_find(key) &&
                    (json_object_size(json) > 0 || first_in_group(key));
    return is_group ? read_group(reader, key, json) : read_key(reader, key, json);
}

/* Comes first: a later version's keys would only look like mistakes. */
static bool check_version(rig_reader *reader) {
    const json_t *version = json_object_get(reader->root, "version");
    if (!version || json_number_value(version) == JIB_RIG_VERSION)
        return true;
    bool later = json_number_value(version) > JIB_RIG_VERSION;
    return FAIL(reader, "version", "must be the number %d%s", JIB_RIG_VERSION,
                later ? "; this file is for a later Jib than " JIB_VERSION : "");
}

static bool read_root(rig_reader *reader, json_t *root) {
    reader->root = root;
    if (!json_is_object(root))
        return jib_file_fail(reader->error, reader->name, 1, NULL, "a rig is one JSON object");
    if (!check_version(reader))
        return false;
    const char *key;
    json_t *json;
    json_object_foreach(root, key, json) {
        if (!read_member(reader, key, json))
            return false;
    }
    jib_problem problem;
    return jib_rig_validate(&reader->rig, &problem) == JIB_OK ||
           FAIL(reader, problem.key, "%s", problem.rule);
}

/* Decodes `text` in place; it has room for a NUL after it. */
static bool parse(jib_rig *rig, char *text, size_t size, const char *name, jib_file_error *error) {
    size = jib_decode_text(text, size);
    if (strspn(text, " \t\r\n") == size)
        return jib_file_fail(error, name, 0, NULL, "is empty; the least that a rig holds is {}");
    rig_reader reader = {.text = text, .name = name, .error = error, .rig = jib_rig_default()};
    json_t *root = jib_parse_json(text, size, JSON_DECODE_INT_AS_REAL, name, error);
    bool read = root && read_root(&reader, root);
    json_decref(root);
    if (read)
        *rig = reader.rig;
    return read;
}

bool jib_rig_parse(jib_rig *rig, const char *text, size_t size, const char *name,
                   jib_file_error *error) {
    if (!jib_size_fits(size, JIB_MAX_RIG_BYTES, name, error))
        return false;
    char *copy = malloc(size + 1);
    bool read = copy ? parse(rig, memcpy(copy, text, size), size, name, error)
                     : jib_file_fail(error, name, 0, NULL, "out of memory");
    free(copy);
    return read;
}

bool jib_rig_load(jib_rig *rig, const char *path, jib_file_error *error) {
    size_t size;
    char *text = jib_read_file(path, JIB_MAX_RIG_BYTES, &size, error);
    bool read = text && parse(rig, text, size, path, error);
    free(text);
    return read;
}

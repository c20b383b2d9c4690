/* A rig file, parsed here and read by the library's own reader. */
#include <stdlib.h>
#include <string.h>

#include "jib/keys.h"
#include "text.h"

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

static jib_value value_of(const json_t *json) {
    const json_t *x = json_array_get(json, 0), *y = json_array_get(json, 1);
    if (json_array_size(json) == 2 && json_is_number(x) && json_is_number(y))
        return (jib_value){JIB_VALUE_PAIR, {json_number_value(x), json_number_value(y)}, NULL};
    if (json_is_boolean(json))
        return (jib_value){JIB_VALUE_BOOL, {json_is_true(json), 0}, NULL};
    int32_t kind = json_is_number(json)   ? JIB_VALUE_NUMBER
                   : json_is_string(json) ? JIB_VALUE_TEXT
                   : json_is_object(json) ? JIB_VALUE_OBJECT
                   : json_is_null(json)   ? JIB_VALUE_NULL
                                          : JIB_VALUE_OTHER;
    return (jib_value){kind, {json_number_value(json), 0}, json_string_value(json)};
}

static void add_member(jib_rig_reader *reader, const char *group, const char *name,
                       const json_t *json) {
    jib_value value = value_of(json);
    char *shown = json_dumps(json, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    value.text = value.text ? value.text : shown;
    jib_rig_reader_add(reader, group, name, &value);
    free(shown);
}

static bool read_root(jib_rig *rig, json_t *root, const char *text, const char *name,
                      jib_file_error *error) {
    if (!json_is_object(root))
        return jib_file_fail(error, name, 1, NULL, "not a rig file: a rig is one JSON object");
    jib_rig_reader reader = {.fault = 0};
    const char *key, *inner_key;
    json_t *json, *inner;
    json_object_foreach(root, key, json) {
        add_member(&reader, NULL, key, json);
        json_object_foreach(json, inner_key, inner) add_member(&reader, key, inner_key, inner);
    }
    jib_rig read = jib_rig_default();
    const char *place = reader.error.key;
    if (jib_rig_reader_finish(&reader, &read) != JIB_OK)
        return jib_file_fail(error, name, *place ? line_of(text, place) : 0, place, "%s",
                             reader.error.cause);
    *rig = read;
    return true;
}

static bool parse(jib_rig *rig, const char *text, size_t size, const char *name,
                  jib_file_error *error) {
    if (strspn(text, " \t\r\n") == size)
        return jib_file_fail(error, name, 0, NULL, "is empty; a rig file must hold at least {}");
    json_t *root = jib_parse_json(text, size, JSON_DECODE_INT_AS_REAL, name, error);
    bool read = root && read_root(rig, root, text, name, error);
    json_decref(root);
    return read;
}

bool jib_rig_parse(jib_rig *rig, const char *text, size_t size, const char *name,
                   jib_file_error *error) {
    if (!jib_size_fits(size, JIB_MAX_RIG_BYTES, name, error))
        return false;
    char *copy = malloc(size + 1);
    if (!copy)
        return jib_file_fail(error, name, 0, NULL, "out of memory");
    memcpy(copy, text, size);
    bool read = jib_decode_text(&copy, &size, name, error) && parse(rig, copy, size, name, error);
    free(copy);
    return read;
}

bool jib_rig_load(jib_rig *rig, const char *path, jib_file_error *error) {
    size_t size;
    char *text = jib_read_file(path, JIB_MAX_RIG_BYTES, &size, error);
    bool read =
        text && jib_decode_text(&text, &size, path, error) && parse(rig, text, size, path, error);
    free(text);
    return read;
}

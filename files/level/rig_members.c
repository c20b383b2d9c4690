#include "rig_members.h"

#include "jib/level_file.h"

enum { NAME_BYTES = 128 };

/* An array of two, of which one may be null. */
static int32_t read_pair(const jib_tokens *json, int32_t value, jib_vec2 *pair) {
    if (jib_token_items(json, value) != 2 || jib_token_after(json, value) != value + 3)
        return JIB_VALUE_OTHER;
    bool has_x = jib_token_number(json, value + 1, &pair->x);
    bool has_y = jib_token_number(json, value + 2, &pair->y);
    if (has_x == has_y)
        return has_x ? JIB_VALUE_PAIR : JIB_VALUE_OTHER;
    if (jib_token_kind(json, has_x ? value + 2 : value + 1) != 'n')
        return JIB_VALUE_OTHER;
    return has_x ? JIB_VALUE_ONLY_X : JIB_VALUE_ONLY_Y;
}

static int32_t read_kind(const jib_tokens *json, int32_t value, jib_vec2 *number) {
    char first = jib_token_kind(json, value);
    switch (first) {
    case '"':
        return JIB_VALUE_TEXT;
    case '{':
        return JIB_VALUE_OBJECT;
    case '[':
        return read_pair(json, value, number);
    case 'n':
        return JIB_VALUE_NULL;
    case 't':
    case 'f':
        number->x = first == 't';
        return JIB_VALUE_BOOL;
    default:
        return jib_token_number(json, value, &number->x) ? JIB_VALUE_NUMBER : JIB_VALUE_OTHER;
    }
}

static void add_members(const jib_tokens *json, int32_t object, jib_rig_reader *reader,
                        const char *group) {
    char name[NAME_BYTES], shown[NAME_BYTES];
    FOR_EACH_NAME (json, object, member) {
        jib_token_text(json, member, name, sizeof name);
        jib_token_text(json, member + 1, shown, sizeof shown);
        jib_value value = {.text = shown};
        value.kind = read_kind(json, member + 1, &value.number);
        jib_rig_reader_add(reader, group, name, &value);
        if (!group && value.kind == JIB_VALUE_OBJECT)
            add_members(json, member + 1, reader, name);
    }
}

void jib_read_rig_members(const jib_tokens *json, int32_t object, jib_rig_reader *reader) {
    add_members(json, object, reader, NULL);
}

bool jib_rig_from_json(jib_rig *rig, const char *text, size_t size, const char *name,
                       jib_file_error *error) {
    enum { MOST_TOKENS = 6 * JIB_MAX_RIG_KEYS }; /* a key takes up to 4, and its group 2 */
    int memory[MOST_TOKENS * (JIB_TOKEN_BYTES / sizeof(int))];
    jib_tokens json = {text, name, error, memory, sizeof memory, 0};
    if (!jib_tokens_read_start(&json, size))
        return jib_file_fail(error, name, 0, NULL,
                             "not a rig file: it has far more keys than a rig does");
    if (!jib_tokens_read(&json, size))
        return false;
    if (jib_token_kind(&json, 0) != '{')
        return jib_token_fail(&json, 0, NULL, "not a rig file: a rig is one JSON object");
    jib_rig_reader reader = {.fault = 0};
    jib_rig read = jib_rig_default();
    jib_read_rig_members(&json, 0, &reader);
    if (jib_rig_reader_finish(&reader, &read) != JIB_OK)
        return jib_file_fail(error, name, 0, reader.error.key, "%s", reader.error.cause);
    *rig = read;
    return true;
}

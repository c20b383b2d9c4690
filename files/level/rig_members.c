#include "rig_members.h"

#include <stdio.h>

#include "jib/level_file.h"

enum { NAME_BYTES = 128 };

/* Leaves the cursor after the value. `shown` holds its text. */
static jib_value take_value(jib_cursor *cursor, char shown[NAME_BYTES]) {
    char first = jib_cursor_peek(cursor);
    const char *from = cursor->at;
    double numbers[2] = {first == 't', 0};
    int32_t kind = first == '{'                   ? JIB_VALUE_OBJECT
                   : first == 'n'                 ? JIB_VALUE_NULL
                   : first == 't' || first == 'f' ? JIB_VALUE_BOOL
                                                  : JIB_VALUE_OTHER;
    if (first == '"') {
        jib_cursor_string(cursor, shown, NAME_BYTES);
        return (jib_value){JIB_VALUE_TEXT, {0, 0}, shown};
    }
    if (jib_cursor_number(cursor, numbers))
        kind = JIB_VALUE_NUMBER;
    else if (jib_cursor_numbers(cursor, numbers, 2))
        kind = JIB_VALUE_PAIR;
    else
        jib_cursor_skip(cursor);
    snprintf(shown, NAME_BYTES, "%.*s", (int)(cursor->at - from), from);
    return (jib_value){kind, {numbers[0], numbers[1]}, shown};
}

static void add_members(jib_cursor *cursor, jib_rig_reader *reader, const char *group) {
    char name[NAME_BYTES], shown[NAME_BYTES];
    for (bool first = true; jib_cursor_next(cursor, first); first = false) {
        jib_cursor_string(cursor, name, sizeof name);
        jib_cursor inner = *cursor;
        jib_value value = take_value(cursor, shown);
        jib_rig_reader_add(reader, group, name, &value);
        if (!group && value.kind == JIB_VALUE_OBJECT)
            add_members(&inner, reader, name);
    }
}

void jib_read_rig_members(jib_cursor *cursor, jib_rig_reader *reader) {
    add_members(cursor, reader, NULL);
}

bool jib_rig_from_json(jib_rig *rig, const char *text, size_t size, const char *name,
                       jib_file_error *error) {
    jib_cursor cursor;
    if (!jib_cursor_open(&cursor, text, size, name, error))
        return false;
    if (jib_cursor_peek(&cursor) != '{')
        return jib_cursor_fail(&cursor, NULL, "not a rig file: a rig is one JSON object");
    jib_rig_reader reader = {.fault = 0};
    jib_rig read = jib_rig_default();
    jib_read_rig_members(&cursor, &reader);
    if (jib_rig_reader_finish(&reader, &read) != JIB_OK)
        return jib_file_fail(error, name, 0, reader.error.key, "%s", reader.error.cause);
    *rig = read;
    return true;
}

#include "level_write.h"

#include "../write/rig_write.h"
#include "fields.h"

static void put_numbers(jib_sink *sink, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        jib_put(sink, i ? "," : "[");
        jib_put_number(sink, numbers[i]);
    }
    jib_put(sink, "]");
}

static void put_points(jib_sink *sink, const jib_vec2 *points, size_t count) {
    jib_put(sink, "[");
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            jib_put(sink, ",");
        put_numbers(sink, (const double *)&points[i], 2);
    }
    jib_put(sink, "]");
}

static void put_value(jib_sink *sink, jib_field_type type, const void *value, size_t size) {
    jib_rig usual;
    switch (type) {
    case JIB_FIELD_NUMBER:
        jib_put_number(sink, *(const double *)value);
        break;
    case JIB_FIELD_WHOLE:
        jib_put_number(sink, *(const int32_t *)value);
        break;
    case JIB_FIELD_PAIR:
    case JIB_FIELD_RECT:
        put_numbers(sink, value, size / sizeof(double));
        break;
    case JIB_FIELD_POINTS:
        put_points(sink, value, size / sizeof(jib_vec2));
        break;
    case JIB_FIELD_RIG:
        usual = jib_rig_default();
        jib_put_keys(sink, value, &usual);
        break;
    case JIB_FIELD_KEYS:
        jib_put_patch(sink, value);
        break;
    }
}

static bool is_written(const jib_field *field, const char *value, size_t size) {
    if (field->type == JIB_FIELD_RIG || field->type == JIB_FIELD_KEYS)
        return value != NULL;
    bool written = field->flags & (JIB_REQUIRED | JIB_SHOWN);
    for (size_t i = 0; !written && i < size; i++)
        written = value[i] != 0;
    return written;
}

static void put_name(jib_sink *sink, const char *name, bool first) {
    jib_put(sink, first ? "\"" : ",\"");
    jib_put(sink, name);
    jib_put(sink, "\":");
}

static void put_preset(jib_sink *sink, const char *name) {
    jib_put(sink, "\"");
    jib_put(sink, name);
    jib_put(sink, "\"");
}

static void put_item(jib_sink *sink, const char *item, const jib_field *field) {
    jib_put(sink, "{");
    for (bool first = true; field->name; field++) {
        size_t size;
        const void *value = jib_field_bytes(item, field, &size);
        if (!is_written(field, value, size))
            continue;
        put_name(sink, field->name, first);
        if (jib_field_preset(item, field))
            put_preset(sink, value);
        else
            put_value(sink, field->type, value, size);
        first = false;
    }
    jib_put(sink, "}");
}

void jib_put_level(jib_sink *sink, const jib_level *level) {
    jib_put(sink, "{");
    for (const jib_part *part = jib_parts; part->name; part++) {
        put_name(sink, part->name, part == jib_parts);
        jib_put(sink, "[");
        for (int32_t i = 0; i < jib_part_count(level, part); i++) {
            if (i > 0)
                jib_put(sink, ",");
            put_item(sink, jib_part_item(level, part, i), part->fields);
        }
        jib_put(sink, "]");
    }
    jib_put(sink, "}");
}

size_t jib_level_to_json(const jib_level *level, char *text, size_t capacity) {
    jib_buffer buffer = jib_buffer_of(text, capacity);
    jib_put_level(&buffer.sink, level);
    return buffer.size;
}

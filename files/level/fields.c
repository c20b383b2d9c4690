#include "fields.h"

#include <string.h>

#include "../write/sink.h"

// clang-format off
#define FIELD(part, name, type) #name, offsetof(jib_##part, name), JIB_FIELD_##type
#define END {NULL, 0, JIB_FIELD_NUMBER, 0, 0}

static const jib_field room_fields[] = {{"rect", 0, JIB_FIELD_RECT, JIB_REQUIRED | JIB_BARE, 0}, END};
static const jib_field polygon_fields[] = {{FIELD(polygon, points, POINTS), JIB_REQUIRED | JIB_BARE, 0}, END};
static const jib_field zone_fields[] = {
    {FIELD(zone, region, RECT), JIB_SHOWN, 0},
    {FIELD(zone, priority, WHOLE), JIB_SHOWN, 0},
    {FIELD(zone, zoom, NUMBER), 0, 0},
    {FIELD(zone, anchor, PAIR), 0, 0},
    {FIELD(zone, anchor_weight, PAIR), 0, 0},
    {FIELD(zone, rig, RIG), 0, 0},
    {FIELD(zone, keys, KEYS), 0, 0},
    {FIELD(zone, bounds, RECT), 0, 0},
    END};
static const jib_field rail_fields[] = {
    {FIELD(rail, region, RECT), JIB_SHOWN, 0},
    {FIELD(rail, points, POINTS), JIB_REQUIRED | JIB_BARE, 0},
    END};
static const jib_field cue_fields[] = {
    {FIELD(cue, position, PAIR), JIB_REQUIRED, 0},
    {FIELD(cue, inner_radius, NUMBER), JIB_REQUIRED, 0},
    {FIELD(cue, outer_radius, NUMBER), JIB_REQUIRED, 0},
    {FIELD(cue, weight, NUMBER), JIB_SHOWN, 0.5},
    END};

#define PART(name, type) \
    {#name "s", offsetof(jib_level, name##s), offsetof(jib_level, name##_count), sizeof(type), name##_fields}

const jib_part jib_parts[] = {
    PART(room, jib_rect), PART(polygon, jib_polygon), PART(zone, jib_zone), PART(rail, jib_rail),
    PART(cue, jib_cue), {NULL, 0, 0, 0, NULL}};
// clang-format on

_Static_assert(offsetof(jib_rail, point_count) == offsetof(jib_polygon, point_count) &&
                   offsetof(jib_rail, points) == 0,
               "a rail's points are read as a polygon's");

static const char *pointer_at(const char *at) {
    const char *pointer;
    memcpy(&pointer, at, sizeof pointer);
    return pointer;
}

int32_t jib_part_count(const jib_level *level, const jib_part *part) {
    return *(const int32_t *)((const char *)level + part->count);
}

const char *jib_part_item(const jib_level *level, const jib_part *part, int32_t index) {
    return pointer_at((const char *)level + part->items) + (size_t)index * part->size;
}

const char *jib_field_preset(const char *item, const jib_field *field) {
    return field->type == JIB_FIELD_RIG ? pointer_at(item + offsetof(jib_zone, preset)) : NULL;
}

const void *jib_field_bytes(const char *item, const jib_field *field, size_t *size) {
    static const size_t sizes[] = {sizeof(double),   sizeof(int32_t),  sizeof(jib_vec2),
                                   sizeof(jib_rect), sizeof(jib_vec2), sizeof(jib_rig),
                                   sizeof(jib_patch)};
    const char *at = item + field->offset;
    const char *preset = jib_field_preset(item, field);
    *size = preset ? strlen(preset) : sizes[field->type];
    if (preset)
        return preset;
    if (field->type == JIB_FIELD_POINTS) {
        int32_t count = *(const int32_t *)(at + offsetof(jib_polygon, point_count));
        *size *= (size_t)(count > 0 ? count : 0);
    }
    return field->type >= JIB_FIELD_POINTS ? pointer_at(at) : at;
}

static uint64_t hash_item(uint64_t hash, const char *item, const jib_field *field) {
    for (; field->name; field++) {
        size_t size;
        const void *bytes = jib_field_bytes(item, field, &size);
        hash = jib_hash(hash + (bytes ? size : 1), bytes, bytes ? size : 0);
    }
    return hash;
}

uint64_t jib_level_hash(const jib_level *level) {
    if (!level)
        return 0;
    uint64_t hash = 1;
    for (const jib_part *part = jib_parts; part->name; part++) {
        int32_t count = jib_part_count(level, part);
        hash = jib_hash(hash, &count, sizeof count);
        const char *items = pointer_at((const char *)level + part->items);
        for (int32_t i = 0; items && i < count; i++)
            hash = hash_item(hash, items + (size_t)i * part->size, part->fields);
    }
    return hash | 1;
}

/* A level's JSON, built in the caller's memory. */
#include "jib/level_file.h"

#include <stdio.h>
#include <string.h>

#include "fields.h"
#include "rig_members.h"

#define ALIGNED(size) (((size) + 7) / 8 * 8)

typedef struct level_reader {
    jib_tokens json;
    int32_t value; /* the one being read */
    jib_level_file *file;
    size_t used, capacity;
    char item[48]; /* the one being read: "zones[2]" */
    char key[64];
} level_reader;

/* The end of "rig" or "keys", or the escape of a small letter, which may be in either. */
static bool may_name_a_rig(const char *at) {
    return memcmp(at, "rig\"", 4) == 0 || memcmp(at, "eys\"", 4) == 0 ||
           memcmp(at, "u006", 4) == 0 || memcmp(at, "u007", 4) == 0;
}

/* Each object may be a part with a name, and each array a point or a part. Nothing else is counted,
 * so a list's items are checked before memory is taken for them. */
size_t jib_level_memory(const char *text, size_t size) {
    if (size > JIB_MAX_LEVEL_BYTES)
        return sizeof(jib_level_file);
    uint64_t needed = sizeof(jib_level_file) + 256 + (uint64_t)size + jib_tokens_memory(text, size);
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '{' || text[i] == '[')
            needed += text[i] == '{' ? sizeof(jib_zone) + 24 : sizeof(jib_rail) + 8;
        if (i + 4 <= size && may_name_a_rig(text + i))
            needed += sizeof(jib_patch);
    }
    return needed > INT32_MAX ? sizeof(jib_level_file) : (size_t)needed;
}

static bool refuse_key(const level_reader *reader, const char *cause) {
    char place[sizeof reader->item + sizeof reader->key];
    snprintf(place, sizeof place, "%s%s%s", reader->item, *reader->item && *reader->key ? "." : "",
             reader->key);
    return jib_token_fail(&reader->json, reader->value, place, cause);
}

/* Zeros, or NULL. */
static void *allot(level_reader *reader, size_t count, size_t size) {
    if (count > (reader->capacity - reader->used) / size) {
        refuse_key(reader, "does not fit in the memory that was passed in");
        return NULL;
    }
    char *block = (char *)reader->file + reader->used;
    reader->used += ALIGNED(count * size);
    return memset(block, 0, count * size);
}

static void point_to(char *field, const void *block) {
    memcpy(field, &block, sizeof block);
}

/* ---- Fields ---- */

static char kind_of_value(const level_reader *reader) {
    return jib_token_kind(&reader->json, reader->value);
}

static bool read_whole(level_reader *reader, int32_t *to) {
    double value;
    if (!jib_token_number(&reader->json, reader->value, &value) ||
        !(value >= INT32_MIN && value <= INT32_MAX) || value != (int32_t)value)
        return refuse_key(reader, "must be a whole number");
    *to = (int32_t)value;
    return true;
}

static bool read_numbers(level_reader *reader, void *to, int32_t count) {
    return jib_token_numbers(&reader->json, reader->value, to, count) ||
           refuse_key(reader, count == 2 ? "must be [x, y]" : "must be [x, y, width, height]");
}

/* Goes to a list's first item that opens with none of `openers`, and returns its index. Else -1. */
static int32_t find_odd_item(level_reader *reader, const char *openers) {
    int32_t count = jib_token_items(&reader->json, reader->value), item = reader->value + 1;
    for (int32_t i = 0; i < count; i++, item = jib_token_after(&reader->json, item))
        if (!strchr(openers, jib_token_kind(&reader->json, item))) {
            reader->value = item;
            return i;
        }
    return -1;
}

static bool read_points(level_reader *reader, char *to) {
    const char *rule = "must be a list of [x, y]";
    if (kind_of_value(reader) != '[' || find_odd_item(reader, "[") >= 0)
        return refuse_key(reader, rule);
    int32_t count = jib_token_items(&reader->json, reader->value), point = reader->value + 1;
    double *numbers = allot(reader, (size_t)count, sizeof(jib_vec2));
    for (size_t i = 0; numbers && i < (size_t)count; i++, point += 3)
        if (!jib_token_numbers(&reader->json, point, numbers + 2 * i, 2))
            return refuse_key(reader, rule);
    point_to(to, numbers);
    memcpy(to + offsetof(jib_polygon, point_count), &count, sizeof count);
    return numbers;
}

static bool read_preset(level_reader *reader, jib_zone *zone, jib_rig *rig) {
    char name[64];
    jib_token_text(&reader->json, reader->value, name, sizeof name);
    for (int32_t i = 0; i < jib_preset_count(); i++)
        if (strcmp(name, jib_preset_name(i)) == 0)
            zone->preset = jib_preset_name(i);
    *rig = jib_preset(name);
    return zone->preset || refuse_key(reader, "is not the name of a preset");
}

/* Lays an object's keys over `rig` unless that is NULL, and leaves them in `keys`. */
static bool read_keys(level_reader *reader, jib_rig_reader *keys, jib_rig *rig) {
    jib_read_rig_members(&reader->json, reader->value, keys);
    return jib_rig_reader_finish(keys, rig) == JIB_OK || refuse_key(reader, keys->error.text);
}

static bool read_zone_rig(level_reader *reader, jib_zone *zone) {
    jib_rig *rig = allot(reader, 1, sizeof *rig);
    char first = kind_of_value(reader);
    zone->rig = rig;
    if (!rig || first == '"')
        return rig && read_preset(reader, zone, rig);
    if (first != '{')
        return refuse_key(reader, "must be an object of a rig's keys, or a preset's name");
    *rig = jib_rig_default();
    return read_keys(reader, &(jib_rig_reader){.fault = 0}, rig);
}

static bool read_zone_keys(level_reader *reader, char *to) {
    if (kind_of_value(reader) != '{')
        return refuse_key(reader, "must be an object of a rig's keys");
    jib_patch *patch = allot(reader, 1, sizeof *patch);
    jib_rig_reader keys = {.fault = 0};
    if (!patch || !read_keys(reader, &keys, NULL))
        return false;
    *patch = keys.patch;
    point_to(to, patch);
    return true;
}

static bool read_field(level_reader *reader, char *item, const jib_field *field) {
    void *to = item + field->offset;
    switch (field->type) {
    case JIB_FIELD_NUMBER:
        return jib_token_number(&reader->json, reader->value, to) ||
               refuse_key(reader, "must be a number");
    case JIB_FIELD_WHOLE:
        return read_whole(reader, to);
    case JIB_FIELD_PAIR:
        return read_numbers(reader, to, 2);
    case JIB_FIELD_RECT:
        return read_numbers(reader, to, 4);
    case JIB_FIELD_POINTS:
        return read_points(reader, to);
    case JIB_FIELD_RIG:
        return read_zone_rig(reader, (void *)item);
    case JIB_FIELD_KEYS:
        return read_zone_keys(reader, to);
    }
    return false;
}

static bool read_name(level_reader *reader, const char **to) {
    if (kind_of_value(reader) != '"')
        return refuse_key(reader, "must be text");
    size_t size = jib_token_bytes(&reader->json, reader->value);
    char *name = allot(reader, size, 1);
    if (name)
        jib_token_text(&reader->json, reader->value, name, size);
    *to = name;
    return name;
}

/* ---- Parts ---- */

/* Goes to a member's value. False for a null, which is the same as a key that is left out. */
static bool enter_member(level_reader *reader, int32_t name) {
    jib_token_text(&reader->json, name, reader->key, sizeof reader->key);
    reader->value = name + 1;
    return kind_of_value(reader) != 'n';
}

static bool note_given(const level_reader *reader, uint32_t *given, ptrdiff_t index) {
    bool again = *given >> index & 1;
    *given |= 1U << index;
    return !again || refuse_key(reader, "is given twice");
}

static bool read_member(level_reader *reader, char *item, const jib_field *fields,
                        uint32_t *given) {
    char cause[256] = "unknown key; the keys here are name";
    for (const jib_field *field = fields; field->name; field++)
        if (strcmp(reader->key, field->name) == 0)
            return note_given(reader, given, field - fields) && read_field(reader, item, field);
    for (const jib_field *field = fields; field->name; field++)
        snprintf(cause + strlen(cause), sizeof cause - strlen(cause), ", %s", field->name);
    return refuse_key(reader, cause);
}

static bool fill_the_rest(level_reader *reader, char *item, const jib_field *field,
                          uint32_t given) {
    for (; field->name; field++, given >>= 1) {
        if (!(given & 1) && field->flags & JIB_REQUIRED) {
            snprintf(reader->key, sizeof reader->key, "%s", field->name);
            return refuse_key(reader, "is missing");
        }
        if (!(given & 1) && field->type == JIB_FIELD_NUMBER)
            memcpy(item + field->offset, &field->usual, sizeof(double));
    }
    return true;
}

/* The field that an array may stand for, or NULL. */
static const jib_field *bare_field(const jib_field *field) {
    while (field->name && !(field->flags & JIB_BARE))
        field++;
    return field->name ? field : NULL;
}

static void enter_item(level_reader *reader, const jib_part *part, int32_t index) {
    snprintf(reader->item, sizeof reader->item, "%s[%d]", part->name, (int)index);
    reader->key[0] = '\0';
}

static bool read_item(level_reader *reader, char *item, const jib_field *fields,
                      const char **name) {
    uint32_t given = 0;
    *name = (const char *)reader->file + sizeof *reader->file;
    if (kind_of_value(reader) == '[')
        return read_field(reader, item, bare_field(fields));
    int32_t object = reader->value;
    FOR_EACH_NAME (&reader->json, object, member)
        if (enter_member(reader, member) &&
            !(strcmp(reader->key, "name") == 0 ? read_name(reader, name)
                                               : read_member(reader, item, fields, &given)))
            return false;
    reader->value = object;
    return fill_the_rest(reader, item, fields, given);
}

static bool read_part(level_reader *reader, const jib_part *part) {
    jib_level_file *file = reader->file;
    if (kind_of_value(reader) != '[')
        return refuse_key(reader, "must be a list");
    const jib_field *bare = bare_field(part->fields);
    int32_t odd = find_odd_item(reader, bare ? "{[" : "{");
    if (odd >= 0) {
        enter_item(reader, part, odd);
        return refuse_key(reader, bare ? "must be an object or a list" : "must be an object");
    }
    int32_t count = jib_token_items(&reader->json, reader->value), next = reader->value + 1;
    char *items = allot(reader, (size_t)count, part->size);
    const char **names = items ? allot(reader, (size_t)count, sizeof *names) : NULL;
    for (int32_t i = 0; names && i < count; i++, next = jib_token_after(&reader->json, next)) {
        reader->value = next;
        enter_item(reader, part, i);
        if (!read_item(reader, items + (size_t)i * part->size, part->fields, &names[i]))
            return false;
    }
    reader->item[0] = '\0';
    point_to((char *)&file->level + part->items, items);
    memcpy((char *)&file->level + part->count, &count, sizeof count);
    file->room_names = part->items == offsetof(jib_level, rooms) ? names : file->room_names;
    file->zone_names = part->items == offsetof(jib_level, zones) ? names : file->zone_names;
    return names;
}

/* ---- The whole ---- */

/* `words` begins and ends with a space. */
static bool is_listed(const char *key, const char *words) {
    char spaced[80];
    snprintf(spaced, sizeof spaced, " %s ", key);
    return !strchr(key, ' ') && strstr(words, spaced);
}

static bool read_top_member(level_reader *reader, uint32_t *given) {
    jib_level_file *file = reader->file;
    const jib_part *part = jib_parts;
    for (; part->name; part++)
        if (strcmp(reader->key, part->name) == 0)
            return note_given(reader, given, part - jib_parts) && read_part(reader, part);
    if (strcmp(reader->key, "bounds") == 0)
        return note_given(reader, given, part - jib_parts) &&
               read_numbers(reader, &file->bounds, 4) &&
               ((file->bounds.width > 0 && file->bounds.height > 0) ||
                refuse_key(reader, "must have a width and height above 0"));
    if (strcmp(reader->key, "start") == 0)
        return file->has_start = note_given(reader, given, part - jib_parts + 1) &&
                                 read_numbers(reader, &file->start, 2);
    return is_listed(reader->key, " format grid floors floor passed_over layers images warnings "
                                  "files $schema ") ||
           refuse_key(reader, "unknown key; a level has bounds, start, rooms, polygons, "
                              "zones, rails and cues");
}

static bool has_key_among(const jib_tokens *json, const char *words) {
    char key[64];
    bool found = false;
    if (json->count == 0 || jib_token_kind(json, 0) != '{')
        return false;
    FOR_EACH_NAME (json, 0, member) {
        jib_token_text(json, member, key, sizeof key);
        found |= is_listed(key, words);
    }
    return found;
}

/* An editor's own file has keys that a level has too, so it is looked for first. Else NULL. Only
 * the start of a long text is read, where a level has a key of its own. */
static const char *editor_of(const char *text, size_t size) {
    enum { FIRST_TOKENS = 256 };
    int memory[FIRST_TOKENS * (JIB_TOKEN_BYTES / sizeof(int))];
    jib_tokens json = {.text = text, .memory = memory, .capacity = sizeof memory};
    size_t first = 0;
    while (first < size && strchr("\xef\xbb\xbf \t\r\n", text[first]))
        first++;
    if (first == size || text[first] != '{')
        return first < size && text[first] == '<' ? "XML, such as a Tiled file" : NULL;
    bool whole = jib_tokens_read_start(&json, size);
    if (has_key_among(&json, " tilesets tiledversion tilewidth orientation maps patterns "))
        return "a Tiled file";
    if (has_key_among(&json, " __header__ jsonVersion defs levels layerInstances "))
        return "an LDtk file";
    bool is_level = whole || has_key_among(&json, " bounds start rooms polygons zones rails cues ");
    return is_level ? NULL : "a Tiled or LDtk file";
}

bool jib_level_is_map(const char *text, size_t size) {
    return editor_of(text, size) != NULL;
}

static bool read_level(level_reader *reader) {
    uint32_t given = 0;
    jib_problem problem;
    FOR_EACH_NAME (&reader->json, 0, member)
        if (enter_member(reader, member) && !read_top_member(reader, &given))
            return false;
    /* A stored outline may cross itself: the camera still runs in it. */
    if (jib_level_validate(&reader->file->level, &problem) == JIB_OK || problem.has_crossing)
        return true;
    snprintf(reader->item, sizeof reader->item, "%s[%d]", problem.key, (int)problem.index);
    return jib_file_fail(reader->json.error, reader->json.name, 0, reader->item, "%s",
                         problem.rule);
}

static bool open_level(level_reader *reader, const char *text, size_t size, const char *name,
                       jib_file_error *error) {
    if (size > JIB_MAX_LEVEL_BYTES)
        return jib_file_fail(error, name, 0, NULL, "is larger than the limit of %d bytes",
                             JIB_MAX_LEVEL_BYTES);
    const char *editor = editor_of(text, size);
    if (editor)
        return jib_file_fail(
            error, name, 0, NULL,
            "is %s, not a level's JSON: load it as a map, or convert it with 'jib map --json'",
            editor);
    size_t wanted = ALIGNED(jib_tokens_memory(text, size));
    size_t room = wanted < reader->capacity ? wanted : reader->capacity;
    reader->capacity -= room; /* the tokens go at the end */
    reader->json =
        (jib_tokens){text, name, error, (char *)reader->file + reader->capacity, room, 0};
    return jib_tokens_read(&reader->json, size) &&
           (kind_of_value(reader) == '{' ||
            jib_token_fail(&reader->json, 0, NULL, "not a level: a level is one JSON object"));
}

jib_level_file *jib_level_parse(void *memory, size_t capacity, const char *text, size_t size,
                                const char *name, jib_file_error *error) {
    level_reader reader = {.file = memory, .capacity = capacity / 8 * 8};
    bool read = open_level(&reader, text, size, name, error) &&
                allot(&reader, 1, sizeof(jib_level_file) + 1) && /* and an empty name */
                read_level(&reader);
    return read ? memory : NULL;
}

#include "items.h"

#include "json_text.h"

static const char *skip_space(const char *at) {
    while (*at == ' ' || *at == '\t' || *at == '\r' || *at == '\n')
        at++;
    return at;
}

/* From the end of an item to the start of the next; NULL after the last. */
static const char *after(const jib_items *items, const char *end) {
    end = skip_space(end);
    if (*end != ',' && *end != ']')
        jib_document_refuse(items->owner.document);
    return *end == ',' ? skip_space(end + 1) : NULL;
}

/* The first item of the long array at a key; NULL if there is none. */
static const char *first_item(jib_node owner, const char *key) {
    const jib_document *file = owner.document;
    char name[32];
    snprintf(name, sizeof name, JIB_LONG_ARRAY "%s", key);
    json_int_t offset = json_integer_value(json_object_get(owner.json, name));
    if (offset <= 0 || (uint64_t)offset >= file->size || file->text[offset] != '[')
        return NULL;
    const char *at = skip_space(file->text + offset + 1);
    return *at == ']' ? NULL : at;
}

jib_items jib_items_of(jib_node owner, const char *key) {
    jib_items items = {.owner = owner, .key = key, .count = jib_node_count(owner, key)};
    items.at = items.count ? NULL : first_item(owner, key);
    for (const char *at = items.at; at; at = after(&items, jib_json_value_end(at)))
        items.count++;
    return items;
}

void jib_items_skip(jib_items *items) {
    items->index++;
    if (items->at)
        items->at = after(items, jib_json_value_end(items->at));
}

static jib_node take(jib_items *items) {
    jib_node item = items->owner;
    if (!items->at) {
        item.json = json_array_get(json_object_get(item.json, items->key), items->index++);
        return item;
    }
    const char *end = jib_json_value_end(items->at);
    item.document = items->part = items->part ? items->part : jib_document_for_parts(item.document);
    item.json = jib_document_parse_part(items->part, items->at, end);
    items->at = after(items, end);
    items->index++;
    return item;
}

bool jib_items_next(jib_items *items, jib_node *item) {
    if (items->index == items->count) {
        jib_items_close(items);
        return false;
    }
    *item = take(items);
    if (!json_is_object(item->json))
        jib_node_fail(items->owner, items->key, "must hold only objects");
    return true;
}

/* Plain digits, which are all that the editors write, need no parser. */
double jib_items_next_number(jib_items *items) {
    const char *end = items->at;
    double number = 0;
    for (; end && *end >= '0' && *end <= '9'; end++)
        number = number * 10 + (*end - '0');
    if (end == items->at || *end != ',')
        return jib_value_number(take(items).json, &number) ? number : NAN;
    items->at = after(items, end);
    items->index++;
    return number;
}

void jib_items_close(jib_items *items) {
    if (items->part)
        jib_document_close(items->part);
}

#include "loader.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

struct jib_block {
    struct jib_block *next;
    double bytes[]; /* no part of a map needs more alignment */
};

void jib_abandon(jib_loader *loader) {
    longjmp(loader->escape, 1);
}

void jib_out_of_memory(jib_loader *loader) {
    jib_file_fail(loader->error, loader->path, 0, NULL, "out of memory");
    jib_abandon(loader);
}

void *jib_allocate(jib_loader *loader, size_t count, size_t size) {
    if (count > (JIB_MAP_MAX_BYTES - loader->bytes) / size) {
        jib_file_fail(loader->error, loader->path, 0, NULL,
                      "needs more memory than the limit of %u bytes", JIB_MAP_MAX_BYTES);
        jib_abandon(loader);
    }
    struct jib_block *block = calloc(1, sizeof *block + count * size);
    if (!block)
        jib_out_of_memory(loader);
    loader->bytes += count * size;
    block->next = loader->store->blocks;
    loader->store->blocks = block;
    return block->bytes;
}

void jib_store_free(jib_map_store *store) {
    while (store && store->blocks) {
        struct jib_block *next = store->blocks->next;
        free(store->blocks);
        store->blocks = next;
    }
    free(store);
}

char *jib_format(jib_loader *loader, const char *format, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    size_t size = strlen(text) + 1;
    return memcpy(jib_allocate(loader, size, 1), text, size);
}

void jib_reserve(jib_loader *loader, jib_list *list, size_t more, size_t size) {
    size_t capacity = (size_t)list->count + more;
    if (capacity <= (size_t)list->capacity)
        return;
    void *items = jib_allocate(loader, capacity, size);
    if (list->count)
        memcpy(items, list->items, (size_t)list->count * size);
    *list = (jib_list){items, list->count, (int32_t)capacity};
}

void *jib_append(jib_loader *loader, jib_list *list, size_t size) {
    if (list->count == list->capacity)
        jib_reserve(loader, list, list->count ? (size_t)list->count : 1, size);
    return (char *)list->items + (size_t)list->count++ * size;
}

void *jib_scratch(jib_loader *loader, int slot, size_t size) {
    free(loader->scratch[slot]);
    loader->scratch[slot] = malloc(size + 1);
    if (!loader->scratch[slot])
        jib_out_of_memory(loader);
    return loader->scratch[slot];
}

json_t *jib_keep(jib_loader *loader, json_t *json) {
    if (json_array_append_new(loader->kept, json) != 0)
        jib_out_of_memory(loader);
    return json;
}

int32_t jib_table_get(const json_t *table, const char *name) {
    const json_t *number = json_object_get(table, name);
    return number ? (int32_t)json_integer_value(number) : -1;
}

void jib_table_set(jib_loader *loader, json_t *table, const char *name, int32_t number) {
    if (json_object_set_new_nocheck(table, name, json_integer(number)) != 0)
        jib_out_of_memory(loader);
}

const char *jib_depend_on(jib_loader *loader, const char *path) {
    if (jib_table_get(loader->file_numbers, path) < 0) {
        const char *copy = jib_format(loader, "%s", path);
        jib_table_set(loader, loader->file_numbers, path, loader->files.count);
        APPEND(loader, &loader->files, const char *) = copy;
    }
    return ((const char **)loader->files.items)[jib_table_get(loader->file_numbers, path)];
}

/* A level's JSON, from a file. */
#include <stdlib.h>

#include "text.h"

jib_level_file *jib_level_new(const char *text, size_t size, const char *name,
                              jib_file_error *error) {
    size_t capacity = jib_level_memory(text, size);
    void *memory = malloc(capacity);
    if (memory && jib_level_parse(memory, capacity, text, size, name, error))
        return memory;
    if (!memory)
        jib_file_fail(error, name, 0, NULL, "out of memory");
    free(memory);
    return NULL;
}

jib_level_file *jib_level_load(const char *path, jib_file_error *error) {
    size_t size;
    char *text = jib_read_file(path, JIB_MAX_LEVEL_BYTES, &size, error);
    bool decoded = text && jib_decode_text(&text, &size, path, error);
    jib_level_file *file = decoded ? jib_level_new(text, size, path, error) : NULL;
    free(text);
    return file;
}

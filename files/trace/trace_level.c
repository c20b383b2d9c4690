#include "trace_level.h"

#include <stdlib.h>
#include <string.h>

#include "text.h"

const char *jib_trace_level_add(jib_trace_level *level, const char *piece, size_t size) {
    size_t needed = level->size + size;
    if (needed > JIB_MAX_LEVEL_BYTES)
        return "is larger than the limit of 64 MiB";
    if (needed > level->capacity) {
        char *grown = realloc(level->text, 2 * needed);
        if (!grown)
            return "out of memory";
        level->text = grown;
        level->capacity = 2 * needed;
    }
    memcpy(level->text + level->size, piece, size);
    level->size = needed;
    return NULL;
}

bool jib_trace_level_finish(jib_trace_level *level, jib_file_error *error) {
    bool none = level->size == 4 && memcmp(level->text, "null", 4) == 0;
    jib_level_file *read = none ? NULL : jib_level_new(level->text, level->size, "", error);
    level->size = 0;
    if (!read && !none)
        return false;
    free(level->previous);
    level->previous = level->read;
    level->read = read;
    return true;
}

void jib_trace_level_free(jib_trace_level *level) {
    free(level->text);
    free(level->previous);
    free(level->read);
}

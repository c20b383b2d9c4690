/* A rig file is compared by its bytes: two saves may have one size and one time stamp. */
#include <stdlib.h>

#include "sink.h"
#include "text.h"

bool jib_rig_watch_poll(jib_rig_watch *watch) {
    size_t size;
    char *text = jib_read_file(watch->path, JIB_MAX_RIG_BYTES, &size, &watch->error);
    uint64_t hash = text ? jib_hash(size, text, size) | 1 : 0;
    bool fresh = text && hash != watch->seen &&
                 jib_rig_parse(&watch->rig, text, size, watch->path, &watch->error);
    if (fresh)
        watch->error = (jib_file_error){.line = 0};
    watch->seen = hash;
    free(text);
    return fresh;
}

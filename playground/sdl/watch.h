/* Hot reload: a rig file and a scene's assets are read again when they are saved. A broken one
 * shows its error on screen, and the last good one stays. */
#ifndef PG_WATCH_H
#define PG_WATCH_H

#include "playground.h"
#include "source.h"

typedef struct pg_watched {
    const char *path; /* NULL for none */
    uint64_t stamp;   /* of its files' times and sizes, when last read */
    jib_file_error error;
} pg_watched;

typedef struct pg_watch {
    pg_watched rig, level;
    const pg_source *source; /* of the level */
    void *assets;
} pg_watch;

/* Call once the files have been read, and then a few times a second. */
void pg_watch_begin(pg_watch *watch);
void pg_watch_poll(pg_watch *watch, pg_playground *pg);

/* A file's name without its folders, for the HUD. */
const char *pg_short_name(const char *path);

#endif

#include "watch.h"

#include <SDL3/SDL.h>

/* A missing file has a stamp too, so its return is a change. */
static uint64_t add_stamp(uint64_t stamp, const char *path) {
    SDL_PathInfo info = {0};
    if (path)
        SDL_GetPathInfo(path, &info);
    return (stamp * 31 + (uint64_t)info.modify_time) * 1000003 + info.size;
}

static uint64_t level_stamp(const pg_watch *watch) {
    uint64_t stamp = add_stamp(0, watch->level.path);
    for (int i = 0; watch->assets && watch->source->file(watch->assets, i); i++)
        stamp = add_stamp(stamp, watch->source->file(watch->assets, i));
    return stamp;
}

static bool changed(pg_watched *file, uint64_t stamp) {
    if (stamp == file->stamp)
        return false;
    file->stamp = stamp;
    file->error.text[0] = 0;
    return true;
}

void pg_watch_begin(pg_watch *watch) {
    watch->rig.stamp = add_stamp(0, watch->rig.path);
    watch->level.stamp = level_stamp(watch);
}

static void reload_rig(pg_watched *file, pg_playground *pg) {
    if (!jib_rig_load(&pg->home.rig, file->path, &file->error))
        return;
    pg_set_rig(pg, PG_ALL_CAMERAS, pg->home.rig, pg->home.name, false);
}

static void reload_level(pg_watch *watch, pg_playground *pg) {
    void *assets =
        watch->source->load(watch->level.path, &pg->cameras[0].chosen.rig, &watch->level.error);
    if (!assets)
        return;
    pg_reload(pg, assets);
    watch->source->release(watch->assets);
    watch->assets = assets;
}

void pg_watch_poll(pg_watch *watch, pg_playground *pg) {
    bool rig_changed = changed(&watch->rig, add_stamp(0, watch->rig.path));
    bool level_changed = changed(&watch->level, level_stamp(watch));
    if (rig_changed)
        reload_rig(&watch->rig, pg);
    if (level_changed)
        reload_level(watch, pg);
    const pg_watched *broken = watch->rig.error.text[0] ? &watch->rig : &watch->level;
    if (rig_changed || level_changed)
        SDL_strlcpy(pg->error, broken->error.text, sizeof pg->error);
}

const char *pg_short_name(const char *path) {
    const char *name = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\')
            name = path + 1;
    return name;
}

/* A level as JSON. */
#ifndef JIB_FILES_LEVEL_WRITE_H
#define JIB_FILES_LEVEL_WRITE_H

#include "../write/sink.h"
#include "jib/level.h"

/* With `game_rig`, a zone's rig is written as the keys that differ from it; with NULL, whole. */
void jib_put_level(jib_sink *sink, const jib_level *level, const jib_rig *game_rig);

#endif

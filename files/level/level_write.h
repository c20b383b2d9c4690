/* A level as JSON. */
#ifndef JIB_FILES_LEVEL_WRITE_H
#define JIB_FILES_LEVEL_WRITE_H

#include "../write/sink.h"
#include "jib/level.h"

void jib_put_level(jib_sink *sink, const jib_level *level);

#endif

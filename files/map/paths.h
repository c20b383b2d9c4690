/* The files that a map names. */
#ifndef JIB_MAP_PATHS_H
#define JIB_MAP_PATHS_H

#include "document.h"

/* Adds a file to the map's list, and returns the map's own copy of the path. */
const char *jib_depend_on(jib_loader *loader, const char *path);

/* A path from a node's file, made ready to open. The map then depends on that file. */
const char *jib_resolve_path(jib_node node, const char *name);
bool jib_is_file(const char *path);

#endif

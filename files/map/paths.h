/* The files that a map names. */
#ifndef JIB_MAP_PATHS_H
#define JIB_MAP_PATHS_H

#include "node.h"

enum { JIB_PATH_BYTES = 4096 };

typedef struct jib_path {
    char text[JIB_PATH_BYTES];
} jib_path;

/* A path that is given from a file's folder. It is empty if it would be too long. */
jib_path jib_path_beside(const char *file, const char *name);

/* By their names: links are not followed. */
bool jib_path_is_inside(const char *file, const char *folder);

/* A path from a node's file, made ready to open. The map then depends on that file. */
const char *jib_resolve_path(jib_node node, const char *name);

/* The file's name alone, without its folders. */
const char *jib_path_name(const char *path);

/* The names that end in `ending`, sorted, in a folder given from a node's file: "" or "../". */
jib_list jib_list_folder(jib_node node, const char *folder, const char *ending);

/* The root of the file that a key names. */
jib_node jib_open_named(jib_node node, const char *key);

#endif

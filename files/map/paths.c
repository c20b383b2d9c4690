#include "paths.h"

#include <string.h>

#include "disk.h"

static int folder_length(const char *path) {
    int length = (int)strlen(path);
    while (length > 0 && path[length - 1] != '/' && path[length - 1] != '\\')
        length--;
    return length;
}

const char *jib_resolve_path(jib_node node, const char *name) {
    const char *beside = node.document->path;
    bool absolute = name[0] == '/' || name[0] == '\\' || (name[0] && name[1] == ':');
    int folder = absolute ? 0 : folder_length(beside);
    char path[4096];
    if (snprintf(path, sizeof path, "%.*s%s", folder, beside, name) >= (int)sizeof path)
        jib_node_fail(node, NULL, "the path %.40s... is too long", name);
    for (char *at = path + folder; (at = strchr(at, '\\'));)
        *at = '/';
    return jib_depend_on(node.document->loader, path);
}

jib_node jib_open_named(jib_node node, const char *key) {
    const char *path = jib_resolve_path(node, jib_node_text(node, key));
    if (!jib_disk_has_file(path))
        jib_node_fail(node, key, "there is no file %s", path);
    return jib_document_read(node.document->loader, path);
}

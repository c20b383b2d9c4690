#include "paths.h"

#include <string.h>
#include <sys/stat.h>

#include "node.h"

const char *jib_depend_on(jib_loader *loader, const char *path) {
    if (jib_table_get(loader->file_numbers, path) < 0) {
        const char *copy = jib_format(loader, "%s", path);
        jib_table_set(loader, loader->file_numbers, path, loader->files.count);
        APPEND(loader, &loader->files, const char *) = copy;
    }
    return ((const char **)loader->files.items)[jib_table_get(loader->file_numbers, path)];
}

bool jib_is_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && (facts.st_mode & S_IFMT) == S_IFREG;
}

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

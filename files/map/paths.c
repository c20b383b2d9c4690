#include "paths.h"

#include <stdlib.h>
#include <string.h>

#include "disk.h"

enum { LONGEST_PATH = 4096 };

static int folder_length(const char *path) {
    int length = (int)strlen(path);
    while (length > 0 && path[length - 1] != '/' && path[length - 1] != '\\')
        length--;
    return length;
}

const char *jib_path_name(const char *path) {
    return path + folder_length(path);
}

static void join(char path[LONGEST_PATH], jib_node node, const char *name) {
    const char *beside = node.document->path;
    bool absolute = name[0] == '/' || name[0] == '\\' || (name[0] && name[1] == ':');
    int folder = absolute ? 0 : folder_length(beside);
    if (snprintf(path, LONGEST_PATH, "%.*s%s", folder, beside, name) >= LONGEST_PATH)
        jib_node_fail(node, NULL, "the path %.40s... is too long", name);
    for (char *at = path + folder; (at = strchr(at, '\\'));)
        *at = '/';
}

const char *jib_resolve_path(jib_node node, const char *name) {
    char path[LONGEST_PATH];
    join(path, node, name);
    return jib_depend_on(node.document->loader, path);
}

typedef struct listing {
    const char *ending;
    json_t *names;
    bool failed;
} listing;

/* A name that starts with a dot is hidden, like the "._" copies that macOS leaves. */
static void note_name(void *context, const char *name) {
    listing *found = context;
    size_t length = strlen(name), ending = strlen(found->ending);
    if (name[0] != '.' && length > ending && strcmp(name + length - ending, found->ending) == 0)
        found->failed |= json_array_append_new(found->names, json_string_nocheck(name)) != 0;
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

jib_list jib_list_folder(jib_node node, const char *folder, const char *ending) {
    jib_loader *loader = node.document->loader;
    listing found = {ending, jib_keep(loader, json_array()), false};
    char path[LONGEST_PATH];
    join(path, node, folder);
    jib_disk_list(path, note_name, &found);
    if (found.failed)
        jib_out_of_memory(loader);
    jib_list names = {0};
    for (size_t i = 0; i < json_array_size(found.names); i++)
        APPEND(loader, &names, const char *) = json_string_value(json_array_get(found.names, i));
    if (names.count)
        qsort(names.items, (size_t)names.count, sizeof(const char *), by_text);
    return names;
}

jib_node jib_open_named(jib_node node, const char *key) {
    const char *path = jib_resolve_path(node, jib_node_text(node, key));
    if (!jib_disk_has_file(path))
        jib_node_fail(node, key, "there is no file %s", path);
    return jib_document_read(node.document->loader, path);
}

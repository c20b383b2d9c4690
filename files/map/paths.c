#include "paths.h"

#include <stdlib.h>
#include <string.h>

#include "disk.h"

static int folder_length(const char *path) {
    int length = (int)strlen(path);
    while (length > 0 && path[length - 1] != '/' && path[length - 1] != '\\')
        length--;
    return length;
}

const char *jib_path_name(const char *path) {
    return path + folder_length(path);
}

static bool is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

jib_path jib_path_beside(const char *file, const char *name) {
    jib_path path;
    int folder = is_absolute(name) ? 0 : folder_length(file);
    if (snprintf(path.text, sizeof path.text, "%.*s%s", folder, file, name) >= JIB_PATH_BYTES)
        return (jib_path){""};
    for (char *at = path.text + folder; (at = strchr(at, '\\'));)
        *at = '/';
    return path;
}

/* From the root, with a slash after each part, and no "." or "..". */
static jib_path in_full(const char *given) {
    char joined[2 * JIB_PATH_BYTES] = "";
    if (!is_absolute(given))
        jib_disk_current_folder(joined, JIB_PATH_BYTES);
    snprintf(joined + strlen(joined), JIB_PATH_BYTES, "/%s", given);
    jib_path full = {""};
    for (const char *part = joined; *(part += strspn(part, "/\\")); part += strcspn(part, "/\\")) {
        size_t used = strlen(full.text), length = strcspn(part, "/\\");
        if (length == 2 && memcmp(part, "..", 2) == 0) {
            full.text[used ? used - 1 : 0] = '\0';
            full.text[folder_length(full.text)] = '\0';
        } else if (length > 1 || *part != '.') {
            snprintf(full.text + used, sizeof full.text - used, "%.*s/", (int)length, part);
        }
    }
    return full;
}

bool jib_path_is_inside(const char *file, const char *folder) {
    jib_path inner = in_full(file), outer = in_full(folder);
    return strncmp(inner.text, outer.text, strlen(outer.text)) == 0;
}

const char *jib_resolve_path(jib_node node, const char *name) {
    jib_path path = jib_path_beside(node.document->path, name);
    if (*name && !*path.text)
        jib_node_fail(node, NULL, "the path %.40s... is too long", name);
    return jib_depend_on(node.document->loader, path.text);
}

typedef struct listing {
    const char *ending;
    json_t *names;
    bool failed;
} listing;

/* A name that starts with a dot is hidden, like the "._" copies that macOS leaves. An
 * ending by itself is a name all the same. */
static void note_name(void *context, const char *name) {
    listing *found = context;
    size_t length = strlen(name), ending = strlen(found->ending);
    bool shown = name[0] != '.' || length == ending;
    if (shown && length >= ending && strcmp(name + length - ending, found->ending) == 0)
        found->failed |= json_array_append_new(found->names, json_string_nocheck(name)) != 0;
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

jib_list jib_list_folder(jib_node node, const char *folder, const char *ending) {
    jib_loader *loader = node.document->loader;
    listing found = {ending, jib_keep(loader, json_array()), false};
    jib_path path = jib_path_beside(node.document->path, folder);
    jib_disk_list(path.text, note_name, &found);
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

#include "tiled_project.h"

#include "paths.h"

enum { MOST_FOLDERS_UP = 8 };

typedef struct type_key {
    char text[256];
} type_key;

static type_key key_of(const char *name, const char *use) {
    type_key key;
    snprintf(key.text, sizeof key.text, "%s %s", use, name);
    return key;
}

/* A map does not name its project, so this is the nearest one above it. */
static jib_node open_nearest(jib_node map) {
    jib_loader *loader = map.document->loader;
    const char *folder = "";
    for (int up = 0; up <= MOST_FOLDERS_UP; up++, folder = jib_format(loader, "../%s", folder)) {
        jib_list found = jib_list_folder(map, folder, ".tiled-project");
        const char *const *names = found.items;
        if (found.count == 0)
            continue;
        const char *path = jib_resolve_path(map, jib_format(loader, "%s%s", folder, names[0]));
        if (found.count > 1)
            jib_node_warn(map, "classes come from %s, not from %s beside it", path, names[1]);
        return jib_document_read(loader, path);
    }
    return (jib_node){map.document, NULL};
}

/* An enum, or a class from before Tiled 1.9, is for properties alone. */
static void index_type(jib_tiled_project *project, int32_t number) {
    jib_node type = jib_tiled_type(project, number);
    jib_loader *loader = type.document->loader;
    const char *name = jib_node_text(type, "name");
    if (!jib_node_has(type, "useAs"))
        jib_table_set(loader, project->type_numbers, key_of(name, "property").text, number);
    for (size_t i = 0; i < jib_node_count(type, "useAs"); i++) {
        const char *use = json_string_value(json_array_get(json_object_get(type.json, "useAs"), i));
        if (use)
            jib_table_set(loader, project->type_numbers, key_of(name, use).text, number);
    }
}

static void open_project(jib_tiled_project *project) {
    jib_loader *loader = project->map.document->loader;
    project->root = open_nearest(project->map);
    size_t count = jib_node_count(project->root, "propertyTypes");
    project->type_numbers = jib_keep(loader, json_object());
    project->defaults = jib_allocate(loader, count, sizeof *project->defaults);
    for (size_t i = 0; i < count; i++)
        index_type(project, (int32_t)i);
}

int32_t jib_tiled_find_type(jib_tiled_project *project, const char *name, const char *use) {
    if (!*name)
        return -1;
    if (!project->type_numbers)
        open_project(project);
    return jib_table_get(project->type_numbers, key_of(name, use).text);
}

jib_node jib_tiled_type(const jib_tiled_project *project, int32_t number) {
    return jib_node_item(project->root, "propertyTypes", (size_t)number);
}

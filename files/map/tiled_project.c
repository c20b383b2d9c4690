#include "tiled_project.h"

#include <string.h>

#include "tiled_project_search.h"

#define OWN_TYPES "jib." /* their defaults are all empty, so they need no project */

typedef struct type_key {
    char text[256];
} type_key;

static type_key key_of(const char *name, const char *use) {
    type_key key;
    snprintf(key.text, sizeof key.text, "%s %s", use, name);
    return key;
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
    project->root = jib_tiled_open_project(project->map);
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

int32_t jib_tiled_type_of_property(jib_tiled_project *project, jib_node property) {
    jib_loader *loader = project->map.document->loader;
    const char *key = jib_node_has(property, "propertyType") ? "propertyType" : "propertytype";
    const char *name = jib_node_text(property, key);
    int32_t type = jib_tiled_find_type(project, name, "property");
    if (type >= 0 || !*name || loader->lost_type ||
        strncmp(name, OWN_TYPES, strlen(OWN_TYPES)) == 0)
        return type;
    loader->lost_type = jib_format(loader, "%.60s", name);
    if (project->root.json)
        jib_node_warn(property,
                      "the type '%.60s' is not in %s, so its default values are not applied", name,
                      project->root.document->path);
    else
        jib_node_warn(property,
                      "no .tiled-project with the type '%.60s' was found, so the defaults of this "
                      "map's classes are not applied; put it in the map's folder, or one above",
                      name);
    return type;
}

jib_node jib_tiled_type(const jib_tiled_project *project, int32_t number) {
    return jib_node_item(project->root, "propertyTypes", (size_t)number);
}

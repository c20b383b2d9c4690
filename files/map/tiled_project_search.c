#include "tiled_project_search.h"

#include <stdlib.h>

#include "disk.h"
#include "paths.h"

#define PROJECT_ENDING ".tiled-project"

enum { MOST_FOLDERS_UP = 8, MOST_FOLDERS_UP_TO_A_SIBLING = 2 };

static const char *name_at(jib_list names, int32_t index) {
    return ((const char *const *)names.items)[index];
}

/* Each returns a project's path from the map, or NULL. */

static const char *project_in(jib_node map, const char *folder) {
    jib_list names = jib_list_folder(map, folder, PROJECT_ENDING);
    if (names.count > 1)
        jib_node_warn(map, "classes come from %s%s, not from %s beside it", folder,
                      name_at(names, 0), name_at(names, 1));
    return names.count ? jib_format(map.document->loader, "%s%s", folder, name_at(names, 0)) : NULL;
}

/* It may be another game's, so one that cannot be read is no fault of this map. */
static bool lists_map(jib_node map, const char *project) {
    jib_path path = jib_path_beside(map.document->path, project);
    size_t size;
    char *text = jib_disk_read(path.text, &size, NULL);
    json_t *root = text ? json_loadb(text, size, 0, NULL) : NULL;
    const json_t *folders = json_object_get(root, "folders");
    bool listed = false;
    for (size_t i = 0; i < json_array_size(folders); i++) {
        const char *name = json_string_value(json_array_get(folders, i));
        jib_path folder = jib_path_beside(path.text, name ? name : "");
        listed |= name && jib_path_is_inside(map.document->path, folder.text);
    }
    json_decref(root);
    free(text);
    return listed;
}

static const char *project_below(jib_node map, const char *parent) {
    jib_loader *loader = map.document->loader;
    jib_list children = jib_list_folder(map, parent, "");
    for (int32_t i = 0; i < children.count; i++) {
        const char *folder = jib_format(loader, "%s%s/", parent, name_at(children, i));
        jib_list names = jib_list_folder(map, folder, PROJECT_ENDING);
        for (int32_t j = 0; j < names.count; j++) {
            const char *project = jib_format(loader, "%s%s", folder, name_at(names, j));
            if (lists_map(map, project))
                return project;
        }
    }
    return NULL;
}

static const char *search_upward(jib_node map, int most,
                                 const char *(*look)(jib_node map, const char *folder)) {
    const char *folder = "", *found = NULL;
    for (int up = 0; up <= most && !(found = look(map, folder)); up++)
        folder = jib_format(map.document->loader, "../%s", folder);
    return found;
}

jib_node jib_tiled_open_project(jib_node map) {
    const char *found = search_upward(map, MOST_FOLDERS_UP, project_in);
    found = found ? found : search_upward(map, MOST_FOLDERS_UP_TO_A_SIBLING, project_below);
    return found ? jib_document_read(map.document->loader, jib_resolve_path(map, found))
                 : (jib_node){map.document, NULL};
}

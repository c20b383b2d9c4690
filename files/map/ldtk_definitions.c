#include "ldtk_definitions.h"

#include <inttypes.h>

typedef struct uid_text {
    char text[24];
} uid_text;

static uid_text uid_at(jib_node node, const char *key) {
    uid_text uid;
    snprintf(uid.text, sizeof uid.text, "%" PRId64,
             jib_node_integer(node, key, REQUIRED, 0, INT32_MAX));
    return uid;
}

static json_t *number_by_uid(jib_node definitions, const char *kind) {
    jib_loader *loader = definitions.document->loader;
    json_t *table = jib_keep(loader, json_object());
    for (size_t i = 0; i < jib_node_count(definitions, kind); i++)
        jib_table_set(loader, table, uid_at(jib_node_item(definitions, kind, i), "uid").text,
                      (int32_t)i);
    return table;
}

jib_ldtk jib_ldtk_begin(jib_node root) {
    jib_ldtk ldtk = {.loader = root.document->loader, .definitions = jib_node_child(root, "defs")};
    ldtk.tileset_numbers = number_by_uid(ldtk.definitions, "tilesets");
    ldtk.layer_numbers = number_by_uid(ldtk.definitions, "layers");
    return ldtk;
}

static size_t number_at(const json_t *numbers, jib_node node, const char *key) {
    uid_text uid = uid_at(node, key);
    if (jib_table_get(numbers, uid.text) < 0)
        jib_node_fail(node, key, "the project defines nothing with the uid %s", uid.text);
    return (size_t)jib_table_get(numbers, uid.text);
}

size_t jib_ldtk_layer_number(const jib_ldtk *ldtk, jib_node layer) {
    return number_at(ldtk->layer_numbers, layer, "layerDefUid");
}

jib_node jib_ldtk_tileset(const jib_ldtk *ldtk, jib_node node, const char *key) {
    if (!jib_node_has(node, key))
        return (jib_node){node.document, NULL};
    return jib_node_item(ldtk->definitions, "tilesets",
                         number_at(ldtk->tileset_numbers, node, key));
}

int32_t jib_ldtk_image(const jib_ldtk *ldtk, jib_node node, const char *key) {
    jib_node tileset = jib_ldtk_tileset(ldtk, node, key);
    if (!jib_node_has(tileset, "relPath"))
        return -1;
    return jib_add_image(tileset, "relPath",
                         (jib_map_image){.size = jib_node_vec(tileset, "pxWid", "pxHei", 0)});
}

jib_vec2 jib_ldtk_pair(jib_node node, const char *key) {
    double numbers[2];
    jib_node_numbers(node, key, numbers, 2);
    return vec(numbers[0], numbers[1]);
}

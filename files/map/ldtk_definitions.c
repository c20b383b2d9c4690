#include "ldtk_definitions.h"

#include <inttypes.h>

typedef struct uid_text {
    char text[48];
} uid_text;

static uid_text uid_at(const char *kind, jib_node node, const char *key) {
    uid_text uid;
    snprintf(uid.text, sizeof uid.text, "%s %" PRId64, kind,
             jib_node_integer(node, key, -1, -1, INT32_MAX));
    return uid;
}

static void add_all(jib_ldtk *ldtk, const char *kind, jib_node owner, const char *key) {
    for (size_t i = 0; i < jib_node_count(owner, key); i++) {
        jib_node definition = jib_node_item(owner, key, i);
        jib_table_set(ldtk->loader, ldtk->numbers, uid_at(kind, definition, "uid").text,
                      ldtk->definitions.count);
        APPEND(ldtk->loader, &ldtk->definitions, jib_node) = definition;
        add_all(ldtk, "field", definition, "fieldDefs");
    }
}

jib_ldtk jib_ldtk_begin(jib_node root) {
    jib_ldtk ldtk = {.loader = root.document->loader};
    jib_node all = jib_node_child(root, "defs");
    ldtk.numbers = jib_keep(ldtk.loader, json_object());
    add_all(&ldtk, "tileset", all, "tilesets");
    add_all(&ldtk, "layer", all, "layers");
    add_all(&ldtk, "entity", all, "entities");
    add_all(&ldtk, "field", all, "levelFields");
    return ldtk;
}

static jib_node find(const jib_ldtk *ldtk, const char *kind, jib_node node, const char *key) {
    int32_t number = jib_table_get(ldtk->numbers, uid_at(kind, node, key).text);
    return number < 0 ? (jib_node){node.document, NULL}
                      : ((const jib_node *)ldtk->definitions.items)[number];
}

static jib_node require(const jib_ldtk *ldtk, const char *kind, jib_node node, const char *key) {
    jib_node found = find(ldtk, kind, node, key);
    if (!found.json)
        jib_node_fail(node, key, "the project defines no %s with the uid %.0f", kind,
                      jib_node_number(node, key, REQUIRED));
    return found;
}

jib_node jib_ldtk_layer(const jib_ldtk *ldtk, jib_node layer) {
    return require(ldtk, "layer", layer, "layerDefUid");
}

jib_node jib_ldtk_entity(const jib_ldtk *ldtk, jib_node entity) {
    return find(ldtk, "entity", entity, "defUid");
}

jib_node jib_ldtk_field(const jib_ldtk *ldtk, jib_node field) {
    return find(ldtk, "field", field, "defUid");
}

jib_node jib_ldtk_tileset(const jib_ldtk *ldtk, jib_node node, const char *key) {
    return jib_node_has(node, key) ? require(ldtk, "tileset", node, key)
                                   : (jib_node){node.document, NULL};
}

bool jib_ldtk_has_tag(jib_node node, const char *key, const char *tag) {
    for (size_t i = 0; i < jib_node_count(node, key); i++) {
        const char *word = json_string_value(json_array_get(json_object_get(node.json, key), i));
        if (word && jib_same_name(word, tag))
            return true;
    }
    return false;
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

#include "document.h"

#include <stdlib.h>
#include <string.h>

#include "disk.h"
#include "text.h"
#include "xml.h"

int64_t jib_node_line(jib_node node) {
    const jib_json_tree *tree = node.document->tree;
    return tree ? jib_json_line(tree, node.json)
                : json_integer_value(json_object_get(node.json, JIB_XML_LINE));
}

/* A parsed file is up to a hundred times its text's size, so its parts are counted first. */
static bool json_fits(const jib_document *file) {
    int64_t nodes = 0, values = 0;
    for (size_t i = 0; i < file->size; i++) {
        nodes += (file->text[i] == '[') | (file->text[i] == '{');
        values += file->text[i] == ',';
    }
    jib_file_error *error = file->loader->error;
    if (nodes > JIB_MAP_MAX_FILE_NODES)
        return jib_file_fail(error, file->path, 0, NULL,
                             "has more objects and arrays than the limit of %d",
                             JIB_MAP_MAX_FILE_NODES);
    return values < JIB_MAP_MAX_FILE_VALUES ||
           jib_file_fail(error, file->path, 0, NULL,
                         "has more values than the limit of %d; save its layers as base64",
                         JIB_MAP_MAX_FILE_VALUES);
}

static bool xml_fits(const jib_document *file, size_t size) {
    int64_t nodes = 0;
    for (const char *at = file->text; at < file->text + size; at++)
        if (*at == '<' && at[1] != '/' && ++nodes > JIB_MAP_MAX_FILE_NODES)
            return jib_file_fail(file->loader->error, file->path, jib_line_at(file->text, at), NULL,
                                 "has more elements than the limit of %d", JIB_MAP_MAX_FILE_NODES);
    return true;
}

/* Past any byte-order mark and space, in UTF-8 or UTF-16; 0 if there is none. */
static int first_character(const char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (!strchr("\xef\xbb\xbf\xff\xfe \t\r\n", text[i]))
            return text[i];
    return 0;
}

static jib_node parse(jib_document *file, size_t size) {
    jib_file_error *error = file->loader->error;
    int first = first_character(file->text, size);
    if (first == '<') {
        file->root =
            xml_fits(file, size) ? jib_parse_tiled_xml(file->text, size, file->path, error) : NULL;
        free(file->text);
        file->text = NULL;
    } else if (first == '{') {
        file->size = size;
        if (jib_decode_text(&file->text, &file->size, file->path, error) && json_fits(file))
            file->root =
                jib_json_parse(&file->tree, file->loader, file->path, file->text, file->size);
    } else {
        jib_file_fail(error, file->path, 1, NULL, "%s",
                      first ? "is not a Tiled or LDtk file, which would start with < or {"
                            : "is empty");
    }
    if (!file->root)
        jib_abandon(file->loader);
    return (jib_node){file, file->root};
}

static jib_document *add_document(jib_loader *loader, const char *path) {
    jib_document *file = jib_allocate(loader, 1, sizeof *file);
    *file = (jib_document){.previous = loader->documents, .loader = loader, .path = path};
    return loader->documents = file;
}

jib_node jib_document_read(jib_loader *loader, const char *path) {
    jib_document *file = add_document(loader, path);
    size_t size;
    file->text = jib_disk_read(path, &size, loader->error);
    if (!file->text)
        jib_abandon(loader);
    return parse(file, size);
}

jib_node jib_document_begin(jib_loader *loader, const char *text, size_t size) {
    const char *path = jib_depend_on(loader, loader->path);
    if (!text)
        return jib_document_read(loader, path);
    if (!jib_size_fits(size, JIB_MAP_MAX_FILE_BYTES, path, loader->error))
        jib_abandon(loader);
    jib_document *file = add_document(loader, path);
    file->text = calloc(size + 1, 1);
    if (!file->text)
        jib_out_of_memory(loader);
    memcpy(file->text, text, size);
    return parse(file, size);
}

void jib_document_close(jib_document *file) {
    if (file->tree)
        jib_json_free(file->tree);
    else
        json_decref(file->root);
    free(file->text);
    file->tree = NULL;
    file->text = NULL;
    file->root = NULL;
}

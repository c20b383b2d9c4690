#include "document.h"

#include <stdlib.h>
#include <string.h>

#include "disk.h"
#include "json_text.h"
#include "text.h"
#include "xml.h"

/* Counts the objects that open before `wanted` does. */
static bool find_object(json_t *json, const json_t *wanted, int64_t *before) {
    if (json == wanted)
        return true;
    *before += json_is_object(json);
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
        if (find_object(json_object_iter_value(at), wanted, before))
            return true;
    for (size_t i = 0; i < json_array_size(json); i++)
        if (find_object(json_array_get(json, i), wanted, before))
            return true;
    return false;
}

/* Jansson keeps no positions, but it keeps order: the nth object opens at the nth brace. */
int64_t jib_node_line(jib_node node) {
    const char *text = node.document->text;
    int64_t before = 0;
    if (!text || !find_object(node.document->root, node.json, &before))
        return json_integer_value(json_object_get(node.json, JIB_XML_LINE));
    const char *part = node.document->part;
    return jib_line_at(text, jib_json_find_object(part ? part : text, before));
}

/* A parsed file is up to a hundred times its text's size, so its parts are counted first. */
static bool json_fits(const jib_document *file) {
    int64_t nodes = 0, values = 0;
    jib_file_error *error = file->loader->error;
    for (const char *at = file->text; *(at = jib_json_next_mark(at)); at++) {
        if ((*at == '[' || *at == '{') && ++nodes > JIB_MAP_MAX_FILE_NODES)
            return jib_file_fail(error, file->path, jib_line_at(file->text, at), NULL,
                                 "has more objects and arrays than the limit of %d",
                                 JIB_MAP_MAX_FILE_NODES);
        if (*at == ',' && ++values >= JIB_MAP_MAX_FILE_VALUES)
            return jib_file_fail(error, file->path, jib_line_at(file->text, at), NULL,
                                 "has more values than the limit of %d; save its layers as base64",
                                 JIB_MAP_MAX_FILE_VALUES);
    }
    return true;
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

void jib_document_refuse(const jib_document *file) {
    json_t *whole = jib_parse_json(file->text, file->size, 0, file->path, file->loader->error);
    json_decref(whole);
    if (whole)
        jib_out_of_memory(file->loader);
    jib_abandon(file->loader);
}

static json_t *parse_json(jib_document *file, const char *start, const char *end) {
    json_decref(file->root);
    file->root = jib_json_parse_part(file->text, start, end);
    if (!file->root)
        jib_document_refuse(file);
    return file->root;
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
            parse_json(file, file->text, file->text + file->size);
    } else {
        jib_file_fail(error, file->path, 1, NULL, "%s",
                      first ? "is not a file of Tiled's or LDtk's: those start with < or {"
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

jib_document *jib_document_for_parts(const jib_document *whole) {
    jib_document *file = add_document(whole->loader, whole->path);
    file->part = file->text = whole->text;
    file->size = whole->size;
    return file;
}

json_t *jib_document_parse_part(jib_document *file, const char *start, const char *end) {
    return parse_json(file, file->part = start, end);
}

void jib_document_close(jib_document *file) {
    if (!file->part)
        free(file->text);
    json_decref(file->root);
    file->text = NULL;
    file->root = NULL;
}

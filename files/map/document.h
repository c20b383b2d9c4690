/* A file as a tree of JSON values, whether it was JSON or XML. */
#ifndef JIB_MAP_DOCUMENT_H
#define JIB_MAP_DOCUMENT_H

#include "json_tree.h"

typedef struct jib_document {
    struct jib_document *previous;
    jib_loader *loader;
    const char *path;
    char *text; /* kept only for JSON */
    size_t size;
    jib_json_tree *tree; /* NULL for XML; else it owns the root */
    json_t *root;
} jib_document;

/* A JSON object, and the file that it is in. With NULL `json`, every key is absent. */
typedef struct jib_node {
    jib_document *document;
    json_t *json;
} jib_node;

/* The root of the map's own file, or of `text` in its place. */
jib_node jib_document_begin(jib_loader *loader, const char *text, size_t size);

jib_node jib_document_read(jib_loader *loader, const char *path);

/* Its nodes end with it. Those still open are closed when the load ends. */
void jib_document_close(jib_document *file);

/* For JSON this searches the whole text, so it is for messages only. */
int64_t jib_node_line(jib_node node);

#endif

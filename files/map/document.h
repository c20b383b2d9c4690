/* A file as a tree of JSON values, whether it was JSON or XML. */
#ifndef JIB_MAP_DOCUMENT_H
#define JIB_MAP_DOCUMENT_H

#include "loader.h"

typedef struct jib_document {
    struct jib_document *previous;
    jib_loader *loader;
    const char *path;
    char *text; /* kept only for JSON, to find lines and long arrays in */
    size_t size;
    const char *part; /* if it is one item of a long array: where, in a text that it does not own */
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

/* An empty document, for the items of one of `whole`'s long arrays, and each of those in turn. */
jib_document *jib_document_for_parts(const jib_document *whole);
json_t *jib_document_parse_part(jib_document *file, const char *start, const char *end);

/* Ends the load with the first fault in a JSON text. */
_Noreturn void jib_document_refuse(const jib_document *file);

/* Its nodes end with it. Those still open are closed when the load ends. */
void jib_document_close(jib_document *file);

/* For JSON this searches the whole text, so it is for messages only. */
int64_t jib_node_line(jib_node node);

#endif

/* A map's JSON as a tree of values, from yajl's events. A tree is many times its text's size, so
 * the arrays that hold a map's bulk are kept apart: cells as numbers, and objects as places in the
 * text.
 */
#ifndef JIB_MAP_JSON_TREE_H
#define JIB_MAP_JSON_TREE_H

#include "loader.h"

typedef struct jib_json_tree jib_json_tree;

/* One of those arrays. In the tree it is empty. */
typedef struct jib_bulk {
    const uint32_t *words; /* a number for each cell; a start and an end for each object */
    size_t count;
    size_t first_misfit; /* the first item that is no cell's number, or no object; else `count` */
} jib_bulk;

/* `*tree` is set first, to be freed even if the load ends here. The text must outlast it. */
json_t *jib_json_parse(jib_json_tree **tree, jib_loader *loader, const char *path, const char *text,
                       size_t size);
void jib_json_free(jib_json_tree *tree);

/* False if there is no such array at that key. `tree` may be NULL. */
bool jib_json_bulk(const jib_json_tree *tree, const json_t *owner, const char *key, jib_bulk *bulk);

/* One of an array's objects, which lasts until the next is asked for. */
json_t *jib_json_bulk_object(jib_json_tree *tree, jib_bulk bulk, size_t index);

/* The line on which an object opens; 0 if it is not the tree's. This searches, for messages only.
 */
int64_t jib_json_line(const jib_json_tree *tree, const json_t *object);

#endif

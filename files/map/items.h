/* Going through an array that may be long, with only one of its items parsed at a time. */
#ifndef JIB_MAP_ITEMS_H
#define JIB_MAP_ITEMS_H

#include "node.h"

typedef struct jib_items {
    jib_node owner;
    const char *key;
    size_t count, index;
    const char *at; /* a long array's next item; NULL if the array is parsed already */
    jib_document *part;
} jib_items;

/* An absent array is empty. */
jib_items jib_items_of(jib_node owner, const char *key);

/* The next object, which lasts until the next call. False at the end. */
bool jib_items_next(jib_items *items, jib_node *item);

/* These two need an item to be left. The number is NaN if the item is none. */
double jib_items_next_number(jib_items *items);
void jib_items_skip(jib_items *items);

/* Frees the last item, if jib_items_next() was not called to the end. */
void jib_items_close(jib_items *items);

#endif

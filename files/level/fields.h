/* A level's parts and their fields: one table, for reading, writing and noticing a change. */
#ifndef JIB_FILES_FIELDS_H
#define JIB_FILES_FIELDS_H

#include "jib/level.h"

typedef enum jib_field_type {
    JIB_FIELD_NUMBER,
    JIB_FIELD_WHOLE,
    JIB_FIELD_PAIR,
    JIB_FIELD_RECT,
    JIB_FIELD_POINTS, /* a pointer, and then its int32_t count */
    JIB_FIELD_RIG,    /* a pointer */
    JIB_FIELD_KEYS    /* a pointer to a jib_patch */
} jib_field_type;

enum {
    JIB_REQUIRED = 1, /* may not be left out */
    JIB_SHOWN = 2,    /* is written even when it is zero */
    JIB_BARE = 4      /* may stand for its whole part: a room as [x, y, width, height] */
};

typedef struct jib_field {
    const char *name; /* NULL ends a list */
    size_t offset;
    jib_field_type type;
    int flags;
    double usual; /* of a number that is left out */
} jib_field;

typedef struct jib_part {
    const char *name;          /* "rooms"; NULL ends the list */
    size_t items, count, size; /* offsets into jib_level, and the size of one item */
    const jib_field *fields;
} jib_part;

extern const jib_part jib_parts[];

int32_t jib_part_count(const jib_level *level, const jib_part *part);
const char *jib_part_item(const jib_level *level, const jib_part *part, int32_t index);

/* A field's value as bytes, wherever they are. NULL if it points to none. */
const void *jib_field_bytes(const char *item, const jib_field *field, size_t *size);

/* The name that a zone's rig goes by in a file. NULL if it has none, and for any other field. */
const char *jib_field_preset(const char *item, const jib_field *field);

/* Never 0, but for a NULL level. */
uint64_t jib_level_hash(const jib_level *level);

#endif

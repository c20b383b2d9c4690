/* Rig keys from any parser. A host hands over names and values; types, choices, null, versions and
 * the messages are decided here, so that a rig means the same in every language. */
#ifndef JIB_KEYS_H
#define JIB_KEYS_H

#include "jib/rig.h"

JIB_BEGIN_C

enum {
    JIB_VALUE_OTHER,
    JIB_VALUE_NULL,
    JIB_VALUE_BOOL,
    JIB_VALUE_NUMBER,
    JIB_VALUE_PAIR, /* an array of two numbers */
    JIB_VALUE_TEXT,
    JIB_VALUE_OBJECT,
    JIB_VALUE_ONLY_X, /* [x, null], which only a zone's keys may have */
    JIB_VALUE_ONLY_Y
};

/* A value as it was parsed. */
typedef struct jib_value {
    int32_t kind;     /* JIB_VALUE_... */
    jib_vec2 number;  /* all but a pair and its halves use x alone: a bool as 0 or 1 */
    const char *text; /* a text's letters; else the value as a message should show it, or NULL */
} jib_value;

/* Why keys were refused. Strings that are too long are cut short. */
typedef struct jib_key_error {
    char key[128]; /* empty if no one key is at fault */
    char cause[256];
    char text[400]; /* both, to show: "zoom.min: must be at most zoom.max" */
} jib_key_error;

#define JIB_MAX_RIG_KEYS 128

/* Some keys, to lay over any rig. Zeros are a patch with none. */
typedef struct jib_patch {
    jib_rig rig;                  /* holds their values */
    bool given[JIB_MAX_RIG_KEYS]; /* for each row of the parameter table */
    /* Of a pair that is given, an axis that keeps the rig's value, or is 0 if that is off. */
    bool keeps_x[JIB_MAX_RIG_KEYS], keeps_y[JIB_MAX_RIG_KEYS];
} jib_patch;

/* Sets one key, or sets it again. A choice may be in any letter case. Fails with JIB_UNKNOWN_KEY or
 * JIB_BAD_VALUE, and then fills `error` unless that is NULL. */
JIB_API jib_status jib_patch_set(jib_patch *patch, const char *key, const jib_value *value,
                                 jib_key_error *error);

/* Copies the given keys into `rig`. jib_rig_validate() then says whether they suit its others. */
JIB_API void jib_patch_apply(const jib_patch *patch, jib_rig *rig);

/* Reads an object shaped as a rig file, member by member. Starts as zeros. */
typedef struct jib_rig_reader {
    jib_patch patch;     /* the keys read so far */
    jib_key_error error; /* filled when finishing fails */
    /* The rest is private. */
    int32_t fault;
    int32_t known, mistyped, foreign;   /* how many names of each sort it has met */
    bool group_given[JIB_MAX_RIG_KEYS]; /* at the row of the group's first key */
    bool version_given, schema_given;
} jib_rig_reader;

/* Call for each member, with a NULL `group`. After one that is an object, call for each of its
 * own members, with its name as `group`. Faults wait for the finish, which reports the gravest. */
JIB_API void jib_rig_reader_add(jib_rig_reader *reader, const char *group, const char *name,
                                const jib_value *value);

/* Lays the keys over `rig`, and checks the whole. For a rig file, start from jib_rig_default().
 * With NULL, it checks only each key of the patch. Fails with JIB_UNKNOWN_KEY, or as
 * jib_rig_validate() does. */
JIB_API jib_status jib_rig_reader_finish(jib_rig_reader *reader, jib_rig *rig);

JIB_END_C
#endif

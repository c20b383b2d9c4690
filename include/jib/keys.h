/* Reading rig keys with a parser of your own. You pass in names and values, and the library checks
 * them and words the errors, so that a rig means the same in every language. */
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
    jib_vec2 number;  /* a pair uses x and y, and a number or a bool (0 or 1) uses only x */
    const char *text; /* the string, for text; otherwise how an error shows the value, or NULL */
} jib_value;

/* Why keys were refused. Strings that are too long are truncated. */
typedef struct jib_key_error {
    char key[128]; /* empty if no one key is at fault */
    char cause[256];
    char text[400]; /* the whole message: "zoom.min: must be at most zoom.max" */
} jib_key_error;

#define JIB_MAX_RIG_KEYS 128

/* A patch is a set of keys that override those of any rig. A patch of zeros sets no keys. */
typedef struct jib_patch {
    jib_rig rig;                  /* holds their values */
    bool given[JIB_MAX_RIG_KEYS]; /* for each row of the parameter table */
    /* For a pair that is given, whether an axis keeps the rig's own value. That value is 0 if the
     * rig has the key off. */
    bool keeps_x[JIB_MAX_RIG_KEYS], keeps_y[JIB_MAX_RIG_KEYS];
} jib_patch;

/* Sets one key of a patch. A choice may be in any letter case. Fails with JIB_UNKNOWN_KEY or
 * JIB_BAD_VALUE, and then fills `error` unless that is NULL. */
JIB_API jib_status jib_patch_set(jib_patch *patch, const char *key, const jib_value *value,
                                 jib_key_error *error);

/* Copies the patch's keys into `rig`. Call jib_rig_validate() afterwards, to check that they agree
 * with its other keys. */
JIB_API void jib_patch_apply(const jib_patch *patch, jib_rig *rig);

/* Reads a rig file's object, one member at a time. Starts as zeros. */
typedef struct jib_rig_reader {
    jib_patch patch;     /* the keys read so far */
    jib_key_error error; /* filled when finishing fails */
    /* The rest is private. */
    int32_t fault;
    int32_t known, mistyped, foreign;   /* how many names of each sort it has met */
    bool group_given[JIB_MAX_RIG_KEYS]; /* at the row of the group's first key */
    bool version_given, schema_given;
} jib_rig_reader;

/* Call this for each member of the object, with a NULL `group`. If a member is itself an object,
 * then call it for each of that object's members, with its name as `group`. Errors are kept until
 * jib_rig_reader_finish(), which reports the most serious. */
JIB_API void jib_rig_reader_add(jib_rig_reader *reader, const char *group, const char *name,
                                const jib_value *value);

/* Applies the keys to `rig`, and validates the result. For a rig file, start from
 * jib_rig_default(). With a NULL rig, it checks only each key by itself. Fails with
 * JIB_UNKNOWN_KEY, or with the errors of jib_rig_validate(). */
JIB_API jib_status jib_rig_reader_finish(jib_rig_reader *reader, jib_rig *rig);

JIB_END_C
#endif

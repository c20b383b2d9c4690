/* A rig's keys as text, for whatever writes a rig out. */
#ifndef JIB_FILES_RIG_WRITE_H
#define JIB_FILES_RIG_WRITE_H

#include "jib/files.h"
#include "jib/keys.h"
#include "sink.h"

typedef struct jib_value_text {
    char text[80];
} jib_value_text;

jib_value_text jib_value_to_json(const jib_param *param, jib_vec2 value);

/* An object on one line, with the keys in which `rig` differs from `usual`. */
void jib_put_keys(jib_sink *sink, const jib_rig *rig, const jib_rig *usual);

/* The same with the keys that a patch gives. */
void jib_put_patch(jib_sink *sink, const jib_patch *patch);

/* The length of "lead" in "lead.distance"; 0 for a key in no group. */
int jib_group_length(const char *key);
bool jib_same_group(const char *key, const char *other);

#endif

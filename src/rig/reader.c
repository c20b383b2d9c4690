/* An object shaped as a rig file: its groups, its version, and which of its faults to report. */
#include "keys.h"

#include <string.h>

#define NAMES_TO_JUDGE_BY 32
#define SPELLING(number) #number
#define SPELT(number) SPELLING(number)
#define VERSION_RULE "must be the number " SPELT(JIB_RIG_VERSION)

/* By gravity. An unknown group gives way to its first member, for which the hint is better, and a
 * later version's keys would only look like mistakes. */
enum { FAULT_NONE, FAULT_GROUP, FAULT_NAME, FAULT_VALUE, FAULT_VERSION, FAULT_LATER_VERSION };

static bool is_gravest(const jib_rig_reader *reader, int32_t fault) {
    bool has_first_mistake = reader->fault >= FAULT_NAME;
    return fault > reader->fault && (fault >= FAULT_VERSION || !has_first_mistake);
}

static void note_fault(jib_rig_reader *reader, int32_t fault, const char *key,
                       const char *const *cause) {
    if (!is_gravest(reader, fault))
        return;
    reader->fault = fault;
    jib_explain_key(&reader->error, key, cause);
}

static void note_name(jib_rig_reader *reader, const char *key, bool *given) {
    if (*given)
        note_fault(reader, FAULT_VALUE, key, PIECES("is given twice"));
    *given = true;
}

static void read_schema(jib_rig_reader *reader, const jib_value *value) {
    note_name(reader, "$schema", &reader->schema_given);
    if (value->kind != JIB_VALUE_TEXT)
        note_fault(reader, FAULT_VALUE, "$schema", PIECES("must be text"));
}

static void read_version(jib_rig_reader *reader, const jib_value *value) {
    note_name(reader, "version", &reader->version_given);
    bool is_number = value->kind == JIB_VALUE_NUMBER;
    if (is_number && value->number.x > JIB_RIG_VERSION)
        note_fault(
            reader, FAULT_LATER_VERSION, "version",
            PIECES(VERSION_RULE "; this file needs a newer version of Jib than " JIB_VERSION));
    else if (!is_number || value->number.x != JIB_RIG_VERSION)
        note_fault(reader, FAULT_VERSION, "version", PIECES(VERSION_RULE));
    reader->foreign += !is_number;
}

static void read_group(jib_rig_reader *reader, const char *group, const jib_value *value) {
    const jib_param *first = jib_first_in_group(group);
    const char *example = first->key + strlen(group) + 1;
    note_name(reader, group, &reader->group_given[first - jib_param_at(0)]);
    reader->known++;
    if (value->kind != JIB_VALUE_OBJECT)
        note_fault(reader, FAULT_VALUE, group,
                   PIECES("must be an object of keys, such as {\"", example, "\": ...}"));
}

static void set_member(jib_rig_reader *reader, const char *key, const jib_value *value,
                       int32_t fault) {
    jib_key_error *error = is_gravest(reader, fault) ? &reader->error : NULL;
    if (jib_patch_set(&reader->patch, key, value, error) != JIB_OK && error)
        reader->fault = fault;
}

static void read_known(jib_rig_reader *reader, const jib_param *param, const jib_value *value) {
    reader->known++;
    if (reader->patch.given[param - jib_param_at(0)])
        note_fault(reader, FAULT_VALUE, param->key, PIECES("is given twice"));
    set_member(reader, param->key, value, FAULT_VALUE);
}

static void read_unknown(jib_rig_reader *reader, const char *key, const jib_value *value) {
    if (reader->mistyped + reader->foreign >= NAMES_TO_JUDGE_BY)
        return;
    bool mistyped = jib_is_nearly_a_key(key);
    reader->mistyped += mistyped;
    reader->foreign += !mistyped;
    set_member(reader, key, value, value->kind == JIB_VALUE_OBJECT ? FAULT_GROUP : FAULT_NAME);
}

void jib_rig_reader_add(jib_rig_reader *reader, const char *group, const char *name,
                        const jib_value *value) {
    char key[sizeof reader->error.key];
    jib_join_pieces(key, sizeof key, group ? PIECES(group, ".", name) : PIECES(name));
    const jib_param *param = jib_param_find(key);
    if (param)
        read_known(reader, param, value);
    else if (jib_first_in_group(key))
        read_group(reader, key, value);
    else if (strcmp(key, "version") == 0)
        read_version(reader, value);
    else if (strcmp(key, "$schema") == 0)
        read_schema(reader, value);
    else
        read_unknown(reader, key, value);
}

static bool is_another_kind_of_file(const jib_rig_reader *reader) {
    return reader->known == 0 && reader->foreign > 1 && reader->foreign > reader->mistyped &&
           reader->fault != FAULT_LATER_VERSION;
}

static void refuse_half_pairs(jib_rig_reader *reader) {
    for (int32_t i = 0; i < jib_param_count(); i++)
        if (reader->patch.keeps_x[i] || reader->patch.keeps_y[i])
            note_fault(reader, FAULT_VALUE, jib_param_at(i)->key,
                       PIECES("must have both numbers; only a zone's keys may leave one null"));
}

jib_status jib_rig_reader_finish(jib_rig_reader *reader, jib_rig *rig) {
    if (rig)
        refuse_half_pairs(reader);
    if (is_another_kind_of_file(reader)) {
        jib_explain_key(&reader->error, "", PIECES("not a rig file: it has none of a rig's keys"));
        return JIB_BAD_RIG;
    }
    if (reader->fault != FAULT_NONE)
        return reader->fault <= FAULT_NAME ? JIB_UNKNOWN_KEY : JIB_BAD_RIG;
    if (!rig)
        return JIB_OK;
    jib_rig result = *rig;
    jib_problem problem;
    jib_patch_apply(&reader->patch, &result);
    jib_status status = jib_rig_validate(&result, &problem);
    if (status == JIB_OK)
        *rig = result;
    else
        jib_explain_key(&reader->error, problem.key, PIECES(problem.rule));
    return status;
}

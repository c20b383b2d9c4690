/* A rig's keys, from JSON's tokens. */
#ifndef JIB_FILES_RIG_MEMBERS_H
#define JIB_FILES_RIG_MEMBERS_H

#include "jib/keys.h"
#include "tokens.h"

/* Hands an object to a reader, which the caller then finishes. */
void jib_read_rig_members(const jib_tokens *json, int32_t object, jib_rig_reader *reader);

#endif

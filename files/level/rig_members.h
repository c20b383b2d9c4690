/* A rig's keys, from a cursor. */
#ifndef JIB_FILES_RIG_MEMBERS_H
#define JIB_FILES_RIG_MEMBERS_H

#include "cursor.h"
#include "jib/keys.h"

/* Hands the object that comes next to a reader, which the caller then finishes. */
void jib_read_rig_members(jib_cursor *cursor, jib_rig_reader *reader);

#endif

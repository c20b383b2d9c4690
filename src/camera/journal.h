/* The commands since a recorder last took them, each as the bytes that a trace's row holds. */
#ifndef JIB_JOURNAL_H
#define JIB_JOURNAL_H

#include "jib/trace.h"

/* A command that the camera has accepted: its event, and the row's field for `value`. */
#define NOTE(camera, event, field, value)                                                          \
    jib_add_note(&(camera)->journal, event, true, offsetof(jib_trace_row, field), &(value),        \
                 sizeof(value))

/* A further value of the same command, or a command with none. */
#define NOTE_TOO(camera, event, field, value)                                                      \
    jib_add_note(&(camera)->journal, event, false, offsetof(jib_trace_row, field), &(value),       \
                 sizeof(value))
#define NOTE_BARE(camera, event) jib_add_note(&(camera)->journal, event, true, 0, NULL, 0)

/* `event` is one bit. With no recorder the journal soon fills, and this returns at once. */
void jib_add_note(struct jib_journal *journal, jib_events event, bool begins, size_t offset,
                  const void *value, size_t size);

/* Keeps only the stretch in which `rig` differs from the one before. */
void jib_note_rig(struct jib_journal *journal, jib_events event, const jib_rig *before,
                  const jib_rig *rig);
void jib_note_shots(struct jib_journal *journal, const jib_shot *shots, int32_t count,
                    double return_time);

#endif

#include "journal.h"

#include <string.h>

_Static_assert(sizeof(jib_rig) % sizeof(double) == 0, "a rig is compared by words");
_Static_assert(sizeof(jib_rig) + 64 <= JIB_LONGEST_COMMAND &&
                   JIB_MAX_SHOTS * sizeof(jib_shot) + 64 <= JIB_LONGEST_COMMAND,
               "a command fits once a recorder has made room");

void jib_add_note(struct jib_journal *journal, jib_events event, bool begins, size_t offset,
                  const void *value, size_t size) {
    struct jib_note note = {(uint16_t)offset, (uint16_t)size, 0, begins};
    journal->overflowed |= (size_t)journal->size + sizeof note + size > JIB_JOURNAL_BYTES;
    if (journal->overflowed)
        return;
    while (event >>= 1)
        note.event++;
    memcpy(journal->notes + journal->size, &note, sizeof note);
    if (size > 0)
        memcpy(journal->notes + journal->size + sizeof note, value, size);
    journal->size += (int32_t)(sizeof note + size);
}

void jib_note_rig(struct jib_journal *journal, jib_events event, const jib_rig *before,
                  const jib_rig *rig) {
    const unsigned char *old = (const unsigned char *)before, *now = (const unsigned char *)rig;
    size_t first = 0, end = sizeof *rig, word = sizeof(double);
    while (first < end && memcmp(old + first, now + first, word) == 0)
        first += word;
    while (end > first && memcmp(old + end - word, now + end - word, word) == 0)
        end -= word;
    jib_add_note(journal, event, true, offsetof(jib_trace_row, rig) + first, now + first,
                 end - first);
}

void jib_note_shots(struct jib_journal *journal, const jib_shot *shots, int32_t count,
                    double return_time) {
    jib_add_note(journal, count > 0 ? JIB_EVENT_SHOTS : JIB_EVENT_SKIP_SHOTS, true, 0, NULL, 0);
    if (count == 0)
        return;
    jib_add_note(journal, JIB_EVENT_SHOTS, false, offsetof(jib_trace_row, shots), shots,
                 (size_t)count * sizeof *shots);
    jib_add_note(journal, JIB_EVENT_SHOTS, false, offsetof(jib_trace_row, shot_count), &count,
                 sizeof count);
    jib_add_note(journal, JIB_EVENT_SHOTS, false, offsetof(jib_trace_row, shot_return),
                 &return_time, sizeof return_time);
}

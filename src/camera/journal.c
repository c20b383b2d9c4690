#include "journal.h"

#include "../follow/lead.h"
#include "../view/projection.h"
#include "tick.h"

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

/* In the order of a row's events, so that they take few rows. */
void jib_camera_restate(jib_camera *camera, bool resumes) {
    const struct jib_settings *set = &camera->in.settings;
    jib_rig usual = jib_rig_default();
    jib_rect bounds = rect_between(camera->next_bounds.min, camera->next_bounds.max);
    camera->journal.size = 0;
    camera->journal.overflowed = false;
    NOTE_BARE(camera, JIB_EVENT_RESET);
    jib_note_rig(&camera->journal, JIB_EVENT_SET_RIG, &usual, &camera->rig);
    NOTE_BARE(camera, JIB_EVENT_VIEW);
    NOTE_TOO(camera, JIB_EVENT_PANE, pane, camera->pane);
    NOTE(camera, JIB_EVENT_Y_UP, y_up, set->y_up);
    NOTE(camera, JIB_EVENT_WRAP, wrap, set->wrap);
    if (rect_sane(bounds))
        NOTE(camera, JIB_EVENT_BOUNDS, bounds, bounds);
    NOTE(camera, JIB_EVENT_INSETS, insets, set->insets);
    NOTE(camera, JIB_EVENT_COMFORT, comfort, set->comfort);
    NOTE(camera, JIB_EVENT_GRAVITY, gravity, set->gravity);
    NOTE(camera, JIB_EVENT_TIME_SCALE, time_scale, set->time_scale);
    if (resumes)
        NOTE(camera, JIB_EVENT_START, start, camera->shown.position);
    if (set->zoom_request > 0)
        NOTE(camera, JIB_EVENT_ZOOM, zoom, set->zoom_request);
    NOTE(camera, JIB_EVENT_ROTATION, rotation, set->rotation_goal);
    NOTE(camera, JIB_EVENT_PEEK, peek, set->peek);
    NOTE(camera, JIB_EVENT_RUMBLE, rumble, camera->shake.rumble);
    if (camera->shake.trauma > camera->shake.rumble) {
        double more = camera->shake.trauma - camera->shake.rumble;
        NOTE(camera, JIB_EVENT_TRAUMA, trauma, more);
    }
    for (int32_t i = 0; i < camera->switched.count; i++)
        NOTE(camera, JIB_EVENT_ZONE_ON, zone_on, camera->switched.zones[i]);
    bool begun = !(camera->pending & PENDING_SHOTS);
    const struct jib_shot_queue *tour = begun ? &camera->tour.queue : &camera->next_shots;
    if (camera->events.touring)
        jib_note_shots(&camera->journal, tour->shots, tour->count, tour->return_time);
    NOTE(camera, JIB_EVENT_PAN, pan, set->pan);
    NOTE(camera, JIB_EVENT_LEAD_TIME_SCALE, lead_time_scale, set->lead_time_scale);
    const struct jib_follow *follow = &camera->now.follow;
    bool faces = camera->in.rig.lead.from == JIB_LEAD_FACING && camera->in.targets.facing != 0;
    jib_resume resume = {camera->clock,
                         follow->lead.offset,
                         faces ? facing_direction(&camera->in) : follow->lead.direction,
                         vec_add(follow->frame.focus, glide_left(follow, &camera->in.rig)),
                         follow->frustum.zoom,
                         follow->frustum.rotation,
                         begun ? camera->now.shot_age : tour->first_age};
    if (resumes)
        NOTE(camera, JIB_EVENT_RESUME, resume, resume);
}

jib_status jib_camera_resume(jib_camera *camera, jib_resume resume) {
    if (!within(resume.clock, 0, JIB_MAX_VALUE) || !vec_sane(resume.lead) ||
        !vec_sane(resume.direction) || !vec_sane(resume.focus) ||
        !within(resume.zoom, MIN_ZOOM, MAX_ZOOM) || !sane(resume.rotation) ||
        !within(resume.shot_age, 0, JIB_MAX_VALUE))
        return JIB_BAD_VALUE;
    struct jib_follow *follow = &camera->now.follow;
    camera->clock = resume.clock;
    follow->lead.offset = resume.lead;
    follow->lead.direction = vec_unit(resume.direction);
    follow->frame.aim = follow->frame.focus = resume.focus;
    follow->frustum.zoom = resume.zoom;
    follow->frustum.rotation = resume.rotation;
    camera->next_shots.first_age = resume.shot_age;
    camera->pending |= PENDING_TUNE;
    return JIB_OK;
}

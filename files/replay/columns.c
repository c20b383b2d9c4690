/* The trace's columns: one table, for every reader and writer.
 *
 * A new command takes a bit and its fields in jib/trace.h, a row here for each number, a case in
 * replay.c, and a NOTE() where the camera takes it. A new field of a target or a shot takes a row.
 */
#include "columns.h"
#include "../../common/given.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

typedef enum cell_type { NUMBER, WHOLE, ON_OFF, TRIGGER } cell_type;

typedef struct field {
    const char *name;
    size_t offset; /* into the row; for targets and shots, to the first one's */
    jib_events event;
    cell_type type;
    double min, max;
    const char *rule;
} field;

// clang-format off
#define AT(name, member) #name, offsetof(jib_trace_row, member)
#define EVENT(name, member, event) AT(name, member), JIB_EVENT_##event
#define EVENT_PAIR(name, member, event) \
    {EVENT(name##_x, member, event), ANY}, \
    {AT(name##_y, member) + sizeof(double), JIB_EVENT_##event, ANY}
#define ANY NUMBER, -1e15, 1e15, "must be a number from -1e15 to 1e15"
#define AMOUNT NUMBER, 0, 1e15, "must be a number from 0 to 1e15"
#define POSITIVE NUMBER, 1e-15, 1e15, "must be a number above 0, up to 1e15"
#define SHARE NUMBER, 0, 1, "must be a number from 0 to 1"
#define INDEX WHOLE, 0, 1e9, "must be a whole number, counted from 0"
#define FLAG(type) type, 0, 1, "must be 0 or 1"

static const field time_field = {AT(t, t), 0, ANY};

enum { FIELD_X, FIELD_Y, FIELD_VX = 4, FIELD_VY, FIELD_WEIGHT = 10, FIELD_HEADING, TARGET_FIELDS = 14 };
static const field target_fields[TARGET_FIELDS] = {
    [FIELD_X] = {AT(x, targets[0].position.x), 0, ANY},
    [FIELD_Y] = {AT(y, targets[0].position.y), 0, ANY},
    {AT(width, targets[0].size.x), 0, AMOUNT},
    {AT(height, targets[0].size.y), 0, AMOUNT},
    [FIELD_VX] = {AT(vx, targets[0].velocity.x), 0, ANY},
    [FIELD_VY] = {AT(vy, targets[0].velocity.y), 0, ANY},
    {AT(input_x, targets[0].input.x), 0, ANY},
    {AT(input_y, targets[0].input.y), 0, ANY},
    {AT(facing, targets[0].facing), 0, WHOLE, -1, 1, "must be -1 or 1"},
    {AT(grounded, targets[0].grounded), 0, FLAG(ON_OFF)},
    [FIELD_WEIGHT] = {AT(weight, weights[0]), 0, AMOUNT},
    [FIELD_HEADING] = {AT(heading, targets[0].heading), 0, ANY},
    {AT(ground_vx, targets[0].ground_velocity.x), 0, ANY},
    {AT(ground_vy, targets[0].ground_velocity.y), 0, ANY},
};

static const field event_fields[] = {
    {EVENT(camera_dt, dt, DT), AMOUNT},
    {EVENT(no_update, events, NO_UPDATE), FLAG(TRIGGER)},
    {EVENT(reset, events, RESET), FLAG(TRIGGER)},
    {EVENT(rig, rig_index, RIG), INDEX},
    {EVENT(view_width, pane.area.width, VIEW), POSITIVE},
    {EVENT(view_height, pane.area.height, VIEW), POSITIVE},
    EVENT_PAIR(pane, pane.area, PANE),
    {EVENT(pane_scale, pane.scale, PANE), POSITIVE},
    {EVENT(pane_density, pane.density, PANE), POSITIVE},
    {EVENT(y_up, y_up, Y_UP), FLAG(ON_OFF)},
    EVENT_PAIR(bounds, bounds, BOUNDS),
    {EVENT(bounds_width, bounds.width, BOUNDS), AMOUNT},
    {EVENT(bounds_height, bounds.height, BOUNDS), AMOUNT},
    EVENT_PAIR(start, start, START),
    EVENT_PAIR(warp, warp, WARP),
    {EVENT(cut, events, CUT), FLAG(TRIGGER)},
    {EVENT(retarget, events, RETARGET), FLAG(TRIGGER)},
    {EVENT(zoom, zoom, ZOOM), POSITIVE},
    EVENT_PAIR(zoom, zoom_at, ZOOM_AT),
    {EVENT(rotation, rotation, ROTATION), ANY},
    {EVENT(trauma, trauma, TRAUMA), AMOUNT},
    EVENT_PAIR(kick, kick, KICK),
    EVENT_PAIR(kick_from, kick_from, KICK_FROM),
    {EVENT(zone_off, zone_off, ZONE_OFF), INDEX},
    {EVENT(zone_on, zone_on, ZONE_ON), INDEX},
    EVENT_PAIR(peek, peek, PEEK),
    EVENT_PAIR(pan, pan, PAN),
    EVENT_PAIR(drag, drag, DRAG),
    {EVENT(lead_time_scale, lead_time_scale, LEAD_TIME_SCALE), AMOUNT},
    {EVENT(skip_shots, events, SKIP_SHOTS), FLAG(TRIGGER)},
    {EVENT(clear_zoom, events, CLEAR_ZOOM), FLAG(TRIGGER)},
    {EVENT(wrap_width, wrap.x, WRAP), AMOUNT},
    {EVENT(wrap_height, wrap.y, WRAP), AMOUNT},
    {EVENT(clear_shake, events, CLEAR_SHAKE), FLAG(TRIGGER)},
    {EVENT(shake_rumble, rumble, RUMBLE), AMOUNT},
    {EVENT(zoom_punch, punch, PUNCH), SHARE},
    {EVENT(drag_grab, events, GRAB), FLAG(TRIGGER)},
    EVENT_PAIR(pinch_from_a, pinch[0], PINCH),
    EVENT_PAIR(pinch_from_b, pinch[1], PINCH),
    EVENT_PAIR(pinch_to_a, pinch[2], PINCH),
    EVENT_PAIR(pinch_to_b, pinch[3], PINCH),
    {EVENT(pinch_turns, pinch_turns, PINCH), FLAG(ON_OFF)},
    {EVENT(drag_release, events, RELEASE), FLAG(TRIGGER)},
    {EVENT(move_shot, move_shot, MOVE_SHOT), WHOLE, 0, JIB_MAX_SHOTS - 1, "must be a whole number from 0 to 7"},
    EVENT_PAIR(move_shot, move_shot_to, MOVE_SHOT),
    {EVENT(resume_clock, resume.clock, RESUME), AMOUNT},
    EVENT_PAIR(resume_lead, resume.lead, RESUME),
    EVENT_PAIR(resume_direction, resume.direction, RESUME),
    EVENT_PAIR(resume_focus, resume.focus, RESUME),
    {EVENT(resume_zoom, resume.zoom, RESUME), POSITIVE},
    {EVENT(resume_rotation, resume.rotation, RESUME), ANY},
    {EVENT(resume_shot_age, resume.shot_age, RESUME), AMOUNT},
    {EVENT(inset_left, insets.left, INSETS), AMOUNT},
    {EVENT(inset_top, insets.top, INSETS), AMOUNT},
    {EVENT(inset_right, insets.right, INSETS), AMOUNT},
    {EVENT(inset_bottom, insets.bottom, INSETS), AMOUNT},
    {EVENT(comfort_shake, comfort.shake, COMFORT), SHARE},
    {EVENT(comfort_lead, comfort.lead, COMFORT), SHARE},
    {EVENT(comfort_turn, comfort.turn, COMFORT), SHARE},
    EVENT_PAIR(gravity, gravity, GRAVITY),
    {EVENT(time_scale, time_scale, TIME_SCALE), NUMBER, 0, 1000, "must be a number from 0 to 1000"},
    EVENT_PAIR(restore, restore.position, RESTORE),
    {EVENT(restore_zoom, restore.zoom, RESTORE), POSITIVE},
    {EVENT(restore_rotation, restore.rotation, RESTORE), ANY},
    {EVENT(zoom_seconds, zoom_seconds, ZOOM_SECONDS), AMOUNT},
    {EVENT(shake_pixels, shake_pixels, SHAKE), NUMBER, 0, 1e9, "must be a number from 0 to 1e9"},
    {EVENT(shake_seconds, shake_seconds, SHAKE), AMOUNT},
    {EVENT(continue_shots, events, CONTINUE_SHOTS), FLAG(TRIGGER)},
    {EVENT(shot_return, shot_return, SHOTS), AMOUNT},
};

static const field shot_fields[] = {
    EVENT_PAIR(shot, shots[0].position, SHOTS),
    {EVENT(shot_zoom, shots[0].zoom, SHOTS), AMOUNT},
    {EVENT(shot_travel, shots[0].travel, SHOTS), AMOUNT},
    {EVENT(shot_hold, shots[0].hold, SHOTS), AMOUNT},
    {EVENT(shot_curve, shots[0].curve, SHOTS), WHOLE, 0, JIB_CURVE_EASE_OUT, "must be 0, 1, 2 or 3"},
    {EVENT(shot_rotation, shots[0].rotation, SHOTS), ANY},
    {EVENT(shot_waits, shots[0].waits, SHOTS), FLAG(ON_OFF)},
};
// clang-format on

enum {
    SHOT_FIELDS = sizeof shot_fields / sizeof(field),
    FIRST_TARGET = 1,
    FIRST_EVENT = FIRST_TARGET + JIB_MAX_TARGETS * TARGET_FIELDS,
    FIRST_SHOT = FIRST_EVENT + sizeof event_fields / sizeof(field),
    COLUMN_COUNT = FIRST_SHOT + JIB_MAX_SHOTS * SHOT_FIELDS
};

typedef struct cell {
    const field *field;
    size_t offset;
    int32_t target, shot; /* or -1 */
} cell;

static inline cell locate(int32_t column) {
    if (column < FIRST_TARGET)
        return (cell){&time_field, time_field.offset, -1, -1};
    if (column < FIRST_EVENT) {
        int32_t target = (column - FIRST_TARGET) / TARGET_FIELDS;
        const field *of = &target_fields[(column - FIRST_TARGET) % TARGET_FIELDS];
        size_t stride = of == &target_fields[FIELD_WEIGHT] ? sizeof(double) : sizeof(jib_target);
        return (cell){of, of->offset + target * stride, target, -1};
    }
    if (column < FIRST_SHOT) {
        const field *of = &event_fields[column - FIRST_EVENT];
        return (cell){of, of->offset, -1, -1};
    }
    int32_t shot = (column - FIRST_SHOT) / SHOT_FIELDS;
    const field *of = &shot_fields[(column - FIRST_SHOT) % SHOT_FIELDS];
    return (cell){of, of->offset + shot * sizeof(jib_shot), -1, shot};
}

static bool is_column(int32_t column) {
    return column >= 0 && column < COLUMN_COUNT;
}

static bool is_either(cell at, int first, int second) {
    return at.field == &target_fields[first] || at.field == &target_fields[second];
}

int32_t jib_trace_column_count(void) {
    return COLUMN_COUNT;
}

/* The second target's x is "x2", and so on. */
jib_column_name jib_trace_column_name(int32_t column) {
    jib_column_name name = {""};
    if (!is_column(column))
        return name;
    cell at = locate(column);
    int32_t ordinal = 1 + (at.target > at.shot ? at.target : at.shot);
    size_t length = strlen(at.field->name);
    memcpy(name.text, at.field->name, length);
    if (ordinal >= 10)
        name.text[length++] = (char)('0' + ordinal / 10);
    if (ordinal >= 2)
        name.text[length] = (char)('0' + ordinal % 10);
    return name;
}

int32_t jib_trace_column_find(const char *name) {
    for (int32_t column = 0; column < COLUMN_COUNT; column++)
        if (*name == *locate(column).field->name &&
            strcmp(name, jib_trace_column_name(column).text) == 0)
            return column;
    return -1;
}

jib_column_facts jib_column_describe(int32_t column) {
    cell at = locate(column);
    int32_t other_axis = at.field == &target_fields[FIELD_X] ? column + 1 : column - 1;
    return (jib_column_facts){at.field->event, at.target, at.shot,
                              is_either(at, FIELD_X, FIELD_Y) ? other_axis : -1,
                              at.field->type == ON_OFF || at.field->type == TRIGGER};
}

const char *jib_event_column(jib_events event) {
    for (int32_t column = FIRST_EVENT; column < FIRST_SHOT; column++)
        if (locate(column).field->event == event)
            return locate(column).field->name;
    return event == JIB_EVENT_LEVEL ? "camera_level" : event == JIB_EVENT_TUNE ? "tune" : "set_rig";
}

void jib_trace_row_clear(jib_trace_row *row) {
    row->t = NAN;
    row->target_count = row->shot_count = 0;
    row->events = 0;
}

/* A row's first event zeroes every event's numbers, so that the missing half of a pair is 0. */
void jib_row_begin_event(jib_trace_row *row, jib_events event) {
    if (!row->events) {
        size_t first = offsetof(jib_trace_row, pane);
        memset((char *)row + first, 0, sizeof *row - first);
        row->pane.scale = row->pane.density = row->restore.zoom = row->resume.zoom = 1;
        row->insets = (jib_insets){NAN, NAN, NAN, NAN};
        row->comfort = (jib_comfort){NAN, NAN, NAN};
        /* These have no default: jib_trace_row_finish() refuses one that is still NaN. */
        row->restore.position = row->move_shot_to = (jib_vec2){NAN, NAN};
        row->shake_pixels = row->shake_seconds = NAN;
    }
    row->events |= event;
}

/* NaN marks a position that no cell has given yet. */
static void begin_target(jib_trace_row *row, int32_t target) {
    for (; row->target_count <= target; row->target_count++) {
        row->targets[row->target_count] = (jib_target){.position = {NAN, NAN}};
        row->weights[row->target_count] = 1;
    }
}

static void begin_shot(jib_trace_row *row, int32_t shot) {
    for (; row->shot_count <= shot; row->shot_count++)
        row->shots[row->shot_count].position = (jib_vec2){NAN, NAN};
}

static void store(jib_trace_row *row, cell at, double value) {
    void *to = (char *)row + at.offset;
    if (at.field->type == NUMBER)
        *(double *)to = value;
    else if (at.field->type == WHOLE)
        *(int32_t *)to = (int32_t)value;
    else if (at.field->type == ON_OFF)
        *(bool *)to = value != 0;
}

const char *jib_trace_row_set(jib_trace_row *row, int32_t column, double value) {
    if (!is_column(column))
        return "is not a column";
    cell at = locate(column);
    const field *of = at.field;
    if (!(value >= of->min && value <= of->max) || (of->type != NUMBER && value != (int32_t)value))
        return of->rule;
    if (of->event && (of->type != TRIGGER || value != 0))
        jib_row_begin_event(row, of->event);
    begin_target(row, at.target);
    begin_shot(row, at.shot);
    if (is_either(at, FIELD_VX, FIELD_VY))
        row->targets[at.target].has_velocity = true;
    if (at.field == &target_fields[FIELD_HEADING])
        row->targets[at.target].has_heading = true;
    store(row, at, value);
    return NULL;
}

static const char *finish_targets(jib_trace_row *row) {
    for (int32_t i = 0; i < row->target_count; i++) {
        jib_vec2 *position = &row->targets[i].position;
        if (!isnan(position->x) != !isnan(position->y))
            return "a target has only one of x and y: give both, or neither for no target";
        if (isnan(position->x)) {
            *position = (jib_vec2){0, 0};
            row->weights[i] = 0;
        }
    }
    while (row->target_count > 0 && row->weights[row->target_count - 1] == 0)
        row->target_count--;
    return NULL;
}

/* Returns whether a cell gave either half. As in any pair, the missing half is 0. */
static bool finish_point(jib_vec2 *point) {
    if (isnan(point->x) && isnan(point->y))
        return false;
    *point = (jib_vec2){isnan(point->x) ? 0 : point->x, isnan(point->y) ? 0 : point->y};
    return true;
}

#define NO_POINT(n) "shot_x" #n " and shot_y" #n " are empty: each shot in a row needs its position"

static const char *finish_shots(jib_trace_row *row) {
    static const char *const no_point[] = {NO_POINT(),  NO_POINT(2), NO_POINT(3), NO_POINT(4),
                                           NO_POINT(5), NO_POINT(6), NO_POINT(7), NO_POINT(8)};
    _Static_assert(sizeof no_point / sizeof *no_point == JIB_MAX_SHOTS, "a message for each shot");
    for (int32_t i = 0; i < row->shot_count; i++)
        if (!finish_point(&row->shots[i].position))
            return no_point[i];
    if (row->events & JIB_EVENT_MOVE_SHOT && !finish_point(&row->move_shot_to))
        return "move_shot_x and move_shot_y are empty: move_shot needs the shot's new position";
    return NULL;
}

static bool lacks(const jib_trace_row *row, jib_events needed, jib_events by) {
    return (row->events & by) && !(row->events & needed);
}

const char *jib_trace_row_finish(jib_trace_row *row) {
    if (isnan(row->t))
        return "t is empty: each row needs its time, in seconds";
    if (row->events & JIB_EVENT_NO_UPDATE && (row->target_count || row->events & JIB_EVENT_DT))
        return "a row with no_update must not have a target or a camera_dt";
    if (lacks(row, JIB_EVENT_ZOOM, JIB_EVENT_ZOOM_AT))
        return "zoom_x and zoom_y need a zoom in the same row";
    if (lacks(row, JIB_EVENT_ZOOM, JIB_EVENT_ZOOM_SECONDS))
        return "zoom_seconds needs a zoom in the same row";
    if (row->events & JIB_EVENT_VIEW && (row->pane.area.width == 0 || row->pane.area.height == 0))
        return "view_width and view_height must both be in the same row";
    if (lacks(row, JIB_EVENT_VIEW, JIB_EVENT_PANE))
        return "the pane columns need view_width and view_height in the same row";
    if (lacks(row, JIB_EVENT_KICK, JIB_EVENT_KICK_FROM))
        return "kick_from_x and kick_from_y need a kick in the same row";
    if (row->events & JIB_EVENT_SHAKE && isnan(row->shake_pixels + row->shake_seconds))
        return "shake_pixels and shake_seconds must both be in the same row";
    if (row->events & JIB_EVENT_RESTORE && isnan(row->restore.position.x + row->restore.position.y))
        return "a restored view needs both restore_x and restore_y";
    const char *fault = finish_shots(row);
    return fault ? fault : finish_targets(row);
}

static double fetch(const jib_trace_row *row, cell at) {
    const void *from = (const char *)row + at.offset;
    if (at.field->type == NUMBER)
        return *(const double *)from;
    if (at.field->type == WHOLE)
        return *(const int32_t *)from;
    return at.field->type == TRIGGER || *(const bool *)from;
}

/* A target's optional cells are empty where that means the same. */
static bool target_has(const jib_trace_row *row, cell at) {
    if (at.target >= row->target_count || row->weights[at.target] == 0)
        return false;
    const jib_target *target = &row->targets[at.target];
    if (is_either(at, FIELD_VX, FIELD_VY))
        return velocity_given(target);
    if (at.field == &target_fields[FIELD_HEADING])
        return heading_given(target);
    return is_either(at, FIELD_X, FIELD_Y) ||
           fetch(row, at) != (at.field == &target_fields[FIELD_WEIGHT]);
}

bool jib_trace_row_get(const jib_trace_row *row, int32_t column, double *value) {
    if (!is_column(column))
        return false;
    cell at = locate(column);
    bool filled = at.target >= 0 ? target_has(row, at)
                                 : (row->events & at.field->event) == at.field->event &&
                                       (at.shot < 0 || at.shot < row->shot_count);
    filled = filled && (at.target >= 0 || !at.field->event || !isnan(fetch(row, at)));
    if (filled)
        *value = fetch(row, at);
    return filled;
}

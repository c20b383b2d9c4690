/* A trace: everything that a game told its camera, with one row for each update. Replaying the rows
 * gives the same camera path. This part of jib::replay opens no file and allocates nothing.
 * jib/files.h reads and writes traces as CSV. */
#ifndef JIB_TRACE_H
#define JIB_TRACE_H

#include "jib/direction.h"

JIB_BEGIN_C

/* A row's events, in the order in which they are applied. Most stand for one call on the camera.
 * The bit numbers are never stored in a file, and may change between releases. */
typedef uint64_t jib_events;
#define JIB_EVENT_BIT(number) ((jib_events)1 << (number))

#define JIB_EVENT_RESET JIB_EVENT_BIT(0)   /* a new camera, as before the first row */
#define JIB_EVENT_RIG JIB_EVENT_BIT(1)     /* switch to one of the replay's rigs */
#define JIB_EVENT_SET_RIG JIB_EVENT_BIT(2) /* switch to the row's own rig */
#define JIB_EVENT_TUNE JIB_EVENT_BIT(3)    /* change to the row's own rig in place */
#define JIB_EVENT_VIEW JIB_EVENT_BIT(4)    /* a pane of scale and density 1, at (0, 0)... */
#define JIB_EVENT_PANE JIB_EVENT_BIT(5)    /* ...unless this gives all of it */
#define JIB_EVENT_Y_UP JIB_EVENT_BIT(6)
#define JIB_EVENT_WRAP JIB_EVENT_BIT(7)
#define JIB_EVENT_BOUNDS JIB_EVENT_BIT(8) /* all zeros clear them */
#define JIB_EVENT_INSETS JIB_EVENT_BIT(9)
#define JIB_EVENT_COMFORT JIB_EVENT_BIT(10)
#define JIB_EVENT_GRAVITY JIB_EVENT_BIT(11)
#define JIB_EVENT_TIME_SCALE JIB_EVENT_BIT(12)
#define JIB_EVENT_START JIB_EVENT_BIT(13)
#define JIB_EVENT_WARP JIB_EVENT_BIT(14)
#define JIB_EVENT_CUT JIB_EVENT_BIT(15)
#define JIB_EVENT_RESTORE JIB_EVENT_BIT(16)
#define JIB_EVENT_RETARGET JIB_EVENT_BIT(17)
#define JIB_EVENT_ZOOM JIB_EVENT_BIT(18)         /* about the centre... */
#define JIB_EVENT_ZOOM_AT JIB_EVENT_BIT(19)      /* ...unless this gives a screen point too */
#define JIB_EVENT_ZOOM_SECONDS JIB_EVENT_BIT(20) /* ...or this a time */
#define JIB_EVENT_ROTATION JIB_EVENT_BIT(21)
#define JIB_EVENT_CLEAR_SHAKE JIB_EVENT_BIT(22)
#define JIB_EVENT_RUMBLE JIB_EVENT_BIT(23)
#define JIB_EVENT_TRAUMA JIB_EVENT_BIT(24)
#define JIB_EVENT_SHAKE JIB_EVENT_BIT(25)
#define JIB_EVENT_KICK JIB_EVENT_BIT(26)      /* at full strength... */
#define JIB_EVENT_KICK_FROM JIB_EVENT_BIT(27) /* ...unless this gives its source too */
#define JIB_EVENT_PUNCH JIB_EVENT_BIT(28)
#define JIB_EVENT_ZONE_OFF JIB_EVENT_BIT(29)
#define JIB_EVENT_ZONE_ON JIB_EVENT_BIT(30)
#define JIB_EVENT_SKIP_SHOTS JIB_EVENT_BIT(31)
#define JIB_EVENT_SHOTS JIB_EVENT_BIT(32)
#define JIB_EVENT_MOVE_SHOT JIB_EVENT_BIT(33)
#define JIB_EVENT_CONTINUE_SHOTS JIB_EVENT_BIT(34)
#define JIB_EVENT_PEEK JIB_EVENT_BIT(35)
#define JIB_EVENT_PAN JIB_EVENT_BIT(36)
#define JIB_EVENT_GRAB JIB_EVENT_BIT(37)
#define JIB_EVENT_DRAG JIB_EVENT_BIT(38)
#define JIB_EVENT_PINCH JIB_EVENT_BIT(39)
#define JIB_EVENT_RELEASE JIB_EVENT_BIT(40)
#define JIB_EVENT_LEAD_TIME_SCALE JIB_EVENT_BIT(41)
#define JIB_EVENT_CLEAR_ZOOM JIB_EVENT_BIT(42)
#define JIB_EVENT_RESUME JIB_EVENT_BIT(43)         /* see jib_resume */
#define JIB_EVENT_COMMANDS (JIB_EVENT_BIT(44) - 1) /* all of those above */

/* These are about the update. */
#define JIB_EVENT_LEVEL JIB_EVENT_BIT(61)     /* the level, from this row on */
#define JIB_EVENT_DT JIB_EVENT_BIT(62)        /* its dt, in place of t minus the previous t */
#define JIB_EVENT_NO_UPDATE JIB_EVENT_BIT(63) /* the row has only commands */

#define JIB_EVENT_OWN_RIG (JIB_EVENT_SET_RIG | JIB_EVENT_TUNE)
#define JIB_EVENT_ALL (JIB_EVENT_COMMANDS | JIB_EVENT_LEVEL | JIB_EVENT_DT | JIB_EVENT_NO_UPDATE)

/* The state of a camera when a recording began in mid-game. */
typedef struct jib_resume {
    double clock;             /* seconds for which it had run, which the shake's noise follows */
    jib_vec2 lead, direction; /* the look-ahead in world units, and the way that it is swinging */
    jib_vec2 focus;           /* the dead zone's centre, or where a glide will end */
    double zoom, rotation;
    double shot_age; /* seconds for which the row's shots had played */
} jib_resume;

/* Starts as zeros. The fields after `events` count only while their event's bit is set. */
typedef struct jib_trace_row {
    double t;
    int32_t target_count;
    bool y_up; /* for Y_UP */
    jib_target targets[JIB_MAX_TARGETS];
    double weights[JIB_MAX_TARGETS]; /* 1 for a plain target; 0 if it is absent */
    jib_events events;               /* JIB_EVENT_... */
    int32_t rig_index, zone_on, zone_off, shot_count;
    jib_rig rig; /* for SET_RIG and TUNE */
    jib_pane pane;
    const jib_level *level; /* may be NULL; a replay goes on using it after this row */
    jib_rect bounds;
    jib_vec2 start, warp, zoom_at, kick, kick_from, peek, pan, drag, wrap, move_shot_to;
    jib_vec2 pinch[4]; /* in the order of jib_camera_pinch() */
    bool pinch_turns;
    int32_t move_shot;
    double zoom, rotation, trauma, rumble, punch, shot_return, lead_time_scale, dt;
    double time_scale, zoom_seconds, shake_pixels, shake_seconds;
    jib_vec2 gravity;
    jib_insets insets; /* in these two, a field that is NaN keeps the camera's value */
    jib_comfort comfort;
    jib_pose restore;
    jib_resume resume;
    jib_shot shots[JIB_MAX_SHOTS];
} jib_trace_row;

/* The camera that a replay starts with. The rigs and the level are not copied, so keep them alive.
 */
typedef struct jib_replay_setup {
    const jib_rig *rigs; /* the first is the one to start with */
    int32_t rig_count;   /* 1 or more */
    const jib_level *level;
    jib_vec2 viewport;
    jib_rect bounds; /* all zeros for none */
    jib_vec2 start;
    bool has_start;
    jib_events ignored; /* events to skip, such as SET_RIG and TUNE when trying another rig */
} jib_replay_setup;

/* Start as (jib_replay){.setup = ...}; the first step makes the camera. */
typedef struct jib_replay {
    jib_replay_setup setup;
    jib_camera camera;
    jib_rect bounds;            /* those in force; all zeros for none */
    jib_vec2 wrap;              /* the wrap size in force; zeros for none */
    const jib_level *own_level; /* the last that a row gave, if has_own_level */
    jib_events events;          /* those applied since the update before the last row */
    double t;                   /* of the last update */
    bool started;               /* a row has been applied */
    bool timed;                 /* one of them had an update */
    bool has_own_level;         /* one of them gave the level */
    const char *column;         /* after a failed step, the column at fault, or NULL */
} jib_replay;

/* Applies a row's events, and then updates the camera unless the row has NO_UPDATE. If the first
 * row names a rig, the camera starts with it. It fails with the error of the camera call that
 * failed, and the row's earlier events stay applied. */
JIB_API jib_status jib_replay_step(jib_replay *replay, const jib_trace_row *row);

/* The level in force: the last that a row gave, or else the setup's. May be NULL. */
static inline const jib_level *jib_replay_level(const jib_replay *replay) {
    return replay->has_own_level ? replay->own_level : replay->setup.level;
}

/* False for a row of commands alone, after which there is no frame to draw or measure. */
static inline bool jib_trace_row_updates(const jib_trace_row *row) {
    return !(row->events & JIB_EVENT_NO_UPDATE);
}

/* After a step, gives the position of the row's first present target, including any push from an
 * auto-scroll. `index` receives the target's index, or -1 if there is none. */
JIB_API jib_vec2 jib_replay_target(const jib_replay *replay, const jib_trace_row *row,
                                   int32_t *index);

/* These replay a row on a camera of your own: apply its events, and then update with its scene. You
 * must handle RESET, RIG, LEVEL, DT and NO_UPDATE yourself. */
JIB_API jib_status jib_trace_apply_events(jib_camera *camera, const jib_trace_row *row);
JIB_API jib_scene jib_trace_scene(const jib_trace_row *row, const jib_level *level);

/* Used by the recorder. It replaces the calls that the camera remembers with those that would give
 * a new camera the same settings. With `resumes`, they give it the same position too. */
JIB_API void jib_camera_restate(jib_camera *camera, bool resumes);

/* Used by a replay, after it sets the start. It restores the state of a camera that was recorded
 * from mid-game. */
JIB_API jib_status jib_camera_resume(jib_camera *camera, jib_resume resume);

/* ---- Columns: a row as named numbers, for readers and writers of tables ---- */

/* Columns are numbered from 0. The name of one that is out of range is "". */
typedef struct jib_column_name {
    char text[24];
} jib_column_name;

JIB_API int32_t jib_trace_column_count(void);
JIB_API jib_column_name jib_trace_column_name(int32_t column);

/* Finds a column by name, or returns -1. Columns that hold text, such as "set_rig", are not
 * numbered. */
JIB_API int32_t jib_trace_column_find(const char *name);

/* Empties the row, more quickly than zeroing it. */
JIB_API void jib_trace_row_clear(jib_trace_row *row);

/* Fills one cell of a cleared row. Returns NULL, or the rule that the value breaks. */
JIB_API const char *jib_trace_row_set(jib_trace_row *row, int32_t column, double value);

/* Call this after setting a row's last cell. It returns NULL, or a message if its cells conflict.
 */
JIB_API const char *jib_trace_row_finish(jib_trace_row *row);

/* Reads one cell, and returns false if it is empty. */
JIB_API bool jib_trace_row_get(const jib_trace_row *row, int32_t column, double *value);

JIB_END_C
#endif

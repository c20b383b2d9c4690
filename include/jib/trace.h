/* A trace: what a game told its camera, one row for each update. Replaying the rows gives the same
 * path. This part of jib::files is plain C, with no files or allocation; jib/files.h has the CSV.
 */
#ifndef JIB_TRACE_H
#define JIB_TRACE_H

#include "jib/direction.h"

JIB_BEGIN_C

/* A row's events, in the order in which they are applied. Most stand for one call on the camera. */
enum {
    JIB_EVENT_RESET = 1 << 0,   /* a new camera, as before the first row */
    JIB_EVENT_RIG = 1 << 1,     /* switch to one of the replay's rigs */
    JIB_EVENT_SET_RIG = 1 << 2, /* switch to the row's own rig */
    JIB_EVENT_TUNE = 1 << 3,    /* change to the row's own rig in place */
    JIB_EVENT_VIEW = 1 << 4,    /* a pane of scale and density 1, at (0, 0)... */
    JIB_EVENT_PANE = 1 << 5,    /* ...unless this gives its corner, scale and density too */
    JIB_EVENT_Y_UP = 1 << 6,
    JIB_EVENT_BOUNDS = 1 << 7, /* all zeros clear them */
    JIB_EVENT_START = 1 << 8,
    JIB_EVENT_WARP = 1 << 9,
    JIB_EVENT_CUT = 1 << 10,
    JIB_EVENT_RETARGET = 1 << 11,
    JIB_EVENT_ZOOM = 1 << 12,    /* about the centre... */
    JIB_EVENT_ZOOM_AT = 1 << 13, /* ...unless this gives a screen point too */
    JIB_EVENT_ROTATION = 1 << 14,
    JIB_EVENT_TRAUMA = 1 << 15,
    JIB_EVENT_KICK = 1 << 16,      /* at full strength... */
    JIB_EVENT_KICK_FROM = 1 << 17, /* ...unless this gives its source too */
    JIB_EVENT_ZONE_OFF = 1 << 18,
    JIB_EVENT_ZONE_ON = 1 << 19,
    JIB_EVENT_SKIP_SHOTS = 1 << 20,
    JIB_EVENT_SHOTS = 1 << 21,
    JIB_EVENT_PEEK = 1 << 22,
    JIB_EVENT_PAN = 1 << 23,
    JIB_EVENT_DRAG = 1 << 24,
    JIB_EVENT_LEAD_TIME_SCALE = 1 << 25,
    JIB_EVENT_DT = 1 << 26, /* the update's dt, in place of t minus the previous t */
    JIB_EVENT_OWN_RIG = JIB_EVENT_SET_RIG | JIB_EVENT_TUNE,
    JIB_EVENT_ALL = (1 << 27) - 1
};

/* Starts as zeros. The fields after `events` count only while their event's bit is set. */
typedef struct jib_trace_row {
    double t;
    int32_t target_count;
    jib_target targets[JIB_MAX_TARGETS];
    double weights[JIB_MAX_TARGETS]; /* 1 for a plain target; 0 if it is absent */
    uint32_t events;                 /* JIB_EVENT_... */
    int32_t rig_index, zone_on, zone_off, shot_count;
    bool y_up;
    jib_rig rig; /* for SET_RIG and TUNE */
    jib_pane pane;
    jib_rect bounds;
    jib_vec2 start, warp, zoom_at, kick, kick_from, peek, pan, drag;
    double zoom, rotation, trauma, shot_return, lead_time_scale, dt;
    jib_shot shots[JIB_MAX_SHOTS];
} jib_trace_row;

/* The camera that a replay starts with. The rigs and the level stay in the caller's memory. */
typedef struct jib_replay_setup {
    const jib_rig *rigs; /* the first is the one to start with */
    int32_t rig_count;   /* 1 or more */
    const jib_level *level;
    jib_vec2 viewport;
    jib_rect bounds; /* all zeros for none */
    jib_vec2 start;
    bool has_start;
    uint32_t ignored; /* events to pass over, such as SET_RIG and TUNE when trying another rig */
} jib_replay_setup;

/* Start as (jib_replay){.setup = ...}; the first step makes the camera. */
typedef struct jib_replay {
    jib_replay_setup setup;
    jib_camera camera;
    jib_rect bounds;    /* those in force; all zeros for none */
    double t;           /* of the last row */
    bool started;       /* a row has been applied */
    const char *column; /* after a failed step, the column at fault; NULL if no one is */
} jib_replay;

/* Applies the row's events, then updates the camera. A rig named by the first row is the one that
 * the camera starts with. Fails as the camera's calls do; earlier events of the row then stand. */
JIB_API jib_status jib_replay_step(jib_replay *replay, const jib_trace_row *row);

/* After a step: the row's first target that is present, where any scroll has pushed it. Its index
 * goes in `index`, or -1 if there is none. */
JIB_API jib_vec2 jib_replay_target(const jib_replay *replay, const jib_trace_row *row,
                                   int32_t *index);

/* The row's events alone, then its update alone, for a game that drives a camera of its own with
 * the rows that it records. RESET, RIG and DT are left to the caller. */
JIB_API jib_status jib_trace_apply_events(jib_camera *camera, const jib_trace_row *row);
JIB_API jib_scene jib_trace_scene(const jib_trace_row *row, const jib_level *level);

/* ---- Columns: a row as named numbers, for readers and writers of tables ---- */

/* Columns are numbered from 0. The name of one that is out of range is "". */
typedef struct jib_column_name {
    char text[24];
} jib_column_name;

JIB_API int32_t jib_trace_column_count(void);
JIB_API jib_column_name jib_trace_column_name(int32_t column);

/* -1 if no column has this name. "set_rig" and "tune" hold text, and are not among them. */
JIB_API int32_t jib_trace_column_find(const char *name);

/* Empties the row, more quickly than zeroing it. */
JIB_API void jib_trace_row_clear(jib_trace_row *row);

/* Fills one cell of a cleared row. Returns NULL, or the rule that the value breaks. */
JIB_API const char *jib_trace_row_set(jib_trace_row *row, int32_t column, double value);

/* Call after a row's last cell. Returns NULL, or a sentence on cells that do not go together. */
JIB_API const char *jib_trace_row_finish(jib_trace_row *row);

/* False if the cell is empty. */
JIB_API bool jib_trace_row_get(const jib_trace_row *row, int32_t column, double *value);

JIB_END_C
#endif

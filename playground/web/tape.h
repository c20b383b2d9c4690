/* A run's rows, packed, and the scene to show them in. Rigs are left out: the studio has its own.
 */
#ifndef WEB_TAPE_H
#define WEB_TAPE_H

#include "packed_row.h"
#include "playground.h"

#include <jib/level_file.h>

enum { WEB_MAX_ROWS = 216000 /* an hour at 60 FPS */ };

#define WEB_USUAL_VIEW ((jib_vec2){640, 480}) /* as `jib run` has */
#define WEB_RIG_EVENTS (JIB_EVENT_RIG | JIB_EVENT_SET_RIG | JIB_EVENT_TUNE)

/* Starts as zeros, but for the first two fields. */
typedef struct web_tape {
    const pg_scene *scene;
    pg_setup setup;
    char played_in[256]; /* the scene, or the map's file, that its trace names */
    char warnings[2 * sizeof(jib_file_error)]; /* the reader's, a line each */
    bool out_of_place;                         /* it was played in a level that the studio lacks */
    bool borrows_scene; /* its trace has no scene or level, so it plays where the game is */
    bool logs_camera;   /* its trace has the columns that a fit needs */
    int32_t rows;       /* those that update the camera */
    double start, end;  /* the first and last t */
    int32_t target_count, shot_count; /* the most in any row */
    jib_events events; /* each that any row had; one that is taken out is not replayed */
    double own_zoom;   /* the one that its file's first rig starts at; 0 if it has none */
    packed_rows packed;
    jib_level_file **levels; /* which its rows point into */
    size_t level_count;
    struct web_tape *second; /* the second camera's rows in a split screen, or NULL; owned */
} web_tape;

/* False if the tape is full, or memory is. */
bool web_tape_add(web_tape *tape, const jib_trace_row *row);

/* The same for the second camera, which is given its tape with its first row. */
bool web_tape_add_second(web_tape *tape, const jib_trace_row *row);

/* The second camera's tape, if the screen was split throughout. Else NULL. */
const web_tape *web_tape_second(const web_tape *tape);

/* A place on a tape. Starts as zeros, but for `view`. */
typedef struct web_place {
    jib_vec2 view; /* the size to give every row, or zeros to leave each its own */
    size_t at;
    jib_pane pane; /* the tape's own, as of the last row */
} web_place;

/* Unpacks the next row, and moves past it. False at the end. */
bool web_tape_next(const web_tape *tape, web_place *place, jib_trace_row *row);

/* The size for rows that give none. */
jib_vec2 web_view_or_usual(jib_vec2 view);

/* Frees the rows, and keeps the scene. */
void web_tape_clear(web_tape *tape);

/* As CSV. Reading fails where `jib run` would, and leaves the tape empty. It also sets the
 * scene: the one that the trace names, or the map, or else the grid, which has no level or bounds.
 * `current` is the game's. */
bool web_tape_read(web_tape *tape, const char *bytes, size_t size, const char *name,
                   const pg_scene *current);

/* `view` is as in web_place. The first `skipped` rows are left out, but not the header. */
const char *web_tape_write(const web_tape *tape, const jib_rig *rig, jib_vec2 view,
                           int32_t skipped);

#endif

/* The playground: a scene, its cameras and its HUD, with no platform calls. Each frame a host
 * passes on its input, calls pg_advance() or pg_replay(), and draws what pg_draw() lists.
 *
 * The cameras are driven by trace rows alone, so a recording replays to the same path. */
#ifndef PG_PLAYGROUND_H
#define PG_PLAYGROUND_H

#include "scene.h"

#define PG_LONGEST_STEP 0.05 /* seconds: a longer frame slows the game and its cameras */
#define PG_SLOW_MOTION 0.25

/* How pixel-art mode puts its small picture on the pixel grid. */
enum { PG_SNAP_JIB, PG_SNAP_PLAIN, PG_SNAP_GLIDE, PG_SNAP_COUNT };

/* How two players share the window: by one of Jib's dividers, or else in a pane each. */
enum { PG_DIVIDER_PANES = JIB_DIVIDER_LEVEL + 1, PG_DIVIDER_COUNT };

/* A host may read and change these between frames. Most have a key too. */
typedef struct pg_options {
    bool hud, shapes, minimap, demo, paused, slow;
    bool game_clock; /* in slow motion, the camera slows too */
    bool pixel_art;
    int32_t snapping; /* PG_SNAP_... */
    int32_t divider;
    double fps_cap;  /* for the host to obey; 0 is none */
    jib_vec2 design; /* the least viewport: a pane of another shape shows more */
    /* A second pane follows the first player's movement through camera 1, which has its own rig.
     * It is updated `compare_fps` times a second, or on every frame for 0. */
    bool compare;
    double compare_fps;
} pg_options;

typedef struct pg_named_rig {
    jib_rig rig;
    char name[40];
} pg_named_rig;

typedef struct pg_camera {
    pg_named_rig chosen;
    jib_replay replay; /* holds the jib_camera */
    jib_trace_row row; /* of its last update */
    jib_pane pane;     /* this and the bounds are as it was last told */
    jib_rect bounds;
    double turn; /* degrees that the keys have asked for */
} pg_camera;

typedef struct pg_state {
    _Alignas(max_align_t) unsigned char bytes[PG_STATE_BYTES];
} pg_state;

typedef struct pg_input {
    bool held[PG_KEY_COUNT], pressed[PG_KEY_COUNT];
    pg_controls pads[PG_MAX_PLAYERS];
    jib_vec2 cursor;
    pg_gesture gesture;
    bool touched; /* the gesture is by fingers, so the cursor has no part in it */
} pg_input;

/* Too large for a stack. Copying it is a save state. Hosts read it, and write only the fields
 * before `scene`. */
typedef struct pg_playground {
    pg_options options;
    char error[1200];  /* shown until the host empties it */
    pg_named_rig home; /* the rig that the 0 key returns to */

    const pg_scene *scene;
    pg_setup setup;
    uint32_t image_version; /* when it changes, drop every texture */
    pg_camera cameras[PG_MAX_PLAYERS];
    jib_trace_row next[PG_MAX_PLAYERS]; /* events that wait for each camera's next update */
    jib_vec2 window;
    pg_input input;
    double time;       /* the cameras' clock */
    double frame_time; /* real seconds, averaged for the HUD */
    double owed;       /* camera time that the comparison has yet to be given */
    bool replaying;
    bool replays_second; /* the replay has the second player's rows too */
    jib_replay_setup replay_setup;
    bool marked;
    jib_vec2 mark; /* the world point last clicked */
    pg_state state;
    pg_state compared_state; /* as it was at the comparison's last update */
} pg_playground;

/* Default options and a 1280x720 window. Then open a scene. */
void pg_init(pg_playground *pg);

/* Starts a scene, with its own preset in both cameras. Keeps the options and the window. */
void pg_open(pg_playground *pg, const pg_scene *scene, pg_setup setup);

/* Starts the scene and its cameras again at time 0, with their rigs, and ends any replay. A
 * recording begins with the row that follows this or pg_open(). */
void pg_restart(pg_playground *pg);

/* Hands the scene newly loaded assets. The host may then free the old. */
void pg_reload(pg_playground *pg, const void *assets);

/* In device pixels. A size with no area is ignored. */
void pg_resize(pg_playground *pg, jib_vec2 size);

enum { PG_ALL_CAMERAS = -1 }; /* but for a comparison that has a rig of its own */

/* Gives camera 0 or 1 a rig: by a blend, or in place for sliders and hot reload. The HUD shows
 * `name`. Fails as jib_rig_validate() does. */
jib_status pg_set_rig(pg_playground *pg, int camera, jib_rig rig, const char *name, bool blend);

/* ---- Input. Points are in the window's device pixels ---- */

/* `key` is as scene.h says; others are ignored. Do not pass a key's repeats. */
void pg_key(pg_playground *pg, int key, bool down);

/* A gamepad's or touch pad's state, which lasts until the next call. */
void pg_pad(pg_playground *pg, int player, pg_controls controls);

#define PG_NO_CURSOR ((jib_vec2){-1000, -1000}) /* it is outside the window */
void pg_cursor(pg_playground *pg, jib_vec2 point, bool dragging);

/* Call when a finger lands, moves or lifts, with all that are down. Two points are read at most. */
void pg_touch(pg_playground *pg, const jib_vec2 *points, int count);

/* At the cursor. Positive steps zoom in. */
void pg_click(pg_playground *pg);
void pg_wheel(pg_playground *pg, double steps);

/* ---- A frame ---- */

/* Steps the game, then updates the cameras, for `dt` real seconds. Returns the first camera's row,
 * to record: it lasts until the next call. */
const jib_trace_row *pg_advance(pg_playground *pg, double dt);

/* Empties the list, and fills it with the whole window. */
void pg_draw(const pg_playground *pg, pg_list *list);

/* Fills width * height * 4 bytes with an image that the last pg_draw() named, as paint.h says. */
void pg_paint(const pg_playground *pg, pg_image image, uint8_t *bytes);

/* How many cameras are in use, and one's view as it lies in the window: for picking, and for
 * handles that a host draws on top. */
int pg_camera_count(const pg_playground *pg);
jib_view pg_view(const pg_playground *pg, int camera);

/* The camera and world point under a point of the window. */
jib_pick pg_pick(const pg_playground *pg, jib_vec2 point);

/* ---- Replay: rows stand in for the game. To scrub, rewind and feed rows up to the moment ---- */

/* Restarts as a replay. With no rigs in `setup`, or once pg_set_rig() is called, the camera's own
 * rig overrides the trace's. With no viewport, bounds or level, the design size and the scene's
 * serve until a row says otherwise. The trace's viewport is letterboxed in the window. */
void pg_rewind(pg_playground *pg, jib_replay_setup setup);

/* Fails as jib_replay_step() does. */
jib_status pg_replay(pg_playground *pg, const jib_trace_row *row);

/* The start of `row`'s update, from the last row replayed up to time `t`, for a frame that falls
 * between two rows. Replay it on a copy of the playground. False if the row cannot be divided. */
bool pg_part_of_row(const pg_playground *pg, const jib_trace_row *row, double t,
                    jib_trace_row *part);

/* The same two for the second camera of a split screen, which has a trace of its own. Give each of
 * its rows before the first camera's row of that frame. Not for use with a comparison. */
jib_status pg_replay_second(pg_playground *pg, const jib_trace_row *row);
bool pg_part_of_second_row(const pg_playground *pg, const jib_trace_row *row, double t,
                           jib_trace_row *part);

#endif

/* A scene: one small game. The playground owns the cameras, clocks, HUD, recording and replay.
 *
 * To add one, define `const pg_scene pg_scene_NAME` in scenes/NAME.c. The build lists it, and
 * compiles any files in scenes/NAME/ too. A scene calls no platform, file or clock function. */
#ifndef PG_SCENE_H
#define PG_SCENE_H

#include "draw.h"
#include "gesture.h"
#include "paint.h"

#include <jib/trace.h>
#include <stddef.h>

enum { PG_MAX_PLAYERS = 2, PG_STATE_BYTES = 1 << 18 };

/* A letter, digit or other printable key is its unshifted character, with letters in upper case.
 * Q, E, R, T, F, G and U are left to the scenes. */
enum {
    PG_KEY_LEFT = 1,
    PG_KEY_RIGHT,
    PG_KEY_UP,
    PG_KEY_DOWN,
    PG_KEY_LEFT_SHIFT,
    PG_KEY_RIGHT_SHIFT,
    PG_KEY_TAB = '\t',
    PG_KEY_ENTER = '\r',
    PG_KEY_COUNT = 128
};

/* One player's keys and gamepad, merged. The buttons are true while held, and for at least one
 * step however short the tap. */
typedef struct pg_controls {
    jib_vec2 move; /* each axis from -1 to 1, y down */
    bool jump;     /* Space, or the gamepad's south button */
    bool dash;     /* Shift, or the west button */
} pg_controls;

typedef struct pg_step {
    double dt; /* game time: at most 0.05 s, and never 0 */
    bool demo; /* play a scripted run, and ignore the controls */
    pg_controls players[PG_MAX_PLAYERS];
    bool held[PG_KEY_COUNT];
    bool pressed[PG_KEY_COUNT]; /* since the last step */
    jib_vec2 cursor;            /* on the first camera's screen */
    pg_gesture gesture;         /* of fingers or the right button, on that screen */
    jib_view view;              /* the first camera's, as last drawn */
    const jib_camera *camera;   /* the first, to read: for jib_camera_edge_scroll(), say */
} pg_step;

/* What the camera follows, and what the HUD says of it. Starts as zeros. */
typedef struct pg_subject {
    jib_target targets[JIB_MAX_TARGETS]; /* players first */
    double weights[JIB_MAX_TARGETS];     /* read only if `weighted` */
    int32_t target_count;
    bool weighted;
    jib_level level;    /* its arrays are static, or in the state or the assets */
    jib_rect bounds;    /* with no area, none */
    jib_vec2 tile_size; /* a click marks a cell of this square grid; zero marks the point */
    char status[48];    /* "12 coins left" */
} pg_subject;

typedef struct pg_setup {
    int32_t players;
    const void *assets; /* what the host loaded for this scene, or NULL */
} pg_setup;

typedef struct pg_help {
    const char *keys, *action; /* "Shift", "dash" */
} pg_help;

/* `state` is up to PG_STATE_BYTES that start as zeros. It is copied, so it holds no pointer into
 * itself. Hooks from `place` on may be NULL. */
typedef struct pg_scene {
    const char *name, *about;
    const char *preset;  /* the rig it starts with */
    const pg_help *help; /* its own keys; ends with zeros */
    size_t state_size;
    int32_t min_players, max_players;
    bool split_screen;   /* each player has a camera, and no other player is its target */
    double demo_seconds; /* how long its demo takes to show everything once */

    void (*start)(void *state, const pg_setup *setup);

    /* Asks things of a player's camera by adding events to its row: a cut, trauma, shots, a peek.
     * The row may hold others already. Without split screen, only the first counts. */
    void (*step)(void *state, const pg_step *step, jib_trace_row rows[PG_MAX_PLAYERS]);
    void (*subject)(const void *state, pg_subject *subject);

    /* Fills the whole pane. Called once for each pane, and again for the minimap. */
    void (*draw)(const void *state, const pg_canvas *canvas);

    /* A replay's stand-in for `step`: time passes, and the bodies are where the trace says. */
    void (*place)(void *state, const jib_scene *bodies, double dt);

    /* After each update of a player's camera in play: obey jib_camera_scroll(), say. */
    void (*obey)(void *state, int player, const jib_camera *camera);

    /* After each update of a player's camera, in a replay too: read its events and what is live. */
    void (*watch)(void *state, int player, const jib_camera *camera);

    /* Paints an image that `draw` has named. */
    void (*paint)(const void *state, uint32_t id, pg_pixels pixels);

    /* The host has loaded new assets, and is about to free the old. */
    void (*reload)(void *state, const void *assets);
} pg_scene;

/* For `place`: the body in a slot, or NULL if it is absent. */
const jib_target *pg_body_in(const jib_scene *bodies, int slot);

/* In alphabetical order. An index out of range, or an unknown name, gives NULL. */
const pg_scene *pg_scene_at(int index);
const pg_scene *pg_scene_find(const char *name);

#endif

/* A playground that replays a tape. */
#ifndef WEB_PLAYER_H
#define WEB_PLAYER_H

#include "tape.h"

/* A long run is wound over several frames, so that the page stays lively. */
enum { WEB_ROWS_PER_FRAME = 4000 };

typedef struct web_settings {
    pg_options options;
    jib_rig rigs[2];
    jib_vec2 window;
    jib_vec2 view; /* as in web_place */
} web_settings;

typedef struct web_player {
    pg_playground pg;
    const web_tape *tape; /* NULL until rewound */
    web_place place, second_place;
} web_player;

void web_player_rewind(web_player *player, const web_tape *tape, const web_settings *settings);

/* Replays one more row, unless none is left up to time `t`. */
bool web_player_step(web_player *player, double t);

/* The playground at `t`, which is before the next row. It lasts until the next call. */
const pg_playground *web_player_between(const web_player *player, double t);

#endif

/* The host's one state: a live game, its tapes, and where the page is looking. */
#ifndef WEB_DECK_H
#define WEB_DECK_H

#include "player.h"

typedef struct web_deck {
    web_settings settings;
    double density; /* device pixels for each of the page's */
    pg_playground game;
    web_tape live, take;
    web_tape lap;       /* the whole demo, which is measured while it goes round again */
    int32_t tapes;      /* goes up whenever the tape on show is measured afresh */
    int32_t recordings; /* finished so far */
    bool on_take;
    bool looking_back; /* at the live tape, while the game waits */
    bool paused, recording;
    bool played; /* the live tape has more than the demo on it */
    double playhead;
    web_player viewer;
    const pg_playground *shown; /* NULL while the viewer is being wound */
} web_deck;

extern web_deck deck;

/* The tape on show. */
web_tape *web_deck_tape(void);

/* Whether two players have a camera each, and whether those share a screen that merges. */
bool web_deck_is_split(void);
bool web_deck_is_merged(void);

/* Takes one of the playground's dividers. */
void web_deck_divide(int32_t divider);

/* The answer of web_advance(). */
const char *web_deck_describe(int32_t measured);

/* For after a change to the settings or the tape: replays begin again from the first row. */
void web_deck_rewind(void);

/* Hands the settings to the game, and rewinds. */
void web_deck_apply(void);

/* For when the game parts from the demo's last lap: the live tape is measured in its place. */
void web_deck_drop_lap(void);

/* Adds the grips of the rigs' boxes to a frame. */
void web_draw_grips(pg_list *list);

#endif

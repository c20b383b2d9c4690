/* The host's one state: a live game, two tapes, and where the page is looking. */
#ifndef WEB_DECK_H
#define WEB_DECK_H

#include "player.h"

typedef struct web_deck {
    web_settings settings;
    double density; /* device pixels for each of the page's */
    pg_playground game;
    web_tape live, take;
    int32_t takes; /* made so far */
    bool on_take;
    bool looking_back; /* at the live tape, while the game waits */
    bool paused, recording;
    bool played; /* the live tape has more than the demo on it */
    double playhead;
    web_player viewer;
    const pg_playground *shown; /* NULL while the viewer is being wound */
} web_deck;

extern web_deck deck;

/* For after a change to the settings or the tape: replays begin again from the first row. */
void web_deck_rewind(void);

/* Hands the settings to the game, and rewinds. */
void web_deck_apply(void);

/* Adds the grips of the rigs' boxes to a frame. */
void web_draw_grips(pg_list *list);

#endif

/* A lesson: a few scripted seconds that show one technique, on a side-on stage whose floor is y =
 * 0. */
#ifndef PG_LESSON_H
#define PG_LESSON_H

#include "scene.h"
#include "vec.h"

#define LESSON_SECONDS 5.0

enum { MOST_MARKS = 8, MOST_LEDGES = 3, LESSON_COUNT = 25 };

/* An actor's feet reach (x, y) at `time`, in a straight line but for a jump this high. */
typedef struct mark {
    double time, x, y, jump;
} mark;

typedef struct lesson {
    const char *name;
    double site; /* the x at which it is staged; its paths, ledges and prize are from there */
    mark paths[PG_MAX_PLAYERS][MOST_MARKS]; /* from time 0; an actor with one mark is absent */
    jib_rect ledges[MOST_LEDGES];
    jib_vec2 prize; /* where a flag stands, unless zero */
    jib_rect bounds;
    bool flies;
    bool aims; /* its input sweeps round, as a second stick's does */

    /* Adds the events that fall after `from` and up to `to`. May be NULL. */
    void (*direct)(double from, double to, jib_trace_row *row);
} lesson;

/* In the order of docs/techniques.md. */
extern const lesson lessons[];

/* One for all the lessons, so that a recording can be replayed with it. */
extern const jib_level lesson_level;

/* Fills in the keys of its zones. */
void lessons_prepare(void);

#endif

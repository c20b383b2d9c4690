/* A lesson: a few scripted seconds that show one technique, on a side-on stage whose floor is y =
 * 0. */
#ifndef PG_LESSON_H
#define PG_LESSON_H

#include "scene.h"
#include "vec.h"

#define LESSON_SECONDS 5.0
#define ACTOR_SIZE ((jib_vec2){24, 32})
#define OVAL ((jib_vec2){460, 260}) /* the radii of a driver's lap */
#define PINE_SPACING 230.0

enum { MOST_MARKS = 8, MOST_LEDGES = 3, WRAPPED_PINES = 4, LESSON_COUNT = 36 };

/* An actor's feet reach (x, y) at `time`, in a straight line but for a jump this high. */
typedef struct mark {
    double time, x, y, jump;
} mark;

typedef struct lesson lesson;

/* Adds the events that fall after `from` and up to `to`. */
typedef void lesson_director(const lesson *now, double from, double to, jib_trace_row *row);

/* Returns how many fingers are down, and puts them in viewport pixels from the pane's centre. */
typedef int lesson_hand(double time, jib_vec2 at[2]);

struct lesson {
    const char *name;
    double site; /* the x at which it is staged; its paths, ledges and prize are from there */
    mark paths[PG_MAX_PLAYERS][MOST_MARKS]; /* from time 0; an actor with one mark is absent */
    jib_rect ledges[MOST_LEDGES];
    jib_vec2 prize; /* where a flag stands, unless zero */
    jib_rect bounds;
    double wrap; /* the width at which its world repeats, or 0 */
    int extras;  /* how many of the last actors are no targets */
    bool flies;
    bool aims;               /* its input sweeps round, as a second stick's does */
    bool drives;             /* seen from above, round the oval */
    bool hints;              /* arrows show where there is more level */
    lesson_director *direct; /* these two may be NULL */
    lesson_hand *hand;
};

jib_target lesson_actor(const lesson *now, int player, double time);

/* In the order of docs/techniques.md. */
extern const lesson lessons[];

/* Each lesson that needs a part of it has a site of its own. */
extern const jib_level lesson_level;

/* Fills in the keys of its zones. */
void lessons_prepare(void);

#endif

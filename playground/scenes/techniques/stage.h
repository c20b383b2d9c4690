/* The techniques scene's state. */
#ifndef PG_STAGE_H
#define PG_STAGE_H

#include "lesson.h"

typedef struct stage {
    int lesson;
    double time;     /* into it */
    jib_vec2 pushed; /* how far a scroll has moved the first actor */
    pg_gesture hand;
    jib_edges edges;
    jib_target replayed[PG_MAX_PLAYERS];
    int replayed_count;
} stage;

/* Returns how many actors there are. */
int stage_cast(const stage *show, jib_target actors[PG_MAX_PLAYERS]);

void stage_draw(const void *state, const pg_canvas *canvas);
void stage_paint(const void *state, uint32_t id, pg_pixels pixels);

#endif

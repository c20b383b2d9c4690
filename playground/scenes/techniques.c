/* The stage of the manual's animations: one short lesson after another. */
#include "techniques/stage.h"

#include <stdio.h>
#include <string.h>

static void start(void *state, const pg_setup *setup) {
    (void)setup;
    *(stage *)state = (stage){0};
    lessons_prepare();
}

/* Leaves the camera nothing of the last lesson. */
static void begin_lesson(const lesson *next, jib_trace_row *row) {
    row->events |= (next->hand ? JIB_EVENT_START : JIB_EVENT_CUT) | JIB_EVENT_SKIP_SHOTS |
                   JIB_EVENT_ZOOM | JIB_EVENT_ROTATION | JIB_EVENT_CLEAR_SHAKE | JIB_EVENT_WRAP;
    row->start = vec(next->site, -60);
    row->zoom = 1;
    row->rotation = 0;
    row->wrap = vec(next->wrap, 0);
}

static void move_hand(stage *show, const jib_pane *pane, jib_trace_row *row) {
    jib_vec2 at[2] = {{0}};
    int fingers = lessons[show->lesson].hand(show->time, at);
    for (int i = 0; i < fingers; i++)
        at[i] = vec_add_scaled(rect_centre(pane->area), at[i], pane->scale);
    pg_gesture_move(&show->hand, at, fingers);
    pg_gesture moved = pg_gesture_take(&show->hand);
    pg_gesture_tell(&moved, true, row);
}

static void step(void *state, const pg_step *step, jib_trace_row rows[PG_MAX_PLAYERS]) {
    stage *show = state;
    const lesson *now = &lessons[show->lesson];
    double from = show->time, to = from + step->dt;
    int turn = step->pressed['E'] - step->pressed['Q'];
    show->time = to;
    if (turn || to > LESSON_SECONDS - 1e-6) {
        /* Left to itself it goes on to the next lesson; in a player's hands, it repeats. */
        int next = show->lesson + (turn ? turn : step->demo);
        *show = (stage){(next + LESSON_COUNT) % LESSON_COUNT,
                        .time = turn ? 0 : most(0, to - LESSON_SECONDS)};
        begin_lesson(&lessons[show->lesson], &rows[0]);
    } else if (now->direct) {
        now->direct(now, from, to, &rows[0]);
    } else if (now->hand) {
        move_hand(show, &step->view.pane, &rows[0]);
    }
}

static void subject(const void *state, pg_subject *subject) {
    const stage *show = state;
    const lesson *now = &lessons[show->lesson];
    subject->target_count = stage_cast(show, subject->targets) - now->extras;
    if (now->wrap == 0) /* or the other lessons' sites would wrap onto this one */
        subject->level = lesson_level;
    subject->bounds = now->bounds;
    snprintf(subject->status, sizeof subject->status, "%s", show->replayed_count ? "" : now->name);
}

/* A trace does not say which lesson it is of, so the stage stays bare. */
static void place(void *state, const jib_scene *bodies, double dt) {
    stage *show = state;
    show->time += dt;
    show->replayed_count = (int)least(bodies->target_count, PG_MAX_PLAYERS);
    memcpy(show->replayed, bodies->targets, show->replayed_count * sizeof *show->replayed);
}

static void obey(void *state, int player, const jib_camera *camera) {
    stage *show = state;
    jib_scroll scroll = jib_camera_scroll(camera);
    (void)player;
    show->edges = jib_camera_edges(camera, &lesson_level);
    if (scroll.pushed)
        show->pushed =
            vec_sub(scroll.target, lesson_actor(&lessons[show->lesson], 0, show->time).position);
}

const pg_scene pg_scene_techniques = {
    .name = "techniques",
    .about = "the scripted movements of the manual's animations, under any rig",
    .preset = "smooth",
    .help = (const pg_help[]){{"E Q", "next, previous"}, {0}},
    .state_size = sizeof(stage),
    .max_players = 1,
    .demo_seconds = LESSON_COUNT * LESSON_SECONDS,
    .start = start,
    .step = step,
    .subject = subject,
    .draw = stage_draw,
    .place = place,
    .obey = obey,
    .paint = stage_paint,
};

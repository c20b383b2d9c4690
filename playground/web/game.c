/* A game's size: the rig for it, and its numbers as a run shows them. */
#include "deck.h"
#include "reply.h"
#include "vec.h"
#include "web.h"

#include <stdlib.h>

#define LONGEST_HANG 0.2 /* seconds at the top of a jump; any longer is a landing */
#define BREAKS (JIB_EVENT_RESET | JIB_EVENT_WARP | JIB_EVENT_CUT | JIB_EVENT_RETARGET)

const char *web_preset_for(const char *name, double view_x, double view_y, double body_x,
                           double body_y, double run_speed, double jump_height, double fall_speed,
                           double units_per_pixel) {
    jib_game game = {{view_x, view_y}, {body_x, body_y}, run_speed,
                     jump_height,      fall_speed,       units_per_pixel};
    jib_problem problem;
    if (jib_preset_check(name, &game, &problem) != JIB_OK) {
        snprintf(web_fault.text, sizeof web_fault.text, "The %s %s.", problem.key, problem.rule);
        return NULL;
    }
    jib_rig rig = jib_preset_for(name, &game);
    return web_reply_rig(&rig);
}

typedef struct sample_list {
    double *values;
    size_t count;
} sample_list;

typedef struct game_survey {
    jib_game game;
    sample_list speeds, jumps;
    bool y_up, has_last;
    jib_vec2 last;
    double last_t, risen, hang;
    double falls[2]; /* the speeds downward in the last two frames */
} game_survey;

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Above the slow starts and short hops, and below the dashes and springs. */
static double upper_quartile(sample_list list) {
    qsort(list.values, list.count, sizeof(double), ascending);
    return list.count > 0 ? list.values[list.count * 3 / 4] : 0;
}

static void note_settings(game_survey *survey, const jib_trace_row *row) {
    jib_game *game = &survey->game;
    if (row->events & JIB_EVENT_Y_UP)
        survey->y_up = row->y_up;
    if (row->events & JIB_EVENT_VIEW)
        game->view = vec_scale(vec(row->pane.area.width, row->pane.area.height),
                               row->events & JIB_EVENT_PANE ? 1 / row->pane.scale : 1);
}

static void note_step(game_survey *survey, jib_vec2 step, double dt) {
    double drop = survey->y_up ? -step.y : step.y;
    if (step.x != 0)
        survey->speeds.values[survey->speeds.count++] = fabs(step.x) / dt;
    /* A speed must last for three frames, so that a teleport is no fall. */
    double sustained = least(drop / dt, least(survey->falls[0], survey->falls[1]));
    survey->game.fall_speed = most(survey->game.fall_speed, sustained);
    survey->falls[1] = survey->falls[0];
    survey->falls[0] = drop / dt;
    if (drop > 0 && survey->risen > 0)
        survey->jumps.values[survey->jumps.count++] = survey->risen;
    survey->hang = drop == 0 ? survey->hang + dt : 0;
    survey->risen = drop > 0 || survey->hang > LONGEST_HANG ? 0 : survey->risen - drop;
}

static void note_row(game_survey *survey, const jib_trace_row *row) {
    note_settings(survey, row);
    if (row->events & BREAKS)
        survey->has_last = false;
    if (!jib_trace_row_updates(row))
        return;
    const jib_target *target = &row->targets[0];
    bool present = row->target_count > 0 && row->weights[0] > 0;
    double dt = row->events & JIB_EVENT_DT ? row->dt : row->t - survey->last_t;
    jib_vec2 step = vec_sub(target->position, survey->last);
    if (!(present && survey->has_last))
        survey->risen = 0;
    else if (dt > 0)
        note_step(survey, vec_add_scaled(step, target->ground_velocity, -dt), dt);
    if (present && target->size.y > survey->game.body.y) /* not while it crouches */
        survey->game.body = target->size;
    survey->has_last = present;
    survey->last = target->position;
    survey->last_t = row->t;
}

const char *web_measure_game(void) {
    const web_tape *tape = web_deck_tape();
    double *values = calloc(2 * (size_t)tape->rows + 1, sizeof *values);
    if (!values)
        return web_reply(NULL);
    game_survey survey = {.speeds = {values, 0}, .jumps = {values + tape->rows, 0}};
    web_place place = {0};
    jib_trace_row row;
    while (web_tape_next(tape, &place, &row))
        note_row(&survey, &row);
    const jib_game *game = &survey.game;
    json_t *numbers =
        json_pack("[ffffffff]", game->view.x, game->view.y, game->body.x, game->body.y,
                  upper_quartile(survey.speeds), upper_quartile(survey.jumps), game->fall_speed,
                  tape->own_zoom > 0 ? 1 / tape->own_zoom : 0);
    free(values);
    return web_reply_json(numbers);
}

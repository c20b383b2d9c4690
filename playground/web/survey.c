#include "survey.h"

#include "reply.h"
#include "vec.h"
#include "web.h"

#include <jib/report.h>
#include <math.h>

enum { FRAMES_PER_PASS = 6, FEWEST_ROWS = 16 /* in a frame */ };

static web_player player;
static pg_scene unseen;
static jib_report reports[2];
static web_sample samples[WEB_MAX_ROWS];
static int32_t count;
static bool outdated, finished;
static jib_events unreported; /* events of the rows that a slower second camera has slept through */

void web_survey_forget(void) {
    player.tape = NULL;
}

void web_survey_outdate(void) {
    outdated = true;
}

bool web_survey_is_outdated(void) {
    return outdated;
}

bool web_survey_is_slow(const web_tape *tape) {
    return tape->rows > FRAMES_PER_PASS * WEB_ROWS_PER_FRAME;
}

static void begin(const web_tape *tape, web_settings settings) {
    settings.options.compare = true;
    web_player_rewind(&player, tape, &settings);
    /* The comparison copies the scene's state on each row, only to draw it. */
    unseen = *tape->scene;
    unseen.state_size = 0;
    player.pg.scene = &unseen;
    reports[0] = reports[1] = (jib_report){0};
    count = 0;
    outdated = false;
    unreported = 0;
}

static jib_moment measure_second(void) {
    pg_camera *first = &player.pg.cameras[0], *second = &player.pg.cameras[1];
    unreported |= first->row.events;
    if (second->row.t != first->row.t)
        return (jib_moment){.camera = {NAN, NAN}, .lag = NAN};
    second->replay.events = unreported & ~JIB_EVENT_NO_UPDATE;
    second->replay.bounds = first->replay.bounds;
    second->replay.own_level = first->replay.own_level;
    second->replay.has_own_level = first->replay.has_own_level;
    unreported = 0;
    return jib_report_add(&reports[1], &second->replay, &second->row);
}

static web_sample measure(void) {
    static pg_subject subject;
    const pg_camera *first = &player.pg.cameras[0];
    /* The trail needs the level, and the playground's copy lasted only for the step. */
    subject = (pg_subject){0};
    unseen.subject(&player.pg.state, &subject);
    for (int camera = 0; camera < 2; camera++)
        player.pg.cameras[camera].replay.setup.level = &subject.level;
    jib_moment a = jib_report_add(&reports[0], &first->replay, &first->row), b = measure_second();
    return (web_sample){
        a.t, a.target.x, a.target.y,
        .cameras = {{a.camera.x, a.camera.y, a.lag}, {b.camera.x, b.camera.y, b.lag}}};
}

int32_t web_survey(const web_tape *tape, const web_settings *settings) {
    if (!player.tape || (outdated && finished))
        begin(tape, *settings);
    double share = least(FEWEST_ROWS + (double)tape->rows / FRAMES_PER_PASS, WEB_ROWS_PER_FRAME);
    for (int i = 0; i < share && web_player_step(&player, INFINITY); i++) {
        const jib_trace_row *row = &player.pg.cameras[0].row;
        if (jib_trace_row_updates(row))
            samples[count++] = measure();
        else
            unreported |= row->events;
    }
    finished = count == tape->rows;
    return count;
}

const web_sample *web_samples(void) {
    return samples;
}

const char *web_figures(void) {
    json_t *figures = json_array();
    for (int i = 0; i < JIB_FIGURE_COUNT; i++) {
        jib_figure a = jib_report_figure(&reports[0], i), b = jib_report_figure(&reports[1], i);
        json_array_append_new(figures, json_pack("{ss ss ss ss s[oo] so}", "key", a.key, "label",
                                                 a.label, "unit", a.unit, "help", a.help, "values",
                                                 web_number(a.value), web_number(b.value), "at",
                                                 web_number(a.at)));
    }
    return web_reply_json(figures);
}

#include "player.h"

void web_player_rewind(web_player *player, const web_tape *tape, const web_settings *settings) {
    pg_playground *pg = &player->pg;
    pg->options = settings->options;
    pg_resize(pg, settings->window);
    pg_open(pg, tape->scene, tape->setup);
    for (int camera = 0; camera < 2; camera++)
        pg_set_rig(pg, camera, settings->rigs[camera], "", false);
    pg_rewind(pg, (jib_replay_setup){0});
    player->tape = tape;
    player->place = player->second_place = (web_place){.view = settings->view};
}

/* A comparison takes the second player's pane. */
static bool next_of_second(const web_player *player, web_place *place, jib_trace_row *row) {
    const web_tape *second = web_tape_second(player->tape);
    return second && !player->pg.options.compare && web_tape_next(second, place, row);
}

bool web_player_step(web_player *player, double t) {
    static jib_trace_row row, second;
    web_place next = player->place;
    if (!web_tape_next(player->tape, &next, &row) || row.t > t)
        return false;
    if (next_of_second(player, &player->second_place, &second))
        pg_replay_second(&player->pg, &second);
    pg_replay(&player->pg, &row);
    player->place = next;
    return true;
}

const pg_playground *web_player_between(const web_player *player, double t) {
    static pg_playground copy;
    static jib_trace_row row, part, second_part;
    web_place next = player->place;
    if (!web_tape_next(player->tape, &next, &row) || !pg_part_of_row(&player->pg, &row, t, &part))
        return &player->pg;
    copy = player->pg;
    next = player->second_place;
    if (next_of_second(player, &next, &row) && pg_part_of_second_row(&copy, &row, t, &second_part))
        pg_replay_second(&copy, &second_part);
    pg_replay(&copy, &part);
    return &copy;
}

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
    player->place = (web_place){.view = settings->view};
}

bool web_player_step(web_player *player, double t) {
    static jib_trace_row row;
    web_place next = player->place;
    if (!web_tape_next(player->tape, &next, &row) || row.t > t)
        return false;
    pg_replay(&player->pg, &row);
    player->place = next;
    return true;
}

const pg_playground *web_player_between(const web_player *player, double t) {
    static pg_playground copy;
    static jib_trace_row row, part;
    web_place next = player->place;
    if (!web_tape_next(player->tape, &next, &row) || !pg_part_of_row(&player->pg, &row, t, &part))
        return &player->pg;
    copy = player->pg;
    pg_replay(&copy, &part);
    return &copy;
}

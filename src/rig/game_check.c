/* Naming what is wrong with a game's numbers. */
#include "../../common/vec.h"
#include "jib/rig.h"

static bool is_amount(double value) {
    return within(value, 0, JIB_MAX_VALUE);
}

static const char *bad_game_field(const jib_game *game) {
    return !is_amount(game->view.x) || !is_amount(game->view.y)   ? "view"
           : !is_amount(game->body.x) || !is_amount(game->body.y) ? "body"
           : !is_amount(game->run_speed)                          ? "run_speed"
           : !is_amount(game->jump_height)                        ? "jump_height"
           : !is_amount(game->fall_speed)                         ? "fall_speed"
           : !is_amount(game->units_per_pixel)                    ? "units_per_pixel"
                                                                  : NULL;
}

jib_status jib_preset_check(const char *name, const jib_game *game, jib_problem *problem) {
    jib_rig rig = jib_preset_for(name, game);
    jib_status status = jib_rig_validate(&rig, problem);
    const char *field = bad_game_field(game);
    if (status == JIB_BAD_VALUE && field && problem)
        *problem = (jib_problem){field, "must be from 0 to 1e15", .index = -1};
    return status;
}

/* Adapting a preset to a game's view and units. */
#include "../../common/vec.h"
#include "jib/rig.h"

#include <string.h>

static bool game_valid(const jib_game *game) {
    const double fields[] = {game->view.x,     game->view.y,         game->body.x,
                             game->body.y,     game->run_speed,      game->jump_height,
                             game->fall_speed, game->units_per_pixel};
    for (int i = 0; i < COUNT_OF(fields); i++)
        if (!within(fields[i], 0, JIB_MAX_VALUE))
            return false;
    return true;
}

jib_rig jib_preset_for(const char *name, const jib_game *game) {
    jib_rig rig = jib_preset(name);
    if (rig.version != JIB_RIG_VERSION)
        return rig;
    jib_vec2 view = strcmp(name, "pixel-platformer") == 0 ? vec(320, 180) : vec(640, 480);
    double screen = game->view.y > 0 ? game->view.y / view.y : 1;
    double unit = game->units_per_pixel > 0 ? game->units_per_pixel : 1;
    if (!game_valid(game) || jib_rig_scale(&rig, screen * unit, screen) != JIB_OK)
        rig.version = -JIB_BAD_VALUE;
    return rig;
}

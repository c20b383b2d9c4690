#include <string.h>

#include "cli.h"
#include "system/system.h"

bool cli_is_preset(const char *name) {
    for (int32_t i = 0; i < jib_preset_count(); i++)
        if (strcmp(name, jib_preset_name(i)) == 0)
            return true;
    return false;
}

jib_rig cli_rig(const char *name_or_path) {
    if (cli_is_preset(name_or_path))
        return jib_preset(name_or_path);
    if (!strpbrk(name_or_path, "./\\") && !cli_file_at(name_or_path).exists)
        cli_fail("'%s' is neither a preset nor a rig file; 'jib presets' lists the presets",
                 name_or_path);
    jib_rig rig;
    jib_file_error error;
    if (!jib_rig_load(&rig, name_or_path, &error))
        cli_fail("%s", error.text);
    cli_note_input(name_or_path);
    return rig;
}

bool cli_game_is_given(const jib_game *game) {
    return game->view.x > 0 || game->body.x > 0 || game->run_speed > 0 || game->jump_height > 0 ||
           game->fall_speed > 0 || game->units_per_pixel > 0;
}

jib_rig cli_rig_for(const char *name_or_path, const jib_game *game) {
    if (!cli_is_preset(name_or_path) || !cli_game_is_given(game))
        return cli_rig(name_or_path);
    jib_problem problem;
    if (jib_preset_check(name_or_path, game, &problem) != JIB_OK)
        cli_fail("%s %s", problem.key, problem.rule);
    return jib_preset_for(name_or_path, game);
}

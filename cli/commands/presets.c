#include "cli.h"

extern const cli_command command_presets;

static void list_presets(const char *heading, int32_t first, int32_t end) {
    puts(heading);
    for (int32_t i = first; i < end; i++)
        printf("%-21s %s\n", jib_preset_name(i), jib_preset_help(i));
}

static int run(int argc, char **argv) {
    jib_game game = {0};
    const cli_option options[] = {
        {"view", "WxH", "the view's size, in screen pixels", cli_take_size, &game.view},
        {"body", "WxH", "the player's size, in world units", cli_take_size, &game.body},
        {"run-speed", "N", "the running speed, in world units a second", cli_take_number,
         &game.run_speed},
        {"jump-height", "N", "the height of a jump, in world units", cli_take_number,
         &game.jump_height},
        {"fall-speed", "N", "the fastest fall, in world units a second", cli_take_number,
         &game.fall_speed},
        {"units-per-pixel", "N", "1/32 for metres that are drawn at 32 px each", cli_take_ratio,
         &game.units_per_pixel},
        {0}};
    const char *name = *cli_parse(&command_presets, options, argc, argv);
    if (cli_game_is_given(&game) && !name)
        cli_fail("these options adapt a preset, so give a preset's name; 'jib presets' lists them");
    if (!name) {
        list_presets("For games:", 0, jib_game_preset_count());
        list_presets("\nBuilding blocks:", jib_game_preset_count(), jib_preset_count());
        return 0;
    }
    jib_rig rig = cli_rig_for(name, &game);
    if (cli_game_is_given(&game) && !cli_is_preset(name))
        cli_fail("%s is a rig file; only a preset can be adapted to a game", name);
    jib_rig_text json = jib_rig_to_json(&rig);
    fputs(json.text, stdout);
    return 0;
}

const cli_command command_presets = {
    .name = "presets",
    .operands = "[NAME]",
    .summary = "List the ready-made rigs, or print one as JSON",
    .details = "The options adapt a preset to your game; any left out follow the others in "
               "proportion.\nTo start a rig of your own: "
               "jib presets platformer --view 1920x1080 --body 96x128 > hero.json",
    .max_operands = 1,
    .run = run,
};

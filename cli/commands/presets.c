#include "cli.h"

extern const cli_command command_presets;

static int run(int argc, char **argv) {
    const char *name = *cli_parse(&command_presets, (cli_option[]){{0}}, argc, argv);
    if (name) {
        jib_rig rig = cli_rig(name);
        jib_rig_text json = jib_rig_to_json(&rig);
        fputs(json.text, stdout);
        return 0;
    }
    for (int32_t i = 0; i < jib_preset_count(); i++)
        printf("%-21s %s\n", jib_preset_name(i), jib_preset_help(i));
    return 0;
}

const cli_command command_presets = {
    .name = "presets",
    .operands = "[NAME]",
    .summary = "List the ready-made rigs, or print one as JSON",
    .details = "To start a rig of your own: jib presets platformer > hero.json",
    .max_operands = 1,
    .run = run,
};

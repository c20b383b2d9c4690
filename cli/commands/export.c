#include <string.h>

#include "export/export.h"

extern const cli_command command_export;

static void take_name(const cli_option *option, const char *text) {
    const char *letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    if (!*text || strchr("0123456789", *text) || text[strspn(text, letters)])
        cli_fail("--name %s: must be a C identifier, such as hero_rig", text);
    cli_take_text(option, text);
}

static int run(int argc, char **argv) {
    const char *source = NULL, *name = NULL;
    bool schema = false, reference = false, tiled = false;
    const cli_option options[] = {
        {"c", "NAME|FILE", "a preset or a rig file, as a C initialiser", cli_take_text, &source},
        {"name", "IDENTIFIER", "with --c: as the definition of a constant", take_name, &name},
        {"schema", NULL, "the JSON Schema of rig files", cli_take_flag, &schema},
        {"reference", NULL, "the table of every rig key, as Markdown", cli_take_flag, &reference},
        {"tiled", NULL, "the camera's classes, for Tiled to import", cli_take_flag, &tiled},
        {0}};
    cli_parse(&command_export, options, argc, argv);
    if (!!source + schema + reference + tiled != 1 || (name && !source))
        cli_fail("export needs one of --c RIG, --schema, --reference and --tiled; see 'jib export "
                 "--help'");
    if (source) {
        jib_rig rig = cli_rig(source);
        print_initialiser(&rig, name);
    } else {
        (schema ? print_schema : tiled ? print_tiled_classes : print_reference)();
    }
    return 0;
}

const cli_command command_export = {
    .name = "export",
    .operands = "",
    .summary = "Print a rig as C, or the schema or reference of rig files",
    .details = "For a game with no JSON reader: jib export --c hero.json --name hero > hero.h",
    .run = run,
};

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

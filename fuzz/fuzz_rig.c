/* Any text is refused with a cause, or is a valid rig that is written and read back unchanged. */
#include <stdlib.h>
#include <string.h>

#include <jib/files.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    jib_rig rig, again;
    jib_file_error error = {.line = 0};
    if (!jib_rig_parse(&rig, (const char *)data, size, "fuzz", &error)) {
        if (!error.cause[0])
            abort();
        return 0;
    }
    jib_rig_text json = jib_rig_to_json(&rig);
    if (jib_rig_validate(&rig, NULL) != JIB_OK ||
        !jib_rig_parse(&again, json.text, strlen(json.text), "written", &error))
        abort();
    for (int32_t i = 0; i < jib_param_count(); i++) {
        jib_vec2 before, after;
        jib_rig_get(&rig, jib_param_at(i)->key, &before);
        jib_rig_get(&again, jib_param_at(i)->key, &after);
        if (before.x != after.x || before.y != after.y)
            abort();
    }
    return 0;
}

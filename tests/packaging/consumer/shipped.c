/* Loads a rig and a map, and writes a trace, as a shipped game may. */
#include <jib/files.h>
#include <jib/jib.h>
#include <jib/map.h>

int main(int argc, char **argv) {
    (void)argv;
    jib_rig rig = jib_rig_default();
    /* Given any argument, it needs this file: a name that no one code page of Windows can spell. */
    bool loaded = jib_rig_load(&rig, "H\xc3\xb6hle \xe6\xb4\x9e.json", NULL);
    if ((argc > 1 && !loaded) || jib_map_load("no such level.tmx", &rig, NULL))
        return 1;
    jib_trace_writer writer = {.stream = stdout, .name = "out"};
    jib_trace_row row = {.t = 0};
    return !jib_trace_write(&writer, &row, NULL);
}

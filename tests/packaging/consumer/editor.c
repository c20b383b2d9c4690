/* Calls each reader, so that a static link needs every library behind them. */
#include <jib/files.h>
#include <jib/jib.h>
#include <jib/map.h>
#include <string.h>

int main(void) {
    const char *text = "{\"ease\": {\"sharpness\": 7}}";
    jib_file_error error;
    jib_rig rig;
    if (!jib_rig_parse(&rig, text, strlen(text), "text", &error))
        return 1;
    if (jib_trace_reader_open(stdin, "an empty stream", &error) ||
        jib_map_load("no such level.tmx", &rig, &error))
        return 1;
    printf("%g\n", rig.ease.sharpness.x);
    return 0;
}

#include "map_checks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return check_map(data, size, SOURCE_DIR "/tests/maps/tiled/fuzz.tmx");
}

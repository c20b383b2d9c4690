/* Prints a hash of each preset's path. The input is whole numbers, so no flag can change it. */
#ifdef DROP_IN
#include "jib.h"
#else
#include <jib/jib.h>
#endif

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static uint64_t mixed(uint64_t hash, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (hash ^ bits ^ hash >> 29) * 0x100000001b3U;
}

static uint64_t path_hash(jib_camera *camera) {
    uint64_t hash = 0;
    for (int frame = 0; frame < 600; frame++) {
        int leg = frame % 200 < 120 ? frame % 200 : 300 - frame % 200 * 3 / 2;
        jib_target player = {.position = {leg * 7, frame % 50 * 3}, .input = {leg % 3 - 1, 0}};
        if (frame == 300) {
            jib_camera_set_zoom(camera, 1.375);
            jib_camera_set_rotation(camera, 17);
            jib_camera_add_trauma(camera, 1);
        }
        jib_camera_update(camera, &player, 1.0 / 64);
        jib_view view = jib_camera_view(camera);
        jib_vec2 at = jib_world_to_screen(&view, player.position);
        jib_vec2 back = jib_screen_to_world(&view, (jib_vec2){3, 5});
        double batch[8] = {leg, 1, 2, frame, 3, leg, frame, 4};
        jib_points_to_screen(&view, batch, 0, batch, 0, 4);
        hash = mixed(mixed(mixed(mixed(hash, at.x), at.y), back.x), back.y);
        hash = mixed(mixed(hash, batch[2]), batch[7]);
    }
    return hash;
}

int main(void) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_camera camera;
        if (jib_camera_init(&camera, jib_preset(jib_preset_name(i)), (jib_vec2){640, 480}))
            return 1;
        printf("%s %016" PRIx64 "\n", jib_preset_name(i), path_hash(&camera));
    }
    return 0;
}

/* The C side of the C# benchmark: the same lap as Bench/Program.cs, in one call. */
#include <jib/jib.h>

typedef struct frame {
    jib_vec2 position;
    double dt;
} frame;

double lap(const frame *path, int32_t count) {
    jib_camera camera;
    jib_camera_init(&camera, jib_preset("smooth-deadzone"), (jib_vec2){640, 480});
    jib_camera_set_bounds(&camera, (jib_rect){0, 0, 4000, 2000});
    double sum = 0;
    for (int32_t i = 0; i < count; i++) {
        jib_camera_update(&camera, &(jib_target){.position = path[i].position}, path[i].dt);
        sum += jib_camera_view(&camera).position.x;
    }
    return sum;
}

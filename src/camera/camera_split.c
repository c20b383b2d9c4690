/* Splitting a pane between two cameras. */
#include "../view/split.h"
#include "pending.h"

static bool same_screen(const jib_view *a, const jib_view *b) {
    return rect_equal(a->pane.area, b->pane.area) && a->pane.scale == b->pane.scale &&
           a->pane.density == b->pane.density && a->y_up == b->y_up;
}

static jib_vec2 player_of(const jib_camera *camera) {
    return camera->in.targets.subject.path.end;
}

jib_status jib_camera_split(jib_split_screen *split, const jib_camera *camera,
                            const jib_camera *other, int32_t divider) {
    if (camera->magic != CAMERA_MAGIC || other->magic != CAMERA_MAGIC)
        return JIB_NOT_INITIALISED;
    if (divider < JIB_DIVIDER_TURNING || divider > JIB_DIVIDER_LEVEL)
        return JIB_BAD_VALUE;
    split_request request = {{jib_camera_view(camera), jib_camera_view(other)},
                             {player_of(camera), player_of(other)},
                             .divider = divider};
    if (!same_screen(&request.views[0], &request.views[1]))
        return JIB_BAD_VIEWPORT;
    jib_split_views(split, &request);
    return JIB_OK;
}

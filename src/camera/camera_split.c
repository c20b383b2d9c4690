/* Splitting a pane between two cameras. */
#include "../view/split.h"
#include "pending.h"
#include "stand_in.h"

static bool same_screen(const jib_view *a, const jib_view *b) {
    return rect_equal(a->pane.area, b->pane.area) && a->pane.scale == b->pane.scale &&
           a->pane.density == b->pane.density && a->y_up == b->y_up;
}

jib_status jib_camera_split(jib_split_screen *split, const jib_camera *camera,
                            const jib_camera *other, int32_t divider) {
    if (camera->magic != CAMERA_MAGIC || other->magic != CAMERA_MAGIC)
        return JIB_NOT_INITIALISED;
    if (divider < JIB_DIVIDER_TURNING || divider > JIB_DIVIDER_LEVEL)
        return JIB_BAD_VALUE;
    split_request request = {{jib_camera_view(camera), jib_camera_view(other)},
                             {stand_in_position(camera), stand_in_position(other)},
                             camera->in.settings.wrap,
                             divider};
    if (!same_screen(&request.views[0], &request.views[1]) ||
        !vec_equal(request.wrap, other->in.settings.wrap))
        return JIB_BAD_VIEWPORT;
    jib_split_views(split, &request);
    return JIB_OK;
}

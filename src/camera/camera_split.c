/* Splitting a pane between two cameras. */
#include "../view/split.h"
#include "split_point.h"
#include "tick.h"

jib_vec2 jib_split_point(const jib_camera *camera) {
    const struct jib_split_point *way = &camera->split_point;
    double left = way->arrival - camera->clock;
    return vec_add_scaled(followed_body(&camera->in.targets)->end, way->gap,
                          left > 0 ? smoothstep(left / way->duration) : 0);
}

/* It sets out from within the view, as a split screen has it, or it could arrive long after the
 * camera. */
void jib_send_split_point(jib_camera *camera, jib_vec2 from, double dt) {
    jib_pose shown = camera->shown;
    jib_vec2 turn = turn_of(&camera->in, shown.rotation);
    box view = box_round(vec(0, 0), vec_scale(camera->in.settings.half_view, 1 / shown.zoom));
    from = box_clamp(view, vec_turn(vec_sub(from, shown.position), turn));
    from = vec_add(shown.position, vec_unturn(from, turn));
    jib_vec2 gap = vec_sub(from, position_of(followed_body(&camera->in.targets), dt));
    double duration = blend_duration(&camera->in, vec_length(gap) * shown.zoom);
    camera->split_point = (struct jib_split_point){gap, duration, camera->clock + duration};
}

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
                             {jib_split_point(camera), jib_split_point(other)},
                             camera->in.settings.wrap,
                             divider};
    if (!same_screen(&request.views[0], &request.views[1]) ||
        !vec_equal(request.wrap, other->in.settings.wrap))
        return JIB_BAD_VIEWPORT;
    jib_split_views(split, &request);
    return JIB_OK;
}

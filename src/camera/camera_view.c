/* The view that a camera draws with. */
#include "../effects/shake.h"
#include "../view/projection.h"
#include "jib/camera.h"

JIB_INLINE jib_view plain_view(const jib_camera *camera) {
    return view_in_time(camera->shown, camera->pane, camera->in.settings.y_up, camera->warped,
                        camera->clock);
}

/* Each of these is apart, so that the simpler ones can be built in place. */
JIB_OUTLINE jib_view snapped_view(const jib_camera *camera) {
    jib_view view = plain_view(camera);
    if (camera->snap.zoom != 0) {
        snap_view(&view, camera->snap.origin);
        view.origin = vec_add(view.origin, camera->snap.phase);
    }
    return view;
}

JIB_OUTLINE jib_view shaken_view(const jib_camera *camera) {
    jib_view view = plain_view(camera);
    if (camera->snap.zoom != 0)
        snap_view(&view, camera->snap.origin);
    jib_shake_view(&camera->shake, &camera->in, &view);
    view.origin = vec_add(view.origin, view.snapped ? camera->snap.phase : vec(0, 0));
    return view;
}

jib_view jib_camera_view(const jib_camera *camera) {
    if (camera->in.features & (USES_SNAP | USES_SHAKE))
        return camera->in.features & USES_SHAKE ? shaken_view(camera) : snapped_view(camera);
    return plain_view(camera);
}

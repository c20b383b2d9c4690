/* When a blend takes the camera to another body, a stand-in travels there from the last one. A
 * split screen is laid out round that, so that it does not jump. */
#ifndef JIB_STAND_IN_H
#define JIB_STAND_IN_H

#include "../effects/blend.h"

JIB_INLINE jib_vec2 stand_in_position(const jib_camera *camera) {
    const struct jib_stand_in *way = &camera->stand_in;
    double left = way->arrival - camera->clock;
    double share = left > 0 ? left / way->duration : 0;
    return vec_add_scaled(camera->in.targets.subject.path.end, way->gap,
                          share * share * (3 - 2 * share));
}

/* Call once the clock is at the end of the update, `dt` after the stand-in was at `from`. It sets
 * out from within the view, as a split screen has it, or it could arrive long after the camera. */
JIB_INLINE void send_stand_in(jib_camera *camera, jib_vec2 from, double dt) {
    const jib_rig *rig = &camera->in.rig;
    jib_pose shown = camera->shown;
    jib_vec2 turn = turn_of(&camera->in, shown.rotation);
    box view = box_round(vec(0, 0), vec_scale(camera->in.settings.half_view, 1 / shown.zoom));
    from = box_clamp(view, vec_turn(vec_sub(from, shown.position), turn));
    from = vec_add(shown.position, vec_unturn(from, turn));
    jib_vec2 gap = vec_sub(from, ramp_until(camera->in.targets.subject.path, dt).end);
    double travel = vec_length(gap) * shown.zoom;
    double duration = most(rig->blend.duration, PEAK_OVER_MEAN * travel / rig->blend.max_speed);
    duration = rig->blend.duration > 0 ? duration : 0;
    camera->stand_in = (struct jib_stand_in){gap, duration, camera->clock - dt + duration};
}

#endif

/* What a game reads from a camera, but for its view. */
#include "../effects/shots.h"
#include "../follow/zoom.h"
#include "../level/parts.h"
#include "layers.h"
#include "pending.h"

#define TOUCHING 0.5 /* screen px; a soft wall is only ever neared */

jib_live jib_camera_live(const jib_camera *camera) {
    const struct jib_places *places = &camera->in.places;
    double elapsed;
    return (jib_live){places->room,
                      places->polygon,
                      places->zone,
                      places->rail,
                      jib_shot_index(&camera->shots, 0, &elapsed),
                      is_under_way(camera, 0) ||
                          (camera->in.stages & STAGE_GUIDE &&
                           !vec_is_zero(camera->follow.guide.catch_up.offset))};
}

jib_rig jib_camera_rig(const jib_camera *camera) {
    return camera->rig;
}

double jib_camera_zoom_goal(const jib_camera *camera) {
    return jib_asked_zoom(&camera->follow.zoom, &camera->in);
}

double jib_camera_trauma(const jib_camera *camera) {
    return camera->shake.trauma;
}

jib_vec2 jib_camera_nearest_copy(const jib_camera *camera, jib_vec2 world) {
    return nearest_copy(world, camera->shown.position, camera->in.settings.wrap);
}

jib_edges jib_camera_edges(const jib_camera *camera, const jib_level *level) {
    if (camera->magic != CAMERA_MAGIC)
        return (jib_edges){0};
    const inputs *in = &camera->in;
    outline o;
    jib_make_outline(&o,
                     level && !jib_broken_array(level) ? live_polygon(&in->places, level) : NULL);
    double near = TOUCHING / camera->shown.zoom;
    slack_query q = jib_slack_query(in, camera->shown, near);
    box slack = jib_slack_in_place(in, &o, &q);
    bool low = slack.min.y > -near, high = slack.max.y < near;
    return (jib_edges){slack.min.x > -near, slack.max.x < near, in->settings.y_up ? high : low,
                       in->settings.y_up ? low : high};
}

/* Where a camera wants to be is where a twin with no ease is. */
#include <string.h>

#include "report_frame.h"

static jib_rig without_ease(jib_rig rig) {
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        if (strcmp(param->stage, "ease") == 0)
            jib_rig_set(&rig, param->key, param->default_value);
    }
    return rig;
}

/* A copy has heard every command, whoever gave it. A pause then takes it to its goal. */
static jib_status copy_camera(jib_replay *twin, const jib_replay *replay, const frame *now) {
    jib_scene scene = jib_trace_scene(now->row, jib_replay_level(replay));
    *twin = *replay;
    twin->t = now->row->t;
    jib_camera_tune(&twin->camera, without_ease(jib_camera_rig(&replay->camera)));
    return jib_camera_update_scene(&twin->camera, &scene, 0);
}

/* There the twin takes the zone's ease too. */
static bool under_zones_rig(const jib_replay *replay) {
    const jib_level *level = jib_replay_level(replay);
    int32_t zone = level ? jib_camera_live(&replay->camera).zone : -1;
    return zone >= 0 && zone < level->zone_count &&
           (level->zones[zone].rig || level->zones[zone].preset || level->zones[zone].keys);
}

double jib_measure_trail(jib_replay *twin, const jib_replay *replay, const frame *now) {
    if (under_zones_rig(replay)) {
        twin->started = false;
        return NAN;
    }
    bool copies = now->jumped || !twin->started || replay->events & ~JIB_EVENT_DT;
    twin->setup.level = replay->setup.level;
    jib_status status = copies ? copy_camera(twin, replay, now) : jib_replay_step(twin, now->row);
    if (status != JIB_OK)
        return NAN;
    return vec_distance(jib_camera_view(&twin->camera).exact.position, now->view.position);
}

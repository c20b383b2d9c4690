/* Making a rig live, and finding the stages that are on. */
#include "live_rig.h"
#include "../effects/blend.h"
#include "../effects/shake.h"
#include "../follow/ease.h"
#include "../follow/lead.h"
#include "../follow/stages.h"
#include "../follow/zoom.h"
#include "../rig/rig.h"

void jib_adopt_rig(jib_camera *camera, const jib_rig *rig) {
    camera->in.rig = *rig;
    if (camera->in.settings.y_up)
        jib_mirror_rig(&camera->in.rig);
    camera->rig_stages = jib_stages_of_rig(rig);
    if (!(camera->rig_stages & STAGE_LEAD))
        cut_lead(&camera->follow.lead);
    jib_adopt_ease(&camera->follow.ease, rig);
}

void jib_refresh_stages(jib_camera *camera) {
    const struct jib_follow *m = &camera->follow;
    const struct jib_places *places = &camera->in.places;
    uint32_t stages = camera->rig_stages;
    stages |= stage_if(!vec_is_zero(camera->in.settings.peek) || !vec_is_zero(m->peek.offset),
                       STAGE_PEEK);
    if (!camera->in.targets.subject.members) {
        stages &= ~(uint32_t)(STAGE_LEAD | STAGE_PEEK | STAGE_BOOST | STAGE_LIMIT | STAGE_FIT);
        stages |= STAGE_NO_TARGET | STAGE_FRAME_RULES;
    }
    bool zooms = m->zoom.zoom != jib_wanted_zoom(&camera->follow.zoom, &camera->in) ||
                 m->zoom.rotation != camera->in.settings.rotation_goal;
    stages |= stage_if(zooms || !vec_is_zero(camera->in.settings.zoom_pivot), STAGE_ZOOMING);
    bool window_zooms = stages & STAGE_ZOOMING && camera->in.rig.window.units == JIB_UNITS_SCREEN;
    bool placed = (places->room & places->polygon & places->zone & places->rail) >= 0;
    camera->in.stages =
        stages | stage_if(window_zooms, STAGE_FRAME_RULES) |
        stage_if(camera->in.targets.subject.members > 1, STAGE_GROUP) |
        stage_if(placed, STAGE_PLACES) | stage_if(is_shaking(&camera->shake), STAGE_SHAKE) |
        stage_if(camera->shots.count > 0 || blend_runs(&camera->blend, 0), STAGE_OVERLAY);
}

void jib_refresh_live_stages(jib_camera *camera) {
    camera->in.stages |= stage_if(is_shaking(&camera->shake), STAGE_SHAKE) |
                         stage_if(!vec_is_zero(camera->in.settings.peek), STAGE_PEEK);
}

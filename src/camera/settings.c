/* From a rig to the live settings, and the stages that they switch on. */
#include "../effects/overlay.h"
#include "../follow/lens.h"

static void mirror_box(jib_vec2 *min, jib_vec2 *max) {
    if (min->x == JIB_OFF)
        return;
    double top = min->y;
    min->y = -max->y;
    max->y = -top;
}

static void mirror_for_y_up(jib_rig *rig) {
    rig->offset.y = -rig->offset.y;
    rig->axis.forward.y = -rig->axis.forward.y;
    if (rig->scroll.speed.x != JIB_OFF)
        rig->scroll.speed.y = -rig->scroll.speed.y;
    mirror_box(&rig->window.min, &rig->window.max);
    mirror_box(&rig->speedup.inner_min, &rig->speedup.inner_max);
    mirror_box(&rig->speedup.outer_min, &rig->speedup.outer_max);
    mirror_box(&rig->scroll.frame_min, &rig->scroll.frame_max);
}

static uint32_t stage_if(bool on, uint32_t stage) {
    return on ? stage : 0;
}

static uint32_t stages_of_rig(const jib_rig *rig) {
    bool leads = rig->lead.distance.x != JIB_OFF || rig->lead.from == JIB_LEAD_VELOCITY;
    bool speedup = rig->speedup.inner_min.x != JIB_OFF, scroll = rig->scroll.speed.x != JIB_OFF;
    bool ruled = speedup || scroll || rig->axis.lock_x || rig->axis.lock_y || rig->axis.one_way ||
                 rig->confine.soft || !vec_is_zero(rig->window.drift) ||
                 rig->window.platform_snap > 0;
    bool pursuit = rig->ease.kind == JIB_EASE_SPEED;
    bool eases = pursuit || !vec_is_zero(rig->ease.sharpness);
    bool zone = rig->safe_zone.ratio.x != JIB_OFF, boost = rig->safe_zone.boost != JIB_OFF;
    bool limits = rig->leash.radius != JIB_OFF || rig->leash.box.x != JIB_OFF || (zone && !boost);
    return stage_if(leads, STAGE_LEAD) | stage_if(rig->window.min.x != JIB_OFF, STAGE_WINDOW) |
           stage_if(ruled, STAGE_FRAME_RULES) | stage_if(speedup, STAGE_SPEEDUP) |
           stage_if(scroll, STAGE_SCROLL) | stage_if(eases, STAGE_EASE) |
           stage_if(eases && rig->ease.kind == JIB_EASE_SPRING, STAGE_SPRING) |
           stage_if(pursuit, STAGE_PURSUIT) | stage_if(eases && zone && boost, STAGE_BOOST) |
           stage_if(limits, STAGE_LIMIT) | stage_if(rig->pixel_snap, STAGE_SNAP) |
           stage_if(rig->group.fit, STAGE_FIT | STAGE_LIMIT | STAGE_ZOOMING);
}

void jib_adopt_rig(jib_camera *camera, const jib_rig *rig) {
    camera->live = *rig;
    if (camera->y_up)
        mirror_for_y_up(&camera->live);
    camera->rig_stages = stages_of_rig(rig);
    if (!(camera->rig_stages & STAGE_LEAD))
        camera->motion.lead = (struct jib_lead){0};
    if (!(camera->rig_stages & STAGE_SPRING))
        camera->motion.velocity = vec(0, 0);
}

void jib_refresh_stages(jib_camera *camera) {
    const motion *m = &camera->motion;
    const struct jib_places *places = &camera->places;
    const struct jib_shake *shake = &camera->shake;
    uint32_t stages = camera->rig_stages;
    stages |= stage_if(!vec_is_zero(camera->peek) || !vec_is_zero(m->peek), STAGE_PEEK);
    if (!camera->subject.members) {
        stages &= ~(uint32_t)(STAGE_LEAD | STAGE_PEEK | STAGE_BOOST | STAGE_LIMIT | STAGE_FIT);
        stages |= STAGE_NO_TARGET | STAGE_FRAME_RULES;
    }
    bool zooms = m->zoom != jib_wanted_zoom(camera) || m->rotation != camera->rotation_goal;
    stages |= stage_if(zooms || !vec_is_zero(camera->pin), STAGE_ZOOMING);
    bool window_zooms = stages & STAGE_ZOOMING && camera->live.window.units == JIB_UNITS_SCREEN;
    bool shakes =
        shake->trauma > 0 || !vec_is_zero(shake->kick) || !vec_is_zero(shake->kick_velocity);
    bool placed = (places->room & places->polygon & places->zone & places->rail) >= 0;
    camera->stages = stages | stage_if(window_zooms, STAGE_FRAME_RULES) |
                     stage_if(camera->subject.members > 1, STAGE_GROUP) |
                     stage_if(placed, STAGE_PLACES) | stage_if(shakes, STAGE_SHAKE) |
                     stage_if(camera->reel.count > 0 || blend_runs(camera, 0), STAGE_OVERLAY);
}

/* From a rig's keys to the stages that they need. */
#include "stages.h"
#include "lead.h"

static uint32_t ease_stages(const jib_rig *rig) {
    bool sharpened = !vec_is_zero(rig->ease.sharpness);
    switch ((enum jib_ease_kind)rig->ease.kind) {
    case JIB_EASE_EXPONENTIAL:
        return stage_if(sharpened, STAGE_EASE);
    case JIB_EASE_SPRING:
        return stage_if(sharpened, STAGE_EASE | STAGE_OTHER_EASE);
    case JIB_EASE_SPEED:
        return STAGE_EASE | STAGE_OTHER_EASE;
    }
    return 0;
}

/* Each of these is solved closely alone, and the speed ease with one leash. Mixed, their errors
 * would depend on where the frames fall. */
static bool mixes_curves(const jib_rig *rig, uint32_t ease) {
    bool round = rig->leash.radius != JIB_OFF, zone = rig->safe_zone.ratio.x != JIB_OFF;
    bool other = ease & STAGE_OTHER_EASE, boost = zone && rig->safe_zone.boost != JIB_OFF;
    int limits = round + zone + (rig->leash.box.x != JIB_OFF);
    bool pursues_on_one_leash = rig->ease.kind == JIB_EASE_SPEED && limits == 1 && !zone;
    return ease && (round || boost || other) && limits + other > 1 && !pursues_on_one_leash;
}

uint32_t jib_stages_of_rig(const jib_rig *rig) {
    bool leads = swings(rig) || rig->lead.fall_distance > 0;
    bool speedup = rig->speedup.inner_min.x != JIB_OFF, scroll = rig->scroll.speed.x != JIB_OFF;
    bool ruled = speedup || scroll || rig->axis.lock_x || rig->axis.lock_y || rig->axis.one_way ||
                 rig->confine.soft;
    bool drifts = !vec_is_zero(rig->window.drift) || rig->window.platform_snap > 0;
    uint32_t ease = ease_stages(rig);
    bool zone = rig->safe_zone.ratio.x != JIB_OFF, boost = rig->safe_zone.boost != JIB_OFF;
    bool limits = rig->leash.radius != JIB_OFF || rig->leash.box.x != JIB_OFF || (zone && !boost);
    return ease | stage_if(drifts, STAGE_DRIFT) |
           stage_if(rig->leash.radius != JIB_OFF, STAGE_ROUND) |
           stage_if(rig->confine.soft && ease, STAGE_SOFT) | stage_if(leads, STAGE_LEAD) |
           stage_if(rig->window.min.x != JIB_OFF, STAGE_WINDOW) |
           stage_if(ruled, STAGE_FRAME_RULES) | stage_if(speedup, STAGE_SPEEDUP) |
           stage_if(scroll, STAGE_SCROLL) | stage_if(ease && zone && boost, STAGE_BOOST) |
           stage_if(limits, STAGE_LIMIT) | stage_if(rig->pixel_snap, STAGE_SNAP) |
           stage_if(rig->group.fit, STAGE_FIT | STAGE_LIMIT | STAGE_ZOOMING | STAGE_TICKED) |
           stage_if(mixes_curves(rig, ease), STAGE_TICKED) |
           stage_if(!vec_is_zero(rig->ease.max_speed), STAGE_TOP_SPEED | STAGE_TICKED) |
           stage_if(rig->zoom.at_speed != 1 || rig->rotation.follow != JIB_ROTATION_OFF,
                    STAGE_ZOOMING);
}

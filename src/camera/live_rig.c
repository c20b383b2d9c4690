/* Making a rig live, and finding the stages that are on. */
#include "live_rig.h"
#include "../effects/shake.h"
#include "../follow/ease.h"
#include "../follow/lead.h"
#include "../follow/rotation.h"
#include "../follow/stages.h"
#include "../follow/zoom.h"
#include "../rig/rig.h"
#include "layers.h"

static jib_rig rig_in(const jib_camera *camera, const jib_zone *zone) {
    jib_rig rig = zone && zone->rig ? *zone->rig : camera->rig;
    if (zone && zone->keys)
        jib_patch_apply(zone->keys, &rig);
    return rig;
}

bool jib_keys_suit_rig(const jib_camera *camera, const jib_zone *zone) {
    if (!zone || !zone->keys)
        return true;
    jib_rig rig = rig_in(camera, zone);
    return jib_rig_validate(&rig, NULL) == JIB_OK;
}

void jib_adopt_rig(jib_camera *camera, const jib_zone *zone) {
    jib_rig *rig = &camera->in.rig;
    *rig = rig_in(camera, zone);
    rig->shake.scale = camera->rig.shake.scale; /* these two are the player's and the renderer's */
    rig->pixel_snap = camera->rig.pixel_snap;
    if (camera->in.settings.y_up)
        jib_mirror_rig(rig);
    camera->rig_stages = jib_stages_of_rig(rig);
    camera->in.settings.fits = camera->rig.group.fit;
    jib_adopt_lead(&camera->follow.lead, rig);
    jib_adopt_ease(&camera->follow.ease, rig);
    if (rig->rotation.follow == JIB_ROTATION_OFF)
        forget_course(&camera->follow.zoom);
}

static uint32_t stages_of_following(const jib_camera *camera) {
    const inputs *in = &camera->in;
    const struct jib_follow *follow = &camera->follow;
    bool peeks = !vec_is_zero(in->settings.peek) || !vec_is_zero(follow->peek.offset);
    uint32_t stages = camera->rig_stages | stage_if(peeks, STAGE_PEEK);
    if (!in->targets.subject.members) {
        stages &= ~(uint32_t)(STAGE_LEAD | STAGE_BOOST | STAGE_LIMIT | STAGE_FIT);
        stages |= STAGE_NO_TARGET | STAGE_FRAME_RULES;
    }
    if (follow->zoom.zoom != jib_wanted_zoom(&follow->zoom, in) || is_turning(&follow->zoom, in) ||
        !vec_is_zero(in->settings.zoom_pivot))
        stages |= STAGE_ZOOMING;
    stages |= stage_if(stages & STAGE_ZOOMING && in->rig.window.units == JIB_UNITS_SCREEN,
                       STAGE_FRAME_RULES);

    if (in->places.rail >= 0 || (stages & STAGE_SOFT && (peeks || in->places.polygon >= 0)))
        stages |= STAGE_GUIDE | STAGE_TICKED;
    stages |= stage_if(in->places.rail >= 0 && stages & STAGE_SCROLL && in->rig.scroll.on_rail,
                       STAGE_RAIL_SCROLL);
    bool turned = follow->zoom.rotation != 0 || is_turning(&follow->zoom, in);
    stages |= stage_if(turned && stages & (STAGE_WINDOW | STAGE_SPEEDUP) && !ruled_axes(&in->rig) &&
                           !in->settings.manual,
                       STAGE_TURNED_FRAME);
    bool wraps_a_group = !vec_is_zero(in->settings.wrap) && in->targets.subject.members > 1;
    if (turned || wraps_a_group ||
        (stages & STAGE_ZOOMING && (stages & STAGE_SOFT || is_confined(in))))
        stages |= STAGE_TICKED;
    bool half_snaps = in->rig.ease.kind != JIB_EASE_SPEED &&
                      (in->rig.ease.sharpness.x == 0) != (in->rig.ease.sharpness.y == 0);
    bool slanted = in->rig.leash.radius != JIB_OFF || turned;
    return stages | stage_if(half_snaps && slanted && stages & STAGE_LIMIT, STAGE_HALF_SNAP);
}

void jib_refresh_stages(jib_camera *camera) {
    const struct jib_places *places = &camera->in.places;
    bool placed = (places->room & places->polygon & places->zone & places->rail) >= 0;
    bool overlaid = camera->shots.count > 0 || camera->arrival.newcomers ||
                    camera->checkpoint.age > 0 || is_under_way(camera, 0);
    camera->in.stages = stages_of_following(camera) |
                        stage_if(camera->in.targets.subject.members > 1, STAGE_GROUP) |
                        stage_if(placed, STAGE_PLACES) |
                        stage_if(is_shaking(&camera->shake, &camera->in.rig), STAGE_SHAKE) |
                        stage_if(!vec_is_zero(camera->in.settings.wrap), STAGE_WRAP) |
                        stage_if(overlaid, STAGE_OVERLAY);
}

void jib_note_shake(jib_camera *camera) {
    camera->in.stages |= STAGE_SHAKE;
}

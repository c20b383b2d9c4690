/* Making a rig live, and finding the features that are on. */
#include "live_rig.h"
#include "../effects/shake.h"
#include "../follow/lead.h"
#include "../follow/zoom.h"
#include "../rig/rig.h"
#include "tick.h"

static uint32_t feature_if(bool on, uint32_t feature) {
    return on ? feature : 0;
}

static uint32_t ease_features(const jib_rig *rig) {
    bool sharpened = !vec_is_zero(rig->ease.sharpness);
    switch ((enum jib_ease_kind)rig->ease.kind) {
    case JIB_EASE_EXPONENTIAL:
        return feature_if(sharpened, USES_EASE);
    case JIB_EASE_SPRING:
        return feature_if(sharpened, USES_EASE | USES_OTHER_EASE);
    case JIB_EASE_SPEED:
        return USES_EASE | USES_OTHER_EASE;
    }
    return 0;
}

/* A rig brakes if it eases on both axes and undertakes to show its targets. Any other has a rule
 * that is hard by design, and keeps to it exactly. */
static bool rig_brakes(const jib_rig *rig) {
    return rig->ease.kind != JIB_EASE_SPEED && rig->ease.sharpness.x > 0 &&
           rig->ease.sharpness.y > 0 && (has_hard_zone(rig) || rig->group.fit) &&
           !ruled_axes(rig) && rig->leash.radius == JIB_OFF && rig->leash.box.x == JIB_OFF;
}

static uint32_t features_of_rig(const jib_rig *rig) {
    uint32_t ease = ease_features(rig);
    bool scroll = rig->scroll.speed.x != JIB_OFF;
    bool ruled =
        rig->speedup.inner_min.x != JIB_OFF || ruled_axes(rig) || scroll || rig->confine.soft;
    bool boost = rig->safe_zone.ratio.x != JIB_OFF && rig->safe_zone.boost != JIB_OFF;
    bool limits = rig->leash.radius != JIB_OFF || rig->leash.box.x != JIB_OFF || has_hard_zone(rig);
    return ease |
           feature_if((ease && boost) || !vec_is_zero(rig->ease.max_speed), USES_OTHER_EASE) |
           feature_if(!vec_is_zero(rig->window.drift) || rig->window.platform_snap > 0,
                      USES_DRIFT) |
           feature_if(rig->confine.soft && ease, USES_SOFT) |
           feature_if(swings(rig) || rig->lead.fall_distance > 0, USES_LEAD) |
           feature_if(rig->window.min.x != JIB_OFF, USES_WINDOW) |
           feature_if(ruled, USES_FRAME_RULES) | feature_if(scroll, USES_SCROLL) |
           feature_if(limits, USES_LIMIT) | feature_if(rig->pixel_snap, USES_SNAP) |
           feature_if(rig->group.fit, USES_FIT | USES_LIMIT | USES_ZOOM) |
           feature_if(rig_brakes(rig), USES_BRAKING) |
           feature_if(rig->zoom.at_speed != 1 || rig->rotation.follow != JIB_ROTATION_OFF,
                      USES_ZOOM);
}

/* At the usual view and zoom a preset is taken as it is, even one that was made for another. */
static jib_rig adapted_preset(const jib_camera *camera, const char *name) {
    double zoom = camera->rig.zoom.start;
    jib_game game = {.view = vec_scale(camera->in.settings.half_view, 2),
                     .units_per_pixel = 1 / zoom};
    bool usual = zoom == 1 && vec_equal(game.view, vec(640, 480));
    jib_rig rig = usual ? jib_preset(name) : jib_preset_for(name, &game);
    rig.zoom.start = zoom; /* dividing twice may round it */
    return rig;
}

static jib_rig rig_in(const jib_camera *camera, const jib_zone *zone) {
    jib_rig rig = zone && zone->preset ? adapted_preset(camera, zone->preset)
                  : zone && zone->rig  ? *zone->rig
                                       : camera->rig;
    if (zone && zone->keys)
        jib_patch_apply(zone->keys, &rig);
    return rig;
}

bool jib_zone_suits_camera(const jib_camera *camera, const jib_zone *zone) {
    if (!zone || !(zone->keys || zone->preset))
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
    camera->rig_features = features_of_rig(rig);
    camera->in.settings.fits = camera->rig.group.fit;
    struct jib_follow *follow = &camera->now.follow;
    jib_adopt_lead(&follow->lead, rig);
    follow->softened = vec(0, 0);
    if (rig->ease.kind != JIB_EASE_SPRING || vec_is_zero(rig->ease.sharpness))
        follow->velocity = vec(0, 0);
    if (rig->rotation.follow == JIB_ROTATION_OFF)
        follow->frustum.course = 0;
}

void jib_refresh_features(jib_camera *camera) {
    const inputs *in = &camera->in;
    const struct jib_places *places = &in->places;
    const struct jib_follow *follow = &camera->now.follow;
    const frustum *f = &follow->frustum;
    uint32_t features = camera->rig_features;
    if (!in->targets.members)
        features = (features & ~(uint32_t)(USES_LEAD | USES_LIMIT | USES_FIT)) | USES_FRAME_RULES;
    if (in->settings.manual) /* the view sticks to the player's finger */
        features &= ~(uint32_t)USES_BRAKING;
    bool zooms = features & USES_ZOOM || f->zoom != jib_wanted_zoom(f, in) || is_turning(f, in) ||
                 !vec_is_zero(in->settings.zoom_pivot);
    bool directed = in->targets.members != 1 || f->rotation != 0 || camera->shots.count > 0 ||
                    (places->room & places->polygon & places->zone & places->rail) >= 0 ||
                    !vec_is_zero(in->settings.wrap) || is_under_way(camera);
    camera->in.features =
        features | feature_if(zooms, USES_ZOOM) | feature_if(directed, USES_DIRECTION) |
        feature_if(!vec_is_zero(in->settings.peek) || !vec_is_zero(follow->peek), USES_PEEK) |
        feature_if(is_shaking(&camera->shake, &in->rig), USES_SHAKE);
}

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

/* Makes the rig that a stack of zones comes to. Returns whether it is valid. */
static bool stack_rig(jib_rig *rig, const jib_camera *camera, const jib_level *level,
                      const struct jib_zone_stack *stack) {
    int32_t base = 0; /* the depth of the highest zone with a whole rig */
    while (base < stack->count && !level->zones[stack->zones[base]].rig &&
           !level->zones[stack->zones[base]].preset)
        base++;
    const jib_zone *zone = base < stack->count ? &level->zones[stack->zones[base]] : NULL;
    *rig = !zone ? camera->rig : zone->preset ? adapted_preset(camera, zone->preset) : *zone->rig;
    bool unchecked = zone && zone->preset;
    for (int32_t depth = zone ? base : base - 1; depth >= 0; depth--) {
        const jib_patch *keys = level->zones[stack->zones[depth]].keys;
        if (keys)
            jib_patch_apply(keys, rig);
        unchecked |= keys != NULL;
    }
    return !unchecked || jib_rig_validate(rig, NULL) == JIB_OK;
}

/* The view's axis that is nearest to the game's gravity, once the view has turned as asked. */
static jib_vec2 way_down(const inputs *in) {
    const struct jib_settings *set = &in->settings;
    jib_vec2 way = vec_turn(set->gravity, turn_of(in, set->rotation_goal));
    if (vec_is_zero(way) || is_steered(in))
        return vec(0, set->y_up ? -1 : 1);
    return fabs(way.x) > fabs(way.y) ? vec(way.x > 0 ? 1 : -1, 0) : vec(0, way.y > 0 ? 1 : -1);
}

void jib_note_way_down(jib_camera *camera) {
    if (!vec_equal(way_down(&camera->in), camera->in.settings.down))
        camera->pending |= PENDING_FRAMING;
}

/* The settings that belong to the player, the renderer and the world, whatever a zone says. */
static void apply_settings(jib_rig *rig, jib_camera *camera) {
    struct jib_settings *set = &camera->in.settings;
    rig->shake.scale = camera->rig.shake.scale * set->comfort.shake;
    rig->shake.roll *= set->comfort.turn;
    rig->rotation.follow = set->comfort.turn > 0 ? rig->rotation.follow : JIB_ROTATION_OFF;
    rig->pixel_snap = camera->rig.pixel_snap;
    if (set->y_up)
        jib_mirror_rig(rig);
    set->down = way_down(&camera->in);
    jib_turn_rig(rig, set->y_up ? -1 : 1, set->down);
}

bool jib_adopt_rig(jib_camera *camera, const jib_level *level, const struct jib_zone_stack *stack) {
    jib_rig *rig = &camera->in.rig;
    if (!stack_rig(rig, camera, level, stack))
        return false;
    apply_settings(rig, camera);
    camera->rig_features = features_of_rig(rig);
    camera->in.speed_zoom = jib_log(rig->zoom.at_speed);
    camera->in.settings.fits = camera->rig.group.fit;
    struct jib_follow *follow = &camera->now.follow;
    jib_adopt_lead(&follow->lead, rig);
    follow->softened = vec(0, 0);
    if (rig->ease.kind != JIB_EASE_SPRING || vec_is_zero(rig->ease.sharpness))
        follow->velocity = vec(0, 0);
    if (rig->rotation.follow == JIB_ROTATION_OFF)
        follow->frustum.course = follow->frustum.bearing = 0;
    return true;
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
                 !vec_is_zero(in->settings.zoom_pivot) || f->timed.gap != 0;
    bool directed = in->targets.members != 1 || f->rotation != 0 || camera->tour.queue.count > 0 ||
                    (places->room & places->polygon & places->zone & places->rail) >= 0 ||
                    !vec_is_zero(in->settings.wrap) || is_under_way(camera);
    camera->in.features =
        features | feature_if(zooms, USES_ZOOM) | feature_if(directed, USES_DIRECTION) |
        feature_if(!vec_is_zero(in->settings.peek) || !vec_is_zero(follow->peek_share) ||
                       !vec_is_zero(follow->peek),
                   USES_PEEK) |
        feature_if(!vec_equal(in->settings.half_clear, in->settings.half_view), USES_INSETS) |
        feature_if(is_shaking(&camera->shake, &in->rig), USES_SHAKE);
}

/* Random valid rigs, with their stages in any combination, and a level that has one of everything.
 */
#ifndef JIB_TESTS_RANDOM_RIG_H
#define JIB_TESTS_RANDOM_RIG_H

#include "support.h"

static inline jib_vec2 random_pair(uint64_t *seed, double low, double high) {
    double x = uniform(seed, low, high);
    return xy(x, uniform(seed, low, high));
}

static inline double maybe(uint64_t *seed, double probability, double low, double high,
                           double otherwise) {
    return chance(seed, probability) ? uniform(seed, low, high) : otherwise;
}

static inline void random_aim(uint64_t *seed, jib_rig *rig) {
    if (chance(seed, 0.3))
        rig->offset = random_pair(seed, -80, 80);
    if (chance(seed, 0.5))
        return;
    rig->lead.from = (int32_t)uniform(seed, 0, 4);
    rig->lead.distance = random_pair(seed, 20, 180);
    rig->lead.distance.y *= chance(seed, 0.5);
    rig->lead.sharpness = maybe(seed, 0.9, 1, 10, 0);
    rig->lead.speed = maybe(seed, 0.3, 50, 500, JIB_OFF);
    rig->lead.return_speed = maybe(seed, 0.4, 50, 500, JIB_OFF);
    rig->lead.return_delay = maybe(seed, 0.4, 0, 0.5, 0);
    rig->lead.recenter_on_reverse = chance(seed, 0.3);
    rig->lead.analog = chance(seed, 0.3);
}

static inline void random_frame(uint64_t *seed, jib_rig *rig) {
    if (chance(seed, 0.5)) {
        rig->window.min = random_pair(seed, -120, 0);
        rig->window.max = random_pair(seed, 0, 120);
        rig->window.units = chance(seed, 0.4);
        rig->window.drift = chance(seed, 0.3) ? random_pair(seed, 0, 200) : both(0);
        rig->window.platform_snap = maybe(seed, 0.3, 50, 500, 0);
    }
    if (chance(seed, 0.2)) {
        rig->speedup.inner_min = random_pair(seed, -80, -5);
        rig->speedup.inner_max = random_pair(seed, 5, 80);
        rig->speedup.outer_min = random_pair(seed, -200, -81);
        rig->speedup.outer_max = random_pair(seed, 81, 200);
        rig->speedup.ratio = uniform(seed, 0, 1);
    }
    if (chance(seed, 0.1)) {
        rig->scroll.speed = random_pair(seed, -200, 200);
        rig->scroll.speed.y *= chance(seed, 0.5);
        rig->scroll.follow_idle_axis = chance(seed, 0.5);
        rig->scroll.frame_min = xy(-250, -180);
        rig->scroll.frame_max = xy(250, 180);
    }
    rig->axis.lock_y = chance(seed, 0.05);
    rig->axis.one_way = chance(seed, 0.07);
}

static inline void random_follow(uint64_t *seed, jib_rig *rig) {
    rig->ease.kind = chance(seed, 0.5) ? JIB_EASE_EXPONENTIAL : (int32_t)uniform(seed, 1, 3);
    rig->ease.sharpness = both(maybe(seed, 0.85, 1, 15, 0));
    rig->ease.sharpness.y = maybe(seed, 0.3, 1, 15, rig->ease.sharpness.y);
    rig->ease.follow_speed = uniform(seed, 50, 500);
    rig->ease.catchup_speed = uniform(seed, 50, 500);
    rig->ease.catchup_gain = maybe(seed, 0.3, 0, 6, 0);
    rig->leash.radius = maybe(seed, 0.2, 30, 200, JIB_OFF);
    if (chance(seed, 0.2))
        rig->leash.box = random_pair(seed, 20, 200);
    if (chance(seed, 0.3)) {
        rig->safe_zone.ratio = random_pair(seed, 0.2, 0.9);
        rig->safe_zone.boost = maybe(seed, 0.4, 1, 4, JIB_OFF);
    }
    rig->confine.soft = chance(seed, 0.3);
    rig->zoom.sharpness = maybe(seed, 0.7, 1, 10, 0);
    rig->rotation.sharpness = maybe(seed, 0.7, 1, 10, 0);
}

static inline jib_rig random_rig(uint64_t *seed) {
    jib_rig rig = jib_rig_default();
    random_aim(seed, &rig);
    random_frame(seed, &rig);
    random_follow(seed, &rig);
    rig.pixel_snap = chance(seed, 0.3);
    rig.group.fit = chance(seed, 0.15);
    rig.group.padding = uniform(seed, 0, 80);
    rig.blend.duration = maybe(seed, 0.9, 0.2, 1, 0);
    return rig;
}

static inline void random_moves(uint64_t *seed, jib_rig *rig) {
    rig->rotation.follow = chance(seed, 0.3) ? (int32_t)uniform(seed, 1, 3) : JIB_ROTATION_OFF;
    rig->zoom.at_speed = maybe(seed, 0.3, 0.5, 1.3, 1);
    rig->ease.max_speed = chance(seed, 0.3) ? random_pair(seed, 200, 900) : both(0);
    rig->scroll.on_rail = chance(seed, 0.5);
    rig->confine.zoom = chance(seed, 0.3);
    rig->shake.sway = chance(seed, 0.3) ? random_pair(seed, 0, 20) : both(0);
}

/* It lies round the origin. `zone_rig` must outlive it. */
static inline jib_level busy_level(jib_zone zones[3], const jib_rig *zone_rig) {
    static const jib_rect rooms[] = {
        {-900, -700, 1103, 901}, {203, -700, 700, 500}, {-900, 201, 1103, 600}};
    static const jib_vec2 track[] = {{-800, -500}, {-400, -300}, {-350, -600}, {0, -450}};
    static const jib_vec2 outline[] = {{203, -200}, {1500, -200}, {1500, 103}, {2000, 103},
                                       {2000, 403}, {1000, 403},  {950, 1200}, {203, 1200}};
    static const jib_cue cues[] = {{{-200, 300}, 60, 320, 0.6}, {{0, 400}, 0, 250, 0.8}};
    static const jib_rail rail = {track, COUNT(track), {-900, -700, 803, 409}};
    static const jib_polygon cave = {outline, COUNT(outline)};
    zones[0] = (jib_zone){.region = {51, -101, 400, 300}, .zoom = 1.5};
    zones[1] = (jib_zone){.region = {301, -601, 500, 703}, .rig = zone_rig, .priority = 2};
    zones[2] = (jib_zone){{-701, -51, 400, 400}, .anchor = {-500, 100}, .anchor_weight = {1, 0.5}};
    return (jib_level){rooms, zones, cues, &rail, &cave, COUNT(rooms), 3, COUNT(cues), 1, 1};
}

#endif

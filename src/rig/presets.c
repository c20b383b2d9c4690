/* Ready-made rigs, each as its differences from the default. All but pixel-platformer are tuned
 * for a 640x480 view and the player that game.c describes. */
#include "../../common/vec.h"
#include "jib/rig.h"

#include <string.h>

#define GAME_PRESETS 11
#define MOST_SETTINGS 20
#define BLEND_SPEED 1800 /* screen px/s, in every preset: 30 px in a frame at 60 FPS */

typedef struct preset {
    const char *name, *help;
    struct {
        const char *key;
        jib_vec2 value;
    } settings[MOST_SETTINGS];
} preset;

// clang-format off
#define ONE(key, value) {#key, {value, 0}}
#define TWO(key, x, y) {#key, {x, y}}
#define ON(key) ONE(key, 1)
#define BOX(min, max, x, y) TWO(min, -(x), -(y)), TWO(max, x, y)
#define WINDOW(x, y) BOX(window.min, window.max, x, y)
#define EASE(rate) TWO(ease.sharpness, rate, rate)
#define LEAD(source, x, y) ONE(lead.from, JIB_LEAD_##source), TWO(lead.distance, x, y)
#define PURSUIT(follow, catchup) \
    ONE(ease.kind, JIB_EASE_SPEED), ONE(ease.follow_speed, follow), ONE(ease.catchup_speed, catchup)
#define SAFE(x, y) TWO(safe_zone.ratio, x, y)
#define FALL(distance, speed) ONE(lead.fall_distance, distance), ONE(lead.fall_speed, speed)
#define SIDE_VIEW(x, above, below, snap) \
    TWO(window.min, 0 - (x), -(above)), TWO(window.max, x, below), ONE(window.platform_snap, snap)
#define EASED_ZOOM ONE(zoom.sharpness, 6)
#define INPUT_LEAD LEAD(INPUT, 120, 90), ONE(lead.speed, 180), ONE(lead.return_delay, 0.4)

static const preset presets[] = {
    {"platformer", "Looks the way the player runs, down in a fall and up in a climb. Ignores jumps.",
     {TWO(offset, 0, -6), LEAD(MOTION, 120, 0), ONE(lead.sharpness, 3), ONE(lead.turn_distance, 32),
      FALL(103, 100), SIDE_VIEW(24, 180, 16, 360), TWO(ease.sharpness, 6, 13), SAFE(0.7, 0.8), EASED_ZOOM,
      ON(pixel_snap)}},
    {"pixel-platformer", "As platformer, for a 320x180 view.",
     {TWO(offset, 0, -2), LEAD(MOTION, 44, 0), ONE(lead.sharpness, 3), ONE(lead.turn_distance, 12),
      ONE(lead.threshold, 11), FALL(38.5, 38), SIDE_VIEW(9, 48, 6, 140), TWO(ease.sharpness, 7, 13),
      SAFE(0.7, 0.75), EASED_ZOOM, ON(pixel_snap), ONE(shake.amplitude, 5), TWO(manual.peek_distance, 60, 45),
      ONE(confine.doorway, 3)}},
    {"platform-snap", "Ignores jumps, and rises or sinks when the player lands.",
     {TWO(offset, 0, -6), FALL(103, 100), SIDE_VIEW(30, 180, 16, 360), TWO(ease.sharpness, 10, 13),
      SAFE(0.8, 0.8), EASED_ZOOM}},
    {"focus-point", "Looks ahead of the target and above it. Ignores jumps.",
     {TWO(offset, 0, -110), LEAD(FACING, 120, 0), ONE(lead.sharpness, 2.5), FALL(103, 100),
      SIDE_VIEW(0, 180, 16, 360), TWO(ease.sharpness, 5, 13), SAFE(0.8, 0.8), EASED_ZOOM}},
    {"lookahead", "Looks the way the target faces. Ignores jumps.",
     {LEAD(FACING, 120, 0), ONE(lead.sharpness, 2), FALL(97, 100), SIDE_VIEW(0, 180, 16, 360),
      TWO(ease.sharpness, 6, 13), SAFE(0.9, 0.9), EASED_ZOOM}},
    {"top-down", "Looks the way the player walks, on both axes.",
     {LEAD(MOTION, 215, 150), ONE(lead.sharpness, 1.8), WINDOW(100, 100),
      ONE(window.units, JIB_UNITS_SCREEN), ONE(lead.turn_distance, 32), EASE(5), SAFE(0.8, 0.8), EASED_ZOOM}},
    {"twin-stick", "Leans toward the aiming stick or the mouse.",
     {LEAD(INPUT, 110, 90), ON(lead.analog), ONE(lead.sharpness, 5), EASE(10),
      SAFE(0.7, 0.7), EASED_ZOOM}},
    {"brawler", "Keeps every player in view, zooming out to fit them.",
     {ON(group.fit), ONE(group.padding, 90), ONE(zoom.min, 0.35), ONE(zoom.sharpness, 2.5),
      WINDOW(30, 30), EASE(5), ON(confine.soft)}},
    {"racing", "Turns so that the car points up, looks up the road, and pulls out with speed.",
     {ONE(rotation.follow, JIB_ROTATION_HEADING), ONE(rotation.sharpness, 3.5), TWO(offset, 0, -50),
      LEAD(VELOCITY, 60, 260), ONE(lead.time, 0.35), ONE(lead.sharpness, 6), EASE(10), SAFE(0.7, 0.8),
      ONE(zoom.at_speed, 0.65), ONE(zoom.full_speed, 900), ONE(zoom.sharpness, 1.5)}},
    {"shmup", "Scrolls upward, and keeps the ship on screen.",
     {TWO(scroll.speed, 0, -70), TWO(scroll.margin, 8, 8), ON(scroll.contain), EASED_ZOOM}},
    {"strategy", "For a map with no target: pan, drag, edge-scroll, and zoom about the cursor.",
     {EASE(12), ONE(zoom.min, 0.25), ONE(zoom.max, 4), ONE(zoom.sharpness, 12),
      ONE(rotation.sharpness, 10), ONE(manual.pan_speed, 700), ON(confine.soft)}},

    /* Building blocks: each shows one technique. */
    {"locked", "Keeps the target at the centre.",
     {TWO(offset, 0, 0)}},
    {"smooth", "Follows the target with damping.",
     {EASE(6)}},
    {"deadzone", "Moves only when the target pushes the edge of a dead zone.",
     {WINDOW(80, 60)}},
    {"smooth-deadzone", "A dead zone with damping.",
     {WINDOW(80, 60), EASE(6)}},
    {"safe-zone", "Eases lazily, but never lets the target out of the middle of the screen.",
     {EASE(3), SAFE(0.5, 0.5)}},
    {"safe-zone-boost", "Catches up twice as fast while the target is outside the middle of the screen.",
     {EASE(3.5), SAFE(0.35, 0.35), ONE(safe_zone.boost, 2)}},
    {"autoscroll", "Scrolls to the right, and pushes the target along.",
     {TWO(scroll.speed, 90, 0), TWO(scroll.margin, 40, 40)}},
    {"speedup", "Gathers speed as the target nears the edge of a box.",
     {BOX(speedup.inner_min, speedup.inner_max, 60, 45),
      BOX(speedup.outer_min, speedup.outer_max, 170, 130), ONE(speedup.ratio, 0.5)}},
    {"leash", "Trails at a fixed speed, on a round leash.",
     {PURSUIT(170, 260), ONE(leash.radius, 120)}},
    {"leash-box", "Trails at a fixed speed, with more slack sideways than up and down.",
     {PURSUIT(170, 260), TWO(leash.box, 160, 90)}},
    {"leash-elastic", "A leash that catches up briskly when far, and gently when near.",
     {PURSUIT(170, 40), ONE(ease.catchup_gain, 5), ONE(leash.radius, 120)}},
    {"input-lead", "Looks where the player steers, and returns after a pause.",
     {INPUT_LEAD, ONE(lead.return_speed, 260)}},
    {"input-lead-recenter", "As input-lead, but hurries back to the player on a reversal.",
     {INPUT_LEAD, ONE(lead.return_speed, 260), ON(lead.recenter_on_reverse)}},
    {"spring", "Eases after the target with a gentle start.",
     {ONE(ease.kind, JIB_EASE_SPRING), EASE(6)}},
    {"velocity-lead", "Looks to where the target will be.",
     {LEAD(VELOCITY, 180, 90), ONE(lead.time, 0.5), ONE(lead.sharpness, 3), EASE(8), SAFE(0.8, 0.8)}},
    {"window-drift", "A dead zone that slowly recentres on the target.",
     {WINDOW(80, 60), TWO(window.drift, 50, 40)}},
    {"one-way", "Scrolls to the right only.",
     {WINDOW(20, 100), ON(axis.one_way), EASE(10)}},
    {"side-lock", "Follows sideways only.",
     {ON(axis.lock_y), EASE(6)}},
};
// clang-format on

int32_t jib_preset_count(void) {
    return COUNT_OF(presets);
}

int32_t jib_game_preset_count(void) {
    return GAME_PRESETS;
}

const char *jib_preset_name(int32_t index) {
    return index >= 0 && index < COUNT_OF(presets) ? presets[index].name : NULL;
}

const char *jib_preset_help(int32_t index) {
    return jib_preset_name(index) ? presets[index].help : NULL;
}

jib_rig jib_preset(const char *name) {
    jib_rig rig = jib_rig_default();
    for (const preset *p = presets; name && p < presets + COUNT_OF(presets); p++) {
        if (strcmp(p->name, name) != 0)
            continue;
        rig.blend.max_speed = BLEND_SPEED;
        for (int i = 0; i < MOST_SETTINGS && p->settings[i].key; i++)
            if (jib_rig_set(&rig, p->settings[i].key, p->settings[i].value) != JIB_OK)
                rig.version = 0; /* a slip in the table must not pass for a good rig */
        return rig;
    }
    rig.version = -JIB_UNKNOWN_PRESET;
    return rig;
}

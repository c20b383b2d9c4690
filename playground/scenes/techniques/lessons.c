#include "moves.h"

/* The sites of the lessons that need a part of the level. */
enum { VALLEY = 4000, CLEARING = 8000, LOOKOUT = 12000, STAIRS = 16000 };
enum { ARENA = 20000, HOUSE = 24000, TOWER = 28000, CANYON = 32000 };

static jib_patch look_up;

static const jib_zone zones[] = {
    {{VALLEY + 200, -400, 600, 500},
     .zoom = 0.6,
     .anchor = {VALLEY + 480, -170},
     .anchor_weight = {1, 1}},
    {{CLEARING + 120, -220, 440, 250},
     .anchor = {CLEARING + 340, -80},
     .anchor_weight = {0.8, 0.8}},
    {{ARENA + 260, -280, 560, 320}, .bounds = {ARENA + 220, -300, 640, 360}},
    {{TOWER + 220, -400, 400, 440}, .keys = &look_up},
};
static const jib_rect rooms[] = {{HOUSE - 400, -620, 1500, 680}, {HOUSE + 250, -440, 640, 360}};
static const jib_cue cue = {
    {LOOKOUT + 270, -130}, .inner_radius = 160, .outer_radius = 240, .weight = 0.7};
static const jib_vec2 slope[] = {
    {STAIRS - 40, -40}, {STAIRS + 60, -40}, {STAIRS + 420, -190}, {STAIRS + 540, -190}};
static const jib_vec2 flight[] = {{CANYON, -60},
                                  {CANYON + 300, -60},
                                  {CANYON + 480, -260},
                                  {CANYON + 720, -260},
                                  {CANYON + 880, -100}};
static const jib_rail rails[] = {{slope, COUNT_OF(slope), {STAIRS - 1000, -1000, 2000, 2000}},
                                 {flight, COUNT_OF(flight), {CANYON - 1000, -1000, 2500, 2000}}};

const jib_level lesson_level = {.rooms = rooms,
                                .room_count = COUNT_OF(rooms),
                                .zones = zones,
                                .zone_count = COUNT_OF(zones),
                                .cues = &cue,
                                .cue_count = 1,
                                .rails = rails,
                                .rail_count = COUNT_OF(rails)};

void lessons_prepare(void) {
    jib_patch_set(&look_up, "offset", &(jib_value){JIB_VALUE_PAIR, .number = {0, -130}}, NULL);
}

// clang-format off
#define RUN(time, x) {time, x, 0, 0}
#define AT(time, x, y) {time, x, y, 0}
#define JUMP(time, x, y, height) {time, x, y, height}
#define WAIT(time) RUN(0, 0), RUN(time, 0)
#define THERE_AND_BACK(wait, x, there, leaves, back) \
    .paths = {{WAIT(wait), RUN(there, x), RUN(leaves, x), RUN(back, 0)}}
#define STROLL THERE_AND_BACK(0.3, 380, 1.7, 2.7, 4.1)
#define DASH THERE_AND_BACK(0.4, 360, 1.1, 2.8, 3.5)
#define TREK(x) THERE_AND_BACK(0.2, x, 2, 2.7, 4.5)
#define STOMPS .paths = {{WAIT(0.4), JUMP(1, 110, -130, 50), AT(1.55, 110, -130), RUN(1.7, 110), \
                          RUN(2.9, 110), JUMP(3.7, 0, -130, 40), RUN(3.9, 0)}}

const lesson lessons[] = {
    {"position-locking", .paths = {{WAIT(0.3), RUN(1, 170), JUMP(1.7, 330, 0, 90), RUN(2.7, 330),
                                    JUMP(3.4, 170, 0, 90), RUN(4.1, 0)}}},
    {"edge-snapping", TREK(-520), .bounds = {-560, -330, 1200, 390}},
    {"camera-window", .paths = {{RUN(0, 0), RUN(0.4, 50), RUN(1, -50), RUN(2.2, 280),
                                 JUMP(2.7, 280, 0, 45), RUN(3.1, 280), RUN(4.4, -70), RUN(4.8, 0)}}},
    {"position-snapping", THERE_AND_BACK(0.2, 240, 1, 2.6, 3.4)},
    {"platform-snapping",
     .paths = {{WAIT(0.2), JUMP(0.9, 0, 0, 110), JUMP(1.7, 150, -90, 80), AT(2.4, 150, -90),
                JUMP(3.1, 150, -90, 100), AT(3.3, 150, -90), JUMP(4.1, 0, 0, 70)}},
     .ledges = {{95, -90, 130, 14}}},
    {"lerp-smoothing", DASH},
    {"physics-smoothing", DASH},
    {"speedup-push-zone", .flies = true,
     .paths = {{WAIT(0.2), AT(1.9, 400, -120), AT(2.4, 400, -120), RUN(4.3, -40), RUN(4.7, 0)}}},
    {"speedup-pull-zone", STROLL},
    {"static-forward-focus", STROLL},
    {"dual-forward-focus", STROLL},
    {"projected-focus",
     .paths = {{WAIT(0.2), RUN(1.4, 130), RUN(2.2, 480), RUN(3, 480), RUN(4.2, 0)}}},
    {"target-focus", .paths = {{WAIT(5)}}, .aims = true},
    {"auto-scroll", .paths = {{RUN(0, 0), RUN(0.8, 200), JUMP(1.4, 200, 0, 80)}}},
    {"region-based-anchors", VALLEY, TREK(520), .prize = {700, -100},
     .ledges = {{640, -100, 120, 14}}},
    {"region-focus", CLEARING, TREK(520), .prize = {340, 0}},
    {"cue-focus", LOOKOUT, THERE_AND_BACK(0.7, 170, 1.5, 3.3, 4.1), .prize = {270, -100},
     .ledges = {{220, -100, 100, 14}}},
    {"gesture-focus", .direct = zoom_on_landing, STOMPS},
    {"camera-path", STAIRS,
     .paths = {{WAIT(0.2), JUMP(0.9, 160, -60, 80), JUMP(1.6, 320, -120, 80),
                JUMP(2.3, 480, -180, 80), AT(2.9, 480, -180), JUMP(3.8, 160, -60, 110),
                JUMP(4.5, 0, 0, 80)}},
     .ledges = {{110, -60, 100, 14}, {270, -120, 100, 14}, {430, -180, 100, 14}}},
    {"cinematic-paths", THERE_AND_BACK(0.3, 130, 1, 4.1, 4.7), .direct = show_the_flag,
     .prize = {640, -100}, .ledges = {{580, -100, 120, 14}}},
    {"position-averaging",
     .paths = {{WAIT(2.4), RUN(3.2, -180), RUN(3.6, -180), RUN(4.4, 0)},
               {RUN(0, 60), RUN(0.3, 60), RUN(1.5, 340), RUN(3.4, 340), RUN(4.6, 60)}}},
    {"zoom-to-fit",
     .paths = {{WAIT(0.3), RUN(1.8, -330), RUN(2.3, -330), RUN(3.6, 0)},
               {RUN(0, 60), RUN(0.3, 60), RUN(1.8, 560), RUN(2.3, 560), RUN(3.6, 60)}}},
    {"arena-lock", ARENA, .paths = {{WAIT(0.2), RUN(2.1, 760), RUN(2.3, 760), RUN(4.3, 0)}},
     .ledges = {{220, -300, 24, 210}, {836, -300, 24, 300}, {220, -300, 640, 20}}},
    {"nested-rooms", HOUSE,
     .paths = {{WAIT(0.2), RUN(0.7, 150), JUMP(1.3, 330, -110, 70), AT(2.3, 720, -110),
                AT(3.4, 290, -110), JUMP(4, 120, 0, 50), RUN(4.4, 0)}},
     .ledges = {{250, -110, 640, 30}, {866, -440, 24, 330}, {250, -440, 640, 20}}},
    {"zone-keys", TOWER, STROLL, .prize = {460, -220}, .ledges = {{420, -220, 80, 220}}},
    {"edge-hints", .hints = true, .bounds = {-230, -300, 940, 360}, TREK(560)},
    {"world-wrap", .wrap = WRAPPED_PINES * PINE_SPACING,
     .paths = {{RUN(0, 460), RUN(0.2, 460), RUN(2.2, 1000), RUN(2.6, 860), RUN(4.4, 1380)}}},
    {"heading-follow", .drives = true},
    {"top-speed", DASH},
    {"drag-glide", .hand = flick_and_catch, .extras = 1, .prize = {420, 0}},
    {"pinch", .hand = spread_and_twist, .extras = 1, .prize = {160, -60},
     .ledges = {{120, -60, 100, 14}}},
    {"tracking-shot", .direct = chase_the_thief, .extras = 1,
     .paths = {{WAIT(5)}, {RUN(0, 120), RUN(0.3, 120), RUN(1.7, 480), JUMP(2.4, 660, -90, 70),
                           AT(2.7, 740, -90), JUMP(3.4, 920, 0, 70), RUN(5, 1300)}},
     .ledges = {{630, -90, 130, 14}}},
    {"flowing-shots", .direct = tour_the_flags, .prize = {900, -130},
     .ledges = {{260, -130, 80, 130}, {860, -130, 80, 130}}},
    {"rail-scroll", CANYON, .flies = true, .ledges = {{500, -170, 200, 170}},
     .paths = {{AT(0, 0, -30), AT(1.5, 330, -60), AT(2.2, 460, -220), AT(3.4, 730, -210),
                AT(4.4, 900, -50)}}},
    {"rumble", .direct = shake_the_ground, THERE_AND_BACK(0.2, 140, 0.9, 3.8, 4.5)},
    {"zoom-punch", .direct = punch_on_landing, STOMPS},
};
// clang-format on

_Static_assert(COUNT_OF(lessons) == LESSON_COUNT, "a lesson is not counted");

#include "lesson.h"

// clang-format off
#define THERE_AND_BACK {{{0}, {0.3}, {1.7, 380}, {2.7, 380}, {4.1, 0}}}
#define DASH_AND_BACK {{{0}, {0.4}, {1.1, 360}, {2.8, 360}, {3.5, 0}}}
#define FAR_AND_BACK(x) {{{0}, {0.2}, {2, x}, {2.7, x}, {4.5, 0}}}
// clang-format on

static bool reached(double time, double from, double to) {
    return from < time && time <= to;
}

static void punch_in(double from, double to, jib_trace_row *row) {
    bool lands = reached(1.7, from, to) || reached(3.9, from, to);
    if (lands || reached(2.3, from, to) || reached(4.4, from, to)) {
        row->events |= JIB_EVENT_ZOOM | (lands ? JIB_EVENT_KICK : 0);
        row->zoom = lands ? 1.6 : 1;
        row->kick = vec(0, 24);
    }
}

static void show_the_flag(double from, double to, jib_trace_row *row) {
    if (!reached(1.1, from, to))
        return;
    row->events |= JIB_EVENT_SHOTS;
    row->shots[0] = (jib_shot){{640, -130}, .zoom = 1.5, .travel = 1, .hold = 0.9};
    row->shot_count = 1;
    row->shot_return = 1;
}

static const jib_zone valley[] = {
    {{200, -400, 600, 500}, .zoom = 0.6, .anchor = {480, -170}, .anchor_weight = {1, 1}}};
static const jib_zone clearing[] = {
    {{120, -220, 440, 250}, .anchor = {340, -80}, .anchor_weight = {0.8, 0.8}}};
static const jib_cue flag_cue = {
    {270, -130}, .inner_radius = 160, .outer_radius = 240, .weight = 0.7};
static const jib_vec2 slope[] = {{-40, -40}, {60, -40}, {420, -190}, {540, -190}};
static const jib_rail climb = {slope, .point_count = COUNT_OF(slope)};

#pragma GCC diagnostic ignored "-Wmissing-field-initializers" /* a mark's tail is zeros */

const lesson lessons[] = {
    {"position-locking",
     {{{0}, {0.3}, {1, 170}, {1.7, 330, 0, 90}, {2.7, 330}, {3.4, 170, 0, 90}, {4.1, 0}}}},
    {"edge-snapping", FAR_AND_BACK(-520), .bounds = {-560, -330, 1200, 390}},
    {"camera-window",
     {{{0}, {0.4, 50}, {1, -50}, {2.2, 280}, {2.7, 280, 0, 45}, {3.1, 280}, {4.4, -70}, {4.8, 0}}}},
    {"position-snapping", {{{0}, {0.2}, {1, 240}, {2.6, 240}, {3.4, 0}}}},
    {"platform-snapping",
     {{{0},
       {0.2},
       {0.9, 0, 0, 110},
       {1.7, 150, -90, 80},
       {2.4, 150, -90},
       {3.1, 150, -90, 100},
       {3.3, 150, -90},
       {4.1, 0, 0, 70}}},
     .ledges = {{95, -90, 130, 14}}},
    {"lerp-smoothing", DASH_AND_BACK},
    {"physics-smoothing", DASH_AND_BACK},
    {"speedup-push-zone",
     {{{0}, {0.2}, {1.9, 400, -120}, {2.4, 400, -120}, {4.3, -40, 0}, {4.7, 0}}},
     .flies = true},
    {"speedup-pull-zone", THERE_AND_BACK},
    {"static-forward-focus", THERE_AND_BACK},
    {"dual-forward-focus", THERE_AND_BACK},
    {"projected-focus", {{{0}, {0.2}, {1.4, 130}, {2.2, 480}, {3, 480}, {4.2, 0}}}},
    {"target-focus", {{{0}, {5}}}, .aims = true},
    {"auto-scroll", {{{0}, {0.8, 200}, {1.4, 200, 0, 80}, {5, 200}}}},
    {"region-based-anchors", FAR_AND_BACK(520), .prize = {700, -100},
     .ledges = {{640, -100, 120, 14}}, .level = {.zones = valley, .zone_count = 1}},
    {"region-focus", FAR_AND_BACK(520), .prize = {340, 0},
     .level = {.zones = clearing, .zone_count = 1}},
    {"cue-focus",
     {{{0}, {0.7}, {1.5, 170}, {3.3, 170}, {4.1, 0}}},
     .prize = {270, -100},
     .ledges = {{220, -100, 100, 14}},
     .level = {.cues = &flag_cue, .cue_count = 1}},
    {"gesture-focus",
     {{{0},
       {0.4},
       {1, 110, -130, 50},
       {1.55, 110, -130},
       {1.7, 110},
       {2.9, 110},
       {3.7, 0, -130, 40},
       {3.9, 0}}},
     .direct = punch_in},
    {"camera-path",
     {{{0},
       {0.2},
       {0.9, 160, -60, 80},
       {1.6, 320, -120, 80},
       {2.3, 480, -180, 80},
       {2.9, 480, -180},
       {3.8, 160, -60, 110},
       {4.5, 0, 0, 80}}},
     .ledges = {{110, -60, 100, 14}, {270, -120, 100, 14}, {430, -180, 100, 14}},
     .level = {.rails = &climb, .rail_count = 1}},
    {"cinematic-paths",
     {{{0}, {0.3}, {1, 130}, {4.1, 130}, {4.7, 0}}},
     .prize = {640, -100},
     .ledges = {{580, -100, 120, 14}},
     .direct = show_the_flag},
    {"position-averaging",
     {{{0}, {2.4}, {3.2, -180}, {3.6, -180}, {4.4, 0}},
      {{0, 60}, {0.3, 60}, {1.5, 340}, {3.4, 340}, {4.6, 60}}}},
    {"zoom-to-fit",
     {{{0}, {0.3}, {1.8, -330}, {2.3, -330}, {3.6, 0}},
      {{0, 60}, {0.3, 60}, {1.8, 560}, {2.3, 560}, {3.6, 60}}}},
};

const int lesson_count = COUNT_OF(lessons);

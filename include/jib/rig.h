/* A rig: the settings of a camera. Start from jib_preset() or jib_rig_default(), not from zeros.
 *
 * Fields are named as the keys of a rig file. The parameter table gives each one's unit, range,
 * default and help. A rig's y points down the screen, so one rig serves Y-down and Y-up worlds. */
#ifndef JIB_RIG_H
#define JIB_RIG_H

#include "jib/types.h"

JIB_BEGIN_C

#define JIB_RIG_VERSION 1

/* The value of an optional key that is absent; a pair has it on both axes. Zero is not absent. */
#define JIB_OFF 1e300

enum jib_lead_source { JIB_LEAD_FACING, JIB_LEAD_MOTION, JIB_LEAD_VELOCITY, JIB_LEAD_INPUT };
enum { JIB_UNITS_WORLD, JIB_UNITS_SCREEN };
enum jib_ease_kind { JIB_EASE_EXPONENTIAL, JIB_EASE_SPRING, JIB_EASE_SPEED };
enum jib_rotation_source { JIB_ROTATION_OFF, JIB_ROTATION_HEADING, JIB_ROTATION_MOTION };

typedef struct jib_rig {
    int32_t version;
    bool pixel_snap;
    jib_vec2 offset;
    struct {
        int32_t from; /* JIB_LEAD_... */
        bool analog, recenter_on_reverse;
        jib_vec2 distance;
        double sharpness, speed, time, threshold, turn_distance, return_delay, return_speed;
        double fall_distance, fall_speed;
    } lead;
    struct {
        int32_t units; /* JIB_UNITS_... */
        jib_vec2 min, max, drift;
        double platform_snap;
    } window;
    struct {
        jib_vec2 inner_min, inner_max, outer_min, outer_max;
        double ratio;
    } speedup;
    struct {
        jib_vec2 speed, frame_min, frame_max;
        bool follow_idle_axis, contain;
        jib_vec2 margin;
        bool on_rail;
    } scroll;
    struct {
        bool lock_x, lock_y, one_way;
        jib_vec2 forward;
    } axis;
    struct {
        int32_t kind; /* JIB_EASE_... */
        jib_vec2 sharpness;
        double follow_speed, catchup_speed, catchup_gain, rest_speed;
        jib_vec2 max_speed;
    } ease;
    struct {
        double radius;
        jib_vec2 box;
    } leash;
    struct {
        jib_vec2 ratio;
        double boost;
    } safe_zone;
    struct {
        bool soft;
        double doorway;
        bool zoom;
    } confine;
    struct {
        double start, min, max, sharpness, at_speed, full_speed;
    } zoom;
    struct {
        double sharpness;
        int32_t follow; /* JIB_ROTATION_... */
    } rotation;
    struct {
        double amplitude, roll, decay, frequency, scale;
        int32_t seed;
        bool past_bounds;
        jib_vec2 axes, sway;
        double sway_frequency;
    } shake;
    struct {
        double radius, sharpness;
    } kick;
    struct {
        double duration, max_speed;
        int32_t curve; /* JIB_CURVE_... */
    } blend;
    struct {
        bool fit;
        double padding, max_zoom, zoom_delay;
    } group;
    struct {
        jib_vec2 peek_distance;
        double peek_delay, peek_sharpness, pan_speed, edge_width, friction;
    } manual;
} jib_rig;

/* Every key at its default: a camera locked to its target. */
JIB_API jib_rig jib_rig_default(void);

/* A ready-made rig. An unknown name gives a rig that every call refuses as JIB_UNKNOWN_PRESET. */
JIB_API jib_rig jib_preset(const char *name);

/* What a developer knows about their game. A field that is 0 takes a value in proportion to the
 * others. */
typedef struct jib_game {
    jib_vec2 view;          /* screen px */
    jib_vec2 body;          /* the player's size, in world units */
    double run_speed;       /* world units a second */
    double jump_height;     /* world units */
    double fall_speed;      /* world units a second, at most */
    double units_per_pixel; /* 1.0 / 32 for metres that are drawn at 32 px each */
} jib_game;

/* A preset, adapted to a game. A field that is negative or not finite, or so extreme that a key
 * leaves its range, gives a rig that every call refuses as JIB_BAD_VALUE. */
JIB_API jib_rig jib_preset_for(const char *name, const jib_game *game);

/* Says why jib_preset_for() would give a bad rig: fails with JIB_UNKNOWN_PRESET or JIB_BAD_VALUE,
 * and then names the field in `problem` unless that is NULL. */
JIB_API jib_status jib_preset_check(const char *name, const jib_game *game, jib_problem *problem);

/* Lists the presets. The first jib_game_preset_count() are for games, and the rest are building
 * blocks. An index out of range gives NULL. */
JIB_API int32_t jib_preset_count(void);
JIB_API int32_t jib_game_preset_count(void);
JIB_API const char *jib_preset_name(int32_t index);
JIB_API const char *jib_preset_help(int32_t index);

/* Checks each key, and the keys against each other. Fails with JIB_BAD_RIG, or as a preset
 * did, and then fills `problem` unless that is NULL. */
JIB_API jib_status jib_rig_validate(const jib_rig *rig, jib_problem *problem);

/* Multiplies lengths and speeds in world units by `world`, those in screen pixels by `screen`, and
 * zooms by screen / world. For 320x180 pass 0.375 twice; for 32 pixels a metre, 1.0 / 32 and 1.
 * Fails with JIB_BAD_VALUE unless both are above 0, or JIB_BAD_RIG if a key leaves its range. */
JIB_API jib_status jib_rig_scale(jib_rig *rig, double world, double screen);

/* A sharpness from `pos += (goal - pos) * factor` at `fps`, or from the time that halves a gap.
 * A factor of 1 or a half-life of 0 gives 0, which snaps; nonsense gives -1, which no rig accepts.
 */
JIB_API double jib_sharpness_from_lerp(double factor, double fps);
JIB_API double jib_sharpness_from_half_life(double seconds);

/* ---- The parameter table: one row for each key ---- */

enum { JIB_PARAM_NUMBER, JIB_PARAM_PAIR, JIB_PARAM_BOOL, JIB_PARAM_INTEGER, JIB_PARAM_CHOICE };

enum {
    JIB_UNIT_NONE,
    JIB_UNIT_WORLD,
    JIB_UNIT_WORLD_SPEED,
    JIB_UNIT_WINDOW, /* world or screen, as window.units says */
    JIB_UNIT_SCREEN,
    JIB_UNIT_SCREEN_SPEED,
    JIB_UNIT_ZOOM,
    JIB_UNIT_SECONDS,
    JIB_UNIT_PER_SECOND,
    JIB_UNIT_DEGREES
};

/* Any value travels as a jib_vec2. All but pairs use x alone: a bool as 0 or 1, a choice as its
 * index. A key is optional if its default is JIB_OFF. */
typedef struct jib_param {
    const char *key;   /* "lead.distance" */
    const char *stage; /* "aim", "frame", "ease", "limit", "confine", "drawing" or "direction" */
    const char *help;
    const char *rule;           /* what is allowed, in words: "must be from 0 to 1e9" */
    const char *const *choices; /* ends with NULL; NULL unless the key is a choice */
    int32_t type;               /* JIB_PARAM_... */
    int32_t unit;               /* JIB_UNIT_... */
    int32_t offset;             /* bytes into jib_rig */
    double min, max;            /* the legal range */
    double slider_min, slider_max;
    jib_vec2 default_value;
    jib_vec2 suggested; /* where an editor starts an optional key that is switched on */
} jib_param;

/* Rows are static and in pipeline order. An index out of range, or an unknown key, gives NULL. */
JIB_API int32_t jib_param_count(void);
JIB_API const jib_param *jib_param_at(int32_t index);
JIB_API const jib_param *jib_param_find(const char *key);

/* The row that a mistyped key most likely meant. Never NULL. */
JIB_API const jib_param *jib_param_nearest(const char *key);

/* "units/s", "screen px", and so on; "" for JIB_UNIT_NONE. */
JIB_API const char *jib_unit_name(int32_t unit);

/* Fail with JIB_UNKNOWN_KEY; setting also with JIB_BAD_VALUE, if the row's rule is broken. Keys
 * that depend on each other may be set in any order: jib_rig_validate() checks the whole. */
JIB_API jib_status jib_rig_get(const jib_rig *rig, const char *key, jib_vec2 *value);
JIB_API jib_status jib_rig_set(jib_rig *rig, const char *key, jib_vec2 value);

JIB_END_C
#endif

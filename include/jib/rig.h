/* A rig: the settings of a camera. Start from jib_preset() or jib_rig_default(), because a rig of
 * zeros is not valid.
 *
 * Each field is a key, and has the same name in a rig file. `lead` is the look-ahead, `window` the
 * dead zone and `ease` the damping. The rig reference gives each key's unit, range and default. In
 * a rig, y always points down the screen, so the same rig works in Y-down and Y-up worlds. */
#ifndef JIB_RIG_H
#define JIB_RIG_H

#include "jib/types.h"

JIB_BEGIN_C

#define JIB_RIG_VERSION 1

/* The value of an optional key that is switched off. A pair needs it on both axes. Zero is an
 * ordinary value, and does not switch a key off. */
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

/* A rig with every key at its default, which keeps the target at the centre of the view. */
JIB_API jib_rig jib_rig_default(void);

/* A ready-made rig. An unknown name gives a rig that every call refuses as JIB_UNKNOWN_PRESET. */
JIB_API jib_rig jib_preset(const char *name);

/* The sizes and speeds of your game, to adapt a preset to. A field that you leave at 0 is estimated
 * from the others. */
typedef struct jib_game {
    jib_vec2 view;          /* screen px */
    jib_vec2 body;          /* the player's size, in world units */
    double run_speed;       /* world units a second */
    double jump_height;     /* world units */
    double fall_speed;      /* the fastest fall, in world units a second */
    double units_per_pixel; /* 1.0 / 32 for metres that are drawn at 32 px each */
} jib_game;

/* A preset that is adapted to your game. If a field is negative, not finite, or so extreme that a
 * key goes out of range, every call refuses the resulting rig as JIB_BAD_VALUE. */
JIB_API jib_rig jib_preset_for(const char *name, const jib_game *game);

/* Checks the arguments of jib_preset_for(). Fails with JIB_UNKNOWN_PRESET or JIB_BAD_VALUE. On
 * failure, it names the bad field in `problem` unless that is NULL. */
JIB_API jib_status jib_preset_check(const char *name, const jib_game *game, jib_problem *problem);

/* These list the presets. The first jib_game_preset_count() are complete cameras for games, and the
 * rest each show one technique. An index out of range gives NULL. */
JIB_API int32_t jib_preset_count(void);
JIB_API int32_t jib_game_preset_count(void);
JIB_API const char *jib_preset_name(int32_t index);
JIB_API const char *jib_preset_help(int32_t index);

/* Checks that each key is in range, and that the keys agree with each other. Fails with
 * JIB_BAD_RIG, or with JIB_UNKNOWN_PRESET or JIB_BAD_VALUE for a preset that could not be made. On
 * failure, it fills `problem` unless that is NULL. */
JIB_API jib_status jib_rig_validate(const jib_rig *rig, jib_problem *problem);

/* Rescales a rig. It multiplies lengths and speeds in world units by `world`, those in screen
 * pixels by `screen`, and zooms by screen / world. To go from a view 480 high to one 180 high, pass
 * 0.375 for both. For metres that are drawn at 32 pixels each, pass 1.0 / 32 and 1. Fails with
 * JIB_BAD_VALUE unless both are above 0, or JIB_BAD_RIG if a key goes out of range. */
JIB_API jib_status jib_rig_scale(jib_rig *rig, double world, double screen);

/* These convert other forms of damping to a sharpness: a lerp `pos += (goal - pos) * factor` that
 * runs at `fps`, or the time that it takes to halve a gap. A factor of 1 or a half-life of 0 gives
 * 0, which means no damping. An invalid argument gives -1, which no rig accepts. */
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

/* Describes one key, for editors and file readers. Every value is passed as a jib_vec2. A pair uses
 * x and y, and the other types use only x: a bool is 0 or 1, and a choice is its index. A key is
 * optional if its default is JIB_OFF. */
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
    jib_vec2 suggested; /* the value to offer when an optional key is switched on */
} jib_param;

/* These list and find the keys, in the order in which the camera applies them. The rows are static.
 * An index out of range, or an unknown key, gives NULL. */
JIB_API int32_t jib_param_count(void);
JIB_API const jib_param *jib_param_at(int32_t index);
JIB_API const jib_param *jib_param_find(const char *key);

/* The row that a mistyped key most likely meant. Never NULL. */
JIB_API const jib_param *jib_param_nearest(const char *key);

/* "units/s", "screen px", and so on; "" for JIB_UNIT_NONE. */
JIB_API const char *jib_unit_name(int32_t unit);

/* These get and set a key by name. Either can fail with JIB_UNKNOWN_KEY, and setting can fail with
 * JIB_BAD_VALUE for a value out of range. Keys are not checked against each other, so set them in
 * any order and then call jib_rig_validate(). */
JIB_API jib_status jib_rig_get(const jib_rig *rig, const char *key, jib_vec2 *value);
JIB_API jib_status jib_rig_set(jib_rig *rig, const char *key, jib_vec2 value);

JIB_END_C
#endif

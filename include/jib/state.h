/* The inside of a camera. It is here only so that callers can own the memory: the fields are
 * private, and change between releases. Each struct is written by the file that is named beside it.
 */
#ifndef JIB_STATE_H
#define JIB_STATE_H

#include "jib/rig.h"
#include "jib/shot.h"
#include "jib/view.h"

#define JIB_MAX_TARGETS 16
#define JIB_MAX_SHOTS 8
#define JIB_MAX_SWITCHED_ZONES 16

/* Straight motion, kept by where it ends so that the end is exact. */
struct jib_ramp {
    jib_vec2 end, rate;
};

/* ---- What the stages read ---- */

/* What is followed, over the last update: one target, or the mean of a group. */
struct jib_subject {
    struct jib_ramp path;
    jib_vec2 half_size, velocity, input;
    int32_t facing;
    uint32_t members; /* a bit for each slot that is present */
    bool velocity_given, grounded;
};

struct jib_member {
    struct jib_ramp path;
    jib_vec2 half_size;
    double share;
};

struct jib_targets { /* follow/targets */
    struct jib_subject subject;
    struct jib_member members[JIB_MAX_TARGETS];
};

/* The live parts of the level, and a copy of what the camera needs of them. */
struct jib_places { /* level/places */
    int32_t room, polygon, zone, rail;
    bool zone_has_rig;
    jib_rect room_rect;
    double zone_zoom;
    jib_vec2 anchor, anchor_weight;
};

struct jib_switched_zones { /* level/places */
    int32_t zones[JIB_MAX_SWITCHED_ZONES], count;
};

/* What the game has set. */
struct jib_settings {   /* camera/ */
    jib_vec2 half_view; /* screen px */
    jib_rect bounds;
    double lead_time_scale;
    double zoom_request; /* 0 until the game sets one */
    double rotation_goal;
    jib_vec2 zoom_pivot; /* the point that a zoom holds: screen px from the centre */
    jib_vec2 pan, peek;
    bool bounded, y_up;
    bool manual; /* the player moves the view, with no target */
};

struct jib_inputs {
    uint32_t stages; /* the parts of the pipeline that are on */
    jib_rig rig;     /* the camera's or a zone's, in the world's axes */
    struct jib_settings settings;
    struct jib_places places;
    struct jib_targets targets;
};

/* ---- Following ---- */

struct jib_lead { /* follow/lead */
    jib_vec2 offset, direction;
    jib_vec2 travel; /* since the motion last agreed with the direction */
    double idle;     /* seconds with no direction */
};

struct jib_peek { /* follow/peek */
    jib_vec2 offset;
    double held; /* seconds */
};

/* The view's size and turn in the world, and where they let its centre be. */
struct jib_frustum {
    double scale;                    /* world units for each screen px */
    jib_vec2 turn;                   /* (cosine, sine) from the world's axes to the view's */
    jib_vec2 centre_min, centre_max; /* within the bounds and the room */
    jib_vec2 fit_reach;              /* from a fitted group's centre */
};

struct jib_zoom { /* follow/zoom */
    double zoom, rotation;
    double fit_wait; /* seconds for which a group has had room to zoom in */
    struct jib_frustum frustum;
};

struct jib_frame { /* follow/frame */
    jib_vec2 aim, focus;
    jib_vec2 scrolled; /* in this update */
};

struct jib_guide {       /* follow/guide */
    jib_vec2 goal;       /* the focus, on its rail and in its polygon */
    jib_vec2 soft_shift; /* from the rail to the goal, under soft confinement */
    int32_t rail_part;
};

struct jib_ease { /* follow/ease */
    jib_vec2 position;
    jib_vec2 velocity; /* only a spring has one */
    uint32_t contacts; /* the walls that pushed it here */
};

/* All that the solver advances, and takes back when it tries a step again. */
struct jib_follow {
    struct jib_frame frame;
    struct jib_ease ease;
    struct jib_zoom zoom;
    struct jib_lead lead;
    struct jib_peek peek;
    struct jib_guide guide;
    jib_vec2 polygon_shift; /* follow/solver: from the position to where a polygon lets it be */
};

/* ---- Effects ---- */

/* The old path minus the new one, at the switch. Zooms here are logarithms. */
struct jib_blend { /* effects/blend */
    jib_pose gap, gap_rate;
    double duration, age;
    double held_zoom;
};

struct jib_shot_queue { /* effects/shots */
    jib_shot shots[JIB_MAX_SHOTS];
    int32_t count;
    double return_time, age;
};

struct jib_shake { /* effects/shake */
    double trauma;
    jib_vec2 kick, kick_velocity; /* screen px, along the world's axes */
};

/* In device pixels. */
struct jib_snap { /* effects/snap */
    jib_vec2 origin, exact_origin, target, exact_target;
    double zoom; /* what these were found at; 0 drops them */
};

/* ---- The camera ---- */

/* How the path moved over the last step, to tell a jump from it. */
struct jib_corners { /* camera/corners */
    jib_vec2 polygon_rate, soft_rate, path_rate;
};

typedef struct jib_camera {
    uint32_t magic;   /* marks a camera that was initialised */
    uint32_t pending; /* commands for the next update */
    uint32_t rig_stages;
    bool placed; /* since the last cut, a target, a start, a shot or the player has set the view */
    double clock;
    jib_pose shown;
    jib_pane pane;
    jib_vec2 warped, drag;
    struct jib_follow follow;
    struct jib_inputs in;
    jib_rig rig;
    struct jib_switched_zones switched;
    struct jib_corners corners;
    struct jib_blend blend;
    struct jib_shake shake;
    struct jib_snap snap;
    struct jib_shot_queue shots, next_shots;
} jib_camera;

#endif

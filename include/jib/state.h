/* The inside of a camera. It is here only so that callers can own the memory: the fields are
 * private, and change between releases. */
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

struct jib_lead {
    jib_vec2 offset, direction;
    jib_vec2 travel; /* since the motion last agreed with the direction */
    double idle;     /* seconds with no direction */
};

/* What follows from zoom and rotation. */
struct jib_lens {
    double scale;              /* world units for each screen px */
    jib_vec2 turn;             /* (cosine, sine) from the world's axes to the view's */
    jib_vec2 pen_min, pen_max; /* where the view's centre may be */
    jib_vec2 fit_reach;        /* how far it may be from a fitted group's centre */
};

/* All that the driver advances, and takes back when it tries a step again. */
struct jib_motion {
    jib_vec2 aim, focus, position;
    jib_vec2 goal;     /* the focus, on its rail and in its polygon */
    jib_vec2 velocity; /* a spring's */
    struct jib_lens lens;
    double zoom, rotation;
    double fit_wait; /* seconds for which a group has had room to zoom in */
    struct jib_lead lead;
    jib_vec2 peek;
    double peek_wait;
    jib_vec2 scrolled;
    jib_vec2 cave_shift; /* from the position to where a polygon lets the view be */
    jib_vec2 soft_shift; /* the same for the focus, under soft confinement */
    jib_vec2 cave_rate, soft_rate, shown_rate;
    int32_t rail_part;
    uint32_t contacts;
};

/* The live parts of the level, and a copy of what the camera needs of them. */
struct jib_places {
    int32_t room, polygon, zone, rail;
    bool zone_has_rig;
    jib_rect room_rect;
    double zone_zoom;
    jib_vec2 anchor, anchor_weight;
};

/* The old path minus the new one, at the switch. Zooms here are logarithms. */
struct jib_blend {
    jib_pose gap, gap_rate;
    double duration, age;
    double held_zoom;
};

struct jib_reel {
    jib_shot shots[JIB_MAX_SHOTS];
    int32_t count;
    double return_time, age;
};

struct jib_shake {
    double trauma;
    jib_vec2 kick, kick_velocity; /* screen px, along the world's axes */
};

/* In device pixels. */
struct jib_snap {
    jib_vec2 origin, exact_origin, target, exact_target;
    double zoom; /* what these were found at; 0 drops them */
};

typedef struct jib_camera {
    uint32_t seal;    /* marks a camera that was initialised */
    uint32_t stages;  /* the parts of the pipeline that are on */
    uint32_t pending; /* commands for the next update */
    uint32_t rig_stages;
    bool bounded, y_up;
    bool steered; /* by the player, with no target */
    bool placed;  /* since the last cut, a target, a start, a shot or the player has set the view */
    double clock;
    struct jib_subject subject;
    struct jib_motion motion;
    jib_pose shown;
    jib_rig live; /* the camera's rig or a zone's, in the world's axes */
    jib_rig rig;

    jib_pane pane;
    jib_vec2 half_view; /* screen px */
    jib_rect bounds;
    double lead_time_scale;
    double zoom_request; /* 0 until the game sets one */
    double rotation_goal;
    jib_vec2 pin; /* the point that a zoom holds: screen px from the centre */
    jib_vec2 pan, peek, drag, warped;
    int32_t switched_zones[JIB_MAX_SWITCHED_ZONES], switched_zone_count;

    struct jib_places places;
    struct jib_blend blend;
    struct jib_shake shake;
    struct jib_snap snap;
    struct jib_reel reel, next_reel;
    struct jib_member members[JIB_MAX_TARGETS];
} jib_camera;

#endif

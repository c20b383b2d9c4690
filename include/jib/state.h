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

struct jib_box {
    jib_vec2 min, max;
};

/* A rate has the logarithm of the zoom. */
struct jib_moving_pose {
    jib_pose pose, rate;
};

struct jib_catch_up { /* math/catch_up */
    jib_vec2 goal, offset;
    jib_vec2 velocity; /* at which the offset closes */
    jib_vec2 rate;     /* of the goal, but for its jumps */
    jib_vec2 momentum; /* of its old course, which a jump would have lost */
    double jumped;     /* the share of the last step that was a jump */
    bool primed;
};

/* ---- What the stages read ---- */

struct jib_heading {
    double end, rate; /* degrees, and degrees a second */
    bool given;
};

/* What is followed, over the last update: one target, or the mean of a group. */
struct jib_subject {
    struct jib_ramp path;
    jib_vec2 half_size, velocity, input;
    struct jib_heading heading;
    int32_t facing;
    uint32_t members; /* a bit for each slot that is present */
    bool velocity_given, grounded;
};

struct jib_member {
    struct jib_ramp path;
    jib_vec2 half_size, velocity;
    double share;
    struct jib_heading heading;
};

struct jib_targets { /* follow/targets */
    struct jib_subject subject;
    uint32_t framed; /* the members to keep on screen; once all are lost, the last there were */
    struct jib_member members[JIB_MAX_TARGETS];
};

/* The live parts of the level, and a copy of what the camera needs of them. */
struct jib_places { /* level/places */
    int32_t room, polygon, zone, rail;
    struct jib_box room_box;  /* round the room or polygon; endless if there is none */
    struct jib_box level_box; /* round all of them */
    double zone_zoom;
    jib_vec2 anchor, anchor_weight;
    bool zone_has_rig;
};

struct jib_switched_zones { /* level/places */
    int32_t zones[JIB_MAX_SWITCHED_ZONES], count;
};

/* What the game has set. */
struct jib_settings {      /* camera/ */
    jib_vec2 half_view;    /* screen px */
    struct jib_box bounds; /* endless if there are none */
    jib_vec2 wrap;         /* 0 on an axis that does not */
    double lead_time_scale;
    double zoom_request; /* 0 until the game sets one */
    double rotation_goal;
    jib_vec2 zoom_pivot; /* the point that a zoom holds: screen px from the centre */
    jib_vec2 pan, peek;
    bool y_up;
    bool fits;   /* the game's own rig does, whatever a zone's says */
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

/* Along the view's axes. */
struct jib_lead { /* follow/lead */
    jib_vec2 offset, direction;
    jib_vec2 travel; /* since the motion last agreed with the direction */
    double idle;     /* seconds with no direction */
    jib_vec2 fall;   /* the look down */
};

struct jib_peek { /* follow/peek */
    jib_vec2 offset;
    double held; /* seconds */
};

struct jib_glide { /* follow/glide */
    jib_vec2 velocity;
};

/* The view's size and turn in the world, and where they let its centre be. */
struct jib_frustum {
    double scale;                    /* world units for each screen px */
    jib_vec2 turn;                   /* (cosine, sine) from the world's axes to the view's */
    jib_vec2 centre_min, centre_max; /* within the bounds and the room */
    jib_vec2 fit_reach;              /* from a fitted group's centre */
};

struct jib_zoom { /* follow/zoom and rotation */
    double zoom, rotation;
    double course;   /* the rotation that points the target up */
    double fit_wait; /* seconds for which a group has had room to zoom in */
    double widest;   /* the furthest out that a polygon is known to let a group zoom */
    double tried;    /* how far that may go by the next tick */
    struct jib_frustum frustum;
};

struct jib_frame { /* follow/frame */
    jib_vec2 aim, focus;
    jib_vec2 scrolled; /* in this update */
    int32_t segment;   /* of the rail that it scrolls along */
    bool at_rail_end;
};

struct jib_guide {          /* follow/guide */
    jib_vec2 goal;          /* the focus, on its rail, peeking and softly confined */
    jib_vec2 unconfined;    /* the same, but for confinement */
    jib_vec2 focus, target; /* these three are as they were when it was found */
    double scale;
    struct jib_catch_up catch_up;
};

struct jib_ease { /* follow/ease */
    jib_vec2 position;
    jib_vec2 velocity; /* only a spring has one */
    jib_vec2 excess;   /* under a snap on one axis: from here to where no limit would hold it */
    uint32_t contacts; /* the walls that pushed it here */
};

/* How far a view is past each side of its place, and of the bounds. */
struct jib_overhang { /* follow/overhang */
    struct jib_box sides[2];
};

struct jib_confine { /* follow/confine */
    jib_vec2 position;
    jib_vec2 wanted, target,
        corner; /* as they were when it was found; the view's, from its centre */
    struct jib_overhang overhang;
    struct jib_catch_up catch_up;
    bool settled; /* the place and the targets are those that it was found for */
};

struct jib_guard {   /* effects/guard */
    jib_vec2 wanted; /* where the blends had the view */
    jib_vec2 offset; /* from there to where it is */
    double widening; /* the share by which it is zoomed out from there */
    struct jib_overhang overhang;
    uint32_t seen; /* the members that were on screen */
};

/* All that the solver advances, and takes back when it tries a step again. */
struct jib_follow {
    struct jib_frame frame;
    struct jib_ease ease;
    struct jib_zoom zoom;
    struct jib_lead lead;
    struct jib_peek peek;
    struct jib_glide glide;
    struct jib_guide guide;
    struct jib_confine confine;
    struct jib_guard guard;
};

/* ---- Effects ---- */

/* The old path minus the new one, at the switch. Zooms here are logarithms. */
struct jib_blend { /* effects/blend */
    jib_pose gap, gap_rate;
    double duration, age;
    double held_zoom;
    double off_screen[JIB_MAX_TARGETS]; /* screen px by which each member was */
    struct jib_overhang overhang;
};

/* One comes before confinement, for a switch within a place; the other after, between places. */
struct jib_blends {
    struct jib_blend inner, outer;
};

struct jib_shot_queue { /* effects/shots */
    jib_shot shots[JIB_MAX_SHOTS];
    jib_vec2 velocities[JIB_MAX_SHOTS];
    int32_t count;
    double return_time, age;
};

struct jib_shake { /* effects/shake */
    double trauma, rumble;
    jib_vec2 sway; /* screen px: its size, which eases to the rig's */
    double sway_phase;
    double punch, punch_velocity; /* of the zoom's logarithm */
    jib_vec2 shift;               /* as drawn: world units along the view's axes */
    struct jib_box room;          /* that it keeps to */
    double roll;
    jib_vec2 kick, kick_velocity; /* screen px, along the world's axes */
};

/* In device pixels. */
struct jib_snap { /* effects/snap */
    jib_vec2 origin, exact_origin, target, exact_target;
    double zoom; /* what these were found at; 0 drops them */
};

/* ---- The camera ---- */

/* The camera at one moment, after each layer of camera/layers. */
struct jib_motion {
    struct jib_moving_pose layers[4];
};

/* The last whole tick, to go back to if the targets carry straight on. */
struct jib_checkpoint { /* camera/run */
    struct jib_follow follow;
    double age; /* seconds; 0 if there is none */
};

/* The start of an update in which a body appeared, to run again once its velocity is known. */
struct jib_arrival { /* camera/director */
    uint32_t newcomers, changes;
    int32_t shot_count;
    double dt;
    struct jib_motion before;
    struct jib_inputs in;
    struct jib_follow follow;
    struct jib_blends blends;
};

struct jib_stand_in { /* camera/stand_in */
    jib_vec2 gap;     /* from the new body, as it set out */
    double duration, arrival;
};

/* What the player's hand has done since the last update, and the speed that it leaves. */
struct jib_hand {         /* camera/manual */
    jib_vec2 drag, swipe; /* the view's move; the part of it that was no zoom or turn */
    double zoom, turn;    /* a logarithm; degrees */
    double spread;        /* that zoom, before it was kept in range */
    jib_vec2 velocity;
    double weight; /* of the time since the grab, in the velocity's average */
    bool grabs, releases, held;
    bool asks_zoom; /* the zoom request is its own */
};

#define JIB_JOURNAL_BYTES 4096
#define JIB_LONGEST_COMMAND 1280

/* Its value follows it, and goes to `offset` in a jib_trace_row. */
struct jib_note {
    uint16_t offset, size;
    uint8_t event; /* the number of its bit */
    bool begins;   /* a command */
};

struct jib_journal { /* camera/journal; a recorder empties it */
    uint32_t pauses; /* updates that the clock does not show */
    uint32_t takes;  /* by a recorder */
    int32_t size;
    bool overflowed;
    unsigned char notes[JIB_JOURNAL_BYTES];
};

typedef struct jib_camera {
    uint32_t magic;   /* marks a camera that was initialised */
    uint32_t pending; /* commands for the next update */
    uint32_t rig_stages;
    bool placed; /* since the last cut, a target, a start, a shot or the player has set the view */
    bool away;   /* on a shot, or coming back from one */
    double clock;
    double tick_clock; /* seconds since the last cut, less any whole ones */
    jib_pose shown;
    jib_pane pane;
    jib_vec2 warped;
    struct jib_follow follow;
    struct jib_inputs in;
    struct jib_snap snap;
    struct jib_shake shake;
    struct jib_blends blends;
    struct jib_shot_queue shots;
    struct jib_stand_in stand_in;

    jib_rig rig; /* from here on, what the game has asked for */
    struct jib_box next_bounds;
    jib_vec2 next_warp;
    struct jib_hand hand;
    struct jib_switched_zones switched;
    struct jib_shot_queue next_shots;

    struct jib_checkpoint checkpoint;
    struct jib_arrival arrival;
    struct jib_journal journal; /* last: an update that is taken back leaves it out */
} jib_camera;

#endif

/* The inside of a camera. It is here only so that callers can own the memory: the fields are
 * private, and change between releases. Each struct belongs to the file that is named beside it.
 */
#ifndef JIB_STATE_H
#define JIB_STATE_H

#include "jib/event.h"
#include "jib/rig.h"
#include "jib/settings.h"
#include "jib/shot.h"
#include "jib/view.h"

#define JIB_MAX_TARGETS 16
#define JIB_MAX_SHOTS 8
#define JIB_MAX_SWITCHED_ZONES 16
#define JIB_MAX_STACKED_ZONES 16 /* of more active zones, the lowest are left out */
#define JIB_MAX_TIMED_SHAKES 4

struct jib_box {
    jib_vec2 min, max;
};

/* ---- What the stages read ---- */

struct jib_estimate {         /* follow/velocity */
    jib_vec2 velocity, rough; /* the estimate, and that after only its first smoothing */
    jib_vec2 change, since;   /* on each axis: the last change of rate, and the seconds since */
    double blips;
};

struct jib_heading {
    double end, rate; /* degrees, and degrees a second */
    bool given;
};

/* One target, or the mean of a group. It moves in a straight line to where the game has put it. */
struct jib_body {
    jib_vec2 end, rate;
    jib_vec2 velocity; /* over the ground: the game's, or else from the estimate */
    jib_vec2 half_size;
    double share; /* of the group's weight */
    struct jib_heading heading;
    struct jib_estimate estimate;
};

/* New bodies that the camera has seen, and has yet to switch to. */
struct jib_arrivals { /* camera/arrival */
    uint32_t slots;
    bool retargets;
    double time_left; /* seconds */
    jib_vec2 positions[JIB_MAX_TARGETS];
};

struct jib_targets {  /* follow/targets */
    uint32_t members; /* a bit for each slot that is present */
    uint32_t framed;  /* the members to keep on screen; once all are lost, the last there were */
    int32_t followed; /* the slot of the only member, or of the mean */
    int32_t facing;   /* from here to the bodies: the first member's */
    bool velocity_given, grounded;
    bool ever_grounded; /* until then, a rest in y counts as ground */
    jib_vec2 input;
    jib_vec2 ground; /* its velocity, beyond any at which the place carries the camera */
    struct jib_body bodies[JIB_MAX_TARGETS + 1];
    struct jib_arrivals arrivals;
};

struct jib_zone_stack { /* level/zones; the highest is first */
    int32_t count, zones[JIB_MAX_STACKED_ZONES];
};

/* Where the level has the live place and anchor, to tell when they move. */
struct jib_marks { /* level/places */
    struct jib_box place;
    jib_vec2 anchor;
};

/* The live parts of the level, and a copy of what the camera needs of them. */
struct jib_places {                    /* level/places */
    int32_t room, polygon, zone, rail; /* the zone is the stack's highest */
    struct jib_box room_box;           /* round the room or polygon; endless if there is none */
    struct jib_box level_box;          /* round all of them */
    double zone_zoom;
    jib_vec2 anchor, anchor_weight;
    bool zone_has_rig, zone_has_preset, zone_has_bounds;
    bool just_entered; /* since the last update began */
    struct jib_zone_stack stack;
    struct jib_marks marks;
};

struct jib_switched_zones { /* level/zones */
    int32_t zones[JIB_MAX_SWITCHED_ZONES], count;
};

/* What the game has set. */
struct jib_settings {      /* camera/ */
    jib_vec2 half_view;    /* screen px */
    double half_diagonal;  /* its length */
    struct jib_box bounds; /* endless if there are none */
    jib_vec2 wrap;         /* 0 on an axis that does not */
    double time_scale, lead_time_scale;
    double zoom_request; /* 0 until the game sets one */
    double rotation_goal;
    jib_vec2 zoom_pivot; /* the point that a zoom holds: screen px from the centre */
    jib_vec2 pan, peek, gravity;
    jib_vec2 half_clear;   /* screen px: of the part of the view that no inset covers */
    jib_vec2 clear_centre; /* screen px from the view's centre, along the view's axes */
    jib_vec2 down;         /* the way that things fall: along one of the view's axes */
    jib_insets insets;
    jib_comfort comfort;
    bool y_up;
    bool fits;   /* the game's own rig does, whatever a zone's says */
    bool manual; /* the player moves the view, with no target */
};

struct jib_inputs {
    uint32_t features; /* the parts of the pipeline that are on */
    jib_rig rig;       /* the camera's or a zone's, in the world's axes */
    double speed_zoom; /* the logarithm of its zoom.at_speed */
    struct jib_settings settings;
    struct jib_places places;
    struct jib_targets targets;
};

/* ---- What a tick advances ---- */

/* Along the view's axes. */
struct jib_lead { /* follow/lead */
    jib_vec2 offset, direction;
    jib_vec2 travel; /* since the motion last agreed with the direction */
    jib_vec2 fall;   /* the look down */
    double idle;     /* seconds with no direction */
    double strayed;  /* travel away from the direction that has yet to be made good */
};

struct jib_timed_zoom { /* follow/zoom */
    double gap;         /* the logarithm of the first zoom over the last; 0 if none runs */
    double age, duration;
};

/* The view's size and turn in the world, and where they let its centre be. */
struct jib_frustum { /* follow/zoom */
    double zoom, rotation;
    double scale;           /* world units for each screen px */
    jib_vec2 turn;          /* (cosine, sine) from the world's axes to the view's */
    struct jib_box centres; /* that keep the view within the bounds and the room */
    double bearing;         /* the rotation that points the target up, with its whole turns */
    double course;          /* the player's share of that */
    jib_vec2 group_half;    /* of a fitted group's box */
    double fit_wait;        /* seconds for which that group has had room to zoom in */
    double widest;          /* the furthest out that a polygon is known to let it zoom */
    double restored;        /* the logarithm of a saved zoom over the rig's own */
    struct jib_timed_zoom timed;
};

struct jib_frame { /* follow/frame */
    jib_vec2 aim, focus;
    jib_vec2 scrolled; /* in this update */
    double closed;     /* the share of the window's top that a climb has brought down */
    double to_ground;  /* how far the focus has yet to go to the last ground's height */
    double rest;       /* seconds for which the target has kept its height */
    int32_t segment;   /* of the rail that it scrolls along */
    bool at_rail_end;
};

struct jib_follow { /* follow/follow */
    struct jib_frustum frustum;
    struct jib_lead lead;
    struct jib_frame frame;
    jib_vec2 target;   /* the followed point */
    jib_vec2 goal;     /* the focus, on its rail, peeking and softly confined */
    jib_vec2 softened; /* from the goal to where it would be without soft confinement or a peek */
    jib_vec2 position; /* it eases to the goal */
    jib_vec2 velocity; /* only a spring has one */
    jib_vec2 peek, glide;
    jib_vec2
        peek_share;    /* on each axis, 0 to 1: how far a look starts from where the view is held */
    jib_vec2 restored; /* from where the rig would hold the view to where a saved one was */
    jib_vec2 shift;    /* from the target to the limits' centre: for a look, and for the insets */
    double peek_held;  /* seconds */
};

/* The last step's result, and what it was found from. */
struct jib_confine { /* follow/confine */
    jib_vec2 position;
    jib_vec2 path, target, corner;
    jib_vec2 run;       /* on each axis: how far the target has gone without a stop or a turn */
    jib_vec2 uncovered; /* how far the view has gone to keep the targets from under the insets */
    bool passing;       /* the view keeps pace with it, past something that it would not fit by */
};

/* The gap and the rate hold the logarithm of the zoom. */
struct jib_blend { /* effects/blend */
    jib_pose path; /* the new path, as of the last step; it is kept between blends too */
    jib_pose gap;  /* from there to the old path */
    jib_pose rate; /* of the old path */
    double duration, age;
    int32_t curve;
};

/* Means over the last step. */
struct jib_motion {
    jib_vec2 velocity, acceleration;
};

struct jib_guard {          /* effects/guard */
    jib_pose shown, wanted; /* where the view is, and where the blend had it */
    jib_vec2 turn, extent;  /* of the view that is shown */
    struct jib_motion position;
    struct jib_motion frustum; /* x is its scale, and y its rotation */
    struct jib_box hidden; /* screen px past the bounds that insets cover, or did before a blend */
    jib_vec2 target_velocity;
    double surge;     /* seconds for which that has changed faster than the view follows */
    double last_step; /* seconds */
    uint32_t seen;    /* the members that were on screen */
    bool in_safe_zone, catching_up;
};

struct jib_pipeline { /* camera/tick */
    struct jib_follow follow;
    struct jib_confine confine;
    double shot_age; /* seconds since the sequence began */
    struct jib_blend blend;
    struct jib_guard guard;
};

/* ---- Effects ---- */

struct jib_shot_queue { /* effects/shots */
    jib_shot shots[JIB_MAX_SHOTS];
    int32_t count;
    double return_time;
    double first_age; /* seconds into it at which it begins; 0 but in a replay from mid-game */
};

struct jib_tour { /* effects/shots: a queue that has begun */
    struct jib_shot_queue queue;
    jib_vec2 velocities[JIB_MAX_SHOTS];
    struct jib_box rooms[JIB_MAX_SHOTS]; /* that hold their points; endless if none does */
};

struct jib_timed_shake {
    double pixels, left, duration;
};

struct jib_shake { /* effects/shake */
    double trauma, rumble;
    struct jib_timed_shake timed[JIB_MAX_TIMED_SHAKES];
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
    double zoom;    /* what these were found at; 0 drops them */
    jib_vec2 phase; /* within half a pixel: added before rounding, to round with moving ground */
};

/* ---- The camera ---- */

/* The point that a split screen is laid out round, on its way from one body to the next. */
struct jib_split_point { /* camera/camera_split */
    jib_vec2 gap;        /* from the new body, as it set out */
    double duration, arrival;
};

/* What the player's hand has done since the last update, and the speed that it leaves. */
struct jib_hand {         /* camera/manual */
    jib_vec2 drag, swipe; /* the view's move; the part of it that was no zoom or turn */
    double zoom, turn;    /* a logarithm; degrees */
    jib_vec2 velocity;
    double weight; /* of the time since the grab, in the velocity's average */
    bool grabs, releases, held;
};

struct jib_event_log { /* camera/events */
    int32_t flags, count;
    bool blending, touring;
    int32_t shots_begun, shots_ended; /* of the sequence that is playing */
    double rest;                      /* seconds for which the view has been still */
    jib_camera_event list[JIB_MAX_EVENTS];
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
    uint32_t rig_features;
    bool placed; /* since the last cut, a target, a start, a shot or the player has set the view */
    bool away;   /* on a shot, or coming back from one */
    bool basic;  /* the last update ran only the follow stage, in closed form */
    int32_t splits; /* of this tick so far, by crossings */
    double clock;
    double tick_age;    /* seconds since the last whole tick */
    double preview_age; /* seconds since `saved`; 0 if nothing is saved */
    jib_pose shown;
    jib_pane pane;
    jib_vec2 warped;
    struct jib_pipeline now;
    struct jib_inputs in;
    struct jib_snap snap;
    struct jib_shake shake;
    struct jib_pipeline saved; /* before the part of a tick that the last update ended in */
    struct jib_tour tour;
    jib_vec2 carried; /* the velocity at which its place carries it */
    struct jib_event_log events;
    struct jib_split_point split_point;
    struct jib_box next_bounds;
    jib_pose saved_view;   /* for the next update to restore */
    struct jib_box filled; /* the part of the pane that the place filled as the blend began */
    struct jib_hand hand;

    jib_rig rig; /* an update changes nothing from here on but the journal's count of pauses */
    struct jib_switched_zones switched;
    struct jib_shot_queue next_shots;
    struct jib_journal journal;
} jib_camera;

#endif

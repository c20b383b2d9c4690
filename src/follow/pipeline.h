/* What the stages of the pipeline share. docs/pipeline.md tells the whole story.
 *
 * Time is counted down: `left` is the seconds until the end of the update, or of a leg of it. A
 * ramp is kept by its end, so the last step lands on the caller's own numbers, to the bit. */
#ifndef JIB_PIPELINE_H
#define JIB_PIPELINE_H

#include "../math/exp.h"
#include "jib/direction.h"

#define CAMERA_SEAL 0x4A494221U

#define FAR 1e100           /* beyond any position or time, yet safe to add and multiply */
#define INSTANT 1e-9        /* seconds; a shorter update or timer counts as none */
#define FINEST_STEP 0x1p-16 /* seconds; how closely a switch is found by halving */
#define PROBE_STEP 1e-4     /* seconds; for a velocity by finite difference */
#define CHORD_ERROR 0.015   /* screen px by which a straight step may miss a curve */
#define LANDING_GAP 1e-3    /* screen px from a resting goal at which an ease ends */
#define LONG_FRAME 1.0      /* seconds; a longer update gets a fifth of the budgets below */
#define MOST_LEGS 500       /* in one update */
#define FOLLOW_EFFORT 3000  /* the most extra steps that the ease takes in one update */

enum stage {
    STAGE_WINDOW = 1 << 0,
    STAGE_EASE = 1 << 1, /* the camera's position depends on its past */
    STAGE_LEAD = 1 << 2,
    STAGE_FRAME_RULES = 1 << 3, /* any rule on the focus but a plain window */
    STAGE_SPEEDUP = 1 << 4,
    STAGE_SCROLL = 1 << 5,
    STAGE_SPRING = 1 << 6,
    STAGE_PURSUIT = 1 << 7,
    STAGE_BOOST = 1 << 8,
    STAGE_LIMIT = 1 << 9,
    STAGE_FIT = 1 << 10,
    STAGE_ZOOMING = 1 << 11, /* or turning */
    STAGE_PEEK = 1 << 12,
    STAGE_NO_TARGET = 1 << 13,
    STAGE_GROUP = 1 << 14, /* anything but slot 0 alone */
    STAGE_PLACES = 1 << 15,
    STAGE_OVERLAY = 1 << 16, /* a blend or shot */
    STAGE_SHAKE = 1 << 17,
    STAGE_SNAP = 1 << 18
};

enum pending {
    PENDING_FIRST = 1 << 0,
    PENDING_CUT = 1 << 1,
    PENDING_START = 1 << 2,
    PENDING_SETTLE = 1 << 3, /* something changed at once: apply it before time runs */
    PENDING_TUNE = 1 << 4,
    PENDING_RIG = 1 << 5,
    PENDING_TARGET = 1 << 6,
    PENDING_SHOTS = 1 << 7,
    PENDING_REBLEND = 1 << 8, /* a blend began before its new target's velocity was known */
    PENDING_ROOM = 1 << 9,
    PENDING_ZONE = 1 << 10,
    PENDING_RETURN = 1 << 11 /* a lost target is back: the rig takes it from where it is */
};

typedef struct jib_ramp ramp;
typedef struct jib_lens lens;
typedef struct jib_motion motion;

JIB_INLINE jib_vec2 ramp_at(ramp r, double left) {
    return vec_add_scaled(r.end, r.rate, -left);
}

/* The same motion, ending `left` seconds sooner. */
JIB_INLINE ramp ramp_until(ramp r, double left) {
    return (ramp){ramp_at(r, left), r.rate};
}

JIB_INLINE ramp ramp_between(jib_vec2 from, jib_vec2 to, double seconds) {
    return (ramp){to, seconds > 0 ? vec_scale(vec_sub(to, from), 1 / seconds) : vec(0, 0)};
}

/* A part of an update over which the aim, the target and the lens all move in straight lines. */
typedef struct leg {
    double span;
    ramp aim, target;
    jib_vec2 half_size;
    ramp slip;      /* how far a given velocity has carried the target from its real path */
    lens lens_rate; /* while zooming; the camera's own lens is the one at the leg's end */
    const jib_rail *rail;
    const jib_polygon *soft_cave;
} leg;

/* One update in progress. */
typedef struct pass {
    jib_camera *camera;
    const jib_level *level; /* never NULL */
    double dt;
    int32_t legs, effort; /* budgets: as they run out, steps grow longer */
} pass;

JIB_INLINE pass pass_over(jib_camera *camera, const jib_level *level, double dt) {
    static const jib_level no_level = {0};
    int32_t thrift = dt > LONG_FRAME ? 5 : 1;
    return (pass){camera, level ? level : &no_level, dt, MOST_LEGS / thrift,
                  FOLLOW_EFFORT / thrift};
}

/* How long a step may be. A `bend` only bounds an error, so a long frame may overrun it. */
typedef struct horizon {
    double event, bend;
} horizon;

/* The longest step whose chord stays near a curve with this acceleration, in screen px/s^2. */
JIB_INLINE double chord_time(double acceleration) {
    return acceleration > 0 ? sqrt(8 * CHORD_ERROR / acceleration) : FAR;
}

/* Whether a timer at `waited` has yet to reach `delay`. */
JIB_INLINE bool still_waiting(double waited, double delay, horizon *limit) {
    bool waiting = waited < delay - INSTANT;
    if (waiting)
        limit->event = least(limit->event, delay - waited);
    return waiting;
}

/* Positions this close are the same but for rounding. */
JIB_INLINE double rounding_slack(double position) {
    return 1e-9 + fabs(position) * 2e-15;
}

JIB_INLINE lens lens_at(const jib_camera *camera, const leg *now, double left, uint32_t stages) {
    const lens *end = &camera->motion.lens, *rate = &now->lens_rate;
    if (!(stages & STAGE_ZOOMING))
        return *end;
    jib_vec2 turn = vec_is_zero(rate->turn)
                        ? end->turn
                        : vec_unit(vec_add_scaled(end->turn, rate->turn, -left));
    return (lens){end->scale - rate->scale * left, turn,
                  vec_add_scaled(end->pen_min, rate->pen_min, -left),
                  vec_add_scaled(end->pen_max, rate->pen_max, -left),
                  vec_add_scaled(end->fit_reach, rate->fit_reach, -left)};
}

typedef struct range {
    double low, high;
} range;

/* Where the centre of something may be for all of it to lie in a range; the middle if it cannot. */
JIB_INLINE range range_holding(double low, double high, double half) {
    double middle = (low + high) / 2;
    return (range){least(low + half, middle), most(high - half, middle)};
}

JIB_INLINE range box_holding(jib_vec2 min, jib_vec2 max, jib_vec2 half, int axis) {
    return range_holding(along(min, axis), along(max, axis), along(half, axis));
}

/* A direction on the screen as one in the world. */
JIB_INLINE jib_vec2 screen_axes_to_world(const jib_camera *camera, jib_vec2 direction) {
    return vec_unturn(vec(direction.x, camera->y_up ? -direction.y : direction.y),
                      camera->motion.lens.turn);
}

/* Of two numbers the one nearer 0, or 0 if their signs differ. */
JIB_INLINE double milder(double a, double b) {
    return clamp(a, least(b, 0), most(b, 0));
}

JIB_INLINE jib_vec2 vec_milder(jib_vec2 a, jib_vec2 b) {
    return vec(milder(a.x, b.x), milder(a.y, b.y));
}

/* rig.c */
bool jib_rigs_equal(const jib_rig *a, const jib_rig *b);

/* settings.c */
void jib_adopt_rig(jib_camera *camera, const jib_rig *rig);
void jib_refresh_stages(jib_camera *camera);

/* drive.c: runs the pipeline from `left` down to `until`; with the two equal, only the rules that
 * act at once. */
void jib_drive(pass *p, double left, double until);

/* director.c: runs a whole update, once the subject is known. */
jib_status jib_direct(jib_camera *camera, const jib_scene *scene, double dt);

#endif

/* What every stage may read. docs/pipeline.md tells the whole story. */
#ifndef JIB_INPUTS_H
#define JIB_INPUTS_H

#include "../math/exp.h"
#include "../math/ramp.h"
#include "jib/level.h"

enum stage {
    STAGE_WINDOW = 1 << 0,
    STAGE_EASE = 1 << 1, /* the camera's position depends on its past */
    STAGE_LEAD = 1 << 2,
    STAGE_FRAME_RULES = 1 << 3, /* any rule on the focus but a plain window */
    STAGE_SPEEDUP = 1 << 4,
    STAGE_SCROLL = 1 << 5,
    STAGE_OTHER_EASE = 1 << 6, /* any but the exponential */
    STAGE_BOOST = 1 << 7,
    STAGE_LIMIT = 1 << 8,
    STAGE_FIT = 1 << 9,
    STAGE_ZOOMING = 1 << 10, /* or turning */
    STAGE_PEEK = 1 << 11,
    STAGE_NO_TARGET = 1 << 12,
    STAGE_GROUP = 1 << 13, /* anything but slot 0 alone */
    STAGE_PLACES = 1 << 14,
    STAGE_OVERLAY = 1 << 15, /* a blend or shot */
    STAGE_SHAKE = 1 << 16,
    STAGE_SNAP = 1 << 17
};

typedef struct jib_inputs inputs;
typedef struct jib_frustum frustum;

/* A part of an update over which the aim, the target and the frustum all move in straight lines. */
typedef struct substep {
    double span;
    ramp aim, target;
    jib_vec2 half_size;
    const struct jib_zoom *zoom; /* at its end */
    ramp slip;            /* how far a given velocity has carried the target from its real path */
    frustum frustum_rate; /* while zooming */
    const jib_rail *rail;
    const jib_polygon *soft_polygon;
} substep;

JIB_INLINE frustum frustum_at(const substep *now, double time_left, uint32_t stages) {
    const frustum *end = &now->zoom->frustum, *rate = &now->frustum_rate;
    if (!(stages & STAGE_ZOOMING))
        return *end;
    jib_vec2 turn = vec_is_zero(rate->turn)
                        ? end->turn
                        : vec_unit(vec_add_scaled(end->turn, rate->turn, -time_left));
    return (frustum){end->scale - rate->scale * time_left, turn,
                     vec_add_scaled(end->centre_min, rate->centre_min, -time_left),
                     vec_add_scaled(end->centre_max, rate->centre_max, -time_left),
                     vec_add_scaled(end->fit_reach, rate->fit_reach, -time_left)};
}

/* A direction on the screen as one in the world. */
JIB_INLINE jib_vec2 screen_axes_to_world(const inputs *in, const frustum *f, jib_vec2 direction) {
    return vec_unturn(vec(direction.x, in->settings.y_up ? -direction.y : direction.y), f->turn);
}

/* Where the centre of a view that reaches `extent` from it may be, within the level's bounds. */
JIB_INLINE box centres_in_bounds(const inputs *in, jib_vec2 extent) {
    return in->settings.bounded ? centres_in_rect(in->settings.bounds, extent)
                                : (box){{-FAR, -FAR}, {FAR, FAR}};
}

JIB_INLINE box centres_for_pose(const inputs *in, double zoom, double rotation) {
    jib_vec2 half = vec_scale(in->settings.half_view, 1 / zoom);
    return centres_in_bounds(in, turned_extent(half, jib_turn(rotation)));
}

#endif

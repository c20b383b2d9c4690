/* The split screen that merges, from two views. */
#ifndef JIB_VIEW_SPLIT_H
#define JIB_VIEW_SPLIT_H

#include "../math/half_plane.h"
#include "jib/split.h"

typedef struct split_request {
    jib_view views[2]; /* of one pane */
    jib_vec2 players[2];
    jib_vec2 wrap; /* the world's size on each axis that wraps, or 0 */
    int32_t divider;
} split_request;

typedef struct split_layout {
    jib_view views[2];
    half_plane line; /* the first side is inside; in device pixels from the pane's centre */
    jib_vec2 copy;   /* from the second player to the copy that is nearest the first */
    double parted;   /* 0 to 1, by the players' distance */
} split_layout;

/* split_layout.c: where the sides look, with no shake or snapping. */
split_layout jib_lay_out_split(split_request request);

/* The world box round a part of a view's pane, which is in device pixels from its centre. */
box jib_shown_box(const jib_view *view, box part);

/* Moves a view the least that keeps that part of it inside `room`. */
void jib_keep_part_inside(jib_view *view, box part, box room);

/* The part of a pane that side 0 or 1 may show: all of it, unless the divider is fixed. */
box jib_side_box(jib_vec2 half, half_plane line, int32_t divider, int side);

/* split.c: the whole result, from views as they are drawn. */
void jib_split_views(jib_split_screen *split, const split_request *request);

JIB_INLINE box box_mix(box from, box to, double share) {
    return (box){vec_mix(from.min, to.min, share), vec_mix(from.max, to.max, share)};
}

#endif

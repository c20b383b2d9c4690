/* The shot queue: laid over the followed path, and never fed back into it. */
#ifndef JIB_SHOTS_H
#define JIB_SHOTS_H

#include "../follow/inputs.h"

jib_status jib_queue_shots(struct jib_shot_queue *queue, const jib_shot *shots, int32_t count,
                           double return_time);

/* The shot that is playing `age` seconds into the sequence, the queue's count on the way back, or
 * -1. */
int32_t jib_shot_index(const struct jib_shot_queue *queue, double age, double *elapsed);

/* Lets the first shot that waits go on from `age`, or from the end of its hold if that is later. */
void jib_continue_shots(struct jib_shot_queue *queue, double age);

jib_pose jib_shot_pose(const struct jib_tour *tour, const inputs *in, jib_pose path, double age,
                       double to_go);

/* In a world that wraps: puts each stop at its nearest copy to the one before. */
void jib_take_short_ways(struct jib_shot_queue *queue, jib_vec2 from, jib_vec2 period);

/* Each stop travels, over `dt`, to where `moved` has it. */
void jib_move_shots(struct jib_tour *tour, const struct jib_shot_queue *moved, double dt);

void jib_warp_shots(struct jib_shot_queue *queue, jib_vec2 shift);

JIB_INLINE bool shots_play(const struct jib_shot_queue *queue, double age) {
    double elapsed;
    return queue->count > 0 && jib_shot_index(queue, age, &elapsed) >= 0;
}

#endif

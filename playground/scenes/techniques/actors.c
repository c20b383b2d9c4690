/* Where a lesson's actors are at a moment. */
#include "angle.h"
#include "stage.h"

static jib_target walker(const lesson *now, int player, double time) {
    const mark *path = now->paths[player];
    jib_target actor = {.size = ACTOR_SIZE, .facing = 1, .grounded = true};
    jib_vec2 feet = vec(path[0].x, path[0].y);
    for (int i = 1; i < MOST_MARKS && path[i].time > 0 && time >= path[i - 1].time; i++) {
        const mark *from = &path[i - 1], *to = &path[i];
        double done = least(1, (time - from->time) / (to->time - from->time));
        feet = vec(mix(from->x, to->x, done),
                   mix(from->y, to->y, done) - 4 * to->jump * done * (1 - done));
        actor.input.x = done < 1 ? (to->x > from->x) - (to->x < from->x) : 0;
        actor.facing = to->x == from->x ? actor.facing : to->x > from->x ? 1 : -1;
        actor.grounded = done == 1 || (to->jump == 0 && to->y == from->y);
    }
    actor.position = vec(now->site + (now->wrap > 0 ? fmod(feet.x, now->wrap) : feet.x),
                         feet.y - ACTOR_SIZE.y / 2);
    return actor;
}

/* One lap in a lesson, slowest round the ends. */
static jib_target driver(double time) {
    jib_vec2 turn = jib_turn(360 * time / LESSON_SECONDS);
    jib_vec2 way = vec_mul(OVAL, vec(-turn.y, turn.x));
    return (jib_target){.position = vec_mul(OVAL, turn),
                        .size = {40, 40},
                        .velocity = vec_scale(way, 360 * RADIANS_PER_DEGREE / LESSON_SECONDS),
                        .heading = jib_degrees_of(way),
                        .has_heading = true};
}

/* Half a turn over the top and back, resting at the start and the end. */
static jib_vec2 sweeping_aim(double time) {
    double angle = acos(-1) * clamp(1.1 - fabs(time - 2.4) / 1.3, 0, 1);
    return within(time, 0.4, 4.3) ? vec(cos(angle), -sin(angle)) : vec(0, 0);
}

jib_target lesson_actor(const lesson *now, int player, double time) {
    jib_target actor = now->drives ? driver(time) : walker(now, player, time);
    if (now->aims) {
        actor.input = sweeping_aim(time);
        actor.facing = actor.input.x < 0 ? -1 : 1;
    }
    return actor;
}

int stage_cast(const stage *show, jib_target actors[PG_MAX_PLAYERS]) {
    const lesson *now = &lessons[show->lesson];
    int count = show->replayed_count ? show->replayed_count : 1 + (now->paths[1][1].time > 0);
    for (int i = 0; i < count; i++)
        actors[i] = show->replayed_count ? show->replayed[i] : lesson_actor(now, i, show->time);
    actors[0].position = vec_add(actors[0].position, show->pushed);
    return count;
}

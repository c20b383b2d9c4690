/* The boss. It hops twice at a player and twice away, so that the pair's frame grows and shrinks.
 */
#include "ruins.h"

#define REST 0.55   /* seconds on the ground */
#define FLIGHT 0.75 /* and in the air */
#define LONGEST_HOP 260.0
#define HOP_HEIGHT 64.0
#define WALL_GAP 130.0

static jib_vec2 next_landing(const slime *boss, jib_vec2 prey) {
    const jib_rect arena = ARENA_FLOOR;
    jib_vec2 way = vec_sub(boss->awake ? prey : (jib_vec2)THRONE, boss->to);
    if (boss->awake && boss->hops % 4 >= 2)
        way = vec_turn(vec_unit(way), vec(-0.9 * LONGEST_HOP, 0.4 * LONGEST_HOP));
    return vec_clamp(vec_add(boss->to, vec_cap(way, LONGEST_HOP)),
                     vec_add(rect_min(arena), vec(WALL_GAP, WALL_GAP)),
                     vec_sub(rect_max(arena), vec(WALL_GAP, WALL_GAP)));
}

bool slime_tick(slime *boss, jib_vec2 prey) {
    bool resting = boss->time < REST;
    if (resting && !boss->awake && vec_distance(boss->to, (jib_vec2)THRONE) < 1)
        return false;
    boss->time += PG_TICK;
    if (resting && boss->time >= REST)
        boss->to = next_landing(boss, prey);
    if (boss->time < REST + FLIGHT)
        return false;
    *boss = (slime){boss->to, boss->to, .hops = boss->hops + 1, .awake = boss->awake};
    return true;
}

static double flown(const slime *boss, double ahead) {
    return clamp((boss->time + ahead - REST) / FLIGHT, 0, 1);
}

jib_target slime_target(const slime *boss, double ahead) {
    double done = flown(boss, ahead);
    return (jib_target){.position = vec_mix(boss->from, boss->to, done * done * (3 - 2 * done)),
                        .size = {96, 80}};
}

void slime_draw(const slime *boss, double ahead, const pg_canvas *canvas, double time) {
    double done = flown(boss, ahead), lift = 4 * done * (1 - done);
    double squash = done > 0 ? -0.12 * lift : 0.04 * sin(time * 4);
    jib_vec2 foot = vec_add(slime_target(boss, ahead).position, vec(0, 40));
    pg_sprite sprite = prop_sprite(PROP_SLIME, boss->awake ? AWAKE : ASLEEP);
    jib_vec2 size = vec(sprite.image.width * DOT, sprite.image.height * DOT);
    pg_stamp(canvas, prop_sprite(PROP_SLIME, ITS_SHADOW),
             (jib_rect){foot.x - size.x / 2, foot.y - size.y + 6, size.x, size.y});
    if (boss->awake && boss->hops > 0 && boss->time < 0.3) {
        squash = 0.25 * (1 - boss->time / 0.3);
        pg_ring(canvas, vec(foot.x, foot.y - 20), 50 + 250 * boss->time, 3,
                pg_fade(0xfff1dcff, 4 * squash));
    }
    size = vec_mul(size, vec(1 + squash, 1 - squash));
    pg_stamp(canvas, sprite,
             (jib_rect){foot.x - size.x / 2, foot.y - size.y - HOP_HEIGHT * lift, size.x, size.y});
}

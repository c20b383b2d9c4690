/* Prints one of the bot's platformer games as a trace, or with no FPS its rooms, one to a line.
 * Usage: bench_bot SEED [FPS] */
#include "../tests/play/bot.h"
#include "timing.h"

/* The bot turns on ticks of 1/30 s. Played a little slow, its turns fall anywhere in a frame. */
#define PACE 0.973

static void print_rooms(const course *c) {
    for (const jib_rect *room = c->halls; room < c->halls + HALLS; room++)
        printf("%g,%g,%g,%g\n", room->x, room->y, room->width, room->height);
}

static void print_trace(const game *g, long fps) {
    static watcher w;
    bench_require(fps > 0 && start_watching(&w, g) == JIB_OK, "cannot play the game");
    printf("t,x,y,width,height,grounded\n");
    for (long frame = 0; frame <= TICKS / TICK_RATE * fps; frame++) {
        double time = (double)frame / (double)fps;
        const jib_target *player = scene_at(&w, g, PACE * time).targets;
        printf("%.15f,%.9f,%.9f,%g,%g,%d\n", time, player->position.x, player->position.y,
               player->size.x, player->size.y, player->grounded);
    }
}

int main(int argc, char **argv) {
    static game g = {.viewport = {640, 480}, .bot_count = 1, .calm = true};
    bench_require(argc == 2 || argc == 3, "usage: bench_bot SEED [FPS]");
    uint64_t seed = strtoull(argv[1], NULL, 10);
    g.rig = jib_rig_default();
    build_course(&g.course, &seed, MARKED_BY_ROOMS, 0, false, false, false);
    play_game(&g, &seed);
    if (argc == 3)
        print_trace(&g, strtol(argv[2], NULL, 10));
    else
        print_rooms(&g.course);
    return 0;
}

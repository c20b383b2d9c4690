/* The slowest single update in the bot's play, at 60 FPS under every preset. Usage: bench_play */
#include "../tests/play/bot.h"
#include "timing.h"

enum { FPS = 60, FRAMES = TICKS * FPS / TICK_RATE, GAMES = 8, RUNS = 3 };

/* Each frame counts at the best of its runs, so that the machine's own pauses do not. */
static void time_game(const game *g, double *slowest, double *total) {
    static watcher w;
    static double best[FRAMES + 1];
    for (int run = 0; run < RUNS; run++) {
        bench_require(start_watching(&w, g) == JIB_OK, "a rig was refused");
        for (int frame = 0; frame <= FRAMES; frame++) {
            jib_scene scene = frame_scene(&w, g, FPS, frame);
            double start = bench_now();
            jib_status status = jib_camera_update_scene(&w.camera, &scene, frame ? 1.0 / FPS : 0);
            double taken = bench_now() - start;
            bench_require(status == JIB_OK, "an update was refused");
            best[frame] = run == 0 ? taken : fmin(best[frame], taken);
        }
    }
    for (int frame = 0; frame <= FRAMES; frame++) {
        *slowest = fmax(*slowest, best[frame]);
        *total += best[frame];
    }
}

static void time_play(int points, bench_side *slowest, bench_side *mean) {
    static game g;
    int games = jib_preset_count() * GAMES;
    for (int i = 0; i < games; i++) {
        g.moves = i % 2;
        make_game(&g, (uint64_t)i, jib_preset(jib_preset_name(i / GAMES)), MARKED_BY_ONE_OUTLINE,
                  points);
        time_game(&g, &slowest->nanoseconds, &mean->nanoseconds);
    }
    mean->nanoseconds /= games * (FRAMES + 1.0);
}

int main(void) {
    bench_side sides[] = {{.name = "slowest-update-64"},
                          {.name = "mean-update-64"},
                          {.name = "slowest-update-4096"},
                          {.name = "mean-update-4096"}};
    time_play(64, &sides[0], &sides[1]);
    time_play(MOST_OUTLINE_POINTS, &sides[2], &sides[3]);
    const bench_ratio ratios[] = {
        {"slowest-update-64-vs-millisecond", sides[0].nanoseconds / 1e6},
        {"slowest-update-4096-vs-millisecond", sides[2].nanoseconds / 1e6}};
    bench_print(ratios, BENCH_COUNT(ratios), sides, BENCH_COUNT(sides));
    return 0;
}

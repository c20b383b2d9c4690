/* Times several pieces of work against each other, and writes their rows for `make bench`. */
#ifndef JIB_BENCH_TIMING_H
#define JIB_BENCH_TIMING_H

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define BENCH_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define BENCH_ROUND_NANOSECONDS 1e6

typedef struct bench_side {
    const char *name;
    void (*run)(void *data);
    void *data;
    double operations;  /* in one run */
    double nanoseconds; /* the result: for one operation, in the best round so far */
} bench_side;

typedef struct bench_ratio {
    const char *name;
    double value;
} bench_ratio;

static inline void bench_require(int holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "benchmark failed: %s\n", what);
        exit(1);
    }
}

/* The thread's CPU time, in nanoseconds. */
static inline double bench_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static inline void bench_record(bench_side *side, double nanoseconds) {
    if (side->nanoseconds == 0 || nanoseconds < side->nanoseconds)
        side->nanoseconds = nanoseconds;
}

/* Short work is repeated, so that reading the clock does not count. */
static inline void bench_round(bench_side *side) {
    double each = side->nanoseconds * side->operations;
    int runs = each > 0 ? 1 + (int)(BENCH_ROUND_NANOSECONDS / each) : 1;
    double start = bench_now();
    for (int run = 0; run < runs; run++)
        side->run(side->data);
    bench_record(side, (bench_now() - start) / runs / side->operations);
}

/* The sides take turns, so a busy moment of the machine falls on all of them. */
static inline void bench_race(bench_side *sides, int count, int rounds) {
    for (int round = 0; round < rounds; round++)
        for (int i = 0; i < count; i++)
            bench_round(&sides[i]);
}

/* Prints the JSON of a build/bench/NAME.json to standard output. */
static inline void bench_print(const bench_ratio *ratios, int ratio_count, const bench_side *sides,
                               int side_count) {
    printf("{\"ratios\": {");
    for (int i = 0; i < ratio_count; i++)
        printf("%s\n  \"%s\": %.4g", i ? "," : "", ratios[i].name, ratios[i].value);
    printf("},\n\"nanoseconds\": {");
    for (int i = 0; i < side_count; i++)
        printf("%s\n  \"%s\": %.4g", i ? "," : "", sides[i].name, sides[i].nanoseconds);
    printf("}}\n");
}

#endif

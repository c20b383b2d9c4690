/* Seeded random numbers that are the same on every platform. */
#ifndef JIB_TESTS_RANDOM_H
#define JIB_TESTS_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

static inline double uniform(uint64_t *seed, double low, double high) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    uint64_t mixed = (*seed ^ (*seed >> 31)) * 0x9E3779B97F4A7C15U;
    return low + (high - low) * ((double)(mixed >> 11) * 0x1p-53);
}

static inline bool chance(uint64_t *seed, double probability) {
    return uniform(seed, 0, 1) < probability;
}

#endif

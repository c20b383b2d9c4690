/* Values and errors that the whole library shares. Time is in seconds, angles are in degrees, and
 * speeds are in units per second. */
#ifndef JIB_TYPES_H
#define JIB_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define JIB_VERSION "0.3.0"

#ifndef JIB_API
#if defined(_WIN32) && defined(JIB_EXPORTS)
#define JIB_API __declspec(dllexport)
#elif defined(JIB_EXPORTS)
#define JIB_API __attribute__((visibility("default")))
#else
#define JIB_API
#endif
#endif

#ifdef __cplusplus
#define JIB_BEGIN_C extern "C" {
#define JIB_END_C }
#else
#define JIB_BEGIN_C
#define JIB_END_C
#endif

JIB_BEGIN_C

/* The largest magnitude of a position, size, velocity or dt. Calls refuse anything larger. */
#define JIB_MAX_VALUE 1e15

typedef struct jib_vec2 {
    double x, y;
} jib_vec2;

/* (x, y) is the corner with the smallest coordinates. */
typedef struct jib_rect {
    double x, y, width, height;
} jib_rect;

/* A call that returns anything but JIB_OK has changed nothing. */
typedef int32_t jib_status;
enum {
    JIB_OK,
    JIB_BAD_TARGET,
    JIB_BAD_DT,
    JIB_BAD_VIEWPORT,
    JIB_BAD_BOUNDS,
    JIB_BAD_RIG,
    JIB_BAD_LEVEL,
    JIB_BAD_VALUE,
    JIB_UNKNOWN_KEY,
    JIB_UNKNOWN_PRESET,
    JIB_TOO_MANY,
    JIB_NOT_INITIALISED,
    JIB_STATUS_COUNT
};

/* What is wrong with a rig or level. Print it as "<key> <rule>". The strings are static. */
typedef struct jib_problem {
    const char *key;  /* "ease.sharpness", or a level's array: "zones" */
    const char *rule; /* "must be from 0 to 1e6" */
    int32_t index;    /* into the level's array; -1 for a rig */
    bool has_crossing;
    jib_vec2 crossing; /* where a polygon crosses itself */
} jib_problem;

/* A status's name, such as "JIB_BAD_DT", and a sentence that explains it. The strings are static,
 * and never NULL. */
JIB_API const char *jib_status_name(jib_status status);
JIB_API const char *jib_status_message(jib_status status);

/* The JIB_VERSION of the library that is linked. */
JIB_API const char *jib_version(void);

JIB_END_C
#endif

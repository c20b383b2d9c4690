/* Each status's name and message. */
#include "jib/types.h"

typedef struct status_text {
    const char *name, *message;
} status_text;

#define STATUS(code, message) [code] = {#code, message}

static status_text text_of(jib_status status) {
    static const status_text texts[JIB_STATUS_COUNT] = {
        STATUS(JIB_OK, "no error"),
        STATUS(JIB_BAD_TARGET, "a target's numbers must be finite and within 1e15, and its size "
                               "and weight must not be negative"),
        STATUS(JIB_BAD_DT, "dt must be from 0 to 1e15 seconds"),
        STATUS(JIB_BAD_VIEWPORT, "a viewport's size, scale and density must be finite and above 0"),
        STATUS(JIB_BAD_BOUNDS, "bounds must be finite, with a width and height above 0"),
        STATUS(JIB_BAD_RIG, "the rig is invalid; jib_rig_validate names the key"),
        STATUS(JIB_BAD_LEVEL, "the level is invalid; jib_level_validate names the part"),
        STATUS(JIB_BAD_VALUE, "a number is NaN, infinite or out of range"),
        STATUS(JIB_UNKNOWN_KEY, "no rig key has this name"),
        STATUS(JIB_UNKNOWN_PRESET, "no preset has this name"),
        STATUS(JIB_TOO_MANY, "a camera holds at most 16 targets, 16 switched zones and 8 shots"),
        STATUS(JIB_NOT_INITIALISED,
               "the camera is not initialised; jib_camera_init was not called, or it failed"),
    };
    bool known = status >= 0 && status < JIB_STATUS_COUNT;
    return known ? texts[status]
                 : (status_text){"JIB_UNKNOWN_STATUS", "this is not one of Jib's status codes"};
}

const char *jib_status_name(jib_status status) {
    return text_of(status).name;
}

const char *jib_status_message(jib_status status) {
    return text_of(status).message;
}

const char *jib_version(void) {
    return JIB_VERSION;
}

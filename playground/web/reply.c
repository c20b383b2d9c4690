#include "reply.h"

#include "web.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

jib_file_error web_fault;

const char *web_error(void) {
    return web_fault.text;
}

const char *web_reply(char *text) {
    static char *last;
    free(last);
    last = text;
    if (!text)
        jib_file_fail(&web_fault, "studio", 0, NULL, "out of memory");
    return text;
}

const char *web_reply_json(json_t *json) {
    char *text = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(json);
    return web_reply(text);
}

const char *web_reply_rig(const jib_rig *rig) {
    static jib_rig_text json;
    jib_problem problem;
    if (jib_rig_validate(rig, &problem) != JIB_OK) {
        snprintf(web_fault.text, sizeof web_fault.text, "%s %s", problem.key, problem.rule);
        return NULL;
    }
    json = jib_rig_to_json(rig);
    return json.text;
}

json_t *web_number(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *web_pair(jib_vec2 value) {
    return value.x == JIB_OFF ? json_null() : json_pack("[ff]", value.x, value.y);
}

bool web_parse_rig(jib_rig *rig, const char *text) {
    return jib_rig_parse(rig, text, strlen(text), "rig", &web_fault);
}

/* Reading and editing a rig's text. */
#include "reply.h"
#include "rig_write.h"
#include "web.h"

#include <string.h>

const char *web_rig_read(const char *bytes, size_t size, const char *name) {
    jib_rig rig;
    return jib_rig_parse(&rig, bytes, size, name, &web_fault) ? web_reply_rig(&rig) : NULL;
}

const char *web_rig_values(const char *text) {
    jib_rig rig;
    if (!web_parse_rig(&rig, text))
        return NULL;
    json_t *values = json_object();
    for (int i = 0; i < jib_param_count(); i++) {
        const char *key = jib_param_at(i)->key;
        jib_vec2 value;
        jib_rig_get(&rig, key, &value);
        json_object_set_new(values, key,
                            value.x == JIB_OFF ? json_null() : json_pack("[ff]", value.x, value.y));
    }
    return web_reply_json(values);
}

static bool set_key(jib_rig *rig, const char *key, jib_vec2 value) {
    const jib_param *param = jib_param_find(key);
    if (jib_rig_set(rig, key, value) == JIB_OK)
        return true;
    snprintf(web_fault.text, sizeof web_fault.text, "%s %s", key,
             param ? param->rule : "is not a key");
    return false;
}

const char *web_rig_set(const char *text, const char *key, double x, double y) {
    jib_rig rig;
    bool set = web_parse_rig(&rig, text) && set_key(&rig, key, (jib_vec2){x, y});
    return set ? web_reply_rig(&rig) : NULL;
}

static bool is_corner(const jib_param *param) {
    return param->type == JIB_PARAM_PAIR &&
           (strstr(param->key, "min") || strstr(param->key, "max"));
}

/* The corners of a group's boxes come all together or not at all. */
static bool go_together(const jib_param *a, const jib_param *b) {
    return a == b || (is_corner(a) && is_corner(b) && jib_same_group(a->key, b->key));
}

const char *web_rig_switch(const char *text, const char *key, bool on) {
    const jib_param *switched = jib_param_find(key);
    jib_rig rig;
    if (!web_parse_rig(&rig, text))
        return NULL;
    for (int i = 0; switched && i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        if (go_together(param, switched))
            jib_rig_set(&rig, param->key, on ? param->suggested : param->default_value);
    }
    return web_reply_rig(&rig);
}

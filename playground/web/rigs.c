/* Reading and editing a rig's text. */
#include "reply.h"
#include "rig_write.h"
#include "text.h"
#include "web.h"

#include <stdlib.h>
#include <string.h>

const char *web_rig_read(const char *bytes, size_t size, const char *name) {
    jib_rig rig;
    return jib_rig_parse(&rig, bytes, size, name, &web_fault) ? web_reply_rig(&rig) : NULL;
}

const char *web_rig_schema(const char *bytes, size_t size) {
    char *text = malloc(size + 1);
    if (!text)
        return web_reply(NULL);
    memcpy(text, bytes, size);
    json_t *root = jib_decode_text(&text, &size, "rig", &web_fault)
                       ? jib_parse_json(text, size, JSON_DECODE_INT_AS_REAL, "rig", &web_fault)
                       : NULL;
    json_t *schema = json_pack("O?", json_object_get(root, "$schema"));
    json_decref(root);
    free(text);
    return web_reply_json(schema);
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

static bool share_group(const jib_param *a, const jib_param *b) {
    return a == b || jib_same_group(a->key, b->key);
}

/* Returns whether the rig is then valid. */
static bool copy_keys(jib_rig *rig, const jib_rig *from, const jib_param *first,
                      bool (*related)(const jib_param *, const jib_param *)) {
    for (int i = 0; first && i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        jib_vec2 value;
        if (related(param, first) && jib_rig_get(from, param->key, &value) == JIB_OK)
            jib_rig_set(rig, param->key, value);
    }
    return jib_rig_validate(rig, NULL) == JIB_OK;
}

static void suggest_keys_that_are_off(jib_rig *rig) {
    for (int i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        jib_vec2 value;
        if (jib_rig_get(rig, param->key, &value) == JIB_OK && value.x == JIB_OFF)
            jib_rig_set(rig, param->key, param->suggested);
    }
}

const char *web_rig_switch(const char *text, const char *base, const char *key, bool on) {
    jib_rig rig, from = jib_rig_default();
    if (!web_parse_rig(&rig, text) || (on && !web_parse_rig(&from, base)))
        return NULL;
    if (on)
        suggest_keys_that_are_off(&from);
    copy_keys(&rig, &from, jib_param_find(key), go_together);
    return web_reply_rig(&rig);
}

/* No rule spans two groups, so a whole group can always go back. */
const char *web_rig_revert(const char *text, const char *base, const char *key) {
    jib_rig rig, from;
    if (!web_parse_rig(&rig, text) || !web_parse_rig(&from, base))
        return NULL;
    if (!copy_keys(&rig, &from, jib_param_find(key), go_together))
        copy_keys(&rig, &from, jib_param_find(key), share_group);
    return web_reply_rig(&rig);
}

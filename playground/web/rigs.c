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
        json_object_set_new(values, key, web_pair(value));
    }
    return web_reply_json(values);
}

static bool set_key(jib_rig *rig, const char *key, json_t *pair) {
    const jib_param *param = jib_param_find(key);
    jib_vec2 value = {JIB_OFF, JIB_OFF};
    json_unpack(pair, "[FF]", &value.x, &value.y);
    if (jib_rig_set(rig, key, value) == JIB_OK)
        return true;
    snprintf(web_fault.text, sizeof web_fault.text, "%s %s", key,
             param ? param->rule : "is not a key");
    return false;
}

const char *web_rig_set(const char *text, const char *keys) {
    jib_rig rig;
    bool set = web_parse_rig(&rig, text);
    json_t *changes = json_loads(keys, JSON_DECODE_INT_AS_REAL, NULL), *pair;
    const char *key;
    json_object_foreach(changes, key, pair) {
        set = set && set_key(&rig, key, pair);
    }
    json_decref(changes);
    return set ? web_reply_rig(&rig) : NULL;
}

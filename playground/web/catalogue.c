/* What the page builds its controls from. */
#include "reply.h"
#include "scenes.h"
#include "web.h"

static json_t *describe_param(const jib_param *param) {
    static const char *const types[] = {[JIB_PARAM_NUMBER] = "number",
                                        [JIB_PARAM_PAIR] = "pair",
                                        [JIB_PARAM_BOOL] = "bool",
                                        [JIB_PARAM_INTEGER] = "integer",
                                        [JIB_PARAM_CHOICE] = "choice"};
    json_t *choices = json_array();
    for (const char *const *choice = param->choices; choice && *choice; choice++)
        json_array_append_new(choices, json_string(*choice));
    return json_pack("{ss ss ss ss ss so sf sf so so}", "key", param->key, "stage", param->stage,
                     "help", param->help, "type", types[param->type], "unit",
                     jib_unit_name(param->unit), "choices", choices, "min", param->slider_min,
                     "max", param->slider_max, "default", web_pair(param->default_value),
                     "suggested", web_pair(param->suggested));
}

static json_t *describe_preset(int index) {
    jib_rig rig = jib_preset(jib_preset_name(index));
    jib_rig_text json = jib_rig_to_json(&rig);
    return json_pack("{ss ss ss sb}", "name", jib_preset_name(index), "help",
                     jib_preset_help(index), "rig", json.text, "forGames",
                     index < jib_game_preset_count());
}

/* A scene that is always for two offers no choice of players. */
static json_t *describe_scene(const pg_scene *scene) {
    json_t *keys = json_array();
    for (const pg_help *help = scene->help; help && help->keys; help++)
        json_array_append_new(keys, json_pack("[ss]", help->keys, help->action));
    return json_pack("{ss ss ss si so}", "name", scene->name, "about", scene->about, "preset",
                     scene->preset, "players", scene->min_players > 1 ? 1 : scene->max_players,
                     "keys", keys);
}

const char *web_catalogue(void) {
    json_t *params = json_array(), *presets = json_array(), *scenes = json_array();
    for (int i = 0; i < jib_param_count(); i++)
        json_array_append_new(params, describe_param(jib_param_at(i)));
    for (int i = 0; i < jib_preset_count(); i++)
        json_array_append_new(presets, describe_preset(i));
    for (int i = 0; pg_scene_at(i); i++)
        json_array_append_new(scenes, describe_scene(pg_scene_at(i)));
    if (web_map.scene)
        json_array_append_new(scenes, describe_scene(web_map.scene));
    return web_reply_json(
        json_pack("{so so so}", "params", params, "presets", presets, "scenes", scenes));
}

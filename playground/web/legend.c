/* The names of the guides that are on show. */
#include "../internal.h"
#include "deck.h"
#include "reply.h"
#include "web.h"

static void note_colors(int camera, uint32_t colors[JIB_ROLE_COUNT]) {
    jib_shape shapes[PG_MAX_SHAPES];
    if (deck.shown->cameras[camera].replay.started)
        for (int i = pg_shapes(deck.shown, camera, shapes); i-- > 0;)
            colors[shapes[i].role] = shapes[i].color | 0xff;
}

const char *web_legend(void) {
    uint32_t colors[JIB_ROLE_COUNT] = {0};
    json_t *legend = json_object();
    if (deck.shown && deck.settings.options.shapes)
        for (int camera = 0; camera < pg_camera_count(deck.shown); camera++)
            note_colors(camera, colors);
    for (int role = 0; role < JIB_ROLE_COUNT; role++)
        if (colors[role])
            json_object_set_new(legend, jib_role_name(role), json_sprintf("#%08x", colors[role]));
    if (deck.shown && pg_shows_insets(deck.shown, 0))
        json_object_set_new(legend, "insets", json_sprintf("#%08x", PG_INSETS));
    return web_reply_json(legend);
}

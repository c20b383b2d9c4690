/* What the page is told of the deck on each frame. */
#include "deck.h"
#include "reply.h"
#include "scenes.h"
#include "survey.h"

#include <math.h>

/* A zone's zoom is not the user's to reset. */
static bool is_zoomed(void) {
    const pg_camera *first = &deck.game.cameras[0];
    return deck.shown == &deck.game && jib_camera_live(&first->replay.camera).zone < 0 &&
           (jib_camera_zoom_goal(&first->replay.camera) != first->chosen.rig.zoom.start ||
            fmod(first->turn, 360) != 0);
}

static json_t *describe_tape(const web_tape *tape, int32_t measured) {
    return json_pack(
        "{ss sf sf si si sb sb sb sb sb sb}", "scene", tape->scene->name, "start", tape->start,
        "end", tape->end, "rows", tape->rows, "measured", measured, "outdated",
        web_survey_is_outdated(), "long", web_survey_is_slow(tape), "hadRigs",
        (tape->events & WEB_RIG_EVENTS) != 0, "outOfPlace", tape->out_of_place, "ofMap",
        tape->scene == web_map.scene && !tape->borrows_scene, "logsCamera", tape->logs_camera);
}

const char *web_deck_describe(int32_t measured) {
    const char *source = deck.on_take ? "take" : deck.game.options.demo ? "demo" : "play";
    pg_subject subject = {0};
    if (deck.shown == &deck.game)
        deck.game.scene->subject(&deck.game.state, &subject);
    json_t *state =
        json_pack("{ss ss sb sb sb sb sf si si}", "source", source, "caption", subject.status,
                  "paused", deck.paused, "recording", deck.recording, "live",
                  !deck.on_take && !deck.looking_back, "zoomed", is_zoomed(), "time", deck.playhead,
                  "tapes", deck.tapes, "recordings", deck.recordings);
    json_object_update_new(
        state, json_pack("{sb sb}", "split", web_deck_is_split(), "merged", web_deck_is_merged()));
    json_object_update_new(state, describe_tape(web_deck_tape(), measured));
    return web_reply_json(state);
}

/* Where targets are on screen, and where the view may be for them to stay there. */
#include "sight.h"
#include "targets.h"

void jib_watch(watch_list *list, const inputs *in, double time_left) {
    list->count = 0;

    FOR_EACH_SLOT (slot, in->settings.manual ? 0 : in->targets.framed) {
        struct jib_member member = member_at(&in->targets, slot);
        list->bodies[list->count++] =
            (watched){ramp_at(member.path, time_left),
                      least(member.half_size.x, member.half_size.y), 0, slot};
    }
}

double jib_off_screen(const inputs *in, viewpoint view, jib_vec2 point) {
    jib_vec2 at = vec_scale(vec_turn(vec_sub(point, view.position), view.turn), view.zoom);
    return most(fabs(at.x) - in->settings.half_view.x, fabs(at.y) - in->settings.half_view.y);
}

/* Screen px from the centre that a body may be. */
static jib_vec2 reach_of(const watched *body, const inputs *in) {
    return vec_add(in->settings.half_view, vec(body->allowed, body->allowed));
}

box jib_sight(const watch_list *list, const inputs *in, viewpoint view) {
    box moves = EVERYWHERE;
    for (int32_t i = 0; i < list->count; i++) {
        const watched *body = &list->bodies[i];
        jib_vec2 at = vec_turn(vec_sub(body->point, view.position), view.turn);
        moves = box_within(box_round(at, vec_scale(reach_of(body, in), 1 / view.zoom)), moves);
    }
    return moves;
}

jib_vec2 jib_keep_seen(const watch_list *list, const inputs *in, viewpoint view) {
    box moves = jib_sight(list, in, view);
    jib_vec2 move = box_clamp(moves, vec(0, 0));
    double slack = rounding_slack_at(view.position);
    if (fabs(move.x) + fabs(move.y) <= slack)
        return view.position;
    move = box_clamp(moves,
                     vec_add_scaled(move, vec_unit(move), slack)); /* rounding must not undo it */
    return vec_add(view.position, vec_unturn(move, view.turn));
}

double jib_zoom_to_see(const watch_list *list, const inputs *in, jib_vec2 turn) {
    double scale = 1 / FAR;
    for (int32_t i = 0; i < list->count; i++)
        for (int32_t j = 0; j < i; j++) {
            const watched *a = &list->bodies[i], *b = &list->bodies[j];
            jib_vec2 apart = vec_turn(vec_sub(a->point, b->point), turn);
            jib_vec2 room = vec_add(reach_of(a, in), reach_of(b, in));
            scale = most(scale, most(fabs(apart.x) / room.x, fabs(apart.y) / room.y));
        }
    return 1 / scale;
}

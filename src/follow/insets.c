/* Measuring the part of the view that is clear, and keeping the targets in it. */
#include "insets.h"
#include "confine.h"
#include "targets.h"

void jib_measure_clear(struct jib_settings *set) {
    jib_vec2 low = {set->insets.left, set->insets.top},
             high = {set->insets.right, set->insets.bottom};
    jib_vec2 asked = vec_scale(vec_add(low, high), 0.5);
    jib_vec2 covered = vec_least(asked, vec_scale(set->half_view, 1 - LEAST_CLEAR));
    jib_vec2 share = {asked.x > 0 ? covered.x / asked.x : 0, asked.y > 0 ? covered.y / asked.y : 0};
    set->half_clear = vec_sub(set->half_view, covered);
    set->clear_centre =
        vec_mul(vec_mul(vec_sub(low, high), share), vec(0.5, set->y_up ? -0.5 : 0.5));
}

/* A member that leaves the screen is let go by degrees: it counts as far inside as it is outside.
 */
static jib_vec2 mirrored_onto_screen(const inputs *in, viewpoint view, jib_vec2 point) {
    jib_vec2 at = on_screen(view, point);
    jib_vec2 edge = box_clamp(box_round(vec(0, 0), in->settings.half_view), at);
    at = vec_milder(vec_sub(vec_scale(edge, 2), at), edge);
    return vec_add(view.position, to_world_axes(vec_scale(at, 1 / view.zoom), view.turn));
}

jib_vec2 jib_uncovering(const inputs *in, viewpoint view, jib_vec2 last, jib_vec2 goal,
                        double to_go) {
    uint32_t framed = in->settings.manual ? 0 : in->targets.framed;
    box moves = EVERYWHERE;
    FOR_EACH_SLOT (slot, framed) {
        const body *b = &in->targets.bodies[slot];
        jib_vec2 point = box_clamp(watched_box(in), position_of(b, to_go));
        if (slot != first_slot(framed) && !(in->features & USES_FIT))
            point = mirrored_onto_screen(in, view, position_of(b, to_go));
        moves = box_within(moves_to_clear(in, view, point, b->half_size), moves);
    }
    jib_vec2 move = move_under_insets(in, moves, view.zoom);
    if (in->rig.window.platform_snap > 0 && in->targets.ever_grounded && !in->targets.grounded) {
        jib_vec2 kept = vec_milder(last, to_view_axes(vec_sub(goal, view.position), view.turn));
        kept = box_clamp(moves, on_axes(1U << falling_axis(in), kept, vec(0, 0)));
        move = move_under_insets(in, (box){kept, kept}, view.zoom);
    }
    return on_axes(travelling_axes(&in->rig), vec(0, 0), move);
}

jib_vec2 jib_move_in_sight(const inputs *in, viewpoint view, jib_vec2 move, double ahead,
                           double to_go) {
    const body *b = first_framed(&in->targets);
    box sight = moves_to_clear(in, view, position_of(b, to_go), b->half_size);
    jib_vec2 travel = to_view_axes(vec_scale(b->velocity, ahead), view.turn);
    sight = box_with(box_within(box_shifted(sight, travel), sight), vec(0, 0));
    return to_world_axes(box_clamp(sight, to_view_axes(move, view.turn)), view.turn);
}

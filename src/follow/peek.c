/* Easing a peek out and back, and letting go of a restored view. */
#include "peek.h"
#include "confine.h"
#include "follow.h"
#include "limit.h"

jib_vec2 jib_held_view(const struct jib_follow *follow, const struct jib_confine *confine,
                       const inputs *in, jib_vec2 focus, const time_step *now) {
    const frustum *f = &follow->frustum;
    const body *b = held_body(in);
    jib_vec2 target =
        b == followed_body(&in->targets) ? follow->target : position_of(b, now->to_go);
    target = vec_add(target, inset_shift(in, f->scale, f->turn));
    box walls = walls_of(follow, in);
    focus =
        in->features & USES_LIMIT ? limited(in, f, walls, target, focus) : box_clamp(walls, focus);
    if (!now->outline->polygon)
        return focus;
    return jib_nearest_view(confine, in, now, (viewpoint){focus, f->turn, f->zoom});
}

/* As much of a look from `held` as stays within the walls, and keeps the first body in sight. */
static jib_vec2 allowed_look(const struct jib_follow *follow, const inputs *in, jib_vec2 held,
                             jib_vec2 look, double to_go) {
    const frustum *f = &follow->frustum;
    const body *b = first_framed(&in->targets);
    box sight = moves_to_clear(in, (viewpoint){held, f->turn, f->zoom}, position_of(b, to_go),
                               b->half_size);
    look = box_clamp(box_with(sight, vec(0, 0)), to_view_axes(look, f->turn));
    box walls = box_with(box_shifted(walls_of(follow, in), vec_scale(held, -1)), vec(0, 0));
    return on_axes(ruled_axes(&in->rig), vec(0, 0), box_clamp(walls, to_world_axes(look, f->turn)));
}

uint32_t jib_advance_peek(struct jib_follow *follow, const inputs *in, jib_vec2 held, double travel,
                          const time_step *now) {
    const jib_rig *rig = &in->rig;
    const frustum *f = &follow->frustum;
    double seconds = now->seconds, sharpness = rig->manual.peek_sharpness;
    follow->restored = approach(follow->restored, vec(0, 0), RESTORED_FADE, 0, f->zoom, travel);
    jib_vec2 wanted =
        screen_axes_to_world(in, f->turn, vec_mul(in->settings.peek, rig->manual.peek_distance));
    jib_vec2 goal = allowed_look(follow, in, vec_add(held, follow->restored), wanted, now->to_go);
    double looking = seconds_after(rig->manual.peek_delay, follow->peek_held, seconds);
    follow->peek_held += seconds;
    bool looks = in->targets.members && follow->peek_held >= rig->manual.peek_delay - INSTANT;
    looking = looks ? looking : 0;
    if (!looks || looking < seconds)
        follow->peek =
            approach(follow->peek, vec(0, 0), JIB_OFF, sharpness, f->zoom, seconds - looking);
    if (looks)
        follow->peek = approach(follow->peek, goal, JIB_OFF, sharpness, f->zoom, looking);
    uint32_t axes = nonzero_axes(follow->peek) | nonzero_axes(follow->restored);
    return (axes | (in->targets.members ? nonzero_axes(wanted) : 0)) & ~ruled_axes(rig);
}

void jib_restore_position(struct jib_follow *follow, const struct jib_confine *confine,
                          const inputs *in, jib_vec2 position, const time_step *now) {
    if (!in->targets.members) {
        jib_place_follow(follow, position);
        return;
    }
    struct jib_frame *frame = &follow->frame;
    frame->focus = on_axes(ruled_axes(&in->rig), position, frame->focus);
    jib_vec2 held = jib_held_view(follow, confine, in, jib_focus_on_rail(follow, in, now), now);
    follow->restored = allowed_look(follow, in, held, vec_sub(position, held), now->to_go);
    follow->position = vec_add(held, follow->restored);
}

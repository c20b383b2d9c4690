/* Easing a peek out and back, and letting go of a restored view. */
#include "peek.h"
#include "confine.h"
#include "follow.h"
#include "insets.h"
#include "limit.h"

/* The nearest point to `position` that the limits allow a view that does not look away. */
static jib_vec2 within_limits(const struct jib_follow *follow, const inputs *in, box walls,
                              jib_vec2 position, double to_go) {
    const frustum *f = &follow->frustum;
    const body *b = held_body(in);
    jib_vec2 target = b == followed_body(&in->targets) ? follow->target : position_of(b, to_go);
    target = vec_add(target, inset_shift(in, f->scale, f->turn));
    return in->features & USES_LIMIT ? limited(in, f, walls, target, position)
                                     : box_clamp(walls, position);
}

/* Where the limits and the place would hold a view that rests at `focus`. */
static jib_vec2 held_view(const struct jib_follow *follow, const struct jib_confine *confine,
                          const inputs *in, jib_vec2 focus, const time_step *now) {
    const frustum *f = &follow->frustum;
    focus = within_limits(follow, in, walls_of(follow, in), focus, now->to_go);
    if (!now->outline->polygon)
        return focus;
    return jib_nearest_view(confine, in, now, (viewpoint){focus, f->turn, f->zoom}, vec(0, 0));
}

/* As much of a look from `held` as stays within the walls, and keeps the first body in sight. */
static jib_vec2 allowed_look(const struct jib_follow *follow, const inputs *in, jib_vec2 held,
                             jib_vec2 look, double ahead, double to_go) {
    const frustum *f = &follow->frustum;
    look = jib_move_in_sight(in, (viewpoint){held, f->turn, f->zoom}, look, ahead, to_go);
    box walls = box_with(box_shifted(walls_of(follow, in), vec_scale(held, -1)), vec(0, 0));
    return box_clamp(walls, look);
}

/* A look along one axis of a turned view has a little of the other, by rounding. */
static uint32_t axes_of_look(jib_vec2 look, double zoom) {
    jib_vec2 pixels = vec_scale(look, zoom);
    return (uint32_t)((fabs(pixels.x) > LANDING_GAP) | (fabs(pixels.y) > LANDING_GAP) << 1);
}

/* Eases the peek toward `look`, and its share toward 1 on the `axes` that it is asked on. */
static void ease_peek(struct jib_follow *follow, const inputs *in, jib_vec2 look, uint32_t axes,
                      double seconds) {
    double sharpness = in->rig.manual.peek_sharpness, zoom = follow->frustum.zoom;
    jib_vec2 share = on_axes(axes | axes_of_look(follow->restored, zoom), vec(1, 1), vec(0, 0));
    follow->peek =
        approach(follow->peek, on_axes(axes, look, vec(0, 0)), JIB_OFF, sharpness, zoom, seconds);
    follow->peek_share = approach(follow->peek_share, share, JIB_OFF, sharpness, 1, seconds);
}

jib_vec2 jib_peeking_goal(struct jib_follow *follow, const struct jib_confine *confine,
                          const inputs *in, jib_vec2 focus, double travel, const time_step *now) {
    const jib_rig *rig = &in->rig;
    const frustum *f = &follow->frustum;
    jib_vec2 held = held_view(follow, confine, in, focus, now);
    jib_vec2 wanted =
        screen_axes_to_world(in, f->turn, vec_mul(in->settings.peek, rig->manual.peek_distance));
    follow->restored = approach(follow->restored, vec(0, 0), RESTORED_FADE, 0, f->zoom, travel);
    follow->restored = allowed_look(follow, in, held, follow->restored, 0, now->to_go);

    double looking = seconds_after(rig->manual.peek_delay, follow->peek_held, now->seconds);
    follow->peek_held += now->seconds;
    bool looks = in->targets.members && follow->peek_held >= rig->manual.peek_delay - INSTANT;
    if (!looks || looking < now->seconds)
        ease_peek(follow, in, vec(0, 0), 0, now->seconds - (looks ? looking : 0));
    if (looks)
        ease_peek(follow, in,
                  allowed_look(follow, in, vec_add(held, follow->restored), wanted, PEEK_AHEAD,
                               now->to_go),
                  axes_of_look(wanted, f->zoom) & ~ruled_axes(rig), looking);

    /* The view is at an upright wall already. It may be far from an outline's hold or a limit's, so
     * those come in by degrees. The limits then give way as far as the goal is beyond them. */
    jib_vec2 share = follow->peek_share, look = vec_add(follow->peek, follow->restored);
    jib_vec2 base = box_clamp(walls_of(follow, in), focus), far = vec_add(held, look);
    jib_vec2 goal = vec_add(vec_add(base, vec_mul(vec_sub(held, base), share)), look);
    jib_vec2 beyond = vec_sub(far, within_limits(follow, in, EVERYWHERE, far, now->to_go));
    follow->shift = vec_add(follow->shift, vec_mul(beyond, share));
    return on_axes(nonzero_axes(share), goal, focus);
}

void jib_restore_position(struct jib_follow *follow, const struct jib_confine *confine,
                          const inputs *in, jib_vec2 position, const time_step *now) {
    if (!in->targets.members) {
        jib_place_follow(follow, position);
        return;
    }
    follow->frame.focus = on_axes(ruled_axes(&in->rig), position, follow->frame.focus);
    jib_follow(follow, confine, in, now);
    jib_vec2 held = held_view(follow, confine, in, jib_focus_on_rail(follow, in, now), now);
    follow->restored = allowed_look(follow, in, held, vec_sub(position, held), 0, now->to_go);
    follow->peek_share =
        on_axes(axes_of_look(follow->restored, follow->frustum.zoom), vec(1, 1), vec(0, 0));
    follow->position = vec_add(held, follow->restored);
}

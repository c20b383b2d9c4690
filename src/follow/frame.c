/* The frame's rules beyond a plain window: drift, the speed-up zone, locks and scrolling. */
#include "frame.h"
#include "../level/places.h"
#include "targets.h"

/* One step, along the axes that the frame lies on. */
typedef struct frame_step {
    const inputs *in;
    const frustum *frustum;
    segment aim;
    jib_vec2 half_size;
    jib_vec2 slip; /* by how much a given velocity takes the target further than it moves */
    double seconds;
    double grounded; /* the seconds, at the step's end, for which the target is on the ground */
    double *closed, *to_ground;
    bool keeps_to_walls;
} frame_step;

/* The furthest that the focus recentres in this step. */
JIB_INLINE double drift_reach(const frame_step *s, int axis) {
    double drift = along(s->in->rig.window.drift, axis);
    double snap =
        axis == falling_axis(s->in) ? most(s->in->rig.window.platform_snap - drift, 0) : 0;
    return drift * s->seconds + snap * s->grounded;
}

JIB_INLINE double speed_down(const inputs *in, jib_vec2 turn) {
    return vec_dot(to_view_axes(followed_body(&in->targets)->velocity, turn), in->settings.down);
}

JIB_INLINE double seconds_on_ground(struct jib_frame *frame, const inputs *in, jib_vec2 turn,
                                    double seconds) {
    if (in->targets.grounded || in->targets.ever_grounded)
        return in->targets.grounded ? seconds : 0;
    bool rests = fabs(speed_down(in, turn)) <= in->rig.ease.rest_speed;
    frame->rest = rests ? least(frame->rest, GROUND_TIME) + seconds : 0;
    return clamp(frame->rest - GROUND_TIME, 0, seconds);
}

/* A climb, which pushes the window's top, also brings that top down by as much. So the view
 * recentres and sees above, as it does on the ground. Returns the focus. */
JIB_INLINE double climbed(const frame_step *s, double focus, int axis) {
    const inputs *in = s->in;
    double up = -along(in->settings.down, axis), aim = along(s->aim.to, axis);
    /* On the ground it opens again, unless the target rises faster than the snap can follow. */
    if (s->grounded > INSTANT && -speed_down(in, s->frustum->turn) < in->rig.window.platform_snap)
        *s->closed = 0;
    range window = window_range(&in->rig, s->half_size, s->frustum->scale, axis);
    double top = most(up > 0 ? window.high : -window.low, 0);
    double open = top * (1 - *s->closed), push = up * (aim - focus) - open;
    if (push <= 0)
        return focus;
    open = most(open - push, 0);
    *s->closed = top > 0 ? 1 - open / top : 0;
    return aim - up * open;
}

/* Toward the aim, and once there, with it as far as `reach` allows. */
JIB_INLINE double drifted(double focus, double aim_from, double aim_to, double reach) {
    double gap = aim_from - focus, way = gap > 0 ? 1 : -1, travel = aim_to - aim_from;
    double closing = reach - way * travel;
    if (fabs(gap) > tolerance_of(focus) && closing <= fabs(gap))
        return focus + way * reach;
    if (fabs(travel) <= reach)
        return aim_to;
    double share = closing > fabs(gap) ? fabs(gap) / closing : 0; /* of the step, until they meet */
    return focus + way * reach * share + clamp(travel, -reach, reach) * (1 - share);
}

/* The focus follows a share of the target's outward travel beyond the inner box. */
static double sped_up(const frame_step *s, double from, double to, int axis) {
    const jib_rig *rig = &s->in->rig;
    range inner = box_holding(rig->speedup.inner_min, rig->speedup.inner_max, s->half_size, axis);
    double aim = along(s->aim.from, axis);
    double travel = along(s->aim.to, axis) - aim + along(s->slip, axis);
    double beyond = aim + travel - from - (travel > 0 ? inner.high : inner.low);
    double move = rig->speedup.ratio * milder(beyond, travel);
    if (fabs(move) <= tolerance_of(from)) /* rounding must not stop a drift */
        return to;
    return move > 0 ? most(to, from + move) : least(to, from + move);
}

/* Each rule overrides the one before it. `start` is where the focus began the step. */
JIB_INLINE double held_focus(const frame_step *s, double focus, double start, double aim,
                             int axis) {
    const inputs *in = s->in;
    const jib_rig *rig = &in->rig;
    bool speedup = rig->speedup.inner_min.x != JIB_OFF;
    if (in->settings.manual || !(in->features & USES_WINDOW || speedup))
        focus = aim;
    else if (in->features & USES_WINDOW)
        focus = focus_holding(focus, aim, window_range(rig, s->half_size, s->frustum->scale, axis));
    if (!(in->features & USES_FRAME_RULES))
        return focus;
    if (speedup && !in->settings.manual)
        focus = focus_holding(
            focus, aim,
            box_holding(rig->speedup.outer_min, rig->speedup.outer_max, s->half_size, axis));
    if (one_way_axes(rig) >> axis & 1)
        focus = along(rig->axis.forward, axis) > 0 ? most(focus, start) : least(focus, start);
    const box *walls = &s->frustum->centres;
    return s->keeps_to_walls ? clamp(focus, along(walls->min, axis), along(walls->max, axis))
                             : focus;
}

/* The focus goes on to the height of the last ground while the target is in the air again, but
 * never past the target. So a run of quick jumps up ledges does not leave the view behind. */
JIB_INLINE double snap_in_air(const frame_step *s, double gap) {
    double reach = s->in->rig.window.platform_snap * (s->seconds - s->grounded);
    return clamp(milder(*s->to_ground, gap), -reach, reach);
}

JIB_INLINE void note_ground(const frame_step *s, double moved, double gap) {
    double left = milder(*s->to_ground - moved, *s->to_ground);
    *s->to_ground = s->grounded > INSTANT ? gap : milder(left, gap);
}

JIB_INLINE focus_move following(const frame_step *s, double focus, int axis) {
    const inputs *in = s->in;
    double aim_from = along(s->aim.from, axis), aim_to = along(s->aim.to, axis);
    double from = held_focus(s, focus, focus, aim_from, axis);
    bool snaps =
        axis == falling_axis(in) && in->rig.window.platform_snap > 0 && in->features & USES_WINDOW;
    double reach = drift_reach(s, axis), snap = snaps ? snap_in_air(s, aim_to - from) : 0;
    double to = from + snap;
    if (reach > 0)
        to = drifted(to, aim_from, aim_to, reach);
    if (snaps)
        to = climbed(s, to, axis);
    if (in->rig.speedup.inner_min.x != JIB_OFF)
        to = sped_up(s, from, to, axis);
    to = held_focus(s, to, from, aim_to, axis);
    if (snaps)
        note_ground(s, to - focus, aim_to - to);
    bool pushed =
        reach == 0 && fabs(snap) <= tolerance_of(to) && !(in->features & USES_FRAME_RULES);
    return pushed ? pushed_by(from, to, aim_to - aim_from) : (focus_move){from, to, 1};
}

static focus_move travelling(const frame_step *s, double focus, double speed, bool confined,
                             int axis) {
    box walls = confined ? s->frustum->centres : EVERYWHERE;
    double low = along(walls.min, axis), high = along(walls.max, axis);
    double from = clamp(focus, low, high);
    return (focus_move){from, clamp(from + speed * s->seconds, low, high), 1};
}

JIB_INLINE focus_move frame_axis(const frame_step *s, double focus, int axis) {
    const inputs *in = s->in;
    const jib_rig *rig = &in->rig;
    if (!(in->features & USES_FRAME_RULES))
        return in->features & USES_DRIFT && (drift_reach(s, axis) > 0 || axis == falling_axis(in))
                   ? following(s, focus, axis)
                   : windowed(in, focus, s->aim, s->half_size, s->frustum->scale, axis);
    if (locked_axes(rig) >> axis & 1)
        return travelling(s, focus, 0, rig->confine.soft, axis);
    if (scrolling_axes(rig) >> axis & 1)
        return travelling(s, focus, along(rig->scroll.speed, axis), true, axis);
    return following(s, focus, axis);
}

static void move_straight(focus_move moves[2], jib_vec2 from, jib_vec2 to) {
    moves[0] = (focus_move){from.x, to.x, 1};
    moves[1] = (focus_move){from.y, to.y, 1};
}

/* Along the view's axes, from the focus. A wall holds only the goal: held by turns in the window
 * and the place, the focus would creep along it. */
static void move_turned(focus_move moves[2], frame_step *s, jib_vec2 focus, jib_vec2 first_turn) {
    jib_vec2 turn = s->frustum->turn;
    s->aim = (segment){vec_turn(vec_sub(s->aim.from, focus), first_turn),
                       vec_turn(vec_sub(s->aim.to, focus), turn)};
    s->slip = vec_turn(s->slip, turn);
    s->half_size = turned_extent(s->half_size, turn);
    s->keeps_to_walls = false;
    focus_move x = frame_axis(s, 0, 0), y = frame_axis(s, 0, 1);
    move_straight(moves, vec_add(focus, vec_unturn(vec(x.from, y.from), first_turn)),
                  vec_add(focus, vec_unturn(vec(x.to, y.to), turn)));
}

/* ---- Scrolling along a rail ---- */

static jib_vec2 segment_end(const jib_rail *rail, int32_t index) {
    return rail->points[index + 1 < rail->point_count ? index + 1 : index];
}

static jib_vec2 onto_segment(const jib_rail *rail, int32_t index, jib_vec2 point) {
    return jib_closest_on_segment(rail->points[index], segment_end(rail, index), point);
}

/* A focus that is still on its segment keeps it, so a rail may cross itself. */
static jib_vec2 board(struct jib_frame *frame, const jib_rail *rail) {
    jib_vec2 from = frame->focus, boarded = from;
    double tolerance = 1000 * tolerance_at(from), nearest = FAR;
    if (frame->segment < rail->point_count &&
        vec_distance(onto_segment(rail, frame->segment, from), from) <= tolerance)
        return from;
    for (int32_t i = 0; i < rail->point_count; i++) {
        jib_vec2 point = onto_segment(rail, i, from);
        if (vec_distance(point, from) < nearest - tolerance) {
            nearest = vec_distance(point, from);
            boarded = point;
            frame->segment = i;
        }
    }
    return boarded;
}

static void move_on_rail(focus_move moves[2], struct jib_frame *frame, const jib_rail *rail,
                         double distance) {
    jib_vec2 from = board(frame, rail), at = from;
    for (;; frame->segment++) {
        jib_vec2 way = vec_sub(segment_end(rail, frame->segment), at);
        bool arrives = distance >= vec_length(way) - tolerance_at(at);
        at = arrives ? segment_end(rail, frame->segment)
                     : vec_add_scaled(at, vec_unit(way), distance);
        distance = most(distance - vec_length(way), 0);
        frame->at_rail_end = arrives && frame->segment + 2 >= rail->point_count;
        if (!arrives || frame->at_rail_end)
            break;
    }
    move_straight(moves, from, at);
}

void jib_advance_frame(struct jib_frame *frame, focus_move moves[2], const inputs *in,
                       const frustum *f, jib_vec2 first_turn, const segment *aim,
                       const time_step *now) {
    const jib_rig *rig = &in->rig;
    const body *target = followed_body(&in->targets);
    frame_step s = {in,
                    f,
                    {vec_copy(&aim->from), vec_copy(&aim->to)},
                    target->half_size,
                    vec_scale(vec_sub(target->velocity, rate_over_ground(&in->targets)),
                              in->targets.velocity_given ? now->seconds : 0),
                    now->seconds,
                    seconds_on_ground(frame, in, f->turn, now->seconds),
                    &frame->closed,
                    &frame->to_ground,
                    rig->confine.soft || in->settings.manual};
    bool rides = in->features & USES_SCROLL && rig->scroll.on_rail;
    const jib_rail *rail = rides ? live_rail(&in->places, now->level) : NULL;
    if (rail) {
        move_on_rail(moves, frame, rail, vec_length(rig->scroll.speed) * now->seconds);
    } else if (frame_is_turned(in, f)) {
        move_turned(moves, &s, frame->focus, first_turn);
    } else {
        moves[0] = frame_axis(&s, frame->focus.x, 0);
        moves[1] = frame_axis(&s, frame->focus.y, 1);
    }
    frame->aim = vec_copy(&aim->to);
    frame->focus = vec(moves[0].to, moves[1].to);
    if (in->features & USES_SCROLL)
        frame->scrolled =
            vec_add(frame->scrolled, vec_sub(frame->focus, vec(moves[0].from, moves[1].from)));
}

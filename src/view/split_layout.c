/* Where the two sides of a split screen look. Each is its own camera's view, pulled toward the
 * other's by less than its slack: the way from its player to the edge behind. So it shows its
 * player and stays between the two cameras, and meets neither limit with a jolt. Time plays no
 * part, so neither does the frame rate.
 *
 * Spots are in device pixels from the pane's centre. A reach is a distance in pane sizes. */
#include "../math/motion.h"
#include "projection.h"
#include "split.h"

#define MARGIN 0.25 /* of the pane's shorter half: what a player keeps from the divider */
#define PARTING_REACH 0.45
#define TURNING_PARTED_REACH 1.4
#define FIXED_PARTED_REACH 2.0 /* its views have further to go */
#define PARTED_DEGREES 90.0    /* between two views that share nothing */
#define EVENNESS 0.33          /* the least weight that a view has in sharing a gap, of 1 */
#define TURN_GAP 0.5           /* half panes: the gap over which a parted view's pull turns round */

/* Players who are the wrong way round for a fixed divider change places on screen. They have passed
 * each other by PARTING_REACH, while each is still in the other's view. The first three are gaps
 * between them, in half panes. */
#define WIDEST_OVERLAP 0.3 /* the wrong way round */
#define PASSED_GAP 0.5
#define PASSING_KNEE 0.2
#define MOST_SHARE 0.5 /* of a view's slack: any more would show past both cameras' views */
#define SHARE_KNEE 0.12
#define SIDEWAYS                                                                                   \
    0.8 /* what a step along the divider counts for, so that they have longer to pass */

typedef struct parting {
    split_request in;
    jib_vec2 half;
    double margin;
    double zoom;     /* of a merged view */
    bool fixed;      /* the divider does not turn */
    jib_vec2 own[2]; /* the spots in the cameras' own views */
    jib_vec2 normal; /* of the divider, toward the second side */
    double far;      /* 0 to 1 over the second quarter of the way round a world that wraps */
    double reach;
    double parted; /* 0 to 1 */
} parting;

box jib_shown_box(const jib_view *view, box part) {
    box shown = NOWHERE;
    for (int i = 0; i < 4; i++) {
        jib_vec2 corner = vec(i & 1 ? part.max.x : part.min.x, i & 2 ? part.max.y : part.min.y);
        shown = box_with(shown, vec_add(view->position, step_to_world(view, corner)));
    }
    return shown;
}

void jib_keep_part_inside(jib_view *view, box part, box room) {
    box shown = jib_shown_box(view, part);
    jib_vec2 centre = vec_mix(shown.min, shown.max, 0.5);
    jib_vec2 held = box_clamp(centres_in_box(room, vec_sub(shown.max, centre)), centre);
    view->position = vec_add(view->position, vec_sub(held, centre));
}

/* Rounds the corner of min(value, limit) over `knee` to each side, and stays below both. */
static double soft_least(double value, double limit, double knee) {
    double near = most(knee - fabs(value - limit), 0);
    return least(value, limit) - (near > 0 ? near * near / (4 * knee) : 0);
}

box jib_side_box(jib_vec2 half, half_plane line, int32_t divider, int side) {
    box part = box_round(vec(0, 0), half);
    jib_vec2 *edge = side ? &part.min : &part.max;
    if (divider != JIB_DIVIDER_TURNING)
        *edge = divider == JIB_DIVIDER_LEVEL ? vec(edge->x, line.limit) : vec(line.limit, edge->y);
    return part;
}

static box whole_pane(const parting *p) {
    return box_round(vec(0, 0), p->half);
}

static jib_vec2 spot_of(const jib_view *view, jib_vec2 world) {
    return step_to_screen(view, vec_sub(world, view->position));
}

static void draw_at(jib_view *view, jib_vec2 world, jib_vec2 spot) {
    view->position = vec_sub(world, step_to_world(view, spot));
}

static double reach_across(const parting *p, jib_vec2 step) {
    return vec_length(vec(step.x / p->half.x, step.y / p->half.y)) / 2;
}

/* Of the numbers from `low` to `high`; midway between the two, if there are none. */
static double nearest_zero(double low, double high) {
    return low <= high ? clamp(0, low, high) : (low + high) / 2;
}

/* A camera that looks away, as in a shot, takes a stand-in for its player along. */
static void take_players(parting *p) {
    for (int i = 0; i < 2; i++) {
        const jib_view *view = &p->in.views[i];
        p->own[i] = box_clamp(whole_pane(p), spot_of(view, p->in.players[i]));
        p->in.players[i] = vec_add(view->position, step_to_world(view, p->own[i]));
    }
}

/* Brings the second player and view to the copy nearest the first, and returns by how much. */
static jib_vec2 take_nearest_copy(parting *p) {
    jib_vec2 shift = wrap_shift(p->in.players[1], p->in.players[0], p->in.wrap);
    p->in.players[1] = vec_add(p->in.players[1], shift);
    p->in.views[1].position = vec_add(p->in.views[1].position, shift);
    jib_vec2 gap = vec_sub(p->in.players[1], p->in.players[0]);
    for (int axis = 0; axis < 2; axis++)
        if (along(p->in.wrap, axis) > 0)
            p->far = most(p->far, 4 * fabs(along(gap, axis)) / along(p->in.wrap, axis) - 1);
    return shift;
}

/* The nearest copy changes on the far side of a world that wraps. By then a step toward it has
 * turned aside, to one that is the same for either copy. */
static jib_vec2 turned_aside(const parting *p, jib_vec2 step) {
    jib_vec2 wrap = p->in.wrap;
    return vec(wrap.x > 0 ? mix(step.x, wrap.y / 2, p->far) : step.x,
               wrap.y > 0 ? mix(step.y, wrap.x / 2, p->far) : step.y);
}

static void measure_parting(parting *p) {
    const jib_view *views = p->in.views;
    jib_vec2 gap = vec_sub(p->in.players[1], p->in.players[0]), wrap = p->in.wrap;
    jib_vec2 apart = vec_scale(step_to_screen(views, gap), p->zoom / views[0].zoom);
    jib_vec2 way = step_to_screen(views, vec_mix(gap, vec(wrap.y / 2, wrap.x / 2), p->far));
    double forced = p->far, end = TURNING_PARTED_REACH;
    p->normal = vec_is_zero(way) ? vec(1, 0) : vec_unit(way);
    if (p->fixed) {
        double turn = jib_wrap_degrees(views[1].rotation - views[0].rotation);
        p->normal = p->in.divider == JIB_DIVIDER_LEVEL ? vec(0, 1) : vec(1, 0);
        apart = vec_mix(vec_mul(apart, p->normal), apart, SIDEWAYS);
        forced = most(forced, fabs(turn) / PARTED_DEGREES);
        end = FIXED_PARTED_REACH;
    }
    p->reach = most(reach_across(p, apart), forced * end);
    p->parted = smoothstep(clamp((p->reach - PARTING_REACH) / (end - PARTING_REACH), 0, 1));
}

/* A camera's view, zoomed and turned about its player to match the other's. Zooming in shows
 * nothing new, so merged sides share the closer zoom. A turning divider needs one way up, so both
 * its sides have the first camera's. */
static jib_view matched_view(const parting *p, int side) {
    const jib_view *views = p->in.views, *own = &views[side];
    jib_pose pose = {.zoom = 1 / mix(1 / p->zoom, 1 / own->zoom, p->parted),
                     .rotation = views[0].rotation};
    if (p->fixed)
        pose.rotation =
            own->rotation - jib_wrap_degrees(own->rotation - pose.rotation) * (1 - p->parted);
    jib_view view = jib_view_of(pose, own->pane, own->y_up);
    draw_at(&view, p->in.players[side], p->own[side]);
    return view;
}

/* On one axis, in half panes: how far a view moves toward one that is `gap` ahead. The two share
 * the gap, so they meet until the players part. By then each moves half of its slack. */
static double pull_of(const parting *p, double spot, double other_spot, double gap) {
    const double ahead[] = {spot, -other_spot}; /* each player, toward the other view */
    double parted = p->parted, way = gap / sqrt(gap * gap + TURN_GAP * TURN_GAP);
    double middling[2], weights[2], moves[2], excess[2], takes[2];
    /* A small gap may change sign, so a view yields less with its player near either edge. */
    for (int i = 0; i < 2; i++)
        middling[i] = 1 - ahead[i] * ahead[i] + EVENNESS * (1 + gap * gap);
    for (int i = 0; i < 2; i++)
        weights[i] = mix(2 * middling[i] / (middling[0] + middling[1]), 1 + way * ahead[i], parted);
    double all = weights[0] + weights[1] + parted * (4 * p->reach - 2 * parted);
    /* A view slows over all its slack. The other takes on the excess, if it has slack for that. */
    for (int i = 0; i < 2; i++) {
        double slack = 1 + ahead[i];
        moves[i] = gap * weights[i] / all;
        excess[i] = moves[i] - soft_least(moves[i], slack, slack * (1 - parted / 2));
        takes[i] = smoothstep(clamp(slack - moves[i], 0, 1));
    }
    return moves[0] - excess[0] * mix(takes[1], 1, parted) + excess[1] * takes[0] * (1 - parted);
}

/* A wider view has nowhere to go until the other sticks out of it, by passing `overhang`. */
static double gap_past(double gap, double overhang) {
    double past = gap - overhang;
    return past > 0 ? past * past / (past + overhang) : 0;
}

static jib_vec2 pulled_spot(const parting *p, const jib_view views[2], int side) {
    jib_vec2 step = turned_aside(p, vec_sub(views[1].position, views[0].position));
    jib_vec2 gap = vec_scale(step_to_screen(&views[side], step), side ? -1 : 1);
    double overhang = most(1 - views[side].zoom / views[!side].zoom, 0), spot[2];
    for (int axis = 0; axis < 2; axis++) {
        double unit = along(gap, axis) < 0 ? -along(p->half, axis) : along(p->half, axis);
        double own = along(p->own[side], axis) / unit, other = along(p->own[!side], axis) / unit;
        double pull = pull_of(p, own, other, gap_past(along(gap, axis) / unit, overhang));
        spot[axis] = clamp(own - pull, -1, 1) * unit;
    }
    return vec(spot[0], spot[1]);
}

/* Moves a spot a share of the way to its side's outer edge. */
static jib_vec2 moved_outward(const parting *p, int side, jib_vec2 spot, double share) {
    jib_vec2 edge = vec_scale(p->half, side ? 1 : -1);
    return vec_add_scaled(spot, vec_mul(vec_sub(edge, spot), p->normal), share);
}

/* Puts the players in order for a fixed divider. As they part, each side comes to have its camera's
 * own framing, squeezed into its half of the pane. */
static void line_up(const parting *p, jib_vec2 spots[2]) {
    double gap = vec_dot(vec_sub(spots[1], spots[0]), p->normal) / vec_dot(p->half, p->normal);
    double passed = p->reach / PARTING_REACH;
    double wanted = soft_least(WIDEST_OVERLAP * (passed * passed - 1), PASSED_GAP, PASSED_GAP);
    double lack = -soft_least(gap - wanted, 0, PASSING_KNEE);
    double share = lack > 0 ? soft_least(lack / (2 - gap), MOST_SHARE, SHARE_KNEE) : 0;
    for (int side = 0; side < 2; side++)
        spots[side] = vec_mix(moved_outward(p, side, spots[side], share),
                              moved_outward(p, side, p->own[side], MOST_SHARE), p->parted);
}

/* As near the centre as leaves each player their margin, or else midway between them. */
static double limit_between(const parting *p, const jib_vec2 spots[2], jib_vec2 normal) {
    return nearest_zero(vec_dot(spots[0], normal) + p->margin,
                        vec_dot(spots[1], normal) - p->margin);
}

/* Where walls have the players drawn another way round than they are, it turns to stay between. */
static half_plane turning_divider(const parting *p, const jib_vec2 spots[2]) {
    jib_vec2 drawn = vec_sub(spots[1], spots[0]), normal = p->normal;
    double length = vec_length(drawn);
    double lack = least(length, 2 * p->margin) - vec_dot(drawn, normal);
    if (lack > 0 && p->parted > 0)
        normal = vec_unit(vec_add_scaled(normal, drawn, lack / (length * length)));
    return (half_plane){normal, limit_between(p, spots, normal)};
}

/* How far past the centre a side may reach: to its player, or to the edge of a camera's view. */
static double side_room(const parting *p, const jib_view views[2], int side) {
    const jib_view *view = &views[side];
    jib_vec2 inward = vec_scale(p->normal, side ? -1 : 1);
    double room = vec_dot(spot_of(view, p->in.players[side]), inward);
    double edge = vec_dot(p->half, p->normal);
    for (const jib_view *own = p->in.views; own < p->in.views + 2; own++)
        room = most(room,
                    vec_dot(spot_of(view, own->position), inward) + edge * view->zoom / own->zoom);
    return room;
}

/* Until the players have passed, each shows in the other's side. The divider keeps toward one who
 * is about to leave that side, and so has them in their own by then. */
static half_plane fixed_divider(const parting *p, const jib_view views[2],
                                const jib_vec2 spots[2]) {
    jib_vec2 normal = p->normal;
    double first = vec_dot(spots[0], normal), second = vec_dot(spots[1], normal);
    double limit = limit_between(p, spots, normal), edge = vec_dot(p->half, normal);
    if (first > second) {
        double ahead = most(edge - vec_dot(spot_of(&views[1], p->in.players[0]), normal), 0),
               behind = most(edge + vec_dot(spot_of(&views[0], p->in.players[1]), normal), 0);
        double margin = least((first - second) / 2, p->margin);
        limit = mix(first + margin, second - margin, ahead > 0 ? ahead / (ahead + behind) : 0);
    }
    limit = clamp(limit, -side_room(p, views, 1), side_room(p, views, 0));
    return (half_plane){normal, clamp(limit, -edge, edge)};
}

split_layout jib_lay_out_split(split_request request) {
    parting p = {.in = request,
                 .half = rect_half(request.views[0].pane.area),
                 .fixed = request.divider != JIB_DIVIDER_TURNING};
    p.margin = MARGIN * least(p.half.x, p.half.y);
    p.zoom = most(request.views[0].zoom, request.views[1].zoom);
    take_players(&p);
    split_layout out = {.copy = take_nearest_copy(&p)};
    measure_parting(&p);
    out.parted = p.parted;
    for (int side = 0; side < 2; side++)
        out.views[side] = matched_view(&p, side);
    jib_vec2 spots[] = {pulled_spot(&p, out.views, 0), pulled_spot(&p, out.views, 1)};
    if (p.fixed)
        line_up(&p, spots);
    for (int side = 0; side < 2; side++)
        draw_at(&out.views[side], p.in.players[side], spots[side]);
    out.line = p.fixed ? fixed_divider(&p, out.views, spots) : turning_divider(&p, spots);
    return out;
}

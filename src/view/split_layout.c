/* Where the two sides of a split screen look. Each player has a spot on a shared screen and a spot
 * in a side of their own, and is drawn at a mix of the two that their distance sets. All of it is
 * continuous in the views and the players, so it neither jumps nor depends on the frame rate.
 *
 * Spots are in device pixels from the pane's centre. A reach is a distance in pane sizes. */
#include "projection.h"
#include "split.h"

#define MARGIN 0.25 /* of the pane's shorter half: what a player keeps from a side's edges */
#define KNEE 1.25   /* margins from the edge of its room at which a view starts to slow */
#define PARTING_REACH 0.45
#define SPARE_REACH 0.3 /* the most that players are drawn further apart than that */
#define TURNING_PARTED_REACH 1.4
#define FIXED_PARTED_REACH 2.0 /* its views have further to go */
#define PARTED_DEGREES 90.0    /* between two views that share nothing */

/* Players who are the wrong way round for a fixed divider change places on screen. They pass each
 * other short of half a pane apart, while each is still in the other's view. */
#define PASSING_REACH 0.45
#define PASSING_RATE 0.5 /* of the players' own, until they have passed */

typedef struct parting {
    split_request in;
    jib_vec2 half;
    double margin;
    jib_vec2 own[2]; /* the spots in the cameras' own views */
    jib_view shared;
    box room;        /* round both cameras' views, so inside whatever box holds them */
    jib_vec2 apart;  /* from the first player to the second, on the shared screen */
    jib_vec2 way;    /* the same, turned aside toward the far side of a world that wraps */
    jib_vec2 normal; /* of the divider, toward the second side */
    double far;      /* 0 to 1 over the second quarter of the way round such a world */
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

/* A clamp with no corners, either where the value meets an end or where the range closes. */
static double soft_clamp(double value, double low, double high, double knee) {
    if (knee <= 0)
        return clamp(value, low, high);
    double middle = (low + high) / 2, half = (high - low) / 2, open = least(half / (2 * knee), 1);
    half *= open * (2 - open);
    knee = least(knee, half);
    return middle - soft_least(-soft_least(value - middle, half, knee), half, knee);
}

/* As jib_keep_part_inside(), but the view slows within `knee` world units of the room's edge. */
static void ease_part_inside(jib_view *view, box part, box room, double knee) {
    box shown = jib_shown_box(view, part);
    jib_vec2 centre = vec_mix(shown.min, shown.max, 0.5);
    box centres = centres_in_box(room, vec_sub(shown.max, centre));
    jib_vec2 held = {soft_clamp(centre.x, centres.min.x, centres.max.x, knee),
                     soft_clamp(centre.y, centres.min.y, centres.max.y, knee)};
    view->position = vec_add(view->position, vec_sub(held, centre));
}

box jib_side_box(jib_vec2 half, half_plane line, int32_t divider, int side) {
    box part = box_round(vec(0, 0), half);
    jib_vec2 *edge = side ? &part.min : &part.max;
    if (divider != JIB_DIVIDER_TURNING)
        *edge = divider == JIB_DIVIDER_LEVEL ? vec(edge->x, line.limit) : vec(line.limit, edge->y);
    return part;
}

/* World units. A fixed divider's sides must meet their room exactly, or they would never merge. */
static double knee_of(const parting *p, const jib_view *view) {
    return p->in.divider == JIB_DIVIDER_TURNING ? KNEE * p->margin / (view->zoom * view->pane.scale)
                                                : 0;
}

static box whole_pane(const parting *p) {
    return box_round(vec(0, 0), p->half);
}

static jib_vec2 spot_of(const jib_view *view, jib_vec2 world) {
    return step_to_screen(view, vec_sub(world, view->position));
}

/* Moves a view the least that draws `world` among `spots`. */
static void draw_within(jib_view *view, jib_vec2 world, box spots) {
    view->position = vec_sub(world, step_to_world(view, box_clamp(spots, spot_of(view, world))));
}

static box spots_within(jib_vec2 half, double margin) {
    return box_round(vec(0, 0), vec_most(vec_sub(half, vec(margin, margin)), vec(0, 0)));
}

static double reach_across(const parting *p, jib_vec2 step) {
    return vec_length(vec(step.x / p->half.x, step.y / p->half.y)) / 2;
}

static double eased_share(double share) {
    share = clamp(share, 0, 1);
    return share * share * (3 - 2 * share);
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

static void measure_parting(parting *p) {
    double forced = p->far, end = TURNING_PARTED_REACH;
    p->normal = vec_is_zero(p->way) ? vec(1, 0) : vec_unit(p->way);
    if (p->in.divider != JIB_DIVIDER_TURNING) {
        double turn = jib_wrap_degrees(p->in.views[1].rotation - p->in.views[0].rotation);
        p->normal = p->in.divider == JIB_DIVIDER_LEVEL ? vec(0, 1) : vec(1, 0);
        forced = most(forced, fabs(turn) / PARTED_DEGREES);
        end = FIXED_PARTED_REACH;
    }
    p->reach = most(reach_across(p, p->apart), forced * end);
    p->parted = eased_share((p->reach - PARTING_REACH) / (end - PARTING_REACH));
}

/* Midway between the cameras, at the wider zoom, and moved to show both players. Returns the point
 * between them. */
static jib_vec2 share_view(parting *p, jib_vec2 *spread) {
    const jib_view *views = p->in.views;
    jib_vec2 middle = vec_mix(p->in.players[0], p->in.players[1], 0.5);
    jib_pose pose = {vec_mix(views[0].position, views[1].position, 0.5),
                     least(views[0].zoom, views[1].zoom), views[0].rotation};
    p->shared = jib_view_of(pose, views[0].pane, views[0].y_up);
    p->apart = step_to_screen(&p->shared, vec_sub(p->in.players[1], p->in.players[0]));
    double reach = reach_across(p, p->apart), past = most(reach - PARTING_REACH, 0);
    double lost = past * past / (past + SPARE_REACH);
    *spread = vec_scale(p->apart, (1 - lost / most(reach, PARTING_REACH)) / 2);
    jib_vec2 spare = vec_sub(p->half, vec(fabs(spread->x), fabs(spread->y)));
    p->room = box_joined(jib_shown_box(&views[0], whole_pane(p)),
                         jib_shown_box(&views[1], whole_pane(p)));
    draw_within(&p->shared, middle, spots_within(spare, p->margin));
    ease_part_inside(&p->shared, whole_pane(p), p->room, knee_of(p, &p->shared));
    draw_within(&p->shared, middle, spots_within(spare, 0));
    p->room = box_joined(p->room, jib_shown_box(&p->shared, whole_pane(p)));
    return spot_of(&p->shared, middle);
}

/* The nearest copy changes on the far side of a world that wraps. By then neither the way to it nor
 * the room round its view counts. */
static void allow_for_wrap(parting *p) {
    jib_vec2 wrap = p->in.wrap, aside = step_to_screen(&p->shared, vec(wrap.y / 2, wrap.x / 2));
    jib_vec2 growth = vec_scale(wrap, p->far);
    p->way = vec_mix(p->apart, aside, p->far);
    p->room = (box){vec_sub(p->room.min, growth), vec_add(p->room.max, growth)};
}

/* Puts the players in order. The views move alike, unless one would then lose sight of a player. */
static void line_up(const parting *p, jib_vec2 spots[2]) {
    double edge = vec_dot(p->half, p->normal), first = vec_dot(spots[0], p->normal),
           second = vec_dot(spots[1], p->normal);
    double past = p->reach - PASSING_REACH;
    double gap = least(2 * edge * most(PASSING_RATE * past, past), 2 * p->margin);
    double move = most(gap - (second - first), 0) / 2;
    double lean =
        nearest_zero(move - edge - least(first, second), edge - most(first, second) - move);
    spots[0] = vec_add_scaled(spots[0], p->normal, lean - move);
    spots[1] = vec_add_scaled(spots[1], p->normal, lean + move);
}

/* The camera's own framing, squeezed into its half of the pane. */
static jib_vec2 spot_in_side(const parting *p, int side) {
    jib_vec2 outward = vec_scale(p->normal, side ? 1 : -1), own = p->own[side];
    double middle = 0.5 / reach_across(p, outward) / 2, depth = vec_dot(own, outward);
    if (p->in.divider == JIB_DIVIDER_TURNING)
        middle = least(middle, vec_length(p->way) / 2);
    jib_vec2 spot = vec_add_scaled(own, outward, most(middle + depth / 2, p->margin) - depth);
    return box_clamp(box_with(spots_within(p->half, p->margin), own), spot);
}

/* A turning divider needs one way up, so both sides have the first camera's. */
static jib_view view_with_spot(const parting *p, int side, jib_vec2 spot) {
    const jib_view *own = &p->in.views[side];
    jib_pose pose = {.zoom = 1 / mix(1 / p->shared.zoom, 1 / own->zoom, p->parted),
                     .rotation = p->shared.rotation};
    if (p->in.divider != JIB_DIVIDER_TURNING)
        pose.rotation =
            own->rotation - jib_wrap_degrees(own->rotation - pose.rotation) * (1 - p->parted);
    jib_view view = jib_view_of(pose, own->pane, own->y_up);
    draw_within(&view, p->in.players[side], (box){spot, spot});
    return view;
}

/* As near the centre as leaves each player their margin, or else midway between them. */
static half_plane divider_between(const parting *p, const jib_view views[2]) {
    double low = vec_dot(spot_of(&views[0], p->in.players[0]), p->normal) + p->margin,
           high = vec_dot(spot_of(&views[1], p->in.players[1]), p->normal) - p->margin;
    double edge = fabs(p->normal.x) * p->half.x + fabs(p->normal.y) * p->half.y;
    return (half_plane){p->normal, clamp(nearest_zero(low, high), -edge, edge)};
}

/* A fixed side comes to show only what its own camera does. Seen comes before no void. */
static void keep_side_inside(const parting *p, jib_view *view, int side, half_plane line) {
    box part = jib_side_box(p->half, line, p->in.divider, side), room = p->room;
    box spots = box_with(part, spot_of(view, p->in.players[side]));
    if (p->in.divider != JIB_DIVIDER_TURNING)
        room = box_mix(room, jib_shown_box(&p->in.views[side], whole_pane(p)), p->parted);
    ease_part_inside(view, part, room, knee_of(p, view));
    draw_within(view, p->in.players[side], spots);
}

split_layout jib_lay_out_split(split_request request) {
    parting p = {.in = request, .half = rect_half(request.views[0].pane.area)};
    p.margin = MARGIN * least(p.half.x, p.half.y);
    take_players(&p);
    split_layout out = {.copy = take_nearest_copy(&p)};
    jib_vec2 spread, middle = share_view(&p, &spread);
    allow_for_wrap(&p);
    measure_parting(&p);
    jib_vec2 spots[] = {vec_sub(middle, spread), vec_add(middle, spread)};
    if (request.divider != JIB_DIVIDER_TURNING)
        line_up(&p, spots);
    for (int side = 0; side < 2; side++)
        out.views[side] =
            view_with_spot(&p, side, vec_mix(spots[side], spot_in_side(&p, side), p.parted));
    out.parted = p.parted;
    out.line = divider_between(&p, out.views);
    for (int side = 0; side < 2; side++)
        keep_side_inside(&p, &out.views[side], side, out.line);
    if (request.divider == JIB_DIVIDER_TURNING)
        out.line = divider_between(&p, out.views);
    return out;
}

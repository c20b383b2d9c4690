/* Adapting a preset to a game. The preset is fitted to the player in its own pixels, and then
 * scaled to the game's view and units. */
#include "../../common/vec.h"
#include "jib/rig.h"

#include <string.h>

/* The player that the presets are tuned for, in px of a 640x480 view. */
#define USUAL_WIDTH 24.0
#define USUAL_HEIGHT 32.0
#define USUAL_RUN 260.0
#define USUAL_JUMP 96.0
#define USUAL_FALL 900.0

/* Px that the usual player goes on a tap of a key. */
#define TAP_TRAVEL 12.0

/* A jump's first speed over the fall speed. The game's gravity is guessed from it. */
#define LAUNCH_SHARE 0.7

/* Px. The look down must still be short when such a drop ends. To that end it may wait, until the
 * player has gained LATEST_LOOK of the fall speed. */
#define COMMON_DROP 400.0
#define LATEST_LOOK 0.9

/* Px by which the player stands higher on screen, for each usual fall speed by which the game's is
 * faster or slower. At MOST_RAISE a fall shows enough with no look beyond the ease's lag. */
#define FAST_FALL_RAISE 90.0
#define SLOW_FALL_RAISE 16.0
#define MOST_RAISE 32.0

/* The dead zone has room for a jump this many times as high as the game says. */
#define JUMP_ROOM 1.1

#define WIDEST_SAFE_ZONE 0.95

/* A game, compared with the one that a preset was made for. */
typedef struct proportions {
    jib_vec2 view;        /* the game's, in the preset's px */
    double px;            /* the preset's px for each px of a 640x480 view */
    double screen, world; /* the game's screen px, and its units, for each of the preset's px */
    jib_vec2 room, body;  /* these and the rest are the game's over the usual */
    double run, jump, fall;
} proportions;

/* Of the largest 4:3 box in a view, where 640x480 is 1. A side that is 0 is not known. */
static double size_of_view(jib_vec2 view) {
    double across = view.x / 640, down = view.y / 480;
    return across > 0 && down > 0 ? least(across, down) : most(across, down);
}

static double over_usual(double given, double usual) {
    return given > 0 ? given / usual : 1;
}

static proportions proportions_of(const char *name, const jib_rig *rig, const jib_game *game) {
    jib_vec2 own = strcmp(name, "pixel-platformer") == 0 ? vec(320, 180) : vec(640, 480);
    proportions p = {.px = size_of_view(own)};
    p.screen = over_usual(size_of_view(game->view), p.px);
    p.world = p.screen * over_usual(game->units_per_pixel, 1);
    p.room =
        vec(over_usual(game->view.x, own.x * p.screen), over_usual(game->view.y, own.y * p.screen));
    p.view = vec_mul(own, p.room);
    double unit = p.px * p.world;
    /* A rig that zooms with speed says for itself what top speed it was made for. */
    double run = rig->zoom.at_speed != 1 ? rig->zoom.full_speed : USUAL_RUN;
    p.body = vec(over_usual(game->body.x, USUAL_WIDTH * unit),
                 over_usual(game->body.y, USUAL_HEIGHT * unit));
    p.run = over_usual(game->run_speed, run * unit);
    p.jump = over_usual(game->jump_height, USUAL_JUMP * unit);
    p.fall = over_usual(game->fall_speed, USUAL_FALL * unit);
    return p;
}

static bool sees_from_the_side(const jib_rig *rig) {
    return rig->window.platform_snap > 0;
}

/* The lead keeps pace with the run as far as the view has room. A fast run is eased more briskly,
 * so that it lags by no more. */
static void suit_run(jib_rig *rig, const proportions *p) {
    double *speeds[] = {&rig->lead.speed,        &rig->lead.return_speed,  &rig->lead.threshold,
                        &rig->ease.follow_speed, &rig->ease.catchup_speed, &rig->zoom.full_speed};
    for (int i = 0; i < COUNT_OF(speeds); i++)
        *speeds[i] *= *speeds[i] == JIB_OFF ? 1 : p->run;
    if (rig->scroll.speed.x != JIB_OFF)
        rig->scroll.speed = vec_scale(rig->scroll.speed, p->run);
    double reach = rig->lead.analog ? 1 : p->run; /* an aim does not depend on the run */
    if (rig->lead.distance.x != JIB_OFF)
        rig->lead.distance = vec_mul(rig->lead.distance, vec_least(vec(reach, reach), p->room));
    rig->lead.turn_distance *= p->run;
    double haste = most(p->run, 1);
    rig->ease.sharpness =
        vec_mul(rig->ease.sharpness, vec(haste, sees_from_the_side(rig) ? 1 : haste));
}

/* An edge that leaves less room than the usual body needs gets that share of the growth. */
static double grown_edge(double edge, double usual_half, double growth) {
    return edge + growth * clamp(edge / usual_half, -1, 1);
}

/* The dead zone keeps its slack round the body, and has room for a tap of a key. */
static void suit_body(jib_rig *rig, const proportions *p) {
    if (rig->window.min.x == JIB_OFF)
        return;
    jib_vec2 half = vec_scale(vec(USUAL_WIDTH, USUAL_HEIGHT), p->px / 2);
    jib_vec2 growth = vec_sub(vec_mul(half, p->body), half);
    growth.x += TAP_TRAVEL * p->px * most(p->run - 1, 0);
    jib_vec2 *corners[] = {&rig->window.min, &rig->window.max};
    for (int i = 0; i < COUNT_OF(corners); i++)
        *corners[i] = vec(grown_edge(corners[i]->x, half.x, growth.x),
                          grown_edge(corners[i]->y, half.y, growth.y));
}

/* Seconds, for a player who reaches the fall speed on the way. */
static double time_to_drop(double jump, double fall) {
    return (COMMON_DROP + USUAL_JUMP * jump / (LAUNCH_SHARE * LAUNCH_SHARE)) / (USUAL_FALL * fall);
}

/* The look down makes up for the ease's lag, and shows as much below the feet as the preset does.
 * It grows with time, so it starts later where a drop takes longer. */
static void suit_fall(jib_rig *rig, const proportions *p) {
    double usual = USUAL_FALL * p->px, speed = usual * p->fall;
    double onset = rig->lead.fall_speed, launch = LAUNCH_SHARE * speed,
           gravity = launch * launch / (2 * USUAL_JUMP * p->px * p->jump);
    double delay = most(time_to_drop(p->jump, p->fall) - time_to_drop(1, 1), 0);
    double lag = (speed - usual) / rig->ease.sharpness.y;
    /* A fast fall needs room to stop in, and a slow one has looked down in full before it lands.
     * Either would dip, so the player stands higher on screen, and needs less of a look. */
    double raise = most(FAST_FALL_RAISE * (p->fall - 1), SLOW_FALL_RAISE * (1 - p->fall));
    raise = least(raise, MOST_RAISE) * p->px;
    rig->offset.y += raise + USUAL_HEIGHT / 2 * p->px * (p->body.y - 1);
    rig->lead.fall_distance += lag - raise;
    rig->lead.fall_speed = least(onset * p->fall + gravity * delay, LATEST_LOOK * speed);
    rig->lead.time *= (usual - onset) / (speed - rig->lead.fall_speed);
}

/* A jump fits in the dead zone, and in the safe zone as far as the view allows. The presets leave
 * room for a high jump. A known one gets no more than it needs, to follow a climb sooner. */
static void suit_jump(jib_rig *rig, const proportions *p, bool is_known) {
    if (is_known)
        rig->window.min.y =
            -p->px * (JUMP_ROOM * USUAL_JUMP * p->jump + USUAL_HEIGHT / 2 * p->body.y);
    rig->window.platform_snap *= most(p->jump, p->run);
    double top = (rig->offset.y - rig->window.min.y) / (p->view.y / 2);
    rig->safe_zone.ratio.y = clamp(top, rig->safe_zone.ratio.y, WIDEST_SAFE_ZONE);
}

/* NULL if every field is good. */
static const char *bad_game_field(const jib_game *game) {
    const struct {
        const char *name;
        double value;
    } fields[] = {{"view", game->view.x},           {"view", game->view.y},
                  {"body", game->body.x},           {"body", game->body.y},
                  {"run_speed", game->run_speed},   {"jump_height", game->jump_height},
                  {"fall_speed", game->fall_speed}, {"units_per_pixel", game->units_per_pixel}};
    for (int i = 0; i < COUNT_OF(fields); i++)
        if (!within(fields[i].value, 0, JIB_MAX_VALUE))
            return fields[i].name;
    return NULL;
}

/* Returns whether every key stays in its range. */
static bool suit_game(jib_rig *rig, const char *name, const jib_game *game) {
    proportions p = proportions_of(name, rig, game);
    suit_run(rig, &p);
    suit_body(rig, &p);
    if (sees_from_the_side(rig)) {
        suit_fall(rig, &p);
        suit_jump(rig, &p, game->jump_height > 0);
    }
    return jib_rig_scale(rig, p.world, p.screen) == JIB_OK;
}

jib_rig jib_preset_for(const char *name, const jib_game *game) {
    jib_rig rig = jib_preset(name);
    if (rig.version == JIB_RIG_VERSION && (bad_game_field(game) || !suit_game(&rig, name, game)))
        rig.version = -JIB_BAD_VALUE;
    return rig;
}

jib_status jib_preset_check(const char *name, const jib_game *game, jib_problem *problem) {
    jib_rig rig = jib_preset_for(name, game);
    jib_status status = jib_rig_validate(&rig, problem);
    const char *field = bad_game_field(game);
    if (status == JIB_BAD_VALUE && field && problem)
        *problem = (jib_problem){field, "must be from 0 to 1e15", .index = -1};
    return status;
}

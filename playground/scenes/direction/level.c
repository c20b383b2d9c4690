/* All that directs the camera in the ruins. The way through them is a loop:
 *
 *     yard - hall - garden (cue) - shrine (anchor)
 *        arena (group)               |
 *           cave (polygon) - lake (rail) */
#include "ruins.h"

#include <string.h>

enum { YARD, HALL, GARDEN, SHRINE, LAKE, ARENA, ROOM_COUNT, CAVE = ROOM_COUNT };

#define LAKE_SPAN SPAN(84, 32, 50, 28)

static const jib_rect rooms[ROOM_COUNT] = {
    [YARD] = SPAN(0, 8, 28, 16),     [HALL] = SPAN(28, 8, 28, 16), [GARDEN] = SPAN(56, 0, 44, 32),
    [SHRINE] = SPAN(100, 0, 34, 32), [LAKE] = LAKE_SPAN,           [ARENA] = SPAN(4, 24, 50, 32),
};

static const char *const captions[] = {
    [YARD] = "yard: a room",
    [HALL] = "hall: the next room",
    [GARDEN] = "garden: a cue on the gem",
    [SHRINE] = "shrine: a zone with an anchor",
    [LAKE] = "lake: a rail",
    [ARENA] = "arena: a group, zoomed to fit",
    [CAVE] = "cave: an L-shaped polygon",
};

static const jib_vec2 cave_outline[] = {AT(54, 36), AT(84, 36), AT(84, 74),
                                        AT(22, 74), AT(22, 56), AT(54, 56)};
static const jib_polygon cave = {cave_outline, COUNT_OF(cave_outline)};

static const jib_vec2 rail_points[] = {AT(117.5, 33), AT(117.5, 38), AT(100, 50.5), AT(85, 50.5)};
static const jib_rail rail = {rail_points, COUNT_OF(rail_points), LAKE_SPAN};

static const jib_cue cue = {GEM, .inner_radius = 240, .outer_radius = 520, .weight = 0.55};

static jib_rig fight_rig;

static const jib_zone zones[] = {
    [ZONE_SHRINE] = {SPAN(109, 10.5, 17, 12), .zoom = 1.25, .anchor = FOUNTAIN,
                     .anchor_weight = {0.75, 0.75}},
    [ZONE_FIGHT] = {.rig = &fight_rig, .priority = 1}, /* the game switches it on */
};

jib_level ruins_level(void) {
    if (fight_rig.version == 0) {
        fight_rig = jib_preset("brawler");
        fight_rig.group.padding = 110;
        fight_rig.blend.duration = 0.9;
    }
    return (jib_level){rooms, zones, &cue, &rail, &cave, ROOM_COUNT, COUNT_OF(zones), 1, 1, 1};
}

void ruins_opening_shots(jib_trace_row *row) {
    static const jib_shot shots[] = {{THRONE, .zoom = 1.4, .travel = 1.8, .hold = 0.8},
                                     {GEM, .zoom = 0.9, .travel = 2, .hold = 0.7}};
    memcpy(row->shots, shots, sizeof shots);
    row->shot_count = COUNT_OF(shots);
    row->shot_return = 1.9;
    row->events |= JIB_EVENT_SHOTS;
}

bool ruins_inside(jib_rect rect, jib_vec2 point) {
    return vec_equal(point, vec_clamp(point, rect_min(rect), rect_max(rect)));
}

int ruins_area(jib_vec2 at) {
    int area = 0;
    while (area < CAVE && !ruins_inside(rooms[area], at))
        area++;
    return area;
}

const char *ruins_caption(int area) {
    return captions[area];
}

#include "circuit.h"

#define TREE_SPACING 150.0

/* The road is a B-spline: it passes near these points, and its bend never jumps. */
static const jib_vec2 layout[] = {
    {0, 0},        {600, 0},       {1200, 0},      {1800, 0},     {2300, -100},
    {2400, -650},  {1900, -900},   {1750, -1300},  {2100, -1750}, {1650, -2100},
    {1050, -1900}, {900, -1300},   {600, -750},    {100, -900},   {50, -1500},
    {-500, -1950}, {-1300, -1700}, {-1750, -1000}, {-1500, -50},  {-600, 0},
};

static jib_vec2 point_at(int index) {
    int each = STATIONS / COUNT_OF(layout);
    double t = (double)(index % each) / each, u = 1 - t;
    double weights[] = {u * u * u, 4 - 3 * t * t * (1 + u), 4 - 3 * u * u * (1 + t), t * t * t};
    jib_vec2 sum = {0};
    for (int i = 0; i < 4; i++)
        sum = vec_add_scaled(sum,
                             layout[(index / each + i + COUNT_OF(layout) - 1) % COUNT_OF(layout)],
                             weights[i] / 6);
    return sum;
}

static station station_at(int index) {
    jib_vec2 here = point_at(index);
    jib_vec2 in = vec_sub(here, point_at(index + STATIONS - 1)),
             out = vec_sub(point_at(index + 1), here);
    return (station){here, vec_unit(vec_add(in, out)),
                     vec_cross(vec_unit(in), vec_unit(out)) / vec_length(out)};
}

/* In groves, clear of the road, its run-offs and the grandstands. */
static bool suits_a_tree(const circuit *track, jib_vec2 at, double luck) {
    double grove = 0.45 + 0.5 * sin(at.x / 310 + 2 * sin(at.y / 470)) * sin(at.y / 260 + 1);
    bool by_stands = within(at.x, -600, 800) && fabs(at.y) < 380;
    const station *road = &track->stations[circuit_nearest(track, at)];
    double right = vec_cross(road->way, vec_sub(at, road->position));
    bool inside_a_bend = right * road->bend > 0;
    return luck < grove && !by_stands && fabs(right) > (inside_a_bend ? 170 : 280);
}

static void plant_trees(circuit *track) {
    for (int y = 0; y < CIRCUIT_BOUNDS.height / TREE_SPACING; y++) {
        for (int x = 0; x < CIRCUIT_BOUNDS.width / TREE_SPACING; x++) {
            jib_vec2 cell = vec(x + 0.8 * pg_hash(x, y, 60), y + 0.8 * pg_hash(x, y, 61));
            jib_vec2 at = vec_add_scaled(rect_min(CIRCUIT_BOUNDS), cell, TREE_SPACING);
            if (track->tree_count < MOST_TREES && suits_a_tree(track, at, pg_hash(x, y, 62)))
                track->trees[track->tree_count++] = at;
        }
    }
}

void circuit_make(circuit *track) {
    for (int i = 0; i < STATIONS; i++)
        track->stations[i] = station_at(i);
    plant_trees(track);
}

int circuit_nearest(const circuit *track, jib_vec2 point) {
    int nearest = 0;
    double shortest = INFINITY;
    for (int i = 0; i < STATIONS; i++) {
        jib_vec2 gap = vec_sub(point, track->stations[i].position);
        if (vec_dot(gap, gap) < shortest) {
            shortest = vec_dot(gap, gap);
            nearest = i;
        }
    }
    return nearest;
}

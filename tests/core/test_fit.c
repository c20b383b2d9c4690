/* The search for the nearest view in an outline, against one that tries every column of centres. */
#include "../play/course.h"
#include "../play/void.h"
#include "level/fit.h"
#include "support.h"

enum { COLUMNS = 160 };
enum { HALLS_DRAWN, RING, SAW, STAIRS, SHAPES };

static course drawn;
static jib_vec2 seen[MOST_OUTLINE_POINTS + 1]; /* from the seed, along the view's axes */

/* The halls that the bot plays in, or a loop: smooth, toothed or rounded to tiles. */
static jib_polygon draw_shape(int shape, int count, uint64_t *seed) {
    build_course(&drawn, seed, MARKED_BY_ONE_OUTLINE, count, false, false, false);
    double width = uniform(seed, 400, 1200), height = uniform(seed, 400, 800);
    for (int i = 0; shape != HALLS_DRAWN && i < count; i++) {
        double angle = 6.283185307 * i / count,
               size = 1 + 0.1 * sin(5 * angle) + (shape == SAW ? uniform(seed, 0, 0.2) : 0);
        jib_vec2 p = xy(width * size * cos(angle), height * size * sin(angle));
        drawn.points[i] = shape == STAIRS ? xy(8 * floor(p.x / 8), 8 * floor(p.y / 8)) : p;
    }
    return drawn.polygons[0];
}

/* How near a view with its centre at `x` comes to `wanted`. It shows the seed and clears each edge.
 */
static double nearest_in_column(int count, jib_vec2 half, jib_vec2 wanted, double x) {
    double left = x - half.x, right = x + half.x, low = -half.y, high = half.y;
    for (int i = 0; i < count && low <= high; i++) {
        jib_vec2 a = seen[i], b = seen[i + 1];
        if (most(a.x, b.x) <= left || least(a.x, b.x) >= right)
            continue;
        double slope = a.x == b.x ? 0 : (b.y - a.y) / (b.x - a.x),
               from = a.y + slope * (clamp(a.x, left, right) - a.x),
               to = b.y + slope * (clamp(b.x, left, right) - b.x);
        if (from + to > 0)
            high = least(high, least(from, to) - half.y);
        else
            low = most(low, most(from, to) + half.y);
    }
    return low <= high ? gap_between(xy(x, clamp(wanted.y, low, high)), wanted) : INFINITY;
}

/* Each round looks more closely about the best column so far. */
static double nearest_of_all(const view_fit *fit) {
    const jib_polygon *polygon = fit->outline->polygon;
    int count = polygon->point_count;
    for (int i = 0; i <= count; i++)
        seen[i] = vec_turn(vec_sub(polygon->points[i % count], fit->seed), fit->turn);
    jib_vec2 wanted = vec_turn(vec_sub(fit->wanted, fit->seed), fit->turn);
    double best = INFINITY, best_x = 0, edge = fit->half.x - 1e-3, step = 2 * edge / COLUMNS;
    for (int round = 0; round < 2; round++) {
        double middle = best_x;
        for (int column = -COLUMNS / 2; column <= COLUMNS / 2; column++) {
            double x = clamp(middle + column * step, -edge, edge),
                   distance = nearest_in_column(count, fit->half, wanted, x);
            best_x = distance < best ? x : best_x;
            best = least(best, distance);
        }
        step /= 20;
    }
    return best;
}

/* Returns whether a view fits, but not where it is wanted. */
static bool check_one_fit(const outline *o, uint64_t *seed) {
    const jib_polygon *polygon = o->polygon;
    jib_vec2 shown, centre;
    do {
        shown = polygon->points[(int)uniform(seed, 0, polygon->point_count)];
        shown = xy(shown.x + uniform(seed, -200, 200), shown.y + uniform(seed, -200, 200));
    } while (!is_inside(polygon, shown));
    double zoom = uniform(seed, 0.7, 2), angle = chance(seed, 0.3) ? 0 : uniform(seed, -3.2, 3.2);
    jib_vec2 half = xy(320 / zoom, 240 / zoom), turn = xy(cos(angle), sin(angle));
    jib_vec2 lead = vec_mul(half, xy(uniform(seed, -0.9, 0.9), uniform(seed, -0.9, 0.9)));
    view_fit fit = {o, EVERYWHERE, half, turn, vec_add(shown, vec_unturn(lead, turn)), shown};
    double nearest = nearest_of_all(&fit);
    if (!jib_fit_view(&fit, &centre)) {
        assert_true(nearest == INFINITY);
        return false;
    }
    jib_vec2 off = vec_turn(vec_sub(shown, centre), turn);
    assert_true(fabs(off.x) < half.x + 1e-3 && fabs(off.y) < half.y + 1e-3);
    assert_true(
        view_is_inside(polygon, (jib_pose){centre, zoom, angle * 180 / acos(-1)}, inset_by(1e-3)));
    assert_true(gap_between(centre, fit.wanted) <= nearest + 1e-3);
    return nearest > 0;
}

/* JIB_GAMES sets how many outlines of each shape and size are tried. */
TEST(the_fit_is_inside_and_none_is_nearer) {
    static const int counts[] = {64, 496, MOST_OUTLINE_POINTS};
    static outline o;
    long tried = 0, moved = 0;
    for (long n = 0; n < count_from_environment("JIB_GAMES", 4) * SHAPES * COUNT(counts); n++) {
        uint64_t seed = (uint64_t)n;
        jib_polygon polygon = draw_shape((int)(n % SHAPES), counts[n % COUNT(counts)], &seed);
        jib_make_outline(&o, &polygon);
        for (int i = 0; i < 25; i++, tried++)
            moved += check_one_fit(&o, &seed);
    }
    assert_true(moved > tried / 3);
}

/* With counts that do not fill the leaves evenly. */
TEST(the_tree_answers_as_a_walk_of_every_edge_does) {
    static outline o;
    for (int count = 3; count <= MOST_OUTLINE_POINTS; count += 1 + count / 3) {
        uint64_t seed = (uint64_t)count;
        jib_polygon polygon = draw_shape(SAW, MOST_OUTLINE_POINTS, &seed);
        for (int i = 0; i < count; i++)
            drawn.points[i] = drawn.points[i * MOST_OUTLINE_POINTS / count];
        polygon.point_count = count;
        jib_make_outline(&o, &polygon);
        for (int i = 0; i < 100; i++) {
            jib_vec2 point = xy(uniform(&seed, -1400, 1400), uniform(&seed, -900, 900)), found;
            jib_vec2 nearest = jib_closest_on_polyline(polygon.points, count, point);
            jib_vec2 last = jib_closest_on_segment(drawn.points[count - 1], drawn.points[0], point);
            nearest = gap_between(last, point) < gap_between(nearest, point) ? last : nearest;
            assert_true(jib_outline_contains(&o, point) == is_inside(&polygon, point));
            assert_true(jib_outline_near(&o, point, FAR, &found));
            assert_near(gap_between(found, point), gap_between(nearest, point), 1e-9);
            assert_false(jib_outline_near(&o, point, 0.999 * gap_between(nearest, point), &found));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fit_is_inside_and_none_is_nearer),
        cmocka_unit_test(the_tree_answers_as_a_walk_of_every_edge_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

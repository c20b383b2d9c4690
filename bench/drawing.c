/* Times batches beside a memcpy of their input, and the other drawing helpers. */
#include "timing.h"

#include <jib/jib.h>
#include <string.h>

#include "../tests/random.h"

enum { MILLION = 1000000, THOUSAND = 1000, RECT_NUMBERS = 4, SPRITE_BYTES = 64 };

typedef struct work {
    const jib_view *view;
    int32_t count;
} work;

static double *doubles;
static float *floats;
static void *out;
static volatile double sink;

#define WORK(name, call)                                                                           \
    static void name(void *data) {                                                                 \
        const work *w = data;                                                                      \
        (void)(call);                                                                              \
    }

WORK(copy, memcpy(out, doubles, w->count * sizeof(jib_vec2)))
WORK(copy_floats, memcpy(out, floats, w->count * sizeof(float[2])))
WORK(to_screen, jib_points_to_screen(w->view, doubles, 0, out, 0, w->count))
WORK(to_screenf, jib_points_to_screenf(w->view, floats, 0, out, 0, w->count))
WORK(from_sprites, jib_points_to_screen(w->view, doubles, SPRITE_BYTES, out, 0, w->count))
WORK(to_world, jib_points_to_world(w->view, doubles, 0, out, 0, w->count))
WORK(rects, jib_rects_to_screen(w->view, doubles, 0, out, 0, w->count))
WORK(cull_points, jib_cull_points(w->view, doubles, 0, w->count, 8, out, w->count))
WORK(cull_rects, jib_cull_rects(w->view, doubles, 0, w->count, 8, out, w->count))

static void one_by_one(void *data) {
    const work *w = data;
    for (int32_t i = 0; i < w->count; i++)
        ((jib_vec2 *)out)[i] = jib_world_to_screen(w->view, ((const jib_vec2 *)doubles)[i]);
}

/* `count` is the map's width and height. */
static void list_cells(void *data) {
    const work *w = data;
    const jib_grid grid = {.kind = JIB_GRID_ISOMETRIC, .cell_size = {64, 32}};
    const jib_cells map = {-w->count / 2, -w->count / 2, w->count, w->count};
    sink = jib_grid_list(&grid, w->view, 0, &map, out, MILLION);
}

static void cover_sky(void *data) {
    const jib_parallax sky = {{0.3, 0.1}, .image = {0, 0, 256, 256}, .repeat_x = true};
    jib_cover cover;
    sink = jib_parallax_cover(&cover, ((const work *)data)->view, &sky);
}

static jib_view view_with(bool pixel_snap, double rotation) {
    jib_rig rig = jib_rig_default();
    rig.pixel_snap = pixel_snap;
    jib_camera camera;
    jib_camera_init(&camera, rig, (jib_vec2){1920, 1080});
    jib_camera_set_zoom(&camera, 1.13);
    jib_camera_set_rotation(&camera, rotation);
    jib_camera_update(&camera, &(jib_target){.position = {100.3, -40.6}}, 0);
    jib_view view = jib_camera_view(&camera);
    bench_require(view.snapped == pixel_snap, "the view is not snapped as asked");
    return view;
}

static void fill_arrays(void) {
    uint64_t seed = 1;
    doubles = malloc(sizeof(double[RECT_NUMBERS]) * MILLION);
    floats = malloc(sizeof(float[RECT_NUMBERS]) * MILLION);
    out = malloc(sizeof(double[RECT_NUMBERS]) * MILLION);
    bench_require(doubles && floats && out, "out of memory");
    for (int i = 0; i < RECT_NUMBERS * MILLION; i++) {
        doubles[i] = uniform(&seed, -1500, 1500);
        floats[i] = (float)doubles[i];
    }
}

static double ratio_of(const bench_side *side, const char *over, const char *under) {
    double top = 0, bottom = 0;
    for (; top == 0 || bottom == 0; side++) {
        top = strcmp(side->name, over) == 0 ? side->nanoseconds : top;
        bottom = strcmp(side->name, under) == 0 ? side->nanoseconds : bottom;
    }
    return top / bottom;
}

static void print_rows(const bench_side *sides, int count) {
    const bench_ratio ratios[] = {
        {"batch-vs-memcpy", ratio_of(sides, "batch-point", "memcpy-point")},
        {"batch-snapped-vs-memcpy", ratio_of(sides, "batch-snapped-point", "memcpy-point")},
        {"batch-floats-vs-memcpy", ratio_of(sides, "batch-float-point", "memcpy-float-point")},
        {"batch-1000-vs-memcpy", ratio_of(sides, "batch-1000-point", "memcpy-1000-point")},
        {"batch-1000-vs-one-by-one", ratio_of(sides, "batch-1000-point", "one-by-one-point")},
        {"grid-big-map-vs-small-map", ratio_of(sides, "grid-list-big-map", "grid-list-small-map")}};
    bench_print(ratios, BENCH_COUNT(ratios), sides, count);
}

#define EACH(name, run, view, count)                                                               \
    { name, run, &(work){&(view), count}, count, 0 }

int main(void) {
    fill_arrays();
    jib_view turned = view_with(false, 30), snapped = view_with(true, 0);
    bench_side sides[] = {EACH("memcpy-point", copy, turned, MILLION),
                          EACH("batch-point", to_screen, turned, MILLION),
                          EACH("batch-snapped-point", to_screen, snapped, MILLION),
                          EACH("batch-point-to-world", to_world, turned, MILLION),
                          EACH("memcpy-float-point", copy_floats, turned, MILLION),
                          EACH("batch-float-point", to_screenf, turned, MILLION),
                          EACH("batch-snapped-float-point", to_screenf, snapped, MILLION),
                          EACH("batch-rect", rects, turned, MILLION),
                          EACH("batch-snapped-rect", rects, snapped, MILLION),
                          EACH("cull-point", cull_points, turned, MILLION),
                          EACH("cull-rect", cull_rects, snapped, MILLION),
                          EACH("cull-turned-rect", cull_rects, turned, MILLION),
                          EACH("memcpy-1000-point", copy, turned, THOUSAND),
                          EACH("batch-1000-point", to_screen, turned, THOUSAND),
                          EACH("batch-1000-strided-point", from_sprites, turned, THOUSAND),
                          EACH("one-by-one-point", one_by_one, turned, THOUSAND),
                          {"grid-list-small-map", list_cells, &(work){&snapped, 400}, 1, 0},
                          {"grid-list-big-map", list_cells, &(work){&snapped, MILLION}, 1, 0},
                          {"parallax-cover", cover_sky, &(work){&snapped, 1}, 1, 0}};
    bench_race(sides, BENCH_COUNT(sides), 20);
    print_rows(sides, BENCH_COUNT(sides));
    return 0;
}

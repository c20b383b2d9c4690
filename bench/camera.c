/* Times camera updates beside Phaser's. Usage: bench_camera PATH_FILE PHASER_COMMAND */
#include "timing.h"

#include <jib/jib.h>
#include <math.h>

#define PI 3.14159265358979323846

/* The path, view and world are those of peers/path.js. */
enum { FRAMES = 4096, ORBIT_FRAMES = 900, MOST_PARTS = 1000, MOST_PRESETS = 64, RAIL_POINTS = 17 };
static const jib_vec2 viewport = {640, 480};
static const jib_rect world = {0, 0, 4000, 2000};

static struct {
    jib_vec2 position;
    double dt;
} path[FRAMES];

static jib_target players[FRAMES]; /* the same path, with the input that the presets may read */
static volatile double sink;

static void load_path(const char *name) {
    FILE *file = fopen(name, "rb");
    bench_require(file && fread(path, sizeof path, 1, file) == 1, "cannot read the path");
    fclose(file);
    for (int i = 0; i < FRAMES; i++) {
        jib_vec2 at = path[i].position, before = path[(i + FRAMES - 1) % FRAMES].position;
        jib_vec2 input = {(at.x > before.x + 2) - (at.x < before.x - 2),
                          (at.y > before.y + 2) - (at.y < before.y - 2)};
        players[i] = (jib_target){.position = at, .size = {24, 32}, .input = input};
        players[i].grounded = input.y == 0;
    }
}

static jib_camera bounded_camera(jib_rig rig) {
    jib_camera camera;
    bench_require(jib_camera_init(&camera, rig, viewport) == JIB_OK, "a rig was refused");
    jib_camera_set_bounds(&camera, world);
    return camera;
}

static inline void follow_path(jib_camera *camera, bool whole_player, bool read_view) {
    jib_target point = {0};
    jib_status status = JIB_OK;
    for (int i = 0; i < FRAMES; i++) {
        point.position = path[i].position;
        status |= jib_camera_update(camera, whole_player ? &players[i] : &point, path[i].dt);
        if (read_view)
            sink = jib_camera_view(camera).position.x;
    }
    bench_require(status == JIB_OK, "an update was refused");
}

static void run_basic(void *camera) {
    follow_path(camera, false, true);
}

/* The same points; Phaser's follow a lap that is as long. */
static void run_steady(void *camera) {
    jib_target point = {0};
    for (int i = 0; i < FRAMES; i++) {
        point.position = path[i].position;
        jib_camera_update(camera, &point, 1.0 / 60);
        sink = jib_camera_view(camera).position.x;
    }
}

static void run_without_view(void *camera) {
    follow_path(camera, false, false);
}

static void run_preset(void *camera) {
    follow_path(camera, true, true);
}

/* ---- Everything on ---- */

typedef struct stage {
    jib_camera camera;
    jib_rig rig;
    jib_level level;
    jib_zone zones[MOST_PARTS];
    jib_rect rooms[MOST_PARTS];
    jib_vec2 outline[MOST_PARTS], track[RAIL_POINTS];
    jib_polygon polygon;
    jib_rail rail;
    jib_cue cue;
    jib_target pairs[ORBIT_FRAMES][2];
} stage;

static jib_vec2 on_circle(double radius, double turns) {
    return (jib_vec2){2000 + radius * cos(2 * PI * turns), 1000 + radius * sin(2 * PI * turns)};
}

static jib_rig everything_rig(void) {
    jib_rig rig = jib_preset("platformer");
    rig.offset = (jib_vec2){0, -20};
    rig.window.drift = (jib_vec2){20, 20};
    rig.window.platform_snap = 200;
    rig.leash.radius = 260;
    rig.safe_zone.ratio = (jib_vec2){0.9, 0.9};
    rig.confine.soft = true;
    rig.zoom.sharpness = rig.rotation.sharpness = 4;
    rig.group.fit = true;
    return rig;
}

/* Two players circle in the last zone and room, near a rail, a cue and the polygon's wall. */
static void build_stage(stage *s, int parts) {
    s->rig = everything_rig();
    s->camera = bounded_camera(s->rig);
    for (int i = 0; i < parts; i++) {
        s->rooms[i] = i == parts - 1 ? world : (jib_rect){700.0 * i, 2000, 700, 500};
        s->zones[i] = (jib_zone){.region = s->rooms[i],
                                 .rig = &s->rig,
                                 .anchor = on_circle(0, 0),
                                 .anchor_weight = {0.05, 0.05},
                                 .priority = i % 3};
        s->outline[i] = on_circle(950, (double)i / parts);
    }
    for (int i = 0; i < RAIL_POINTS; i++)
        s->track[i] = on_circle(560, (double)i / (RAIL_POINTS - 1));
    for (int i = 0; i < ORBIT_FRAMES; i++)
        for (int who = 0; who < 2; who++)
            s->pairs[i][who] = (jib_target){on_circle(720, (i - 20.0 * who) / ORBIT_FRAMES),
                                            .size = {24, 32}, .grounded = i % 120 < 60};
    s->polygon = (jib_polygon){s->outline, parts};
    s->rail = (jib_rail){.points = s->track, .point_count = RAIL_POINTS};
    s->cue = (jib_cue){on_circle(800, 0.1), 100, 400, 0.5};
    s->level =
        (jib_level){s->rooms, s->zones, &s->cue, &s->rail, &s->polygon, parts, parts, 1, 1, 1};
}

static void step_stage(stage *s, int frame, double dt) {
    jib_scene scene = {.targets = s->pairs[frame], .target_count = 2, .level = &s->level};
    jib_camera_add_trauma(&s->camera, 0.02);
    bench_require(jib_camera_update_scene(&s->camera, &scene, dt) == JIB_OK, "a scene was refused");
    sink = jib_camera_view(&s->camera).position.x;
}

static void run_stage(void *s) {
    for (int i = 0; i < ORBIT_FRAMES; i++)
        step_stage(s, i, 1.0 / 60);
}

/* The row is for frames on which every part is live, and none switches. */
static void check_stage(stage *s) {
    run_stage(s);
    for (int i = 0; i < ORBIT_FRAMES; i++) {
        step_stage(s, i, 1.0 / 60);
        jib_live live = jib_camera_live(&s->camera);
        bench_require(live.zone >= 0 && live.polygon >= 0 && live.rail >= 0, "a part is not live");
        bench_require(!live.blending, "the stage has a switch");
    }
}

/* ---- An hour in one frame ---- */

enum { HOURS = 8 };

static void run_hours(void *camera) {
    for (int i = 0; i < FRAMES; i += FRAMES / HOURS)
        bench_require(jib_camera_update(camera, &players[(i + 300) % FRAMES], 3600) == JIB_OK,
                      "an hour was refused");
}

static void run_stage_hours(void *s) {
    for (int i = 0; i < HOURS; i++)
        step_stage(s, i * ORBIT_FRAMES / HOURS, 3600);
}

/* ---- The race ---- */

typedef struct preset_rows {
    int count;
    jib_camera cameras[2][MOST_PRESETS];
    char names[MOST_PRESETS][64];
    bench_side *frames, hours[MOST_PRESETS];
} preset_rows;

static void add_presets(preset_rows *rows, bench_side *frames) {
    rows->count = jib_preset_count();
    rows->frames = frames;
    bench_require(rows->count <= MOST_PRESETS, "too many presets");
    for (int i = 0; i < rows->count; i++) {
        rows->cameras[0][i] = rows->cameras[1][i] = bounded_camera(jib_preset(jib_preset_name(i)));
        snprintf(rows->names[i], sizeof rows->names[i], "preset-%s", jib_preset_name(i));
        frames[i] = (bench_side){rows->names[i], run_preset, &rows->cameras[0][i], FRAMES, 0};
        rows->hours[i] = (bench_side){"", run_hours, &rows->cameras[1][i], HOURS, 0};
    }
}

static double slowest(const bench_side *sides, int count) {
    double worst = 0;
    for (int i = 0; i < count; i++)
        worst = fmax(worst, sides[i].nanoseconds);
    return worst;
}

static double time_phaser(const char *script, const char *argument) {
    char line[64], command[512];
    snprintf(command, sizeof command, "%s %s", script, argument);
    FILE *output = popen(command, "r");
    bench_require(output && fgets(line, sizeof line, output) && pclose(output) == 0, command);
    return strtod(line, NULL);
}

enum {
    PHASER,
    PHASER_STEADY,
    PRESET_HOUR,
    BASIC,
    STEADY,
    PLATFORMER,
    WITHOUT_VIEW,
    SMALL,
    LARGE,
    STAGE_HOUR,
    LARGE_HOUR,
    FIRST_PRESET
};

static void print_rows(bench_side *sides, const preset_rows *presets) {
    double phaser = sides[PHASER].nanoseconds, basic = sides[BASIC].nanoseconds;
    sides[PRESET_HOUR].nanoseconds = slowest(presets->hours, presets->count);
    double hour = fmax(sides[PRESET_HOUR].nanoseconds, slowest(&sides[STAGE_HOUR], 2));
    const bench_ratio ratios[] = {
        {"update-c-vs-phaser", basic / phaser},
        {"update-c-without-view-vs-phaser", sides[WITHOUT_VIEW].nanoseconds / phaser},
        {"update-c-steady-vs-phaser", sides[STEADY].nanoseconds / sides[PHASER_STEADY].nanoseconds},
        {"platformer-vs-phaser", sides[PLATFORMER].nanoseconds / phaser},
        {"slowest-preset-vs-phaser", slowest(presets->frames, presets->count) / phaser},
        {"everything-10-vs-phaser", sides[SMALL].nanoseconds / phaser},
        {"everything-1000-vs-10", sides[LARGE].nanoseconds / sides[SMALL].nanoseconds},
        {"hour-vs-millisecond", hour / 1e6}};
    bench_print(ratios, BENCH_COUNT(ratios), sides, FIRST_PRESET + presets->count);
}

int main(int argc, char **argv) {
    static stage small, large, slept, slept_large;
    static preset_rows presets;
    bench_require(argc == 3, "usage: bench_camera PATH_FILE PHASER_COMMAND");
    load_path(argv[1]);
    build_stage(&small, 10);
    build_stage(&large, MOST_PARTS);
    build_stage(&slept, 10);
    build_stage(&slept_large, MOST_PARTS);
    check_stage(&small);
    check_stage(&large);
    jib_camera basic = bounded_camera(jib_preset("smooth-deadzone"));
    jib_camera platformer = bounded_camera(jib_preset("platformer"));
    bench_side sides[FIRST_PRESET + MOST_PRESETS] = {
        [PHASER] = {.name = "update-phaser"},
        [PRESET_HOUR] = {.name = "hour-slowest-preset"},
        [BASIC] = {"update-c", run_basic, &basic, FRAMES, 0},
        [PHASER_STEADY] = {.name = "update-phaser-steady"},
        [STEADY] = {"update-c-steady", run_steady, &basic, FRAMES, 0},
        [PLATFORMER] = {"update-platformer", run_preset, &platformer, FRAMES, 0},
        [WITHOUT_VIEW] = {"update-c-without-view", run_without_view, &basic, FRAMES, 0},
        [SMALL] = {"everything-10", run_stage, &small, ORBIT_FRAMES, 0},
        [LARGE] = {"everything-1000", run_stage, &large, ORBIT_FRAMES, 0},
        [STAGE_HOUR] = {"hour-everything-10", run_stage_hours, &slept, HOURS, 0},
        [LARGE_HOUR] = {"hour-everything-1000", run_stage_hours, &slept_large, HOURS, 0}};
    add_presets(&presets, &sides[FIRST_PRESET]);
    for (int heat = 0; heat < 4; heat++) {
        bench_record(&sides[PHASER], time_phaser(argv[2], ""));
        bench_record(&sides[PHASER_STEADY], time_phaser(argv[2], "steady"));
        bench_race(&sides[BASIC], SMALL - BASIC, 100);
        bench_race(&sides[SMALL], FIRST_PRESET - SMALL + presets.count, 4);
        bench_race(presets.hours, presets.count, 1);
    }
    print_rows(sides, &presets);
    return 0;
}

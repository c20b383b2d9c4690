/* Drawing the land: its chunks, the glints on its water, and the clouds above. */
#include "land.h"

#define OCEAN 0x27477fff
#define MOST_CHUNKS 20.0 /* across the view, before larger ones stand in */
#define CLOUD_ZOOM 1.25  /* they are nearer than the ground */
#define WIND 14.0        /* units/s */

enum { GLINT_SPACING = 56, CLOUD_SPACING = 720, CLOUD_SHAPES = 6 };
enum { CLOUD_WIDTH = 104, CLOUD_HEIGHT = 48 }; /* dots */

static int scale_for(const pg_canvas *canvas) {
    jib_rect seen = pg_visible(canvas);
    int scale = canvas->overview ? LAND_SCALES - 1 : 0;
    while (scale < 2 && most(seen.width, seen.height) > MOST_CHUNKS * (LAND_CHUNK << scale))
        scale++;
    return scale;
}

/* The squares of `size` that cover the land and show on the canvas. */
static jib_cells squares_seen(const pg_canvas *canvas, int size, jib_grid *grid) {
    jib_cells all = {0, 0, (LAND_WIDTH + size - 1) / size, (LAND_HEIGHT + size - 1) / size};
    *grid = (jib_grid){.origin = rect_min(LAND_BOUNDS), .cell_size = {size, size}};
    return jib_grid_visible(grid, &canvas->view, 0, &all);
}

static void draw_glints(const land *ground, const pg_canvas *canvas, double time) {
    jib_grid grid;
    jib_cells seen = squares_seen(canvas, GLINT_SPACING, &grid);
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            double half = LAND_DOT * floor(7 * sin(time * 1.4 + 40 * pg_hash(x, y, 20)) - 3);
            jib_vec2 place = vec(4 + floor(20 * pg_hash(x, y, 21)), floor(27 * pg_hash(x, y, 22)));
            jib_vec2 at =
                vec_add_scaled(rect_min(jib_cell_box(&grid, (jib_cell){x, y})), place, LAND_DOT);
            if (half > 0 && land_height(ground, at) < LAGOON)
                pg_rect(canvas, (jib_rect){at.x - half, at.y, 2 * half, LAND_DOT}, 0xd6f5ecb0);
        }
    }
}

void land_draw(const land *ground, const pg_canvas *canvas, double time) {
    jib_grid grid;
    int scale = scale_for(canvas);
    jib_cells seen = squares_seen(canvas, LAND_CHUNK << scale, &grid);
    pg_clear(canvas, OCEAN);
    for (int row = seen.y; row < seen.y + seen.height; row++)
        for (int column = seen.x; column < seen.x + seen.width; column++)
            pg_stamp(canvas, land_chunk_sprite(ground, scale, column, row),
                     jib_cell_box(&grid, (jib_cell){column, row}));
    if (scale == 0)
        draw_glints(ground, canvas, time);
}

static void draw_cloud_layer(const pg_canvas *canvas, double time, bool shadows) {
    for (int y = 0; y < LAND_HEIGHT / CLOUD_SPACING; y++) {
        for (int x = 0; x < LAND_WIDTH / CLOUD_SPACING; x++) {
            jib_vec2 at =
                vec_scale(vec(x + pg_hash(x, y, 23), y + pg_hash(x, y, 24)), CLOUD_SPACING);
            at.x = fmod(at.x + time * WIND, LAND_WIDTH);
            at = vec_add(vec_add(at, rect_min(LAND_BOUNDS)), shadows ? vec(-30, 60) : vec(0, 0));
            int number = 2 * (int)(pg_hash(x, y, 25) * CLOUD_SHAPES) + shadows;
            pg_sprite sprite = {
                {LAND_ART_CLOUD + LAND_ART_KINDS * number, CLOUD_WIDTH, CLOUD_HEIGHT},
                .fade = shadows ? 0.84 : 0.3};
            pg_stamp(canvas, sprite,
                     (jib_rect){at.x, at.y, CLOUD_WIDTH * LAND_DOT, CLOUD_HEIGHT * LAND_DOT});
        }
    }
}

void land_draw_clouds(const pg_canvas *canvas, double time) {
    const jib_view *view = &canvas->view;
    pg_canvas sky = *canvas;
    jib_pose nearer = {view->position, view->zoom * CLOUD_ZOOM, view->rotation};
    jib_view_make(&sky.view, nearer, view->pane, view->y_up);
    draw_cloud_layer(canvas, time, true);
    draw_cloud_layer(&sky, time, false);
}

/* How far a dot is inside the cloud's puffs; negative outside. */
static double cloud_depth(int x, int y, int shape) {
    double depth = -1;
    for (int puff = 0; puff < 7; puff++) {
        double radius = 7 + 10 * sin(puff * 0.52) * (0.4 + 0.6 * pg_hash(puff, shape, 26));
        jib_vec2 centre = vec(13 + 13 * puff, 22 + 10 * pg_hash(puff, shape, 27) - radius / 4);
        depth = most(depth, radius - vec_length(vec_mul(vec_sub(vec(x, y), centre), vec(0.8, 1))));
    }
    return depth;
}

static void paint_cloud(pg_pixels pixels, int number) {
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            bool lit = cloud_depth(x - 2, y + 5, number / 2) > 0;
            if (cloud_depth(x, y, number / 2) > 0)
                pg_put(pixels, x, y, number % 2 ? 0x141a45ff : lit ? 0xffffffff : 0xd3d6f2ff);
        }
    }
}

void land_paint(const land *ground, uint32_t id, pg_pixels pixels) {
    if (id % LAND_ART_KINDS == LAND_ART_CLOUD)
        paint_cloud(pixels, (int)(id / LAND_ART_KINDS));
    else
        land_paint_chunk(ground, id, pixels);
}

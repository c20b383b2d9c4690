/* Cutting a map into chunks, so that a frame costs the same whatever the map's size. A view that is
 * zoomed out gets coarser chunks: each level of detail has half the pixels of the one before. */
#include "map.h"
#include "vec.h"

typedef struct detail {
    double step; /* map pixels for each of a chunk's */
    double columns, rows;
    double first_id;
} detail;

static detail detail_at(const pg_stack *stack, double step, double first_id) {
    double span = PG_CHUNK * step;
    return (detail){step, ceil(stack->box.width / span), ceil(stack->box.height / span), first_id};
}

static detail finest(const pg_stack *stack) {
    return detail_at(stack, 1, stack->first_id);
}

static double end_id(detail level) {
    return level.first_id + level.columns * level.rows;
}

static detail coarser(const pg_stack *stack, detail level) {
    return detail_at(stack, 2 * level.step, end_id(level));
}

static bool is_coarsest(detail level) {
    return level.columns * level.rows <= 1;
}

static bool repeats(const jib_parallax *parallax) {
    return parallax->repeat_x || parallax->repeat_y;
}

static bool scroll_alike(const jib_parallax *a, const jib_parallax *b) {
    return vec_equal(a->factor, b->factor) && !repeats(a) && !repeats(b) &&
           (vec_equal(a->origin, b->origin) || vec_equal(a->factor, vec(1, 1)));
}

static void add_to_stacks(pg_map *assets, const jib_map_layer *layer) {
    jib_vec2 min = rect_min(layer->box), max = rect_max(layer->box);
    pg_stack *stack = &assets->stacks[assets->stack_count];
    if (assets->stack_count && stack[-1].floor == assets->map->floor &&
        scroll_alike(&stack[-1].first->parallax, &layer->parallax)) {
        stack--;
        min = vec_least(min, rect_min(stack->box));
        max = vec_most(max, rect_max(stack->box));
    } else {
        stack->first = layer;
        stack->floor = assets->map->floor;
        assets->stack_count++;
    }
    stack->end = layer + 1;
    if (!repeats(&layer->parallax)) { /* copies must meet exactly */
        min = vec(floor(min.x), floor(min.y));
        max = vec(ceil(max.x), ceil(max.y));
    }
    stack->box = rect_between(min, max);
}

bool pg_map_stack(pg_map *assets) {
    jib_map *map = assets->map;
    int32_t live = map->floor;
    for (int32_t on = 0; on < map->floor_count; on++) {
        jib_map_set_floor(map, map->floors[on], NULL);
        for (int32_t i = 0; i < map->layer_count; i++)
            if (map->layers[i].visible)
                add_to_stacks(assets, &map->layers[i]);
    }
    jib_map_set_floor(map, live, NULL);
    double next_id = 0;
    for (int32_t i = 0; i < assets->stack_count && next_id < UINT32_MAX; i++) {
        pg_stack *stack = &assets->stacks[i];
        stack->first_id = (uint32_t)next_id;
        detail level = finest(stack);
        while (!is_coarsest(level))
            level = coarser(stack, level);
        next_id = end_id(level);
    }
    return next_id < UINT32_MAX;
}

/* Chunks along the far edges are cut short. */
static jib_rect chunk_box(jib_rect box, detail level, jib_vec2 place) {
    double span = PG_CHUNK * level.step;
    jib_vec2 min = vec_add_scaled(rect_min(box), place, span);
    return rect_between(min, vec_least(vec_add(min, vec(span, span)), rect_max(box)));
}

static int32_t pixels_across(double length, detail level) {
    return (int32_t)most(1, round_up_half(length / level.step));
}

/* `box` is where this copy of the stack is. */
static void draw_chunks(const pg_canvas *canvas, jib_rect box, detail level) {
    jib_grid grid = {.origin = rect_min(box),
                     .cell_size = {PG_CHUNK * level.step, PG_CHUNK * level.step}};
    jib_cells all = {0, 0, (int32_t)level.columns, (int32_t)level.rows};
    jib_cells seen = jib_grid_visible(&grid, &canvas->view, 0, &all);
    for (int32_t row = seen.y; row < seen.y + seen.height; row++) {
        for (int32_t column = seen.x; column < seen.x + seen.width; column++) {
            jib_rect chunk = chunk_box(box, level, vec(column, row));
            pg_image image = {(uint32_t)(level.first_id + row * level.columns + column),
                              pixels_across(chunk.width, level),
                              pixels_across(chunk.height, level)};
            pg_stamp(canvas, (pg_sprite){.image = image}, chunk);
        }
    }
}

static void draw_stack(const pg_stack *stack, pg_canvas canvas) {
    jib_parallax parallax = stack->first->parallax;
    jib_cover cover;
    parallax.image = stack->box;
    if (canvas.overview && !vec_equal(parallax.factor, vec(1, 1)))
        return;
    if (jib_parallax_cover(&cover, &canvas.view, &parallax) != JIB_OK ||
        (double)cover.columns * cover.rows > PG_MAX_COMMANDS / 2.0)
        return;
    canvas.view = cover.view;
    detail level = finest(stack);
    while (!is_coarsest(level) && 2 * level.step * vec_length(canvas.view.x_axis) <= 1 + 1e-9)
        level = coarser(stack, level);
    for (int32_t row = 0; row < cover.rows; row++)
        for (int32_t column = 0; column < cover.columns; column++)
            draw_chunks(&canvas, jib_cover_copy(&cover, column, row), level);
}

void pg_map_draw(const pg_map *assets, const pg_canvas *canvas) {
    for (int32_t i = 0; i < assets->stack_count; i++)
        if (assets->stacks[i].floor == assets->map->floor)
            draw_stack(&assets->stacks[i], *canvas);
}

void pg_map_paint(const pg_map *assets, uint32_t id, pg_pixels pixels) {
    const pg_stack *stack = &assets->stacks[assets->stack_count - 1];
    while (stack->first_id > id)
        stack--;
    detail level = finest(stack);
    while (id >= end_id(level))
        level = coarser(stack, level);
    double index = id - level.first_id;
    jib_rect box =
        chunk_box(stack->box, level, vec(fmod(index, level.columns), floor(index / level.columns)));
    for (const jib_map_layer *layer = stack->first; layer < stack->end; layer++) {
        if (layer->visible && pg_rects_meet(layer->box, box))
            pg_paint_layer(assets, layer, (pg_sheet){pixels, rect_min(box), level.step});
    }
}

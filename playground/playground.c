/* Opening a scene, and drawing a frame. */
#include "internal.h"

#include <string.h>

void pg_init(pg_playground *pg) {
    memset(pg, 0, sizeof *pg);
    pg->options = (pg_options){.hud = true, .shapes = true, .minimap = true, .design = {640, 480}};
    pg->window = vec(1280, 720);
    pg->input.cursor = PG_NO_CURSOR;
}

void pg_open(pg_playground *pg, const pg_scene *scene, pg_setup setup) {
    pg->scene = scene;
    pg->setup = setup;
    pg->setup.players =
        (int32_t)clamp(setup.players, most(1, scene->min_players), most(1, scene->max_players));
    pg->image_version++;
    for (int camera = 0; camera < PG_MAX_PLAYERS; camera++)
        pg_set_rig(pg, camera, jib_preset(scene->preset), scene->preset, false);
    pg->home = pg->cameras[0].chosen;
    pg_restart(pg);
}

void pg_restart(pg_playground *pg) {
    memset(&pg->state, 0, pg->scene->state_size);
    pg->scene->start(&pg->state, &pg->setup);
    memset(pg->input.pressed, 0, sizeof pg->input.pressed);
    memset(pg->next, 0, sizeof pg->next);
    for (int camera = 0; camera < PG_MAX_PLAYERS; camera++)
        pg->cameras[camera] = (pg_camera){.chosen = pg->cameras[camera].chosen};
    pg->time = pg->owed = 0;
    pg->replaying = pg->replays_second = pg->marked = false;
}

void pg_reload(pg_playground *pg, const void *assets) {
    pg->setup.assets = assets;
    pg->image_version++;
    if (pg->scene->reload)
        pg->scene->reload(&pg->state, assets);
    pg->compared_state = pg->state;
}

void pg_resize(pg_playground *pg, jib_vec2 size) {
    if (within(size.x, 1, 1e6) && within(size.y, 1, 1e6))
        pg->window = size;
}

/* A replay is letterboxed in its share of the window. */
static pg_canvas frame_of(const pg_playground *pg, int camera, const pg_canvas *canvas) {
    jib_rect area = pg->replaying ? canvas->view.pane.area : pg_area(pg, camera);
    return pg_hud_canvas(pg, area, canvas->list);
}

static void draw_pane(const pg_playground *pg, int camera, pg_list *list) {
    pg_canvas canvas = pg_canvas_for(pg, camera, list);
    pg_canvas frame = frame_of(pg, camera, &canvas);
    pg_clip(&frame);
    pg->scene->draw(pg_state_for(pg, camera), &canvas);
    pg_clip(&frame); /* the scene may have clipped */
    pg_draw_overlay(pg, camera, &canvas);
}

/* The line grows from nothing as the views part. */
static void draw_divider(const pg_canvas *window, jib_vec2 start, jib_vec2 end, double parted) {
    jib_vec2 past = vec_scale(vec_unit(vec_sub(end, start)), 8);
    start = vec_sub(start, past);
    end = vec_add(end, past);
    pg_line(window, start, end, 5 * parted, pg_fade(PG_INK, 2 * parted));
    pg_line(window, start, end, 1, pg_fade(PG_PAPER, 2 * parted - 1));
}

/* The second side is drawn over the first, so it alone needs the mask. */
static void draw_split(const pg_playground *pg, const jib_split_screen *split, pg_list *list) {
    pg_canvas first = pg_canvas_for(pg, 0, list), second = pg_canvas_for(pg, 1, list);
    pg_canvas frame = frame_of(pg, 0, &first);
    jib_vec2 start = jib_screen_to_world(&frame.view, pg_to_window(pg, split->ends[0])),
             end = jib_screen_to_world(&frame.view, pg_to_window(pg, split->ends[1]));
    pg_clip(&frame);
    pg->scene->draw(&pg->state, &first);
    pg_draw_overlay(pg, 0, &first);
    if (split->merged)
        pg_draw_overlay(pg, 1, &second);
    if (split->second.point_count == 0)
        return;
    if (split->first.point_count > 0)
        pg_mask(&frame, end, start);
    pg->scene->draw(&pg->state, &second);
    pg_draw_overlay(pg, 1, &second);
    pg_clip(&frame);
    draw_divider(&frame, start, end, split->parted);
}

void pg_draw(const pg_playground *pg, pg_list *list) {
    pg_canvas window = pg_hud_canvas(pg, rect_between(vec(0, 0), pg->window), list);
    list->count = 0;
    pg_clip(&window);
    pg_clear(&window, PG_INK);
    jib_split_screen split;
    if (pg_split(pg, &split))
        draw_split(pg, &split, list);
    else
        for (int camera = 0; camera < pg_camera_count(pg); camera++)
            if (pg->cameras[camera].replay.started)
                draw_pane(pg, camera, list);
    pg_clip(&window);
    if (pg->options.hud && pg->cameras[0].replay.started)
        pg_draw_hud(pg, list);
    pg_clip(&window);
    pg_draw_error(pg, list);
}

void pg_paint(const pg_playground *pg, pg_image image, uint8_t *bytes) {
    memset(bytes, 0, (size_t)image.width * image.height * 4);
    pg->scene->paint(&pg->state, image.id, (pg_pixels){bytes, image.width, image.height});
}

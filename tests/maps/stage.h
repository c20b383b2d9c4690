/* A map with no visitor, seen from a chosen point through the playground's own renderer. */
#ifndef JIB_TESTS_MAPS_STAGE_H
#define JIB_TESTS_MAPS_STAGE_H

#include "map/map.h"
#include "sdl/renderer.h"

#define STAGE_COLOR 0x204060ff

typedef struct stage_state {
    const pg_map *assets;
    jib_vec2 centre;
} stage_state;

static inline void stage_start(void *state, const pg_setup *setup) {
    ((stage_state *)state)->assets = setup->assets;
}

static inline void stage_subject(const void *state, pg_subject *subject) {
    subject->targets[0].position = ((const stage_state *)state)->centre;
    subject->target_count = 1;
}

static inline void stage_draw(const void *state, const pg_canvas *canvas) {
    pg_clear(canvas, STAGE_COLOR);
    pg_map_draw(((const stage_state *)state)->assets, canvas);
}

static inline void stage_paint(const void *state, uint32_t id, pg_pixels pixels) {
    pg_map_paint(((const stage_state *)state)->assets, id, pixels);
}

static inline void stage_open(pg_playground *pg, const pg_map *assets, jib_vec2 size, double zoom) {
    static const pg_scene scene = {.preset = "locked",
                                   .state_size = sizeof(stage_state),
                                   .start = stage_start,
                                   .subject = stage_subject,
                                   .draw = stage_draw,
                                   .paint = stage_paint};
    jib_rig rig = jib_rig_default();
    rig.zoom.start = zoom;
    pg_init(pg);
    pg->options = (pg_options){.design = size};
    pg_resize(pg, size);
    pg_open(pg, &scene, (pg_setup){1, assets});
    pg_set_rig(pg, 0, rig, "stage", false);
}

static inline bool stage_frame(pg_playground *pg, pg_renderer *renderer, jib_vec2 centre) {
    ((stage_state *)&pg->state)->centre = centre;
    pg_advance(pg, 0);
    return pg_render(renderer, pg);
}

/* One frame, for the caller to destroy; NULL on failure. */
static inline SDL_Surface *stage_picture(const pg_map *assets, jib_vec2 centre, jib_vec2 size,
                                         double zoom) {
    static pg_playground pg;
    SDL_Surface *surface = SDL_CreateSurface((int)size.x, (int)size.y, SDL_PIXELFORMAT_XRGB8888);
    pg_renderer renderer = {.sdl = SDL_CreateSoftwareRenderer(surface)};
    stage_open(&pg, assets, size, zoom);
    bool drawn = stage_frame(&pg, &renderer, centre);
    pg_renderer_release(&renderer);
    SDL_DestroyRenderer(renderer.sdl);
    if (!drawn)
        SDL_DestroySurface(surface);
    return drawn ? surface : NULL;
}

#endif

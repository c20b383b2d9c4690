/* Draws the playground's commands with an SDL renderer, and keeps their textures. */
#ifndef PG_RENDERER_H
#define PG_RENDERER_H

#include "playground.h"

#include <SDL3/SDL.h>

enum { PG_TEXTURE_BUCKETS = 1024 };

typedef struct pg_texture pg_texture;

/* Start as (pg_renderer){.sdl = ...}. */
typedef struct pg_renderer {
    SDL_Renderer *sdl;
    pg_list list;
    const pg_command *mask; /* in force, or NULL */
    pg_texture *textures[PG_TEXTURE_BUCKETS];
    uint32_t image_version;
    int64_t frames;
} pg_renderer;

/* Draws one frame, and does not present it. On failure SDL_GetError() says why. */
bool pg_render(pg_renderer *renderer, const pg_playground *pg);

/* Frees all but the SDL renderer. */
void pg_renderer_release(pg_renderer *renderer);

#endif

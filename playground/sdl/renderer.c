#include "renderer.h"

enum { IDLE_FRAMES = 240 /* a texture is kept this long after its last use */, DISC_SIDES = 32 };

struct pg_texture {
    uint32_t id;
    int64_t used_on; /* a frame */
    SDL_Texture *sdl;
    pg_texture *next;
};

static void drop_textures_older_than(pg_renderer *renderer, int64_t frame) {
    for (int i = 0; i < PG_TEXTURE_BUCKETS; i++) {
        for (pg_texture **link = &renderer->textures[i], *texture; (texture = *link);) {
            if (texture->used_on >= frame) {
                link = &texture->next;
                continue;
            }
            *link = texture->next;
            SDL_DestroyTexture(texture->sdl);
            SDL_free(texture);
        }
    }
}

static bool is_opaque(const SDL_Surface *surface) {
    const uint8_t *bytes = surface->pixels;
    uint8_t alpha = 255;
    for (size_t i = 0; i < (size_t)surface->w * (size_t)surface->h; i++)
        alpha &= bytes[4 * i + 3];
    return alpha == 255;
}

/* An opaque image drops its alpha channel, so that it is copied and not blended. */
static SDL_Texture *upload(SDL_Renderer *sdl, const pg_playground *pg, pg_image image) {
    SDL_Surface *surface = SDL_CreateSurface(image.width, image.height, SDL_PIXELFORMAT_RGBA32);
    if (!surface)
        return NULL;
    pg_paint(pg, image, surface->pixels);
    SDL_Surface *native = SDL_ConvertSurface(
        surface, is_opaque(surface) ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888);
    SDL_Texture *texture = native ? SDL_CreateTextureFromSurface(sdl, native) : NULL;
    SDL_DestroySurface(native);
    SDL_DestroySurface(surface);
    if (texture)
        SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_NEAREST);
    return texture;
}

static SDL_Texture *texture_for(pg_renderer *renderer, const pg_playground *pg, pg_image image) {
    pg_texture **link =
        &renderer->textures[image.id * 0x9e3779b1U / (UINT32_MAX / PG_TEXTURE_BUCKETS + 1)];
    while (*link && (*link)->id != image.id)
        link = &(*link)->next;
    if (!*link) {
        *link = SDL_malloc(sizeof **link);
        if (!*link)
            return NULL;
        **link = (pg_texture){.id = image.id, .sdl = upload(renderer->sdl, pg, image)};
    }
    (*link)->used_on = renderer->frames;
    return (*link)->sdl;
}

static SDL_Vertex vertex(const pg_command *command, float x, float y) {
    uint32_t color = command->color;
    return (SDL_Vertex){.position = {x, y},
                        .color = {(float)(color >> 24) / 255, (float)(color >> 16 & 0xff) / 255,
                                  (float)(color >> 8 & 0xff) / 255, (float)(color & 0xff) / 255}};
}

/* Positive inside the mask. */
static float depth_in(const pg_command *mask, SDL_FPoint at) {
    pg_point a = mask->points[0], b = mask->points[1];
    return (b.x - a.x) * (at.y - a.y) - (b.y - a.y) * (at.x - a.x);
}

static SDL_FPoint between(SDL_FPoint a, SDL_FPoint b, float share) {
    return (SDL_FPoint){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

/* SDL clips only to rectangles, so a convex outline is cut here. */
static bool fill_outline(const pg_renderer *renderer, SDL_Texture *texture,
                         const SDL_Vertex *outline, int count) {
    SDL_Vertex kept[2 * DISC_SIDES];
    int fan[2 * DISC_SIDES][3], kept_count = 0;
    for (int i = 0; i < count; i++) {
        SDL_Vertex a = outline[i], b = outline[(i + 1) % count];
        float from = renderer->mask ? depth_in(renderer->mask, a.position) : 0,
              to = renderer->mask ? depth_in(renderer->mask, b.position) : 0;
        if (from >= 0)
            kept[kept_count++] = a;
        if ((from >= 0) != (to >= 0))
            kept[kept_count++] =
                (SDL_Vertex){between(a.position, b.position, from / (from - to)), a.color,
                             between(a.tex_coord, b.tex_coord, from / (from - to))};
    }
    for (int i = 2; i < kept_count; i++)
        SDL_memcpy(fan[i - 2], (int[]){0, i - 1, i}, sizeof fan[0]);
    return kept_count < 3 || SDL_RenderGeometry(renderer->sdl, texture, kept, kept_count, fan[0],
                                                3 * (kept_count - 2));
}

static bool draw_quad(const pg_renderer *renderer, const pg_command *command,
                      SDL_Texture *texture) {
    SDL_Vertex corners[4];
    pg_patch source = command->source;
    for (int i = 0; i < 4; i++) {
        corners[i] = vertex(command, command->points[i].x, command->points[i].y);
        int x = source.x + (i == 1 || i == 2 ? source.width : 0);
        int y = source.y + (i >= 2 ? source.height : 0);
        if (texture)
            corners[i].tex_coord = (SDL_FPoint){(float)x / (float)command->image.width,
                                                (float)y / (float)command->image.height};
    }
    return fill_outline(renderer, texture, corners, 4);
}

/* As geometry, the software renderer would blend even an opaque one. */
static bool fill_rect(SDL_Renderer *sdl, const pg_command *command) {
    SDL_FColor color = vertex(command, 0, 0).color;
    pg_point min = command->points[0], max = command->points[2];
    return SDL_SetRenderDrawColorFloat(sdl, color.r, color.g, color.b, color.a) &&
           SDL_RenderFillRect(sdl, &(SDL_FRect){min.x, min.y, max.x - min.x, max.y - min.y});
}

static bool draw_disc(const pg_renderer *renderer, const pg_command *command) {
    pg_point min = command->points[0];
    float radius = (command->points[2].x - min.x) / 2;
    SDL_Vertex rim[DISC_SIDES];
    for (int i = 0; i < DISC_SIDES; i++) {
        float angle = 2 * SDL_PI_F * (float)i / DISC_SIDES;
        rim[i] = vertex(command, min.x + radius * (1 + SDL_cosf(angle)),
                        min.y + radius * (1 + SDL_sinf(angle)));
    }
    return fill_outline(renderer, NULL, rim, DISC_SIDES);
}

static bool clip(SDL_Renderer *sdl, const pg_point box[4]) {
    int left = (int)SDL_lroundf(box[0].x), top = (int)SDL_lroundf(box[0].y);
    int right = (int)SDL_lroundf(box[2].x), bottom = (int)SDL_lroundf(box[2].y);
    return SDL_SetRenderClipRect(sdl, &(SDL_Rect){left, top, right - left, bottom - top});
}

static bool draw(pg_renderer *renderer, const pg_playground *pg, const pg_command *command) {
    if (command->kind == PG_CLIP || command->kind == PG_MASK) {
        renderer->mask = command->kind == PG_MASK ? command : NULL;
        return renderer->mask || clip(renderer->sdl, command->points);
    }
    bool fades = (command->color & 0xff) < 0xff;
    SDL_SetRenderDrawBlendMode(renderer->sdl, fades ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    if (command->kind == PG_RECT && !renderer->mask)
        return fill_rect(renderer->sdl, command);
    if (command->kind == PG_DISC)
        return draw_disc(renderer, command);
    if (command->kind != PG_IMAGE)
        return draw_quad(renderer, command, NULL);
    SDL_Texture *texture = texture_for(renderer, pg, command->image);
    bool blends = fades || (texture && SDL_ISPIXELFORMAT_ALPHA(texture->format));
    return texture &&
           SDL_SetTextureBlendMode(texture, blends ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE) &&
           draw_quad(renderer, command, texture);
}

bool pg_render(pg_renderer *renderer, const pg_playground *pg) {
    pg_list *list = &renderer->list;
    if (!list->commands)
        *list = (pg_list){SDL_malloc(PG_MAX_COMMANDS * sizeof(pg_command)), 0, PG_MAX_COMMANDS};
    if (!list->commands)
        return false;
    bool stale = renderer->image_version != pg->image_version;
    drop_textures_older_than(renderer, stale ? INT64_MAX : ++renderer->frames - IDLE_FRAMES);
    renderer->image_version = pg->image_version;
    pg_draw(pg, list);
    bool drawn = true;
    for (int i = 0; drawn && i < list->count; i++)
        drawn = draw(renderer, pg, &list->commands[i]);
    return drawn && SDL_FlushRenderer(renderer->sdl);
}

void pg_renderer_release(pg_renderer *renderer) {
    drop_textures_older_than(renderer, INT64_MAX);
    SDL_free(renderer->list.commands);
    renderer->list = (pg_list){0};
}

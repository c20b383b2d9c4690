/* The scenes are drawn in flat colours, so a frame's most common ones are its palette. Undithered,
 * and with only the changes stored, it compresses well. */
#include "gif.h"

#include <cgif.h>

enum { COLORS = 255 /* one more marks unchanged pixels */, SHADES = 1 << 18 };

/* The colours that share their top six bits on each channel. */
typedef struct shade {
    uint32_t count, color;
    uint8_t index;
} shade;

struct pg_gif {
    CGIF *file;
    double fps;
    int frames;
    shade shades[SHADES];
    shade *ranking[SHADES]; /* those in this frame, the most common first */
    uint8_t indices[];
};

pg_gif *pg_gif_open(const char *path, int width, int height, double fps) {
    pg_gif *gif = SDL_calloc(1, sizeof *gif + (size_t)width * height);
    if (!gif)
        return NULL;
    gif->fps = fps;
    gif->file =
        cgif_newgif(&(CGIF_Config){.path = path,
                                   .attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                                   .width = (uint16_t)width,
                                   .height = (uint16_t)height});
    if (gif->file)
        return gif;
    SDL_free(gif);
    return NULL;
}

static shade *shade_of(pg_gif *gif, uint32_t color) {
    return &gif->shades[(color >> 6 & 0x3f000) | (color >> 4 & 0xfc0) | (color >> 2 & 0x3f)];
}

static int by_count(const void *a, const void *b) {
    const shade *first = *(shade *const *)a, *second = *(shade *const *)b;
    if (first->count != second->count)
        return first->count > second->count ? -1 : 1;
    return first < second ? -1 : first > second;
}

/* Returns how many shades the pixels have. */
static int rank_shades(pg_gif *gif, const uint32_t *pixels, int pixel_count) {
    int count = 0;
    for (int i = 0; i < pixel_count; i++) {
        shade *found = shade_of(gif, pixels[i]);
        if (found->count++ == 0)
            gif->ranking[count++] = found;
        if (found->color == 0) /* it then stays, so that a still pixel never changes */
            found->color = pixels[i];
    }
    SDL_qsort(gif->ranking, count, sizeof(shade *), by_count);
    return count;
}

static uint8_t nearest(const pg_gif *gif, uint32_t color) {
    int best = 0, least = INT32_MAX;
    for (int i = 0; i < COLORS; i++) {
        int distance = 0;
        for (int bit = 0; bit < 24; bit += 8) {
            int gap = (int)(color >> bit & 0xff) - (int)(gif->ranking[i]->color >> bit & 0xff);
            distance += gap * gap;
        }
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return (uint8_t)best;
}

/* Fills the palette and the indices, and returns the palette's size. */
static int index_pixels(pg_gif *gif, const SDL_Surface *frame, uint8_t palette[COLORS][3]) {
    const uint32_t *pixels = frame->pixels;
    int count = rank_shades(gif, pixels, frame->w * frame->h);
    for (int i = 0; i < count; i++) {
        shade *ranked = gif->ranking[i];
        ranked->index = i < COLORS ? (uint8_t)i : nearest(gif, ranked->color);
        ranked->count = 0;
        for (int channel = 0; i < COLORS && channel < 3; channel++)
            palette[i][channel] = (uint8_t)(ranked->color >> (16 - 8 * channel));
    }
    for (int i = 0; i < frame->w * frame->h; i++)
        gif->indices[i] = shade_of(gif, pixels[i])->index;
    /* One short of a power of two, so that the table has a place for cgif's transparent index. */
    int size = 7;
    while (size < count && size < COLORS)
        size = 2 * size + 1;
    return size;
}

bool pg_gif_add(pg_gif *gif, const SDL_Surface *frame) {
    uint8_t palette[COLORS][3] = {0};
    /* Delays are whole hundredths of a second, so their rounding is carried over. */
    long began = SDL_lround(100 * gif->frames / gif->fps);
    long ends = SDL_lround(100 * ++gif->frames / gif->fps);
    CGIF_FrameConfig config = {
        .numLocalPaletteEntries = (uint16_t)index_pixels(gif, frame, palette),
        .pLocalPalette = palette[0],
        .pImageData = gif->indices,
        .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = (uint16_t)(ends - began)};
    return cgif_addframe(gif->file, &config) == CGIF_OK;
}

bool pg_gif_close(pg_gif *gif) {
    bool closed = cgif_close(gif->file) == CGIF_OK;
    SDL_free(gif);
    return closed;
}

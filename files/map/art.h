/* Building what a map draws: its images, tiles and layers. */
#ifndef JIB_MAP_ART_H
#define JIB_MAP_ART_H

#include "node.h"

#define WHITE 0xffffffffu
#define LOST_TILE_COLOR 0xff00ffffu

/* The index of the image that a key names; `said` gives its colour key and its supposed size. */
int32_t jib_add_image(jib_node node, const char *key, jib_map_image said);

/* One that is inside the node's file, and so counts as missing. */
int32_t jib_add_embedded_image(jib_node node, jib_map_image said);
jib_vec2 jib_image_size(const jib_loader *loader, int32_t image);

jib_map_sprite jib_sprite_make(int32_t image, jib_rect source, jib_rect box);
uint32_t jib_color_multiply(uint32_t a, uint32_t b);
uint32_t jib_color_of_opacity(double opacity);
jib_rect jib_box_round(const jib_vec2 *points, int32_t count);

static inline jib_rect jib_rect_moved(jib_rect rect, jib_vec2 by) {
    return (jib_rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

/* A rectangle with no area counts as nothing. */
jib_rect jib_rect_join(jib_rect a, jib_rect b);

typedef struct jib_layer_draft {
    jib_node node;
    jib_map_layer layer;
    jib_list sprites;
    jib_rect occupied; /* the box round its occupied cells */

    /* What a cell's value stands for. It is asked once for each value in a tile family, so layers
     * that would answer differently are of different families. */
    jib_map_sprite (*tile_for)(const struct jib_layer_draft *draft, uint32_t value);
    const void *context;
    uint32_t family;
} jib_layer_draft;

void jib_layer_add_sprite(jib_layer_draft *draft, jib_map_sprite sprite);

/* Adds it to the map, unless it is empty. */
void jib_layer_finish(jib_layer_draft *draft);

#endif

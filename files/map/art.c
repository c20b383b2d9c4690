#include "art.h"

#include <string.h>

#include "disk.h"
#include "paths.h"

static double big_endian(const unsigned char *bytes) {
    return ((bytes[0] * 256.0 + bytes[1]) * 256 + bytes[2]) * 256 + bytes[3];
}

/* Tiled cuts a tileset by its image's true size, which a map may leave out or have wrong. */
static void measure_png(jib_map_image *image) {
    unsigned char head[24];
    if (jib_disk_read_start(image->path, head, sizeof head) && memcmp(head, "\x89PNG", 4) == 0)
        image->size = vec_least(vec(big_endian(head + 16), big_endian(head + 20)), vec(1e6, 1e6));
}

int32_t jib_add_image(jib_node node, const char *key, jib_map_image said) {
    jib_loader *loader = node.document->loader;
    said.path = jib_resolve_path(node, jib_node_text(node, key));
    char name[4200];
    snprintf(name, sizeof name, "%x %s", (unsigned)said.color_key, said.path);
    if (jib_table_get(loader->image_numbers, name) < 0) {
        said.missing = !jib_disk_has_file(said.path);
        if (said.missing)
            jib_node_warn(node, "the image %s is missing", said.path);
        else
            measure_png(&said);
        jib_table_set(loader, loader->image_numbers, name, loader->images.count);
        APPEND(loader, &loader->images, jib_map_image) = said;
    }
    return jib_table_get(loader->image_numbers, name);
}

int32_t jib_add_embedded_image(jib_node node, jib_map_image said) {
    jib_loader *loader = node.document->loader;
    said.path = node.document->path;
    said.missing = true;
    jib_node_warn(node,
                  "this image is embedded, and Jib draws only images that are separate files");
    APPEND(loader, &loader->images, jib_map_image) = said;
    return loader->images.count - 1;
}

jib_vec2 jib_image_size(const jib_loader *loader, int32_t image) {
    return ((const jib_map_image *)loader->images.items)[image].size;
}

jib_map_sprite jib_sprite_make(int32_t image, jib_rect source, jib_rect box) {
    jib_vec2 min = rect_min(box), max = rect_max(box);
    return (jib_map_sprite){.corners = {min, {max.x, min.y}, max, {min.x, max.y}},
                            .source = source,
                            .image = image,
                            .color = WHITE};
}

uint32_t jib_color_multiply(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

uint32_t jib_color_of_opacity(double opacity) {
    return 0xffffff00u | (uint32_t)round_up_half(clamp(opacity, 0, 1) * 255);
}

jib_rect jib_box_round(const jib_vec2 *points, int32_t count) {
    jib_vec2 min = points[0], max = points[0];
    for (int32_t i = 1; i < count; i++) {
        min = vec_least(min, points[i]);
        max = vec_most(max, points[i]);
    }
    return rect_between(min, max);
}

jib_rect jib_rect_join(jib_rect a, jib_rect b) {
    if (!rect_has_area(a) || !rect_has_area(b))
        return rect_has_area(a) ? a : b;
    return rect_between(vec_least(rect_min(a), rect_min(b)), vec_most(rect_max(a), rect_max(b)));
}

void jib_layer_add_sprite(jib_layer_draft *draft, jib_map_sprite sprite) {
    jib_rect box = jib_box_round(sprite.corners, 4);
    if (!rect_has_area(box))
        return;
    APPEND(draft->node.document->loader, &draft->sprites, jib_map_sprite) = sprite;
    draft->layer.box = jib_rect_join(draft->layer.box, box);
}

void jib_layer_finish(jib_layer_draft *draft) {
    jib_loader *loader = draft->node.document->loader;
    jib_map_layer layer = draft->layer;
    if (rect_has_area(draft->occupied))
        layer.box = jib_rect_join(layer.box, rect_with_margin(draft->occupied, layer.overhang));
    if (!rect_has_area(layer.box))
        return;
    layer.name = jib_format(loader, "%s", layer.name);
    layer.parallax.image = layer.box;
    layer.sprites = draft->sprites.items;
    layer.sprite_count = draft->sprites.count;
    APPEND(loader, &loader->floor->layers, jib_map_layer) = layer;
}

#include "tiled_objects.h"

#include <stdlib.h>

#include "angle.h"
#include "markers.h"
#include "paths.h"
#include "tiled_properties.h"

typedef struct template {
    jib_node object;
    jib_list tilesets;
}
template;

typedef struct object {
    jib_tiled *tiled;
    jib_node own;
    template base;
    jib_vec2 position; /* in the world */
    jib_vec2 turn;
} object;

typedef struct ordered_sprite {
    double y;
    size_t index;
    jib_map_sprite sprite;
} ordered_sprite;

static template open_template(jib_tiled *tiled, jib_node instance) {
    const char *path = jib_resolve_path(instance, jib_node_text(instance, "template"));
    if (jib_table_get(tiled->template_numbers, path) < 0) {
        jib_node root = jib_open_named(instance, "template");
        template opened = {.object = jib_node_child(root, "object")};
        if (!opened.object.json)
            jib_node_fail(instance, "template", "%s is not a template", path);
        if (jib_node_has(root, "tileset"))
            jib_tiled_add_tileset(tiled, &opened.tilesets, jib_node_child(root, "tileset"));
        jib_table_set(tiled->loader, tiled->template_numbers, path, tiled->templates.count);
        APPEND(tiled->loader, &tiled->templates, template) = opened;
    }
    return ((template *)tiled->templates.items)[jib_table_get(tiled->template_numbers, path)];
}

/* The object itself if it has the key, or else its template. */
static jib_node giver(const object *it, const char *key) {
    return jib_node_has(it->own, key) || !it->base.object.json ? it->own : it->base.object;
}

static double number(const object *it, const char *key, double fallback) {
    return jib_node_number(giver(it, key), key, fallback);
}

/* An isometric map measures objects along its two slanted axes, in cell heights. */
static jib_vec2 projected(const jib_tiled *tiled, jib_vec2 v) {
    if (tiled->loader->map->grid.kind != JIB_GRID_ISOMETRIC)
        return v;
    return vec((v.x - v.y) * tiled->tile_size.x / (2 * tiled->tile_size.y), (v.x + v.y) / 2);
}

static jib_vec2 to_world(const object *it, jib_vec2 local) {
    return vec_add(it->position, vec_turn(local, it->turn));
}

static object read_object(jib_tiled *tiled, jib_node node, jib_vec2 offset) {
    const jib_grid *grid = &tiled->loader->map->grid;
    object it = {.tiled = tiled, .own = node, .base.object.document = node.document};
    if (*jib_node_text(node, "template"))
        it.base = open_template(tiled, node);
    if (grid->kind == JIB_GRID_ISOMETRIC)
        offset.x += grid->origin.x + grid->cell_size.x / 2;
    it.position = vec_add(offset, projected(tiled, jib_node_vec(node, "x", "y", 0)));
    it.turn = jib_turn(number(&it, "rotation", 0));
    return it;
}

static void add_path(jib_marker *marker, jib_node node, const char *key) {
    const char *text = json_string_value(json_object_get(node.json, key));
    for (size_t i = 0; !text && i < jib_node_count(node, key); i++)
        jib_marker_add_point(marker, jib_node_vec(jib_node_item(node, key, i), "x", "y", REQUIRED));
    for (jib_vec2 point; text && *text; jib_marker_add_point(marker, point))
        if (!jib_take_number(&text, &point.x) || *text++ != ',' ||
            !jib_take_number(&text, &point.y))
            jib_node_fail(node, key, "must be points as x,y with spaces between them");
    if (marker->points.count == 0)
        jib_node_fail(node, key, "has no points");
    marker->is_path = true;
}

static void add_outline(jib_marker *marker, const object *it) {
    marker->is_closed = jib_node_has(giver(it, "polygon"), "polygon");
    const char *key = marker->is_closed ? "polygon" : "polyline";
    if (jib_node_has(giver(it, key), key))
        add_path(marker, giver(it, key), key);
    else
        jib_marker_add_box(marker,
                           (jib_rect){0, 0, number(it, "width", 0), number(it, "height", 0)});
    jib_vec2 *points = marker->points.items;
    for (int32_t i = 0; i < marker->points.count; i++)
        points[i] = to_world(it, projected(it->tiled, points[i]));
}

/* `sprite` is a tile object's. One of those is the game's own, unless it is a cue or a start: a
 * mine cart has rails too. */
static void mark(const object *it, const char *tile_class, const jib_map_sprite *sprite) {
    const char *class_name = jib_tiled_class(*jib_tiled_class(it->own) ? it->own : it->base.object);
    jib_marker marker = {.node = it->own,
                         .role = jib_role_of_class(*class_name ? class_name : tile_class)};
    if (marker.role == ROLE_NONE ||
        (sprite && marker.role != ROLE_CUE && marker.role != ROLE_START))
        return;
    marker.name = jib_node_text(giver(it, "name"), "name");
    jib_tiled_add_properties(&marker.properties, it->base.object);
    jib_tiled_add_properties(&marker.properties, it->own);
    if (sprite)
        jib_marker_add_box(&marker, jib_box_round(sprite->corners, 4));
    else
        add_outline(&marker, it);
    jib_add_marker(&marker);
}

/* Returns whether it has a sprite to draw. */
static bool take_object(const object *it, jib_map_sprite *sprite) {
    jib_node user = giver(it, "gid");
    uint32_t gid = (uint32_t)jib_node_integer(user, "gid", 0, 0, UINT32_MAX);
    if (!gid) {
        mark(it, "", NULL);
        return false;
    }
    jib_list tilesets = user.json == it->own.json ? it->tiled->tilesets : it->base.tilesets;
    jib_tiled_tile tile = jib_tiled_find_tile(tilesets, gid, user);
    *sprite = jib_tiled_tile_as_object(it->tiled, tile,
                                       vec(number(it, "width", 0), number(it, "height", 0)));
    for (int i = 0; i < 4; i++)
        sprite->corners[i] = to_world(it, sprite->corners[i]);
    sprite->color =
        jib_color_multiply(sprite->color, jib_color_of_opacity(number(it, "opacity", 1)));
    mark(it, tile.class_name, sprite);
    return jib_node_flag(giver(it, "visible"), "visible", true);
}

static int back_to_front(const void *left, const void *right) {
    const ordered_sprite *a = left, *b = right;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y)
                        : (a->index > b->index) - (a->index < b->index);
}

void jib_tiled_read_objects(jib_tiled *tiled, jib_layer_draft *draft, jib_vec2 offset) {
    size_t count = jib_node_count(draft->node, "objects"), drawn = 0;
    bool by_height = !jib_node_is(draft->node, "draworder", "index");
    ordered_sprite *sprites = jib_scratch(tiled->loader, 0, count * sizeof *sprites);
    for (size_t i = 0; i < count; i++) {
        object it = read_object(tiled, jib_node_item(draft->node, "objects", i), offset);
        sprites[drawn] = (ordered_sprite){.y = by_height ? it.position.y : 0, .index = i};
        drawn += take_object(&it, &sprites[drawn].sprite);
    }
    qsort(sprites, drawn, sizeof *sprites, back_to_front);
    for (size_t i = 0; i < drawn; i++)
        jib_layer_add_sprite(draft, sprites[i].sprite);
}

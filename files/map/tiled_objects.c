#include "tiled_objects.h"

#include <stdlib.h>

#include "angle.h"
#include "markers.h"
#include "paths.h"
#include "solids.h"
#include "tiled_blanks.h"
#include "tiled_properties.h"

#define SOLID_MARGIN_CELLS 64.0      /* how far past a finite map's edge a shape is still solid */
#define BARE_SOLID_COLOR 0x8890a0ffu /* for a map that has no tiles to show its ground */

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
    jib_tiled_tile tile; /* placed in the world; its gid is 0 if it is no tile object */
} object;

typedef struct placed_object {
    jib_node node;
    jib_vec2 offset;
} placed_object;

typedef struct ordered_sprite {
    double y;
    size_t index;
    jib_map_sprite sprite;
} ordered_sprite;

static template open_template(jib_tiled *tiled, jib_node instance) {
    const char *path = jib_resolve_path(instance, jib_node_text(instance, "template"));
    if (jib_table_get(tiled->files->template_numbers, path) < 0) {
        jib_node root = jib_open_named(instance, "template");
        template opened = {.object = jib_node_child(root, "object")};
        if (!opened.object.json)
            jib_node_fail(instance, "template", "%s is not a template", path);
        if (jib_node_has(root, "tileset"))
            jib_tiled_add_tileset(tiled, &opened.tilesets, jib_node_child(root, "tileset"));
        jib_table_set(tiled->loader, tiled->files->template_numbers, path,
                      tiled->files->templates.count);
        APPEND(tiled->loader, &tiled->files->templates, template) = opened;
    }
    return ((template *)
                tiled->files->templates.items)[jib_table_get(tiled->files->template_numbers, path)];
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
        return jib_tiled_skewed(tiled, v);
    return vec((v.x - v.y) * tiled->tile_size.x / (2 * tiled->tile_size.y), (v.x + v.y) / 2);
}

static jib_vec2 to_world(const object *it, jib_vec2 local) {
    return vec_add(it->position, vec_turn(local, it->turn));
}

static void place_tile(object *it) {
    jib_node user = giver(it, "gid");
    uint32_t gid = (uint32_t)jib_node_integer(user, "gid", 0, 0, UINT32_MAX);
    if (!gid)
        return;
    jib_list tilesets = user.json == it->own.json ? it->tiled->tilesets : it->base.tilesets;
    it->tile = jib_tiled_find_tile(tilesets, gid, user);
    jib_map_sprite sprite = jib_tiled_tile_as_object(
        it->tiled, it->tile, vec(number(it, "width", 0), number(it, "height", 0)));
    for (int i = 0; i < 4; i++)
        sprite.corners[i] = to_world(it, sprite.corners[i]);
    sprite.color = jib_color_multiply(sprite.color, jib_color_of_opacity(number(it, "opacity", 1)));
    it->tile.sprite = sprite;
}

static object read_object(jib_tiled *tiled, jib_node node, jib_vec2 offset) {
    const jib_grid *grid = &tiled->loader->map->grid;
    object it = {.tiled = tiled,
                 .own = node,
                 .base.object.document = node.document,
                 .tile.node.document = node.document};
    if (*jib_node_text(node, "template"))
        it.base = open_template(tiled, node);
    if (grid->kind == JIB_GRID_ISOMETRIC)
        offset.x += grid->origin.x - tiled->origin.x + grid->cell_size.x / 2;
    it.position = vec_add(offset, projected(tiled, jib_node_vec(node, "x", "y", 0)));
    it.turn = jib_turn(number(&it, "rotation", 0));
    place_tile(&it);
    return it;
}

static bool has(const object *it, const char *key) {
    return jib_node_has(giver(it, key), key);
}

static bool flag(const object *it, const char *key, bool fallback) {
    return jib_node_flag(giver(it, key), key, fallback);
}

static jib_shape read_path(const object *it, const char *key, jib_shape_kind kind) {
    jib_node node = giver(it, key);
    jib_shape shape = {.node = it->own, .kind = kind};
    const char *text = json_string_value(json_object_get(node.json, key));
    for (size_t i = 0; !text && i < jib_node_count(node, key); i++)
        jib_shape_add_point(&shape, jib_node_vec(jib_node_item(node, key, i), "x", "y", REQUIRED));
    for (jib_vec2 point; text && *text; jib_shape_add_point(&shape, point))
        if (!jib_take_number(&text, &point.x) || *text++ != ',' ||
            !jib_take_number(&text, &point.y))
            jib_node_fail(node, key, "must be points as x,y with spaces between them");
    if (shape.points.count == 0)
        jib_shape_add_point(&shape, vec(0, 0));
    return shape;
}

/* From the object's position, before it is turned. */
static jib_shape local_shape(const object *it) {
    jib_rect box = {0, 0, number(it, "width", 0), number(it, "height", 0)};
    double radius = least(box.width, box.height) / 2;
    if (has(it, "polygon"))
        return read_path(it, "polygon", SHAPE_POLYGON);
    if (has(it, "polyline"))
        return read_path(it, "polyline", SHAPE_LINE);
    if (flag(it, "ellipse", false))
        return jib_shape_rounded(it->own, box, rect_half(box));
    if (flag(it, "capsule", false))
        return jib_shape_rounded(it->own, box, vec(radius, radius));
    jib_shape shape = jib_shape_of_box(it->own, flag(it, "point", false) ? (jib_rect){0} : box);
    shape.kind = has(it, "text") ? SHAPE_TEXT : SHAPE_BOX;
    return shape;
}

static jib_shape shape_of(const object *it) {
    jib_shape shape =
        it->tile.gid ? (jib_shape){.node = it->own, .kind = SHAPE_TILE} : local_shape(it);
    jib_vec2 *points = shape.points.items;
    for (int32_t i = 0; i < shape.points.count; i++)
        points[i] = to_world(it, projected(it->tiled, points[i]));
    for (int i = 0; it->tile.gid && i < 4; i++)
        jib_shape_add_point(&shape, it->tile.sprite.corners[i]);
    return shape;
}

static const char *class_of(const object *it) {
    const char *name = jib_tiled_class(it->own);
    name = *name ? name : jib_tiled_class(it->base.object);
    return *name ? name : jib_tiled_class(it->tile.node);
}

/* In Tiled's order, where the last wins. */
static void gather_properties(jib_list *properties, const object *it) {
    jib_tiled_project *project = &it->tiled->files->project;
    properties->count = 0;
    if (it->tile.gid)
        jib_tiled_add_defaults(project, properties, class_of(it), "tile");
    jib_tiled_add_defaults(project, properties, class_of(it), "object");
    jib_tiled_add_properties(project, properties, it->tile.node);
    jib_tiled_add_properties(project, properties, it->base.object);
    jib_tiled_add_properties(project, properties, it->own);
    jib_tiled_drop_resolved_blanks(properties, class_of(it));
}

static bool add_as_marker(const object *it, jib_list properties, bool opted_out) {
    return jib_role_of_class(class_of(it)) != ROLE_NONE &&
           jib_add_marker(&(jib_marker){.class_name = class_of(it),
                                        .name = jib_node_text(giver(it, "name"), "name"),
                                        .shape = shape_of(it),
                                        .properties = properties,
                                        .origin = it->tiled->origin,
                                        .opted_out = opted_out,
                                        .references = &it->tiled->references});
}

/* A tile's collision shapes are in its own pixels, and are scaled, flipped and turned with it. */
static void add_tile_collisions(jib_list *solids, const object *it) {
    jib_node group = jib_node_child(it->tile.node, "objectgroup");
    const jib_map_sprite *sprite = &it->tile.sprite;
    const jib_vec2 *corners = sprite->corners;
    jib_vec2 across = vec_scale(vec_sub(corners[1], corners[0]), 1 / sprite->source.width);
    jib_vec2 down = vec_scale(vec_sub(corners[3], corners[0]), 1 / sprite->source.height);
    for (size_t i = 0; i < jib_node_count(group, "objects"); i++) {
        object part = {.own = jib_node_item(group, "objects", i)};
        part.position = jib_node_vec(part.own, "x", "y", 0);
        part.turn = jib_turn(number(&part, "rotation", 0));
        jib_shape shape = local_shape(&part);
        jib_vec2 *points = shape.points.items;
        for (int32_t at = 0; at < shape.points.count; at++) {
            jib_vec2 pixel = to_world(&part, points[at]);
            points[at] = vec_add_scaled(vec_add_scaled(corners[0], across, pixel.x), down, pixel.y);
        }
        APPEND(it->tiled->loader, solids, jib_shape) = shape;
    }
}

/* Returns whether it is solid. */
static bool add_as_solid(jib_list *solids, const object *it, jib_list properties,
                         bool on_solid_layer) {
    const char *class_name = class_of(it);
    bool has_shapes = jib_tiled_has_collisions(it->tile);
    if (has(it, "text") ||
        !jib_tiled_is_solid(properties, class_name,
                            has_shapes || jib_name_is_solid(class_name, on_solid_layer)))
        return false;
    if (has_shapes)
        add_tile_collisions(solids, it);
    else
        APPEND(it->tiled->loader, solids, jib_shape) = shape_of(it);
    return true;
}

static void add_solids(const jib_tiled *tiled, jib_layer_draft *draft, jib_list shapes) {
    double margin = SOLID_MARGIN_CELLS * most(tiled->tile_size.x, tiled->tile_size.y);
    jib_rect limit = tiled->infinite ? (jib_rect){0} : rect_with_margin(tiled->declared, margin);
    if (draft->layer.grid.kind == JIB_GRID_SQUARE && vec_is_zero(tiled->skew))
        jib_layer_add_solids(draft, shapes, limit, tiled->tilesets.count ? 0 : BARE_SOLID_COLOR);
}

static int back_to_front(const void *left, const void *right) {
    const ordered_sprite *a = left, *b = right;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y)
                        : (a->index > b->index) - (a->index < b->index);
}

void jib_tiled_read_objects(jib_tiled *tiled, jib_layer_draft *draft, jib_tiled_traits traits) {
    size_t count = jib_node_count(draft->node, "objects"), drawn = 0;
    bool by_height = !jib_node_is(draft->node, "draworder", "index");
    ordered_sprite *sprites = jib_scratch(tiled->loader, 0, count * sizeof *sprites);
    jib_list properties = {0}, solids = {0};
    for (size_t i = 0; i < count; i++) {
        object it = read_object(tiled, jib_node_item(draft->node, "objects", i), traits.offset);
        APPEND(tiled->loader, &tiled->objects, placed_object) =
            (placed_object){it.own, traits.offset};
        gather_properties(&properties, &it);
        it.tile.sprite.solid = !add_as_marker(&it, properties, traits.opted_out) &&
                               add_as_solid(&solids, &it, properties, traits.solid);
        if (it.tile.gid && flag(&it, "visible", true))
            sprites[drawn++] = (ordered_sprite){by_height ? it.position.y : 0, i, it.tile.sprite};
    }
    qsort(sprites, drawn, sizeof *sprites, back_to_front);
    for (size_t i = 0; i < drawn; i++)
        jib_layer_add_sprite(draft, sprites[i].sprite);
    add_solids(tiled, draft, solids);
}

void jib_tiled_link_objects(jib_tiled *tiled) {
    const placed_object *all = tiled->objects.items;
    for (int32_t i = 0; tiled->references.links.count && i < tiled->objects.count; i++) {
        char id[24];
        snprintf(id, sizeof id, "%.0f", jib_node_number(all[i].node, "id", 0));
        jib_rect *box = jib_reference_target(&tiled->references, id);
        if (!box)
            continue;
        object it = read_object(tiled, all[i].node, all[i].offset);
        jib_shape shape = shape_of(&it);
        *box = jib_shape_box(&shape);
    }
    jib_resolve_references(&tiled->references);
}

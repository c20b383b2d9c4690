#include "ldtk_entities.h"

#include <string.h>

#include "ldtk_fields.h"
#include "markers.h"
#include "solids.h"

#define PLAIN_ENTITY_OPACITY 0.5

typedef struct entity {
    jib_node node, definition;
    jib_ldtk_frame frame;
    jib_vec2 pivot;
    jib_rect box; /* in the world */
} entity;

typedef struct placed_entity {
    char id[40];
    jib_rect box;
} placed_entity;

/* Before LDtk 0.8, only the definition has the size and the pivot. */
static entity read_entity(const jib_ldtk *ldtk, jib_node node, jib_ldtk_frame frame) {
    entity it = {.node = node, .definition = jib_ldtk_entity(ldtk, node), .frame = frame};
    jib_vec2 size = jib_node_vec(jib_node_has(node, "width") ? node : it.definition, "width",
                                 "height", frame.cell);
    it.pivot = jib_node_has(node, "__pivot") ? jib_ldtk_pair(node, "__pivot")
                                             : jib_node_vec(it.definition, "pivotX", "pivotY", 0);
    it.pivot = vec_clamp(it.pivot, vec(0, 0), vec(1, 1));
    it.box =
        jib_ldtk_place(frame, vec_sub(jib_ldtk_pair(node, "px"), vec_mul(size, it.pivot)), size);
    return it;
}

/* LDtk draws a path from the cell of the pivot; along an axis that can be resized, from the centre.
 */
static jib_vec2 path_start(const entity *it) {
    jib_vec2 pivot =
        vec_sub(jib_ldtk_pair(it->node, "px"), vec(it->pivot.x == 1, it->pivot.y == 1));
    double size = it->frame.cell;
    jib_vec2 min = vec_scale(vec(trunc(pivot.x / size), trunc(pivot.y / size)), size);
    jib_vec2 cell = rect_centre(jib_ldtk_place(it->frame, min, vec(size, size)));
    jib_vec2 centre = rect_centre(it->box);
    return vec(
        jib_node_flag(it->definition, "resizableX", !it->definition.json) ? centre.x : cell.x,
        jib_node_flag(it->definition, "resizableY", !it->definition.json) ? centre.y : cell.y);
}

/* As in the editor, a point that has not been placed is skipped. */
static jib_shape read_path(const entity *it, jib_node field, bool loops) {
    jib_shape shape = {.node = it->node};
    json_t *value = json_object_get(field.json, "__value");
    jib_shape_add_point(&shape, path_start(it));
    if (json_is_object(value))
        jib_shape_add_point(&shape, jib_ldtk_point(jib_node_child(field, "__value"), it->frame));
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!json_is_null(json_array_get(value, i)))
            jib_shape_add_point(&shape,
                                jib_ldtk_point(jib_node_item(field, "__value", i), it->frame));
    shape.kind = loops && shape.points.count > 2 ? SHAPE_POLYGON : SHAPE_LINE;
    return shape;
}

static jib_shape outline_of(const entity *it) {
    return jib_node_is(it->definition, "renderMode", "Ellipse")
               ? jib_shape_rounded(it->node, it->box, rect_half(it->box))
               : jib_shape_of_box(it->node, it->box);
}

/* A rail or a room follows its first array of points; a rail, a lone point that is drawn as a path.
 */
static jib_shape shape_of(const jib_ldtk *ldtk, const entity *it, jib_list fields, jib_role role) {
    for (int32_t i = 0; i < fields.count && (role == ROLE_RAIL || role == ROLE_ROOM); i++) {
        jib_node field = ((const jib_property *)fields.items)[i].node;
        const char *mode = jib_node_text(jib_ldtk_field(ldtk, field), "editorDisplayMode");
        bool is_linked = strncmp(mode, "PointPath", 9) == 0 || strcmp(mode, "PointStar") == 0;
        if (jib_node_is(field, "__type", "Array<Point>") ||
            (role == ROLE_RAIL && is_linked && jib_node_is(field, "__type", "Point")))
            return read_path(it, field, strcmp(mode, "PointPathLoop") == 0);
    }
    return outline_of(it);
}

static bool add_as_marker(jib_ldtk *ldtk, const entity *it, bool opted_out) {
    const char *class_name = jib_node_text(it->node, "__identifier");
    jib_role role = jib_role_of_class(class_name);
    if (role == ROLE_NONE)
        return false;
    jib_list fields = jib_ldtk_fields(ldtk, it->node, it->frame);
    const jib_property *name = jib_property_find(fields, "name");
    return jib_add_marker(&(jib_marker){
        .class_name = class_name,
        .name = name && json_is_string(name->value) ? json_string_value(name->value) : class_name,
        .shape = shape_of(ldtk, it, fields, role),
        .properties = fields,
        .opted_out = opted_out || jib_ldtk_has_tag(it->definition, "tags", JIB_OPT_OUT),
        .references = &ldtk->references});
}

static jib_rect source_of(jib_node tile) {
    double old[4];
    if (!jib_node_has(tile, "srcRect")) {
        jib_vec2 min = jib_node_vec(tile, "x", "y", 0);
        return rect_between(min, vec_add(min, jib_node_vec(tile, "w", "h", 0)));
    }
    jib_node_numbers(tile, "srcRect", old, 4); /* before LDtk 1.0 */
    return (jib_rect){old[0], old[1], old[2], old[3]};
}

/* Its tile, as large as fits in its box; or else the box, in its colour. */
static jib_map_sprite sprite_of(const jib_ldtk *ldtk, const entity *it) {
    jib_node tile = jib_node_child(it->node, "__tile");
    int32_t image = jib_ldtk_image(ldtk, tile, "tilesetUid");
    jib_rect source = source_of(tile), box = it->box;
    if (image < 0 || source.width < 1 || source.height < 1) {
        jib_map_sprite plain = jib_sprite_make(-1, box, box);
        plain.color = jib_color_multiply(jib_node_color(it->node, "__smartColor", WHITE),
                                         jib_color_of_opacity(PLAIN_ENTITY_OPACITY));
        return plain;
    }
    jib_vec2 fit = vec_scale(vec(source.width, source.height),
                             least(box.width / source.width, box.height / source.height));
    jib_vec2 spare = vec_sub(vec(box.width, box.height), fit);
    jib_vec2 corner = vec_add(rect_min(box), vec_mul(spare, it->pivot));
    return jib_sprite_make(image, source, rect_between(corner, vec_add(corner, fit)));
}

static void note_place(jib_ldtk *ldtk, const entity *it) {
    placed_entity placed = {.box = it->box};
    snprintf(placed.id, sizeof placed.id, "%s", jib_node_text(it->node, "iid"));
    if (*placed.id)
        APPEND(ldtk->loader, &ldtk->entities, placed_entity) = placed;
}

void jib_ldtk_read_entities(jib_ldtk *ldtk, jib_layer_draft *draft, jib_ldtk_frame frame) {
    bool opted_out =
        jib_ldtk_has_tag(jib_ldtk_layer(ldtk, draft->node), "uiFilterTags", JIB_OPT_OUT);
    bool solid_layer = jib_name_is_solid(draft->layer.name, false);
    jib_bulk all = jib_node_bulk(draft->node, "entityInstances");
    jib_list solids = {0};
    jib_reserve(ldtk->loader, &draft->sprites, all.count, sizeof(jib_map_sprite));
    for (size_t i = 0; i < all.count; i++) {
        jib_node node = jib_node_bulk_item(draft->node, all, i);
        entity it = read_entity(ldtk, node, frame);
        note_place(ldtk, &it);
        if (add_as_marker(ldtk, &it, opted_out))
            continue;
        jib_map_sprite sprite = sprite_of(ldtk, &it);
        sprite.solid = jib_name_is_solid(jib_node_text(node, "__identifier"), solid_layer);
        jib_layer_add_sprite(draft, sprite);
        if (sprite.solid)
            APPEND(ldtk->loader, &solids, jib_shape) = outline_of(&it);
    }
    if (!draft->layer.pages)
        jib_layer_add_solids(draft, solids, (jib_rect){0}, 0);
}

void jib_ldtk_link_entities(jib_ldtk *ldtk) {
    const placed_entity *all = ldtk->entities.items;
    for (int32_t i = 0; i < ldtk->entities.count; i++) {
        jib_rect *box = jib_reference_target(&ldtk->references, all[i].id);
        if (box)
            *box = all[i].box;
    }
    jib_resolve_references(&ldtk->references);
}

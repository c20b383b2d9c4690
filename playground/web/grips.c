/* Dragging the edges of a rig's boxes. */
#include "deck.h"
#include "reply.h"
#include "vec.h"
#include "web.h"

enum { MAX_SHAPES = 256, MAX_EDGES = 64 };

/* A box with one key is centred; a circle is held by the square round it. */
static const struct {
    const char *min, *max;
} keys[JIB_ROLE_COUNT] = {
    [JIB_ROLE_WINDOW] = {"window.min", "window.max"},
    [JIB_ROLE_SPEEDUP_INNER] = {"speedup.inner_min", "speedup.inner_max"},
    [JIB_ROLE_SPEEDUP_OUTER] = {"speedup.outer_min", "speedup.outer_max"},
    [JIB_ROLE_SCROLL_FRAME] = {"scroll.frame_min", "scroll.frame_max"},
    [JIB_ROLE_LEASH] = {NULL, "leash.box"},
    [JIB_ROLE_SAFE_ZONE] = {NULL, "safe_zone.ratio"},
};

typedef struct edge {
    const char *key;
    int camera, axis, side; /* side is -1 or 1 */
    uint32_t color;
    jib_vec2 middle, normal; /* on screen; the normal points up the axis */
    double half_length;
    double rate;  /* the key's change for each device pixel along the normal */
    double steps; /* a dragged value is rounded to this many a unit: about one a pixel */
} edge;

static edge marked; /* with no key, none */
static jib_vec2 grabbed_at;
static jib_rig grabbed_rig;

/* Which of the studio's two rigs a camera has. */
static int rig_of(int camera) {
    return deck.settings.options.compare && deck.settings.options.compare_fps == 0 ? camera : 0;
}

static double pixels_per_unit(const jib_shape *shape, const jib_view *view, int camera, int axis) {
    bool on_screen = deck.settings.rigs[rig_of(camera)].window.units == JIB_UNITS_SCREEN;
    if (shape->role == JIB_ROLE_SAFE_ZONE)
        return (axis ? view->pane.area.height : view->pane.area.width) / 2;
    return view->pane.scale * (shape->role == JIB_ROLE_WINDOW && on_screen ? 1 : view->zoom);
}

/* Half the shape's size on screen, along a direction. */
static double reach_of(const jib_shape *shape, const jib_view *view, jib_vec2 direction) {
    if (shape->kind == JIB_SHAPE_CIRCLE)
        return shape->radius * vec_length(view->x_axis);
    jib_vec2 diagonal = vec_sub(jib_world_to_screen(view, shape->points[2]),
                                jib_world_to_screen(view, shape->points[0]));
    return fabs(vec_dot(diagonal, direction)) / 2;
}

/* A scroll's frame is the tighter of its corners and its margin, side by side. */
static bool is_margin(const jib_shape *shape, const jib_view *view, int camera, int axis,
                      int side) {
    const jib_rig *rig = &deck.settings.rigs[rig_of(camera)];
    if (shape->role != JIB_ROLE_SCROLL_FRAME || rig->scroll.margin.x == JIB_OFF)
        return false;
    jib_vec2 corner = side < 0 ? rig->scroll.frame_min : rig->scroll.frame_max;
    jib_vec2 inside =
        vec_sub(vec_scale(rect_half(view->pane.area), 1 / view->pane.scale), rig->scroll.margin);
    return corner.x == JIB_OFF ||
           (axis ? inside.y : inside.x) < side * (axis ? corner.y : corner.x) * view->zoom;
}

static edge edge_of(const jib_shape *shape, const jib_view *view, int camera, int axis, int side) {
    bool round = shape->kind == JIB_SHAPE_CIRCLE, centred = !keys[shape->role].min;
    /* A box lies along the world's axes, or else along the screen's. */
    bool in_world = round || (shape->points[0].y == shape->points[1].y &&
                              shape->points[0].x <= shape->points[1].x &&
                              shape->points[0].x == shape->points[3].x);
    jib_vec2 across = in_world ? vec_unit(view->x_axis) : vec(1, 0);
    jib_vec2 down = vec(-across.y, across.x), normal = axis ? down : across;
    jib_vec2 centre = jib_world_to_screen(
        view, round ? shape->points[0] : vec_mix(shape->points[0], shape->points[2], 0.5));
    bool margin = is_margin(shape, view, camera, axis, side);
    double per_pixel = 1 / (margin ? view->pane.scale : pixels_per_unit(shape, view, camera, axis));
    const char *corner = side < 0 && !centred ? keys[shape->role].min : keys[shape->role].max;
    return (edge){
        .key = round    ? "leash.radius"
               : margin ? "scroll.margin"
                        : corner,
        .camera = camera,
        .axis = round ? 0 : axis,
        .side = side,
        .color = shape->color,
        .middle = vec_add_scaled(centre, normal, side * reach_of(shape, view, normal)),
        .normal = normal,
        .half_length = round ? 0 : reach_of(shape, view, axis ? across : down),
        .rate = (margin    ? -side
                 : centred ? side
                           : 1) *
                per_pixel,
        .steps = round_up_half(pow(10, most(0, floor(0.5 - log10(per_pixel * deck.density)))))};
}

/* While a zone's own rig is live, the boxes on show are not the studio's to change. */
static int list_shapes(int camera, jib_shape shapes[MAX_SHAPES]) {
    const jib_camera *of = &deck.shown->cameras[camera].replay.camera;
    pg_subject subject = {0};
    deck.shown->scene->subject(&deck.shown->state, &subject);
    const jib_level *own = deck.shown->cameras[0].replay.own_level,
                    *level = own ? own : &subject.level;
    int zone = jib_camera_live(of).zone;
    if (zone >= 0 && zone < level->zone_count &&
        (level->zones[zone].rig || level->zones[zone].preset || level->zones[zone].keys))
        return 0;
    return (int)least(MAX_SHAPES, jib_debug_shapes(of, NULL, shapes, MAX_SHAPES));
}

static int add_edges(int camera, edge edges[MAX_EDGES], int count) {
    jib_shape shapes[MAX_SHAPES];
    jib_view view = pg_view(deck.shown, camera);
    for (int i = list_shapes(camera, shapes); i-- > 0;) {
        for (int side = 0; keys[shapes[i].role].max && side < 4; side++) {
            edges[count] = edge_of(&shapes[i], &view, camera, side / 2, side % 2 ? 1 : -1);
            jib_vec2 value;
            jib_rig_get(&deck.settings.rigs[rig_of(camera)], edges[count].key, &value);
            count +=
                value.x != JIB_OFF &&
                !jib_edge_marker(&view, jib_screen_to_world(&view, edges[count].middle), 0).on_edge;
        }
    }
    return count;
}

static int list_edges(edge edges[MAX_EDGES]) {
    int count = 0;
    if (!deck.shown || !deck.settings.options.shapes)
        return 0;
    for (int camera = 0; camera < pg_camera_count(deck.shown); camera++)
        if (deck.shown->cameras[camera].replay.started)
            count = add_edges(camera, edges, count);
    return count;
}

static bool is_marked(const edge *e) {
    return e->key == marked.key && e->camera == marked.camera && e->side == marked.side &&
           fabs(vec_dot(e->normal, marked.normal)) > 0.5;
}

void web_draw_grips(pg_list *list) {
    edge edges[MAX_EDGES];
    jib_pane window = {rect_between(vec(0, 0), deck.shown->window), 1, 1};
    pg_canvas unplaced = pg_canvas_make(list, (jib_view){.pane = window});
    pg_canvas canvas = pg_overlay(&unplaced);
    for (int i = list_edges(edges); i-- > 0;) {
        double radius = (is_marked(&edges[i]) ? 6.5 : 4) * deck.density;
        pg_disc(&canvas, edges[i].middle, radius + 1.5 * deck.density, 0x14161dff);
        pg_disc(&canvas, edges[i].middle, radius, edges[i].color);
    }
}

/* Along the edge counts a little, so that of two that coincide the nearer grip wins. */
static double distance_to(const edge *e, jib_vec2 point) {
    jib_vec2 local = vec_sub(point, e->middle);
    double along = fabs(vec_dot(local, vec(-e->normal.y, e->normal.x)));
    return vec_length(vec(vec_dot(local, e->normal), most(0, along - e->half_length))) +
           along / 1e3;
}

const char *web_grab(double x, double y, double reach) {
    edge edges[MAX_EDGES];
    marked = (edge){0};
    grabbed_at = vec(x, y);
    for (int i = list_edges(edges); i-- > 0;) {
        if (distance_to(&edges[i], grabbed_at) < reach) {
            marked = edges[i];
            reach = distance_to(&marked, grabbed_at);
        }
    }
    if (!marked.key)
        return web_reply_json(json_null());
    grabbed_rig = deck.settings.rigs[rig_of(marked.camera)];
    return web_reply_json(json_pack("{ss si sb}", "key", marked.key, "slot", rig_of(marked.camera),
                                    "sideways", fabs(marked.normal.x) > fabs(marked.normal.y)));
}

const char *web_drag(double x, double y) {
    jib_rig rig = grabbed_rig;
    jib_vec2 value;
    if (!marked.key || jib_rig_get(&rig, marked.key, &value) != JIB_OK)
        return web_reply_rig(&rig);
    const jib_param *param = jib_param_find(marked.key);
    double *moved = marked.axis ? &value.y : &value.x;
    *moved += marked.rate * vec_dot(vec_sub(vec(x, y), grabbed_at), marked.normal);
    *moved = clamp(round_up_half(*moved * marked.steps) / marked.steps, param->min, param->max);
    jib_rig_set(&rig, marked.key, value);
    return web_reply_rig(&rig);
}

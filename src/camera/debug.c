/* Listing what a camera is doing, as shapes. */
#include "jib/debug.h"
#include "../follow/group.h"
#include "../follow/lead.h"
#include "../level/parts.h"
#include "jib/split.h"
#include "tick.h"

#define CROSS_ARM 8.0    /* screen px */
#define HEADING_ARM 48.0 /* screen px */
#define FAINT_ALPHA 0x58U

typedef struct role_style {
    const char *name;
    uint32_t rgb;
} role_style;

static const role_style role_styles[JIB_ROLE_COUNT] = {
    [JIB_ROLE_CENTRE] = {"centre", 0xFFFFFF},
    [JIB_ROLE_TARGET] = {"target", 0xFFE14D},
    [JIB_ROLE_LEAD] = {"lead", 0xFF8A3D},
    [JIB_ROLE_WINDOW] = {"window", 0x4DE1FF},
    [JIB_ROLE_SPEEDUP_INNER] = {"inner box", 0xFFE9F6},
    [JIB_ROLE_SPEEDUP_OUTER] = {"outer box", 0xFF5FD2},
    [JIB_ROLE_SCROLL_FRAME] = {"scroll frame", 0xFF6FB5},
    [JIB_ROLE_LEASH] = {"leash", 0xC79BFF},
    [JIB_ROLE_SAFE_ZONE] = {"safe zone", 0x8CF25C},
    [JIB_ROLE_BOUNDS] = {"bounds", 0xFF5252},
    [JIB_ROLE_GROUP] = {"group", 0xFFC2A1},
    [JIB_ROLE_ROOM] = {"room", 0x6F9BFF},
    [JIB_ROLE_POLYGON] = {"polygon", 0x9DB8FF},
    [JIB_ROLE_ZONE] = {"zone", 0xE87BFF},
    [JIB_ROLE_CUE] = {"cue", 0xFFB830},
    [JIB_ROLE_RAIL] = {"rail", 0x5CF2E6},
    [JIB_ROLE_BLEND] = {"blend", 0xC8CED9},
    [JIB_ROLE_SHOT] = {"shot", 0xFFF2A8},
    [JIB_ROLE_MANUAL] = {"manual", 0xB8F2A0},
    [JIB_ROLE_SPLIT] = {"split", 0x7DFFC4},
    [JIB_ROLE_HEADING] = {"heading", 0x7CFFB2},
    [JIB_ROLE_SHAKE] = {"shake", 0xFF9E9E},
    [JIB_ROLE_SEAM] = {"seam", 0xFFFFFF},
};

const char *jib_role_name(int32_t role) {
    return role >= 0 && role < JIB_ROLE_COUNT ? role_styles[role].name : NULL;
}

typedef struct shape_list {
    const jib_camera *camera;
    jib_shape *shapes;
    int32_t capacity, count;
    bool of_level; /* such parts are listed only while in view */
    bool faint;
    jib_rect visible;
} shape_list;

static void add_shape(shape_list *s, jib_shape shape, jib_vec2 min, jib_vec2 max) {
    jib_vec2 overlap =
        vec_sub(vec_least(max, rect_max(s->visible)), vec_most(min, rect_min(s->visible)));
    if (s->of_level && least(overlap.x, overlap.y) < 0)
        return;
    shape.color = role_styles[shape.role].rgb << 8 | (s->faint ? FAINT_ALPHA : 0xFFU);
    if (s->count < s->capacity)
        s->shapes[s->count] = shape;
    s->count++;
}

static void add_line(shape_list *s, int32_t role, jib_vec2 a, jib_vec2 b) {
    if (!vec_equal(a, b))
        add_shape(s, (jib_shape){JIB_SHAPE_LINE, role, .points = {a, b}}, vec_least(a, b),
                  vec_most(a, b));
}

static void add_circle(shape_list *s, int32_t role, jib_vec2 centre, double radius) {
    add_shape(s, (jib_shape){JIB_SHAPE_CIRCLE, role, .points = {centre}, .radius = radius},
              vec_sub(centre, vec(radius, radius)), vec_add(centre, vec(radius, radius)));
}

/* `min` and `max` are from `origin`, along axes that are turned by `turn`. */
static void add_turned_box(shape_list *s, int32_t role, jib_vec2 origin, jib_vec2 min, jib_vec2 max,
                           jib_vec2 turn) {
    jib_shape shape = {JIB_SHAPE_BOX, role, .points = {min, {max.x, min.y}, max, {min.x, max.y}}};
    for (int i = 0; i < 4; i++)
        shape.points[i] = vec_add(origin, vec_unturn(shape.points[i], turn));
    add_shape(s, shape, shape.points[0], shape.points[2]);
}

static void add_box(shape_list *s, int32_t role, jib_vec2 origin, jib_vec2 min, jib_vec2 max) {
    if (fabs(max.x) < FAR)
        add_turned_box(s, role, origin, min, max, vec(1, 0));
}

static void add_rect(shape_list *s, int32_t role, jib_rect rect) {
    jib_vec2 shift =
        wrap_shift(rect_centre(rect), s->camera->shown.position, s->camera->in.settings.wrap);
    if (rect_has_area(rect))
        add_box(s, role, shift, rect_min(rect), rect_max(rect));
}

/* A window or a speed-up box. */
static void add_frame_box(shape_list *s, int32_t role, jib_vec2 min, jib_vec2 max, double unit) {
    const struct jib_follow *follow = &s->camera->now.follow;
    if (min.x != JIB_OFF)
        add_turned_box(s, role, follow->frame.focus, vec_scale(min, unit), vec_scale(max, unit),
                       frame_is_turned(&s->camera->in, &follow->frustum) ? follow->frustum.turn
                                                                         : vec(1, 0));
}

static void add_view_box(shape_list *s, int32_t role, jib_vec2 centre, jib_vec2 half) {
    add_turned_box(s, role, centre, vec_scale(half, -1), half, s->camera->now.follow.frustum.turn);
}

static void add_cross(shape_list *s, int32_t role, jib_vec2 at) {
    double arm = CROSS_ARM / s->camera->shown.zoom;
    add_line(s, role, vec(at.x - arm, at.y), vec(at.x + arm, at.y));
    add_line(s, role, vec(at.x, at.y - arm), vec(at.x, at.y + arm));
}

static void add_polyline(shape_list *s, int32_t role, const jib_vec2 *points, int32_t count,
                         bool closed) {
    for (int32_t i = 0; points && i < count - !closed; i++)
        add_line(s, role, points[i], points[(i + 1) % count]);
}

static void add_body(shape_list *s, jib_vec2 position, jib_vec2 half) {
    if (vec_is_zero(half))
        add_circle(s, JIB_ROLE_TARGET, position, CROSS_ARM / 2 / s->camera->shown.zoom);
    else
        add_box(s, JIB_ROLE_TARGET, position, vec_scale(half, -1), half);
}

static void add_targets(shape_list *s) {
    const jib_camera *camera = s->camera;
    const struct jib_targets *targets = &camera->in.targets;
    jib_vec2 centre = followed_body(targets)->end;
    FOR_EACH_SLOT (slot, targets->members)
        add_body(s, targets->bodies[slot].end, targets->bodies[slot].half_size);
    if (camera->in.features & USES_FIT) {
        group_box group = jib_group_box(&camera->in.targets, camera->in.targets.framed,
                                        camera->now.follow.frustum.turn, 0);
        double padding = camera->in.rig.group.padding;
        centre = group.centre;
        add_view_box(s, JIB_ROLE_GROUP, centre, vec_add(group.half, vec(padding, padding)));
    } else if (is_group(targets->members)) {
        add_cross(s, JIB_ROLE_GROUP, centre);
    }
    jib_vec2 turn = camera->now.follow.frustum.turn;
    jib_vec2 base = vec_add(centre, vec_unturn(camera->in.rig.offset, turn)),
             tip = vec_add(base,
                           vec_unturn(lead_offset(&camera->now.follow.lead, &camera->in), turn));
    jib_vec2 up = vec(0, (camera->in.settings.y_up ? 1 : -1) * HEADING_ARM / camera->shown.zoom);
    if (camera->in.rig.rotation.follow != JIB_ROTATION_OFF)
        add_line(s, JIB_ROLE_HEADING, centre,
                 vec_add(centre,
                         vec_unturn(up, turn_of(&camera->in, camera->now.follow.frustum.course))));
    add_line(s, JIB_ROLE_LEAD, centre, base);
    add_line(s, JIB_ROLE_LEAD, base, tip);
    if (camera->in.features & USES_LEAD || !vec_equal(centre, base))
        add_circle(s, JIB_ROLE_LEAD, tip, CROSS_ARM / 2 / camera->shown.zoom);
    add_line(s, JIB_ROLE_MANUAL, tip, vec_add(tip, camera->now.follow.peek));
}

static void add_rig(shape_list *s) {
    const jib_rig *rig = &s->camera->in.rig;
    const struct jib_follow *m = &s->camera->now.follow;
    jib_vec2 centre = playing_centre(s->camera), limits = vec_sub(centre, m->shift);
    box frame = jib_scroll_frame(s->camera);
    double unit = rig->window.units == JIB_UNITS_SCREEN ? m->frustum.scale : 1;
    add_frame_box(s, JIB_ROLE_WINDOW, rig->window.min, rig->window.max, unit);
    add_frame_box(s, JIB_ROLE_SPEEDUP_INNER, rig->speedup.inner_min, rig->speedup.inner_max, 1);
    add_frame_box(s, JIB_ROLE_SPEEDUP_OUTER, rig->speedup.outer_min, rig->speedup.outer_max, 1);
    add_box(s, JIB_ROLE_SCROLL_FRAME, centre, frame.min, frame.max);
    add_box(s, JIB_ROLE_LEASH, limits, vec_scale(rig->leash.box, -1), rig->leash.box);
    if (rig->leash.radius != JIB_OFF)
        add_circle(s, JIB_ROLE_LEASH, limits, rig->leash.radius);
    if (rig->safe_zone.ratio.x != JIB_OFF)
        add_view_box(s, JIB_ROLE_SAFE_ZONE, limits,
                     vec_scale(vec_mul(s->camera->in.settings.half_clear, rig->safe_zone.ratio),
                               m->frustum.scale));
}

/* How far the trauma and the sway can move the centre. */
static void add_shake(shape_list *s) {
    const struct jib_shake *shake = &s->camera->shake;
    const jib_rig *rig = &s->camera->in.rig;
    jib_vec2 reach = vec_add_scaled(shake->sway, rig->shake.axes,
                                    rig->shake.amplitude * shake->trauma * shake->trauma);
    reach = vec_scale(reach, rig->shake.scale / s->camera->shown.zoom);
    if (!vec_is_zero(reach))
        add_view_box(s, JIB_ROLE_SHAKE, s->camera->shown.position, reach);
}

/* The nearest seams, which pass through the bounds' corner or else through (0, 0). */
static void add_seams(shape_list *s) {
    jib_vec2 corner = s->camera->next_bounds.min, wrap = s->camera->in.settings.wrap;
    jib_vec2 seam = jib_camera_nearest_copy(s->camera, corner.x > -FAR ? corner : vec(0, 0));
    for (uint32_t axis = 1; axis <= 2; axis++)
        if (wrapping_axes(wrap) & axis)
            add_line(s, JIB_ROLE_SEAM, on_axes(axis, seam, rect_min(s->visible)),
                     on_axes(axis, seam, rect_max(s->visible)));
}

static void add_view(shape_list *s) {
    const jib_camera *camera = s->camera;
    jib_vec2 shown = camera->shown.position;
    add_cross(s, JIB_ROLE_CENTRE, shown);
    add_box(s, JIB_ROLE_BOUNDS, vec(0, 0), camera->next_bounds.min, camera->next_bounds.max);
    if (jib_camera_live(camera).blending)
        add_line(s, JIB_ROLE_BLEND, shown, camera->now.follow.position);
    for (int32_t i = 0; camera->away && i < camera->tour.queue.count && i < JIB_MAX_SHOTS; i++) {
        jib_vec2 stop = camera->tour.queue.shots[i].position;
        add_cross(s, JIB_ROLE_SHOT, stop);
        add_line(s, JIB_ROLE_SHOT,
                 i ? camera->tour.queue.shots[i - 1].position : camera->now.follow.position, stop);
    }
    if (camera->in.settings.manual) {
        double band = camera->in.rig.manual.edge_width;
        jib_vec2 inner =
            vec_most(vec_sub(camera->in.settings.half_view, vec(band, band)), vec(0, 0));
        add_view_box(s, JIB_ROLE_MANUAL, shown, vec_scale(inner, 1 / camera->shown.zoom));
    }
    add_line(s, JIB_ROLE_MANUAL, shown,
             vec_add(shown, glide_left(&camera->now.follow, &camera->in.rig)));
    add_shake(s);
    add_seams(s);
}

static void add_part(shape_list *s, const jib_level *level, level_part kind, int32_t i) {
    const inputs *in = &s->camera->in;
    switch (kind) {
    case PART_ROOM:
        s->faint = i != in->places.room;
        add_rect(s, JIB_ROLE_ROOM, level->rooms[i]);
        break;
    case PART_ZONE:
        s->faint = !stack_has(&in->places.stack, i);
        add_rect(s, JIB_ROLE_ZONE, level->zones[i].region);
        if (rect_has_area(level->zones[i].bounds))
            add_rect(s, JIB_ROLE_ROOM, level->zones[i].bounds);
        if (!vec_is_zero(level->zones[i].anchor_weight))
            add_cross(s, JIB_ROLE_ZONE, jib_camera_nearest_copy(s->camera, level->zones[i].anchor));
        break;
    case PART_CUE: {
        const jib_cue *cue = &level->cues[i];
        jib_vec2 centre = jib_camera_nearest_copy(s->camera, cue->position);
        s->faint = vec_distance(centre, followed_body(&in->targets)->end) >= cue->outer_radius;
        add_circle(s, JIB_ROLE_CUE, centre, cue->inner_radius);
        add_circle(s, JIB_ROLE_CUE, centre, cue->outer_radius);
        break;
    }
    case PART_RAIL:
        s->faint = i != in->places.rail;
        add_polyline(s, JIB_ROLE_RAIL, level->rails[i].points, level->rails[i].point_count, false);
        break;
    case PART_POLYGON:
        s->faint = i != in->places.polygon;
        add_polyline(s, JIB_ROLE_POLYGON, level->polygons[i].points, level->polygons[i].point_count,
                     true);
        break;
    }
}

int32_t jib_debug_shapes(const jib_camera *camera, const jib_level *level, jib_shape *shapes,
                         int32_t capacity) {
    if (camera->magic != CAMERA_MAGIC)
        return 0;
    jib_view view = jib_camera_view(camera);
    shape_list s = {camera, shapes, shapes ? capacity : 0, .visible = jib_view_visible(&view)};
    add_view(&s);
    add_rig(&s);
    if (camera->in.targets.members)
        add_targets(&s);
    s.of_level = true;
    if (level && !jib_broken_array(level))
        for (int kind = 0; parts_of(level, kind).name; kind++)
            for (int32_t i = 0; i < parts_of(level, kind).count; i++)
                add_part(&s, level, kind, i);
    return s.count;
}

int32_t jib_split_screen_shapes(const jib_split_screen *split, int32_t player, jib_shape *shapes,
                                int32_t capacity) {
    const jib_side *part = player ? &split->second : &split->first;
    shape_list s = {.shapes = shapes, .capacity = shapes ? capacity : 0};
    for (int32_t i = 0; within(player, 0, 1) && i < least(part->point_count, JIB_MAX_SIDE_POINTS);
         i++) {
        jib_vec2 from = part->points[i], to = part->points[(i + 1) % part->point_count];
        s.faint = !vec_equal(from, player ? split->ends[1] : split->ends[0]);
        add_line(&s, JIB_ROLE_SPLIT, jib_screen_to_world(&part->view, from),
                 jib_screen_to_world(&part->view, to));
    }
    return s.count;
}

#include "units.h"

#include <math.h>

#include "../../common/unit_factor.h"

#define ENDLESS 1e12 /* a side this long stands for everywhere */

bool jib_units_check(const jib_map_units *units, const char *name, jib_file_error *error) {
    double scale = jib_units_scale(units);
    if (!(scale >= 1e-6 && scale <= 1e6))
        return jib_file_fail(error, name, 0, "units_per_pixel", "must be from 1e-6 to 1e6");
    if (!(fabs(units->origin.x) <= JIB_MAX_VALUE && fabs(units->origin.y) <= JIB_MAX_VALUE))
        return jib_file_fail(error, name, 0, "origin", "must be finite, and within 1e15");
    return true;
}

double jib_units_scale(const jib_map_units *units) {
    return units->units_per_pixel == 0 ? 1 : units->units_per_pixel;
}

static jib_vec2 point_in(const jib_map_units *units, jib_vec2 pixel) {
    double scale = jib_units_scale(units);
    double y = units->y_up ? units->origin.y - pixel.y : pixel.y - units->origin.y;
    return (jib_vec2){(pixel.x - units->origin.x) * scale, y * scale};
}

jib_rect jib_units_rect(const jib_map_units *units, jib_rect rect) {
    if (!(rect.width > 0 && rect.height > 0) || rect.width >= ENDLESS)
        return rect;
    double scale = jib_units_scale(units);
    jib_vec2 min = point_in(units, (jib_vec2){rect.x, units->y_up ? rect.y + rect.height : rect.y});
    return (jib_rect){min.x, min.y, rect.width * scale, rect.height * scale};
}

static void convert_points(const jib_map_units *units, const jib_vec2 *points, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        ((jib_vec2 *)points)[i] = point_in(units, points[i]);
}

static ptrdiff_t row_of_key(const char *key) {
    return jib_param_find(key) - jib_param_at(0);
}

static bool gives_whole_pair(const jib_patch *keys, const char *key) {
    ptrdiff_t row = row_of_key(key);
    return keys->given[row] && !keys->keeps_x[row] && !keys->keeps_y[row];
}

/* A rig's y points down the screen in any world, so keys are scaled but never flipped. */
static bool convert_keys(jib_patch *keys, const jib_rig *under, double scale) {
    ptrdiff_t window_units = row_of_key("window.units");
    if (!keys->given[window_units]) {
        keys->rig.window.units = under ? under->window.units : JIB_UNITS_WORLD;
        /* The game's rig may measure its window on screen, but this one is now in the world. */
        keys->given[window_units] =
            !under && gives_whole_pair(keys, "window.min") && gives_whole_pair(keys, "window.max");
    }
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        jib_vec2 value;
        jib_rig_get(&keys->rig, param->key, &value);
        if (!keys->given[i] || value.x == JIB_OFF)
            continue;
        double factor = unit_factor(&keys->rig, param->unit, scale, 1);
        jib_vec2 scaled = {value.x * factor, value.y * factor};
        if (jib_rig_set(&keys->rig, param->key, scaled) != JIB_OK)
            return false;
    }
    return true;
}

static bool convert_zone(const jib_map_units *units, jib_zone *zone) {
    double scale = jib_units_scale(units);
    zone->region = jib_units_rect(units, zone->region);
    zone->bounds = jib_units_rect(units, zone->bounds);
    zone->anchor = point_in(units, zone->anchor);
    zone->zoom /= scale;
    return !zone->keys || scale == 1 || convert_keys((jib_patch *)zone->keys, zone->rig, scale);
}

/* The parts are in the file's own memory, though a level only reads them. */
static jib_problem convert_level(const jib_map_units *units, const jib_level *level) {
    for (int32_t i = 0; i < level->room_count; i++)
        ((jib_rect *)level->rooms)[i] = jib_units_rect(units, level->rooms[i]);
    for (int32_t i = 0; i < level->polygon_count; i++)
        convert_points(units, level->polygons[i].points, level->polygons[i].point_count);
    for (int32_t i = 0; i < level->rail_count; i++) {
        jib_rail *rail = (jib_rail *)&level->rails[i];
        convert_points(units, rail->points, rail->point_count);
        rail->region = jib_units_rect(units, rail->region);
    }
    for (int32_t i = 0; i < level->cue_count; i++) {
        jib_cue *cue = (jib_cue *)&level->cues[i];
        cue->position = point_in(units, cue->position);
        cue->inner_radius *= jib_units_scale(units);
        cue->outer_radius *= jib_units_scale(units);
    }
    for (int32_t i = 0; i < level->zone_count; i++)
        if (!convert_zone(units, (jib_zone *)&level->zones[i]))
            return (jib_problem){"zones", "must have keys that are in range", .index = i};
    jib_problem problem = {.index = -1};
    jib_level_validate(level, &problem);
    return problem.has_crossing ? (jib_problem){.index = -1} : problem; /* a stored one loads */
}

bool jib_level_to_units(jib_level_file *file, const jib_map_units *units, const char *name,
                        jib_file_error *error) {
    if (!jib_units_check(units, name, error))
        return false;
    file->bounds = jib_units_rect(units, file->bounds);
    file->start = point_in(units, file->start);
    jib_problem problem = convert_level(units, &file->level);
    return !problem.key || jib_file_fail(error, name, 0, NULL, "in the game's units, %s[%d] %s",
                                         problem.key, (int)problem.index, problem.rule);
}

/* Where a lost runner comes back. A respawn cuts, but the level's edge can hold the camera so that
 * a scroll's frame lies past the runner, and would crush him again at once. */
#include "platformer.h"

#define BREATHER 1.5 /* seconds before a scroll may push him */

/* Tries the respawn on a copy of the camera. */
static bool is_left_alone(jib_camera camera, jib_vec2 spot, const runner *partner) {
    pg_body body = pg_body_make(spot, 1);
    jib_target targets[] = {pg_body_target(&body, 0),
                            pg_body_target(partner ? &partner->body : &body, 0)};
    jib_scene scene = {.targets = targets, .target_count = partner ? 2 : 1};
    jib_camera_cut(&camera);
    jib_camera_update_scene(&camera, &scene, 0);
    bool pushed_at_once = jib_camera_scroll(&camera).pushed;
    jib_camera_update_scene(&camera, &scene, BREATHER);
    return !pushed_at_once && !jib_camera_scroll(&camera).pushed;
}

jib_vec2 respawn_spot(const runner *who, const runner *partner, const jib_camera *camera) {
    if (is_left_alone(*camera, who->safe_spot, partner))
        return who->safe_spot;
    jib_vec2 nearest = who->safe_spot;
    double shortest = INFINITY;
    for (int row = 1; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            jib_vec2 spot = vec((column + 0.5) * TILE, row * TILE - who->body.size.y / 2);
            double distance = vec_distance(spot, who->safe_spot);
            if (distance < shortest && level_firm(column, row) && !level_solid(column, row - 1) &&
                is_left_alone(*camera, spot, partner)) {
                nearest = spot;
                shortest = distance;
            }
        }
    }
    return nearest;
}

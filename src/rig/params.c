/* The parameter table. Validation, the file readers, the schema, the reference page, the sliders
 * and the bindings all come from it. */
#include "../../common/vec.h"
#include "jib/rig.h"

// clang-format off
#define ROW(field, stage_, type_, unit_, help_) \
    .key = #field, .stage = #stage_, .help = (help_), .type = JIB_PARAM_##type_, \
    .unit = JIB_UNIT_##unit_, .offset = offsetof(jib_rig, field)
#define LEGAL(low, high) .min = (low), .max = (high), .rule = "must be from " #low " to " #high
#define SIGNED LEGAL(-1e9, 1e9)
#define AMOUNT LEGAL(0, 1e9)
#define RATE LEGAL(0, 1e6)
#define ZOOM LEGAL(1e-6, 1e6)
#define SHARE LEGAL(0, 1), SLIDER(0, 1)
#define SLIDER(low, high) .slider_min = (low), .slider_max = (high)
#define DEFAULT(x_) DEFAULT_PAIR(x_, 0)
#define DEFAULT_PAIR(x_, y_) .default_value = {x_, y_}, .suggested = {x_, y_}
#define OFF(x_) .default_value = {JIB_OFF, 0}, .suggested = {x_, 0}
#define OFF_PAIR(x_, y_) .default_value = {JIB_OFF, JIB_OFF}, .suggested = {x_, y_}
#define FLAG .max = 1, .slider_max = 1, .rule = "must be true or false"
#define ONE_OF(names, words) .choices = (names), .rule = "must be " words, \
    .max = COUNT_OF(names) - 2, .slider_max = COUNT_OF(names) - 2

static const char *const lead_sources[] = {"facing", "motion", "velocity", "input", NULL};
static const char *const window_units[] = {"world", "screen", NULL};
static const char *const ease_kinds[] = {"exponential", "spring", "speed", NULL};
static const char *const curves[] = {"smooth", "linear", "ease_in", "ease_out", NULL};
static const char *const rotation_sources[] = {"off", "heading", "motion", NULL};

static const jib_param params[] = {
    {ROW(offset, aim, PAIR, WORLD, "A fixed shift of the camera from the target. A negative y looks up."),
     SIGNED, SLIDER(-400, 400)},
    {ROW(lead.from, aim, CHOICE, NONE, "What points the look-ahead: the target's facing, direction of motion, velocity or input. With motion, it stops swinging while the target is still."),
     ONE_OF(lead_sources, "facing, motion, velocity or input")},
    {ROW(lead.distance, aim, PAIR, WORLD, "How far the camera looks ahead of the target. An axis set to 0 has no look-ahead."),
     AMOUNT, SLIDER(0, 400), OFF_PAIR(120, 0)},
    {ROW(lead.sharpness, aim, NUMBER, PER_SECOND, "How quickly the look-ahead swings, and the camera looks down in a fall. Higher is quicker, and 0 is instant."),
     RATE, SLIDER(0, 20)},
    {ROW(lead.speed, aim, NUMBER, WORLD_SPEED, "Moves the look-ahead at this fixed speed, instead of by lead.sharpness."),
     AMOUNT, SLIDER(0, 1000), OFF(240)},
    {ROW(lead.time, aim, NUMBER, SECONDS, "How many seconds of travel to look ahead, for a look-ahead from velocity and for a fall."),
     RATE, SLIDER(0, 2), DEFAULT(0.3)},
    {ROW(lead.threshold, aim, NUMBER, WORLD_SPEED, "The target must move faster than this for its motion to steer the look-ahead."),
     AMOUNT, SLIDER(0, 300), DEFAULT(30)},
    {ROW(lead.turn_distance, aim, NUMBER, WORLD, "The target must move this far in a new direction before the look-ahead turns that way."),
     AMOUNT, SLIDER(0, 100), DEFAULT(4)},
    {ROW(lead.analog, aim, BOOL, NONE, "Makes a partial input give a shorter look-ahead, for sticks and mouse aim."),
     FLAG},
    {ROW(lead.return_delay, aim, NUMBER, SECONDS, "How long the look-ahead holds once it has no direction, before it returns to the target."),
     RATE, SLIDER(0, 2)},
    {ROW(lead.return_speed, aim, NUMBER, WORLD_SPEED, "The speed at which the look-ahead returns to the target. If off, it returns as it swings out."),
     AMOUNT, SLIDER(0, 1000), OFF(160)},
    {ROW(lead.recenter_on_reverse, aim, BOOL, NONE, "When the player reverses, the look-ahead first returns to the target, and then swings out again."),
     FLAG},
    {ROW(lead.fall_distance, aim, NUMBER, WORLD, "The furthest that the camera looks down in a fall or on a slope; 0 turns this off. It starts once the target pushes the bottom of the dead zone, and takes a second to grow in full. With window.platform_snap, a long climb looks up by about a third as much."),
     AMOUNT, SLIDER(0, 400)},
    {ROW(lead.fall_speed, aim, NUMBER, WORLD_SPEED, "The camera looks down only in a fall faster than this. It looks by the extra speed times lead.time."),
     AMOUNT, SLIDER(0, 1000), DEFAULT(500)},

    {ROW(window.min, frame, PAIR, WINDOW, "The top-left corner of the dead zone, the box in which the target moves without moving the camera."),
     SIGNED, SLIDER(-320, 0), OFF_PAIR(-80, -60)},
    {ROW(window.max, frame, PAIR, WINDOW, "The bottom-right corner of the dead zone. Both corners are offsets from the point that the camera centres on."),
     SIGNED, SLIDER(0, 320), OFF_PAIR(80, 60)},
    {ROW(window.units, frame, CHOICE, NONE, "Whether the dead zone is in world units, or in screen pixels so that zooming does not resize it."),
     ONE_OF(window_units, "world or screen")},
    {ROW(window.drift, frame, PAIR, WORLD_SPEED, "The speed at which the camera recentres on a target that is inside the dead zone."),
     AMOUNT, SLIDER(0, 300)},
    {ROW(window.platform_snap, frame, NUMBER, WORLD_SPEED, "The speed at which the camera moves to the height of the ground that the target last stood on. Above 0, it also recentres a target that climbs past the top of the dead zone."),
     AMOUNT, SLIDER(0, 1000)},
    {ROW(speedup.inner_min, frame, PAIR, WORLD, "The top-left corner of the inner box. The camera stays still while the target is inside it."),
     SIGNED, SLIDER(-320, 0), OFF_PAIR(-60, -45)},
    {ROW(speedup.inner_max, frame, PAIR, WORLD, "The bottom-right corner of the inner box."),
     SIGNED, SLIDER(0, 320), OFF_PAIR(60, 45)},
    {ROW(speedup.outer_min, frame, PAIR, WORLD, "The top-left corner of the outer box. At its edge, the camera moves as fast as the target."),
     SIGNED, SLIDER(-320, 0), OFF_PAIR(-170, -130)},
    {ROW(speedup.outer_max, frame, PAIR, WORLD, "The bottom-right corner of the outer box."),
     SIGNED, SLIDER(0, 320), OFF_PAIR(170, 130)},
    {ROW(speedup.ratio, frame, NUMBER, NONE, "The fraction of the target's outward speed at which the camera moves, between the two boxes."),
     SHARE, DEFAULT(0.5)},
    {ROW(scroll.speed, frame, PAIR, WORLD_SPEED, "Auto-scrolls the camera at this velocity, wherever the target is."),
     SIGNED, SLIDER(-400, 400), OFF_PAIR(80, 0)},
    {ROW(scroll.frame_min, frame, PAIR, WORLD, "The top-left corner of the box that pushes the target along in an auto-scroll, from the view's centre."),
     SIGNED, SLIDER(-480, 0), OFF_PAIR(-280, -200)},
    {ROW(scroll.frame_max, frame, PAIR, WORLD, "The bottom-right corner of the box that pushes the target along."),
     SIGNED, SLIDER(0, 480), OFF_PAIR(280, 200)},
    {ROW(scroll.margin, frame, PAIR, SCREEN, "Puts the box that pushes the target this far inside the view's edges, whatever the view's size."),
     AMOUNT, SLIDER(0, 200), OFF_PAIR(40, 40)},
    {ROW(scroll.follow_idle_axis, frame, BOOL, NONE, "Follows the target as usual on an axis whose scroll speed is 0."),
     FLAG},
    {ROW(scroll.contain, frame, BOOL, NONE, "Makes all four edges of the box push the target, not only the trailing ones."),
     FLAG},
    {ROW(scroll.on_rail, frame, BOOL, NONE, "Scrolls along the level's active rail to its last point. The length of scroll.speed gives the speed."),
     FLAG},
    {ROW(axis.lock_x, frame, BOOL, NONE, "Stops the camera from following sideways."),
     FLAG},
    {ROW(axis.lock_y, frame, BOOL, NONE, "Stops the camera from following up and down."),
     FLAG},
    {ROW(axis.one_way, frame, BOOL, NONE, "Stops the camera from scrolling back."),
     FLAG},
    {ROW(axis.forward, frame, PAIR, NONE, "For axis.one_way, the sign on each axis says which way is forward. An axis set to 0 moves both ways."),
     LEGAL(-1, 1), SLIDER(-1, 1), DEFAULT_PAIR(1, 0)},

    {ROW(ease.kind, ease, CHOICE, NONE, "The kind of damping. A spring starts more gently than exponential, with the same lag; speed moves at a fixed speed."),
     ONE_OF(ease_kinds, "exponential, spring or speed")},
    {ROW(ease.sharpness, ease, PAIR, PER_SECOND, "The damping: how quickly the camera catches up. It lags by speed / sharpness, and 0 means no damping."),
     RATE, SLIDER(0, 30)},
    {ROW(ease.follow_speed, ease, NUMBER, WORLD_SPEED, "When ease.kind is speed, the camera's speed while the target is moving."),
     AMOUNT, SLIDER(0, 1500), DEFAULT(300)},
    {ROW(ease.catchup_speed, ease, NUMBER, WORLD_SPEED, "When ease.kind is speed, the camera's speed while the target is at rest."),
     AMOUNT, SLIDER(0, 1500), DEFAULT(300)},
    {ROW(ease.catchup_gain, ease, NUMBER, PER_SECOND, "Catches up faster from further away: this times the distance is added to ease.catchup_speed."),
     RATE, SLIDER(0, 20)},
    {ROW(ease.rest_speed, ease, NUMBER, WORLD_SPEED, "A target that gives no velocity counts as at rest while it moves slower than this."),
     AMOUNT, SLIDER(0, 50), DEFAULT(1)},
    {ROW(ease.max_speed, ease, PAIR, WORLD_SPEED, "The camera's top speed on each axis; 0 means no limit. A leash or safe zone can still pull it faster."),
     AMOUNT, SLIDER(0, 1500)},

    {ROW(leash.radius, limit, NUMBER, WORLD, "The camera never gets further than this from the target."),
     AMOUNT, SLIDER(0, 400), OFF(120)},
    {ROW(leash.box, limit, PAIR, WORLD, "The camera never gets further than this from the target, with a separate distance for each axis."),
     AMOUNT, SLIDER(0, 400), OFF_PAIR(160, 100)},
    {ROW(safe_zone.ratio, limit, PAIR, NONE, "The target always stays in a centred box that covers this fraction of the view. In a group without group.fit, the first member does."),
     SHARE, OFF_PAIR(0.5, 0.5)},
    {ROW(safe_zone.boost, limit, NUMBER, NONE, "Makes the safe zone soft: the target may leave it, and ease.sharpness is then multiplied by this."),
     LEGAL(1, 1000), SLIDER(1, 10), OFF(2)},

    {ROW(confine.soft, confine, BOOL, NONE, "Slows the camera into an edge of the bounds or room, instead of stopping it dead."),
     FLAG},
    {ROW(confine.doorway, confine, NUMBER, WORLD, "How far the target must step out of a room or zone before it counts as having left."),
     AMOUNT, SLIDER(0, 64), DEFAULT(8)},
    {ROW(confine.zoom, confine, BOOL, NONE, "Stops the camera from zooming out further than the bounds or room can fill the view."),
     FLAG},
    {ROW(zoom.start, confine, NUMBER, ZOOM, "The zoom until the game sets one. A zoom of 2 draws the world twice as large."),
     ZOOM, SLIDER(0.25, 4), DEFAULT(1)},
    {ROW(zoom.min, confine, NUMBER, ZOOM, "The furthest that the camera zooms out."),
     ZOOM, SLIDER(0.015625, 2), DEFAULT(0.015625)},
    {ROW(zoom.max, confine, NUMBER, ZOOM, "The furthest that the camera zooms in."),
     ZOOM, SLIDER(0.5, 64), DEFAULT(64)},
    {ROW(zoom.sharpness, confine, NUMBER, PER_SECOND, "How quickly the zoom reaches a new value. Higher is quicker, and 0 is instant."),
     RATE, SLIDER(0, 30)},
    {ROW(zoom.at_speed, confine, NUMBER, NONE, "Multiplies the zoom as the target speeds up. A value below 1 zooms out."),
     LEGAL(0.01, 100), SLIDER(0.25, 2), DEFAULT(1)},
    {ROW(zoom.full_speed, confine, NUMBER, WORLD_SPEED, "The target's speed at which zoom.at_speed has its full effect."),
     LEGAL(1e-6, 1e9), SLIDER(50, 2000), DEFAULT(600)},
    {ROW(rotation.follow, confine, CHOICE, NONE, "Rotates the view so that the target's heading, or its motion, points up the screen."),
     ONE_OF(rotation_sources, "off, heading or motion")},
    {ROW(rotation.sharpness, confine, NUMBER, PER_SECOND, "How quickly the view rotates to a new angle. Higher is quicker, and 0 is instant."),
     RATE, SLIDER(0, 30)},

    {ROW(shake.amplitude, drawing, NUMBER, SCREEN, "How far the view shakes at full trauma. Trauma is the strength of a shake, from 0 to 1."),
     AMOUNT, SLIDER(0, 64), DEFAULT(12)},
    {ROW(shake.axes, drawing, PAIR, NONE, "The fraction of shake.amplitude that each axis of the screen gets."),
     SHARE, DEFAULT_PAIR(1, 1)},
    {ROW(shake.roll, drawing, NUMBER, DEGREES, "How far the view rotates in a shake at full trauma."),
     LEGAL(0, 180), SLIDER(0, 15)},
    {ROW(shake.decay, drawing, NUMBER, PER_SECOND, "How much trauma fades each second."),
     RATE, SLIDER(0, 5), DEFAULT(1.2)},
    {ROW(shake.frequency, drawing, NUMBER, PER_SECOND, "How many times a second the shake changes direction."),
     LEGAL(0, 1000), SLIDER(0, 60), DEFAULT(20)},
    {ROW(shake.seed, drawing, INTEGER, NONE, "Seeds the shake's noise. The same seed always shakes the same way."),
     .min = INT32_MIN, .max = INT32_MAX, SLIDER(0, 100),
     .rule = "must be a whole number from -2147483648 to 2147483647"},
    {ROW(shake.sway, drawing, PAIR, SCREEN, "How far the view slowly sways at all times, like a boat or a hand-held camera."),
     AMOUNT, SLIDER(0, 64)},
    {ROW(shake.sway_frequency, drawing, NUMBER, PER_SECOND, "How many times a second the sway changes direction."),
     LEGAL(0, 1000), SLIDER(0, 4), DEFAULT(0.6)},
    {ROW(shake.past_bounds, drawing, BOOL, NONE, "Lets shake and kicks show what lies beyond the bounds, room or polygon."),
     FLAG},
    {ROW(shake.scale, drawing, NUMBER, NONE, "Scales this rig's shake, sway, kicks and punches. For a player's option, use the camera's comfort settings."),
     SHARE, DEFAULT(1)},
    {ROW(kick.radius, drawing, NUMBER, WORLD, "A kick (a jolt in one direction) has no effect if its source is this far from the camera."),
     AMOUNT, SLIDER(0, 2000), DEFAULT(800)},
    {ROW(kick.sharpness, drawing, NUMBER, PER_SECOND, "How quickly the view springs back from a kick or a zoom punch."),
     LEGAL(0.01, 1000), SLIDER(1, 30), DEFAULT(10)},
    {ROW(pixel_snap, drawing, BOOL, NONE, "Rounds the view, and every point drawn through it, to whole device pixels."),
     FLAG},

    {ROW(blend.duration, direction, NUMBER, SECONDS, "How long the camera takes to move over to this rig, or to a new target, room or zone; 0 cuts."),
     RATE, SLIDER(0, 3), DEFAULT(0.5)},
    {ROW(blend.max_speed, direction, NUMBER, SCREEN_SPEED, "A blend that would move faster than this takes longer. If that stretches it past 2 s and the target is far off screen, the camera cuts."),
     LEGAL(1e-6, 1e9), SLIDER(500, 8000), OFF(2000)},
    {ROW(blend.curve, direction, CHOICE, NONE, "The easing curve of a blend to this rig, and of a timed zoom."),
     ONE_OF(curves, "smooth, linear, ease_in or ease_out")},
    {ROW(group.fit, direction, BOOL, NONE, "Centres on the box round all the targets and zooms to fit it, instead of following their average position."),
     FLAG},
    {ROW(group.padding, direction, NUMBER, WORLD, "The space that group.fit leaves on each side of the targets."),
     AMOUNT, SLIDER(0, 300)},
    {ROW(group.max_zoom, direction, NUMBER, ZOOM, "The furthest that group.fit zooms in."),
     ZOOM, SLIDER(0.25, 4), DEFAULT(1)},
    {ROW(group.zoom_delay, direction, NUMBER, SECONDS, "How long group.fit waits before it zooms back in, so that the zoom does not pump."),
     RATE, SLIDER(0, 3), DEFAULT(0.5)},
    {ROW(manual.peek_distance, direction, PAIR, WORLD, "How far a peek moves the view from where it is. It stops sooner at the bounds, or to keep the target on screen."),
     AMOUNT, SLIDER(0, 400), DEFAULT_PAIR(160, 120)},
    {ROW(manual.peek_delay, direction, NUMBER, SECONDS, "How long the player must hold a peek before the view moves."),
     RATE, SLIDER(0, 2)},
    {ROW(manual.peek_sharpness, direction, NUMBER, PER_SECOND, "How quickly a peek moves out and back. Higher is quicker, and 0 is instant."),
     RATE, SLIDER(0, 20), DEFAULT(6)},
    {ROW(manual.pan_speed, direction, NUMBER, SCREEN_SPEED, "How fast the camera moves when panning or edge-scrolling."),
     AMOUNT, SLIDER(0, 2000), DEFAULT(600)},
    {ROW(manual.edge_width, direction, NUMBER, SCREEN, "How near the cursor must be to the edge of the view to scroll it."),
     AMOUNT, SLIDER(0, 100), DEFAULT(24)},
    {ROW(manual.friction, direction, NUMBER, PER_SECOND, "How quickly the view stops gliding after a drag. It glides a distance of speed / friction."),
     LEGAL(0.01, 1e6), SLIDER(0.5, 20), DEFAULT(4)},
};
// clang-format on

int32_t jib_param_count(void) {
    return COUNT_OF(params);
}

const jib_param *jib_param_at(int32_t index) {
    return index >= 0 && index < COUNT_OF(params) ? &params[index] : NULL;
}

const char *jib_unit_name(int32_t unit) {
    static const char *const names[] = {
        [JIB_UNIT_NONE] = "",
        [JIB_UNIT_WORLD] = "units",
        [JIB_UNIT_WORLD_SPEED] = "units/s",
        [JIB_UNIT_WINDOW] = "units or screen px",
        [JIB_UNIT_SCREEN] = "screen px",
        [JIB_UNIT_SCREEN_SPEED] = "screen px/s",
        [JIB_UNIT_ZOOM] = "px/unit",
        [JIB_UNIT_SECONDS] = "s",
        [JIB_UNIT_PER_SECOND] = "1/s",
        [JIB_UNIT_DEGREES] = "degrees",
    };
    return unit >= 0 && unit < COUNT_OF(names) ? names[unit] : "";
}

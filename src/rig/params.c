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
    {ROW(offset, aim, PAIR, WORLD, "A fixed shift from the target; negative y looks up."),
     SIGNED, SLIDER(-400, 400)},
    {ROW(lead.from, aim, CHOICE, NONE, "What gives the lead its direction."),
     ONE_OF(lead_sources, "facing, motion, velocity or input")},
    {ROW(lead.distance, aim, PAIR, WORLD, "How far to look ahead. An axis at 0 is left out of the direction."),
     AMOUNT, SLIDER(0, 400), OFF_PAIR(120, 0)},
    {ROW(lead.sharpness, aim, NUMBER, PER_SECOND, "How briskly the lead swings; 0 snaps."),
     RATE, SLIDER(0, 20)},
    {ROW(lead.speed, aim, NUMBER, WORLD_SPEED, "Swings the lead at this fixed speed, in place of its sharpness."),
     AMOUNT, SLIDER(0, 1000), OFF(240)},
    {ROW(lead.time, aim, NUMBER, SECONDS, "For a lead from velocity, or a fall: how far into the future to look."),
     RATE, SLIDER(0, 2), DEFAULT(0.3)},
    {ROW(lead.threshold, aim, NUMBER, WORLD_SPEED, "Motion must be faster than this to give a direction."),
     AMOUNT, SLIDER(0, 300), DEFAULT(30)},
    {ROW(lead.turn_distance, aim, NUMBER, WORLD, "Motion must cover this much to take or change a direction."),
     AMOUNT, SLIDER(0, 100), DEFAULT(4)},
    {ROW(lead.analog, aim, BOOL, NONE, "An input shorter than 1 shortens the lead, for sticks and mouse aim."),
     FLAG},
    {ROW(lead.return_delay, aim, NUMBER, SECONDS, "With no direction, the lead holds for this long before it returns."),
     RATE, SLIDER(0, 2)},
    {ROW(lead.return_speed, aim, NUMBER, WORLD_SPEED, "The lead returns to 0 at this speed; if absent, as it swings."),
     AMOUNT, SLIDER(0, 1000), OFF(160)},
    {ROW(lead.recenter_on_reverse, aim, BOOL, NONE, "On a reversal, the lead first returns to 0, then swings anew."),
     FLAG},
    {ROW(lead.fall_distance, aim, NUMBER, WORLD, "The furthest to look down in a fall, beside any other lead; 0 never does."),
     AMOUNT, SLIDER(0, 400)},
    {ROW(lead.fall_speed, aim, NUMBER, WORLD_SPEED, "A fall looks down by its speed beyond this, times lead.time."),
     AMOUNT, SLIDER(0, 1000), DEFAULT(500)},

    {ROW(window.min, frame, PAIR, WINDOW, "The dead zone's top-left corner, from the focus."),
     SIGNED, SLIDER(-320, 0), OFF_PAIR(-80, -60)},
    {ROW(window.max, frame, PAIR, WINDOW, "The dead zone's bottom-right corner, from the focus."),
     SIGNED, SLIDER(0, 320), OFF_PAIR(80, 60)},
    {ROW(window.units, frame, CHOICE, NONE, "A window in screen units keeps its size on screen at any zoom."),
     ONE_OF(window_units, "world or screen")},
    {ROW(window.drift, frame, PAIR, WORLD_SPEED, "The focus recentres inside the window at this speed."),
     AMOUNT, SLIDER(0, 300)},
    {ROW(window.platform_snap, frame, NUMBER, WORLD_SPEED, "While the target is grounded, the focus goes to its height at this speed."),
     AMOUNT, SLIDER(0, 1000)},
    {ROW(speedup.inner_min, frame, PAIR, WORLD, "The top-left corner of the box in which the camera stays still."),
     SIGNED, SLIDER(-320, 0), OFF_PAIR(-60, -45)},
    {ROW(speedup.inner_max, frame, PAIR, WORLD, "The bottom-right corner of the box in which the camera stays still."),
     SIGNED, SLIDER(0, 320), OFF_PAIR(60, 45)},
    {ROW(speedup.outer_min, frame, PAIR, WORLD, "The top-left corner of the box that the target never leaves."),
     SIGNED, SLIDER(-320, 0), OFF_PAIR(-170, -130)},
    {ROW(speedup.outer_max, frame, PAIR, WORLD, "The bottom-right corner of the box that the target never leaves."),
     SIGNED, SLIDER(0, 320), OFF_PAIR(170, 130)},
    {ROW(speedup.ratio, frame, NUMBER, NONE, "The share of outward motion that is followed between the boxes."),
     SHARE, DEFAULT(0.5)},
    {ROW(scroll.speed, frame, PAIR, WORLD_SPEED, "The focus travels at this velocity and ignores the target."),
     SIGNED, SLIDER(-400, 400), OFF_PAIR(80, 0)},
    {ROW(scroll.frame_min, frame, PAIR, WORLD, "The top-left corner of the frame that pushes the target, from the view's centre."),
     SIGNED, SLIDER(-480, 0), OFF_PAIR(-280, -200)},
    {ROW(scroll.frame_max, frame, PAIR, WORLD, "The bottom-right corner of the frame that pushes the target."),
     SIGNED, SLIDER(0, 480), OFF_PAIR(280, 200)},
    {ROW(scroll.margin, frame, PAIR, SCREEN, "A frame that pushes the target this far inside the view's edges, at any size of view."),
     AMOUNT, SLIDER(0, 200), OFF_PAIR(40, 40)},
    {ROW(scroll.follow_idle_axis, frame, BOOL, NONE, "An axis with speed 0 follows the target as usual."),
     FLAG},
    {ROW(scroll.contain, frame, BOOL, NONE, "All four edges of the frame push, not only the trailing ones."),
     FLAG},
    {ROW(scroll.on_rail, frame, BOOL, NONE, "The scroll runs along the live rail to its last point, at the length of scroll.speed."),
     FLAG},
    {ROW(axis.lock_x, frame, BOOL, NONE, "The focus never moves sideways."),
     FLAG},
    {ROW(axis.lock_y, frame, BOOL, NONE, "The focus never moves up or down."),
     FLAG},
    {ROW(axis.one_way, frame, BOOL, NONE, "The camera never scrolls back."),
     FLAG},
    {ROW(axis.forward, frame, PAIR, NONE, "For one_way: each axis's sign says which way is forward; 0 leaves it free."),
     LEGAL(-1, 1), SLIDER(-1, 1), DEFAULT_PAIR(1, 0)},

    {ROW(ease.kind, ease, CHOICE, NONE, "How the camera moves to the focus. A spring starts more gently, with the same lag."),
     ONE_OF(ease_kinds, "exponential, spring or speed")},
    {ROW(ease.sharpness, ease, PAIR, PER_SECOND, "How briskly the camera closes on the focus; 0 snaps. It lags by speed / sharpness."),
     RATE, SLIDER(0, 30)},
    {ROW(ease.follow_speed, ease, NUMBER, WORLD_SPEED, "For the speed ease: the camera's speed while the target moves."),
     AMOUNT, SLIDER(0, 1500), DEFAULT(300)},
    {ROW(ease.catchup_speed, ease, NUMBER, WORLD_SPEED, "For the speed ease: the camera's speed while the target rests."),
     AMOUNT, SLIDER(0, 1500), DEFAULT(300)},
    {ROW(ease.catchup_gain, ease, NUMBER, PER_SECOND, "Adds this times the distance to the catch-up speed."),
     RATE, SLIDER(0, 20)},
    {ROW(ease.rest_speed, ease, NUMBER, WORLD_SPEED, "A target with no given velocity rests while it is slower than this."),
     AMOUNT, SLIDER(0, 50), DEFAULT(1)},
    {ROW(ease.max_speed, ease, PAIR, WORLD_SPEED, "A top speed on each axis, under any ease; 0 sets none. Limits may pull it faster."),
     AMOUNT, SLIDER(0, 1500)},

    {ROW(leash.radius, limit, NUMBER, WORLD, "The camera is never further than this from the target."),
     AMOUNT, SLIDER(0, 400), OFF(120)},
    {ROW(leash.box, limit, PAIR, WORLD, "A leash with its own length on each axis."),
     AMOUNT, SLIDER(0, 400), OFF_PAIR(160, 100)},
    {ROW(safe_zone.ratio, limit, PAIR, NONE, "The target stays in a centred box that is this share of the screen."),
     SHARE, OFF_PAIR(0.5, 0.5)},
    {ROW(safe_zone.boost, limit, NUMBER, NONE, "Softens the safe zone: outside it, the ease's sharpness is multiplied by this."),
     LEGAL(1, 1000), SLIDER(1, 10), OFF(2)},

    {ROW(confine.soft, confine, BOOL, NONE, "The camera eases into an edge of the bounds or room, instead of hitting it."),
     FLAG},
    {ROW(confine.doorway, confine, NUMBER, WORLD, "How far the target must step out of a room or zone to have left it."),
     AMOUNT, SLIDER(0, 64), DEFAULT(8)},
    {ROW(confine.zoom, confine, BOOL, NONE, "Zooming out stops where the view fills the bounds or room."),
     FLAG},
    {ROW(zoom.start, confine, NUMBER, ZOOM, "The zoom until the game sets one. 2 draws the world twice as large."),
     ZOOM, SLIDER(0.25, 4), DEFAULT(1)},
    {ROW(zoom.min, confine, NUMBER, ZOOM, "The furthest that the camera zooms out."),
     ZOOM, SLIDER(0.015625, 2), DEFAULT(0.015625)},
    {ROW(zoom.max, confine, NUMBER, ZOOM, "The furthest that the camera zooms in."),
     ZOOM, SLIDER(0.5, 64), DEFAULT(64)},
    {ROW(zoom.sharpness, confine, NUMBER, PER_SECOND, "How briskly the zoom eases; 0 snaps."),
     RATE, SLIDER(0, 30)},
    {ROW(zoom.at_speed, confine, NUMBER, NONE, "Multiplies the zoom as the target gathers speed; below 1 pulls out."),
     LEGAL(0.01, 100), SLIDER(0.25, 2), DEFAULT(1)},
    {ROW(zoom.full_speed, confine, NUMBER, WORLD_SPEED, "The speed at which zoom.at_speed counts in full."),
     LEGAL(1e-6, 1e9), SLIDER(50, 2000), DEFAULT(600)},
    {ROW(rotation.follow, confine, CHOICE, NONE, "Turns the view so that this points up the screen."),
     ONE_OF(rotation_sources, "off, heading or motion")},
    {ROW(rotation.sharpness, confine, NUMBER, PER_SECOND, "How briskly the rotation eases, the short way round; 0 snaps."),
     RATE, SLIDER(0, 30)},

    {ROW(shake.amplitude, drawing, NUMBER, SCREEN, "The largest offset, at full trauma."),
     AMOUNT, SLIDER(0, 64), DEFAULT(12)},
    {ROW(shake.axes, drawing, PAIR, NONE, "The share of the amplitude that each axis of the screen gets."),
     SHARE, DEFAULT_PAIR(1, 1)},
    {ROW(shake.roll, drawing, NUMBER, DEGREES, "The largest roll, at full trauma."),
     LEGAL(0, 180), SLIDER(0, 15)},
    {ROW(shake.decay, drawing, NUMBER, PER_SECOND, "Trauma lost each second."),
     RATE, SLIDER(0, 5), DEFAULT(1.2)},
    {ROW(shake.frequency, drawing, NUMBER, PER_SECOND, "How many times a second the shake takes a new course."),
     LEGAL(0, 1000), SLIDER(0, 60), DEFAULT(20)},
    {ROW(shake.seed, drawing, INTEGER, NONE, "Picks the noise. The same seed shakes the same way."),
     .min = INT32_MIN, .max = INT32_MAX, SLIDER(0, 100),
     .rule = "must be a whole number from -2147483648 to 2147483647"},
    {ROW(shake.sway, drawing, PAIR, SCREEN, "A slow wander that needs no trauma, as of a boat or a hand-held camera."),
     AMOUNT, SLIDER(0, 64)},
    {ROW(shake.sway_frequency, drawing, NUMBER, PER_SECOND, "How many times a second the sway takes a new course."),
     LEGAL(0, 1000), SLIDER(0, 4), DEFAULT(0.6)},
    {ROW(shake.past_bounds, drawing, BOOL, NONE, "Lets shake and kicks show what lies beyond the bounds, room or polygon."),
     FLAG},
    {ROW(shake.scale, drawing, NUMBER, NONE, "Scales this rig's shake, sway, kicks and punches. For the player's own setting, use the camera's comfort."),
     SHARE, DEFAULT(1)},
    {ROW(kick.radius, drawing, NUMBER, WORLD, "A kick fades to nothing at this distance from the camera."),
     AMOUNT, SLIDER(0, 2000), DEFAULT(800)},
    {ROW(kick.sharpness, drawing, NUMBER, PER_SECOND, "How briskly a kick or a punch springs back."),
     LEGAL(0.01, 1000), SLIDER(1, 30), DEFAULT(10)},
    {ROW(pixel_snap, drawing, BOOL, NONE, "Draws the view, and every point in it, on whole device pixels."),
     FLAG},

    {ROW(blend.duration, direction, NUMBER, SECONDS, "The time that a switch to this rig, or to a new target, room or zone, takes; 0 cuts."),
     RATE, SLIDER(0, 3), DEFAULT(0.5)},
    {ROW(blend.max_speed, direction, NUMBER, SCREEN_SPEED, "A blend that would be faster than this takes longer."),
     LEGAL(1e-6, 1e9), SLIDER(500, 8000), OFF(2000)},
    {ROW(blend.curve, direction, CHOICE, NONE, "The curve that a blend to this rig, or a zoom over so many seconds, follows."),
     ONE_OF(curves, "smooth, linear, ease_in or ease_out")},
    {ROW(group.fit, direction, BOOL, NONE, "Aims at the centre of the targets' box and zooms to fit it, in place of their mean."),
     FLAG},
    {ROW(group.padding, direction, NUMBER, WORLD, "Room to leave on each side of the targets' box."),
     AMOUNT, SLIDER(0, 300)},
    {ROW(group.max_zoom, direction, NUMBER, ZOOM, "The furthest that fitting zooms in."),
     ZOOM, SLIDER(0.25, 4), DEFAULT(1)},
    {ROW(group.zoom_delay, direction, NUMBER, SECONDS, "Fitting waits this long before it zooms back in, so that it does not pump."),
     RATE, SLIDER(0, 3), DEFAULT(0.5)},
    {ROW(manual.peek_distance, direction, PAIR, WORLD, "How far a peek looks."),
     AMOUNT, SLIDER(0, 400), DEFAULT_PAIR(160, 120)},
    {ROW(manual.peek_delay, direction, NUMBER, SECONDS, "How long a peek must be held before it starts."),
     RATE, SLIDER(0, 2)},
    {ROW(manual.peek_sharpness, direction, NUMBER, PER_SECOND, "How briskly a peek goes out and returns; 0 snaps."),
     RATE, SLIDER(0, 20), DEFAULT(6)},
    {ROW(manual.pan_speed, direction, NUMBER, SCREEN_SPEED, "How fast panning and edge-scrolling travel."),
     AMOUNT, SLIDER(0, 2000), DEFAULT(600)},
    {ROW(manual.edge_width, direction, NUMBER, SCREEN, "The band along the pane's edge in which the cursor scrolls."),
     AMOUNT, SLIDER(0, 100), DEFAULT(24)},
    {ROW(manual.friction, direction, NUMBER, PER_SECOND, "How briskly a released drag comes to rest. It glides for its speed / friction."),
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

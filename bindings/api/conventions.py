"""What the headers cannot say, for every language. A new declaration seldom needs a line here.

A function is bound by the shapes of its parameters:

    jib_X_verb(jib_X *, ...)          a method of the class X; with `const` and no more, a property
    jib_X_init(jib_X *, ...)          its constructor
    jib_status as the result          an exception
    const T *items, int32_t count     a list that goes in; the count may be named ..._count
    T *items, int32_t capacity        a list that comes out
    T *                               the result, of which there is one at most
    const T *                         a value; optional if the comment says "`name` may be NULL"
    int32_t                           a choice, if named as an enum or commented "JIB_NAME_..."

A struct keeps state if it is in state.h, holds a type that is, has a jib_X_init(), or is commented
"Starts as zeros". One that no call gives back is settings, whose fields may be left out as zero.
`has_x` makes a field `x` optional, and `x_count` is the length of `xs` or `x`.
"""

# The runtime of each language wraps these itself; tests/bindings/test_reach.py checks that it does.
BY_HAND = """
    jib_camera_init jib_camera_update jib_camera_update_scene jib_level_validate
    jib_camera_live jib_camera_events jib_camera_event_count jib_camera_event_at
    jib_status_name jib_status_message jib_rig_default jib_rig_validate jib_rig_get jib_rig_set
    jib_preset_for jib_preset_check
    jib_preset jib_preset_count jib_preset_name jib_preset_help
    jib_param_count jib_param_at jib_param_find jib_param_nearest
    jib_patch_set jib_patch_apply jib_rig_reader_add jib_rig_reader_finish
""".split()

# Structs that only a runtime sees, and those that it makes from keys.
INTERNAL = ("jib_key_error", "jib_param", "jib_problem", "jib_rig_reader", "jib_scene", "jib_value")
KEYED = ("jib_rig", "jib_patch")

# A text that, if left out, is the other field's value wherever that was given as a name.
NAMED_BY = {"jib_zone.preset": "rig"}

# Names belong to a binding's Level, so these structs have a last field that C lacks.
LABELS = {
    "jib_zone": ("name", "stands for its index, wherever one is taken or given"),
    "jib_live": ("zone_name", "of the zone, if it has one"),
    "jib_camera_event": ("name", "of the room or zone, if it has one"),
}

# These calls take a struct of numbers by its fields, any of which may be left out as 0.
BY_FIELD = ("jib_camera_set_insets", "jib_camera_set_comfort")

# Given only some keys or fields, these calls lay them over what the other call gives.
LAID_OVER = {"jib_camera_tune": "jib_camera_rig", "jib_camera_set_comfort": "jib_camera_comfort"}

# What may be left out, and its value then: by "owner.name", or else by a parameter's name alone.
# A struct's default is always its zeros.
Default = float | bool | str | tuple[float, float]
DEFAULTS: dict[str, Default] = {
    "density": 1,
    "gap": 0,
    "inset": 0,
    "margin": 0,
    "on": True,
    "turns": False,
    "y_up": False,
    "jib_camera_play_shots.return_time": 1,
    "jib_camera_push.size": (0, 0),
    "jib_camera_split.divider": "turning",
    "jib_pane_fit.fit": "letterbox",
    "jib_sharpness_from_lerp.fps": 60,
    "jib_view_matrix.origin": (0, 0),
    "jib_whole_zoom.scale": 1,
    "jib_cue.weight": 0.5,
    "jib_live.waiting": False,
    "jib_live.at_rest": False,
    "jib_pane.scale": 1,
    "jib_pane.density": 1,
    "jib_pose.zoom": 1,
    "jib_pose.rotation": 0,
}
NULLABLE = ("map",)

# The fields of settings that may not be left out.
REQUIRED = {
    "jib_cue": ("position", "inner_radius", "outer_radius"),
    "jib_grid": ("cell_size",),
    "jib_parallax": ("factor",),
    "jib_polygon": ("points",),
    "jib_rail": ("points",),
    "jib_shot": ("position",),
    "jib_target": ("position",),
}

# Fields as programs pass them by position. Any others follow, wherever C has them.
ORDER = {
    "jib_grid": "cell_size kind origin hex_side stagger_x stagger_even",
    "jib_live": "room polygon zone rail shot blending",
    "jib_parallax": "factor origin drift zoom_damping image repeat_x repeat_y",
    "jib_shot": "position zoom travel hold curve",
    "jib_target": "position size velocity input facing grounded",
    "jib_zone": "region rig zoom anchor anchor_weight priority",
}

# Help, where a header's comment is missing, is shared with a neighbour, or fits only C.
DOCS = {
    "jib_camera_view": "The result of the last update.",
    "jib_camera_rig": "A copy of the rig that was last set.",
    "jib_camera_tune": "Changes settings at once, with no blend. Keys left out stay as they are.",
    "jib_camera_clear_bounds": "Lets the view go anywhere.",
    "jib_camera_set_insets": "Says how many screen px a HUD or a dialogue box covers on each side. "
    "A side left out is 0. The camera frames the rest, and a change blends.",
    "jib_camera_insets": "The insets that were last set.",
    "jib_camera_set_comfort": "Sets the player's shares, from 0 to 1, of shake, look-ahead and "
    "turning. One left out keeps its value. No rig, zone or restart changes them.",
    "jib_camera_comfort": "The player's shares of shake, look-ahead and turning.",
    "jib_debug_shapes": "What the camera is doing, as shapes in world coordinates.",
    "jib_screen_to_world": "The world point that is drawn at a device pixel.",
    "jib_tick_warp": "Moves both ticks, for a body that was teleported by `shift`.",
    "jib_sharpness_from_lerp": "The sharpness of `pos += (goal - pos) * factor` at `fps`.",
    "jib_sharpness_from_half_life": "The sharpness that halves a gap in this time.",
    "jib_split_area": "The share of `area` for one of 1 to 4 players, counted from 0.",
    "jib_whole_zoom": "The nearest zoom at which pixels stay whole. `scale` is the pane's.",
    "jib_cell_outline": "A cell's 4 or 6 corners, in order.",
    "jib_grid_list": "The cells that a view shows, cut to `map`, from back to front.",
    "jib_live.room": "",
    "jib_live.polygon": "",
    "jib_live.zone": "the active zone of highest priority",
    "jib_live.rail": "",
    "jib_target.velocity": "if left out, the displacement over dt",
}

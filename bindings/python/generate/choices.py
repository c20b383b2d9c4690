"""What the headers cannot say: Python's names and defaults, and the calls written by hand."""

# Classes that hold a C struct. Every other struct is a named tuple.
CLASSES = {
    "Camera": (
        "viewport: PointLike, rig: RigLike = 'smooth', bounds: RectLike | None = None",
        "One rig plus state. A copy or a pickle of it is a save state.",
    ),
    "View": (
        "pose: Pose, pane: Pane, y_up: bool = False",
        "Where a camera looks on one frame. Draw and pick through it; it never changes.",
    ),
    "Tick": ("", "For games on a fixed tick: the position between the last two ticks."),
    "Level": (
        "rooms: Iterable[RectLike] = (), zones: Iterable[Zone] = (), cues: Iterable[Cue] = (), "
        "rails: Iterable[Rail] = (), polygons: Iterable[Iterable[PointLike]] = ()",
        "The places that direct a camera. It copies and checks its parts, and never changes.",
    ),
}
LEVEL_PARTS = {
    "rooms": "Rect",
    "zones": "Zone",
    "cues": "Cue",
    "rails": "Rail",
    "polygons": "tuple[Point, ...]",
}
ERROR_DOC = "A refused call, which has changed nothing. `status` is a name such as 'JIB_BAD_DT'."

# A function whose first input is one of these is a method of it.
OWNERS = ("jib_camera", "jib_view", "jib_tick", "jib_grid", "jib_cover")

# Structs that a game fills in, so their fields take any pair or rectangle.
INPUTS = ("jib_target", "jib_zone", "jib_cue", "jib_rail", "jib_shot", "jib_parallax", "jib_grid")
FIELD_ORDER = {"jib_grid": ("cell_size", "kind")}

# Enums, by prefix.
LITERALS = {
    "JIB_CURVE_": "Curve",
    "JIB_FIT_": "Fit",
    "JIB_GRID_": "GridKind",
    "JIB_PARAM_": "ParamType",
    "JIB_ROLE_": "Role",
    "JIB_SHAPE_": "ShapeKind",
    "JIB_SPLIT_": "Layout",
}

NAMES = {
    "jib_camera_rig": "get_rig",
    "jib_rig_scale": "scale_rig",
    "jib_pane_fit": "fit_pane",
    "jib_upscale_make": "upscale",
    "jib_grid_list": "visible_cells",
    "jib_grid_visible": "visible_block",
}

# Help, where a header's comment is missing, is shared with a neighbour, or fits only C.
DOCS = {
    "jib_camera_view": "The result of the last update.",
    "jib_camera_rig": "A copy of the rig that was last set. Give a changed one to tune().",
    "jib_camera_clear_bounds": "Lets the view go anywhere.",
    "jib_debug_shapes": "What the camera is doing, as shapes in world coordinates.",
    "jib_screen_to_world": "The world point that is drawn at a device pixel.",
    "jib_tick_warp": "Moves both ticks, for a body that was teleported by `shift`.",
    "jib_sharpness_from_lerp": "The sharpness of `pos += (goal - pos) * factor` at `fps`.",
    "jib_sharpness_from_half_life": "The sharpness that halves a gap in this time.",
    "jib_split_area": "The share of `area` for one of 1 to 4 players, counted from 0.",
    "jib_whole_zoom": "The nearest zoom at which pixels stay whole. `scale` is the pane's.",
    "jib_cell_outline": "A cell's 4 or 6 corners, in order.",
    "jib_grid_list": "The cells that a view shows, cut to `map`, from back to front.",
    "jib_target.position": "its centre, unrounded; or a rectangle, which gives the size too",
    "jib_target.velocity": "if None, the displacement over dt",
    "jib_shape.color": "a suggestion, as RGBA; faint for parts of a level that are not live",
}

# Results that stand for a bad argument, and what to say then.
REFUSALS = {
    "jib_sharpness_from_lerp": ("result < 0", "factor must be in (0, 1], and fps above 0"),
    "jib_sharpness_from_half_life": ("result < 0", "a half-life must not be negative"),
    "jib_whole_zoom": ("result == 0", "zoom and scale must be from 1e-6 to 1e6"),
    "jib_split_area": ("result.width <= 0", "no such share: 1 to 4 players must fit the area"),
}

# Fields and parameters that are not carried as their C type is, as "owner.name".
KINDS = {
    "jib_target.position": "body",
    "jib_target.velocity": "velocity",
    "jib_split_area.layout": "layout",
    "jib_pick.index": "index",
    **{f"jib_live.{name}": "index" for name in ("room", "polygon", "zone", "rail", "shot")},
}
HIDDEN = ("jib_target.has_velocity", "jib_rail.point_count")

# What may be left out, and the value that it then has.
DEFAULTS: dict[str, dict[str, object]] = {
    "jib_target": {"size": None, "velocity": None, "input": None, "facing": 0, "grounded": False},
    "jib_zone": {
        "region": None,
        "rig": None,
        "zoom": 0,
        "anchor": (0, 0),
        "anchor_weight": (0, 0),
        "priority": 0,
    },
    "jib_cue": {"weight": 0.5},
    "jib_rail": {"region": None},
    "jib_shot": {"zoom": 0, "travel": 1, "hold": 1, "curve": "smooth"},
    "jib_pane": {"scale": 1, "density": 1},
    "jib_pose": {"zoom": 1, "rotation": 0},
    "jib_parallax": {
        "origin": (0, 0),
        "drift": (0, 0),
        "zoom_damping": 0,
        "image": None,
        "repeat_x": False,
        "repeat_y": False,
    },
    "jib_grid": {
        "kind": "square",
        "origin": (0, 0),
        "hex_side": 0,
        "stagger_x": False,
        "stagger_even": False,
    },
    "jib_camera_play_shots": {"return_time": 1},
    "jib_camera_push": {"size": (0, 0)},
    "jib_camera_switch_zone": {"on": True},
    "jib_debug_shapes": {"level": None},
    "jib_edge_marker": {"inset": 0},
    "jib_grid_block": {"map": None},
    "jib_grid_list": {"margin": 0, "map": None},
    "jib_grid_visible": {"margin": 0, "map": None},
    "jib_pane_fit": {"fit": "letterbox", "density": 1},
    "jib_sharpness_from_lerp": {"fps": 60},
    "jib_split_area": {"gap": 0},
    "jib_view_matrix": {"origin": (0, 0)},
    "jib_whole_zoom": {"scale": 1},
}

# Reached through a constructor, a rig's dict, a Literal or a call written by hand.
COVERED = """
    jib_camera_init jib_camera_update jib_camera_update_scene jib_view_make jib_level_validate
    jib_rig_default jib_rig_validate jib_rig_get jib_rig_set jib_preset jib_preset_count
    jib_preset_name jib_preset_help jib_param_count jib_param_at jib_param_find jib_param_nearest
    jib_unit_name jib_role_name jib_status_name jib_status_message jib_version
    jib_points_to_screen jib_points_to_screenf jib_points_to_world jib_points_to_worldf
    jib_rects_to_screen jib_rects_to_screenf jib_cull_points jib_cull_pointsf jib_cull_rects
    jib_cull_rectsf
""".split()

_CONVERT = "(items: _Batch, out: _Batch | None = None) -> _Batch"
_INTO = "Converts a buffer of floats or doubles into `out`, which may be itself, or into a copy."
_CULL = "(items: Any, margin: float = 0) -> list[int]"
_FOUND = "The indices of a buffer's items that touch the pane, or are within `margin` units of it."
_SAVING = [("__bytes__() -> bytes", "", "box_bytes"), ("__reduce__() -> Any", "", "box_reduce")]

# For each class, or "" for the module: a signature, its help, and the C function.
BY_HAND = {
    "Camera": [
        (
            "update(target: TargetLike, dt: float, size: PointLike | None = None, "
            "velocity: PointLike | None = None, input: PointLike | None = None, facing: int = 0, "
            "grounded: bool = False, level: Level | None = None) -> None",
            "Call once a frame, after physics, with dt in seconds. A rectangle gives the target's "
            "centre and size. None holds the last aim.",
            "camera_update",
        ),
        (
            "update_scene(targets: Iterable[TargetLike], dt: float, "
            "weights: Iterable[float] | None = None, level: Level | None = None) -> None",
            "update() for a group. A member keeps its place in the list, as None while absent.",
            "camera_update_scene",
        ),
        ("restore(saved: Camera) -> None", "Goes back to the state of a copy.", "camera_restore"),
        *_SAVING,
    ],
    "View": [
        (f"points_to_screen{_CONVERT}", _INTO, "view_points_to_screen"),
        (f"points_to_world{_CONVERT}", _INTO, "view_points_to_world"),
        (f"rects_to_screen{_CONVERT}", _INTO, "view_rects_to_screen"),
        (f"cull_points{_CULL}", _FOUND, "view_cull_points"),
        (f"cull_rects{_CULL}", _FOUND, "view_cull_rects"),
        ("_reframed(pose: Pose, pane: Pane) -> View", "", "view_reframed"),
        ("_sprites(sprites: Iterable[Any]) -> list[Any]", "", "view_sprites"),
        ("_blits(sprites: Iterable[Any]) -> list[Any]", "", "view_blits"),
        *_SAVING,
    ],
    "Tick": _SAVING,
    "Level": [("__reduce__() -> Any", "", "level_reduce")],
    "": [
        (
            "make_rig(rig: RigLike | None = None) -> Rig",
            "Checks a preset's name or a dict, and gives a new dict with the defaults filled in.",
            "core_make_rig",
        ),
        ("_meet_pygame(rect: object) -> None", "", "core_meet_pygame"),
        ("_presets() -> tuple[tuple[str, str], ...]", "", "core_presets"),
        ("_params() -> tuple[tuple[Any, ...], ...]", "", "core_params"),
        ("_thaw(cls: type, version: str, state: bytes) -> Any", "", "core_thaw"),
    ],
}

"""What is Python's alone: its names, and the calls that the extension has by hand."""

# A constructor's parameters and the class's help, where C has no jib_X_init() like it.
CLASSES = {
    "jib_camera": (
        "viewport: PointLike, rig: RigLike = 'smooth', bounds: RectLike | None = None",
        "One rig plus state. A copy or a pickle of it is a save state.",
    ),
    "jib_view": (
        "pose: Pose, pane: Pane, y_up: bool = False",
        "Where a camera looks on one frame. Draw and pick through it; it never changes.",
    ),
    "jib_tick": ("", "For games on a fixed tick: the position between the last two ticks."),
    "jib_level": (
        "rooms: Iterable[RectLike] = (), zones: Iterable[Zone] = (), cues: Iterable[Cue] = (), "
        "rails: Iterable[Rail] = (), polygons: Iterable[Iterable[PointLike]] = ()",
        "The places that direct a camera. It copies and checks its parts, and never changes.",
    ),
}
SLOTS = {
    "jib_camera": {"init": "init_camera", "dealloc": "free_camera", "members": "camera_members"},
    "jib_view": {"new": "new_view", "repr": "view_repr"},
    "jib_level": {"new": "new_level", "dealloc": "free_level"},
}
LEVEL_PARTS = {
    "rooms": "Rect",
    "zones": "Zone",
    "cues": "Cue",
    "rails": "Rail",
    "polygons": "tuple[Point, ...]",
}
ERROR_DOC = "A refused call, which has changed nothing. `status` is a name such as 'JIB_BAD_DT'."

NO_LITERAL = ("JIB_", "JIB_VALUE_")

# Other languages generate these. Here a call of BY_HAND, or a constructor, stands for each.
UNWRAPPED = """
    jib_view_make jib_camera_restore jib_camera_restart jib_camera_switch_zone jib_camera_in_zone
""".split()

NAMES = {
    "JIB_CURVE_": "Curve",
    "JIB_SPLIT_": "Layout",
    "jib_camera2d": "Camera2D",
    "jib_camera_rig": "get_rig",
    "jib_rig_scale": "scale_rig",
    "jib_pane_fit": "fit_pane",
    "jib_upscale_make": "upscale",
    "jib_grid_list": "visible_cells",
    "jib_grid_visible": "visible_block",
}

# Results that stand for a bad argument, and what to say then.
REFUSALS = {
    "jib_sharpness_from_lerp": ("result < 0", "factor must be in (0, 1], and fps above 0"),
    "jib_sharpness_from_half_life": ("result < 0", "a half-life must not be negative"),
    "jib_whole_zoom": ("result == 0", "zoom and scale must be from 1e-6 to 1e6"),
    "jib_split_area": ("result.width <= 0", "no such share: 1 to 4 players must fit the area"),
}

_CONVERT = "(items: _Batch, out: _Batch | None = None) -> _Batch"
_INTO = "Converts a buffer of floats or doubles into `out`, which may be itself, or into a copy."
_CULL = "(items: Any, margin: float = 0) -> list[int]"
_FOUND = "The indices of a buffer's items that touch the pane, or are within `margin` units of it."
SAVING = [("__bytes__() -> bytes", "", "box_bytes"), ("__reduce__() -> Any", "", "box_reduce")]

# For each class, or "" for the module: a signature, its help, and the C function.
BY_HAND = {
    "Camera": [
        (
            "update(target: TargetLike, dt: float, OPTIONS) -> None",
            "Call once a frame, after physics, with dt in seconds. A rectangle or a sprite gives "
            "the centre and size, and a sprite its `heading`. None holds the last aim.",
            "camera_update",
        ),
        (
            "update_scene(targets: Iterable[TargetLike], dt: float, "
            "weights: Iterable[float] | None = None, level: Level | None = None) -> None",
            "update() for a group. A member keeps its place in the list, as None while absent.",
            "camera_update_scene",
        ),
        (
            "restore(saved: Pose | Sequence[Any] | dict[str, Any] | Camera) -> None",
            "Brings back a saved `view.exact`, which may have been through JSON as a list or a "
            "dict. The next update cuts to it, and it stays until the target moves. Given a copy "
            "of a camera, it goes back to that whole state.",
            "camera_restore",
        ),
        (
            "restart() -> None",
            "Makes the camera as new, for another level or life. It keeps its rig, its pane, its "
            "comfort settings and the way that its y points.",
            "camera_restart",
        ),
        (
            "switch_zone(zone: int | str, on: bool = True, level: Level | None = None) -> None",
            "Makes a zone active wherever the target is, until it is switched off. A name is that "
            "of the first such zone in `level`, or else in the last level that an update passed. "
            "A new or restarted camera looks it up when an update first passes one.",
            "camera_switch_zone",
        ),
        (
            "in_zone(zone: int | str) -> bool",
            "Whether a zone, or any with this name, is active, be it the highest or not.",
            "camera_in_zone",
        ),
        (
            "record(path: str | PathLike[str]) -> None",
            "Writes every update and command to a trace. Earlier runs are kept beside it.",
            "camera_record",
        ),
        (
            "stop_recording() -> None",
            "Closes the trace. It is whole after each update, so this is seldom needed.",
            "camera_stop_recording",
        ),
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
    ],
    "Level": [("__reduce__() -> Any", "", "level_reduce")],
    "": [
        (
            "make_rig(rig: RigLike | None = None, keys: Rig | None = None) -> Rig",
            "Checks a preset's name or a dict, lays `keys` over it, and gives a dict of every key.",
            "core_make_rig",
        ),
        (
            "preset_for(name: str, view: PointLike | None = None, body: PointLike | None = None, "
            "run_speed: float | None = None, jump_height: float | None = None, "
            "fall_speed: float | None = None, units_per_pixel: float | None = None) -> Rig",
            "A preset, adapted to what you know of your game. `view` is in screen pixels, and the "
            "rest in world units. Any value left out follows the others.",
            "core_preset_for",
        ),
        ("_meet_pygame(rect: object) -> None", "", "core_meet_pygame"),
        (
            "_parse_map(text: str, name: str, units_per_pixel: float, y_up: bool, "
            "origin: PointLike) -> tuple[Any, ...]",
            "",
            "core_parse_map",
        ),
        ("_stored_level(*parts: Any) -> Level", "", "core_stored_level"),
        ("_is_editor_map(text: str) -> bool", "", "core_is_editor_map"),
        ("_presets() -> tuple[tuple[str, str], ...]", "", "core_presets"),
        ("_params() -> tuple[tuple[Any, ...], ...]", "", "core_params"),
        (
            "_thaw(cls: type, version: str, state: bytes, naming: Any = None) -> Any",
            "",
            "core_thaw",
        ),
    ],
}
PROPERTIES = {
    "Camera": [
        ("live: Live", "What directs the camera now.", "camera_live"),
        (
            "events: tuple[CameraEvent, ...]",
            "What happened in the last update, in order. Playing shots takes out 'shots_over'.",
            "camera_events",
        ),
    ],
}

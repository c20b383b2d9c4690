"""What a map holds for the camera."""

import importlib
import json
import os
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from . import _core
from ._values import Point, PointLike, Rect

__all__ = ["Map", "load_map", "parse_map"]

NO_LOADER = (
    "{}: Tiled and LDtk files need the package jib2d-maps, from bindings/python/maps in Jib's "
    "repository. Without it, load what 'jib map --json' prints."
)


class Map(NamedTuple):
    """Give `bounds` to the camera, and `level` to each update. The names are in index order."""

    bounds: Rect | None
    level: _core.Level
    start: Point | None
    room_names: tuple[str, ...]
    zone_names: tuple[str, ...]


def parse_map(
    source: str | Mapping[str, object],
    name: str = "the level",
    *,
    units_per_pixel: float = 1,
    y_up: bool = False,
    origin: PointLike = (0, 0),
) -> Map:
    """What `jib map --json` prints, as text or as a dict. Errors call it `name`.

    The rest turn its pixels into the game's units: `origin` is the pixel that becomes (0, 0).
    """
    text = source if isinstance(source, str) else json.dumps(source)
    return Map(*_core._parse_map(text, name, units_per_pixel, y_up, origin))


def load_map(
    path: str | os.PathLike[str],
    floor: int | None = None,
    *,
    units_per_pixel: float = 1,
    y_up: bool = False,
    origin: PointLike = (0, 0),
) -> Map:
    """Reads a Tiled or LDtk file, or a .json file that `jib map --json` printed.

    `floor` is one of an LDtk world's depths. The rest are as for parse_map().
    """
    name = os.fsencode(path).decode(errors="replace")
    text = None
    if Path(path).suffix.lower() == ".json":
        content = Path(path).read_bytes()
        text = content.decode(json.detect_encoding(content), "replace").replace("\0", "\ufffd")
    if text is None or floor is not None or _core._is_editor_map(text):
        text = _convert(Path(path), floor)
    return parse_map(text, name, units_per_pixel=units_per_pixel, y_up=y_up, origin=origin)


def _convert(path: Path, floor: int | None) -> str:
    path.stat()
    try:
        loader = importlib.import_module("jib2d_maps")
    except ModuleNotFoundError:
        raise ModuleNotFoundError(NO_LOADER.format(path), name="jib2d_maps") from None
    try:
        text: str = loader.convert(path, floor)
    except ValueError as cause:
        error = _core.Error(str(cause))
        error.status = "JIB_BAD_LEVEL"
        raise error from None
    for warning in json.loads(text).get("warnings", ()):
        warnings.warn(warning, stacklevel=3)
    return text

"""Rig files, and the lists of presets and keys."""

import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from . import _core
from ._values import ParamType, Point, Rig

__all__ = ["Param", "load_rig", "params", "presets"]


class Param(NamedTuple):
    """One key of a rig. `default` is None if the key is optional: an editor that switches it on
    starts it at `suggested`."""

    key: str
    stage: str
    type: ParamType
    unit: str
    help: str
    rule: str
    choices: tuple[str, ...]
    range: tuple[float, float]
    slider_range: tuple[float, float]
    default: float | Point | str | None
    suggested: float | Point | str


def params() -> dict[str, Param]:
    """Every key, such as "ease.sharpness", in pipeline order."""
    return {row[0]: Param(*row) for row in _core._params()}


def presets() -> dict[str, str]:
    """Each preset's name, with a line on what it does."""
    return dict(_core._presets())


def load_rig(path: str | os.PathLike[str]) -> Rig:
    """Reads and checks a rig file. An error names the file, and the line or the key."""
    return parse_rig_file(Path(path).read_bytes(), path)


def parse_rig_file(content: bytes, path: str | os.PathLike[str]) -> Rig:
    try:
        rig: Any = json.loads(content, object_pairs_hook=_without_repeats)
        if not isinstance(rig, dict):
            raise ValueError("not a rig file: a rig is one JSON object")
        return _core.make_rig(rig)  # type: ignore[arg-type]
    except (ValueError, RecursionError) as cause:
        error = _core.Error(f"{path}: {cause}{_excerpt(cause)}")
        error.status = getattr(cause, "status", "JIB_BAD_RIG")
        raise error from None


def _excerpt(cause: Exception) -> str:
    if not isinstance(cause, json.JSONDecodeError):
        return ""
    near = cause.doc[max(0, cause.pos - 12) : cause.pos + 20].strip()
    return f", near {near!r}" if near else ": the file is empty or cut short"


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f'the key "{key}" is given twice')
        found[key] = value
    return found

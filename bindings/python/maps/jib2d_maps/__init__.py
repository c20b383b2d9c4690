"""Jib's reader of Tiled and LDtk files. Games call it through jib2d.load_map()."""

import ctypes
import os
from pathlib import Path

_library = ctypes.CDLL(str(next(Path(__file__).parent.glob("jib_map_loader.*"))))
_library.jib_loader_convert.restype = ctypes.c_void_p


def convert(path: str | os.PathLike[str], floor: int | None = None) -> str:
    """What `jib map --json` prints. A bad map raises ValueError."""
    depth = None if floor is None else ctypes.c_int32(floor)
    if depth is not None and depth.value != floor:
        raise ValueError(f"{path}: has no floor {floor}")
    message = ctypes.create_string_buffer(2048)
    at = None if depth is None else ctypes.byref(depth)
    json = _library.jib_loader_convert(os.fsencode(path), at, message, len(message))
    if not json:
        raise ValueError(message.value.decode(errors="replace"))
    try:
        return ctypes.string_at(json).decode()
    finally:
        _library.jib_loader_free(ctypes.c_void_p(json))

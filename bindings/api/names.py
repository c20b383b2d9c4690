"""C's names and comments, respelled."""

import re

from .headers import load
from .model import Enum, Unbindable

ENUM_NAMES = {
    "JIB_": "Status",
    "JIB_CURVE_": "ShotCurve",
    "JIB_EASE_": "EaseKind",
    "JIB_GRID_": "GridKind",
    "JIB_LEAD_": "LeadSource",
    "JIB_ON_": "EventKind",
    "JIB_PARAM_": "ParamType",
    "JIB_ROTATION_": "RotationSource",
    "JIB_SHAPE_": "ShapeKind",
    "JIB_SPLIT_": "Split",
    "JIB_UNITS_": "WindowUnits",
}


def pascal(name: str) -> str:
    words = (name.lower() if name.isupper() else name).removeprefix("jib_").split("_")
    return "".join(word[:1].upper() + word[1:] for word in words)


def camel(name: str) -> str:
    return pascal(name)[0].lower() + pascal(name)[1:]


def enum_name(enum: Enum) -> str:
    """Clear of the structs' names, and of those in game engines."""
    taken = set(map(pascal, [*load().structs, *load().private]))
    plain = pascal(enum.prefix)
    name = ENUM_NAMES.get(enum.prefix) or plain + "Kind" * (plain in taken)
    if name in taken:
        raise Unbindable(f"{enum.prefix}...", f"a struct would be called {name} as well")
    return name


def prose(comment: str, renames: dict[str, str]) -> str:
    """A comment for a binding's user, who has exceptions and no capacities."""
    sentences = re.split(r"(?<=\.) ", re.sub(r"JIB_[A-Z]+_\.\.\.", "", comment))
    text = " ".join(s for s in sentences if "`capacity`" not in s and "`problem`" not in s)
    text = re.sub(r"\b(jib_\w+)(\(\))?", lambda found: renames.get(found[1], found[0]), text)
    return re.sub(r"\bFails?( with)?", "Throws", text).replace("NULL", "null")

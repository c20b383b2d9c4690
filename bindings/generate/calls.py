"""Sorts the C functions into the methods, properties and functions of an object-oriented API."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import api
from api import Field, Function, Struct, Type

# A function becomes a method of the first of these that it takes a pointer to.
CLASSES = ("jib_camera", "jib_tick", "jib_grid", "jib_cover", "jib_view")

# Each binding wraps these itself; a test checks that it does.
BY_HAND = (
    "jib_camera_init",
    "jib_camera_update",
    "jib_level_",
    "jib_status_",
    "jib_rig_",
    "jib_preset",
    "jib_param_",
)

# Parameters that a caller may leave out.
DEFAULTS = {"margin": 0, "gap": 0, "inset": 0, "density": 1, "y_up": False, "on": True}
NULLABLE = {"map"}

# Structs that a game fills in, with the fields that it must give. The rest start at zero.
DEFINITIONS = {
    "jib_target": {"position"},
    "jib_shot": {"position"},
    "jib_zone": set(),
    "jib_rail": {"points"},
    "jib_level": set(),
    "jib_parallax": {"factor"},
    "jib_grid": {"cell_size"},
}

Role = Literal["self", "level", "value", "pointer", "array", "count", "out", "list", "capacity"]


@dataclass(frozen=True)
class Argument:
    """An "array" goes in, and its "count" follows; a "list" comes out, and its "capacity" does."""

    field: Field
    role: Role

    @property
    def item(self) -> Field:
        """What it points to."""
        return replace(self.field, type=Type(self.field.type.name))


@dataclass(frozen=True)
class Call:
    function: Function
    owner: str | None
    name: str
    arguments: tuple[Argument, ...]  # none for a batch, whose shapes are fixed

    def with_role(self, *roles: Role) -> list[Argument]:
        return [argument for argument in self.arguments if argument.role in roles]

    @property
    def inputs(self) -> list[Argument]:
        return self.with_role("value", "pointer", "array")

    @property
    def is_batch(self) -> bool:
        return not self.arguments and bool(self.function.params)

    @property
    def is_static(self) -> bool:
        return not self.is_batch and not self.with_role("self")

    @property
    def mutates(self) -> bool:
        return any(not argument.field.type.const for argument in self.with_role("self"))

    @property
    def is_property(self) -> bool:
        return [argument.role for argument in self.arguments] == ["self"] and not self.mutates

    def default(self, argument: Argument) -> float | bool | None:
        """None if there is none. The one argument of a setter never has one."""
        return DEFAULTS.get(argument.field.name) if not self.name.startswith("set_") else None


@cache
def calls() -> tuple[Call, ...]:
    functions = api.load().functions.values()
    return tuple(_call(function) for function in functions if not function.name.startswith(BY_HAND))


def calls_of(owner: str | None) -> list[Call]:
    return [call for call in calls() if call.owner == owner]


def count_of(array: Field) -> str:
    """The field that holds an array's length: "room_count" for "rooms"."""
    return f"{array.name.removesuffix('s')}_count"


def visible_fields(struct: Struct) -> list[Field]:
    """Less the counts of arrays and the has_... flags, which other languages do without."""
    implied = {name for field in struct.fields for name in (count_of(field), f"has_{field.name}")}
    return [field for field in struct.fields if field.name not in implied]


def has_field(struct: Struct, name: str) -> bool:
    return any(field.name == name for field in struct.fields)


def _call(function: Function) -> Call:
    name = function.name.removeprefix("jib_")
    if any(param.name == "in" for param in function.params):
        return Call(function, "jib_view", name, ())
    arguments = list(_arguments(function))
    owner = next((c for c in CLASSES if any(_is_receiver(a, c) for a in arguments)), None)
    if owner:
        arguments = [replace(a, role="self") if _is_receiver(a, owner) else a for a in arguments]
    elif function.name.removesuffix("_make") in CLASSES:
        owner = function.name.removesuffix("_make")
    name = name.removeprefix(f"{(owner or '').removeprefix('jib_')}_").removesuffix("_make")
    return Call(function, owner, name, tuple(arguments))


def _is_receiver(argument: Argument, owner: str) -> bool:
    changes_in_place = argument.role == "out" and owner in ("jib_camera", "jib_tick")
    return argument.field.type.name == owner and (argument.role == "pointer" or changes_in_place)


def _arguments(function: Function) -> Iterator[Argument]:
    following = [param.name for param in function.params[1:]]
    for index, param in enumerate(function.params):
        yield Argument(param, _role(param, following[index] if index < len(following) else ""))


def _role(param: Field, following: str) -> Role:
    if param.name in ("count", "capacity"):
        return "count" if param.name == "count" else "capacity"
    if not param.type.pointers:
        return "value"
    if param.type.name == "jib_level":
        return "level"
    if param.type.const:
        return "array" if following == "count" else "pointer"
    return "list" if following == "capacity" else "out"

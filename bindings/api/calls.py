"""Sorts the C functions into the methods, properties and functions of an object-oriented API."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from . import conventions
from .headers import load
from .model import Field, Function, Unbindable
from .structs import has_pointers, is_stateful

Role = Literal[
    "self",
    "value",
    "pointer",  # to a value that is only read
    "object",  # another struct that keeps state
    "text",
    "level",
    "array",  # goes in, and its "count" follows
    "count",
    "changed",  # a rig that goes in, and comes out as the result
    "out",
    "list",  # comes out, and its "capacity" follows
    "capacity",
]
INPUTS: tuple[Role, ...] = ("value", "pointer", "object", "text", "level", "array", "changed")
OUTPUTS: tuple[Role, ...] = ("changed", "out", "list")


@dataclass(frozen=True)
class Argument:
    field: Field
    role: Role
    default: conventions.Default | None = None
    nullable: bool = False
    of: str = ""  # the array or list that a count or capacity measures

    @property
    def item(self) -> Field:
        return self.field.item

    @property
    def optional(self) -> bool:
        return self.nullable or self.default is not None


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
        return self.with_role(*INPUTS)

    @property
    def result(self) -> Field | None:
        """For a list, its item."""
        for output in self.with_role(*OUTPUTS):
            return output.item
        returns = self.function.returns
        return None if returns.name in ("void", "jib_status") else Field("result", returns)

    @property
    def doc(self) -> str:
        return conventions.DOCS.get(self.function.name, self.function.doc)

    @property
    def can_fail(self) -> bool:
        return self.function.returns.name == "jib_status"

    @property
    def laid_over(self) -> str | None:
        """The function that gives what this one's keys or fields are laid over."""
        return conventions.LAID_OVER.get(self.function.name)

    @property
    def named_fields(self) -> tuple[Field, ...]:
        """The fields of its one input, if a game names those that it gives."""
        named = self.function.name in conventions.BY_FIELD
        return load().structs[self.inputs[0].item.type.name].fields if named else ()

    @property
    def is_batch(self) -> bool:
        return not self.arguments and bool(self.function.params)

    @property
    def is_constructor(self) -> bool:
        return self.function.name == f"{self.owner}_init"

    @property
    def is_static(self) -> bool:
        return not self.is_batch and not self.with_role("self")

    @property
    def mutates(self) -> bool:
        return any(not argument.field.type.const for argument in self.with_role("self"))

    @property
    def is_property(self) -> bool:
        alone = [a.role for a in self.arguments if a.role != "out"] == ["self"]
        return alone and not self.mutates


@cache
def classes() -> tuple[str, ...]:
    """The structs that have methods."""
    functions = [f for f in load().functions.values() if f.params]
    firsts = [(function.name, function.params[0].type) for function in functions]
    found = [
        first.name
        for name, first in firsts
        if first.pointers
        and name.startswith(f"{first.name}_")
        and (first.const or is_stateful(first.name))
    ]
    hidden = (*conventions.INTERNAL, *conventions.KEYED)
    return tuple(n for n in dict.fromkeys(found) if n not in hidden and not has_pointers(n))


@cache
def calls() -> tuple[Call, ...]:
    functions = load().functions.values()
    return tuple(_call(f) for f in functions if f.name not in conventions.BY_HAND)


def calls_of(owner: str | None) -> list[Call]:
    return [call for call in calls() if call.owner == owner]


def _call(function: Function) -> Call:
    if any(param.name == "in" for param in function.params):
        return Call(function, "jib_view", function.name.removeprefix("jib_"), ())
    arguments = _arguments(function)
    made = function.name.removesuffix("_make")
    owner = made if made in classes() else None
    for index, argument in enumerate(arguments):
        if not owner and argument.role in ("pointer", "object") and _owns(argument, function):
            owner, arguments[index] = argument.item.type.name, Argument(argument.field, "self")
    call = Call(function, owner, _short_name(function, owner), tuple(arguments))
    values = [function.returns, *(a.field.type for a in call.with_role("value", "array", "list"))]
    if any(is_stateful(kind.name) for kind in values):
        raise Unbindable(function.name, "a struct that keeps state goes singly, and by pointer")
    gives = function.returns.name not in ("void", "jib_status") and not call.with_role("list")
    if len(call.with_role(*OUTPUTS)) + gives > 1:
        raise Unbindable(function.name, "it has several results; return them as one struct")
    return call


def _owns(argument: Argument, function: Function) -> bool:
    """The class that a function is named for, or else the first that it takes."""
    taken = [p.type.name for p in function.params if p.type.name in classes()]
    named = [name for name in taken if function.name.startswith(f"{name}_")]
    return argument.item.type.name in (named or taken)


def _short_name(function: Function, owner: str | None) -> str:
    name = function.name.removeprefix(f"{owner}_").removeprefix("jib_")
    return name.removesuffix("_make")


def _arguments(function: Function) -> list[Argument]:
    found: list[Argument] = []
    for index, param in enumerate(function.params):
        before = found[-1] if found else None
        if before and before.role in ("array", "list"):
            role: Role = "count" if before.role == "array" else "capacity"
            found.append(Argument(param, role, of=before.field.name))
        else:
            found.append(_argument(function, param, function.params[index + 1 :]))
    required = [i for i, a in enumerate(found) if a.role in INPUTS and not a.optional]
    last = max(required, default=0)  # only those after it can be left out
    return [replace(a, default=None) if i < last else a for i, a in enumerate(found)]


def _argument(function: Function, param: Field, later: tuple[Field, ...]) -> Argument:
    role = _role(param, later[0].name if later else "")
    if param.type.name in conventions.INTERNAL:
        raise Unbindable(function.name, f"only a runtime can make a {param.type.name}")
    by_name = None if "_set_" in function.name else conventions.DEFAULTS.get(param.name)
    default = conventions.DEFAULTS.get(f"{function.name}.{param.name}", by_name)
    said = re.search(rf"`{param.name}` (may be|unless that is) NULL", function.doc)
    nullable = role in ("pointer", "level") and (bool(said) or param.name in conventions.NULLABLE)
    return Argument(param, role, default, nullable)


def _role(param: Field, following: str) -> Role:
    kind = param.type
    if not kind.pointers:
        return "value"
    if kind.const and (following == "count" or following == f"{param.name[:-1]}_count"):
        return "array"
    if following == "capacity":
        return "list"
    if is_stateful(kind.name):
        return "object"
    if kind.const:
        return "text" if kind.name == "char" else "level" if kind.name == "jib_level" else "pointer"
    return "changed" if kind.name == "jib_rig" else "out"

"""The library as Python sees it: records, and calls with their inputs and result."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import api

from . import choices


@dataclass(frozen=True)
class Kind:
    name: str  # the extension has a `kind` called NAME_kind
    c_type: str
    takes: str  # annotations
    gives: str
    definition: str = ""  # its initialiser, unless it is a record's or is written by hand
    allocates: bool = False


@dataclass(frozen=True)
class Slot:
    """A field or a parameter."""

    name: str
    kind: Kind
    optional: bool = False
    default: object = None
    doc: str = ""

    def declared(self, annotation: str) -> str:
        if not self.optional:
            return f"{self.name}: {annotation}"
        none = " | None" if self.default is None else ""
        return f"{self.name}: {annotation}{none} = {self.default!r}"


@dataclass(frozen=True)
class Call:
    owner: str  # a class, or "" for the module
    name: str
    signature: str  # "(zoom: float) -> None"
    doc: str
    c_name: str
    is_property: bool = False


@dataclass(frozen=True)
class Binding:
    """A C function, and how to call it."""

    function: api.Function
    owner: Kind | None
    inputs: tuple[Slot, ...]
    arguments: tuple[str, ...]  # C expressions of `self`, `in` and `result`
    result: Kind | None


def _box(name: str) -> Kind:
    return Kind(name.lower(), f"jib_{name.lower()}", name, name)


def _literal(prefix: str, name: str) -> Kind:
    stem = re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()
    *most, last = map(repr, choice_names(prefix))
    wanted = f"{', '.join(most)} or {last}"
    return Kind(stem, "int32_t", name, name, f'CHOICE_KIND({stem}_names, "{wanted}")')


def choice_names(prefix: str) -> list[str]:
    return [name.removeprefix(prefix).lower() for name in api.load().enums[prefix].values]


LITERALS = {prefix: _literal(prefix, name) for prefix, name in choices.LITERALS.items()}
PLAIN = {
    "double": Kind("number", "double", "float", "float"),
    "float": Kind("float", "float", "", "float"),
    "int32_t": Kind("integer", "int32_t", "int", "int"),
    "bool": Kind("bool", "bool", "bool", "bool"),
    "uint32_t": Kind("color", "uint32_t", "", "tuple[int, int, int, int]"),
    "jib_vec2": Kind("vec2", "jib_vec2", "PointLike", "Point"),
    "jib_cell": Kind("cell", "jib_cell", "PointLike", "Cell"),
    "jib_mat4": Kind("mat4", "jib_mat4", "", "tuple[float, ...]"),
    "jib_rig": Kind("rig", "jib_rig", "RigLike", "Rig"),
    "jib_level": Kind("level_pointer", "const jib_level *", "Level", ""),
    "jib_camera": _box("Camera"),
    "jib_view": _box("View"),
    "jib_tick": _box("Tick"),
}
SPECIAL = {
    "body": Kind("body", "", "PointLike | RectLike", ""),
    "velocity": Kind("velocity", "", "PointLike", ""),
    "index": Kind("index", "int32_t", "int | None", "int | None"),
    "corners": Kind("corners", "", "", "tuple[Point, Point, Point, Point]"),
    **{kind.name: kind for kind in LITERALS.values()},
}
NOT_RECORDS = ("jib_rig_", "jib_param.", "jib_problem", "jib_scene", "jib_polygon")


def kind_of(c_type: str) -> Kind:
    if c_type in PLAIN:
        return PLAIN[c_type]
    stem = c_type.removeprefix("jib_")
    name = stem.title()
    return Kind(stem, c_type, "RectLike" if stem in ("rect", "cells") else name, name)


def array_of(item: Kind) -> Kind:
    takes, gives = f"Iterable[{item.takes}]", f"tuple[{item.gives}, ...]"
    definition = f"ARRAY_KIND(&{item.name}_kind)"
    return Kind(f"{item.name}_array", "array", takes, gives, definition, allocates=True)


def pointer_to(item: Kind) -> Kind:
    definition = f'POINTER_KIND(&{item.name}_kind, "a {item.gives}")'
    name, c_type = f"{item.name}_pointer", f"{item.c_type} *"
    return replace(item, name=name, c_type=c_type, definition=definition, allocates=True)


def _slot(owner: str, field: api.Field, kind: Kind) -> Slot:
    if special := choices.KINDS.get(f"{owner}.{field.name}"):
        kind = SPECIAL[special]
    elif enum := api.load().enum_of(field):
        kind = LITERALS[enum.prefix]
    defaults = choices.DEFAULTS.get(owner, {})
    doc = choices.DOCS.get(f"{owner}.{field.name}") or reworded(field.doc)
    return Slot(field.name, kind, field.name in defaults, defaults.get(field.name), doc)


def _field_kind(c_type: api.Type) -> Kind:
    kind = kind_of(c_type.name)
    if c_type.pointers:
        return array_of(kind) if kind.name == "vec2" else pointer_to(kind)
    return SPECIAL["corners"] if c_type.length else kind


def fields(struct: str) -> list[Slot]:
    every = api.load().structs[struct].fields
    shown = [field for field in every if f"{struct}.{field.name}" not in choices.HIDDEN]
    first = choices.FIELD_ORDER.get(struct, ())
    shown.sort(key=lambda field: first.index(field.name) if field.name in first else len(first))
    return [_slot(struct, field, _field_kind(field.type)) for field in shown]


def records() -> list[api.Struct]:
    return [
        struct
        for name, struct in api.load().structs.items()
        if name not in PLAIN and not f"{name}.".startswith(NOT_RECORDS)
    ]


def _bind(function: api.Function) -> Binding:
    """Sorts the parameters into the owner, inputs, and memory for the result."""
    owner, result = None, None
    inputs: list[Slot] = []
    arguments = []
    names = [param.name for param in function.params]
    for param, following in zip(function.params, [*names[1:], ""], strict=True):
        kind, pointer = kind_of(param.type.name), bool(param.type.pointers)
        written = pointer and not param.type.const
        holds_state = kind.name in ("camera", "tick") or not written
        if param.name == "count":
            arguments.append(f"in.{inputs[-1].name}.count")
        elif param.name == "capacity":
            arguments.append("result.count")
        elif following == "capacity":
            result = array_of(kind)
            arguments.append("result.items")
        elif following == "count":
            inputs.append(_slot(function.name, param, array_of(kind)))
            arguments.append(f"in.{param.name}.items")
        elif kind.c_type in choices.OWNERS and holds_state and not owner:
            owner = kind
            arguments.append("unbox(self)" if kind.gives in choices.CLASSES else "&in.self")
        elif written and kind.name != "rig":
            result = kind
            arguments.append("&result")
        else:
            slot, argument = _input(function.name, param, kind)
            result = kind if written else result
            inputs.append(slot)
            arguments.append(argument)
    if not result and function.returns.name not in ("void", "jib_status"):
        result = kind_of(function.returns.name)
    return Binding(function, owner, tuple(inputs), tuple(arguments), result)


def _input(function: str, param: api.Field, kind: Kind) -> tuple[Slot, str]:
    slot = _slot(function, param, kind)
    if not param.type.pointers or kind.c_type.endswith("*"):
        return slot, f"in.{param.name}"
    if slot.optional:
        return replace(slot, kind=pointer_to(kind)), f"in.{param.name}"
    return slot, f"&in.{param.name}"


@cache
def bindings() -> dict[str, Binding]:
    functions = api.load().functions
    return {name: _bind(f) for name, f in functions.items() if name not in choices.COVERED}


def python_name(function: str) -> str:
    owner = bindings()[function].owner if function in bindings() else PLAIN["jib_camera"]
    short = function.removeprefix(f"{owner.c_type}_" if owner else "").removeprefix("jib_")
    return choices.NAMES.get(function, short)


def reworded(doc: str) -> str:
    """A header's comment, less the sentences that are true only of C."""
    sentences = re.split(r"(?<=\.) (?=[A-Z`])", doc)
    doc = " ".join(s for s in sentences if not re.search(r"\b[Ff]ails?\b|capacity|JIB_", s))
    doc = re.sub(r"(jib_\w+)\(\)", lambda found: f"{python_name(found[1])}()", doc)
    return re.sub(r"NULL|-1(?= for| if)", "None", doc)


def call_of(binding: Binding) -> Call:
    function, owner = binding.function, binding.owner
    name = python_name(function.name)
    inputs = ", ".join(slot.declared(slot.kind.takes) for slot in binding.inputs)
    return Call(
        owner=owner.gives if owner else "",
        name=name,
        signature=f"({inputs}) -> {binding.result.gives if binding.result else None}",
        doc=choices.DOCS.get(function.name) or reworded(function.doc),
        c_name=f"call_{function.name.removeprefix('jib_')}",
        is_property=bool(owner and binding.result and not inputs and not name.startswith("get_")),
    )


def calls_by_hand(owner: str) -> Iterator[Call]:
    for signature, doc, c_name in choices.BY_HAND.get(owner, []):
        name = signature.partition("(")[0]
        yield Call(owner, name, signature.removeprefix(name), doc, c_name)


def calls(owner: str) -> list[Call]:
    generated = map(call_of, bindings().values())
    return [*calls_by_hand(owner), *(call for call in generated if call.owner == owner)]


def core_calls() -> list[Call]:
    """The module's functions. A record's method calls a private one, with itself first."""
    found = calls("")
    for record in records():
        owner = kind_of(record.name).gives
        for call in calls(owner):
            signature = f"(self: {owner}, {call.signature[1:]}"
            found.append(Call("", private_name(call), signature, "", call.c_name))
    return found


def private_name(call: Call) -> str:
    return f"_{call.owner.lower()}_{call.name}"

"""_values.py, with the named tuples and a rig's keys, and _core.pyi, the extension's stub."""

import textwrap
from collections.abc import Iterator

import api

from . import choices, kinds, model
from .model import Method

NOTICE = "Generated from include/jib by bindings/generate. Do not edit."

VALUES = f'''"""The library's plain values. {NOTICE}"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias, TypedDict

from . import _core
from ._core import {{classes}}


class Numbers(Protocol):
    """A tuple, a list, a row of an array, or pygame's Vector2, Rect or FRect."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> float: ...


class Sprite(Protocol):
    """Anything with a rect."""

    @property
    def rect(self) -> Numbers | None: ...


PointLike: TypeAlias = Numbers
RectLike: TypeAlias = Numbers
Point: TypeAlias = tuple[float, float]
Cell: TypeAlias = tuple[int, int]
'''
ALIASES = ["PointLike", "RectLike", "Point", "Cell", "RigLike", "TargetLike", "Rig"]

STUB = f"""# {NOTICE}
from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, TypeVar, final

from ._values import {{names}}

_Batch = TypeVar("_Batch")

VERSION: str

class Error(ValueError):
    \"""{choices.ERROR_DOC}\"""
    status: str
"""

SETTINGS = {"number": "float", "pair": "float | PointLike", "bool": "bool", "integer": "int"}


def _doc(text: str, depth: int) -> Iterator[str]:
    if text:
        indent = "    " * depth
        yield textwrap.fill(f'"""{text} """', 96, initial_indent=indent, subsequent_indent=indent)


def _function(call: Method, body: str = "") -> Iterator[str]:
    indent = "    " * bool(call.owner)
    signature = f"(self, {call.signature[1:]}" if call.owner else call.signature
    if call.is_property:
        yield f"{indent}@property"
    yield f"{indent}def {call.name}{signature.replace(', )', ')')}:"
    yield from _doc(call.doc, 1 + bool(call.owner))
    if body or not call.doc:
        yield f"{indent}    {body or '...'}"


def _record(record: api.Struct) -> Iterator[str]:
    name = model.class_name(record.name)
    yield f"class {name}(NamedTuple):"
    yield from _doc(model.reworded(record.doc), 1)
    for slot in kinds.fields(record.name):
        annotation = slot.kind.takes if api.is_settings(record.name) else slot.kind.gives
        shadows = "  # type: ignore[assignment]" * hasattr(tuple, slot.name)
        yield f"    {slot.declared(annotation)}{shadows}"
        yield from _doc(model.reworded(slot.field.doc), 1)
    for call in api.calls_of(record.name):
        if not call.is_static:
            inputs = ", ".join(["self", *(slot.name for slot in model.inputs(call))])
            method = model.method(call)
            yield from _function(method, f"return _core.{model.private_name(method)}({inputs})")


def _setting(param: api.Param) -> str:
    annotation = SETTINGS.get(param.type) or f"Literal{list(param.choices)}"
    return annotation + " | None" * param.optional


def _rig() -> Iterator[str]:
    """In the functional form, as "from" is a keyword and "$schema" is no name."""
    top = {"$schema": "str", "version": "int"}
    sections: dict[str, dict[str, str]] = {}
    for param in api.params():
        section, _, key = param.key.rpartition(".")
        top[param.key] = _setting(param)
        if section:
            sections.setdefault(section, {})[key] = top[param.key]
    classes = {section: "Rig" + section.title().replace("_", "") for section in sections}
    tables = {classes[section]: keys for section, keys in sections.items()}
    for name, keys in {**tables, "Rig": top | classes}.items():
        entries = "".join(f"{key!r}: {annotation}, " for key, annotation in keys.items())
        yield f"{name} = TypedDict({name!r}, {{{entries}}}, total=False)"
    yield "RigLike: TypeAlias = str | Rig"


def _constants() -> dict[str, object]:
    """An optional key is None in place of JIB_OFF, and the extension has the version."""
    constants = api.load().constants.items()
    return {name[4:]: c.value for name, c in constants if name not in ("JIB_OFF", "JIB_VERSION")}


def _value_names() -> list[str]:
    records = [model.class_name(record.name) for record in kinds.records()]
    return sorted([*ALIASES, *(kinds.of_enum(enum).gives for enum in kinds.enums()), *records])


def values() -> Iterator[str]:
    yield VALUES.format(classes=", ".join(map(model.class_name, model.classes())))
    yield from (f"{kinds.of_enum(e).gives}: TypeAlias = Literal{e.words}" for e in kinds.enums())
    yield from (f"{name} = {value!r}" for name, value in _constants().items())
    yield from _rig()
    yield from (line for record in kinds.records() for line in ("\n", *_record(record)))
    yield "\n\nTargetLike: TypeAlias = PointLike | RectLike | Sprite | Target | None"
    yield f"__all__ = {sorted([*_value_names(), *_constants()])}"


def _attributes(struct: str) -> Iterator[Method]:
    owner = model.class_name(struct)
    for slot in model.attributes(struct):
        gives = slot.kind.gives + " | None" * bool(slot.flag)
        yield Method(owner, slot.name, f"() -> {gives}", model.reworded(slot.field.doc), "", True)
    for name, item in choices.LEVEL_PARTS.items() if owner == "Level" else []:
        yield Method(owner, name, f"() -> tuple[{item}, ...]", "", "", True)


def _class(struct: str, inputs: str, doc: str) -> Iterator[str]:
    owner, immutable = model.class_name(struct), not api.is_stateful(struct)
    yield "\n" + "@final\n" * immutable + f"class {owner}:"
    yield from _doc(doc, 1)
    if immutable:
        yield f"    def __new__(cls, {inputs}) -> {owner}: ..."
    elif inputs:
        yield f"    def __init__(self, {inputs}) -> None: ..."
    for method in [*_attributes(struct), *model.methods(owner)]:
        yield from _function(method)


def stub() -> Iterator[str]:
    yield STUB.format(names=", ".join(_value_names()))
    for struct, (inputs, doc) in model.classes().items():
        yield from _class(struct, inputs, doc)
    yield from (line for method in model.core_methods() for line in _function(method))

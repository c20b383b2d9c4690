"""What the headers declare."""

from __future__ import annotations

import re
from dataclasses import dataclass


class Unbindable(Exception):
    """A declaration that follows none of the patterns."""

    def __init__(self, what: str, why: str) -> None:
        super().__init__(f"cannot bind {what}: {why}. See bindings/api/conventions.py")


@dataclass(frozen=True)
class Type:
    name: str  # "double", "bool", "int32_t", "char", "void", "jib_status", "jib_vec2"
    pointers: int = 0
    const: bool = False
    length: int = 0  # of a fixed array


@dataclass(frozen=True)
class Field:
    """A struct's field or a function's parameter."""

    name: str
    type: Type
    doc: str = ""

    @property
    def item(self) -> Field:
        """What it points to, or is an array of."""
        return Field(self.name, Type(self.type.name), self.doc)


@dataclass(frozen=True)
class Struct:
    name: str  # a nested one is named for its field: "jib_rig_lead"
    fields: tuple[Field, ...]
    doc: str = ""
    source: str = ""  # as the header has it; empty for a nested one


@dataclass(frozen=True)
class Function:
    name: str
    params: tuple[Field, ...]
    returns: Type
    doc: str  # neighbours with no blank line between them share one comment
    source: str


@dataclass(frozen=True)
class Enum:
    prefix: str  # "JIB_CURVE_"; the statuses have "JIB_"
    values: dict[str, int]  # by full name, less any closing ..._COUNT
    doc: str
    source: str

    @property
    def is_flags(self) -> bool:
        """Its values are bits, from the lowest up."""
        return list(self.values.values()) == [1 << bit for bit in range(len(self.values))]

    @property
    def words(self) -> list[str]:
        return [name.removeprefix(self.prefix).lower() for name in self.values]


@dataclass(frozen=True)
class Constant:
    name: str
    value: int | float | str
    doc: str
    source: str


Declaration = Struct | Function | Enum | Constant


@dataclass(frozen=True)
class Header:
    name: str  # "camera.h"
    doc: str  # its opening comment, with line breaks
    declarations: tuple[Declaration, ...]


@dataclass(frozen=True)
class Api:
    """In the order of declaration."""

    headers: tuple[Header, ...]
    functions: dict[str, Function]
    structs: dict[str, Struct]
    enums: dict[str, Enum]  # by prefix
    constants: dict[str, Constant]
    private: frozenset[str]  # the types of state.h, which are not among the structs

    def enum_of(self, field: Field) -> Enum | None:
        """The enum that an int32_t holds: its comment says "JIB_CURVE_...", or it has its name."""
        if field.type != Type("int32_t"):
            return None
        name = "split" if field.name == "layout" else field.name
        named = re.search(r"(JIB_\w+_)\.\.\.", field.doc)
        return self.enums.get(named[1] if named else f"JIB_{name.upper()}_")

    def is_opaque(self, name: str) -> bool:
        """Private, or holds something that is. A binding keeps it as bytes."""
        fields = self.structs[name].fields if name in self.structs else ()
        held = (field.type.name for field in fields if not field.type.pointers)
        return name in self.private or any(map(self.is_opaque, held))

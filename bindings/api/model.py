"""What the headers declare."""

from __future__ import annotations

from dataclasses import dataclass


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
    """In the order of declaration. jib_camera is opaque, so it is not among the structs."""

    headers: tuple[Header, ...]
    functions: dict[str, Function]
    structs: dict[str, Struct]
    enums: dict[str, Enum]  # by prefix
    constants: dict[str, Constant]

    def enum_of(self, field: Field) -> Enum | None:
        """The enum that an int32_t holds: its comment says "JIB_CURVE_...", or it has its name."""
        if field.type != Type("int32_t"):
            return None
        name = "split" if field.name == "layout" else field.name
        for prefix, enum in self.enums.items():
            if f"{prefix}..." in field.doc or prefix == f"JIB_{name.upper()}_":
                return enum
        return None

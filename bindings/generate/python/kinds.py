"""How each C type, field and parameter is carried to and from Python."""

import keyword
import re
from dataclasses import dataclass, replace

import api
from api import Argument, Enum, Field, Member
from api.names import enum_name, pascal

from . import choices


@dataclass(frozen=True)
class Kind:
    name: str  # the extension has a `kind` called NAME_kind
    c_type: str
    takes: str  # annotations
    gives: str
    definition: str = ""  # its initialiser, unless it is a record's or is written by hand
    item: "Kind | None" = None
    allocates: bool = False


@dataclass(frozen=True)
class Slot:
    """A field or a parameter."""

    field: Field
    kind: Kind
    optional: bool = False
    default: object = None
    flag: str = ""
    count: str = ""

    @property
    def name(self) -> str:
        return self.field.name + "_" * keyword.iskeyword(self.field.name)

    def declared(self, annotation: str) -> str:
        none = " | None" * bool(self.flag or (self.optional and self.default is None))
        return f"{self.name}: {annotation}{none}" + f" = {self.default!r}" * self.optional


PLAIN = {
    "double": Kind("number", "double", "float", "float"),
    "float": Kind("float", "float", "", "float"),
    "int32_t": Kind("integer", "int32_t", "int", "int"),
    "uint32_t": Kind("bits", "uint32_t", "int", "int"),
    "bool": Kind("bool", "bool", "bool", "bool"),
    "char": Kind("text", "const char *", "str", "str | None"),
    "jib_vec2": Kind("vec2", "jib_vec2", "PointLike", "Point"),
    "jib_cell": Kind("cell", "jib_cell", "PointLike", "Cell"),
    "jib_mat4": Kind("mat4", "jib_mat4", "", "tuple[float, ...]"),
    "jib_rig": Kind("rig", "jib_rig", "RigLike", "Rig"),
    "jib_patch": Kind("patch", "jib_patch", "Rig", "Rig"),
    "jib_level": Kind("level_pointer", "const jib_level *", "Level", ""),
}
BODY = Kind("body", "", "PointLike | RectLike", "")
COLOR = Kind("color", "uint32_t", "", "tuple[int, int, int, int]")
INDEX = Kind("index", "int32_t", "int | None", "int | None")
LABEL = Kind("label", "", "str", "str")
PRESET = Kind("preset", "const char *", "str", "str | None")
TUNING = Kind("tuning", "jib_rig", "RigLike", "")
ZEROS = {"number": 0, "integer": 0, "bits": 0, "bool": False, "vec2": (0, 0), "cell": (0, 0)}


def boxes() -> list[str]:
    """The structs that a class of the extension holds. Any other is a named tuple."""
    return [name for name in api.classes() if api.is_stateful(name) or name == "jib_view"]


def records() -> list[api.Struct]:
    others = (*PLAIN, *boxes(), "jib_polygon", "jib_game")
    return [struct for struct in api.public_structs() if struct.name not in others]


def enums() -> list[Enum]:
    return [enum for prefix, enum in api.load().enums.items() if prefix not in choices.NO_LITERAL]


def of_type(c_type: str) -> Kind:
    stem = c_type.removeprefix("jib_")
    name = choices.NAMES.get(c_type) or pascal(c_type)
    takes = "RectLike" if stem in ("rect", "cells") else name
    return PLAIN.get(c_type) or Kind(stem, c_type, takes, name)


def of_enum(enum: Enum) -> Kind:
    name = choices.NAMES.get(enum.prefix) or enum_name(enum)
    stem = re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()
    wanted = " or ".join(", ".join(map(repr, enum.words)).rsplit(", ", 1))
    definition = f'CHOICE_KIND({stem}_names, "{wanted}")'
    return Kind(
        stem, "int32_t", name, name, f"FLAG_KIND({stem}_names)" if enum.is_flags else definition
    )


def of_item(field: Field) -> Kind:
    enum = api.load().enum_of(field.item)
    return of_enum(enum) if enum else of_type(field.type.name)


def array_of(item: Kind) -> Kind:
    takes, gives = f"Iterable[{item.takes}]", f"tuple[{item.gives}, ...]"
    definition = f"ARRAY_KIND(&{item.name}_kind)"
    return Kind(f"{item.name}_array", "array", takes, gives, definition, item, allocates=True)


def _fixed(item: Kind, length: int) -> Kind:
    definition = f"FIXED_KIND(&{item.name}_kind, {length})"
    name, takes = f"{item.name}_{length}", f"Sequence[{item.takes}]"
    return replace(array_of(item), name=name, takes=takes, definition=definition, allocates=False)


def _pointer(item: Kind, borrowed: bool = False) -> Kind:
    macro = "BORROWED_KIND" if borrowed else "POINTER_KIND"
    definition = f'{macro}(&{item.name}_kind, "a {item.gives}")'
    name, c_type = f"{item.name}_pointer", f"{item.c_type} *"
    return Kind(name, c_type, item.takes, item.gives, definition, item, allocates=not borrowed)


def _of_member(struct: api.Struct, member: Member) -> Kind:
    field, item = member.field, of_item(member.field)
    if (struct.name, field.name) == ("jib_target", "position"):
        return BODY
    if f"{struct.name}.{field.name}" in api.conventions.NAMED_BY:
        return PRESET
    if field.type.length:
        return _fixed(item, field.type.length)
    if field.type.pointers and item.name != "text":
        return array_of(item) if member.count else _pointer(item)
    if item.name == "integer" and re.search("-1 (for|if)", f"{struct.doc} {field.doc}"):
        return INDEX
    return COLOR if field.name == "color" else item


def _zero(struct: str, member: Member, kind: Kind) -> object:
    """None leaves a field alone, as a target needs: a rectangle may have given its size."""
    if member.flag or (struct == "jib_target" and kind.name == "vec2"):
        return None
    enum = api.load().enum_of(member.field)
    return enum.words[0] if enum else ZEROS.get(kind.name)


def fields(struct: str) -> list[Slot]:
    slots = []
    for member in api.members(struct):
        kind = _of_member(api.load().structs[struct], member)
        default = _zero(struct, member, kind) if member.default is None else member.default
        slots.append(Slot(member.field, kind, member.optional, default, member.flag, member.count))
    return slots + [Slot(label, LABEL, optional=True) for label in api.labels(struct)]


def parameter(call: api.Call, argument: Argument) -> Slot:
    kind = of_item(argument.field)
    if argument.role == "array":
        kind = array_of(kind)
    elif argument.role == "object" or (argument.role == "pointer" and argument.nullable):
        kind = _pointer(kind, borrowed=argument.role == "object")
    elif kind.name == "rig" and call.laid_over:
        kind = TUNING
    return Slot(argument.field, kind, argument.optional, argument.default)

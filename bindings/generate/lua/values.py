"""Lua for one C value: how it enters and leaves the FFI's memory."""

import json

import api
from api import Field, Type
from api.conventions import Default
from api.names import enum_name, prose

# These count from 1 in Lua, and nil is none.
INDICES = ("room", "polygon", "zone", "rail", "shot", "index", "player", "column", "row")
KEYWORDS = ("end", "repeat", "until", "then", "local", "function", "in", "not", "and", "or", "nil")


def is_struct(kind: Type) -> bool:
    return not kind.pointers and kind.name in api.load().structs


def word(choice: str) -> str:
    return choice.replace("_", "-")


def variable(name: str) -> str:
    return name + "_" * (name in KEYWORDS)


def dot(table: str, name: str) -> str:
    return f'{table}["{name}"]' if name in KEYWORDS else f"{table}.{name}"


def comment(text: str) -> list[str]:
    words = prose(text, {call.function.name: call.name for call in api.calls()})
    return [f"--- {words.replace('null', 'nil')}"] if words else []


def literal(value: Default) -> str:
    return json.dumps(word(value) if isinstance(value, str) else value)


def spread(kind: Type) -> list[str]:
    """The parts of a point or a rectangle, which calls take and give as plain numbers."""
    plain = kind.name in ("jib_vec2", "jib_rect", "jib_cell") and is_struct(kind)
    return [field.name for field in api.load().structs[kind.name].fields] if plain else []


def _is_index(field: Field) -> bool:
    return field.type == Type("int32_t") and field.name in INDICES


def lowered(field: Field, value: str) -> str:
    if enum := api.load().enum_of(field):
        return f'choice(words.{enum_name(enum)}, {value}, "{field.name}")'
    if field.type.name == "bool":
        return f"not not {value}"
    if field.type.name in ("double", "float"):
        return f"real({value})"
    check = "values.bits" if field.type.name == "uint32_t" else "integer"
    return f'{check}({value}, "{field.name}")' + " - 1" * _is_index(field)


def read(field: Field, place: str, count: str = "") -> str:
    kind = field.type
    if kind.length:
        return f"values.list({place}, {count or kind.length}, {reader(field.item)})"
    if is_struct(kind):
        return f"read.{kind.name}({place})"
    if enum := api.load().enum_of(field):
        return f"words.{enum_name(enum)}[{place}{' + 1' * (not enum.is_flags)}]"
    if kind.name == "char":
        return f"values.string{'s' * (kind.pointers - 1)}({place})"
    return f"values.index({place})" if _is_index(field) else place


def reader(item: Field) -> str:
    plain = f"function(item) return {read(item, 'item')} end"
    return f"read.{item.type.name}" if is_struct(item.type) else plain


def write(field: Field, place: str, value: str) -> str:
    """`kept` is a list that keeps alive what a struct points to."""
    if length := field.type.length:
        items = f'values.at_most({length}, {value}, "{field.name}")'
        return (
            f"for i, item in ipairs({items}) do {write(field.item, f'{place}[i - 1]', 'item')} end"
        )
    if is_struct(field.type):
        kept = ", kept" * api.has_pointers(field.type.name)
        return f"write.{field.type.name}({place}, {value}{kept})"
    return f"{place} = {lowered(field, value)}"


def array(item: Field, items: str, kept: str = "nil") -> str:
    """A new C array of a list's items."""
    each = f"function(array, i, item) {write(item, 'array[i]', 'item')} end"
    return f'values.array("{item.type.name}[?]", {items}, {kept}, {each})'

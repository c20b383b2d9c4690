"""C# for one C type, value or comment. A bool is a byte in C's layout, so nothing is marshalled."""

import json
from xml.sax.saxutils import escape

import api
from api import Field, Type
from api.conventions import INTERNAL, Default
from api.names import camel, enum_name, pascal, prose

TYPES = {"int32_t": "int", "uint32_t": "uint", "char": "byte", "jib_mat4": "Matrix4x4"}


def words(text: str) -> str:
    return escape(prose(text, {call.function.name: pascal(call.name) for call in api.calls()}))


def summary(text: str) -> str:
    return f"/// <summary>{words(text)}</summary>\n" if words(text) else ""


def local(name: str) -> str:
    """Safe even if it is a keyword."""
    return f"@{camel(name)}"


def is_native(name: str) -> bool:
    """A game never sees it as it is."""
    return api.has_pointers(name) or name in INTERNAL or bool(api.labels(name))


def item_type(field: Field) -> str:
    """The public type of a value, or of what a pointer points to."""
    name = field.type.name
    if enum := api.load().enum_of(field.item):
        return enum_name(enum)
    return TYPES.get(name) or (pascal(name) if name.startswith("jib_") else name)


def public_type(field: Field) -> str:
    if field.type.length:
        return f"{pascal(item_type(field))}Array{field.type.length}"
    return "string" if field.type.name == "char" else item_type(field)


def native_type(field: Field) -> str:
    name = field.type.name
    if field.type.length:
        return public_type(field)
    plain = "byte" if name == "bool" else "void" if api.load().is_opaque(name) else item_type(field)
    return "Native" * is_native(name) + plain + "*" * field.type.pointers


def lowered(field: Field, value: str) -> str:
    return f"(byte)({value} ? 1 : 0)" if field.type == Type("bool") else value


def lifted(field: Field, value: str) -> str:
    if field.type.name == "char":
        return f"Text.Read({value})"
    return f"{value} != 0" if field.type == Type("bool") else value


def default(field: Field, value: Default) -> str:
    if isinstance(value, str):
        return f"{item_type(field)}.{pascal(value)}"
    return "default" if isinstance(value, tuple) else json.dumps(value)

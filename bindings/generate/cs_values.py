"""C# for one C type or comment."""

from xml.sax.saxutils import escape

import api
from api import Field

from .calls import calls
from .names import enum_name, pascal, prose

TYPES = {
    "int32_t": "int",
    "uint32_t": "uint",
    "char": "byte",
    "jib_camera": "void",
    "jib_mat4": "Matrix4x4",
}


def summary(text: str) -> str:
    words = prose(text, {call.function.name: pascal(call.name) for call in calls()})
    return f"/// <summary>{escape(words)}</summary>\n" if words else ""


def has_pointers(name: str) -> bool:
    struct = api.load().structs.get(name)
    return struct is not None and any(field.type.pointers for field in struct.fields)


def item_type(field: Field) -> str:
    """The public type of a value, or of what a pointer points to."""
    name = field.type.name
    if enum := api.load().enum_of(field):
        return enum_name(enum)
    return TYPES.get(name) or (pascal(name) if name.startswith("jib_") else name)


def native_type(field: Field) -> str:
    if field.type.length:
        return "Corners"
    return "Native" * has_pointers(field.type.name) + item_type(field) + "*" * field.type.pointers

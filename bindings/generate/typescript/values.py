"""TypeScript for one C value: its type, and how it enters and leaves wasm memory."""

import json

import api
from api import Field, Type
from api.conventions import Default
from api.names import camel, enum_name, pascal, prose

from .. import sizes
from .layout import is_struct, size_of

HEAPS = {"double": ("f64", 3), "float": ("f32", 2), "int32_t": ("i32", 2), "bool": ("u8", 0)}
HEAPS["uint32_t"] = HEAPS["int32_t"]


def comment(text: str) -> str:
    words = prose(text, {call.function.name: camel(call.name) for call in api.calls()})
    return f"/** {words} */\n" if words else ""


def held_size(struct: str) -> str:
    return f"wasm.{sizes.functions()[struct]}()"


def word(choice: str) -> str:
    return choice.replace("_", "-")


def default(field: Field, value: Default | None) -> str:
    """None stands for zeros. Gives "" for a struct whose zeros have no short spelling."""
    kind = field.type
    if enum := api.load().enum_of(field):
        return json.dumps(word(str(value or enum.words[0])))
    if kind.pointers or kind.length:
        return "[]"
    if is_struct(kind):
        return "ZEROS" if kind.name in ("jib_vec2", "jib_rect", "jib_cell", "jib_cells") else ""
    return json.dumps(bool(value) if kind.name == "bool" else value or 0)


def struct_name(field: Field) -> str:
    """A pair that is a size has a width and height, as canvases and images do."""
    sized = field.name.endswith("size") or field.name in ("viewport", "design", "view", "body")
    return "Size" if sized and field.type.name == "jib_vec2" else pascal(field.type.name)


def type_of(field: Field) -> str:
    kind = field.type
    if enum := api.load().enum_of(field.item):
        return enum_name(enum) + "[]" * bool(kind.length)
    if kind.name == "char":
        return "string" + "[]" * (kind.pointers - 1)
    if kind.name == "jib_mat4":
        return "Float32Array"
    plain = {"bool": "boolean", "void": "void", "jib_patch": "RigJson"}
    name = struct_name(field) if kind.name.startswith("jib_") else "number"
    return plain.get(kind.name, name) + "[]" * bool(kind.length)


def input_type_of(field: Field) -> str:
    return "RigSource" if field.type.name == "jib_rig" else type_of(field)


def cell(kind: Type, at: str) -> str:
    heap, shift = HEAPS["int32_t" if kind.pointers else kind.name]
    return f"{heap}[({at}) >> {shift}]" if shift else f"{heap}[{at}]"


def lowered(field: Field, value: str) -> str:
    """A scalar as the number that wasm takes."""
    if enum := api.load().enum_of(field):
        return f'choice({camel(enum_name(enum))}Names, {value}, "{camel(field.name)}")'
    if field.type.name == "bool":
        return f"{value} ? 1 : 0"
    if field.type.name in ("double", "float"):
        return f"real({value})"
    if field.type.name == "uint32_t":
        return f'bits({value}, "{camel(field.name)}")'
    return f'integer({value}, "{camel(field.name)}")'


def lifted(field: Field, number: str) -> str:
    """A scalar or string from the number that wasm gave."""
    if enum := api.load().enum_of(field):
        index = f"31 - Math.clz32({number})" if enum.is_flags else number
        return f"{camel(enum_name(enum))}Names[{index}]"
    if field.type.name == "char":
        return f"readString{'s' * (field.type.pointers - 1)}({number})"
    return number + {"bool": " !== 0", "uint32_t": " >>> 0"}.get(field.type.name, "")


def writer(item: Field) -> str:
    plain = f"(place, item) => {{ {write(item, 'place', 'item')} }}"
    return f"write{struct_name(item)}" if is_struct(item.type) else plain


def reader(item: Field) -> str:
    return (
        f"read{struct_name(item)}" if is_struct(item.type) else f"(place) => {read(item, 'place')}"
    )


def write(field: Field, at: str, value: str) -> str:
    if length := field.type.length:
        item = f"{size_of(field.item.type)}, {writer(field.item)}"
        return f'writeList({at}, atMost({length}, {value}, "{camel(field.name)}"), {item});'
    if is_struct(field.type):
        return f"write{struct_name(field)}({at}, {value});"
    return f"{cell(field.type, at)} = {lowered(field, value)};"


def read(field: Field, at: str, count: str = "") -> str:
    kind = field.type
    if kind.length:
        item = f"{size_of(field.item.type)}, {reader(field.item)}"
        return f"readList({at}, {count or kind.length}, {item})"
    if kind.name == "jib_mat4":
        return f"f32.slice(({at}) >> 2, (({at}) >> 2) + 16)"
    if is_struct(kind):
        return f"read{struct_name(field)}({at})"
    return lifted(field, cell(kind, at))


def is_flat(kind: Type) -> bool:
    """A struct of plain numbers, which a caller may supply to be filled."""
    fields = api.load().structs[kind.name].fields if is_struct(kind) else ()
    return bool(fields) and all(f.type in (Type("double"), Type("int32_t")) for f in fields)

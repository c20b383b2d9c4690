"""TypeScript for the structs: interfaces, readers and writers."""

from collections.abc import Iterator

import api
from api import Field, Struct, Type

from . import ts_values as values
from .calls import CLASSES, DEFINITIONS, count_of, has_field, visible_fields
from .names import camel, enum_name, pascal
from .wasm_layout import is_struct, offsets_of, size_of

SIZE = Struct("jib_size", (Field("width", Type("double")), Field("height", Type("double"))))
BY_HAND = ("jib_rig", "jib_view", "jib_mat4", "jib_scene")


def lines() -> Iterator[str]:
    yield from _interface(SIZE, "Size")
    yield "function writeSize(at: number, value: Size): void {"
    yield "f64[at >> 3] = real(value.width); f64[(at + 8) >> 3] = real(value.height); }"
    for struct in _generated():
        yield from _struct(struct)


def interface_names() -> list[str]:
    return ["Size", *map(_interface_name, _generated())]


def _generated() -> list[Struct]:
    return [s for s in api.load().structs.values() if not s.name.startswith(BY_HAND)]


def _interface_name(struct: Struct) -> str:
    return pascal(struct.name) + "Fields" * (struct.name in (*CLASSES, "jib_level", "jib_param"))


def _struct(struct: Struct) -> Iterator[str]:
    name, fields = pascal(struct.name), _interface_name(struct)
    yield from _interface(struct, fields)
    if struct.name not in ("jib_param", "jib_problem", "jib_shape"):
        arena = ", arena: Arena" * any(field.type.pointers for field in struct.fields)
        yield f"/** @internal */\nexport function write{name}(at: number, value: {fields}{arena})"
        yield ": void {"
        yield from (line for field in visible_fields(struct) for line in _write(struct, field))
        yield "}"
    if struct.name not in DEFINITIONS and not has_field(struct, "point_count"):
        yield from _reader(struct, name, fields)


def _is_optional(struct: Struct, field: Field) -> bool:
    return struct.name in DEFINITIONS and field.name not in DEFINITIONS[struct.name]


def _interface(struct: Struct, name: str) -> Iterator[str]:
    yield f"{values.comment(struct.doc)}export interface {name} {{"
    for field in visible_fields(struct):
        kind = values.input_type_of(field)
        kind = f"readonly {kind}[]" if has_field(struct, count_of(field)) else kind
        doc = "if absent, the displacement over dt" if field.name == "velocity" else field.doc
        optional = "?" * _is_optional(struct, field)
        yield f"{values.comment(doc)}{camel(field.name)}{optional}: {kind};"
    yield "}"


def _zero(field: Field) -> str:
    if enum := api.load().enum_of(field):
        return f"{camel(enum_name(enum))}Names[0]"
    return "ZEROS" if is_struct(field.type) else "false" if field.type.name == "bool" else "0"


def _write(struct: Struct, field: Field) -> Iterator[str]:
    offsets = offsets_of(struct.name)
    at, value = f"at + {offsets[field.name]}", f"value.{camel(field.name)}"
    fallback = "[]" if field.type.pointers else _zero(field)
    given = f"({value} ?? {fallback})" if _is_optional(struct, field) else value
    item = values.item_of(field)
    place = f"{size_of(item.type)}, write{values.struct_name(item)}" if field.type.pointers else ""
    if count_of(field) in offsets:
        yield f"arena.attach({at}, {given}, {place});"
        yield f"i32[(at + {offsets[count_of(field)]}) >> 2] = {given}.length;"
    elif field.type.pointers:
        yield f"arena.attach({at}, {value} == null ? [] : [{value}], {place});"
    else:
        yield values.write(field, at, given)
    if f"has_{field.name}" in offsets:
        yield f"u8[at + {offsets[f'has_{field.name}']}] = {value} == null ? 0 : 1;"


def _reader(struct: Struct, name: str, fields: str) -> Iterator[str]:
    offsets = offsets_of(struct.name)
    reads = {camel(f.name): values.read(f, f"at + {offsets[f.name]}") for f in struct.fields}
    literal = "{" + ", ".join(f"{key}: {read}" for key, read in reads.items()) + "}"
    is_class = struct.name in CLASSES
    yield "/** @internal */"
    yield f"export function read{name}(at: number): {name if is_class else fields}"
    yield f"{{ return {f'new {name}({literal})' if is_class else literal}; }}"
    if values.is_flat(Type(struct.name)):
        yield f"function fill{name}(at: number, out: {name}): {name} {{"
        yield from (f"out.{key} = {read};" for key, read in reads.items())
        yield "return out; }"


def fields_class(struct: Struct) -> Iterator[str]:
    """The opening of a class that keeps a struct's fields as its own."""
    name = pascal(struct.name)
    given = struct.name != "jib_tick"
    yield f"{values.comment(struct.doc)}export class {name} {{"
    for field in struct.fields:
        yield f"{values.comment(field.doc)}{camel(field.name)}: {values.type_of(field)};"
    yield f"constructor(fields{'' if given else '?'}: {name}Fields) {{"
    for field in struct.fields:
        zero = "{x: 0, y: 0}" if is_struct(field.type) else _zero(field)
        fallback = f" ?? {zero}" * (not given or _is_optional(struct, field))
        member = camel(field.name)
        yield f"this.{member} = fields{'' if given else '?'}.{member}{fallback};"
    yield "}"

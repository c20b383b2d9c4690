"""TypeScript for the structs: interfaces, readers, writers, and the openings of classes."""

from collections.abc import Iterator

import api
from api import Field, Member, Struct, Type
from api.names import camel, pascal

from . import values
from .layout import offsets_of, size_of

SIZE = """export interface Size { width: number; height: number; }
/** @internal */
export function writeSize(at: number, value: Size): void {
f64[at >> 3] = real(value.width); f64[(at + 8) >> 3] = real(value.height); }
/** @internal */
export function readSize(at: number): Size {
return { width: f64[at >> 3], height: f64[(at + 8) >> 3] }; }"""

READ_BY_RUNTIME = ("jib_param", "jib_problem")


def lines() -> Iterator[str]:
    yield SIZE
    for struct in _generated():
        name, is_internal = pascal(struct.name), struct.name in READ_BY_RUNTIME
        yield from _interface(struct)
        if not is_internal:
            arena = ", arena: Arena" * api.has_pointers(struct.name)
            yield f"/** @internal */\nexport function write{name}(at: number, "
            yield f"value: {_interface_name(struct)}{arena}): void {{"
            yield from (_write(struct, member) for member in api.members(struct.name))
            yield "}"
        if is_internal or not api.has_pointers(struct.name):
            yield from _reader(struct)


def interface_names() -> list[str]:
    return ["Size", *map(_interface_name, _generated())]


def _generated() -> list[Struct]:
    every = [*api.public_structs(), *(api.load().structs[name] for name in READ_BY_RUNTIME)]
    return [
        s for s in every if s.name not in ("jib_view", "jib_mat4") and not api.is_stateful(s.name)
    ]


def _interface_name(struct: Struct) -> str:
    taken = (*api.classes(), "jib_level", "jib_param")
    return pascal(struct.name) + "Fields" * (struct.name in taken)


def _is_optional(struct: Struct, member: Member) -> bool:
    """A struct that is also a result has every field, so that a game need not test for them."""
    return bool(member.flag) or (member.optional and api.is_settings(struct.name))


def _interface(struct: Struct) -> Iterator[str]:
    yield f"{values.comment(struct.doc)}export interface {_interface_name(struct)} {{"
    for member in api.members(struct.name):
        field, optional = member.field, "?" * _is_optional(struct, member)
        kind = (values.input_type_of if api.is_settings(struct.name) else values.type_of)(field)
        kind = f"readonly {kind}[]" if member.count and field.type.pointers else kind
        yield f"{values.comment(field.doc)}{camel(field.name)}{optional}: {kind};"
    for label in api.labels(struct.name):
        yield f"{values.comment(label.doc)}{camel(label.name)}?: string;"
    yield "}"


def _place(struct: str, field: str, base: str = "at") -> str:
    offset = offsets_of(struct)[field]
    return f"{base} + {offset}" if offset else base


def _write(struct: Struct, member: Member) -> str:
    field, at = member.field, _place(struct.name, member.field.name)
    value = given = f"value.{camel(field.name)}"
    if other := api.conventions.NAMED_BY.get(f"{struct.name}.{field.name}"):
        named = f'(typeof value.{other} === "string" ? value.{other} : undefined)'
        return f"arena.attachText({at}, {value} ?? {named});"
    fallback = values.default(field, member.default)
    if (_is_optional(struct, member) or member.default is not None) and fallback:
        given = f"({value} ?? {fallback})"
    if field.type.pointers:
        items = given if member.count else f"{value} == null ? [] : [{value}]"
        code = (
            f"arena.attach({at}, {items}, {size_of(field.item.type)}, {values.writer(field.item)});"
        )
    else:
        code = values.write(field, at, given)
    if _is_optional(struct, member) and not fallback:
        code = f"if ({value} == null) u8.fill(0, {at}, {at} + {size_of(field.type)}); else {code}"
    if member.count:
        code += f" i32[({_place(struct.name, member.count)}) >> 2] = {given}.length;"
    if member.flag:
        code += f" u8[{_place(struct.name, member.flag)}] = {value} == null ? 0 : 1;"
    return code


def _read(struct: str, member: Member, base: str = "at") -> str:
    count = f"i32[({_place(struct, member.count, base)}) >> 2]" if member.count else ""
    read = values.read(member.field, _place(struct, member.field.name, base), count)
    return f"u8[{_place(struct, member.flag, base)}] ? {read} : undefined" if member.flag else read


def _reader(struct: Struct) -> Iterator[str]:
    name, is_class = pascal(struct.name), struct.name in api.classes()
    reads = {camel(m.field.name): _read(struct.name, m) for m in api.members(struct.name)}
    literal = "{" + ", ".join(f"{key}: {read}" for key, read in reads.items()) + "}"
    yield "/** @internal */"
    yield f"export function read{name}(at: number): {name if is_class else _interface_name(struct)}"
    yield f"{{ return {f'new {name}({literal})' if is_class else literal}; }}"
    if values.is_flat(Type(struct.name)):
        yield f"function fill{name}(at: number, out: {name}): {name} {{"
        yield from (f"out.{key} = {read};" for key, read in reads.items())
        yield "return out; }"


def _declared(member: Member) -> tuple[Field, str, str]:
    kind = values.type_of(member.field) + " | undefined" * bool(member.flag)
    return member.field, camel(member.field.name), kind


def fields_class(struct: Struct) -> Iterator[str]:
    """The opening of a class that keeps a struct's fields as its own."""
    yield f"{values.comment(struct.doc)}export class {pascal(struct.name)} {{"
    for field, name, kind in map(_declared, api.members(struct.name)):
        yield f"{values.comment(field.doc)}{name}: {kind};"
    yield f"constructor(fields: {_interface_name(struct)}) {{"
    for member in api.members(struct.name):
        name, fallback = camel(member.field.name), values.default(member.field, member.default)
        fresh = values.read(member.field, "zeros") if fallback in ("ZEROS", "") else fallback
        given = f" ?? {fresh}" * (_is_optional(struct, member) and not member.flag)
        yield f"this.{name} = fields.{name}{given};"
    yield "}"


def held_class(name: str) -> Iterator[str]:
    """The opening of a class whose struct stays in wasm's memory."""
    struct = api.load().structs.get(name)
    doc = values.comment(struct.doc if struct else "")
    yield f"{doc}export class {pascal(name)} extends Held {{"
    if not any(call.is_constructor for call in api.calls_of(name)):
        yield f"constructor() {{ super({values.held_size(name)}); }}"
    for member in () if api.load().is_opaque(name) else api.members(name):
        field, getter, kind = _declared(member)
        yield f"{values.comment(field.doc)}get {getter}(): {kind} {{"
        yield f"return {_read(name, member, 'this.address')}; }}"

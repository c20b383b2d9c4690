"""C# for the structs. Each has its C twin's layout."""

from collections.abc import Iterator

import api
from api import Field, Member, Struct, Type
from api.names import pascal
from api.structs import is_rig_group

from .values import (
    default,
    is_native,
    item_type,
    lifted,
    local,
    lowered,
    native_type,
    public_type,
    summary,
    words,
)

ARRAY = """/// <summary>{length} in a row.</summary>
public record struct {name} {{
private {stored} {items};
public readonly int Length => {length};
public unsafe {item} this[int index] {{
    readonly get {{ fixed ({stored}* items = &item0) return {read}; }}
    set {{ fixed ({stored}* items = &item0) items[Batch.Index(index, Length)] = {written}; }} }}
public readonly IEnumerator<{item}> GetEnumerator() {{
    for (int i = 0; i < Length; i++) yield return this[i]; }}
}}"""


def lines() -> Iterator[str]:
    structs = [s for s in api.load().structs.values() if not api.load().is_opaque(s.name)]
    public = [struct for struct in api.public_structs() if struct.name != "jib_mat4"]
    for struct in structs:
        if is_native(struct.name) or struct.name == "jib_patch":
            yield from _native(struct)
        elif struct.name == "jib_rig" or is_rig_group(struct.name):
            yield from _rig_part(struct)
    for struct in public:
        if api.labels(struct.name) and not api.has_pointers(struct.name):
            yield from _labelled(struct)
        elif not api.has_pointers(struct.name):
            yield from _positional(struct) if _is_positional(struct) else _with_members(struct)
        elif struct.name != "jib_level":
            yield from _level_part(struct)
    arrays = {public_type(f): f for struct in public for f in struct.fields if f.type.length}
    yield from (_array(name, field) for name, field in arrays.items())


def _array(name: str, field: Field) -> str:
    return ARRAY.format(
        name=name,
        length=field.type.length,
        item=item_type(field),
        stored=native_type(field.item),
        items=", ".join(f"item{index}" for index in range(field.type.length)),
        read=lifted(field.item, "items[Batch.Index(index, Length)]"),
        written=lowered(field.item, "value"),
    )


def _native(struct: Struct) -> Iterator[str]:
    opening = (
        "internal unsafe struct Native"
        if is_native(struct.name)
        else "public unsafe partial struct "
    )
    yield f"{opening}{pascal(struct.name)} {{"
    for field in struct.fields:
        if field.type.length and field.type.name in ("char", "bool"):
            yield f"internal fixed byte {pascal(field.name)}[{field.type.length}];"
        else:
            yield f"internal {native_type(field)} {pascal(field.name)};"
    yield "}"


def _is_positional(struct: Struct) -> bool:
    """A plain value, which a game constructs or only reads. Zeros would not do for a default."""
    members = api.members(struct.name)
    if any(member.flag or member.count for member in members) or struct.name in api.classes():
        return False
    return not api.is_settings(struct.name) or any(member.default for member in members)


def _params(struct: Struct) -> list[str]:
    return [
        f"{public_type(m.field)} {pascal(m.field.name)}"
        + ("" if m.default is None else f" = {default(m.field, m.default)}")
        for m in api.members(struct.name)
    ]


def _labelled(struct: Struct) -> Iterator[str]:
    """A result with a name beside C's fields. A string cannot be in C's layout, so it is a copy."""
    name, label = pascal(struct.name), api.labels(struct.name)[0]
    fields = [member.field for member in api.members(struct.name)]
    params = [*_params(struct), f"string? {pascal(label.name)} = null"]
    copies = [*(lifted(field, f"native.{pascal(field.name)}") for field in fields), "label"]
    yield summary(struct.doc).rstrip()
    for field in [*fields, label]:
        yield f'/// <param name="{pascal(field.name)}">{words(field.doc)}</param>'
    yield f"public readonly record struct {name}({', '.join(params)}) {{"
    yield f"internal {name}(in Native{name} native, string? label)"
    yield f": this({', '.join(copies)}) {{ }} }}"


def _positional(struct: Struct) -> Iterator[str]:
    params = _params(struct)
    yield f"{summary(struct.doc)}public readonly partial record struct {pascal(struct.name)}"
    yield f"({', '.join(params)}) {{"
    for field in struct.fields:
        name, stored = pascal(field.name), local(field.name)
        yield f"private readonly {native_type(field)} {stored} = {lowered(field, name)};"
        yield f"{summary(field.doc)}public {public_type(field)} {name} {{"
        yield f"get => {lifted(field, stored)}; init => {stored} = {lowered(field, 'value')}; }}"
    yield "}"


def _with_members(struct: Struct) -> Iterator[str]:
    members = {member.field.name: member for member in api.members(struct.name)}
    counts = {member.count for member in members.values()}
    yield f"{summary(struct.doc)}public partial record struct {pascal(struct.name)} {{"
    for field in struct.fields:
        member = members.get(field.name) or Member(field, False, None, "", "")
        if field.name in members or field.name in counts:
            writable = api.is_settings(struct.name) or struct.name not in api.classes()
            yield from _member(member.field, member.flag, writable)
        else:
            yield f"private {native_type(field)} {local(field.name)};"
    yield "}"


def _member(field: Field, flag: str = "", writable: bool = True) -> Iterator[str]:
    """A field where that will do, so that a game can set a part of it."""
    kind, name, stored = public_type(field), pascal(field.name), local(field.name)
    if writable and not flag and field.type != Type("bool"):
        yield f"{summary(field.doc)}public {kind} {name};"
        return
    read, write = lifted(field, stored), f"{stored} = {lowered(field, 'value')};"
    if flag:
        read = f"{local(flag)} != 0 ? {read} : null"
        write = f"{stored} = {lowered(field, 'value.GetValueOrDefault()')};"
        write += f" {local(flag)} = (byte)(value.HasValue ? 1 : 0);"
    yield f"private {native_type(field)} {stored};"
    yield f"{summary(field.doc)}public {kind}{'?' * bool(flag)} {name}"
    yield f"{{ readonly get => {read}; set {{ {write} }} }}" if writable else f"=> {read};"


def _rig_part(struct: Struct) -> Iterator[str]:
    group = struct.name.removeprefix("jib_rig").removeprefix("_")
    params = {param.key: param for param in api.params()}
    doc = f"The {group} keys of a rig." if group else ""
    yield f"{summary(doc)}public partial record struct {pascal(struct.name)} {{"
    for field in struct.fields:
        param = params.get(f"{group}.{field.name}".lstrip("."))
        kind, stored = item_type(field), local(field.name)
        doc = f"{param.help} ({param.unit or 'no unit'}; {param.rule})" if param else ""
        if field.name == "version":
            yield f"private {kind} {stored};"
        elif param and param.optional:
            off = "new Vec2(Jib.Off)" if param.type == "pair" else "Jib.Off"
            yield f"private {kind} {stored};\n{summary(doc)}public {kind}? {pascal(field.name)} {{"
            yield f"readonly get => {stored} == {off} ? null : {stored};"
            yield f"set => {stored} = value ?? {off}; }}"
        else:
            yield from _member(Field(field.name, field.type, f"{doc} {field.doc}".strip()))
    yield "}"


def _level_part(struct: Struct) -> Iterator[str]:
    name, copies = pascal(struct.name), []
    yield f"{summary(struct.doc)}public sealed record {name} {{"
    for member in api.members(struct.name):
        field = member.field
        kind, own, start = public_type(field), pascal(field.name), ""
        value = f"{own}.GetValueOrDefault()" if member.flag else own
        if member.count:
            kind = f"{'required ' * (not member.optional)}IReadOnlyList<{kind}>"
            start = " = [];" * member.optional
            copies.append(f"{pascal(member.count)} = {own}.Count")
        elif field.type.pointers or member.flag:
            kind += "?"
        if member.flag:
            copies.append(f"{pascal(member.flag)} = (byte)({own}.HasValue ? 1 : 0)")
        copy = "pins.CopyText" if field.type.name == "char" else "pins.Copy"
        copies.append(
            f"{own} = {f'{copy}({own})' if field.type.pointers else lowered(field, value)}"
        )
        yield f"{summary(field.doc)}public {kind} {own} {{ get; init; }}{start}"
    for label in api.labels(struct.name):
        yield f"{summary(label.doc)}public string? {pascal(label.name)} {{ get; init; }}"
    yield f"internal unsafe Native{name} Pin(Pins pins) => new() {{ {', '.join(copies)} }};"
    yield "}"

"""C# for the structs. Each has its C twin's layout, so nothing is marshalled."""

from collections.abc import Iterator

import api
from api import Field, Struct

from .calls import CLASSES, DEFINITIONS, count_of, has_field, visible_fields
from .cs_values import has_pointers, item_type, native_type, summary
from .names import camel, pascal

LEVEL_PARTS = ("jib_zone", "jib_rail", "jib_polygon")


def lines() -> Iterator[str]:
    for struct in api.load().structs.values():
        if has_pointers(struct.name):
            yield from _native(struct)
            yield from _level_part(struct) if struct.name in LEVEL_PARTS else ()
        elif struct.name.startswith("jib_rig"):
            yield from _rig_part(struct)
        elif struct.name != "jib_mat4":
            yield from _blittable(struct)


def _native(struct: Struct) -> Iterator[str]:
    yield f"internal unsafe struct Native{pascal(struct.name)} {{"
    yield from (f"public {native_type(field)} {pascal(field.name)};" for field in struct.fields)
    yield "}"


def _blittable(struct: Struct) -> Iterator[str]:
    """A game fills in a definition's fields, constructs plain values, and only reads the rest."""
    name = pascal(struct.name)
    has_array = any(field.type.length for field in struct.fields)
    if struct.name in DEFINITIONS or has_array:
        yield f"{summary(struct.doc)}public partial {'record ' * (not has_array)}struct {name} {{"
        yield from (line for field in struct.fields for line in _field(struct, field))
        yield "}"
    elif struct.name in CLASSES:
        yield f"{summary(struct.doc)}public partial record struct {name} {{"
        for field in struct.fields:
            yield f"{summary(field.doc)}public {item_type(field)} {pascal(field.name)} {{ get; }}"
        yield "}"
    else:
        notes = [f"{pascal(field.name)}: {field.doc}." for field in struct.fields if field.doc]
        fields = ", ".join(f"{item_type(field)} {pascal(field.name)}" for field in struct.fields)
        yield summary(" ".join([struct.doc, *notes]).strip())
        yield f"public readonly partial record struct {name}({fields});"


def _field(struct: Struct, field: Field) -> Iterator[str]:
    kind, private, flag = native_type(field), camel(field.name), camel(f"has_{field.name}")
    if field not in visible_fields(struct):
        yield f"private {kind} {private};"
    elif has_field(struct, f"has_{field.name}"):
        yield f"private {kind} {private};"
        yield (
            summary("If null, the displacement over dt.")
            + f"public {kind}? {pascal(field.name)} {{"
        )
        yield f"readonly get => {flag} ? {private} : null;"
        yield f"set => ({private}, {flag}) = (value ?? default, value.HasValue); }}"
    else:
        yield f"{summary(field.doc)}public {kind} {pascal(field.name)};"


def _rig_part(struct: Struct) -> Iterator[str]:
    group = struct.name.removeprefix("jib_rig").removeprefix("_")
    params = {param.key: param for param in api.params()}
    doc = f"The {group} keys of a rig." if group else ""
    yield f"{summary(doc)}public partial record struct {pascal(struct.name)} {{"
    for field in struct.fields:
        param = params.get(f"{group}.{field.name}".lstrip("."))
        kind, private = item_type(field), camel(field.name)
        doc = summary(f"{param.help} ({param.unit or 'no unit'}; {param.rule})" if param else "")
        if field.name == "version":
            yield f"private {kind} {private};"
        elif param and param.default is None:
            off = "new Vec2(Jib.Off)" if param.type == "pair" else "Jib.Off"
            yield f"private {kind} {private};\n{doc}public {kind}? {pascal(field.name)} {{"
            yield f"readonly get => {private} == {off} ? null : {private};"
            yield f"set => {private} = value ?? {off}; }}"
        else:
            yield f"{doc}public {kind} {pascal(field.name)};"
    yield "}"


def _level_part(struct: Struct) -> Iterator[str]:
    name, copies = pascal(struct.name), []
    yield f"{summary(struct.doc)}public sealed record {name} {{"
    for field in visible_fields(struct):
        kind, member = item_type(field), pascal(field.name)
        if has_field(struct, count_of(field)):
            kind = f"required IReadOnlyList<{kind}>"
            copies.append(f"{pascal(count_of(field))} = {member}.Count")
        elif field.type.pointers:
            kind += "?"
        copies.append(f"{member} = {f'pins.Copy({member})' if field.type.pointers else member}")
        yield f"{summary(field.doc)}public {kind} {member} {{ get; init; }}"
    yield f"internal unsafe Native{name} Pin(Pins pins) => new() {{ {', '.join(copies)} }};"
    yield "}"

"""Lua for the structs. Plain ones are tables; one with methods is an object round its bytes."""

from collections.abc import Iterator

import api
from api import Member, Struct
from api.names import pascal

from .. import sizes
from . import values

BY_RUNTIME = ("jib_vec2", "jib_rect", "jib_mat4")


def lines() -> Iterator[str]:
    for struct in api.public_structs():
        if struct.name not in BY_RUNTIME and struct.name not in api.classes():
            yield from _writer(struct, f"function write.{struct.name}")
            yield from () if api.has_pointers(struct.name) else _reader(struct)
    yield from _reader(api.load().structs["jib_param"])
    for name in api.classes():
        yield from _class(name)


def _write(struct: Struct, member: Member) -> str:
    field = member.field
    place, value = values.dot("c", field.name), values.dot("value", field.name)
    if other := api.conventions.NAMED_BY.get(f"{struct.name}.{field.name}"):
        named = f'type(value.{other}) == "string" and value.{other}'
        return f"{place} = values.kept_text({value} or {named}, kept)"
    if field.type.pointers:
        items = value if member.count else f"{{ {value} }}"
        code = f"{place} = {values.array(field.item, items, 'kept')}"
    else:
        code = values.write(field, place, value)
    code += f" c.{member.count} = #{value}" * bool(member.count)
    code += f" c.{member.flag} = true" * bool(member.flag)
    if not member.optional and not member.flag:
        return code
    fallback = member.default and values.write(field, place, values.literal(member.default))
    return f"if {value} ~= nil then {code}{f' else {fallback}' * bool(fallback)} end"


def _writer(struct: Struct, opening: str) -> Iterator[str]:
    yield f"{opening}(c, value{', kept' * api.has_pointers(struct.name)})"
    yield f'  values.check_table(value, "{struct.name.removeprefix("jib_")}")'
    yield f'  ffi.fill(c, ffi.sizeof("{struct.name}"))'
    yield from (f"  {_write(struct, member)}" for member in api.members(struct.name))
    yield "end"


def _read(member: Member) -> str:
    count = f"c.{member.count}" * bool(member.count)
    read = values.read(member.field, values.dot("c", member.field.name), count)
    return f"c.{member.flag} and {read} or nil" if member.flag else read


def _reader(struct: Struct) -> Iterator[str]:
    yield f"function read.{struct.name}(c)\n  return {{"
    yield from (f'    ["{m.field.name}"] = {_read(m)},' for m in api.members(struct.name))
    yield "  }\nend"


def _class(name: str) -> Iterator[str]:
    owner = f"jib.{pascal(name)}"
    if api.load().is_opaque(name):
        yield f'values.hold({owner}, "double[?]", math.ceil(C.{sizes.functions()[name]}() / 8))'
    else:
        yield f'values.hold({owner}, "{name}")\nvalues.add_fields({owner}, {{'
        for member in api.members(name):
            yield f'  ["{member.field.name}"] = function(c) return {_read(member)} end,'
        yield "})"
        yield f"function read.{name}(c) return values.copy_of({owner}, c) end"
        yield f"function write.{name}(c, value) values.copy_into({owner}, c, value) end"
    if api.is_settings(name):
        yield from ("do", *_writer(api.load().structs[name], "local function fill"))
        yield f"function {owner}.init(self, fields) fill(self._c, fields) end\nend"

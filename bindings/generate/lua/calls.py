"""Lua for the calls. Each has its own scratch structs, so none allocates for its arguments."""

from collections.abc import Iterator

import api
from api import Argument, Call, Field, Type
from api.names import pascal

from . import native, values


def lines(call: Call) -> Iterator[str]:
    if call.is_batch:
        yield from _batch(call)
        return
    body = _Body(call)
    owner = f"jib.{pascal(call.owner)}" if call.owner else "jib"
    name = f"{owner}{'.' if call.is_static else ':'}{call.name}"
    statements = list(body.statements())
    yield from ("do", *body.scratch, *values.comment(call.doc))
    yield f"function {name}({', '.join(body.params)})"
    yield from (f"  {statement}" for statement in statements)
    yield "end\nend"


class _Body:
    def __init__(self, call: Call) -> None:
        self.call = call
        self.result = call.result or Field("result", Type("void"))
        self.is_object = self.result.type.name in api.classes() and not call.with_role("list")
        self.params: list[str] = []
        self.scratch: list[str] = []
        self.before: list[str] = []

    def statements(self) -> Iterator[str]:
        function = self.call.function
        passed = [self.result_place()] if values.is_struct(function.returns) else []
        passed += [self.passed(argument) for argument in self.call.arguments]
        invocation = f"C.{native.symbol(function)}({', '.join(passed)})"
        yield from self.before
        if self.call.with_role("list"):
            item = f'"{self.result.type.name}[?]", {values.reader(self.result)}'
            yield f"return values.collect({item}, function(list, capacity) return {invocation} end)"
            return
        in_memory = values.is_struct(function.returns) or self.call.with_role("out", "changed")
        if not in_memory and self.call.result:
            yield f"return {values.read(self.result, invocation)}"
            return
        yield f"check({invocation})" if self.call.can_fail else invocation
        if self.call.owner == "jib_camera" and self.call.mutates:
            yield "if self._recording then self._recording:after_command() end"
        if in_memory:
            yield f"return {self.result_read()}"

    def result_place(self) -> str:
        kind = self.result.type
        if self.is_object:
            self.before.append(f"local result = values.blank(jib.{pascal(kind.name)})")
            return "result._c"
        return self.take("result", kind.name + "[1]" * (not values.is_struct(kind)))

    def result_read(self) -> str:
        if self.is_object:
            return "result"
        place = "result_c" + "[0]" * (not values.is_struct(self.result.type))
        parts = [f"result_c.{part}" for part in values.spread(self.result.type)]
        return ", ".join(parts) or values.read(self.result, place)

    def take(self, name: str, kind: str) -> str:
        self.scratch.append(f'local {name}_c = ffi.new("{kind}")')
        return f"{name}_c"

    def passed(self, argument: Argument) -> str:
        """Adds the lines that prepare an argument, and gives what C takes."""
        item, role, name = argument.item, argument.role, values.variable(argument.field.name)
        if role == "out":
            return self.result_place()
        if role == "level" and self.call.owner == "jib_camera":
            return "values.level(self.level)"
        if role in ("self", "list", "capacity", "count"):
            simple = {"self": "self._c", "count": f"#{values.variable(argument.of)}"}
            return simple.get(role, role)
        if role == "value" and values.spread(item.type):
            return self.spread(argument)
        self.params.append(name)
        if argument.default is not None:
            self.before.append(
                f"if {name} == nil then {name} = {values.literal(argument.default)} end"
            )
        if role in ("level", "text"):
            return f"values.{role}({name})"
        if role == "array":
            return values.array(item, name)
        if item.type.name in api.classes():
            held = f"values.struct_of(jib.{pascal(item.type.name)}, {name})"
            return f"{name} and {held} or nil" if argument.nullable else held
        return (
            self.stored(argument, name)
            if values.is_struct(item.type)
            else values.lowered(item, name)
        )

    def spread(self, argument: Argument) -> str:
        place = self.take(argument.field.name, argument.field.type.name)
        for part in api.load().structs[argument.field.type.name].fields:
            self.params.append(f"{argument.field.name}_{part.name}")
            value = self.params[-1] + " or 0" * argument.optional
            self.before.append(values.write(part, f"{place}.{part.name}", value))
        return place

    def stored(self, argument: Argument, name: str) -> str:
        kind = argument.item.type.name
        place = self.result_place() if argument.role == "changed" else self.take(name, kind)
        if kind == "jib_rig" and self.call.laid_over:
            self.before.append(f"C.{self.call.laid_over}_indirect({place}, self._c)")
            self.before.append(f"rigs.write_tuning({place}, {name})")
            return place
        if self.call.named_fields:
            return self.by_field(name, place)
        write = values.write(argument.item, place, name)
        self.before.append(f"if {name} then {write} end" if argument.nullable else write)
        return f"{name} and {place} or nil" if argument.nullable else place

    def by_field(self, name: str, place: str) -> str:
        listed = ", ".join(f'"{field.name}"' for field in self.call.named_fields)
        base = self.call.laid_over and f"C.{self.call.laid_over}_indirect({place}, self._c)"
        self.scratch.append(f"local names = {{ {listed} }}")
        self.before.append(base or f"ffi.fill({place}, ffi.sizeof({place}))")
        self.before.append(f'values.write_given({place}, names, {name}, "{name}")')
        return place


def _batch(call: Call) -> Iterator[str]:
    """Lua's numbers are doubles, so the twins for floats are left out."""
    if call.function.params[1].type.name == "double":
        maker = "culling" if call.name.startswith("cull") else "conversion"
        size = 4 if "rects" in call.name else 2
        yield f"jib.View.{call.name} = batch.{maker}(C.{call.function.name}, {size})"

"""TypeScript for the calls. wasm32 passes and returns structs by address."""

import json
from collections.abc import Iterator

from api import Field, Type

from . import ts_values as values
from .calls import NULLABLE, Argument, Call
from .names import camel, pascal
from .wasm_layout import is_struct, round_up, size_of


class Scratch:
    """Each argument has a place of its own, so a getter that calls Jib cannot spoil another's."""

    size = 0

    def take(self, kind: Type) -> str:
        self.size += round_up(size_of(kind), 8)
        return f"scratch + {self.size - round_up(size_of(kind), 8)}"


def lines(call: Call, scratch: Scratch) -> Iterator[str]:
    if call.is_batch:
        yield from _batch(call)
        return
    body = _Body(call, scratch)
    params = [_param(call, argument) for argument in call.inputs]
    params += [f"out?: {body.result_type}"] * body.fills
    prefix = "static " if call.is_static else "get " if call.is_property else ""
    yield values.comment(call.function.doc) + (prefix if call.owner else "export function ")
    yield f"{camel(call.name)}({', '.join(params)}): {body.result_type} {{"
    yield from body.lines()
    yield "}"


def _param(call: Call, argument: Argument) -> str:
    name, kind = camel(argument.field.name), values.input_type_of(argument.item)
    if argument.role == "array":
        return f"{name}: readonly {kind}[]"
    if call.default(argument) is not None:
        return f"{name} = {json.dumps(call.default(argument))}"
    if call.function.name == "jib_view_matrix":
        return f"{name}: {kind} = ZEROS"
    return f"{name}{'?' * (argument.field.name in NULLABLE)}: {kind}"


class _Body:
    def __init__(self, call: Call, scratch: Scratch) -> None:
        self.call, self.scratch = call, scratch
        outputs = [argument.item for argument in call.with_role("out", "list")]
        self.result = outputs[0] if outputs else Field("result", call.function.returns)
        self.listed = bool(call.with_role("list"))
        self.checked = call.function.returns.name == "jib_status"
        self.fills = values.is_flat(self.result.type) and not (self.listed or call.is_property)
        self.result_at = scratch.take(self.result.type) if is_struct(self.result.type) else ""
        self.before: list[str] = []
        self.after: list[str] = []

    @property
    def result_type(self) -> str:
        if self.result.type.name == "jib_status":
            return "void"
        return values.type_of(self.result) + "[]" * self.listed

    def lines(self) -> Iterator[str]:
        if self.call.function.name == "jib_camera_view":
            yield "if (this.cachedView) return this.cachedView;"
            yield "wasm.jib_camera_view(viewSlot, this.address);"
            yield "return (this.cachedView = resident = readView(viewSlot));"
            return
        passed = [self.result_at] * is_struct(self.call.function.returns)
        passed += [self.passed(argument) for argument in self.call.arguments]
        invocation = f"wasm.{self.call.function.name}({', '.join(passed)})"
        yield from self.before
        yield from self.finish(f"check({invocation})" if self.checked else invocation)

    def finish(self, invocation: str) -> Iterator[str]:
        name = values.struct_name(self.result)
        if self.listed:
            size = size_of(self.result.type)
            yield f"return collect({size}, read{name}, (list, capacity) => {invocation});"
        elif self.result_at:
            fill = f"out ? fill{name}({self.result_at}, out) : " * self.fills
            yield f"{invocation}; return {fill}{values.read(self.result, self.result_at)};"
        elif self.result_type == "void":
            yield from (f"{invocation};", *self.after)
        else:
            yield f"return {values.lifted(self.result, invocation)};"

    def passed(self, argument: Argument) -> str:
        """Adds the lines that prepare an argument, and gives what wasm takes."""
        item, role = argument.item, argument.role
        value = "this" if role == "self" else camel(item.name)
        fixed = {"level": "this.levelAddress", "out": self.result_at, "list": "list"}
        if role in (*fixed, "capacity"):
            return fixed.get(role, "capacity")
        if role == "count":
            return f"{camel(self.call.with_role('array')[0].field.name)}.length"
        if role == "array":
            return f"lend({value}, {size_of(item.type)}, write{values.struct_name(item)})"
        if item.type.name == "jib_camera":
            self.before += ["this.cachedView = undefined;"] * self.call.mutates
            return "this.address"
        if item.type.name == "jib_view":
            return f"viewAddress({value})"
        return self.stored(argument, value) if is_struct(item.type) else values.lowered(item, value)

    def stored(self, argument: Argument, value: str) -> str:
        at = self.scratch.take(argument.item.type)
        nullable = argument.field.name in NULLABLE
        self.before.append(f"if ({value}) " * nullable + values.write(argument.item, at, value))
        if argument.role == "self" and self.call.mutates:
            self.after.append(f"Object.assign(this, read{pascal(argument.item.type.name)}({at}));")
        return f"{value} ? {at} : 0" if nullable else at


def _batch(call: Call) -> Iterator[str]:
    """One method serves a function and its twin for floats."""
    function = call.function
    if function.params[1].type.name == "float":
        return
    size, items = (4, "x, y, width, height") if "rects" in call.name else (2, "x, y")
    twins = f"wasm.{function.name}, wasm.{function.name}f, viewAddress(this), {size}"
    layout = f"Each item starts with {items}, and is `stride` numbers long."
    if call.name.startswith("cull"):
        yield f"/** The indices of the items within `margin` world units of the pane. {layout}"
        yield " * The result shares the memory of `indices`, if that is given. */"
        yield f"{camel(call.name)}(items: Numbers, margin = 0, stride = {size},"
        yield "indices?: Int32Array): Int32Array {"
        yield f"return cull({twins}, items, margin, stride, indices); }}"
    else:
        yield f"/** Converts many at once, in place by default. {layout} */"
        yield f"{camel(call.name)}<T extends Numbers>(items: T, out = items, stride = {size}): T {{"
        yield f"return convert({twins}, items, out, stride); }}"

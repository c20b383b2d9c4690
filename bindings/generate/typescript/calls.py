"""TypeScript for the calls. wasm32 passes and returns structs by address."""

import json
from collections.abc import Iterator

import api
from api import Argument, Call, Field, Type, Unbindable
from api.names import camel

from . import values
from .exports import callee
from .layout import is_struct, round_up, size_of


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
    if len(call.with_role("array", "list", "text")) > 1:
        raise Unbindable(call.function.name, "JavaScript lends one list or text at a time")
    body = _Body(call, scratch)
    params = [_param(a) for a in call.inputs if not _is_own_level(call, a)]
    if call.named_fields:
        params = [f"{params[0].replace(': ', ': Partial<')}> = {{}}"]
    params += [f"out?: {body.result_type}"] * body.fills
    prefix = "static " if call.is_static else "get " if call.is_property else ""
    yield values.comment(call.doc) + (prefix if call.owner else "export function ")
    if call.is_constructor:
        yield f"constructor({', '.join(params)}) {{ super({values.held_size(str(call.owner))});"
    else:
        yield f"{camel(call.name)}({', '.join(params)}): {body.result_type} {{"
    yield from body.lines()
    yield "}"


def _is_own_level(call: Call, argument: Argument) -> bool:
    return argument.role == "level" and call.owner == "jib_camera"


def _param(argument: Argument) -> str:
    name, kind = camel(argument.field.name), values.input_type_of(argument.item)
    if argument.role == "array":
        return f"{name}: readonly {kind}[]"
    if argument.default is not None:
        return f"{name}: {kind} = {values.default(argument.item, argument.default)}"
    return f"{name}{'?' * argument.nullable}: {kind}"


class _Body:
    def __init__(self, call: Call, scratch: Scratch) -> None:
        self.call, self.scratch = call, scratch
        self.result = call.result or Field("result", Type("void"))
        self.listed = bool(call.with_role("list"))
        self.fills = values.is_flat(self.result.type) and not (self.listed or call.is_property)
        in_memory = is_struct(self.result.type) or call.with_role("out")
        self.result_at = scratch.take(self.result.type) if in_memory else ""
        self.result_type = values.type_of(self.result) + "[]" * self.listed
        self.before: list[str] = []
        self.has_resident_view = False

    def lines(self) -> Iterator[str]:
        if self.call.function.name == "jib_camera_view":
            yield "return (this.cachedView ??= viewOf(this));"
            return
        passed = [self.result_at] * is_struct(self.call.function.returns)
        passed += [self.passed(argument) for argument in self.call.arguments]
        invocation = f"{callee(self.call.function.name)}({', '.join(passed)})"
        yield from self.before
        yield from self.finish(f"check({invocation})" if self.call.can_fail else invocation)

    def finish(self, invocation: str) -> Iterator[str]:
        name = values.struct_name(self.result)
        if self.listed:
            item = f"{size_of(self.result.type)}, {values.reader(self.result)}"
            yield f"return collect({item}, (list, capacity) => {invocation});"
        elif self.result_at:
            fill = f"out ? fill{name}({self.result_at}, out) : " * self.fills
            yield f"{invocation}; return {fill}{values.read(self.result, self.result_at)};"
        elif self.result_type == "void":
            is_command = self.call.owner == "jib_camera" and self.call.mutates
            yield f"{invocation};" + " this.recorder?.afterCommand();" * is_command
        else:
            yield f"return {values.lifted(self.result, invocation)};"

    def passed(self, argument: Argument) -> str:
        """Adds the lines that prepare an argument, and gives what wasm takes."""
        item, role = argument.item, argument.role
        value = "this" if role == "self" else camel(item.name)
        level = "this.levelAddress" if self.call.owner == "jib_camera" else f"{value}?.address ?? 0"
        simple = {
            "level": level,
            "text": f"lendString({value})",
            "count": f"{camel(argument.of or value)}.length",
            "out": self.result_at,
            "list": "list",
            "capacity": "capacity",
        }
        if role in simple:
            return simple[role]
        if role == "array":
            return f'lend(array({value}, "{value}"), {size_of(item.type)}, {values.writer(item)})'
        if item.type == Type("double") and self.call.can_fail:
            return f'number({value}, "{value}")'
        if api.is_stateful(item.type.name):
            return self.held(argument, value)
        return self.stored(argument, value) if is_struct(item.type) else values.lowered(item, value)

    def held(self, argument: Argument, value: str) -> str:
        kind = argument.field.type
        if argument.role == "object":
            name = "CameraBase" if kind.name == "jib_camera" else values.type_of(argument.item)
            self.before.append(f'checkClass({value}, {name}, "{value}");')
        if kind.name == "jib_camera" and not kind.const:
            self.before.append(f"{value}.cachedView = undefined;")
        return f"{value}.address"

    def stored(self, argument: Argument, value: str) -> str:
        name, only_read = argument.item.type.name, argument.field.type.const
        if name == "jib_view" and only_read and not (self.has_resident_view or argument.nullable):
            self.has_resident_view = True
            return f"viewAddress({value})"
        at = self.result_at if argument.role == "changed" else self.scratch.take(argument.item.type)
        if name == "jib_rig" and self.call.laid_over:
            self.before.append(f"{callee(self.call.laid_over)}({at}, this.address);")
            self.before.append(f"writeTuning({at}, {value});")
            return at
        if self.call.named_fields:
            return self.by_field(value, at)
        write = values.write(argument.item, at, value)
        self.before.append(f"if ({value}) " * argument.nullable + write)
        return f"{value} ? {at} : 0" if argument.nullable else at

    def by_field(self, value: str, at: str) -> str:
        names = [camel(field.name) for field in self.call.named_fields]
        base = self.call.laid_over and f"{callee(self.call.laid_over)}({at}, this.address);"
        self.before.append(base or f"u8.fill(0, {at}, {at} + {8 * len(names)});")
        self.before.append(f'writeGiven({at}, {json.dumps(names)}, {value}, "{value}");')
        return at


def _batch(call: Call) -> Iterator[str]:
    """One method serves a function and its twin for floats."""
    function = call.function
    if function.params[1].type.name == "float":
        return
    size, items = (4, "x, y, width, height") if "rects" in call.name else (2, "x, y")
    twins = f"{callee(function.name)}, {callee(function.name + 'f')}, viewAddress(this), {size}"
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

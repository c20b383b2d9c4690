"""C# for the calls."""

import json
from collections.abc import Iterator

from api import Field, Function

from .calls import NULLABLE, Argument, Call
from .cs_values import item_type, native_type, summary
from .names import camel, pascal

BATCH_ITEMS = {(2, "float"): "Vector2", (2, "double"): "Vec2"}
BATCH_ITEMS |= {(4, "float"): "RectangleF", (4, "double"): "Rect"}

CULL = """/// <summary>Fills `indices`, as far as it has room, with those of the items within
/// `margin` world units of the pane, and returns how many there are.</summary>
public readonly int {name}(ReadOnlySpan<{item}> items, Span<int> indices, double margin = 0) =>
    {name}(MemoryMarshal.Cast<{item}, {number}>(items), {size}, indices, margin);
/// <summary>Culls items that are `stride` numbers long, and start as a {item} does.</summary>
public readonly int {name}(ReadOnlySpan<{number}> items, int stride, Span<int> indices,
    double margin = 0) {{
    int count = Batch.Count(items.Length, {size}, stride);
    int step = checked(stride * sizeof({number}));
    fixed (View* view = &this) fixed ({number}* from = items) fixed (int* to = indices)
        return Native.{function}(view, from, step, count, margin, to, indices.Length);
}}"""

CONVERT = """/// <summary>Converts many at once. The output may be the input itself.</summary>
public readonly void {name}(ReadOnlySpan<{item}> items, Span<{item}> output) => {name}(
    MemoryMarshal.Cast<{item}, {number}>(items),
    MemoryMarshal.Cast<{item}, {number}>(output), {size});
/// <summary>Converts items that are `stride` numbers long, and start as a {item} does.</summary>
public readonly void {name}(ReadOnlySpan<{number}> items, Span<{number}> output, int stride) {{
    Batch.CheckOutput(items, output);
    int count = Batch.Count(items.Length, {size}, stride);
    int step = checked(stride * sizeof({number}));
    fixed (View* view = &this) fixed ({number}* from = items) fixed ({number}* to = output)
        JibException.Check(Native.{function}(view, from, step, to, step, count));
}}"""


def declaration(function: Function) -> str:
    params = ", ".join(f"{native_type(param)} @{param.name}" for param in function.params)
    returns = native_type(Field("result", function.returns))
    # Only a call that is always brief may hold up the garbage collector.
    brief = returns in ("Vec2", "Rect", "View") and "count" not in params
    attributes = 'DllImport("jib", ExactSpelling = true)' + ", SuppressGCTransition" * brief
    return f"[{attributes}] public static extern {returns} {function.name}({params});"


def lines(call: Call) -> Iterator[str]:
    if call.is_batch:
        yield from _batch(call)
        return
    body = _Body(call)
    readonly = call.owner != "jib_camera" and not call.mutates
    modifier = "static " if call.is_static else "readonly " * readonly
    head = f"{summary(_doc(call))}public {modifier}{body.result_type} {pascal(call.name)}"
    params = ", ".join(_param(call, a) for a in call.with_role("value", "pointer", "array", "list"))
    block = f"{{ {' '.join(body.lines())} }}"
    yield f"{head} {{ get {block} }}" if call.is_property else f"{head}({params}) {block}"
    if body.result_type == "Vec2" and {item_type(a.item) for a in call.inputs} == {"Vec2"}:
        names = [camel(argument.field.name) for argument in call.inputs]
        yield head.replace(" Vec2 ", " Vector2 ") + f"({params.replace('Vec2', 'Vector2')}) =>"
        yield f"(Vector2){pascal(call.name)}({', '.join(f'(Vec2){name}' for name in names)});"


def _doc(call: Call) -> str:
    listing = "Fills as much of the span as it needs, and returns how many there are in all."
    return f"{call.function.doc} {listing * bool(call.with_role('list'))}".strip()


def _param(call: Call, argument: Argument) -> str:
    name, kind = camel(argument.field.name), item_type(argument.item)
    default = call.default(argument)
    if argument.role in ("array", "list"):
        return f"{'ReadOnly' * (argument.role == 'array')}Span<{kind}> {name}"
    may_default = not call.with_role("list")  # the span comes last, and has no default
    if argument.field.name in NULLABLE:
        return f"{kind}? {name}" + " = null" * may_default
    if default is not None and may_default:
        return f"{kind} {name} = {json.dumps(default)}"
    return f"{'in ' * (argument.role == 'pointer' or kind == 'Rig')}{kind} {name}"


class _Body:
    def __init__(self, call: Call) -> None:
        self.call = call
        self.outputs = call.with_role("out")
        result = self.outputs[0].item if self.outputs else Field("result", call.function.returns)
        kind = item_type(result)
        self.result_type = {"Status": "void", "byte": "string"}.get(kind, kind)
        self.before: list[str] = []
        self.pinned: list[str] = []

    def lines(self) -> list[str]:
        passed = ", ".join(self.passed(argument) for argument in self.call.arguments)
        invocation = f"Native.{self.call.function.name}({passed})"
        if self.call.function.returns.name == "jib_status":
            invocation = f"JibException.Check({invocation})"
        elif self.result_type == "string":
            invocation = f"Text.Read({invocation})"
        if self.outputs:
            return [*self.before, *self.pinned, f"{invocation};", "return result;"]
        return [
            *self.before,
            *self.pinned,
            "return " * (self.result_type != "void") + f"{invocation};",
        ]

    def passed(self, argument: Argument) -> str:
        """Adds the lines that prepare an argument, and gives what the library takes."""
        name, kind, role = camel(argument.field.name), item_type(argument.item), argument.role
        if role in ("count", "capacity"):
            return f"{camel(self.call.with_role('array', 'list')[0].field.name)}.Length"
        if role == "out":
            self.before.append(f"{kind} result;")
            return "&result"
        if role == "value":
            self.before += [f"{name}.Validate();"] * (kind == "Rig")
            return name
        if argument.field.name in NULLABLE:
            self.before.append(f"var {name}Value = {name}.GetValueOrDefault();")
            return f"{name}.HasValue ? &{name}Value : null"
        own = "state" if self.call.owner == "jib_camera" else "&this"
        source = {"self": own, "level": "Level", "pointer": f"&{name}"}.get(role, name)
        self.pinned.append(f"fixed ({native_type(argument.field)} {name}At = {source})")
        return f"{name}At"


def _batch(call: Call) -> Iterator[str]:
    """A method for spans of points or rectangles, and one for spans of numbers with a stride."""
    number = call.function.params[1].type.name
    size = 4 if "rects" in call.name else 2
    yield (CULL if call.name.startswith("cull") else CONVERT).format(
        name=pascal(call.name.removesuffix("f") if number == "float" else call.name),
        function=call.function.name,
        number=number,
        size=size,
        item=BATCH_ITEMS[size, number],
    )

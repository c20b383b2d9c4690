"""C# for the calls."""

from collections.abc import Iterator

import api
from api import Argument, Call, Field, Function
from api.names import camel, pascal

from .values import default, item_type, lifted, local, lowered, native_type, public_type, summary

IMPORT = '[DllImport("jib", ExactSpelling = true)]'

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
    attributes = "#if NET\n[SuppressGCTransition]\n#endif\n" * brief + IMPORT
    return f"{attributes} public static extern {returns} {function.name}({params});"


def lines(call: Call) -> Iterator[str]:
    if call.is_batch:
        yield from _batch(call)
        return
    body = _Body(call)
    readonly = not api.load().is_opaque(str(call.owner)) and not call.mutates
    modifier = "static " if call.is_static else "readonly " * readonly
    head = f"{summary(_doc(call))}public {modifier}{body.result_type} {pascal(call.name)}"
    if call.is_constructor:
        head = f"{summary(call.doc)}public {pascal(str(call.owner))}"
    shown = [a for a in call.inputs if not (a.role == "level" and call.owner == "jib_camera")]
    params = ", ".join(_param(call, a) for a in [*shown, *call.with_role("list")])
    block = f"{{ {' '.join(body.lines())} }}"
    yield f"{head} {{ get {block} }}" if call.is_property else f"{head}({params}) {block}"
    if call.named_fields:
        yield _by_field(call, head)
    if body.result_type == "Vec2" and {(a.role, item_type(a.item)) for a in shown} == {
        ("value", "Vec2")
    }:
        names = [local(argument.field.name) for argument in shown]
        yield head.replace(" Vec2 ", " Vector2 ") + f"({params.replace('Vec2 ', 'Vector2 ')}) =>"
        yield f"(Vector2){pascal(call.name)}({', '.join(f'(Vec2){name}' for name in names)});"


def _by_field(call: Call, head: str) -> str:
    """An overload for named arguments."""
    names = {local(field.name): pascal(field.name) for field in call.named_fields}
    base = next((pascal(c.name) for c in api.calls() if c.function.name == call.laid_over), "")
    params = (f"double? {name} = null" if base else f"double {name} = 0" for name in names)
    passed = (f"{name} ?? {base}.{own}" if base else name for name, own in names.items())
    made = f"new {public_type(call.inputs[0].item)}({', '.join(passed)})"
    return f"{head}({', '.join(params)}) => {pascal(call.name)}({made});"


def _doc(call: Call) -> str:
    listing = "Fills as much of the span as it needs, and returns how many there are in all."
    return f"{call.doc} {listing * bool(call.with_role('list'))}".strip()


def _param(call: Call, argument: Argument) -> str:
    name, kind = local(argument.field.name), public_type(argument.item)
    if argument.role in ("array", "list"):
        return f"{'ReadOnly' * (argument.role == 'array')}Span<{kind}> {name}"
    may_default = not call.with_role("list")  # the span comes last, and has no default
    if argument.nullable:
        return f"{kind}? {name}" + " = null" * may_default
    if argument.default is not None and may_default:
        return f"{kind} {name} = {default(argument.item, argument.default)}"
    if argument.role == "object" and not api.load().is_opaque(argument.item.type.name):
        return f"{'in' if argument.field.type.const else 'ref'} {kind} {name}"
    by_reference = argument.role == "pointer" or (argument.role, kind) == ("value", "Rig")
    return f"{'in ' * by_reference}{kind} {name}"


class _Body:
    def __init__(self, call: Call) -> None:
        self.call = call
        self.result_type = public_type(call.result) if call.result else "void"
        self.result_type = "int" if call.with_role("list") else self.result_type
        self.before = ["KeepRecording();"] * (call.owner == "jib_camera" and call.mutates)
        self.pinned: list[str] = []

    def lines(self) -> list[str]:
        call = self.call
        invocation = f"Native.{call.function.name}({', '.join(map(self.passed, call.arguments))})"
        if call.can_fail:
            invocation = f"JibException.Check({invocation})"
        if outputs := call.with_role("out", "changed"):
            ending = [f"{invocation};", f"return {lifted(outputs[0].item, 'result')};"]
        elif call.result:
            ending = [f"return {lifted(Field('result', call.function.returns), invocation)};"]
        else:
            ending = [f"{invocation};"]
        return [*self.before, *self.pinned, *ending]

    def passed(self, argument: Argument) -> str:
        """Adds the lines that prepare an argument, and gives what the library takes."""
        name, role = local(argument.field.name), argument.role
        if role in ("count", "capacity"):
            return f"{local(argument.of)}.Length"
        if role in ("out", "changed"):
            start = name if role == "changed" else "default"
            self.before.append(f"{native_type(argument.item)} result = {start};")
            return "&result"
        if role == "value":
            self.before += [f"{name}.Validate();"] * (argument.item.type.name == "jib_rig")
            return lowered(argument.field, name)
        if role == "pointer" and argument.nullable:
            self.before.append(f"var {name}Value = {name}.GetValueOrDefault();")
            return f"{name}.HasValue ? &{name}Value : null"
        at = f"{camel(argument.field.name)}At"
        self.pinned.append(f"fixed ({native_type(argument.field)} {at} = {self.source(argument)})")
        return at

    def source(self, argument: Argument) -> str:
        """What `fixed` takes."""
        name = "this" if argument.role == "self" else local(argument.field.name)
        if api.load().is_opaque(argument.item.type.name):
            return f"{name}.state"
        if argument.role == "level":
            return "Level" if self.call.owner == "jib_camera" else name
        if argument.role == "text":
            return f"Text.Encode({name})"
        return name if argument.role in ("array", "list") else f"&{name}"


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

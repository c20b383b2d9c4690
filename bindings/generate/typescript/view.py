"""TypeScript for the view. One is made every frame, so it is kept as a single array of numbers."""

from collections.abc import Iterator

import api
from api import Field
from api.names import camel

from . import values
from .layout import is_struct, offsets_of

VIEW = "jib_view"


def _scalars(struct: str, start: int = 0) -> Iterator[tuple[Field, int]]:
    for field in api.load().structs[struct].fields:
        offset = start + offsets_of(struct)[field.name]
        yield from _scalars(field.type.name, offset) if is_struct(field.type) else [(field, offset)]


def _unpacked(field: Field, indices: Iterator[int]) -> str:
    if not is_struct(field.type):
        return values.lifted(field, f"this.numbers[{next(indices)}]")
    parts = api.load().structs[field.type.name].fields
    return "{" + ", ".join(f"{camel(f.name)}: {_unpacked(f, indices)}" for f in parts) + "}"


def marshalling(slot: str) -> Iterator[str]:
    cells = [values.cell(field.type, f"at + {offset}") for field, offset in _scalars(VIEW)]
    yield f"function readView(at: number): View {{ return new View([{', '.join(cells)}]); }}"
    yield "function writeView(at: number, { numbers }: View): void {"
    yield from (f"{cell} = numbers[{index}];" for index, cell in enumerate(cells))
    yield "}"
    yield "// The view that was last used stays in memory, so conversions through it copy nothing."
    yield f"const viewSlot = {slot};"
    yield "let resident: View | undefined;"
    yield "function viewAddress(view: View): number {"
    yield "if (view !== resident) writeView(viewSlot, (resident = view));"
    yield "return viewSlot; }"


def opening() -> Iterator[str]:
    fields = api.load().structs[VIEW].fields
    indices = iter(range(len(list(_scalars(VIEW)))))
    yield "/** Where a camera looks on one frame. Draw and pick through it. It never changes. */"
    yield "export class View {"
    yield "/** @internal */\nreadonly numbers: readonly number[];"
    yield "/** @internal */\nconstructor(numbers: readonly number[]) { this.numbers = numbers; }"
    for field in fields:
        yield f"{values.comment(field.doc)}get {camel(field.name)}(): {values.type_of(field)} {{"
        yield f"return {_unpacked(field, indices)}; }}"
    pairs = ", ".join(f"{camel(field.name)}: this.{camel(field.name)}" for field in fields)
    yield f"toJSON(): object {{ return {{ {pairs} }}; }}"

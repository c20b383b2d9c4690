"""TypeScript for the view, which is made every frame.

It is two arrays of numbers: the few that most frames change, and the rest, which a view shares with
the one before it for as long as they stay the same.
"""

from collections.abc import Iterator
from typing import NamedTuple

import api
from api import Field
from api.names import camel

from . import values
from .layout import is_struct, offsets_of

VIEW = "jib_view"
MOVING = ("position.", "exact.position.", "time")

C_CALLS = """#define BITS(number) ((union { double value; uint64_t bits; }){number}.bits)

/* Stores a camera's view, and says whether its steady numbers differ from the slot's. */
__attribute__((flatten)) bool next_view(jib_view *slot, const jib_camera *camera) {
    jib_view view = jib_camera_view(camera);
    %s
    if (!(%s))
        return false;
    *slot = view;
    return true;
}

/* A frame in one call, since each costs a tenth of an update. -1 is a success with new numbers. */
int update_and_view(jib_view *slot, jib_camera *camera, const jib_target *target, double dt) {
    jib_status status = jib_camera_update(camera, target, dt);
    return status != JIB_OK ? status : -next_view(slot, camera);
}"""

SLOT = """// The view that was last used stays in memory, so conversions through it copy little.
const viewSlot = %s;
let slotSteady: readonly number[] | undefined; // its steady numbers, once they have been read
let slotCamera = 0; // the address of the camera that left it there

function viewAddress(view: View): number {
  if (view.steady !== slotSteady) writeSteady(viewSlot, (slotSteady = view.steady));
  writeMoving(viewSlot, view.moving);
  slotCamera = 0;
  return viewSlot;
}

function viewOf({ address, cachedView }: CameraBase): View {
  const inSlot = cachedView === null && slotCamera === address;
  if (!inSlot && wasm.next_view /* jib_camera_view */(viewSlot, address)) slotSteady = undefined;
  slotCamera = address;
  return new View(movingAt(viewSlot), (slotSteady ??= steadyAt(viewSlot)));
}

/** @internal */
export function updateAndView(camera: CameraBase, target: number, dt: number): void {
  const result = wasm.update_and_view /* jib_camera_update */(viewSlot, camera.address, target, dt);
  if (result < 0) slotSteady = undefined;
  else check(result);
  slotCamera = camera.address;
  camera.cachedView = null;
}"""


class Scalar(NamedTuple):
    path: str  # as C spells it: "exact.position.x"
    field: Field
    offset: int


def _scalars(struct: str = VIEW, path: str = "", start: int = 0) -> Iterator[Scalar]:
    for field in api.load().structs[struct].fields:
        offset = start + offsets_of(struct)[field.name]
        if is_struct(field.type):
            yield from _scalars(field.type.name, f"{path}{field.name}.", offset)
        else:
            yield Scalar(path + field.name, field, offset)


def _arrays() -> dict[str, list[Scalar]]:
    moving = [scalar for scalar in _scalars() if scalar.path.startswith(MOVING)]
    return {"moving": moving, "steady": [scalar for scalar in _scalars() if scalar not in moving]}


def _items() -> dict[Scalar, str]:
    return {s: f"{name}[{i}]" for name, array in _arrays().items() for i, s in enumerate(array)}


def _cell(scalar: Scalar) -> str:
    return values.cell(scalar.field.type, f"at + {scalar.offset}")


def _unpacked(field: Field, path: str) -> str:
    if not is_struct(field.type):
        item = next(item for scalar, item in _items().items() if scalar.path == path)
        return values.lifted(field, f"this.{item}")
    parts = api.load().structs[field.type.name].fields
    pairs = (f"{camel(f.name)}: {_unpacked(f, f'{path}.{f.name}')}" for f in parts)
    return "{" + ", ".join(pairs) + "}"


def c_lines() -> Iterator[str]:
    yield "/* Generated from include/jib by bindings/generate. */\n#include <jib/jib.h>"
    copies = (f"slot->{s.path} = view.{s.path};" for s in _arrays()["moving"])
    changes = (f"(BITS(slot->{s.path}) ^ BITS(view.{s.path}))" for s in _arrays()["steady"])
    yield C_CALLS % (" ".join(copies), " | ".join(changes))


def marshalling(slot: str) -> Iterator[str]:
    for name, array in _arrays().items():
        yield f"function {name}At(at: number) {{ return [{', '.join(map(_cell, array))}]; }}"
    yield "function readView(at: number): View { return new View(movingAt(at), steadyAt(at)); }"
    for name, array in _arrays().items():
        yield f"function write{name.title()}(at: number, {name}: readonly number[]): void {{"
        yield from (f"{_cell(scalar)} = {_items()[scalar]};" for scalar in array)
        yield "}"
    yield "function writeView(at: number, view: View): void {"
    yield "writeMoving(at, view.moving); writeSteady(at, view.steady); }"
    yield SLOT % slot


def opening() -> Iterator[str]:
    fields = api.load().structs[VIEW].fields
    yield "/** Where a camera looks on one frame. Draw and pick through it. It never changes. */"
    yield "export class View {"
    yield from (f"/** @internal */\ndeclare readonly {n}: readonly number[];" for n in _arrays())
    yield "/** @internal */\nconstructor(moving: readonly number[], steady: readonly number[]) {"
    yield "this.moving = moving; this.steady = steady; }"
    for field in fields:
        yield f"{values.comment(field.doc)}get {camel(field.name)}(): {values.type_of(field)} {{"
        yield f"return {_unpacked(field, field.name)}; }}"
    pairs = ", ".join(f"{camel(field.name)}: this.{camel(field.name)}" for field in fields)
    yield f"toJSON(): object {{ return {{ {pairs} }}; }}"

"""bindings/js/src/generated.ts"""

import json
from collections.abc import Iterator
from itertools import groupby

import api
from api import Param, Type

from . import ts_calls, ts_structs, ts_view
from .calls import CLASSES, calls_of
from .names import camel, enum_name, pascal
from .wasm_layout import is_struct, offsets_of, size_of

IMPORTS = """// Generated from include/jib by bindings/generate. Do not edit.
import { convert, cull, type Numbers } from "./batch.js";
import { check, choice, integer, real } from "./errors.js";
import { allocate, collect, f32, f64, i32, lend, readList, readString, readStrings, u8, wasm,
    type Arena } from "./memory.js";
import { readRig, writeRig, type Rig, type RigSource } from "./rig.js";

const ZEROS = { x: 0, y: 0, width: 0, height: 0 };"""

CAMERA = """export abstract class CameraBase {
/** @internal */\nprotected address = 0;
/** @internal */\nprotected levelAddress = 0;
/** @internal */\nprotected cachedView: View | undefined;"""


def lines() -> Iterator[str]:
    scratch = ts_calls.Scratch()
    view = list(ts_view.marshalling(scratch.take(Type("jib_view"))))
    calls = list(_classes(scratch))
    calls += [line for call in calls_of(None) for line in ts_calls.lines(call, scratch)]
    yield from (IMPORTS, f"const scratch = allocate({scratch.size});")
    yield from (*_exports(), *_layouts(), *_constants(), *_rig_keys())
    yield from (*ts_structs.lines(), *view, *calls)


def public_lines() -> Iterator[str]:
    """bindings/js/src/public.ts: the part of the above that users see."""
    described = api.load()
    names = [name.removeprefix("JIB_") for name in described.constants]
    names += [pascal(name) for name in CLASSES[1:]] + [camel(call.name) for call in calls_of(None)]
    types = ["Pair", "RigJson", "RigKeys", *map(enum_name, described.enums.values())]
    types += ts_structs.interface_names()
    yield f'export {{ {", ".join(names)} }} from "./generated.js";'
    yield f'export type {{ {", ".join(types)} }} from "./generated.js";'


def _classes(scratch: ts_calls.Scratch) -> Iterator[str]:
    for owner in CLASSES:
        if owner == "jib_camera":
            yield CAMERA
        elif owner == "jib_view":
            yield from ts_view.opening()
        else:
            yield from ts_structs.fields_class(api.load().structs[owner])
        yield from (line for call in calls_of(owner) for line in ts_calls.lines(call, scratch))
        yield "}"


def _exports() -> Iterator[str]:
    yield "/** @internal */\nexport interface Exports {"
    for function in api.load().functions.values():
        by_address = is_struct(function.returns)
        names = ["result"] * by_address + [f"_{param.name}" for param in function.params]
        returns = "void" if by_address or function.returns.name == "void" else "number"
        yield f"{function.name}: ({', '.join(f'{name}: number' for name in names)}) => {returns};"
    yield "}"


def _layouts() -> Iterator[str]:
    sizes = {camel(name): size_of(Type(name)) for name in api.load().structs}
    yield f"/** @internal */\nexport const SIZES = {json.dumps(sizes)} as const;"
    for name in ("scene", "target"):
        offsets = json.dumps(offsets_of(f"jib_{name}"))
        yield f"/** @internal */\nexport const {name.upper()} = {offsets} as const;"


def _union(names: list[str] | tuple[str, ...]) -> str:
    return " | ".join(map(json.dumps, names))


def _constants() -> Iterator[str]:
    for constant in api.load().constants.values():
        yield f"export const {constant.name.removeprefix('JIB_')} = {json.dumps(constant.value)};"
    for enum in api.load().enums.values():
        names = [name.removeprefix(enum.prefix).lower().replace("_", "-") for name in enum.values]
        names = list(enum.values) if enum.prefix == "JIB_" else names
        yield f"export type {enum_name(enum)} = {_union(names)};"
        yield f"/** @internal */\nexport const {camel(enum_name(enum))}Names: {enum_name(enum)}[] ="
        yield f"{json.dumps(names)};"


def _key(name: str, param: Param, optional: str) -> str:
    kinds = {"pair": "Pair", "bool": "boolean", "choice": _union(param.choices)}
    kind = kinds.get(param.type, "number") + " | null" * (param.default is None)
    return f"/** {param.help} ({', '.join(filter(None, [param.unit, param.rule]))}) */\n" + (
        f"{json.dumps(name)}{optional}: {kind};"
    )


def _rig_keys() -> Iterator[str]:
    yield "/** `[x, y]`, or one number for both axes. */"
    yield "export type Pair = number | readonly [number, number];"
    yield "/** Each key's value, by its dotted name. null switches an optional key off. */"
    yield "export interface RigKeys {"
    yield from (_key(param.key, param, "") for param in api.params())
    yield "}\n/** A rig file's contents. */\nexport interface RigJson {"
    yield "$schema?: string; version?: number;"
    by_group = sorted(api.params(), key=lambda param: param.key.rpartition(".")[0])
    for group, params in groupby(by_group, lambda param: param.key.rpartition(".")[0]):
        keys = [_key(param.key.rpartition(".")[2], param, "?") for param in params]
        yield from [f"{group}?: {{", *keys, "};"] if group else keys
    yield "}"

"""bindings/js/src/generated.ts"""

import json
from collections.abc import Iterator
from itertools import groupby

import api
from api import Param, Type
from api.names import camel, enum_name, pascal
from api.structs import is_rig_group

from . import calls, exports, structs, values, view
from .layout import offsets_of, size_of

NOTICE = "// Generated from include/jib by bindings/generate. Do not edit."

IMPORTS = """import { convert, cull, type Numbers } from "./batch.js";
import type { Camera } from "./camera.js";
import { array, atMost, bits, check, checkClass, choice, integer, number,
    real } from "./errors.js";
import * as extras from "./extras.js";
import { writeGiven } from "./given.js";
import { Held } from "./held.js";
import type { Level } from "./level.js";
import { allocate, collect, f32, f64, i32, lend, lendString, readList, readString, readStrings, u8,
    wasm, writeList, type Arena } from "./memory.js";
import { readRig, writePatch, writeRig, writeTuning, type Rig, type RigSource } from "./rig.js";

const ZEROS = { x: 0, y: 0, width: 0, height: 0 };"""

CAMERA = """export abstract class CameraBase extends Held {
/** @internal */\nprotected levelAddress = 0;
/** @internal null if the last update left it in the slot. */\ncachedView: View | null | undefined;
/** @internal */
recorder: { afterCommand(): void; afterUpdate(scene: number, dt: number): void } | undefined;"""


def lines() -> Iterator[str]:
    scratch = calls.Scratch()
    marshalling = list(view.marshalling(scratch.take(Type("jib_view"))))
    wrappers = list(_classes(scratch))
    wrappers += [line for call in exports.calls_of(None) for line in calls.lines(call, scratch)]
    largest = max(size_of(Type(struct.name)) for struct in api.public_structs())
    yield from (NOTICE, IMPORTS)
    yield f"const scratch = allocate({scratch.size});\nconst zeros = allocate({largest});"
    yield from (*exports.interface(), *_constants(), *_rig_keys())
    yield from (*structs.lines(), *marshalling, *wrappers)


def public_lines() -> Iterator[str]:
    """bindings/js/src/public.ts: the part of the above that users see."""
    described = api.load()
    names = [name.removeprefix("JIB_") for name in described.constants]
    names += [pascal(name) for name in api.classes() if name != "jib_camera"]
    names += [camel(call.name) for call in exports.calls_of(None)]
    enums = [enum for prefix, enum in described.enums.items() if prefix != "JIB_VALUE_"]
    types = ["Pair", "RigJson", "RigKeys", *map(enum_name, enums)]
    types += structs.interface_names()
    yield f'export {{ {", ".join(names)} }} from "./generated.js";'
    yield f'export type {{ {", ".join(types)} }} from "./generated.js";'


def size_lines() -> Iterator[str]:
    """bindings/js/src/sizes.ts: each struct's size. A bundler keeps only those that are used."""
    yield NOTICE
    for name in api.load().structs:
        if not api.load().is_opaque(name) and not is_rig_group(name):
            yield f"export const {camel(name)} = {size_of(Type(name))};"


def offset_lines() -> Iterator[str]:
    """bindings/js/src/offsets.ts: the fields that code written by hand reaches into."""
    yield NOTICE
    for name in ("scene", "target", "value", "key_error", "rig_reader"):
        for field, offset in offsets_of(f"jib_{name}").items():
            yield f"export const {name.upper()}_{field.upper()} = {offset};"


def _classes(scratch: calls.Scratch) -> Iterator[str]:
    for owner in api.classes():
        if owner == "jib_camera":
            yield CAMERA
        elif owner == "jib_view":
            yield from view.opening()
        elif api.is_stateful(owner):
            yield from structs.held_class(owner)
        else:
            yield from structs.fields_class(api.load().structs[owner])
        for call in exports.calls_of(owner):
            yield from calls.lines(call, scratch)
        yield "}"


def _union(names: list[str] | tuple[str, ...]) -> str:
    return " | ".join(map(json.dumps, names))


def _constants() -> Iterator[str]:
    for constant in api.load().constants.values():
        yield f"export const {constant.name.removeprefix('JIB_')} = {json.dumps(constant.value)};"
    for enum in api.load().enums.values():
        names = list(enum.values if enum.prefix == "JIB_" else map(values.word, enum.words))
        yield f"export type {enum_name(enum)} = {_union(names)};"
        yield f"/** @internal */\nexport const {camel(enum_name(enum))}Names: {enum_name(enum)}[] ="
        yield f"{json.dumps(names)};"


def _key(name: str, param: Param, optional: str) -> str:
    """Optional keys are a file's, whose arrays and words TypeScript widens as it imports them."""
    kinds = {"pair": "Pair", "bool": "boolean", "choice": _union(param.choices)}
    if optional:
        kinds["pair"] += " | readonly number[]"
        kinds["choice"] += " | (string & {})"
    kind = kinds.get(param.type, "number") + " | null" * param.optional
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
    yield from (_key(param.key, param, "?") for param in api.params())
    yield "$schema?: string; version?: number;"
    by_group = sorted(api.params(), key=lambda param: param.key.rpartition(".")[0])
    for group, params in groupby(by_group, lambda param: param.key.rpartition(".")[0]):
        keys = [_key(param.key.rpartition(".")[2], param, "?") for param in params]
        yield from [f"{group}?: {{", *keys, "};"] if group else ()
    yield "}"

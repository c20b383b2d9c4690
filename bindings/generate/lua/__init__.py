"""The generated half of the LuaJIT module: its declarations, its classes, and shims in C."""

import json
from collections.abc import Callable, Iterable, Iterator

import api
from api.names import enum_name, pascal

from . import calls, native, structs, values

OPENING = """-- Generated from include/jib by bindings/generate. Do not edit.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local C = require(here .. "library")
local batch, rigs = require(here .. "batch"), require(here .. "rigs")
local values = require(here .. "values")
local check, real, integer, choice = values.check, values.real, values.integer, values.choice
local jib, read, write, words = {}, values.read, values.write, values.words"""


def module_lines() -> Iterator[str]:
    yield OPENING
    for constant in api.load().constants.values():
        yield f"jib.{constant.name.removeprefix('JIB_')} = {json.dumps(constant.value)}"
    for enum in api.load().enums.values():
        keys = (f"[{value}] = " * enum.is_flags for value in enum.values.values())
        words = zip(keys, map(values.word, enum.words), strict=True)
        listed = ", ".join(key + json.dumps(word) for key, word in words)
        yield f"words.{enum_name(enum)} = {{ {listed} }}"
    yield from (f'jib.{pascal(name)} = values.class("{pascal(name)}")' for name in api.classes())
    yield from structs.lines()
    yield from (line for call in api.calls() for line in calls.lines(call))
    yield "return jib"


FILES: dict[str, Callable[[], Iterable[str]]] = {
    "jib2d/declarations.lua": native.declaration_lines,
    "jib2d/generated.lua": module_lines,
    "src/shims.c": native.shim_lines,
}

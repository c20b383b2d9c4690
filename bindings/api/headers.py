"""Reads include/jib. The headers keep to a small part of C, so that this needs no compiler."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from .comments import Comments
from .model import (
    Api,
    Constant,
    Declaration,
    Enum,
    Field,
    Function,
    Header,
    Struct,
    Type,
    Unbindable,
)

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = ROOT / "include"

NOT_CODE = r"/\*.*?\*/|//[^\n]*|^#(?:\\\n|[^\n])*|^JIB_(?:BEGIN|END)_C$"
MACRO = r'^#define (JIB_\w+) +((?:[-"(\d]|JIB_MAX_)[^\n]*?) *(?:/\*[^\n]*)?$'
FUNCTION = r"JIB_API\s+([\w\s*]+?)(\w+)\((.*)\)"
STRUCT = r"(?:typedef\s+)?struct\s*(\w*)\s*\{(.*)\}\s*(\w*)"
ENUM = r"enum(?:\s+\w+)?\s*\{(.*)\}"
DECLARATOR = r"([\w\s*]*?)(\w+)\s*(?:\[([^]]+)\])?"


@cache
def load() -> Api:
    numbers: dict[str, Any] = {}
    readers = [_Reader(name, numbers) for name in _included("jib.h", set())]
    headers = tuple(reader.header() for reader in readers)
    every = [declaration for header in headers for declaration in header.declarations]
    enums = [d for d in every if isinstance(d, Enum)]
    if len({enum.prefix for enum in enums}) < len(enums):
        raise Unbindable("an enum", "its values need a prefix that no other enum has")
    for enum in enums:
        if not enum.is_flags and list(enum.values.values()) != list(range(len(enum.values))):
            raise Unbindable(f"{enum.prefix}...", "its values must count up from 0, or be bits")
    return Api(
        tuple(header for header in headers if header.declarations),
        functions={d.name: d for d in every if isinstance(d, Function)},
        structs={d.name: d for d in every if isinstance(d, Struct)},
        enums={enum.prefix: enum for enum in enums},
        constants={d.name: d for d in every if isinstance(d, Constant)},
        private=frozenset(name for reader in readers for name in reader.private_types()),
    )


def _text(name: str) -> str:
    return (INCLUDE / "jib" / name).read_text(encoding="utf-8")


def _included(name: str, seen: set[str]) -> Iterator[str]:
    """A header, after those that it includes."""
    if name not in seen:
        seen.add(name)
        for other in re.findall(r'^#include "jib/(.+)"', _text(name), re.M):
            yield from _included(other, seen)
        yield name


def _statements(code: str, offset: int) -> Iterator[tuple[int, str]]:
    """Each one's place and text, less its semicolon."""
    start = depth = 0
    for mark in re.finditer("[{};]", code):
        depth += {"{": 1, "}": -1, ";": 0}[mark[0]]
        if mark[0] == ";" and depth == 0:
            statement = code[start : mark.start()].lstrip()
            yield offset + mark.start() - len(statement), statement
            start = mark.end()


class _Reader:
    def __init__(self, name: str, numbers: dict[str, Any]) -> None:
        self.name, self.text = name, _text(name)
        self.numbers = numbers  # the macros and enumerators so far, of all headers
        self.comments = Comments(self.text)
        self.code = re.sub(
            NOT_CODE, lambda found: " " * len(found[0]), self.text, flags=re.S | re.M
        )
        self.is_private = name == "state.h"

    def private_types(self) -> list[str]:
        return re.findall(r"^\} (jib_\w+);", self.text, re.M) if self.is_private else []

    def header(self) -> Header:
        found: list[tuple[int, Declaration]] = list(self.constants())
        for start, statement in () if self.is_private else _statements(self.code, 0):
            found += [(start, each) for each in self.declarations(start, statement.rstrip())]
        found.sort(key=lambda placed: placed[0])
        return Header(self.name, self.comments.opening(), tuple(d for _, d in found))

    def value(self, expression: str) -> Any:
        """Constant expressions read alike in C and Python, but for an integer's suffix."""
        return eval(re.sub(r"\b(\d\w*)[uU]\b", r"\1", expression.strip()), {}, self.numbers)

    def constants(self) -> Iterator[tuple[int, Constant]]:
        for macro in re.finditer(MACRO, self.text, re.M):
            name, start = macro[1], macro.start()
            if not self.is_private or name.startswith("JIB_MAX_"):
                value = self.numbers[name] = self.value(macro[2])
                yield start, Constant(name, value, self.comments.above(start), macro[0])

    def declarations(self, start: int, statement: str) -> Iterator[Declaration]:
        doc, source = self.comments.above(start), self.text[start : start + len(statement) + 1]
        if found := re.fullmatch(FUNCTION, statement, re.S):
            params = [self.field(text) for text in found[3].split(",") if text != "void"]
            yield Function(found[2], tuple(params), _type(found[1]), doc, source)
        elif found := re.fullmatch(ENUM, statement, re.S):
            values = dict(self.enumerators(found[1]))
            prefix = os.path.commonprefix(list(values)).rpartition("_")[0] + "_"
            values = {name: value for name, value in values.items() if not name.endswith("_COUNT")}
            yield Enum(prefix, values, doc, source)
        elif found := re.fullmatch(STRUCT, statement, re.S):
            *nested, outer = self.structs(found[3] or found[1], start + found.start(2), found[2])
            yield from (*nested, Struct(outer.name, outer.fields, doc, source))
        elif statement != "typedef int32_t jib_status":
            raise Unbindable(statement, "it is no JIB_API function, struct or enum")

    def enumerators(self, body: str) -> Iterator[tuple[str, int]]:
        value = -1
        for name, _, given in (item.partition("=") for item in body.split(",") if item.strip()):
            value = self.numbers[name.strip()] = self.value(given) if given else value + 1
            yield name.strip(), value

    def structs(self, name: str, offset: int, body: str) -> Iterator[Struct]:
        """A struct, after those nested in it."""
        fields = []
        for start, statement in _statements(body, offset):
            doc = self.comments.of_field(start + len(statement))
            if found := re.fullmatch(STRUCT, statement, re.S):
                yield from self.structs(f"{name}_{found[3]}", start + found.start(2), found[2])
                statement = f"{name}_{found[3]} {found[3]}"
            first, *others = statement.split(",")
            fields.append(self.field(first, doc))
            base = "const " * fields[-1].type.const + fields[-1].type.name
            fields += [self.field(f"{base} {other}", doc) for other in others]
        yield Struct(name, tuple(fields))

    def field(self, declarator: str, doc: str = "") -> Field:
        found = re.fullmatch(DECLARATOR, declarator.strip())
        if not found:
            raise Unbindable(
                declarator.strip(), "it is no value, pointer or array of one dimension"
            )
        return Field(found[2], _type(found[1], self.value(found[3] or "0")), doc)


def _type(spelling: str, length: int = 0) -> Type:
    words = spelling.replace("*", " ").split()
    name = next(word for word in words if word not in ("const", "struct"))
    return Type(name, spelling.count("*"), words[0] == "const", length)

"""Reads include/jib through clang: its JSON AST for declarations, its preprocessor for macros."""

import ast
import json
import os
import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from .comments import Comments
from .model import Api, Constant, Declaration, Enum, Field, Function, Header, Struct, Type

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = ROOT / "include"
PRIVATE_STRUCTS = "state.h"

Node = dict[str, Any]


@cache
def load() -> Api:
    nodes = _nodes_by_header()
    macros = _macros()
    headers = tuple(_Reader(name).header(found, macros) for name, found in nodes.items())
    every = [declaration for header in headers for declaration in header.declarations]
    return Api(
        headers,
        functions={d.name: d for d in every if isinstance(d, Function)},
        structs={d.name: d for d in every if isinstance(d, Struct)},
        enums={d.prefix: d for d in every if isinstance(d, Enum)},
        constants={d.name: d for d in every if isinstance(d, Constant)},
    )


def _clang(*options: str) -> str:
    command = ["clang", "-std=c11", "-ffreestanding", f"-I{INCLUDE}", *options]
    return subprocess.check_output([*command, str(INCLUDE / "jib/jib.h")], text=True)


def _files(tree: Any) -> Iterator[str]:
    """The dump names a file only where it differs from that of the place before."""
    if isinstance(tree, list):
        for item in tree:
            yield from _files(item)
    elif isinstance(tree, dict):
        if "file" in tree and "offset" in tree:
            yield tree["file"]
        yield from _files(list(tree.values()))


def _nodes_by_header() -> dict[str, list[Node]]:
    nodes: dict[str, list[Node]] = {}
    file = ""
    for node in json.loads(_clang("-fsyntax-only", "-Xclang", "-ast-dump=json"))["inner"]:
        home = Path([file, *_files(node["loc"])][-1])
        file = [file, *_files(node)][-1]
        if home.parent == INCLUDE / "jib" and home.name != "keys.h":  # not bound yet
            nodes.setdefault(home.name, []).append(node)
    return nodes


def _macros() -> dict[str, int | float | str]:
    """Those that stand for one number or string."""
    lines = (line.split(maxsplit=2) for line in _clang("-E", "-dM").splitlines())
    return {
        words[1]: ast.literal_eval(words[2])
        for words in lines
        if len(words) == 3 and words[1].startswith("JIB_") and words[2][0] in '-"0123456789'
    }


def _type(spelling: str) -> Type:
    element, _, length = spelling.partition("[")
    words = element.replace("*", " ").split()
    name = next(word for word in words if word != "const").replace("_Bool", "bool")
    return Type(name, element.count("*"), words[0] == "const", int(length.rstrip("]") or 0))


def _offset(place: Node) -> int:
    return int(place.get("expansionLoc", place)["offset"])


def _inner(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


class _Reader:
    def __init__(self, name: str) -> None:
        self.name = name
        # Latin-1 keeps characters in step with clang's offsets, which count bytes.
        self.text = (INCLUDE / "jib" / name).read_bytes().decode("latin-1")
        self.comments = Comments(self.text)

    def header(self, nodes: list[Node], macros: dict[str, int | float | str]) -> Header:
        found = [(_offset(n["range"]["begin"]), d) for n in nodes for d in self.declarations(n)]
        for name, value in macros.items():
            if (start := self.text.find(f"#define {name} ")) >= 0:
                line = self.text[start:].partition("\n")[0]
                found.append((start, Constant(name, value, self.comments.above(start), line)))
        found.sort(key=lambda placed: placed[0])
        return Header(self.name, self.comments.opening(), tuple(d for _, d in found))

    def declarations(self, node: Node) -> Iterator[Declaration]:
        begin, end = _offset(node["range"]["begin"]), _offset(node["range"]["end"])
        doc = self.comments.above(begin)
        source = self.text[self.text.rfind("\n", 0, begin) + 1 : self.text.index(";", end) + 1]
        if node["kind"] == "FunctionDecl":
            params = (Field(p["name"], _type(p["type"]["qualType"])) for p in _params(node))
            returns = _type(node["type"]["qualType"].partition("(")[0])
            yield Function(node["name"], tuple(params), returns, doc, source)
        elif node["kind"] == "EnumDecl":
            values = dict(_enumerators(node))
            prefix = os.path.commonprefix(list(values)).rpartition("_")[0] + "_"
            values = {name: value for name, value in values.items() if not name.endswith("_COUNT")}
            yield Enum(prefix, values, doc, source)
        elif node["kind"] == "RecordDecl" and self.name != PRIVATE_STRUCTS:
            yield from self.structs(node, node["name"], doc, source)

    def structs(self, node: Node, name: str, doc: str = "", source: str = "") -> Iterator[Struct]:
        """A struct, after those nested in it."""
        fields = []
        nested = iter(_inner(node, "RecordDecl"))
        for field in _inner(node, "FieldDecl"):
            kind = _type(field["type"]["qualType"])
            if kind.name == "struct":
                kind = Type(f"{name}_{field['name']}")
                yield from self.structs(next(nested), kind.name)
            comment = self.comments.of_field(_offset(field["loc"]))
            fields.append(Field(field["name"], kind, comment))
        yield Struct(name, tuple(fields), doc, source)


def _params(function: Node) -> list[Node]:
    return _inner(function, "ParmVarDecl")


def _enumerators(enum: Node) -> Iterator[tuple[str, int]]:
    value = -1
    for constant in _inner(enum, "EnumConstantDecl"):
        given = _inner(constant, "ConstantExpr")
        value = int(given[0]["value"]) if given else value + 1
        yield constant["name"], value

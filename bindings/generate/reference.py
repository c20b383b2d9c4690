"""docs/api-reference.md"""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby

import api
from api import Header

OPENING = """# API reference

Everything that `#include <jib/jib.h>` declares. `make api-reference` generates this page from the
headers. The [rig reference](rig-reference.md) describes the fields of `jib_rig`, and
[files](files.md) the optional library `jib::files`.
"""


def lines() -> Iterator[str]:
    headers = api.load().headers
    yield from (OPENING, "| header | subject |", "|---|---|")
    for header in headers:
        subject = re.split(r"\.(?:\s|$)", header.doc)[0].replace("\n", " ")
        yield f"| [{header.name}](#{header.name.replace('.', '')}) | {_marked(subject)} |"
    for header in headers:
        yield from _section(header)


def _marked(text: str) -> str:
    return re.sub(r"(?<!`)\b(jib_\w+(\(\))?|JIB_\w+|NULL)(?!`)", r"`\1`", text.replace("<", "\\<"))


def _paragraph(text: str) -> str:
    is_formula = text.startswith("    ")
    return text if is_formula else textwrap.fill(_marked(text), 100, break_on_hyphens=False)


def _section(header: Header) -> Iterator[str]:
    yield f"\n## {header.name}"
    yield from (f"\n{_paragraph(text)}" for text in header.doc.split("\n\n"))
    declarations = [declaration for declaration in header.declarations if declaration.source]
    for doc, group in groupby(declarations, lambda declaration: declaration.doc):
        if doc:
            yield f"\n{_paragraph(doc)}"
        # Fenced as a header: these are excerpts, not programs.
        yield from (
            "\n```h",
            *(declaration.source.replace("JIB_API ", "") for declaration in group),
        )
        yield "```"

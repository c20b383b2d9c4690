"""Writes generated files. With bindings/ on the path: python3 -m generate WHAT FOLDER"""

import argparse
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import api

from . import csharp, lua, python, reference, sizes, typescript
from .typescript import exports, view

FILES: dict[str, dict[str, Callable[[], Iterable[str]]]] = {
    "csharp": {"Generated.cs": csharp.lines},
    "lua": lua.FILES,
    "python": python.FILES,
    "reference": {"api-reference.md": reference.lines},
    "sizes": {"sizes.c": sizes.lines},
    "typescript": {
        "public.ts": typescript.public_lines,
        "offsets.ts": typescript.offset_lines,
        "sizes.ts": typescript.size_lines,
        "generated.ts": typescript.lines,
    },
    "wasm": {
        **{f"{name}.c": partial(exports.c_lines, name) for name in exports.MODULES},
        "view.c": view.c_lines,
    },
}


def refresh(file: Path, text: str) -> None:
    """Leaves a file that is up to date alone, so that nothing is rebuilt for it."""
    if not file.exists() or file.read_text(encoding="utf-8") != text:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("what", choices=FILES)
parser.add_argument("folder", type=Path)
options = parser.parse_args()
try:
    for name, lines in FILES[options.what].items():
        refresh(options.folder / name, "\n".join(lines()) + "\n")
except api.Unbindable as error:
    sys.exit(str(error))

"""Writes the generated files; with --check, fails if they are stale."""

import subprocess
import sys
from pathlib import Path

from . import c_source, python_source

PACKAGE = Path(__file__).resolve().parent.parent


def formatted(path: Path, text: str) -> str:
    commands = [["clang-format", f"--assume-filename={path}"]]
    if path.suffix.startswith(".py"):
        name = f"--stdin-filename={path}"
        commands = [["ruff", "check", "-q", "--fix-only", name], ["ruff", "format", name]]
    for command in commands:
        text = subprocess.check_output(command, input=text, text=True)
    return text


def main(check: bool) -> None:
    files = {
        PACKAGE / "src/generated.c": c_source.source(),
        PACKAGE / "src/generated.h": c_source.header(),
        PACKAGE / "jib2d/_values.py": python_source.values(),
        PACKAGE / "jib2d/_core.pyi": python_source.stub(),
    }
    for path, raw in files.items():
        text = formatted(path, raw)
        if path.exists() and path.read_text() == text:
            continue
        if check:
            sys.exit(f"{path} is stale: run `make python-generate`")
        path.write_text(text)


main(check="--check" in sys.argv)

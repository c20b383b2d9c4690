"""The parameter table, from a throwaway program that prints it."""

import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache

from .headers import INCLUDE, ROOT, load


@dataclass(frozen=True)
class Param:
    key: str  # "lead.distance"
    type: str  # "number", "pair", "bool", "integer" or "choice"
    optional: bool
    unit: str  # "units/s"; may be empty
    help: str
    rule: str
    choices: tuple[str, ...]


@cache
def params() -> tuple[Param, ...]:
    return tuple(_param(*line.split("\t")) for line in _printed().splitlines())


def _printed() -> str:
    """Built as pip builds an extension, so that any compiler will do that pip can find."""
    import setuptools  # noqa: F401, I001 (it supplies distutils)
    from distutils import ccompiler, sysconfig

    os.environ.pop("CFLAGS", None)  # the extension's, which may not suit a program
    compiler = ccompiler.new_compiler()
    sysconfig.customize_compiler(compiler)
    sources = [str(ROOT / "bindings/api/table.c"), str(ROOT / "src/rig/params.c")]
    with tempfile.TemporaryDirectory() as folder:
        objects = compiler.compile(sources, folder, include_dirs=[str(INCLUDE)])
        compiler.link_executable(objects, "table", folder)
        program = shutil.which("table", path=folder)
        return subprocess.check_output([str(program)], encoding="utf-8")


def _param(key: str, kind: str, off: str, unit: str, doc: str, rule: str, *choices: str) -> Param:
    kinds = load().enums["JIB_PARAM_"].words
    return Param(key, kinds[int(kind)], off == "1", unit, doc, rule, choices)

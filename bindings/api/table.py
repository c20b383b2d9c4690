"""The parameter table, from a throwaway build of the library."""

import ctypes
import itertools
import os
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from typing import Any

from .headers import INCLUDE, ROOT, load
from .model import Type

SCALARS = {"double": ctypes.c_double, "int32_t": ctypes.c_int32, "bool": ctypes.c_bool}


@dataclass(frozen=True)
class Param:
    key: str  # "lead.distance"
    type: str  # "number", "pair", "bool", "integer" or "choice"
    unit: str  # "units/s"; may be empty
    stage: str
    help: str
    rule: str
    choices: tuple[str, ...]
    default: tuple[float, float] | None  # None if the key is optional


@cache
def params() -> tuple[Param, ...]:
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/jib.so"
        compiler = [os.environ.get("CC", "cc"), "-shared", "-fPIC", f"-I{INCLUDE}"]
        subprocess.check_call([*compiler, *map(str, ROOT.glob("src/*/*.c")), "-lm", "-o", path])
        library = ctypes.CDLL(path)
    library.jib_param_at.restype = _ctype(Type("jib_param", pointers=1))
    library.jib_unit_name.restype = ctypes.c_char_p
    rows = (library.jib_param_at(i).contents for i in range(library.jib_param_count()))
    return tuple(_param(row, library.jib_unit_name(row.unit).decode()) for row in rows)


def _ctype(kind: Type) -> Any:
    if kind.name == "char" and kind.pointers == 1:
        return ctypes.c_char_p
    if kind.pointers:
        return ctypes.POINTER(_ctype(Type(kind.name, kind.pointers - 1)))
    if kind.name in SCALARS:
        return SCALARS[kind.name]
    fields = [(field.name, _ctype(field.type)) for field in load().structs[kind.name].fields]
    return type(kind.name, (ctypes.Structure,), {"_fields_": fields})


def _param(row: Any, unit: str) -> Param:
    kinds = list(load().enums["JIB_PARAM_"].values)
    default = (row.default_value.x, row.default_value.y)
    return Param(
        key=row.key.decode(),
        type=kinds[row.type].removeprefix("JIB_PARAM_").lower(),
        unit=unit,
        stage=row.stage.decode(),
        help=row.help.decode(),
        rule=row.rule.decode(),
        choices=tuple(name.decode() for name in itertools.takewhile(bool, row.choices or ())),
        default=None if default[0] == load().constants["JIB_OFF"].value else default,
    )

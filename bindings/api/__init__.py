"""Jib's public API as data, for the binding generators and the reference page.

With `bindings/` on the path: `api.load()` reads the headers (it needs clang), and `api.params()`
asks the library for its parameter table (it needs a C compiler).
"""

from .headers import ROOT, load
from .model import Api, Constant, Enum, Field, Function, Header, Struct, Type
from .table import Param, params

__all__ = [
    "ROOT",
    "Api",
    "Constant",
    "Enum",
    "Field",
    "Function",
    "Header",
    "Param",
    "Struct",
    "Type",
    "load",
    "params",
]

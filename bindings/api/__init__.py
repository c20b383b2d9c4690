"""Jib's public API as data: the one description from which every binding is generated.

`load()` reads the headers, `params()` asks the library for its parameter table, `calls()` gives
each parameter a role, and `members()` each field. conventions.py has what the headers cannot say.
"""

from .calls import Argument, Call, calls, calls_of, classes
from .headers import ROOT, load
from .model import Api, Constant, Enum, Field, Function, Header, Struct, Type, Unbindable
from .structs import Member, has_pointers, is_settings, is_stateful, labels, members, public_structs
from .table import Param, params

__all__ = [
    "ROOT",
    "Api",
    "Argument",
    "Call",
    "Constant",
    "Enum",
    "Field",
    "Function",
    "Header",
    "Member",
    "Param",
    "Struct",
    "Type",
    "Unbindable",
    "calls",
    "calls_of",
    "classes",
    "has_pointers",
    "is_settings",
    "is_stateful",
    "labels",
    "load",
    "members",
    "params",
    "public_structs",
]

"""What the FFI calls. LuaJIT cannot pass a large struct by value, nor compile a call that passes
any, so such a function is reached through a shim that takes and gives its structs by address."""

from collections.abc import Iterator

import api
from api import Field, Function, Type

from .. import sizes
from .values import is_struct


def needs_shim(function: Function) -> bool:
    return any(map(is_struct, [function.returns, *(param.type for param in function.params)]))


def symbol(function: Function) -> str:
    return function.name + "_indirect" * needs_shim(function)


def _declared(field: Field) -> str:
    kind = field.type
    length = f"[{kind.length}]" * bool(kind.length)
    return f"{'const ' * kind.const}{kind.name} {'*' * kind.pointers}{field.name}{length}"


def _prototype(function: Function) -> str:
    params = [
        Field(p.name, Type(p.type.name, 1, const=True)) if is_struct(p.type) else p
        for p in function.params
    ]
    returns = function.returns
    if is_struct(returns):
        params, returns = [Field("result", Type(returns.name, 1)), *params], Type("void")
    listed = ", ".join(map(_declared, params)) or "void"
    return f"{_declared(Field(symbol(function), returns))}({listed})"


def declaration_lines() -> Iterator[str]:
    described = api.load()
    yield "-- Generated from include/jib by bindings/generate. Do not edit."
    yield 'require("ffi").cdef([[\ntypedef int32_t jib_status;'
    opaque = sorted({*described.private, *filter(described.is_opaque, described.structs)})
    yield from (f"typedef double {name}; /* held in an array of these */" for name in opaque)
    for name, struct in described.structs.items():
        if name not in opaque:
            fields = " ".join(f"{_declared(field)};" for field in struct.fields)
            yield f"typedef struct {name} {{ {fields} }} {name};"
    yield from (f"{_prototype(function)};" for function in described.functions.values())
    yield from (f"int32_t {function}(void);" for function in sizes.functions().values())
    yield "]])"


def shim_lines() -> Iterator[str]:
    yield from (line.replace("<jib/jib.h>", '"jib.h"') for line in sizes.lines())
    for function in filter(needs_shim, api.load().functions.values()):
        passed = ", ".join("*" * is_struct(p.type) + p.name for p in function.params)
        gives = "*result = " if is_struct(function.returns) else "return "
        gives *= function.returns.name != "void"
        yield f"JIB_API {_prototype(function)} {{ {gives}{function.name}({passed}); }}"

"""What the WebAssembly modules export, in C and in TypeScript.

Inside them a vector travels in a register, which JavaScript cannot fill. So each function is
exported through a wrapper that takes and gives its structs by address.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import api
from api import Call, Field, Function, Type

from .. import sizes
from .layout import is_struct

# A camera never calls what these headers declare, so each is a module that a bundler can drop.
# A view's methods stay in the core, since every game has those.
EXTRAS = ("grid", "pane", "split", "tick")
# Nor does it read the tables' help: the module "help" has it, and the core does not.
HELP = ("jib_param_at", "jib_preset_help")
MODULES = ("core", *EXTRAS, "help")
# view.py calls the first two from C, and Rig.set() goes through a patch.
UNEXPORTED = ("jib_camera_update", "jib_camera_view", "jib_rig_set")


@cache
def _module_of(function: str) -> str:
    declared = api.load().functions[function]
    header = next(header for header in api.load().headers if declared in header.declarations)
    name = header.name.removesuffix(".h")
    of_view = any(call.function == declared for call in api.calls_of("jib_view"))
    return name if name in EXTRAS and not of_view else "core"


def _droppable(call: Call) -> Call:
    """A bundler keeps every method of a class that is used, so a camera's extras are functions."""
    if call.owner != "jib_camera" or _module_of(call.function.name) == "core":
        return call
    arguments = (replace(a, role="object") if a.role == "self" else a for a in call.arguments)
    return Call(call.function, None, call.function.name.removeprefix("jib_"), tuple(arguments))


def calls_of(owner: str | None) -> list[Call]:
    return [call for call in map(_droppable, api.calls()) if call.owner == owner]


def _exported() -> list[Function]:
    return [function for name, function in api.load().functions.items() if name not in UNEXPORTED]


def _export_name(function: str) -> str:
    """Players download each name twice, so one that only generated code calls is a number."""
    by_hand = function in api.conventions.BY_HAND
    return function if by_hand else f"f{list(api.load().functions).index(function)}"


def callee(function: str) -> str:
    module = "wasm" if _module_of(function) == "core" else f"extras.{_module_of(function)}()"
    return f"{module}.{_export_name(function)} /* {function} */"


def interface() -> Iterator[str]:
    yield "/** @internal */\nexport interface Exports {"
    for function in _exported():
        by_address = is_struct(function.returns)
        names = ["result"] * by_address + [f"_{param.name}" for param in function.params]
        returns = "void" if by_address or function.returns.name == "void" else "number"
        params = ", ".join(f"{name}: number" for name in names)
        yield f"{_export_name(function.name)}: ({params}) => {returns};"
    yield from (f"{name}: () => number;" for name in sizes.functions().values())
    yield "update_and_view: (slot: number, camera: number, target: number, dt: number) => number;"
    yield "next_view: (slot: number, camera: number) => number;\n}"


def _c_type(kind: Type) -> str:
    return "const " * kind.const + f"{kind.name} {'*' * kind.pointers}"


def _c_param(param: Field) -> str:
    return f"{_c_type(param.type)}{'const *' * is_struct(param.type)}{param.name}"


def _wrapper(function: Function) -> Iterator[str]:
    params = list(map(_c_param, function.params))
    passed = ", ".join("*" * is_struct(param.type) + param.name for param in function.params)
    returns, lead = _c_type(function.returns), "return " * (function.returns.name != "void")
    if is_struct(function.returns):
        params, returns, lead = [f"{returns}*restrict result", *params], "void ", "*result = "
    yield f'__attribute__((export_name("{_export_name(function.name)}")))'
    yield f"{returns}export_{function.name}({', '.join(params) or 'void'})"
    yield f"{{ {lead}{function.name}({passed}); }}"


def c_lines(module: str) -> Iterator[str]:
    yield "/* Generated from include/jib by bindings/generate. */\n#include <jib/jib.h>"
    own = [function for function in _exported() if _module_of(function.name) == module]
    for function in [api.load().functions[name] for name in HELP] if module == "help" else own:
        yield from _wrapper(function)
    for struct, name in sizes.functions().items() if module == "core" else ():
        yield f'__attribute__((export_name("{name}")))'
        yield f"int32_t {name}(void) {{ return sizeof({struct}); }}"

"""sizes.c, which goes into a binding's copy of the library, so that it can hold state as bytes."""

from collections.abc import Iterator

import api


def functions() -> dict[str, str]:
    """For each struct that keeps state, the function that gives its size."""
    held = filter(api.is_stateful, api.classes())
    return {name: f"jib_sizeof_{name.removeprefix('jib_')}" for name in held}


def lines() -> Iterator[str]:
    yield "/* Generated from include/jib by bindings/generate. */\n#include <jib/jib.h>"
    for struct, function in functions().items():
        yield f"JIB_API int32_t {function}(void);"
        yield f"int32_t {function}(void) {{ return (int32_t)sizeof({struct}); }}"

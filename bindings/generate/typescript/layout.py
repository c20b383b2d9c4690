"""Where wasm32's C ABI puts things: each scalar is aligned to its size."""

from functools import cache

import api
from api import Type

SCALAR_SIZES = {"double": 8, "float": 4, "int32_t": 4, "uint32_t": 4, "jib_status": 4, "bool": 1}
SCALAR_SIZES["char"] = 1
POINTER_SIZE = 4


def round_up(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


def is_struct(kind: Type) -> bool:
    return not kind.pointers and kind.name in api.load().structs


def alignment_of(kind: Type) -> int:
    if is_struct(kind):
        return max(alignment_of(field.type) for field in api.load().structs[kind.name].fields)
    return POINTER_SIZE if kind.pointers else SCALAR_SIZES[kind.name]


def size_of(kind: Type) -> int:
    one = _layout(kind.name)[1] if is_struct(kind) else alignment_of(kind)
    return one * (kind.length or 1)


def offsets_of(struct: str) -> dict[str, int]:
    return _layout(struct)[0]


@cache
def _layout(struct: str) -> tuple[dict[str, int], int]:
    offsets, end = {}, 0
    for field in api.load().structs[struct].fields:
        offsets[field.name] = round_up(end, alignment_of(field.type))
        end = offsets[field.name] + size_of(field.type)
    return offsets, round_up(end, alignment_of(Type(struct)))

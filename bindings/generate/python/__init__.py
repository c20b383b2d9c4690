"""The generated part of the Python package, by its path from bindings/python."""

from collections.abc import Callable, Iterable

from . import c_source, python_source

FILES: dict[str, Callable[[], Iterable[str]]] = {
    "src/generated.c": c_source.source,
    "src/generated.h": c_source.header,
    "jib2d/_values.py": python_source.values,
    "jib2d/_core.pyi": python_source.stub,
}

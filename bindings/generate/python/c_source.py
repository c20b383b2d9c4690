"""generated.c and generated.h: kinds, a wrapper for each function, and the classes' tables."""

import ast
import json
from collections.abc import Iterable, Iterator

import api

from . import choices, kinds, model, wrappers
from .kinds import Kind, Slot
from .model import Method

NOTICE = "/* Generated from include/jib by bindings/generate. Do not edit. */"


def _derived_kinds() -> list[Kind]:
    slots = [slot for record in kinds.records() for slot in kinds.fields(record.name)]
    slots += [slot for name in kinds.boxes() for slot in model.attributes(name)]
    slots += [slot for call in model.wrapped() for slot in model.inputs(call)]
    results = filter(None, map(model.result, model.wrapped()))
    every = [*map(kinds.of_enum, kinds.enums()), *(slot.kind for slot in slots), *results]
    return list({kind.name: kind for kind in every if kind.definition}.values())


def _field(struct: str, slot: Slot, path: str = "") -> str:
    at = 0 if slot.kind == kinds.LABEL else f"offsetof({struct}, {path}{slot.field.name})"
    optional = json.dumps(slot.optional and (slot.default is None or bool(path)))
    flag = f"1 + offsetof({struct}, {path}{slot.flag})" if slot.flag else 0
    count = f"1 + offsetof({struct}, {slot.count})" if slot.count and slot.field.type.length else 0
    return f'{{"{slot.name}", &{slot.kind.name}_kind, {at}, {optional}, {flag}, {count}}}'


def _table(c_type: str, name: str, rows: Iterable[str]) -> str:
    return "\n".join([f"\n{c_type} {name}[] = {{", *(f"{row}," for row in rows), "{0}};"])


def _kinds() -> Iterator[str]:
    for enum in kinds.enums():
        names = "".join(f'"{word}", ' for word in enum.words)
        yield f"static const char *const {kinds.of_enum(enum).name}_names[] = {{{names}NULL}};"
    yield from (f"kind {kind.name}_kind = {kind.definition};" for kind in _derived_kinds())
    for kind in map(kinds.of_type, kinds.boxes()):
        yield f'kind {kind.name}_kind = BOX_KIND("{kind.gives}", {kind.c_type});'
    for record in kinds.records():
        kind, slots = kinds.of_type(record.name), kinds.fields(record.name)
        plain = kind.takes == "RectLike"
        wanted = f"({', '.join(slot.name for slot in slots)})" if plain else f"a {kind.gives}"
        fields = f"{kind.name}_fields"
        yield _table("static const field", fields, (_field(record.name, slot) for slot in slots))
        yield f'kind {kind.name}_kind = STRUCT_KIND("{kind.gives}", {record.name}, "{wanted}", '
        yield f"{fields});"


def _docstring(name: str, signature: str, doc: str) -> str:
    """In the form from which inspect.signature() reads a builtin's parameters."""
    function = ast.parse(f"def f{signature}: ...").body[0]
    assert isinstance(function, ast.FunctionDef)
    for parameter in function.args.args:
        parameter.annotation = None
    parameters = ast.unparse(function.args).replace("_SELF", "$self")
    return json.dumps(f"{name}({parameters})\n--\n\n{doc}")


def _method(method: Method) -> str:
    bare = method.signature.startswith("()") and method.c_name.startswith("call_")
    signature = f"(_SELF, {method.signature[1:]}" if method.owner else method.signature
    doc = _docstring(method.name, signature, method.doc)
    function = f"{method.c_name}, METH_NOARGS" if bare else f"FAST({method.c_name})"
    return f'{{"{method.name}", {function}, {doc}}}'


def _properties(struct: str, stem: str) -> Iterator[str]:
    for method in model.methods(model.class_name(struct)):
        if method.is_property:
            yield f'{{"{method.name}", {method.c_name}, NULL, {json.dumps(method.doc)}, NULL}}'
    for index, slot in enumerate(model.attributes(struct)):
        doc = json.dumps(model.reworded(slot.field.doc))
        yield f'{{"{slot.name}", get_field, NULL, {doc}, &{stem}_fields[{index}]}}'


def _class(struct: str, inputs: str, doc: str) -> Iterator[str]:
    name, stem = model.class_name(struct), struct.removeprefix("jib_")
    slots = {"doc": _docstring(name, f"({inputs})", doc), "methods": f"{stem}_methods"}
    slots |= {"getset": f"{stem}_properties"} | choices.SLOTS.get(struct, {})
    methods = (_method(each) for each in model.methods(name) if not each.is_property)
    yield _table("static PyMethodDef", f"{stem}_methods", methods)
    if fields := [_field(struct, slot) for slot in model.attributes(struct)]:
        yield _table("static field", f"{stem}_fields", fields)
    if struct in kinds.boxes():
        yield _table("static PyGetSetDef", f"{stem}_properties", _properties(struct, stem))
    if init := model.constructor(struct):
        slots["init"] = f"init_{stem}"
        yield f"static int init_{stem}(PyObject *self, PyObject *given, PyObject *keywords) {{"
        yield f"return initialised({model.method(init).c_name}(self, given, keywords)); }}"
    rows = (f"{{Py_tp_{slot}, {value}}}" for slot, value in slots.items())
    yield _table("static PyType_Slot", f"{stem}_slots", rows)


def _class_row(struct: str) -> str:
    stem, flags = struct.removeprefix("jib_"), (api.is_stateful(struct), struct in kinds.boxes())
    return f"{{&{stem}_kind, {stem}_slots, {json.dumps(flags)[1:-1]}}}"


def source() -> Iterator[str]:
    yield from (NOTICE, '#include "binding.h"', *_kinds())
    yield from (line for call in model.wrapped() for line in wrappers.lines(call))
    for struct, (inputs, doc) in model.classes().items():
        yield from _class(struct, inputs, doc)
    yield _table("const box_class", "box_classes", map(_class_row, model.classes()))
    yield f"\nchar error_doc[] = {json.dumps(choices.ERROR_DOC)};"
    yield _table("PyMethodDef", "core_methods", map(_method, model.core_methods()))


def _option(slot: Slot) -> str:
    return _field("struct inputs", slot, "" if slot.name == "level" else "target.target.")


def header() -> Iterator[str]:
    structs = [*kinds.boxes(), *(record.name for record in kinds.records())]
    every = [*_derived_kinds(), *map(kinds.of_type, structs)]
    by_hand = [row[2] for rows in (*choices.BY_HAND.values(), choices.SAVING) for row in rows]
    yield f"{NOTICE}\n#ifndef JIB2D_GENERATED_H\n#define JIB2D_GENERATED_H\n"
    yield f"#define UPDATE_OPTIONS {', '.join(map(_option, model.update_options()))}\n"
    yield from (f"extern kind {kind.name}_kind;" for kind in every)
    yield "extern char error_doc[];\nextern PyMethodDef core_methods[];"
    yield "extern const box_class box_classes[];\n\n/* These are written by hand. */"
    yield from (f"PyObject *{name}(CALL);" for name in by_hand)
    getters = (row[2] for rows in choices.PROPERTIES.values() for row in rows)
    yield from (f"PyObject *{name}(PyObject *self, void *unused);" for name in getters)
    yield "\n#endif"

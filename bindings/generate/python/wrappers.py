"""The C function through which Python reaches one call."""

import json
from collections.abc import Iterator

import api

from . import choices, kinds, model
from .kinds import Slot


def lines(call: api.Call) -> Iterator[str]:
    method, inputs = model.method(call), model.inputs(call)
    if not call.is_static and call.owner not in kinds.boxes():
        inputs.insert(0, Slot(api.Field("self", api.Type("")), kinds.of_type(str(call.owner))))
    bare = f"PyObject *self, {'void' if method.is_property else 'PyObject'} *unused"
    params = "PyObject *self, PyObject *given, PyObject *keywords" if call.is_constructor else ""
    yield f"\nstatic PyObject *{method.c_name}({params or ('CALL' if inputs else bare)}) {{"
    if inputs:
        yield from _parse(call, inputs)
    steps, made = _invoke(call)
    yield from (*steps, f"PyObject *made = {made};")
    if call.owner == "jib_camera" and call.mutates:
        yield "keep_recording(self);"
    if any(slot.kind.allocates for slot in inputs):
        yield "release_fields(fields, &in);"
    yield "return made; }"


def _initial(call: api.Call, slot: Slot) -> str:
    if call.laid_over:
        return f"{call.laid_over}(unbox(self))" + f".{slot.name}" * bool(call.named_fields)
    if enum := api.load().enum_of(slot.field):
        return enum.prefix + str(slot.default).upper()
    return json.dumps(slot.default).replace("[", "{").replace("]", "}")


def _parse(call: api.Call, inputs: list[Slot]) -> Iterator[str]:
    members = " ".join(f"{slot.kind.c_type} {slot.name};" for slot in inputs)
    started = [slot for slot in inputs if slot.default is not None or call.laid_over]
    initial = ", ".join(f".{slot.name} = {_initial(call, slot)}" for slot in started)
    macros = {True: "DEFAULTED", False: "REQUIRED"}
    fields = "".join(f"{macros[slot.optional]}({slot.name}, {slot.kind.name}), " for slot in inputs)
    parse = f'PARSE("{model.name_of(call)}", fields, &in)'
    if call.is_constructor:
        name = model.class_name(str(call.owner))
        parse = f'parse_constructor("{name}", fields, given, keywords, &in)'
    yield f"struct inputs {{ {members} }} in = {{{initial or 0}}};"
    yield f"static const field fields[] = {{{fields}{{0}}}};"
    yield f"if (!{parse}) return NULL;"


def _passed(call: api.Call, argument: api.Argument) -> str:
    given = f"in.{kinds.parameter(call, argument).name}"
    if call.named_fields:
        fields = ", ".join(f"in.{field.name}" for field in call.named_fields)
        given = f"({argument.item.type.name}){{{fields}}}"
    return {
        "self": "unbox(self)" if call.owner in kinds.boxes() else "&in.self",
        "pointer": given if argument.nullable else f"&{given}",
        "changed": f"&{given}",
        "array": f"{given}.items",
        "count": f"in.{argument.of}.count",
        "out": "&result",
        "list": "result.items",
        "capacity": "result.count",
    }.get(argument.role, given)


def _invoke(call: api.Call) -> tuple[list[str], str]:
    """Statements that call the library, and an expression for the Python result."""
    name, result = call.function.name, model.result(call)
    invocation = f"{name}({', '.join(_passed(call, a) for a in call.arguments)})"
    if not result:
        plain = [f"{invocation};"], "Py_NewRef(Py_None)"
        return ([], f"checked({invocation})") if call.can_fail else plain
    if call.with_role("list"):
        kind = f"&{result.name}_kind"
        steps = [
            "array result = {0};",
            f"bool fits = allocate_array({kind}, {invocation}, &result);",
        ]
        return [*steps, f"if (fits) {invocation};"], f"fits ? take_array({kind}, &result) : NULL"
    if outputs := call.with_role("out", "changed"):
        steps = [f"{result.c_type} result;"] * (outputs[0].role == "out")
        made = f"MAKE({result.name}, {_passed(call, outputs[0])})"
        if not call.can_fail:
            return [*steps, f"{invocation};"], made
        steps.append(f"jib_status status = {invocation};")
        return steps, f"status == JIB_OK ? {made} : checked(status)"
    made = f"MAKE({result.name}, &result)"
    if name in choices.REFUSALS:
        condition, message = choices.REFUSALS[name]
        made = f'{condition} ? fail(JIB_BAD_VALUE, "{message}") : {made}'
    return [f"{result.c_type} result = {invocation};"], made

"""The library's calls as Python names and describes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import api

from . import choices, kinds
from .kinds import Kind, Slot


@dataclass(frozen=True)
class Method:
    owner: str  # a class, or "" for the module
    name: str
    signature: str  # "(zoom: float) -> None"
    doc: str
    c_name: str
    is_property: bool = False


def wrapped() -> list[api.Call]:
    """The calls that get a generated wrapper."""
    return [c for c in api.calls() if not c.is_batch and c.function.name not in choices.UNWRAPPED]


def inputs(call: api.Call) -> list[Slot]:
    zero = None if call.laid_over else 0
    fields = [Slot(field, kinds.of_item(field), True, zero) for field in call.named_fields]
    return fields or [kinds.parameter(call, argument) for argument in call.inputs]


def result(call: api.Call) -> Kind | None:
    item = kinds.of_item(call.result) if call.result else None
    return kinds.array_of(item) if item and call.with_role("list") else item


def name_of(call: api.Call) -> str:
    return choices.NAMES.get(call.function.name, call.name)


def reworded(doc: str) -> str:
    """A header's comment, less the sentences that are true only of C."""
    names = {call.function.name: name_of(call) for call in api.calls()}
    sentences = re.split(r"(?<=\.) (?=[A-Z`])", doc)
    doc = " ".join(s for s in sentences if not re.search(r"\b[Ff]ails?\b|capacity|JIB_", s))
    doc = re.sub(r"(jib_(?:camera_)?(\w+))\(\)", lambda m: f"{names.get(m[1], m[2])}()", doc)
    return re.sub(r"NULL|-1(?= for| if)", "None", doc)


def declared(slots: list[Slot]) -> str:
    return ", ".join(slot.declared(slot.kind.takes) for slot in slots)


def method(call: api.Call) -> Method:
    name, gives = "__init__" if call.is_constructor else name_of(call), result(call)
    return Method(
        owner="" if call.is_static else kinds.of_type(str(call.owner)).gives,
        name=name,
        signature=f"({declared(inputs(call))}) -> {gives.gives if gives else None}",
        doc=reworded(call.doc),
        c_name=f"call_{call.function.name.removeprefix('jib_')}",
        is_property=call.is_property and not name.startswith("get_"),
    )


def update_options() -> list[Slot]:
    """A target's fields and the level. Programs pass the level by position, after `grounded`."""
    slots = kinds.fields("jib_target")[1:]
    level = Slot(api.Field("level", api.Type("jib_level")), kinds.of_type("jib_level"), True)
    slots.insert([slot.name for slot in slots].index("grounded") + 1, level)
    return slots


def methods_by_hand(owner: str) -> Iterator[Method]:
    saves = owner in (kinds.of_type(name).gives for name in kinds.boxes())
    for template, doc, c_name in [*choices.BY_HAND.get(owner, []), *choices.SAVING * saves]:
        name = template.partition("(")[0]
        signature = template.removeprefix(name).replace("OPTIONS", declared(update_options()))
        yield Method(owner, name, signature, doc, c_name)
    for template, doc, c_name in choices.PROPERTIES.get(owner, []):
        name, gives = template.split(": ")
        yield Method(owner, name, f"() -> {gives}", doc, c_name, is_property=True)


def methods(owner: str) -> list[Method]:
    generated = (method(call) for call in wrapped() if not call.is_constructor)
    return [*methods_by_hand(owner), *(each for each in generated if each.owner == owner)]


def constructor(struct: str) -> api.Call | None:
    return next((call for call in api.calls_of(struct) if call.is_constructor), None)


def classes() -> dict[str, tuple[str, str]]:
    """For the struct in each class of the extension: its constructor's parameters, and its help."""
    found = {}
    for name in kinds.boxes():
        init, struct = constructor(name), api.load().structs.get(name)
        doc = reworded(init.doc if init else struct.doc if struct else "")
        found[name] = declared(inputs(init)) if init else "", doc
    return found | choices.CLASSES


def class_name(struct: str) -> str:
    return "Level" if struct == "jib_level" else kinds.of_type(struct).gives


def attributes(struct: str) -> list[Slot]:
    is_open = struct in kinds.boxes() and not api.load().is_opaque(struct)
    return kinds.fields(struct) if is_open else []


def core_methods() -> list[Method]:
    """The module's functions. A record's method calls a private one, with itself first."""
    found = methods("")
    for record in kinds.records():
        owner = class_name(record.name)
        for each in methods(owner):
            signature = f"(self: {owner}, {each.signature[1:]}"
            found.append(Method("", private_name(each), signature, "", each.c_name))
    return found


def private_name(each: Method) -> str:
    return f"_{each.owner.lower()}_{each.name}"

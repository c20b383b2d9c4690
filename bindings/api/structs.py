"""What each struct is for, and the role of each of its fields."""

from dataclasses import dataclass, replace
from functools import cache

from . import conventions
from .headers import load
from .model import Field, Struct, Type


@dataclass(frozen=True)
class Member:
    """A field as other languages show it, with no count or flag beside it."""

    field: Field
    optional: bool  # may be left out
    default: conventions.Default | None  # None for zeros
    flag: str  # the bool that says whether it is given, or ""
    count: str  # the field that holds its length, or ""


def public_structs() -> list[Struct]:
    """Those whose fields a game sees."""
    hidden = (*conventions.INTERNAL, *conventions.KEYED)
    return [
        struct
        for name, struct in load().structs.items()
        if name not in hidden and not is_rig_group(name) and not load().is_opaque(name)
    ]


def is_rig_group(name: str) -> bool:
    return any(field.type.name == name for field in load().structs["jib_rig"].fields) and (
        name.startswith("jib_rig_")
    )


def has_pointers(name: str) -> bool:
    return name in load().structs and any(f.type.pointers for f in load().structs[name].fields)


def labels(name: str) -> list[Field]:
    """The text, if any, that a binding keeps beside the struct's own fields."""
    label = conventions.LABELS.get(name)
    return [Field(label[0], Type("char", 1, const=True), label[1])] if label else []


def is_stateful(name: str) -> bool:
    """Calls change it in place."""
    described = load()
    doc = described.structs[name].doc if name in described.structs else ""
    starts = f"{name}_init" in described.functions or "Starts as zeros" in doc
    return name not in conventions.INTERNAL and (starts or described.is_opaque(name))


def is_settings(name: str) -> bool:
    """A game fills it in, and no call gives one back."""
    return name in conventions.REQUIRED or (name not in _results() and not is_stateful(name))


@cache
def _results() -> set[str]:
    functions = load().functions.values()
    names = [function.returns.name for function in functions]
    names += [p.type.name for f in functions for p in f.params if p.type.pointers > p.type.const]
    for name in names:  # grows as it goes
        fields = load().structs[name].fields if name in load().structs else ()
        names += {field.type.name for field in fields} - set(names)
    return set(names)


@cache
def members(name: str) -> tuple[Member, ...]:
    """In the order in which to pass them by position."""
    every = [_member(load().structs[name], field) for field in load().structs[name].fields]
    implied = {other for member in every for other in (member.flag, member.count)}
    order = conventions.ORDER.get(name, "").split()

    def place(member: Member) -> tuple[bool, int]:
        known = member.field.name in order
        return member.optional, order.index(member.field.name) if known else len(order)

    return tuple(sorted((m for m in every if m.field.name not in implied), key=place))


def _member(struct: Struct, field: Field) -> Member:
    names, key = [other.name for other in struct.fields], f"{struct.name}.{field.name}"
    is_list = field.type.pointers or field.type.length
    count, flag = f"{field.name.removesuffix('s')}_count", f"has_{field.name}"
    needed = field.name in conventions.REQUIRED.get(struct.name, ())
    return Member(
        replace(field, doc=conventions.DOCS.get(key, field.doc)),
        optional=key in conventions.DEFAULTS or (is_settings(struct.name) and not needed),
        default=conventions.DEFAULTS.get(key),
        flag=flag if flag in names else "",
        count=count if is_list and count in names else "",
    )

"""Sentences for players, from a template and the game's own values."""

import inspect
from enum import Enum
from typing import Any

from parlour.engine.caching import cache
from parlour.engine.components import Component
from parlour.engine.errors import Mistake
from parlour.engine.secrecy import hints, layout, marked
from parlour.engine.templates import parameters
from parlour.engine.values import SCALARS, plain
from parlour.engine.views import Sight, gather, gather_list, look_piece, seen_by
from parlour.engine.wire import Json, Sentence
from parlour.engine.zones import Piece

Words = str | Sentence
"""A sentence, or its template where that has no parameters."""


class Who:
    """A seat that a sentence shows as its player's name."""

    __slots__ = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat


def say(template: str, /, **values: object) -> Sentence:
    """A translatable sentence: `say("{seat} wins {n} {n|trick|tricks}.", seat=0, n=2)`.

    A parameter named `seat` shows as its player; wrap any other seat in `Who`.
    """
    for name in parameters(template):
        if name not in values:
            raise Mistake(f"The sentence {template!r} needs `{name}`. Pass {name}=... to `say`.")
    return Sentence(
        template, {name: argument(v, is_seat=name == "seat")[0] for name, v in values.items()}
    )


def translatable(template: str) -> str:
    """Mark a template for translation where its parameters are filled in later."""
    return template


def sentence(words: Words) -> Sentence:
    if not isinstance(words, str):
        return words
    return say(words) if "{" in words else Sentence(words)


def argument(value: Any, *, is_seat: bool = False) -> Sight:
    """A value as a sentence's argument, for each viewer."""
    if type(value) in SCALARS:
        return ({"seat": value} if is_seat and type(value) is int else value), None
    if isinstance(value, Component):
        return {"component": type(value).__name__, "id": value.id, "name": value.name}, None
    if isinstance(value, Piece):
        return look_piece(value, lambda face: argument(face)[0])
    if isinstance(value, Who):
        return {"seat": value.seat}, None
    if isinstance(value, Enum):
        return {"text": enum_label(value)}, None
    if isinstance(value, Sentence):
        return plain(value), None
    if isinstance(value, list | tuple | range):
        return gather_list([argument(item, is_seat=is_seat) for item in value])
    raise Mistake(
        f"A sentence can't show a value of type {type(value).__name__}. Give it a number, a "
        "string, a seat, an enum, a component, a piece, a sentence or a list of those."
    )


def enum_label(member: Enum) -> str:
    return str(getattr(member, "label", member.name.lower().replace("_", " ")))


@cache
def docstring(thing: Any) -> str:
    """The first paragraph of a docstring. A class inherits it from the author's classes only."""
    owners = thing.__mro__ if inspect.isclass(thing) else [thing]
    for owner in owners:
        ours = owner.__module__.startswith(("parlour.engine.", "msgspec", "builtins", "typing"))
        if owner.__doc__ and (owner is thing or not ours):
            return " ".join(inspect.cleandoc(owner.__doc__).split("\n\n")[0].split())
    return ""


@cache
def _slots(kind: Any, template: str) -> tuple[tuple[str, bool, bool], ...]:
    """Each parameter: its name, whether it is a seat, and whether it is private."""
    found, (_, private, hidden) = hints(kind), layout(kind)
    for name in parameters(template):
        if name not in found or name in hidden:
            raise Mistake(
                f"The sentence {template!r} names `{name}`, which {kind.__name__} "
                + ("hides." if name in hidden else "doesn't have.")
                + f" Give it a visible field or property `{name}`, or reword the sentence.",
                at=kind,
            )
    return tuple((n, marked(found[n], "seat"), n in private) for n in parameters(template))


def check_template(kind: type, template: str) -> None:
    _slots(kind, template)


def fill(template: str, record: Any) -> Sight:
    """The arguments of a template, from the fields and properties of an event or a frame."""
    public: dict[str, Json] = {}
    parts: list[tuple[str, dict[int, Json] | None]] = []
    for name, is_seat, private in _slots(type(record), template):
        value = getattr(record, name)
        if type(value) in SCALARS and not private:
            public[name] = {"seat": value} if is_seat and type(value) is int else value
            continue
        sight = argument(value, is_seat=is_seat)
        public[name], own = (None, {record.seat: seen_by(sight, record.seat)}) if private else sight
        parts.append((name, own))
    return gather(public, parts) if parts else (public, None)

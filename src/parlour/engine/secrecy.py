"""How an author declares who may see a field."""

import sys
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, Self, TypeVar, get_args, get_origin
from typing import get_type_hints as _get_type_hints

from msgspec import Struct, structs

from parlour.engine.caching import cache
from parlour.engine.errors import Mistake

T = TypeVar("T")

Private = Annotated[T, "private"]
"""A field that only its record's `seat` sees."""

Hidden = Annotated[T, "hidden"]
"""A field that nobody sees."""

Internal = Annotated[T, "internal"]
"""A field that is no secret, but that boards have no use for."""

if TYPE_CHECKING:
    from builtins import property as shown
else:

    class shown(property):  # noqa: N801
        """A property that views include, so that a board needn't know the rule behind it."""


class Record(Struct):
    """A group of typed fields within a game's state."""

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. It shares the other fields' values."""
        return structs.replace(self, **changes)


class Layout(NamedTuple):
    """A class's fields and shown properties, by who may see them."""

    public: tuple[str, ...]
    private: tuple[str, ...]
    hidden: tuple[str, ...]


@cache
def hints(kind: type) -> dict[str, Any]:
    """The annotations of a class's fields and properties."""
    try:
        found = _get_type_hints(kind, include_extras=True)
        for name, member in _properties(kind).items():
            found[name] = _get_type_hints(member.fget, include_extras=True).get("return", Any)
    except NameError as error:
        raise Mistake(
            f"An annotation of {kind.__name__} can't be read: {error}. Import that name at the "
            f"top of {sys.modules[kind.__module__].__name__}, outside `if TYPE_CHECKING`.",
            at=kind,
        ) from error
    return found


def marked(hint: Any, mark: str) -> bool:
    """Whether the mark is anywhere in the annotation, as in `list[Seat] | None`."""
    if get_origin(hint) is Annotated and mark in hint.__metadata__:
        return True
    return any(marked(inner, mark) for inner in get_args(hint))


@cache
def layout(kind: type[Struct]) -> Layout:
    derived = [name for name, member in _properties(kind).items() if isinstance(member, shown)]
    found = hints(kind)
    names = [*kind.__struct_fields__, *derived]
    for name in names:
        _refuse_idle_marks(found[name], set())
    hidden = [name for name in names if marked(found[name], "hidden")]
    private = [name for name in names if name not in hidden and marked(found[name], "private")]
    if private and not hasattr(kind, "seat"):
        raise Mistake(
            f"{kind.__name__}.{private[0]} is Private, but to whom? Add `seat: Seat` to "
            f"{kind.__name__}, or use Hidden.",
            at=kind,
        )
    secret = {*hidden, *private}
    public = [name for name in names if name not in secret and not marked(found[name], "internal")]
    return Layout(tuple(public), tuple(private), tuple(hidden))


def _refuse_idle_marks(hint: Any, seen: set[type]) -> None:
    """A NamedTuple or a TypedDict is shown whole, as any tuple or dict is."""
    inner = list(get_args(hint))
    if isinstance(hint, type) and issubclass(hint, tuple | dict) and hint not in seen:
        seen.add(hint)
        for name, part in hints(hint).items():
            if marked(part, "private") or marked(part, "hidden"):
                raise Mistake(
                    f"{hint.__name__}.{name} would be shown to everyone. Make {hint.__name__} a "
                    "Record, whose fields can be secret.",
                    at=hint,
                )
            inner.append(part)
    for part in inner:
        _refuse_idle_marks(part, seen)


def _properties(kind: type) -> dict[str, property]:
    members = {name: m for base in reversed(kind.__mro__) for name, m in vars(base).items()}
    return {name: member for name, member in members.items() if isinstance(member, property)}


__all__ = ["Hidden", "Internal", "Private", "Record", "hints", "layout", "marked", "shown"]

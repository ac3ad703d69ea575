"""Actions: what a seat may do at a decision, and with which arguments."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any, Never, TypeVar

from parlour.engine.caching import cache
from parlour.engine.choices import NOTHING, Domain, One, Text
from parlour.engine.errors import IllegalMove, Mistake
from parlour.engine.sentences import Words, docstring, say, sentence
from parlour.engine.values import plain
from parlour.engine.wire import Json, Move, Sentence

F = TypeVar("F", bound=Callable[..., Any])

Arguments = dict[str, Any]


def action(
    *bare: Never,
    unless: Callable[[Any, Any], Words | None] | None = None,
    **domains: Callable[..., Any],
) -> Callable[[F], F]:
    """Make a method of a decision something that its seat may do. Its docstring is its label.

    Each parameter gets a function `(self, g)` that returns its domain, and that may also take
    earlier parameters, by name. `unless(self, g)` gives the reason why the action is unavailable,
    or None.
    """
    if bare:
        raise Mistake("`@action` needs its brackets: @action() or @action(card=cards).", at=bare[0])

    def declare(method: F) -> F:
        vars(method)["action"] = Action(method, domains, unless)
        return method

    return declare


class Action:
    def __init__(
        self,
        method: Callable[..., Any],
        domains: dict[str, Callable[..., Any]],
        unless: Callable[[Any, Any], Words | None] | None,
    ) -> None:
        self.name = method.__name__
        self.label = Sentence(docstring(method).rstrip(".") or _humanise(self.name))
        self.params = list(inspect.signature(method).parameters)[2:]
        self.method = method
        self._names = set(self.params)
        self._unless = unless
        if set(self.params) != set(domains):
            odd = min(set(self.params) ^ set(domains))
            raise Mistake(
                f"`{odd}` must be both a parameter of the action `{self.name}` and a domain, as "
                f"in @action({odd}=...).",
                at=method,
            )
        self._domains = [domains[name] for name in self.params]
        self._only = self._domains[0] if len(domains) == 1 else None
        self._needs = [self._earlier(index) for index in range(len(self.params))]

    def _earlier(self, index: int) -> list[str]:
        needs = list(inspect.signature(self._domains[index]).parameters)[2:]
        for name in needs:
            if name not in self.params[:index]:
                raise Mistake(
                    f"The domain of `{self.params[index]}` takes `{name}`, which isn't an earlier "
                    f"parameter of `{self.name}`. Reorder or rename the parameters.",
                    at=self.method,
                )
        return needs

    def domain(self, frame: Any, g: Any, chosen: Arguments) -> Domain[Any]:
        """The domain of the parameter that follows those chosen."""
        index = len(chosen)
        needs = self._needs[index]
        make = self._domains[index]
        found = make(frame, g, *[chosen[name] for name in needs]) if needs else make(frame, g)
        if type(found) is not One and not isinstance(found, Domain):
            raise Mistake(
                f"The domain of `{self.params[index]}` is a {type(found).__name__}. Return One, "
                "Many, Number, Path, Text or Custom, as in One(options).",
                at=make,
            )
        return found

    def forbidden(self, frame: Any, g: Any) -> Sentence | None:
        why = self._unless and self._unless(frame, g)
        return sentence(why) if why else None

    def dead_end(self, frame: Any, g: Any, chosen: Arguments) -> Sentence | None:
        """Why the arguments chosen so far can't be completed, or None if they can."""
        if len(chosen) == len(self.params):
            return None
        domain = self.domain(frame, g, chosen)
        if domain.is_empty():
            return domain.why_not()
        if len(chosen) + 1 == len(self.params):
            return None
        name, why = self.params[len(chosen)], None
        for value in domain.values():
            why = self.dead_end(frame, g, {**chosen, name: value})
            if why is None:
                break
        return why

    def parse(
        self, frame: Any, g: Any, raw: dict[str, Json], texts: list[str] | None = None
    ) -> Arguments:
        """Check the first `len(raw)` arguments, and turn them into the game's values."""
        if self._unless and (why := self.forbidden(frame, g)):
            raise IllegalMove(why)
        if raw and self._only and type(only := self._only(frame, g)) is One:
            return {self.params[0]: only.parse(raw[self.params[0]])}
        chosen: Arguments = {}
        for name in self.params[: len(raw)]:
            domain = self.domain(frame, g, chosen)
            chosen[name] = domain.parse(raw[name])
            if texts is not None and type(domain) is Text:
                texts.append(chosen[name])
        return chosen

    def check_names(self, raw: dict[str, Json], *, whole: bool = True) -> None:
        if raw.keys() != (self._names if whole else set(self.params[: len(raw)])):
            why = say(
                "The action {action} takes {names}.",
                action=self.name,
                names=self.params or say("no arguments"),
            )
            raise IllegalMove(why, "malformed_move")

    def every(self, frame: Any, g: Any) -> Iterator[Arguments]:
        if not self.forbidden(frame, g):
            yield from self._completions(frame, g, {})

    def _completions(self, frame: Any, g: Any, chosen: Arguments) -> Iterator[Arguments]:
        if len(chosen) == len(self.params):
            yield chosen
            return
        name, values = self.params[len(chosen)], self.domain(frame, g, chosen).values()
        if len(chosen) + 1 == len(self.params):
            yield from ({**chosen, name: value} for value in values)
            return
        for value in values:
            yield from self._completions(frame, g, {**chosen, name: value})

    def moves(self, frame: Any, g: Any, decision: int | None) -> Iterable[Move]:
        """A list where that is sure to be short, and otherwise lazy."""
        if self._only and not self._unless:
            domain = self._only(frame, g)
            if type(domain) is One:
                action, name = self.name, self.params[0]
                return [
                    Move(action, {name: value if type(value) is str else plain(value)}, decision)
                    for value in domain.values()
                ]
        return (self.move(arguments, decision) for arguments in self.every(frame, g))

    def move(self, arguments: Arguments, decision: int | None = None) -> Move:
        return Move(self.name, {name: plain(value) for name, value in arguments.items()}, decision)

    def sample(self, frame: Any, g: Any, random: Random) -> Arguments | None:
        """Legal arguments at random, or None if the action is unavailable."""
        if self._unless and self._unless(frame, g):
            return None
        if self._only and isinstance(domain := self._only(frame, g), Domain):
            value = domain.sample(random)
            return None if value is NOTHING else {self.params[0]: value}
        return self._sample(frame, g, random, {}) if self.params else {}

    def _sample(self, frame: Any, g: Any, random: Random, chosen: Arguments) -> Arguments | None:
        domain = self.domain(frame, g, chosen)
        if (value := domain.sample(random)) is NOTHING:
            return None
        name = self.params[len(chosen)]
        first = {**chosen, name: value}
        if len(first) == len(self.params):
            return first
        if (found := self._sample(frame, g, random, first)) is not None:
            return found
        others = domain.values()
        if isinstance(domain, One):
            others = random.sample(options := domain.options, len(options))
        attempts = (self._sample(frame, g, random, {**chosen, name: value}) for value in others)
        return next((found for found in attempts if found is not None), None)


@cache
def actions_of(kind: type) -> dict[str, Action]:
    members = {name: m for base in reversed(kind.__mro__) for name, m in vars(base).items()}
    found = {name: getattr(member, "action", None) for name, member in members.items()}
    return {name: action for name, action in found.items() if isinstance(action, Action)}


def _humanise(name: str) -> str:
    return name.strip("_").replace("_", " ").capitalize()

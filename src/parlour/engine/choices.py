"""Domains: the values that a parameter of an action may take.

The one description checks a move, lists the moves, picks one at random and tells the board
what can be tapped.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from itertools import combinations, permutations
from random import Random
from typing import TYPE_CHECKING, Final, Generic, TypeVar

from msgspec import Struct

from parlour.engine.components import Component
from parlour.engine.errors import IllegalMove
from parlour.engine.sentences import Words, argument, say, sentence
from parlour.engine.values import SCALARS, plain, same
from parlour.engine.views import look
from parlour.engine.wire import Choice, Json, Sentence

T = TypeVar("T")

LONGEST_TEXT = 2000
LONGEST_PATH = 1000


class Nothing(Enum):
    NOTHING = "nothing"


NOTHING: Final = Nothing.NOTHING


class Domain(Generic[T]):
    """`ask` is the question put to the player, and `otherwise` the reason for a refusal."""

    __slots__ = ()

    if TYPE_CHECKING:
        ask: Words | None
        otherwise: Words | None

    def parse(self, raw: Json) -> T:
        """The value that a player's JSON stands for. Raises `IllegalMove` if there is none."""
        raise NotImplementedError

    def values(self) -> Iterable[T]:
        """Every value, lazily; where they can't be listed, some examples."""
        raise NotImplementedError

    def sample(self, random: Random) -> T | Nothing:
        """A value at random, or `NOTHING` if there is none."""
        options = list(self.values())
        return random.choice(options) if options else NOTHING

    def describe(self, param: str) -> Choice:
        raise NotImplementedError

    def is_empty(self) -> bool:
        return all(False for _ in self.values())

    def why_not(self) -> Sentence:
        return sentence(self.otherwise) if self.otherwise else say("That isn't a choice now.")

    def _question(self) -> Sentence | None:
        return sentence(self.ask) if self.ask else None


# A struct, and lazy, because a search makes one for each move that it plays.
class One(Struct, Domain[T]):
    """One of some options.

    `unless` gives the reason why an option is ruled out, or None: the rule is stated once, and
    both filters and explains. `label` names an option, and `note` gives the board anything else
    about it, such as its cost. `explain` gives the reason why a string is no candidate, or None
    for `otherwise`. Only a refusal calls it, so it suits a board with many illegal squares.
    """

    candidates: Iterable[T]
    unless: Callable[[T], Words | None] | None = None
    otherwise: Words | None = None
    ask: Words | None = None
    label: Callable[[T], object] | None = None
    note: Callable[[T], object] | None = None
    explain: Callable[[str], Words | None] | None = None

    @property
    def options(self) -> list[T]:
        """The candidates that aren't ruled out."""
        unless = self.unless
        return [option for option in self._all() if not unless(option)] if unless else self._all()

    def _all(self) -> list[T]:
        if type(self.candidates) is not list:
            self.candidates = list(self.candidates)
        return self.candidates

    def parse(self, raw: Json) -> T:
        for option in self._all():
            if option == raw if type(option) is str else same(plain(option), raw):
                if self.unless and (why := self.unless(option)):
                    raise IllegalMove(sentence(why))
                return option
        why = self.explain(raw) if self.explain and type(raw) is str else None
        raise IllegalMove(sentence(why) if why else Domain.why_not(self))

    def values(self) -> list[T]:
        return _distinct(self.options if self.unless else self._all())

    def sample(self, random: Random) -> T | Nothing:
        left = self.candidates if type(self.candidates) is list else self._all()
        if self.unless is None:
            return left[int(random.random() * len(left))] if left else NOTHING
        left = left.copy()
        while left:
            option = left.pop(int(random.random() * len(left)))
            if not self.unless(option):
                return option
        return NOTHING

    def is_empty(self) -> bool:
        """Whether there is no option. It stops at the first that it finds."""
        return all(map(self.unless, self._all())) if self.unless else not self._all()

    def why_not(self) -> Sentence:
        unless = self.unless
        reasons = [sentence(why) for why in map(unless, self._all()) if why] if unless else []
        if reasons and reasons.count(reasons[0]) == len(reasons):
            return reasons[0]
        return Domain.why_not(self)

    def describe(self, param: str) -> Choice:
        return self.describe_these(self.values(), param)

    def describe_these(self, options: Sequence[T], param: str) -> Choice:
        simple = SCALARS.issuperset(map(type, options))
        shown = list(options) if simple else [plain(option) for option in options]
        choice = Choice(param, "one", self._question(), shown)
        if self.label:
            choice.labels = [argument(self.label(option))[0] for option in options]
        elif not simple and any(isinstance(option, Component | Enum) for option in options):
            choice.labels = [argument(option)[0] for option in options]
        if self.note:
            choice.notes = [look(self.note(option))[0] for option in options]
        return choice


class Many(Domain[list[T]]):
    """From `least` to `most` of some options; by default exactly `least`.

    An option that is given twice may be picked twice. `unless`, `label` and `note` are as
    for `One`.
    """

    def __init__(
        self,
        candidates: Iterable[T],
        least: int,
        most: int | None = None,
        *,
        ordered: bool = False,
        unless: Callable[[T], Words | None] | None = None,
        otherwise: Words | None = None,
        ask: Words | None = None,
        label: Callable[[T], object] | None = None,
        note: Callable[[T], object] | None = None,
    ) -> None:
        self._each = One(
            candidates, unless=unless, otherwise=otherwise, ask=ask, label=label, note=note
        )
        self._options = self._each.options
        self._least, self._ordered = least, ordered
        self._most = min(least if most is None else most, len(self._options))
        self.otherwise, self.ask = otherwise, ask

    def parse(self, raw: Json) -> list[T]:
        if self.is_empty():
            raise IllegalMove(self.why_not())
        if not isinstance(raw, list) or not self._least <= len(raw) <= self._most:
            if self._least == self._most:
                raise IllegalMove(say("Choose exactly {n}.", n=self._least))
            raise IllegalMove(say("Choose from {a} to {b}.", a=self._least, b=self._most))
        picked = [self._each.parse(item) for item in raw]
        options = self._options
        if any(picked.count(item) > options.count(item) for item in picked):
            raise IllegalMove(say("The same one can't be chosen twice."))
        return picked if self._ordered else sorted(picked, key=options.index)

    def values(self) -> Iterator[list[T]]:
        options = self._options
        # Copies get one number, so that picking either counts as the same choice.
        numbers = sorted(options.index(option) for option in options)
        for count in range(self._least, self._most + 1):
            for picks in _picks(numbers, count, ordered=self._ordered):
                yield [options[number] for number in picks]

    def sample(self, random: Random) -> list[T] | Nothing:
        if self.is_empty():
            return NOTHING
        options = self._options
        picked = random.sample(options, random.randint(self._least, self._most))
        return picked if self._ordered else sorted(picked, key=options.index)

    def is_empty(self) -> bool:
        return self._most < self._least

    def describe(self, param: str) -> Choice:
        choice = self._each.describe_these(self._options, param)
        choice.kind, choice.ordered = "many", self._ordered
        choice.least, choice.most = self._least, self._most
        return choice


class Number(Domain[int]):
    """A whole number from `least` to `most`."""

    def __init__(
        self, least: int, most: int, *, otherwise: Words | None = None, ask: Words | None = None
    ) -> None:
        self._least, self._most, self.otherwise, self.ask = least, most, otherwise, ask

    def parse(self, raw: Json) -> int:
        if type(raw) is int and self._least <= raw <= self._most:
            return raw
        if self.otherwise or self.is_empty():
            raise IllegalMove(self.why_not())
        raise IllegalMove(say("Choose a number from {a} to {b}.", a=self._least, b=self._most))

    def values(self) -> range:
        return range(self._least, self._most + 1)

    def sample(self, random: Random) -> int | Nothing:
        return random.randint(self._least, self._most) if self._least <= self._most else NOTHING

    def describe(self, param: str) -> Choice:
        return Choice(param, "number", self._question(), least=self._least, most=self._most)


class Path(Domain[list[T]]):
    """Steps in order, each depending on those before it.

    `step` gives the domain of the next step from the steps so far. The path may stop where
    `can_end` allows: by default after any step. Steps that lead to no such place aren't offered.
    """

    def __init__(
        self,
        step: Callable[[list[T]], One[T]],
        *,
        can_end: Callable[[list[T]], bool] = bool,
        otherwise: Words | None = None,
    ) -> None:
        self._step, self._can_end, self.otherwise, self.ask = step, can_end, otherwise, None

    def parse(self, raw: Json) -> list[T]:
        steps = self.parse_start(raw)
        if not self._can_end(steps):
            raise IllegalMove(sentence(self.otherwise or say("You can't stop there.")))
        return steps

    def parse_start(self, raw: Json) -> list[T]:
        if not isinstance(raw, list) or len(raw) > LONGEST_PATH:
            raise IllegalMove(say("Give a list of at most {n} steps.", n=LONGEST_PATH))
        steps: list[T] = []
        for item in raw:
            steps = [*steps, self._step(steps).parse(item)]
        return steps

    def values(self) -> Iterator[list[T]]:
        return self._endings([])

    def sample(self, random: Random) -> list[T] | Nothing:
        steps: list[T] = []
        while onward := self.onward(steps):
            pick = random.randrange(len(onward) + self._can_end(steps))
            if pick == len(onward) or (len(steps) >= LONGEST_PATH and self._can_end(steps)):
                break
            steps = [*steps, onward[pick]]
        return steps if self._can_end(steps) else NOTHING

    def why_not(self) -> Sentence:
        return sentence(self.otherwise) if self.otherwise else self._step([]).why_not()

    def describe(self, param: str) -> Choice:
        return self.describe_after([], self.onward([]), param)

    def describe_after(self, steps: list[T], onward: list[T], param: str) -> Choice:
        choice = self._step(steps).describe_these(onward, param)
        choice.kind, choice.can_end = "path", self._can_end(steps)
        return choice

    def onward(self, steps: list[T]) -> list[T]:
        options = self._step(steps).values()
        return [step for step in options if any(True for _ in self._endings([*steps, step]))]

    def _endings(self, steps: list[T]) -> Iterator[list[T]]:
        if self._can_end(steps):
            yield steps
        for step in self._step(steps).values():
            yield from self._endings([*steps, step])


class Text(Domain[str]):
    """A player's own words, on one line. Bots and `parlour check` write the `examples`."""

    def __init__(
        self,
        *,
        examples: Sequence[str],
        least: int = 1,
        most: int = 200,
        unless: Callable[[str], Words | None] | None = None,
        ask: Words | None = None,
    ) -> None:
        self._examples, self._unless = examples, unless
        self._least, self._most = least, min(most, LONGEST_TEXT)
        self.otherwise, self.ask = None, ask

    def parse(self, raw: Json) -> str:
        fits = isinstance(raw, str) and len(raw) <= 4 * LONGEST_TEXT
        text = unicodedata.normalize("NFC", " ".join(raw.split())) if fits else ""
        if not fits or not self._least <= len(text) <= self._most:
            raise IllegalMove(say("Write from {a} to {b} characters.", a=self._least, b=self._most))
        if any(map(_is_control, text)):
            raise IllegalMove(say("The text has an invisible control character in it."))
        if self._unless and (why := self._unless(text)):
            raise IllegalMove(sentence(why))
        return text

    def values(self) -> list[str]:
        return [text for text in self._examples if not (self._unless and self._unless(text))]

    def is_empty(self) -> bool:
        return False

    def describe(self, param: str) -> Choice:
        return Choice(param, "text", self._question(), least=self._least, most=self._most)


class Custom(Domain[T]):
    """Values too many or too odd to list, such as layouts of fences.

    `parse` turns a player's JSON into a value or raises `IllegalMove`. `suggest` gives some
    legal values, best first, and at least one if there is any: the board offers them, and bots
    choose among them.
    """

    def __init__(
        self,
        parse: Callable[[Json], T],
        suggest: Callable[[], Iterable[T]],
        *,
        otherwise: Words | None = None,
        ask: Words | None = None,
    ) -> None:
        self._parse, self._suggest, self.otherwise, self.ask = parse, suggest, otherwise, ask

    def parse(self, raw: Json) -> T:
        try:
            return self._parse(raw)
        except (TypeError, ValueError, LookupError) as error:
            # JSON of the wrong shape is the player's fault, not the rules'.
            raise IllegalMove(self.why_not()) from error

    def values(self) -> Iterable[T]:
        return self._suggest()

    def describe(self, param: str) -> Choice:
        return Choice(param, "custom", self._question(), [plain(v) for v in self._suggest()])


def _picks(numbers: list[int], count: int, *, ordered: bool) -> Iterator[tuple[int, ...]]:
    """Each way to pick from sorted numbers once, in a time that copies don't multiply."""
    if not count or len(set(numbers)) == len(numbers):
        yield from (permutations if ordered else combinations)(numbers, count)
        return
    for first in dict.fromkeys(numbers):
        at = numbers.index(first)
        rest = numbers[:at] + numbers[at + 1 :] if ordered else numbers[at + 1 :]
        if len(rest) >= count - 1:
            yield from ((first, *picks) for picks in _picks(rest, count - 1, ordered=ordered))


def _distinct(options: list[T]) -> list[T]:
    try:
        return list(dict.fromkeys(options))
    except TypeError:
        return [option for index, option in enumerate(options) if option not in options[:index]]


def _is_control(character: str) -> bool:
    overrides = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return overrides or unicodedata.category(character) in {"Cc", "Cs"}

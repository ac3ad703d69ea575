"""Where cards have their say. Each gets the village and its owner first."""

from collections.abc import Callable, Collection
from typing import Literal, NamedTuple

from parlour.parts import Goods, Hook, Modifier

from .components import SPACES, Card, Space
from .state import Player, Village
from .tasks import Deal, Effect, Kind


class Job(NamedTuple):
    """Something that is to be paid for, or has been done."""

    kind: Kind
    material: str = ""
    """Of a room, or of the house after a renovation."""
    was: str = ""
    """Of the house before a renovation."""
    size: int = 1
    """How many fences, or the spaces of a new pasture."""
    again: bool = False
    """Whether the same action has done so before."""


class Oven(NamedTuple):
    food: int
    most: int = 99


class Workshop(NamedTuple):
    good: str
    steps: tuple[int, ...]
    """How much of it buys each point at the end."""


# Asked of the card itself.
NEEDS = Hook[[Village, Player], Literal[True]](Card)
PRICES = Hook[[Village, Player], list[Goods]](Card)
PLAYED = Hook[[Village, Player], Effect](Card)
ACCEPTED = Hook[[Village, Player], Effect](Card)
"""After one of its exchanges, which is then counted as a use."""
FIELD_FOR = Hook[[], str](Card)
"""The only crop of a card that is a field."""

# Things that happen.
USING = Hook[[Village, Player, Space], Effect](Card)
USED = Hook[[Village, Player, Space], Effect](Card)
"""At the end of the turn."""
ANYONE_USING = Hook[[Village, Player, Space, Player], dict[int, Effect]](Card)
"""It answers for each seat that gets something."""
DONE = Hook[[Village, Player, Job], Effect](Card)
ONCE = Hook[[Village, Player], Effect](Card)
"""Asked after every change, until it answers."""
ROUND_START = Hook[[Village, Player], Effect](Card)
GOING_HOME = Hook[[Village, Player], Effect](Card)
FIELD_PHASE = Hook[[Village, Player], Effect](Card)
"""Before the crops come in."""
FEEDING = Hook[[Village, Player], Effect](Card)

# Prices: another in place of the usual one, then swaps, then discounts.
INSTEAD = Hook[[Village, Player, Job], Goods](Card)
SWAPS = Hook[[Village, Player, Job], list[Modifier]](Card)
DISCOUNTS = Hook[[Village, Player, Job], Modifier](Card)

# What is allowed.
EXCHANGES = Hook[[Village, Player], list[Deal]](Card)
OVENS = Hook[[], Oven](Card)
RENOVATES_TO = Hook[[Player], str](Card)
STOPS_RENOVATING = Hook[[], Literal[True]](Card)
SHIFTS_CROPS = Hook[[], Literal[True]](Card)
SHARES = Hook[[Village, Player, Space], Literal[True]](Card)
"""Whether a space that is taken may be used."""
GOES_AGAIN = Hook[[Village, Space], Collection[Space]](Card)
"""Where a second person may go at once."""
BEDS = Hook[[], int](Card)
PETS = Hook[[Player], int](Card)
PASTURE_ROOM = Hook[[], int](Card)

# Points.
BONUS = Hook[[Village, Player], int](Card)
BONUS_FOR_ALL = Hook[[Village, Player], int](Card)
"""Asked about every player, whoever owns it."""
WORKSHOPS = Hook[[], Workshop](Card)


def spaces(*names: str) -> set[Space]:
    """By their English names: some differ with the number of players."""
    return {space for space in SPACES if space.name in names}


def piling(good: str) -> set[Space]:
    return {space for space in SPACES if good in space.piles}


def on_play(card: str, effect: Effect) -> None:
    PLAYED[card] = lambda g, me: effect


def on_use(
    card: str,
    where: set[Space],
    effect: Effect | Callable[[Village, Player], Effect | Literal[False]],
) -> None:
    USING[card] = lambda g, me, at: at in where and (effect(g, me) if callable(effect) else effect)


def reached(amount: int, steps: tuple[int, ...]) -> int:
    return sum(amount >= step for step in steps)


MARKETS = spaces("Sheep Market", "Pig Market", "Cattle Market")

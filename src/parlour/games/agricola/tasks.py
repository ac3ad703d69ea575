"""What a player has been allowed to do, and what cards can bring about.

Deals and tasks are shared, so they are replaced and never changed.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from parlour import Record
from parlour.parts import Goods

from .components import Card, Space

Kind = Literal[
    "plow", "sow", "bake", "reap", "room", "stable", "fence", "renovate", "major", "minor",
    "occupation", "child", "urgent_child", "deal",
]  # fmt: skip


class Deal(Record, omit_defaults=True):
    gain: Goods
    pay: Goods = {}
    card: Card | None = None
    onto: Space | None = None
    """Where the payment is put."""


class Task(Record, omit_defaults=True):
    kinds: tuple[Kind, ...]
    """One of these may be done."""
    many: bool = False
    fee: Goods | None = None
    """In place of the usual price."""
    then: tuple[Kind, ...] = ()
    deals: tuple[Deal, ...] = ()
    places: tuple[str, ...] = ()
    """The fields that may be reaped."""
    largest: int | None = None
    """Of the one pasture that may be fenced."""
    card: Card | None = None
    owed: bool = False
    """One of the tasks that are owed must be done before the turn ends."""
    begun: bool = False

    def given_by(self, card: Card | None) -> "Task":
        deals = tuple(deal.but(card=card) for deal in self.deals)
        return self.but(card=card, deals=deals)


class Later(NamedTuple):
    rounds: Sequence[int]
    goods: Goods


class Points(NamedTuple):
    amount: int


Effect: TypeAlias = Goods | Task | Later | Points | list["Effect"]


def may(*kinds: Kind, fee: Goods | None = None) -> Task:
    return Task(kinds, fee=fee)


def may_trade(pay: Goods, gain: Goods, onto: Space | None = None) -> Task:
    return Task(("deal",), deals=(Deal(gain, pay, onto=onto),))


def one_of(*gains: Goods) -> Task:
    return Task(("deal",), deals=tuple(Deal(gain) for gain in gains))

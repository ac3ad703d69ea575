"""How Wakhan ranks cards and rivals, and reads her arrows."""

from collections.abc import Sequence
from typing import TypeVar

from .. import standing
from ..components import Card
from ..state import WAKHAN, Pamir

T = TypeVar("T")


def red(g: Pamir) -> int:
    """0 for top or left, and 1 for bottom or right."""
    return g.schemes.top.rows[g.schemed.top.red]


def black(g: Pamir) -> int:
    return g.schemes.top.columns[g.schemed.top.black]


def by_arrow(g: Pamir, tied: Sequence[T]) -> T:
    return tied[-red(g)]


def priority(g: Pamir, card: Card) -> tuple[int, ...]:
    dominant = standing.dominant(g) or "nobody"
    return (
        *(card not in g.leaders[WAKHAN].court, card.suit == g.favored),
        *(card.patriot == dominant, card.prize == dominant, bool(card.patriot)),
        *(card.places("leverage"), card.rank, card.number),
    )


def ranked(g: Pamir, cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: priority(g, card), reverse=True)


def spies_on(g: Pamir, card: Card) -> tuple[int, int]:
    """Hers, and the most of any rival."""
    rivals = (g.count("spy", card.id, seat) for seat in g.seats)
    return g.count("spy", card.id, WAKHAN), max(rivals)


def dearness(g: Pamir, card: Card) -> tuple[int, ...]:
    """The lowest is discarded first."""
    all_spies = sum(token.at == card.id for token in g.tokens)
    excess = max(0, all_spies - 2 * g.count("spy", card.id, WAKHAN))
    return (
        *(
            card.suit == "political",
            bool(card.patriot),
            card.places("leverage"),
            -excess,
            all_spies,
        ),
        *(card.rank, card.suit == g.favored, card.number),
    )

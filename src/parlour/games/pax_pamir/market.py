"""Buying from the market, and paying onto it."""

from parlour import Plan, Words, say

from . import events, hooks
from .components import Card, Power
from .state import Leader, Pamir, Stall


def _find(g: Pamir, card: Card) -> tuple[int, int]:
    column, row = divmod([stall.card for stall in g.stalls].index(card), 2)
    return row, column


def stall_of(g: Pamir, card: Card) -> Stall:
    row, column = _find(g, card)
    return g.market[row][column]


def on_offer(g: Pamir) -> list[Card]:
    return [stall.card for stall in g.stalls if stall.card]


def _each(g: Pamir, leader: Leader, card: Card) -> int:
    return 0 if hooks.FREE(g.powers(leader), card) else 2 if g.favored == "military" else 1


def price(g: Pamir, leader: Leader, card: Card) -> int:
    return _find(g, card)[1] * _each(g, leader, card)


def is_withdrawn(card: Card | None) -> bool:
    return bool(card and card.bought and card.bought in hooks.WITHDRAWN)


def barred(g: Pamir, leader: Leader, card: Card) -> Words | None:
    if is_withdrawn(card):
        return say("That card can't be bought.")
    if stall_of(g, card).tipped:
        return say("You have put a rupee on that card in this turn.")
    cost = price(g, leader, card)
    return say("That takes {n} {:rupee}.", n=cost) if cost > leader.rupees else None


def _tip(stall: Stall, rupees: int) -> None:
    if rupees and stall.card and not is_withdrawn(stall.card):
        stall.rupees, stall.tipped = stall.rupees + rupees, True


def buy(g: Pamir, leader: Leader, card: Card) -> None:
    (row, column), each, stall = _find(g, card), _each(g, leader, card), stall_of(g, card)
    for own, other in zip(g.market[row][:column], g.market[1 - row], strict=False):
        _tip(own if own.card else other, each)
    leader.rupees += stall.rupees - column * each
    g.emit(events.Bought(leader.who, card, column * each, stall.rupees))
    stall.card, stall.rupees = None, 0


def spend(g: Pamir, leader: Leader, pairs: int, earlier: int = 0) -> None:
    """For an action: a rupee on each row, from the right, after the pairs that it has paid."""
    leader.rupees -= 2 * pairs
    for row in g.market:
        for stall in [one for one in reversed(row) if one.card][earlier : earlier + pairs]:
            _tip(stall, 1)


def happen(g: Pamir, leader: Leader, power: Power | None, *, bought: bool) -> list[Plan]:
    if power is None:
        return []
    g.emit(events.Happened(power))
    if power.lasting and power not in hooks.HAPPENS:
        (leader.lasting if bought else g.lasting).append(power)
    return hooks.HAPPENS([power], g, leader)

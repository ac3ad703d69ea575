"""Dominance Checks, and the market's upkeep that can bring them on."""

from parlour import Finish, Next, Plan, Row, Sentence, Step, say

from . import events, hooks, market, pieces, standing
from .components import Card, Term
from .placing import Settle
from .state import WAKHAN, Leader, Pamir

CHECKS, WINNING_LEAD = 4, 4


def check(g: Pamir, cards: int = 1) -> None:
    g.checks += cards
    coalition = standing.dominant(g)
    g.emit(events.Checked(Term.named(coalition) if coalition else None))
    for who, points in standing.awards(g, final=g.checks == CHECKS).items():
        if points:
            g.leaders[who].points += points
            g.emit(events.Scored(who, points))
            if who != WAKHAN:
                g.tally("influence" if coalition else "cylinders", who, points)
    *_, second, best = sorted(leader.points for leader in g.leaders)
    if g.checks == CHECKS or best - second >= WINNING_LEAD:
        g.jump(_result(g))
    if coalition:
        g.tokens = [token for token in g.tokens if isinstance(token.whose, int)]
    g.lasting = []
    for leader in g.leaders:
        leader.lasting = []
        for token in (one for some in hooks.AFTER_CHECK(g.powers(leader)) for one in some):
            if g.has_spare(token.whose):
                pieces.place(g, token)


def _merit(leader: Leader) -> tuple[int, ...]:
    return leader.points, leader.stars("military"), leader.rupees


def _result(g: Pamir) -> Finish:
    people, wakhan = g.leaders[: len(g.seats)], g.leaders[len(g.seats) :]
    beaten = bool(wakhan) and _merit(wakhan[0]) > max(map(_merit, people))
    reason: Sentence | None = None
    if wakhan:
        reason = say("Wakhan has {points} {points|point|points}.", points=wakhan[0].points)
    elif g.checks < CHECKS:
        reason = say("A lead of 4 points ends the game.")
    return Finish(
        [leader.points for leader in people],
        breakdown=[Row("Dominance Checks", [leader.points for leader in people])],
        tiebreaks=[
            Row("Military stars", [leader.stars("military") for leader in people]),
            Row("Rupees", [leader.rupees for leader in people]),
        ],
        winners=[] if beaten else None,
        reason=reason,
    )


def resolve(g: Pamir, leader: Leader, card: Card, *, bought: bool) -> list[Plan]:
    """An event or a check that has left the market."""
    if card.kind == "check":
        check(g)
    return [
        *market.happen(g, leader, card.bought if bought else card.discarded, bought=bought),
        Settle(),
    ]


class Upkeep(Step):
    who: int

    def run(self, g: Pamir) -> Next:
        for stall in g.stalls[:2]:
            if (card := stall.card) and card.kind != "court":
                stall.card = None
                return [*resolve(g, g.leaders[self.who], card, bought=False), self]
        refill(g)
        return None


def refill(g: Pamir) -> None:
    for row in g.market:
        cards = [(stall.card, stall.rupees) for stall in row if stall.card]
        for stall in row:
            stall.rupees, stall.card, stall.tipped = 0 if stall.card else stall.rupees, None, False
        for stall, (card, rupees) in zip(row, cards, strict=False):
            stall.card, stall.rupees = card, stall.rupees + rupees
    for stall in g.stalls:
        if stall.card is None and g.deck:
            g.deck.show(card := g.deck.top)
            g.deck.remove(card)
            stall.card = card
            if len(due := [one for one in g.stalls if one.card and one.card.kind == "check"]) > 1:
                for one in due:
                    one.card = None
                check(g, len(due))
                refill(g)
                return
        if market.is_withdrawn(stall.card):
            stall.rupees = 0

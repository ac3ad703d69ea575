"""The rules of Pax Pamir, second edition: the set-up and the round of turns."""

from typing import Any

from parlour import About, Hand, Next, One, Pile, Record, Step, Words, Zone, action, shown

from . import cards, checks, events, standing  # noqa: F401
from .components import CARDS, COALITIONS, REGIONS, SCHEMES, Card, Term
from .placing import Asked, Discard, Station
from .state import COLUMNS, WAKHAN, Leader, Pamir, Stall
from .turns import Turn
from .wakhan import turn as wakhan

_PILES = [(0, 0), (0, 2), (1, 1), (1, 1), (1, 1), (1, 1)]
"""Checks and other events, from the top of the deck."""


class Standing(Record):
    influence: int
    cylinders: int
    court_limit: int
    hand_limit: int
    award: int
    """What a check would score now."""
    favored: list[Card]


class PaxPamir(Pamir):
    """Lead an Afghan faction through the Great Game, and be loyal to the winning side in time."""

    about = About(
        "Pax Pamir",
        players=[1, 2, 3, 4, 5],
        minutes=75,
        seconds=30,
        credit="Designed by Cole Wehrle, published by Wehrlegig Games: the second edition.",
    )
    statistics = {
        "bought": "Cards bought",
        "played": "Cards played",
        "influence": "Points by influence",
        "cylinders": "Points by cylinders",
    }

    def setup(self) -> Next:
        seats = self.around(self.chance.pick(list(self.seats)))
        self.leaders = [Leader(seat, Hand.of(seat)) for seat in self.seats]
        self.order = seats.copy()
        if len(seats) == 1 or self.options.wakhan:
            self.leaders.append(Leader(WAKHAN, Hand.of(()), "afghan"))
            self.order.insert(-1, WAKHAN)
            self.schemes.add(SCHEMES)
            self.schemes.shuffle(self.chance)
        self._stack_deck()
        self.market = [[Stall() for _ in range(COLUMNS)] for _ in range(2)]
        checks.refill(self)
        return [
            *(Pledge(seat) for seat in seats),
            NextTurn(WAKHAN if WAKHAN in self.order else seats[-1]),
        ]

    def _stack_deck(self) -> None:
        kinds = {
            kind: Pile.face_down(card for card in CARDS if card.kind == kind)
            for kind in ("court", "check", "event")
        }
        for stock in kinds.values():
            stock.shuffle(self.chance)
        for others in reversed(_PILES):
            pile = Pile[Card].face_down()
            for stock, count in zip(kinds.values(), (5 + len(self.leaders), *others), strict=True):
                stock.deal(count, [pile])
            pile.shuffle(self.chance)
            pile.move_all(self.deck)
        for stock in kinds.values():
            stock.move_all(self.box)

    def may_hold(self, zone: Zone[Any], face: Any) -> bool:
        if not isinstance(face, Card) or zone is self.deck:
            return True
        return face.kind != "check" if zone is self.box else face.kind == "court"

    @shown
    def rulers(self) -> dict[str, int | None]:
        return {region: standing.ruler(self, region) for region in REGIONS}

    @shown
    def dominant(self) -> str | None:
        return standing.dominant(self)

    @shown
    def standings(self) -> list[Standing]:
        awards, dominant = standing.awards(self, final=self.checks == 3), standing.dominant(self)
        return [
            Standing(
                standing.influence(self, one, (one.who == WAKHAN and dominant) or one.loyalty),
                *(self.in_play(one.who), one.court_limit, one.hand_limit, awards.get(one.who, 0)),
                [card for card in one.court if standing.is_favored(self, one, card)],
            )
            for one in self.leaders
        ]

    def scores(self) -> list[int]:
        return [self.leaders[seat].points for seat in self.seats]

    def progress(self) -> float:
        return max(0, 1 - (len(self.deck) + 6) / (6 * len(self.leaders) + 34))

    def banner(self) -> Words | None:
        return (
            "The next Dominance Check is the last, and scores double." if self.checks == 3 else None
        )


class Pledge(Asked):
    """{seat} must choose a coalition."""

    def coalitions(self, g: Pamir) -> One[Term]:
        return One(map(Term.named, COALITIONS))

    @action(coalition=coalitions)
    def pledge(self, g: Pamir, coalition: Term) -> Next:
        """Pledge"""
        self.me(g).loyalty = coalition.id
        g.emit(events.Sided(self.seat, coalition))
        return None


class NextTurn(Step):
    who: int

    def run(self, g: Pamir) -> Next:
        who, following = self.who, g.order[(g.order.index(self.who) + 1) % len(g.order)]
        g.active, g.actions, g.used, g.refused, g.fresh = who, 2, [], [], []
        if who == WAKHAN:
            return [wakhan.Scheming(), checks.Upkeep(who), NextTurn(following)]
        unwatched = (wakhan.unwatched(g, region) for region in wakhan.blackmailed(g, who))
        spies = [Station(who, [card.id for card in some], optional=True) for some in unwatched]
        limits = [Discard(who, "court"), Discard(who, "hand")]
        return [*spies, Turn(who), *limits, checks.Upkeep(who), NextTurn(following)]

"""The whole table, and what every part of the rules does to it."""

from collections.abc import Callable
from functools import cache

from parlour import Finish, Game, Internal, Pile, Row, Seat, field, say, shown
from parlour.parts import Deck

from . import events, population
from .cards import COPIES, Card, Effect, Kind
from .nations import Nation, Strike
from .options import Rules

HAND = 8
TRACK = 2


class Earth(Game):
    options: Rules

    nations: list[Nation] = []
    deck: Internal[Deck[Card]] = field(default_factory=Deck)
    left_out: Internal[Pile[Card]] = field(default_factory=Pile.face_down)
    undealt: Internal[Pile[int]] = field(default_factory=Pile.face_down)
    boxes: Internal[int] = 1
    at_war: bool = False
    turn: Seat = 0
    begun: bool = False
    """The opening secrets are over."""
    interceptor: Seat | None = None
    """Who plays next, for having shot something down."""
    face_up: list[Card] = []
    """The card being resolved; in a final strike, the warheads waiting to go."""
    dossier: Pile[Card] = field(default_factory=Pile.face_down)
    """The secret that has been announced."""
    grade: Kind | None = None
    strike: Strike | None = None
    avengers: list[Seat] = []
    """Who is making a final strike, then those waiting to."""

    @shown
    def deck_size(self) -> int:
        return len(self.deck.cards)

    @shown
    def last_discards(self) -> list[Card]:
        discards = self.deck.discards
        return [discards[at] for at in range(max(0, len(discards) - 4), len(discards))]

    @property
    def alive(self) -> list[Seat]:
        return [seat for seat, nation in enumerate(self.nations) if not nation.fallen]

    def rivals(self, seat: Seat) -> list[Seat]:
        """The other living nations, clockwise."""
        return sorted(set(self.alive) - {seat}, key=lambda rival: (rival - seat) % len(self.seats))

    def neighbours(self, seat: Seat) -> list[Seat]:
        rivals = self.rivals(seat)
        return rivals if len(rivals) < 3 else [rivals[0], rivals[-1]]

    def at_large(self, wanted: Callable[[Card], bool]) -> bool:
        """Whether, for all that everyone knows, someone could be holding such a card."""
        counts = _counts(tuple(self.options.sets), self.boxes)
        copies = {card: count for card, count in counts.items() if wanted(card)}
        return bool(copies) and sum(copies.values()) > sum(c in copies for c in self.deck.discards)

    def draw(self, seat: Seat, count: int) -> None:
        nation = self.nations[seat]
        if drawn := self.deck.draw(self, nation.hand, count):
            nation.looking_away = False
            self.emit(events.Drew(seat, len(drawn)))

    def discard(self, seat: Seat, cards: list[Card]) -> None:
        if cards:
            self.deck.discards.add(cards)
            self.emit(events.Discarded(seat, cards))

    def stand_down(self, seat: Seat, *, intact: bool = True) -> None:
        """Clear away the active delivery system, with the warheads that it has dropped."""
        nation = self.nations[seat]
        cards, nation.active, nation.over = nation.active, [], None
        if intact and len(cards) > 1 and cards[0].effect is Effect.RETURNS and not nation.fallen:
            nation.take_back(cards[:1])
            self.emit(events.Kept(seat, cards.pop(0)))
        self.discard(seat, cards)

    def dismantle(self, seat: Seat, index: int) -> None:
        system = self.nations[seat].systems.pop(index)
        cargo = [piece.face for piece in system.cargo.show_all()]
        self.discard(seat, [system.card, *cargo])

    def gain(self, seat: Seat, millions: int) -> None:
        nation = self.nations[seat]
        Pile.face_up(population.change(millions)).move_all(nation.people)
        nation.balance += millions
        if not self.options.track_population:
            nation.people.forget()

    def lose(self, seat: Seat, millions: int) -> int:
        """Pay the bank and take change. Returns the millions that there were to lose."""
        nation = self.nations[seat]
        paid = self.disclose(population.payment(list(nation.people), millions))
        nation.people.move_many(paid, Pile.face_up())
        nation.balance -= sum(paid)
        lost = min(millions, sum(paid))
        self.gain(seat, sum(paid) - lost)
        nation.fallen = self.disclose(not nation.people)
        return lost

    def kill(self, seat: Seat, millions: int, *, by: Seat, blast: bool = False) -> None:
        if self.nations[seat].fallen:
            return
        lost = self.lose(seat, millions)
        self.emit(events.Died(seat, lost, blast))
        self.tally("lost", seat, lost)
        if by != seat:
            self.tally("killed", by, lost)
        if self.nations[seat].fallen:
            self.avengers.append(seat)

    def win_over(self, seat: Seat, target: Seat, millions: int) -> None:
        moved = self.lose(target, millions)
        self.gain(seat, moved)
        self.emit(events.Defected(seat, target, moved))
        self.tally("won_over", seat, moved)

    def delay(self, seat: Seat, turns: int = 1) -> None:
        self.nations[seat].skips += turns
        self.emit(events.Delayed(seat, turns))

    def retire(self, seat: Seat) -> None:
        """Clear a fallen nation's mat, and put it out of the game."""
        nation = self.nations[seat]
        nation.deterrents.move_all(nation.hand)
        nation.track.move_all(nation.hand)
        self.stand_down(seat)
        while nation.systems:
            self.dismantle(seat, 0)
        for piece in nation.hand.show_all():
            nation.hand.move(piece.face, self.deck.discards)
        nation.skips = 0
        self.eliminate(seat)

    def ending(self, *, planet_gone: bool = False) -> Finish:
        for nation in self.nations:
            nation.people.show_all()
        left = [sum(nation.people) for nation in self.nations]
        balance = [nation.balance for nation in self.nations]
        rows = [
            Row("Millions at the start", [a - b for a, b in zip(left, balance, strict=True)]),
            Row("Millions gained or lost", balance),
        ]
        if self.alive and not planet_gone:
            why = say("{seat} inherits what is left.", seat=self.alive[0])
            return Finish(left, breakdown=rows, reason=why)
        if not self.options.everyone_loses:
            why = say("Nobody survives. Nations rank by how long they lasted.")
            return Finish(left, breakdown=rows, reason=why)
        if planet_gone:
            rows.append(Row("Millions lost with the planet", [-millions for millions in left]))
        why = say("Nobody survives. Deterrence is judged to have nearly worked.")
        return Finish([0] * len(left), breakdown=rows, winners=[], reason=why)


@cache
def _counts(sets: tuple[str, ...], boxes: int) -> dict[Card, int]:
    counts = {
        card: sum(copies[name] * (1 if name == "booster" else boxes) for name in sets)
        for card, copies in COPIES.items()
    }
    return {card: count for card, count in counts.items() if count}

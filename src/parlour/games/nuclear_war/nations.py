"""What lies on one nation's mat, and a warhead on its way."""

from typing import Self

from parlour import Hand, Internal, Piece, Pile, Record, Seat, Zone, field

from .cards import Card


class System(Record):
    """A delivery system that stays in play beside the launch track."""

    card: Card
    cargo: Hand[Card]
    over: Seat | None = None
    """The nation beneath a cruise missile."""
    used: bool = True
    """It has done its one thing for this turn."""

    def takes(self, warhead: Card) -> bool:
        return len(self.cargo) < self.card.number and self.card.carries(warhead)


class Nation(Record):
    people: Hand[int]
    hand: Hand[Card]
    track: Pile[Card]
    """The face-down cards, the next to be revealed first."""
    active: list[Card] = []
    """The active delivery system, then the warheads that it has dropped."""
    deterrents: Pile[Card] = field(default_factory=Pile.face_up)
    systems: list[System] = []
    over: Seat | None = None
    """The nation that the active bomber last attacked."""
    skips: int = 0
    fallen: bool = False
    balance: int = 0
    """The millions gained, less those lost, in everyone's sight."""
    looking_away: Internal[bool] = False

    @classmethod
    def of(cls, seat: Seat) -> Self:
        return cls(Hand.of(seat), Hand.of(seat), Pile.face_down(holder=seat))

    @property
    def held(self) -> list[Card]:
        """The hand, which the deterrent force is part of."""
        return [*self.hand, *self.deterrents]

    @property
    def load(self) -> int:
        return sum(warhead.megatons for warhead in self.active[1:])

    def can_launch(self, warhead: Card) -> bool:
        return bool(self.active) and self.active[0].carries(warhead, self.load)

    def give(self, card: Card, to: Zone[Card]) -> Piece[Card]:
        """Move a held card face down. Everyone sees where a deterrent goes, so a copy is better."""
        if card in self.hand:
            return self.hand.move(card, to)
        return self.deterrents.move(card, to, show=True)

    def play(self, card: Card) -> Card:
        """Take a held card out, for all to see."""
        source: Zone[Card] = self.deterrents if card in self.deterrents else self.hand
        return source.move(card, Pile.face_up()).face

    def take_back(self, cards: list[Card]) -> None:
        """Put cards that everyone has seen into the hand."""
        Pile.face_up(cards).move_all(self.hand)


class Strike(Record):
    seat: Seat
    carrier: Card
    warhead: Card
    megatons: int
    millions: int
    system: int | None = None
    """Which deployed system launched it, unless the active one did."""
    target: Seat | None = None
    pieces: int = 1
    piece: int = 1
    factor: int = 1
    extra: int = 0

    @property
    def toll(self) -> int:
        return max(0, self.millions * self.factor + self.extra)

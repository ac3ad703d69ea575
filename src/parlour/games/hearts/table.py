"""The state of a game of Hearts."""

from parlour import (
    Game,
    Hand,
    Internal,
    Pile,
    Private,
    Record,
    Seat,
    field,
    shown,
)
from parlour.parts import Card, Suit

from .options import RULE_SETS, Rules, costs


class Player(Record):
    """A seat's part in one hand."""

    seat: Seat
    hand: Hand[Card]
    passing: Internal[Hand[Card]]
    """Cards wait here until all have passed, or their giver would lose track of them."""
    gave: Private[list[Card]] = []
    received: Private[list[Card]] = []
    taken: Internal[Pile[Card]] = field(default_factory=Pile.face_up)
    tricks: int = 0
    voids: Internal[list[Suit]] = []
    """The suits that everyone has seen this player to lack."""


class Trick(Record):
    """A finished trick. Its cards are in the order of play."""

    leader: Seat
    cards: list[Card]
    winner: Seat


class HandScore(Record):
    """A line of the score sheet."""

    changes: list[int]
    moon: Seat | None
    taken: list[list[Card]]
    """The scoring cards that each seat took."""


class Table(Game):
    options: Rules
    players: list[Player] = []
    trick: Pile[Card] = field(default_factory=Pile.face_up)
    leader: Seat | None = None
    """Nobody leads until the cards have been passed."""
    last_trick: Trick | None = None
    broken: bool = False
    direction: int = 0
    """How many seats to the left this hand's pass goes."""
    sheet: list[HandScore] = []

    @property
    def rules(self) -> Rules:
        return RULE_SETS.get(self.options.rule_set, self.options)

    @shown
    def starting_score(self) -> int:
        return self.options.starting_score * (5 if self.rules.face_value else 1)

    @shown
    def card_costs(self) -> dict[str, int]:
        return {card.id: cost for card, cost in costs(self.rules).items()}

    @shown
    def points_taken(self) -> list[int] | None:
        if not self.options.show_points:
            return None
        cost = costs(self.rules)
        return [sum(cost.get(card, 0) for card in player.taken) for player in self.players]

    @shown
    def hearts_barred(self) -> bool:
        """Hearts can't be led yet."""
        return self.rules.limits != "none" and not self.broken

    @shown
    def winning(self) -> Seat | None:
        """Who holds the trick so far."""
        return self.trick_winner() if self.trick else None

    @shown
    def totals(self) -> list[int]:
        start = self.starting_score
        return [start + sum(hand.changes[seat] for hand in self.sheet) for seat in self.seats]

    @property
    def penalties(self) -> int:
        """What all the penalty cards cost together."""
        return sum(cost for cost in costs(self.rules).values() if cost > 0)

    def trick_winner(self) -> Seat:
        assert self.leader is not None
        cards, led = list(self.trick), self.trick[0].suit
        best = max((card for card in cards if card.suit is led), key=lambda card: card.rank)
        return (self.leader + cards.index(best)) % len(self.players)

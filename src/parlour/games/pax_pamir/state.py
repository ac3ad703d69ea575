"""The leaders, their pieces and the market."""

from typing import Annotated, Literal

from parlour import Game, Hand, Option, Options, Pile, Record, Sentence, Who, field, say

from .components import COALITIONS, Card, Power, Scheme

WAKHAN = -1
"""She stands last among the leaders, after those of the seats."""
BLOCKS, CYLINDERS, COLUMNS = 12, 10, 6

Kind = Literal["army", "road", "tribe", "spy", "gift"]


class Rules(Options, frozen=True):
    wakhan: Annotated[
        bool,
        Option("Wakhan", help="An automaton joins in. Alone, you always face her.", players=[2]),
    ] = False
    open_hands: Annotated[bool, Option("Open hands")] = False


class Token(Record):
    """Tokens that are alike can't be told apart, so they are replaced and never changed."""

    kind: Kind
    at: str
    """A region, a border or a court card. A gift is nowhere."""
    whose: str | int
    """A block's coalition, or a cylinder's leader."""


class Stall(Record):
    card: Card | None = None
    rupees: int = 0
    tipped: bool = False
    """A rupee was put here in this turn."""


class Leader(Record):
    who: int
    hand: Hand[Card]
    loyalty: str = ""
    rupees: int = 4
    debt: int = 0
    """Cards to discard for leverage that wasn't repaid."""
    points: int = 0
    court: list[Card] = []
    prizes: list[Card] = []
    lasting: list[Power] = []

    def stars(self, suit: str) -> int:
        return sum(card.rank for card in self.court if card.suit == suit)

    @property
    def court_limit(self) -> int:
        return 3 + self.stars("political")

    @property
    def hand_limit(self) -> int:
        return 2 + self.stars("intelligence")

    def cards_with(self, power: str) -> list[Card]:
        return [card for card in self.court if card.ability and card.ability.id == power]


class Pamir(Game):
    options: Rules
    leaders: list[Leader] = []
    order: list[int] = []
    """Round the table."""
    tokens: list[Token] = []
    market: list[list[Stall]] = []
    deck: Pile[Card] = field(default_factory=Pile.face_down)
    box: Pile[Card] = field(default_factory=Pile.face_down)
    favored: str = "political"
    lasting: list[Power] = []
    """Those that hold for everyone."""
    checks: int = 0
    """Of the four."""
    active: int | None = None
    actions: int = 2
    used: list[Card] = []
    refused: list[Card] = []
    """For these, a smaller bribe was turned down in this turn."""
    fresh: list[Token] = []
    """Placed in this turn."""
    schemes: Pile[Scheme] = field(default_factory=Pile.face_down)
    schemed: Pile[Scheme] = field(default_factory=Pile.face_up)

    @property
    def stalls(self) -> list[Stall]:
        """Column by column, the top row first."""
        return [stall for column in zip(*self.market, strict=True) for stall in column]

    def powers(self, leader: Leader) -> list[Power]:
        return [
            *(card.ability for card in leader.court if card.ability),
            *leader.lasting,
            *self.lasting,
        ]

    @property
    def all_powers(self) -> list[Power]:
        return list(
            dict.fromkeys(power for leader in self.leaders for power in self.powers(leader))
        )

    @property
    def ring(self) -> list[Card]:
        """Every court card, round the table."""
        return [card for who in self.order for card in self.leaders[who].court]

    def owner(self, card: Card) -> Leader:
        return next(leader for leader in self.leaders if card in leader.court)

    def count(self, kind: Kind, at: str, whose: str | int) -> int:
        return self.tokens.count(Token(kind, at, whose))

    def in_play(self, whose: str | int) -> int:
        return sum(token.whose == whose for token in self.tokens)

    def has_spare(self, whose: str | int) -> bool:
        return self.in_play(whose) < (BLOCKS if whose in COALITIONS else CYLINDERS)

    def rivals(self, leader: Leader) -> list[Leader]:
        return [self.leaders[who] for who in self.order if who != leader.who]


def name_of(who: int) -> Who | Sentence:
    return say("Wakhan") if who == WAKHAN else Who(who)

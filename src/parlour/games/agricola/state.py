"""The village: its options, its action spaces and its families."""

from typing import Annotated, Literal

from parlour import Game, Hand, Internal, Option, Options, Pile, Record, Seat, field
from parlour.parts import Goods

from .components import ANIMALS, Card, Space
from .farm import Farm
from .tasks import Task

ROUNDS = 14
HARVESTS = (4, 7, 9, 11, 13, 14)
MOST_PEOPLE = 5
_WITH_CARDS = {"beginner": [False]}


class Rules(Options, frozen=True):
    beginner: Annotated[
        bool, Option("Beginner game", help="No occupations or minor improvements.")
    ] = False
    draft: Annotated[
        Literal[0, 7, 8, 9],
        Option(
            "Draft",
            labels={0: "No draft", 7: "From 7 cards", 8: "From 8 cards", 9: "From 9 cards"},
            players=[2, 3, 4],
            when=_WITH_CARDS,
        ),
    ] = 0
    tile: Annotated[
        bool,
        Option(
            "Extra tile", help="More spaces, which one person blocks together.", players=[2, 3, 4]
        ),
    ] = False
    campaign: Annotated[
        bool,
        Option(
            "Campaign",
            help="Beat rising targets, and keep occupations.",
            players=[1],
            when=_WITH_CARDS,
        ),
    ] = False
    free_choice: Annotated[
        bool, Option("Free choice", help="Choose your hand and each round's space.", players=[1])
    ] = False


class Player(Record):
    seat: Seat
    hand: Hand[Card]
    packet: Hand[Card]
    """The cards that are being drafted."""
    goods: Goods
    farm: Farm = field(default_factory=Farm)
    people: int = 2
    home: int = 2
    """Those who can still be placed in this round."""
    newborn: int = 0
    begging: int = 0
    bonus: int = 0
    cards: dict[Card, int] = {}
    """In the order of play, each with its round."""
    uses: dict[Card, int] = {}
    coming: dict[int, Goods] = {}
    """By round."""
    agenda: list[Task] = []
    gathered: Internal[int] = 0
    """Building resources, in this round's work."""

    def __getitem__(self, good: str) -> int:
        return self.goods.get(good, 0)

    @property
    def occupations(self) -> list[Card]:
        return [card for card in self.cards if card.kind == "occupation"]

    @property
    def rooms(self) -> int:
        return len(self.farm.rooms)

    @property
    def herd(self) -> tuple[int, ...]:
        return tuple(self[animal] for animal in ANIMALS)

    @property
    def strays(self) -> int:
        return sum(self.herd) - sum(map(len, self.farm.pens.values()))

    def used(self, card: str) -> int:
        return self.uses.get(Card.named(card), 0)


class Campaign(Record):
    won: int = 0
    permanent: list[Card] = []
    food: int = 0

    @property
    def target(self) -> int:
        return (50, 55, 59, 62)[self.won] if self.won < 4 else 60 + self.won


class Village(Game):
    options: Rules
    players: list[Player] = []
    round: int = 0
    phase: Literal["start", "work", "harvest", "end"] = "start"
    first: Seat = 0
    spaces: dict[Space, Goods] = {}
    """Those that are open, with what lies on each."""
    workers: dict[Space, list[Seat]] = {}
    latest: Space | None = None
    unopened: Pile[Space] = field(default_factory=Pile.face_down)
    """The rest of this stage's spaces."""
    majors: list[Card] = []
    box: Pile[Card] = field(default_factory=Pile.face_down)
    campaign: Campaign | None = None

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    @property
    def rounds_left(self) -> int:
        return ROUNDS - self.round

    def next_rounds(self, count: int) -> range:
        return range(self.round + 1, self.round + 1 + count)

    def appetite(self, me: Player) -> int:
        return (3 if self.solo else 2) * (me.people - me.newborn) + me.newborn

"""The state of a game of Harmonies."""

from typing import Annotated, Literal

from parlour import (
    Game,
    Hand,
    Internal,
    Option,
    Options,
    Pile,
    Record,
    Row,
    Seat,
    field,
    say,
    shown,
)
from parlour.parts import Bag, Market

from .animals import ANIMALS, Animal
from .sides import SIDES, Side
from .terrain import Terrain, blessing, survey
from .tokens import GROWN, Token

GROUP = 3
MOST_CARDS = 4
LAST_SPACES = 2
SUNS = (40, 70, 90, 110, 130, 140, 150, 160)


class Rules(Options, frozen=True):
    side: Annotated[
        Literal["A", "B"],
        Option("Side of the board", labels={"A": "A: the river", "B": "B: the islands"}),
    ] = "A"
    spirits: Annotated[
        bool, Option("Nature's spirits", help="Each player begins with one of two spirit cards.")
    ] = False


class Land(Record):
    """A player's board and cards."""

    seat: Seat
    spirits: Hand[Animal]
    """Those dealt and not chosen."""
    stacks: dict[str, str] = {}
    """By space, its tokens from the bottom up, as in "wood wood leaves"."""
    cubes: dict[str, Animal] = {}
    cards: dict[Animal, int] = {}
    """With how many cubes each has placed. Finished cards stay here, but take no slot."""
    latest: list[str] = []
    """The spaces that changed in this player's latest turn."""

    def unfinished(self) -> list[Animal]:
        return [card for card, placed in self.cards.items() if placed < card.cubes]

    def spirit(self) -> Animal | None:
        """Its spirit, if that has settled."""
        return next((card for card, placed in self.cards.items() if card.counts and placed), None)

    def animal_points(self) -> int:
        return sum(card.points[n - 1] for card, n in self.cards.items() if n and not card.counts)


class Table(Game):
    options: Rules
    lands: list[Land] = []
    bag: Bag[Token] = field(
        default_factory=lambda: Bag.of(token for token in Token.all() for _ in range(token.copies))
    )
    groups: list[list[Token]] = []
    market: Market[Animal] = field(default_factory=lambda: Market.of(ANIMALS, 5))
    spirits: Internal[Pile[Animal]] = field(default_factory=Pile.face_down)
    mover: Seat = 0
    held: list[Token] | None = None
    """The tokens that the mover has yet to place. None until a group is taken."""
    card_used: bool = False
    """The mover has taken a card in this turn or, alone, replaced one."""
    last_round: bool = False

    @property
    def side(self) -> Side:
        return SIDES[self.options.side]

    @property
    def solo(self) -> bool:
        return len(self.lands) == 1

    @shown
    def columns(self) -> list[int]:
        """The spaces in each column of a board."""
        return self.side.columns

    @shown
    def most_cards(self) -> int:
        return MOST_CARDS

    def terrain(self, land: Land) -> Terrain:
        return survey(self.options.side, tuple(land.stacks.items()))

    def taken(self, land: Land) -> int:
        """The spaces with a cube."""
        return sum(map(self.side.bits.__getitem__, land.cubes))

    def empty(self, land: Land) -> int:
        return len(self.side.bits) - len(land.stacks)

    def open_to(self, land: Land, token: Token) -> list[str]:
        below, stacks, cubes = GROWN[token], land.stacks, land.cubes
        return [s for s in self.side.bits if stacks.get(s, "") in below and s not in cubes]

    def homes(self, land: Land, card: Animal) -> dict[str, list[str]]:
        return self.terrain(land).homes(card, self.taken(land))

    def next_cube(self, land: Land, card: Animal) -> int:
        """The points that a card's next cube adds."""
        if card.counts:
            return blessing(self.terrain(land).layers, card)
        placed = land.cards.get(card, 0)
        return card.points[placed] - (card.points[placed - 1] if placed else 0)

    def points(self, land: Land) -> list[int]:
        """In the order of the score sheet."""
        terrain, spirit = self.terrain(land), land.spirit()
        blessed = blessing(terrain.layers, spirit) if spirit else 0
        return [*terrain.scores.values(), land.animal_points(), blessed]

    def score_sheet(self) -> list[Row]:
        lines = zip(
            LABELS[self.options.side], zip(*map(self.points, self.lands), strict=True), strict=True
        )
        rows = [Row(label, values) for label, values in lines]
        return rows if self.options.spirits else rows[:-1]

    def suns(self) -> int:
        """The rating of a solo game."""
        land = self.lands[0]
        earned = sum(sum(self.points(land)) >= least for least in SUNS)
        handicap = sum(card.suns for card in land.cards) if self.options.spirits else 2
        return earned + handicap + (self.options.side == "A")


LABELS = {
    side: [
        say("Trees"),
        say("Mountains"),
        say("Fields"),
        say("Buildings"),
        say("River") if side == "A" else say("Islands"),
        say("Animals"),
        say("Spirit"),
    ]
    for side in SIDES
}

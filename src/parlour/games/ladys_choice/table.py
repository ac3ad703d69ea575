"""The state of a game of Lady's Choice."""

from typing import Annotated, Literal

from parlour import (
    Component,
    Game,
    Hand,
    Internal,
    Option,
    Options,
    Pile,
    Private,
    Record,
    Seat,
    field,
    shown,
)

from .attributes import DECK, Attribute, Worth, worth

UNDER_THE_CLOCK = 17


class Rules(Options, frozen=True):
    open_courting: Annotated[
        bool,
        Option(
            "Open courting",
            help="A gentleman learns which of his cards the Catch has seen, as the box allows.",
            players=[3, 4, 5, 6],
        ),
    ] = False
    twice: Annotated[
        bool,
        Option(
            "Play twice",
            help="Six rounds, so that everyone is both the First and the Second Catch.",
            players=[6],
        ),
    ] = False


class Gentleman(Record):
    """A player's part in a round in which he is no Catch."""

    seat: Seat
    hand: Hand[Attribute]
    discards: Pile[Attribute] = field(default_factory=Pile.face_down)
    boasts: list[Attribute] = []
    exposed: Private[list[Attribute]] = []
    """With open courting, the cards that a Catch has seen."""
    wife: Seat | None = None

    @shown
    def worth(self) -> Private[Worth]:
        return worth(self.hand)


class Catch(Record):
    seat: Seat
    courted: list[Seat] = []
    notes: Private[dict[Attribute, Seat]] = {}
    """Who held each card that she has seen. He may have changed it since."""


class Title(Component):
    """What a gentleman of the two-player game is called."""


TITLES = [
    Title("colonel", "Colonel"),
    Title("doctor", "Doctor"),
    Title("poet", "Poet"),
    Title("squire", "Squire"),
]


class Bachelor(Record):
    """A gentleman of the two-player game."""

    title: Title
    unseen: Pile[Attribute]
    sides: list[Pile[Attribute]]
    """What each lady alone knows of him."""
    gossip: Pile[Attribute]
    """What both know."""

    def cards(self) -> list[Attribute]:
        return [card for pile in (self.unseen, *self.sides, self.gossip) for card in pile]


class Deed(Record):
    """A move, for the board to mark. `gentleman` is a seat, or with two players a pile."""

    seat: Seat
    action: Literal["boast", "change", "court", "marry"]
    gentleman: int


class Standing(Record):
    gentleman: int
    worth: Worth
    drawn: list[Attribute]
    """What his mysteries turned out to hide."""


class Share(Record):
    """How a couple divides the Love that she gave him."""

    returned: int
    kept: int
    true_love: Literal["wife", "husband"] | None


class Marriage(Record):
    wife: Seat
    husband: int
    share: Share | None = None


class Wedding(Record):
    """How a round ended."""

    round: int
    standings: list[Standing]
    """The dandiest first."""
    marriages: list[Marriage]


class Table(Game):
    options: Rules
    round: int = 0
    deck: Internal[Pile[Attribute]] = field(default_factory=Pile.face_down)
    catches: list[Catch] = []
    """With six players, the First Catch and then the Second."""
    gentlemen: list[Gentleman] = []
    """In turn order."""
    bachelors: list[Bachelor] = []
    deeds: list[Deed] = []
    """Each player's latest move in this round, the newest last."""
    wedding: Wedding | None = None
    love: list[int] = []
    true_love: list[int] = []
    returned: Internal[list[int]] = []
    """The part of each player's Love that came back from a husband."""

    @shown
    def rounds(self) -> int:
        players = len(self.seats)
        return {2: 1, 6: 6 if self.options.twice else 3}.get(players, players)

    @shown
    def until_clock(self) -> int:
        """The cards that lie on the biological clock."""
        return max(0, len(self.deck) - UNDER_THE_CLOCK)

    @shown
    def whole_clock(self) -> int:
        """How many did when the round began."""
        return len(DECK) - UNDER_THE_CLOCK - 4 * len(self.gentlemen)

    @shown
    def shares(self) -> list[Share]:
        """For each rank of husband, the dandiest first. She gets one for each man less dandy."""
        love = len(self.gentlemen)
        return [
            Share(love - rank, rank, "wife" if rank == 1 else "husband" if rank == love else None)
            for rank in range(1, love + 1)
        ]

    def gentleman(self, seat: Seat) -> Gentleman:
        return next(man for man in self.gentlemen if man.seat == seat)

    def catch(self, seat: Seat) -> Catch:
        return next(lady for lady in self.catches if lady.seat == seat)

    def shuffle(self) -> None:
        self.deck = Pile.face_down(DECK)
        self.deck.shuffle(self.stream("deal"))

    def note(self, deed: Deed) -> None:
        self.deeds = [*(old for old in self.deeds if old.seat != deed.seat), deed]

    def solve_mysteries(self, cards: list[Attribute]) -> list[Attribute]:
        """Turn up what these cards' mysteries hide, and what those hide in turn."""
        drawn: Pile[Attribute] = Pile.face_up()
        owed = sum(card.draws for card in cards)
        while owed and self.deck:
            owed += self.deck.draw(drawn).face.draws - 1
        return list(drawn)

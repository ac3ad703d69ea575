"""The state of a game: armies, heroes, scores and repetitions."""

from typing import Annotated

from parlour import (
    Finish,
    Game,
    Internal,
    Option,
    Options,
    Row,
    Seat,
    Words,
    field,
    say,
    shown,
)
from parlour.parts import Repetitions

from .endings import DIVISIONS, Division, strength
from .events import Last, Promoted
from .field import Field, commander
from .hints import chance_to_win
from .orders import Orders
from .pieces import (
    Kind,
    kind_of,
    stack,
    together,
)

RED = 0
REPETITIONS, LONGEST_LULL = 3, 100


class Rules(Options, frozen=True):
    enforce_check: Annotated[
        bool, Option("Enforce check", help="No move may leave your commander open to capture.")
    ] = False
    classic: Annotated[
        bool,
        Option(
            "The designer's ranges",
            help="A commander captures only next to itself; a missile may also step diagonally.",
        ),
    ] = False


class Battle(Game):
    """The position, and what follows from it."""

    options: Rules
    armies: list[dict[str, str]] = []
    captured: list[list[Kind]] = []
    """What each side's enemy has lost."""
    last: list[Last] = []
    in_check: list[Seat] = []
    replying: Internal[Seat] = RED
    positions: Internal[Repetitions] = field(default_factory=Repetitions)
    lull: Internal[int] = 0
    """The turns that have ended since one in which a piece was lost."""

    def side(self, seat: Seat) -> Field:
        return Field(self.armies[seat], self.armies[1 - seat], self.options.classic)

    def orders(self, seat: Seat) -> Orders:
        return Orders.of(self.side(seat), self.options.enforce_check)

    @shown
    def rings(self) -> list[dict[str, int]]:
        return [
            {at: radius for at, name in army.items() if (radius := stack(name).ring)}
            for army in self.armies
        ]

    @shown
    def divisions(self) -> list[dict[str, int]]:
        return [{part.value: n for part, n in strength(army).items()} for army in self.armies]

    def promote_heroes(self) -> None:
        """Whatever gives check becomes a hero, whoever's move brought that about."""
        checks = [
            (seat, at, piece)
            for seat in self.seats
            for at, piece in self.side(seat).attackers(commander(self.armies[1 - seat]) or "")
        ]
        for seat, at, piece in checks:
            if not stack(piece).hero:
                pieces = list(stack(self.armies[seat][at]).pieces)
                pieces[pieces.index(piece)] += "*"
                self.armies[seat][at] = together(pieces).name
                self.emit(Promoted(seat, kind_of(piece), at))
                self.tally("heroes", seat)
        self.in_check = sorted({1 - seat for seat, _, _ in checks})

    def remember(self) -> int:
        """Note the position, and count how often it has stood."""
        return self.positions.add(self.armies, self.replying)

    def finish(self, winner: Seat | None, why: Words) -> Finish:
        winners = self.seats if winner is None else [winner]
        return Finish(self.scores(), breakdown=self.score_sheet(), winners=winners, reason=why)

    def scores(self) -> list[int]:
        return [sum(kind.points for kind in kinds) for kinds in self.captured]

    def score_sheet(self) -> list[Row]:
        def points(division: Division | None) -> list[int]:
            return [
                sum(kind.points for kind in kinds if DIVISIONS.get(kind.id) is division)
                for kinds in self.captured
            ]

        return [
            Row("Commander", points(Division.COMMAND)),
            Row("Ships", points(Division.SEA)),
            Row("Planes", points(Division.AIR)),
            Row("Artillery, tanks and infantry", points(Division.LAND)),
            Row("Other pieces", points(None)),
        ]

    def progress(self) -> float:
        return min(1, sum(map(len, self.captured)) / 20)

    def banner(self) -> Words | None:
        left = LONGEST_LULL - self.lull
        if 0 < left <= 20:
            return say("The game is drawn in {n} {n|turn|turns}, unless a piece is lost.", n=left)
        return None

    def evaluate(self) -> list[float]:
        chance = chance_to_win(self.side(self.replying))
        return [chance, 1 - chance] if self.replying == RED else [1 - chance, chance]

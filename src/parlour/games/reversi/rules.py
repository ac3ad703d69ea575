"""The rules of Reversi, as tournaments play it."""

from parlour import (
    About,
    Colour,
    Decision,
    Event,
    Finish,
    Game,
    Internal,
    Next,
    One,
    Row,
    Seat,
    action,
    field,
    shown,
)

from .discs import BIT, CORNERS, names, openings, outflanked
from .hints import chance_to_win

BLACK, WHITE = 0, 1


class Reversi(Game):
    """Trap your opponent's discs between yours to turn them over. Most discs wins."""

    about = About(
        "Reversi",
        players=[2],
        minutes=15,
        credit="Lewis Waterman and John W. Mollett, 1880s",
        colours=[Colour("black", "#22252a"), Colour("white", "#f4f1e8")],
        fixed_colours=True,
    )
    statistics = {"flipped": "Discs turned over", "corners": "Corners taken"}

    discs: Internal[list[int]] = field(
        default_factory=lambda: [BIT["e4"] | BIT["d5"], BIT["d4"] | BIT["e5"]]
    )
    last: str | None = None

    def setup(self) -> Next:
        return Turn(BLACK, self.legal(BLACK))

    @shown
    def black(self) -> list[str]:
        return names(self.discs[BLACK])

    @shown
    def white(self) -> list[str]:
        return names(self.discs[WHITE])

    def legal(self, seat: Seat) -> int:
        return openings(self.discs[seat], self.discs[1 - seat])

    def flips(self, seat: Seat, at: str) -> int:
        return outflanked(self.discs[seat], self.discs[1 - seat], BIT[at])

    def scores(self) -> list[int]:
        return [discs.bit_count() for discs in self.discs]

    def progress(self) -> float:
        return (sum(self.scores()) - 4) / 60

    def evaluate(self) -> list[float]:
        black = chance_to_win(*self.discs)
        return [black, 1 - black]


class Placed(Event):
    """{seat} plays {at} and turns over {count} {count|disc|discs}."""

    seat: Seat
    at: str
    flipped: list[str]

    @property
    def count(self) -> int:
        return len(self.flipped)


class Passed(Event):
    """{seat} has no move, and passes."""

    seat: Seat


class Turn(Decision):
    """{seat} must place a disc."""

    legal: Internal[int]

    def squares(self, g: Reversi) -> One[str]:
        return One(
            names(self.legal),
            otherwise="A disc goes on an empty square, where it traps at least one opposing disc.",
            note=lambda at: names(g.flips(self.seat, at)),
        )

    @action(at=squares)
    def place(self, g: Reversi, at: str) -> Next:
        """Place a disc"""
        seat, opponent = self.seat, 1 - self.seat
        flipped = g.flips(seat, at)
        g.discs[seat] |= BIT[at] | flipped
        g.discs[opponent] ^= flipped
        g.last = at
        g.emit(Placed(seat, at, names(flipped)))
        g.tally("flipped", seat, flipped.bit_count())
        if BIT[at] & CORNERS:
            g.tally("corners", seat)

        if legal := g.legal(opponent):
            return Turn(opponent, legal)
        if legal := g.legal(seat):
            g.emit(Passed(opponent))
            return Turn(seat, legal)
        return Finish(g.scores(), breakdown=[Row("Discs on the board", g.scores())])

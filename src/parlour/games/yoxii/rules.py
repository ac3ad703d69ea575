"""The rules of Yoxii."""

from parlour import (
    About,
    Colour,
    Decision,
    Event,
    Finish,
    Game,
    Next,
    One,
    Record,
    Row,
    Seat,
    Words,
    action,
    field,
    say,
    shown,
    translatable,
)

from .hints import chance_to_win
from .squares import AROUND, BETWEEN, SQUARES, around, exits

WHITE, RED = 0, 1
PIECES = {1: 5, 2: 5, 3: 5, 4: 3}
"""How many of each value a player has."""


class LastTurn(Record):
    start: str
    at: str


class Yoxii(Game):
    """Move the Totem, then place a piece beside it. Trap it among your strongest pieces."""

    about = About(
        "Yoxii",
        players=[2],
        minutes=15,
        credit="Jérémy Partinico; published by Cosmoludo, 2022",
        colours=[Colour("white", "#f4f1e8"), Colour("red", "#b3301f")],
        fixed_colours=True,
    )
    statistics = {"jumps": "Jumps", "jumped": "Pieces jumped over", "placed": "Points placed"}

    totem: str = "d4"
    pieces: list[dict[str, int]] = field(default_factory=lambda: [{}, {}])
    """For each seat, the values on its squares."""
    supplies: list[dict[int, int]] = field(default_factory=lambda: [dict(PIECES), dict(PIECES)])
    last: LastTurn | None = None

    def setup(self) -> Next:
        return Turn(WHITE)

    @shown
    def ring(self) -> list[str]:
        """The squares that score."""
        return list(AROUND[self.totem])

    def exits(self, seat: Seat) -> list[str]:
        return exits(self.totem, self.pieces[seat], self.pieces[1 - seat])

    def in_hand(self, seat: Seat) -> list[int]:
        return [value for value, left in self.supplies[seat].items() if left]

    def scores(self) -> list[int]:
        return [sum(around(self.totem, pieces)) for pieces in self.pieces]

    def progress(self) -> float:
        return sum(map(len, self.pieces)) / (len(SQUARES) - 1)

    def evaluate(self) -> list[float]:
        seat = sum(map(len, self.pieces)) % 2
        mine, theirs = self.pieces[seat], self.pieces[1 - seat]
        chance = chance_to_win(self.totem, mine, theirs, max(self.in_hand(seat), default=0))
        return [chance, 1 - chance] if seat == WHITE else [1 - chance, chance]


class Played(Event):
    seat: Seat
    start: str
    to: str
    at: str
    value: int

    def template(self) -> str:
        if self.to in AROUND[self.start]:
            return translatable("{seat} moves the Totem {start}-{to} and places {value}@{at}.")
        return translatable("{seat} jumps the Totem {start}^{to} and places {value}@{at}.")


class Encircled(Event):
    """{seat} can't move the Totem: it is encircled on {at}."""

    seat: Seat
    at: str


class Turn(Decision):
    """{seat} must move the Totem and place a piece."""

    def destinations(self, g: Yoxii) -> One[str]:
        mine, theirs = g.pieces[self.seat], g.pieces[1 - self.seat]
        legal, lines = g.exits(self.seat), BETWEEN[g.totem]

        def why_not(to: str) -> Words | None:
            if to in legal:
                return None
            if to == g.totem:
                return "The Totem must move to another square."
            if to in mine or to in theirs:
                return "The Totem must land on an empty square."
            if to not in lines:
                return "The Totem moves in a straight line: along a row, a column or a diagonal."
            if not theirs.keys().isdisjoint(lines[to]):
                return "The Totem can't jump over your opponent's pieces."
            return "The Totem goes one square, unless it jumps an unbroken line of your pieces."

        return One(
            SQUARES,
            unless=why_not,
            otherwise="That square isn't on the board.",
            ask="Where does the Totem go?",
        )

    def squares(self, g: Yoxii, to: str) -> One[str]:
        taken = {to, *g.pieces[WHITE], *g.pieces[RED]}
        if beside := [square for square in AROUND[to] if square not in taken]:
            return One(
                beside,
                otherwise="Your piece goes on an empty square next to the Totem.",
                ask="Where does your piece go?",
            )
        return One(
            [square for square in SQUARES if square not in taken],
            otherwise="Your piece goes on an empty square.",
            ask="There is no room by the Totem, so choose any empty square.",
        )

    def values(self, g: Yoxii) -> One[int]:
        return One(
            g.in_hand(self.seat),
            otherwise="You have no piece of that value left.",
            ask="Which of your pieces?",
        )

    @action(to=destinations, at=squares, value=values)
    def play(self, g: Yoxii, to: str, at: str, value: int) -> Next:
        """Move the Totem and place a piece"""
        seat, opponent, start = self.seat, 1 - self.seat, g.totem
        g.totem, g.last = to, LastTurn(start, at)
        g.pieces[seat][at] = value
        g.supplies[seat][value] -= 1
        g.emit(Played(seat, start, to, at, value))
        g.tally("placed", seat, value)
        if jumped := BETWEEN[start][to]:
            g.tally("jumps", seat)
            g.tally("jumped", seat, len(jumped))
        if g.exits(opponent):
            return Turn(opponent)
        g.emit(Encircled(opponent, to))
        return count(g)


def count(g: Yoxii) -> Finish:
    rings = [around(g.totem, pieces) for pieces in g.pieces]
    rows = [
        Row(say("Pieces worth {value}", value=value), [value * ring.count(value) for ring in rings])
        for value in PIECES
    ]
    pieces = Row("Pieces next to the Totem", [len(ring) for ring in rings])
    return Finish.totalling(rows, tiebreaks=[pieces], reason="The Totem is encircled.")

"""The rules of Martian Chess."""

from typing import Annotated

from parlour import (
    About,
    Decision,
    Finish,
    Game,
    Internal,
    Next,
    One,
    Option,
    Options,
    Row,
    Seat,
    Words,
    action,
    say,
    shown,
)

from . import hints
from .events import ClockCalled, ClockStarted, Last, Moved
from .layout import DRONE, LAYOUTS, PAWN, QUEEN, Layout

CLOCK = 7
LONGEST_LULL = 40
"""After so many moves without a capture the clock starts by itself."""


class Rules(Options, frozen=True):
    teams: Annotated[
        bool, Option("Teams", help="Opposite corners add their points together.", players=[4])
    ] = False


class MartianChess(Game):
    """You own whatever stands in your zone, so a piece that attacks changes sides."""

    about = About("Martian Chess", players=[2, 4], minutes=15, credit="Andrew Looney, Looney Labs")
    statistics = {
        "captures": "Pieces captured",
        "crossings": "Pieces sent across a canal",
        "promotions": "Field promotions",
    }

    options: Rules
    pieces: dict[str, int] = {}
    captured: list[list[int]] = []
    last: Last | None = None
    clock: Internal[int | None] = None
    """The moves that are left, counting the one that goes with the call."""
    caller: Internal[Seat | None] = None
    lull: Internal[int] = 0

    def setup(self) -> Next:
        self.pieces = dict(self.layout.start)
        self.captured = [[] for _ in self.seats]
        return Turn(self.chance.pick(self.seats))

    @property
    def layout(self) -> Layout:
        return LAYOUTS[len(self.seats)]

    @shown
    def moves_left(self) -> int | None:
        return self.clock and min(self.clock, CLOCK)

    def held(self, seat: Seat) -> list[str]:
        owner = self.layout.owner
        return [square for square in self.pieces if owner[square] == seat]

    def targets(self, start: str) -> list[str]:
        reach = self.layout.reach(self.pieces, start)
        return [to for to in reach if not self.barred(start, to)]

    def barred(self, start: str, to: str) -> Words | None:
        """Why a piece can't end its move on a square that it reaches."""
        owner, last = self.layout.owner, self.last
        if owner[to] != owner[start]:
            if last and (last.to, last.start) == (start, to) and len(self.seats) == 2:
                return "A piece that has just crossed the canal can't go straight back."
        elif to in self.pieces:
            made = self.pieces[start] + self.pieces[to]
            if made > QUEEN:
                return "You can't capture in your own zone, and these two pieces can't merge."
            if any(piece == made and owner[at] == owner[to] for at, piece in self.pieces.items()):
                if made == QUEEN:
                    return "A drone and a pawn may merge only while you have no queen."
                return "Two pawns may merge only while you have no drone."
        return None

    def why_not(self, start: str, to: str) -> Words | None:
        piece = self.pieces[start]
        if to in self.layout.reach(self.pieces, start):
            return self.barred(start, to)
        if any(to in line for line in self.layout.lines[piece][start]):
            return "No piece may jump over another."
        if piece == PAWN:
            return "A pawn moves one square diagonally."
        if piece == DRONE:
            return "A drone moves one or two squares along a rank or a file."
        return "A queen moves along a rank, a file or a diagonal."

    def teams(self) -> list[list[Seat]] | None:
        return [[0, 2], [1, 3]] if self.options.teams else None

    def scores(self) -> list[int]:
        own = [sum(pieces) for pieces in self.captured]
        return [own[seat] + own[seat - 2] for seat in self.seats] if self.options.teams else own

    def score_sheet(self) -> list[Row]:
        def points(piece: int) -> list[int]:
            return [piece * pieces.count(piece) for pieces in self.captured]

        rows = [Row("Queens", points(QUEEN)), Row("Drones", points(DRONE))]
        rows.append(Row("Pawns", points(PAWN)))
        if self.options.teams:
            rows.append(Row("Partner's points", [sum(self.captured[s - 2]) for s in self.seats]))
        return rows

    def progress(self) -> float:
        return 1 - len(self.pieces) / len(self.layout.start)

    def banner(self) -> Words | None:
        if not self.moves_left:
            return None
        return say(
            "The game ends in {n} {n|move|moves}, unless there is a capture.", n=self.moves_left
        )

    def evaluate(self) -> list[float]:
        mover = self.after(self.last.seat) if self.last else 0
        hopes = hints.prospects(self.layout, self.pieces, len(self.seats), mover)
        worth = [sum(won) + hope for won, hope in zip(self.captured, hopes, strict=True)]
        if self.caller is not None:
            worth[self.caller] += hints.calling(self.scores(), self.caller)
        if self.options.teams:
            return hints.chances([worth[0] + worth[2], worth[1] + worth[3]]) * 2
        return hints.chances(worth)


class Turn(Decision):
    """{seat} must move a piece."""

    def starts(self, g: MartianChess) -> One[str]:
        return One(g.held(self.seat), otherwise="You may move only a piece in your own zone.")

    def ends(self, g: MartianChess, start: str) -> One[str]:
        return One(
            g.targets(start),
            otherwise="That piece is hemmed in.",
            explain=lambda to: g.why_not(start, to),
        )

    @action(start=starts, to=ends)
    def move(self, g: MartianChess, start: str, to: str) -> Next:
        """Move a piece"""
        seat, owner = self.seat, g.layout.owner[to]
        piece, met = g.pieces.pop(start), g.pieces.get(to, 0)
        captured, becomes = (met, 0) if owner != seat else (0, met and piece + met)
        g.pieces[to] = becomes or piece
        g.last = Last(seat, start, to)
        g.emit(Moved(seat, piece, start, to, owner, captured, becomes))
        if becomes:
            g.tally("promotions", seat)
        if owner != seat:
            g.tally("crossings", seat)
        if captured:
            g.captured[seat].append(captured)
            g.tally("captures", seat)

        if not g.held(seat):
            last_move = Row("Made the last move", [int(other == seat) for other in g.seats])
            reason = say("{seat} has no pieces left.", seat=seat)
            return Finish.totalling(g.score_sheet(), tiebreaks=[last_move], reason=reason)
        g.lull = 0 if captured else g.lull + 1
        if g.clock:
            g.clock = CLOCK if captured else g.clock - 1
        elif g.lull == LONGEST_LULL:
            g.clock = CLOCK
            g.emit(ClockStarted(LONGEST_LULL))
        if g.clock == 0:
            return Finish.totalling(g.score_sheet(), reason="The clock has run out.")
        return Turn(g.after(seat))

    @action(unless=lambda self, g: "The clock is already running." if g.clock else None)
    def call_clock(self, g: MartianChess) -> Next:
        """Call the clock"""
        g.clock, g.caller = CLOCK + 1, self.seat
        g.emit(ClockCalled(self.seat))
        return self

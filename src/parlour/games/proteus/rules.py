"""The rules of Proteus."""

from collections.abc import Iterable

from parlour import (
    About,
    Colour,
    Decision,
    Finish,
    Game,
    Internal,
    Next,
    One,
    Row,
    Seat,
    Words,
    action,
    field,
    say,
    shown,
)
from parlour.parts import Repetitions

from . import events
from .placement import can_finish
from .tiles import (
    COLOUR_TRADE,
    KING,
    POLARITY,
    REACH,
    ROOK,
    SPACES,
    TILES,
    Kind,
    Shape,
    Tile,
    towards,
)

BLACK, WHITE = 0, 1
PLACEMENTS, MOST_TURNS, WARNING = 15, 200, 20


class Proteus(Game):
    """Three pawns each, on nine tiles that keep changing how you move, trade and win."""

    about = About(
        "Proteus",
        players=[2],
        minutes=15,
        credit="Michael Waitsman; published by Kadon Enterprises, 1982",
        colours=[Colour("black", "#22252a"), Colour("white", "#f4f1e8")],
        fixed_colours=True,
    )
    statistics = {"moves": "Pawns moved", "trades": "Trades", "activated": "Rules activated"}

    tiles: dict[str, Tile] = {}
    pawns: list[dict[str, Shape]] = field(default_factory=lambda: [{}, {}])
    """For each seat, the shapes on its spaces."""
    active: list[Tile] = []
    last: list[str] = []
    turns: int = 0
    """Moves and trades so far."""
    positions: Internal[Repetitions] = field(default_factory=Repetitions)
    repeats: int = 0

    def setup(self) -> Next:
        return Placement(BLACK)

    @shown
    def pool(self) -> list[Tile]:
        laid = set(self.tiles.values())
        return [tile for tile in TILES if tile not in laid]

    @shown
    def hands(self) -> list[list[Shape]]:
        return [[shape for shape in Shape if shape not in own.values()] for own in self.pawns]

    @shown
    def placing(self) -> bool:
        return self.placed() < PLACEMENTS

    def placed(self) -> int:
        return len(self.tiles) + len(self.pawns[BLACK]) + len(self.pawns[WHITE])

    def pawn(self, at: str) -> Shape | None:
        return self.pawns[BLACK].get(at) or self.pawns[WHITE].get(at)

    def rule(self, kind: Kind) -> Tile | None:
        return next((tile for tile in self.active if tile.kind is kind), None)

    def matched(self, meetings: Iterable[tuple[Shape | None, Tile]]) -> list[Tile]:
        """The inactive tiles that meet a pawn of their own shape."""
        return [tile for pawn, tile in meetings if pawn is tile.shape and tile not in self.active]

    def activate(self, seat: Seat, tiles: list[Tile]) -> None:
        for tile in tiles:
            kept = {tile, *(other for other in self.active if other.kind is not tile.kind)}
            self.active = [other for other in TILES if other in kept]
            self.emit(events.Activated(tile))
            self.tally("activated", seat)

    def nearness(self) -> list[int]:
        """For each seat, how many of its pawns fit the goal."""
        goal = self.rule(Kind.GOAL)
        return [towards(goal, list(own), self.tiles) if goal else 0 for own in self.pawns]

    def banner(self) -> Words | None:
        if self.repeats == 2:
            return "This position has arisen twice. A third time is a draw."
        if 0 < (left := MOST_TURNS - self.turns) <= WARNING:
            return say("The game is drawn in {left} {left|turn|turns}.", left=left)
        return None

    def progress(self) -> float:
        return 0.4 * self.placed() / PLACEMENTS + 0.6 * self.turns / (self.turns + 15)

    def evaluate(self) -> list[float]:
        black, white = self.nearness()
        return [0.5 + 0.1 * (black - white), 0.5 + 0.1 * (white - black)]


def end_turn(g: Proteus, seat: Seat) -> Next:
    met = [pawns == 3 for pawns in g.nearness()]
    if all(met):
        g.emit(events.BothMet())
    elif any(met) and (goal := g.rule(Kind.GOAL)):
        g.repeats = 0
        g.emit(events.Met(met.index(True), goal))
        reason = say("The goal in force was {tile}.", tile=goal)
        return Finish.totalling([Row("Goal met", [int(won) for won in met])], reason=reason)
    if g.placing:
        return Placement(1 - seat)
    if not g.turns:
        g.emit(events.MovementBegan())
    g.repeats = g.positions.add(g.tiles, g.pawns, g.active, seat)
    if g.repeats == 3:
        return Finish([0, 0], reason="The same position has arisen three times.")
    if g.turns == MOST_TURNS:
        return Finish([0, 0], reason=say("Nobody has won in {turns} turns.", turns=MOST_TURNS))
    return Movement(1 - seat)


class Placement(Decision):
    """{seat} must lay a tile or place a pawn."""

    def arrive(self, g: Proteus) -> Next:
        if g.pool or any(not self.spots(g, pawn).is_empty() for pawn in g.hands[self.seat]):
            return self
        g.emit(events.Passed(self.seat))
        return Placement(1 - self.seat)

    def pool(self, g: Proteus) -> One[Tile]:
        return One(g.pool, otherwise="That tile is already on the board.")

    def empty(self, g: Proteus) -> One[str]:
        spaces = [space for space in SPACES if space not in g.tiles]
        return One(spaces, otherwise="A tile goes on an empty space.", ask="On which space?")

    @action(tile=pool, at=empty)
    def lay(self, g: Proteus, tile: Tile, at: str) -> Next:
        """Lay a tile"""
        g.tiles[at], g.last = tile, [at]
        g.emit(events.Laid(self.seat, tile, at))
        return end_turn(g, self.seat)

    def hand(self, g: Proteus) -> One[Shape]:
        return One(g.hands[self.seat], otherwise="That pawn is already on the board.")

    def spots(self, g: Proteus, pawn: Shape) -> One[str]:
        taken = {*g.pawns[BLACK], *g.pawns[WHITE]}
        vacant = frozenset(TILES) - {g.tiles[at] for at in taken}
        waiting = frozenset(Kind) - {tile.kind for tile in g.active}
        others = [shape for hand in g.hands for shape in hand]
        others.remove(pawn)

        def why_not(at: str) -> Words | None:
            if (tile := g.tiles.get(at)) is None:
                return "A pawn goes on a tile, never on an empty space."
            if at in taken:
                return "A tile holds only one pawn."
            matches = tile.shape is pawn
            if matches and tile.kind not in waiting:
                return "Until everything is placed, only one tile of a colour may be activated."
            left = waiting - {tile.kind} if matches else waiting
            if not can_finish(tuple(others), vacant - {tile}, left):
                return "The other pawns could then no longer activate just one tile of each colour."
            return None

        return One(
            SPACES,
            unless=why_not,
            otherwise="A pawn needs a vacant tile that leaves one rule of each colour possible.",
            ask="On which tile?",
            note=lambda at: g.matched([(pawn, g.tiles[at])]),
        )

    @action(pawn=hand, at=spots)
    def place(self, g: Proteus, pawn: Shape, at: str) -> Next:
        """Place a pawn"""
        g.pawns[self.seat][at], g.last = pawn, [at]
        g.emit(events.Placed(self.seat, pawn, at))
        g.activate(self.seat, g.matched([(pawn, g.tiles[at])]))
        return end_turn(g, self.seat)


class Movement(Decision):
    """{seat} must move a pawn or trade two tiles."""

    def own(self, g: Proteus) -> One[str]:
        return One(sorted(g.pawns[self.seat]), otherwise="You may move only your own pawns.")

    def destinations(self, g: Proteus, start: str) -> One[str]:
        rule = g.rule(Kind.MOVE) or KING
        reach = REACH[start][rule]

        def why_not(to: str) -> Words | None:
            if to in reach or to == start:
                return "A pawn moves to a vacant tile; nothing is captured." if g.pawn(to) else None
            if rule is KING:
                return "King is in force: a pawn moves one space."
            if rule is ROOK:
                return "Rook is in force: a pawn stays in its row or column."
            return "Bishop/Knight is in force: a pawn must leave both its row and its column."

        return One(
            SPACES,
            unless=why_not,
            otherwise="The move rule in force must take that pawn to a vacant tile.",
            ask="To which tile?",
            note=lambda to: g.matched([(g.pawn(start), g.tiles[to])]),
        )

    @action(start=own, to=destinations)
    def move(self, g: Proteus, start: str, to: str) -> Next:
        """Move a pawn"""
        own = g.pawns[self.seat]
        own[to] = own.pop(start)
        g.emit(events.Moved(self.seat, start, to))
        g.tally("moves", self.seat)
        g.activate(self.seat, g.matched([(own[to], g.tiles[to])]))
        g.last, g.turns = [start, to], g.turns + 1
        return end_turn(g, self.seat)

    def spaces(self, g: Proteus) -> One[str]:
        return One(SPACES, otherwise="That space isn't on the board.")

    def partners(self, g: Proteus, one: str) -> One[str]:
        rule, tile = g.rule(Kind.TRADE), g.tiles[one]
        why: Words
        if rule is POLARITY:
            black, white = g.pawns
            fitting = sorted(white if one in black else black if one in white else ())
            why = say("Polarity is in force: the two tiles must hold opposing pawns.")
        elif rule is COLOUR_TRADE:
            fitting = [at for at in SPACES if g.tiles[at].kind is tile.kind and at != one]
            why = say("Colour trade is in force: trade two tiles of the same colour.")
        else:
            fitting = [at for at in SPACES if g.tiles[at].shape is tile.shape and at != one]
            why = say("Shape trade is in force: trade two tiles of the same shape.")

        def activates(other: str) -> list[Tile]:
            matched = matched_by_trade(g, one, other)
            return [] if cancel(matched) else matched

        return One(fitting, otherwise=why, ask="With which tile?", note=activates)

    @action(one=spaces, other=partners)
    def trade(self, g: Proteus, one: str, other: str) -> Next:
        """Trade two tiles"""
        matched = matched_by_trade(g, one, other)
        g.tiles[one], g.tiles[other] = g.tiles[other], g.tiles[one]
        g.emit(events.Traded(self.seat, one, other))
        g.tally("trades", self.seat)
        if cancel(matched):
            g.emit(events.Cancelled(matched))
        else:
            g.activate(self.seat, matched)
        g.last, g.turns = [one, other], g.turns + 1
        return end_turn(g, self.seat)


def matched_by_trade(g: Proteus, one: str, other: str) -> list[Tile]:
    return g.matched([(g.pawn(one), g.tiles[other]), (g.pawn(other), g.tiles[one])])


def cancel(matched: list[Tile]) -> bool:
    return len(matched) == 2 and matched[0].kind is matched[1].kind

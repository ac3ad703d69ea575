"""The rules of Orion Duel."""

from math import tanh
from random import Random
from typing import Annotated, Literal

from parlour import (
    About,
    Colour,
    Custom,
    Decision,
    Finish,
    Game,
    Internal,
    Move,
    Next,
    One,
    Option,
    Options,
    Row,
    Seat,
    Words,
    action,
    field,
    say,
    shown,
)

from . import hints, layouts
from .events import Blocked, Covered, Laid, Passed, Placed, Reached, Tied
from .goals import Goal, reached
from .sky import BIT, GRID, names
from .tiles import PLACEMENTS, TILES, Room, Tile

ALL_TILES = 2 * sum(tile.copies for tile in TILES)


class Rules(Options, frozen=True):
    layout: Annotated[
        Literal["random", "chosen", "first", "second", "third"],
        Option(
            "Galaxies and black holes",
            labels={
                "random": "Scattered at random",
                "chosen": "Placed by the players",
                "first": "Fixed layout 1",
                "second": "Fixed layout 2",
                "third": "Fixed layout 3",
            },
        ),
    ] = "random"


class OrionDuel(Game):
    """Link constellations or galaxies with tiles that carry your opponent's colour too."""

    about = About(
        "Orion Duel",
        players=[2],
        minutes=20,
        credit="Alberto Branciari and Andrea Mainini; published by Matagot, 2023",
        colours=[Colour("blue", "#2c8fd6"), Colour("orange", "#ee9426")],
        fixed_colours=True,
    )
    statistics = {
        "tiles": "Tiles laid",
        "galaxies": "Galaxies taken",
        "holes": "Black holes given to the opponent",
    }

    options: Rules
    colours: Internal[list[int]] = field(default_factory=lambda: [0, 0])
    galaxy_hexes: Internal[int] = 0
    hole_hexes: Internal[int] = 0
    supplies: list[dict[Tile, int]] = []
    laid: list[list[str]] = field(default_factory=lambda: [[], []])
    """Each seat's placements, as they are written."""
    last: Seat | None = None
    """Who laid the latest tile."""
    goals: list[Goal] = []

    def setup(self) -> Next:
        self.supplies = [{tile: tile.copies for tile in TILES} for _ in self.seats]
        if self.options.layout == "chosen":
            return [PlaceGalaxy(0), PlaceHole(1), Opening(0)]
        if self.options.layout == "random":
            self.galaxy_hexes, self.hole_hexes = layouts.scattered(self.chance)
        else:
            self.galaxy_hexes, self.hole_hexes = layouts.fixed(self.options.layout)
        return Turn(0)

    @shown
    def galaxies(self) -> list[str]:
        return names(self.galaxy_hexes)

    @shown
    def holes(self) -> list[str]:
        return names(self.hole_hexes)

    def room(self, seat: Seat) -> Room:
        tokens = self.galaxy_hexes | self.hole_hexes
        return Room(self.colours[seat], self.colours[1 - seat], tokens)

    def sky(self, seat: Seat) -> tuple[int, int, int, int]:
        return self.colours[seat], self.colours[1 - seat], self.galaxy_hexes, self.hole_hexes

    def points(self, *kinds: str) -> list[int]:
        goals = [goal for goal in self.goals if goal.by in kinds]
        return [sum(goal.points for goal in goals if goal.seat == seat) for seat in self.seats]

    def scores(self) -> list[int]:
        return self.points("link", "galaxies", "holes") if self.goals else [0, 0]

    def progress(self) -> float:
        return 1 - sum(sum(supply.values()) for supply in self.supplies) / ALL_TILES

    def evaluate(self) -> list[float]:
        if self.last is None:
            return [0.5, 0.5]
        ahead = tanh(hints.lead(*self.sky(self.last)) / 20) / 2
        return [0.5 + ahead if seat == self.last else 0.5 - ahead for seat in self.seats]

    def finish(self, reason: Words, blocked: Seat | None = None) -> Finish:
        rows = [
            Row("Opposite sides linked", self.points("link")),
            Row("Four galaxies in a chain", self.points("galaxies")),
            Row("Three black holes in the opponent's chain", self.points("holes")),
            Row("The opponent can't lay a tile", [int(blocked == 1 - seat) for seat in self.seats]),
        ]
        scores = [sum(row.values[seat] for row in rows) for seat in self.seats]
        tokens = [
            (colour & self.galaxy_hexes).bit_count() - (colour & self.hole_hexes).bit_count()
            for colour in self.colours
        ]
        tiebreaks = [Row("Galaxies less black holes", tokens)] if scores[0] == scores[1] else []
        return Finish(scores, breakdown=rows, tiebreaks=tiebreaks, reason=reason)


class Turn(Decision):
    """{seat} must lay a tile."""

    def arrive(self, g: OrionDuel) -> Next:
        room, supply = g.room(self.seat), g.supplies[self.seat]
        if any(supply[tile] and any(room.legal(PLACEMENTS[tile].values())) for tile in TILES):
            return self
        g.emit(Blocked(self.seat))
        return g.finish(say("{seat} has no room for any tile.", seat=self.seat), self.seat)

    def tiles(self, g: OrionDuel) -> One[Tile]:
        supply = g.supplies[self.seat]
        return One(
            TILES,
            unless=lambda tile: None if supply[tile] else "You have no tile of that shape left.",
        )

    def places(self, g: OrionDuel, tile: Tile) -> Custom[str]:
        room = g.room(self.seat)
        return Custom(
            lambda text: room.read(tile, text),
            lambda: room.legal(PLACEMENTS[tile].values()),
            otherwise="That tile fits nowhere on the board.",
        )

    @action(tile=tiles, hexes=places)
    def lay(self, g: OrionDuel, tile: Tile, hexes: str) -> Next:
        """Lay a tile"""
        seat, (_, own, other) = self.seat, PLACEMENTS[tile][hexes]
        g.supplies[seat][tile] -= 1
        g.colours[seat] |= own
        g.colours[1 - seat] |= other
        g.laid[seat].append(hexes)
        g.last = seat
        g.emit(Laid(seat, tile, hexes))
        g.tally("tiles", seat)
        for colour, covered in ((seat, own), (1 - seat, other)):
            for at in names(covered & g.galaxy_hexes):
                g.emit(Covered(colour, "galaxy", at))
                g.tally("galaxies", colour)
            for at in names(covered & g.hole_hexes):
                g.emit(Covered(colour, "hole", at))
                if colour != seat:
                    g.tally("holes", seat)

        before, g.goals = g.goals, reached(g.colours, g.galaxy_hexes, g.hole_hexes)
        fresh = [goal for goal in g.goals if not any(map(goal.continues, before))]
        for goal in fresh:
            g.emit(Reached(goal.seat, goal))
        blue, orange = g.scores()
        if blue != orange:
            return g.finish(say("{seat} has reached more goals.", seat=int(orange > blue)))
        if g.progress() == 1:
            return g.finish(say("All the tiles have been laid."))
        if fresh:
            g.emit(Tied())
        return Turn(1 - seat)

    def hint(self, g: OrionDuel, random: Random) -> Move:
        room, supply = g.room(self.seat), g.supplies[self.seat]
        tiles = {
            PLACEMENTS[tile][text]: tile
            for tile in TILES
            if supply[tile]
            for text in room.legal(PLACEMENTS[tile].values())
        }
        placements = random.sample(list(tiles), len(tiles))
        best = hints.best_of(placements, *g.sky(self.seat))
        return Move("lay", {"tile": tiles[best], "hexes": best.text})


class Opening(Turn):
    """{seat} must lay the first tile, or pass."""

    @action()
    def pass_turn(self, g: OrionDuel) -> Next:
        """Pass"""
        g.emit(Passed(self.seat))
        return Turn(1 - self.seat)


class PlaceGalaxy(Decision):
    """{seat} must place a galaxy ({left} to go)."""

    left: int = layouts.GALAXIES

    def hexes(self, g: OrionDuel) -> One[str]:
        return _spaces(g, g.galaxy_hexes, g.hole_hexes)

    @action(at=hexes)
    def place_galaxy(self, g: OrionDuel, at: str) -> Next:
        """Place a galaxy"""
        g.galaxy_hexes |= BIT[at]
        g.emit(Placed(self.seat, "galaxy", at))
        return PlaceGalaxy(self.seat, self.left - 1) if self.left > 1 else None


class PlaceHole(Decision):
    """{seat} must place a black hole ({left} to go)."""

    left: int = layouts.HOLES

    def hexes(self, g: OrionDuel) -> One[str]:
        return _spaces(g, g.hole_hexes, g.galaxy_hexes)

    @action(at=hexes)
    def place_hole(self, g: OrionDuel, at: str) -> Next:
        """Place a black hole"""
        g.hole_hexes |= BIT[at]
        g.emit(Placed(self.seat, "hole", at))
        return PlaceHole(self.seat, self.left - 1) if self.left > 1 else None


def _spaces(g: OrionDuel, same: int, others: int) -> One[str]:
    apart, spaced = layouts.spaced(same, 0), layouts.spaced(same, others)
    roomy = layouts.leaving_room(g.galaxy_hexes, g.hole_hexes)

    def why_not(at: str) -> Words | None:
        if not BIT[at] & apart:
            return "Tokens of one kind need at least two hexes between them."
        if not BIT[at] & spaced:
            return "A black hole can't be on or next to a galaxy."
        return None if BIT[at] & roomy else "That would leave no room for the remaining tokens."

    return One(GRID, unless=why_not, otherwise="The board has no such hex.")

"""The three goals that chains of one colour can reach."""

from collections.abc import Iterator
from typing import Literal

from parlour import Record, Seat

from .sky import OPPOSITES, SHORES, Constellation, chains, names

GALAXY_CHAIN, HOLE_CHAIN = 4, 3


class Goal(Record):
    """A chain that is worth points to a seat."""

    seat: Seat
    by: Literal["link", "galaxies", "holes"]
    points: int
    hexes: list[str]
    tokens: int = 0
    sides: list[Constellation] = []

    def continues(self, earlier: "Goal") -> bool:
        """Whether this is an earlier goal, whose chain has at most grown longer."""
        same = (self.by, self.points, self.sides) == (earlier.by, earlier.points, earlier.sides)
        return same and earlier.hexes[0] in self.hexes


def reached(colours: list[int], galaxies: int, holes: int) -> list[Goal]:
    goals = []
    for seat, colour in enumerate(colours):
        for sides, (start, end) in zip(OPPOSITES, SHORES, strict=True):
            if colour & end and (link := sum(c for c in chains(colour, start) if c & end)):
                goals.append(Goal(seat, "link", 1, names(link), sides=list(sides)))
        for chain, count in _joining(colour, galaxies, GALAXY_CHAIN):
            goals.append(Goal(seat, "galaxies", count // GALAXY_CHAIN, names(chain), count))
        for chain, count in _joining(colour, holes, HOLE_CHAIN):
            goals.append(Goal(1 - seat, "holes", count // HOLE_CHAIN, names(chain), count))
    return goals


def _joining(colour: int, tokens: int, least: int) -> Iterator[tuple[int, int]]:
    """The chains that cover enough of these tokens, each with how many."""
    if (colour & tokens).bit_count() >= least:
        for chain in chains(colour, tokens):
            if (count := (chain & tokens).bit_count()) >= least:
                yield chain, count

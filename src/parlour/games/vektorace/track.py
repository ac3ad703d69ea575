"""The table: its corners, the infield between them, the pits, and how far round a point is."""

from itertools import pairwise
from typing import Literal

from parlour import translatable

from .geometry import (
    EAST,
    NORTH,
    WIDTH,
    Point,
    Shape,
    along,
    at,
    band,
)

Layout = Literal["oval", "inside_1", "inside_2", "tri"]

_CORNERS: dict[Layout, list[tuple[int, int]]] = {
    "oval": [(-11, 0), (11, 0), (11, 6), (-11, 6)],
    "inside_1": [(-11, 0), (11, 0), (5, 6), (-11, 6)],
    "inside_2": [(-11, 0), (11, 0), (11, 6), (-5, 6)],
    "tri": [(-8, 0), (8, 0), (0, 8)],
}
"""Anticlockwise, in cars from the inner end of the line. Each side follows a heading."""

TABLE = at(-17, -7), at(17, 12)
"""Where the centre of an octagon may be."""
PIT_WALL = at(-3, -5), at(0, -5)
PIT_BOX = at(-4, -7), at(0, -6)
LANES = -1, -2, -3, -4

_WALL = band(*PIT_WALL)
_SIDE = 60 * WIDTH
"""More than a car can cover along one side, so that a later side always counts as further."""

OFF_THE_TABLE = translatable("That would leave the table.")
INFIELD = translatable("Corners are taken on the outside: you can't touch the infield.")
WALL = translatable("The pit wall is in the way.")


class Track:
    def __init__(self, corners: list[tuple[int, int]]) -> None:
        self.corners = [at(*corner) for corner in corners]
        self.infield = band(*self.corners)
        self.sides = [
            (start, max(range(8), key=lambda way: along(end, way) - along(start, way)))
            for start, end in pairwise([*self.corners, self.corners[0]])
        ]
        self.length = len(self.sides) * _SIDE

    def obstacle(self, shape: Shape) -> str | None:
        low, high = TABLE
        if any(shape.low[way] < low[way] or shape.high[way] > high[way] for way in (EAST, NORTH)):
            return OFF_THE_TABLE
        if shape.overlaps(self.infield):
            return INFIELD
        return WALL if shape.overlaps(_WALL) else None

    def heading_at(self, point: Point) -> int:
        return self.sides[self._side(point)][1]

    def distance(self, point: Point, lap: int) -> int:
        """It grows as a car goes round, and is `lap * length` on the line."""
        if (side := self._side(point)) == 0:
            return (lap + (point[EAST] < 0)) * self.length + point[EAST]
        start, heading = self.sides[side]
        gone = along(point, heading) - along(start, heading) - 10 * WIDTH
        return lap * self.length + side * _SIDE + gone

    def _side(self, point: Point) -> int:
        """A side reaches to the line that halves each of its corners."""
        outside = [along(point, way - 2) - along(start, way - 2) for start, way in self.sides]
        return outside.index(max(outside))


TRACKS = {layout: Track(corners) for layout, corners in _CORNERS.items()}


def crossings(start: Point, end: Point) -> int:
    """1 for a move over the line, and -1 for one back. No move spans the infield."""
    below = min(start[NORTH], end[NORTH]) < 0
    return (end[EAST] >= 0) - (start[EAST] >= 0) if below else 0


def in_the_box(point: Point) -> bool:
    low, high = PIT_BOX
    return low[EAST] <= point[EAST] < high[EAST] and point[NORTH] <= high[NORTH]

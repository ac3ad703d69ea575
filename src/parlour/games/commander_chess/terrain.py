"""The map: land, sea and river, and how each kind of piece can travel over it."""

from functools import cache
from typing import NamedTuple

from parlour.parts import SquareGrid

from .pieces import (
    ARTILLERY,
    COMMANDER,
    ENGINEER,
    HEAVY,
    MISSILE,
    NAVY,
    PLANE,
    Stack,
    stack,
)

GRID = SquareGrid(11, 12, diagonals=True)
SEA = frozenset(point for point in GRID if point[0] in "ab")
WATER = SEA | {point for point in GRID if point[0] == "c"} | {"d6", "e6", "d7", "e7"}
"""Where ships may be: the open sea, the coast and the mouth of the river."""
BANKS = frozenset(point for point in GRID if point[1:] in ("6", "7")) - SEA
FORDS = "fh"

_HEADLANDS = ({"c5", "d6"}, {"c8", "d7"})
_RED_ARMY = {
    "C": "g1",
    "N": "b2 c4",
    "Af": "e2 i2",
    "HQ": "f2 h2",
    "A": "d3 j3",
    "Ms": "g3",
    "Aa": "e4 i4",
    "T": "f4 h4",
    "I": "c5 k5",
    "E": "d5 j5",
    "M": "g5",
}


def armies() -> list[dict[str, str]]:
    """The opening position. Blue's army mirrors Red's across the river."""
    red = {point: piece for piece, points in _RED_ARMY.items() for point in points.split()}
    return [red, {f"{point[0]}{13 - int(point[1:])}": piece for point, piece in red.items()}]


def can_stand(pieces: Stack, point: str) -> bool:
    if pieces.kind is ENGINEER and len(pieces.pieces) > 1:
        return pieces.holds and point in BANKS
    return pieces.holds and (point in WATER if pieces.kind is NAVY else point not in SEA)


@cache
def ring(centre: str, radius: int) -> frozenset[str]:
    x, y = GRID.place(centre)
    places = ((point, *GRID.place(point)) for point in GRID)
    return frozenset(point for point, a, b in places if (a - x) ** 2 + (b - y) ** 2 <= radius**2)


@cache
def between(start: str, end: str) -> tuple[str, ...] | None:
    """The points between two that share a rank or a file."""
    for way in SquareGrid.ORTHOGONAL:
        if end in (ray := GRID.ray(start, way)):
            return tuple(ray[: ray.index(end)])
    return None


class Leg(NamedTuple):
    """What a piece could do at one point of a line, if nothing stood in its way."""

    point: str
    travels: bool
    """It can get there, though it may need a ship to stay."""
    hits_land: bool
    hits_ship: bool


Lane = tuple[Leg, ...]


class Lanes(NamedTuple):
    every: tuple[Lane, ...]
    to: dict[str, Lane]
    """For each point in range, the part of its lane that ends there."""


@cache
def lanes(group: Stack, start: str, classic: bool) -> Lanes:
    """The lines of a piece, or of a carrier with its load."""
    kind, steps = group.kind, group.kind.steps + group.hero
    if len(group.pieces) > 1:
        if kind is not ENGINEER:
            return lanes(stack(group.pieces[0]), start, classic)
        across = Leg(start[0] + ("7" if start[1:] == "6" else "6"), True, True, True)
        return Lanes(((across,),), {across.point: (across,)})
    slant = steps if kind.diagonal or group.hero else 0
    if classic and kind is MISSILE:
        slant = steps - 1
    rays = [GRID.ray(start, way)[:steps] for way in SquareGrid.ORTHOGONAL]
    rays += [GRID.ray(start, way)[:slant] for way in SquareGrid.DIAGONAL]
    gun = 1 + group.hero if classic and kind is COMMANDER else steps - (kind is NAVY)
    every = tuple(_lane(group, start, ray, gun) for ray in rays if ray)
    return Lanes(every, {leg.point: lane[: n + 1] for lane in every for n, leg in enumerate(lane)})


def _lane(group: Stack, start: str, ray: list[str], gun: int) -> Lane:
    kind, legs, travels = group.kind, [], True
    for distance, (before, point) in enumerate(zip([start, *ray], ray, strict=False), 1):
        hits = distance <= gun
        if kind is NAVY:
            travels &= point in WATER and {before, point} not in _HEADLANDS
            legs.append(Leg(point, travels, hits, hits or travels))
            continue
        if kind is not PLANE:
            wades = distance > 1 and before in SEA
            crosses = kind in HEAVY and {before, point} <= BANKS and before[1:] != point[1:]
            fords = before[0] == point[0] and point[0] in FORDS
            travels &= not wades and (fords or not crosses)
            hits &= travels or point in SEA or kind is ARTILLERY
        legs.append(Leg(point, travels, hits, hits))
    return tuple(legs)

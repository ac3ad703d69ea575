"""Fences stand on edges: `hXY` is above the cell in column X and row Y, and `vXY` left of it."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from parlour import IllegalMove, say

from .farm import BESIDE, CELLS, COLUMNS, MOST_FENCES, ROWS, Farm


def _sides(cell: str) -> frozenset[str]:
    x, y = COLUMNS.index(cell[0]), ROWS.index(cell[1])
    return frozenset({f"h{x}{y}", f"h{x}{y + 1}", f"v{x}{y}", f"v{x + 1}{y}"})


_SIDES = {cell: _sides(cell) for cell in CELLS}
EDGES = frozenset[str]().union(*_SIDES.values())


def around(cells: Iterable[str]) -> frozenset[str]:
    edges = frozenset[str]()
    for cell in cells:
        edges ^= _SIDES[cell]
    return edges


def _spans(names: str) -> list[str]:
    return [names[start:end] for start, end in combinations(range(len(names) + 1), 2)]


_RECTANGLES = [
    (cells, around(cells), {other for cell in cells for other in BESIDE[cell]})
    for columns in _spans(COLUMNS)
    for rows in _spans(ROWS)
    for cells in [frozenset(column + row for column in columns for row in rows)]
]


def _regions(cells: list[str], fences: frozenset[str]) -> list[list[str]]:
    regions, left = [], set(cells)
    for first in cells:
        if first in left:
            left.remove(first)
            region = [first]
            for cell in region:
                joined = [
                    c for c in BESIDE[cell] if c in left and not _SIDES[c] & _SIDES[cell] & fences
                ]
                left.difference_update(joined)
                region += joined
            regions.append(sorted(region, key=CELLS.index))
    return regions


def pastures_with(farm: Farm, new: Iterable[str]) -> list[list[str]]:
    """The farm's pastures once these fences stand too. Raises `IllegalMove`."""
    fences = frozenset([*farm.fences, *new])
    if len(fences) > MOST_FENCES:
        raise IllegalMove(say("You have only 15 fences in all."))
    pastures = [region for region in _regions(CELLS, fences) if around(region) <= fences]
    fenced = [cell for pasture in pastures for cell in pasture]
    if any(cell in farm.rooms or cell in farm.fields for cell in fenced):
        raise IllegalMove(say("Rooms and fields can't be fenced in."))
    if fences.difference(*map(around, pastures)):
        raise IllegalMove(say("Every fence must help to close a pasture, on all its sides."))
    if len(_regions(fenced, frozenset())) > 1:
        raise IllegalMove(say("Your pastures must touch each other."))
    return pastures


def rectangles(farm: Farm, most: int, largest: int) -> Iterator[list[str]]:
    """The fences for each new rectangular pasture, those that gain most ground first."""
    built, fenced, standing = {*farm.rooms, *farm.fields}, farm.fenced, set(farm.fences)
    found = []
    for cells, edges, near in _RECTANGLES:
        if (
            len(cells) <= largest
            and cells.isdisjoint(built)
            and 0 < len(new := edges - standing) <= most
        ):
            if cells.isdisjoint(fenced):
                if not fenced or not fenced.isdisjoint(near):
                    found.append((-len(cells), len(new), sorted(new)))
            elif any(cells.issubset(pasture) for pasture in farm.pastures):
                found.append((0, len(new), sorted(new)))
    for *_, fences in sorted(found):
        try:
            pastures_with(farm, fences)
        except IllegalMove:  # It would shut a room or a field in as well.
            continue
        yield fences

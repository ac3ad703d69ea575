"""The map: sectors of 19 hexes. A hex is named "q,r", and has a flat top."""

from functools import cache, lru_cache

from parlour import Chance
from parlour.parts import HexGrid

from .components import WHEEL, Sector

_RINGS = [
    *((0, -2), (1, -2), (2, -2), (2, -1), (2, 0), (1, 1), (0, 2), (-1, 2), (-2, 2), (-2, 1)),
    *((-2, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, 0)),
]
_SMALL = {
    "-2,-3": "1",
    "3,-5": "5b",
    "-5,2": "2",
    "0,0": "3",
    "5,-2": "6b",
    "-3,5": "4",
    "2,3": "7b",
}
_LARGE = {
    "-7,-1": "10",
    "-2,-3": "1",
    "3,-5": "5",
    "-10,4": "9",
    "-5,2": "2",
    "0,0": "3",
    "5,-2": "6",
    "-8,7": "8",
    "-3,5": "4",
    "2,3": "7",
}


def place(cell: str) -> tuple[int, int]:
    q, r = cell.split(",")
    return int(q), int(r)


@cache
def sector_hexes(centre: str) -> list[str]:
    q, r = place(centre)
    return [f"{q + right},{r + down}" for right, down in _RINGS]


@lru_cache(maxsize=16)
def grid(centres: tuple[str, ...]) -> HexGrid:
    return HexGrid(sorted(place(cell) for centre in centres for cell in sector_hexes(centre)))


@cache
def distances(start: str, centres: tuple[str, ...]) -> dict[str, int]:
    return {cell: grid(centres).distance(start, cell) for cell in grid(centres)}


def planets_of(centre: str, sector: Sector, turns: int) -> dict[str, str]:
    planets = {}
    for kind, number in map(str.split, sector.planets):
        at = int(number) - 1
        turned = (at + 2 * turns) % 12 if at < 12 else 12 + (at + turns) % 6
        planets[sector_hexes(centre)[turned]] = kind
    return planets


def lay_out(players: int, chance: Chance | None) -> tuple[dict[str, Sector], dict[str, str]]:
    """With chance, sectors are mixed and turned until no two like home planets touch."""
    layout = _SMALL if players == 2 else _LARGE
    board, order = grid(tuple(layout)), [Sector.named(id) for id in layout.values()]
    while True:
        if chance:
            chance.shuffle(order)
        sectors = dict(zip(layout, order, strict=True))
        planets: dict[str, str] = {}
        for centre, sector in sectors.items():
            planets |= planets_of(centre, sector, chance.roll(6) if chance else 0)
        homes = ((cell, kind) for cell, kind in planets.items() if kind in WHEEL)
        twins = (
            planets.get(near) == kind for cell, kind in homes for near in board.neighbours(cell)
        )
        if not chance or not any(twins):
            return sectors, planets

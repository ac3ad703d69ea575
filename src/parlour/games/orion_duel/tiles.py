"""The tiles, the places where they fit, and how a placement is written.

A placement lists the hexes of the mover's colour, then after a slash that of the opponent's:
`f6`, `f6-f7`, `f6/f7` or `f6-f7/f8`.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from parlour import Component, IllegalMove, say

from .sky import BIT, GRID, bits, spread

Shape = tuple[tuple[int, int], ...]

_WRITTEN = re.compile(r"[a-z][0-9]{1,2}(-[a-z][0-9]{1,2})?(/[a-z][0-9]{1,2})?")
_HOW = say("Write all of the tile's hexes, with your opponent's colour last, as in f6-f7/f8.")


class Tile(Component):
    copies: int
    own: Shape
    """Its hexes of the owner's colour, as `q` and `r`."""
    other: Shape = ()


_ONE, _TWO = ((0, 0),), ((0, 0), (1, 0))
TILES = [
    Tile("single", "Single", 1, _ONE),
    Tile("pair", "Plain pair", 1, _TWO),
    Tile("mixed", "Mixed pair", 3, _ONE, ((1, 0),)),
    Tile("straight", "Straight", 3, _TWO, ((2, 0),)),
    Tile("bent", "Bent", 3, _TWO, ((1, 1),)),
    Tile("triangle", "Triangle", 3, _TWO, ((0, 1),)),
]


class Placement(NamedTuple):
    text: str
    own: int
    other: int


def _turns(shape: Shape) -> Iterator[Shape]:
    for side in (shape, tuple((r, q) for q, r in shape)):
        turned = side
        for _ in range(6):
            yield (turned := tuple((-r, q + r) for q, r in turned))


def _placements(tile: Tile) -> dict[str, Placement]:
    found, own = {}, len(tile.own)
    turns = list(_turns(tile.own + tile.other))
    for q, r in map(GRID.place, GRID):
        for shape in turns:
            hexes = [name for right, down in shape if (name := GRID.at(q + right, r + down))]
            if len(hexes) == len(shape):
                text = "/".join(["-".join(sorted(hexes[:own], key=BIT.__getitem__)), *hexes[own:]])
                found[text] = Placement(text, bits(hexes[:own]), bits(hexes[own:]))
    return found


PLACEMENTS = {tile: _placements(tile) for tile in TILES}


class Room:
    """Where the mover's tiles may go."""

    def __init__(self, mine: int, theirs: int, tokens: int) -> None:
        self._covered, self._tokens = mine | theirs, tokens
        self._beside = spread(mine), spread(theirs)

    def legal(self, placements: Iterable[Placement]) -> Iterator[str]:
        covered, tokens, (by_mine, by_theirs) = self._covered, self._tokens, self._beside
        return (
            text
            for text, own, other in placements
            if not (own & covered or other & covered)
            and (not own & tokens or own & by_mine)
            and (not other & tokens or other & by_theirs)
        )

    def read(self, tile: Tile, text: object) -> str:
        """A legal placement in its usual spelling. Otherwise raises the rule that it breaks."""
        known = PLACEMENTS[tile].get(text) if isinstance(text, str) else None
        if known and any(self.legal([known])):
            return known.text
        if not isinstance(text, str) or not _WRITTEN.fullmatch(text):
            raise IllegalMove(_HOW)
        first, _, last = text.partition("/")
        hexes = first.split("-"), last.split()
        for name in hexes[0] + hexes[1]:
            if name not in BIT:
                raise IllegalMove(say("The board has no hex {hex}.", hex=name))
            if BIT[name] & self._covered:
                raise IllegalMove(
                    say("A tile goes on empty hexes, and {hex} is covered.", hex=name)
                )
        own, other = (bits(set(part)) for part in hexes)
        # A board sends a tile's first hexes too, to learn why it can't go on from there.
        fits = [p for p in PLACEMENTS[tile].values() if not (own & ~p.own or other & ~p.other)]
        if not fits or own.bit_count() < len(hexes[0]):
            raise IllegalMove("Those hexes don't have the shape and colours of this tile.")
        if all((p.own | p.other) & self._covered for p in fits):
            raise IllegalMove("The rest of this tile has no room there.")
        if not any(self.legal(fits)):
            raise IllegalMove(
                "To cover a galaxy or a black hole, that colour of the tile must touch a hex of "
                "the same colour that is already on the board."
            )
        if (own, other) != (fits[0].own, fits[0].other):
            raise IllegalMove(_HOW)
        return fits[0].text

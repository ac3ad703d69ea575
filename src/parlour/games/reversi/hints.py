"""How a bot judges a position. A game needs none of this to have a bot."""

from math import tanh

from .discs import ALL, BIT, CORNERS, LINES, openings

# Each corner, with the squares that give it away while it is empty: diagonally, and along an edge.
APPROACHES = [
    (BIT[corner], BIT[diagonal], BIT[one] | BIT[other])
    for corner, diagonal, one, other in map(
        str.split, ["a1 b2 a2 b1", "h1 g2 h2 g1", "a8 b7 a7 b8", "h8 g7 h7 g8"]
    )
]
EDGES = 0xFF818181818181FF


def chance_to_win(mine: int, theirs: int) -> float:
    empty = ALL & ~(mine | theirs)
    exposed = 0
    for step, crossable in LINES:
        exposed |= (empty << step | empty >> step) & crossable
    return 0.5 + tanh((_worth(mine, theirs, exposed) - _worth(theirs, mine, exposed)) / 150) / 2


def _worth(mine: int, theirs: int, exposed: int) -> float:
    """Moves to make, discs that can't be turned, and few discs that open moves to the opponent."""
    safe = mine & CORNERS
    while safe and (grown := safe | mine & EDGES & _beside(safe)) != safe:
        safe = grown
    worth = 12 * openings(mine, theirs).bit_count() ** 0.5 - 1.5 * (mine & exposed).bit_count()
    worth += 25 * (mine & CORNERS).bit_count() + 5 * safe.bit_count()
    for corner, diagonal, along in APPROACHES:
        if not (mine | theirs) & corner:
            worth -= 16 * bool(mine & diagonal) + 4 * (mine & along).bit_count()
    return float(worth)


def _beside(squares: int) -> int:
    sideways = (squares & 0x7F7F7F7F7F7F7F7F) << 1 | (squares & 0xFEFEFEFEFEFEFEFE) >> 1
    return sideways | squares << 8 | squares >> 8

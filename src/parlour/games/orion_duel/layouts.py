"""Where the galaxies and black holes may lie."""

from functools import lru_cache

from parlour import Chance

from .sky import ALL, bits, each, spread

GALAXIES, HOLES = 8, 7

FIXED = {
    "first": ("b6 b10 d7 f2 f10 h5 j2 j6", "b8 d4 d10 f6 h2 h8 j4"),
    "second": ("a7 a10 d7 f2 f10 h5 k2 k5", "b5 b8 b11 f6 j1 j4 j7"),
    "third": ("a8 d4 d8 d11 h1 h4 h8 k4", "b10 c7 e9 f6 g3 i5 j2"),
}

_WITHIN_TWO = {bit: spread(spread(bit)) for bit in each(ALL)}


def fixed(name: str) -> tuple[int, int]:
    galaxies, holes = FIXED[name]
    return bits(galaxies.split()), bits(holes.split())


def spaced(same: int, others: int) -> int:
    """The hexes that are three steps from each token of one kind, and two from the others."""
    return ALL & ~spread(spread(same) | others)


def scattered(chance: Chance) -> tuple[int, int]:
    """Any layout that keeps the spacing. The kinds take turns, so that dead ends are rare."""
    while True:
        placing = waiting = 0
        for _ in range(GALAXIES + HOLES):
            if not (free := spaced(placing, waiting)):
                break
            placing, waiting = waiting, placing | chance.pick(list(each(free)))
        else:
            return waiting, placing


@lru_cache(maxsize=256)
def leaving_room(galaxies: int, holes: int) -> int:
    """The hexes for the next token after which all the rest can still be placed."""
    left = GALAXIES - galaxies.bit_count()
    free = spaced(galaxies, holes) if left else spaced(holes, galaxies)
    found = 0
    for bit in each(free):
        if not bit & found:
            # Every hex of a whole layout would do as the next one.
            rest = free & ~_WITHIN_TWO[bit]
            if left:
                whole = _galaxies(galaxies | bit, rest, left - 1)
            else:
                whole = _holes(holes | bit, rest, HOLES - holes.bit_count() - 1)
            found |= whole & free
    return found


def _galaxies(placed: int, free: int, count: int) -> int:
    """`placed` and so many more of the free hexes, with room for the black holes; else 0."""
    if not _holes(placed, spaced(0, placed), HOLES):
        return 0
    if not count:
        return placed
    for bit in each(free):
        free ^= bit
        if found := _galaxies(placed | bit, free & ~_WITHIN_TWO[bit], count - 1):
            return found
    return 0


def _holes(placed: int, free: int, count: int) -> int:
    """`placed` and so many more of the free hexes, three steps apart; else 0."""
    if not count:
        return placed
    # If any choice works, one does that has the first free hex or a hex that it rules out.
    for bit in each(free and free & _WITHIN_TWO[free & -free]):
        free ^= bit
        if found := _holes(placed | bit, free & ~_WITHIN_TWO[bit], count - 1):
            return found
    return 0

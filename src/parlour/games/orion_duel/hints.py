"""How a bot judges a position: by how few hexes each goal still needs."""

from collections.abc import Iterable
from heapq import nlargest
from math import log2

from .goals import GALAXY_CHAIN, HOLE_CHAIN
from .sky import ALL, SHORES, chain, chains, each, spread
from .tiles import Placement

FAR = 16
SHORTLIST = 24


def lead(mine: int, theirs: int, galaxies: int, holes: int) -> float:
    """How far ahead I am, with my opponent to move. Each unit is about a hex."""
    empty = ALL & ~(mine | theirs)
    # A tile has two hexes of its owner's colour, and only one of the opponent's.
    my_needs, their_needs = (
        [
            *(_to_link(start, end, own, empty) for start, end in SHORES),
            _to_gather(galaxies, GALAXY_CHAIN, own, empty),
            2 * _to_gather(holes, HOLE_CHAIN, other, empty),
        ]
        for own, other in ((mine, theirs), (theirs, mine))
    )
    reached = my_needs.count(0) - their_needs.count(0)
    if reached:
        return 100 * reached
    danger = 8 * any(0 < need <= 2 for need in their_needs)
    tokens = (mine & galaxies | theirs & holes).bit_count()
    tokens -= (theirs & galaxies | mine & holes).bit_count()
    return _nearness(my_needs) - _nearness(their_needs) - danger + 0.3 * tokens


def best_of(
    placements: Iterable[Placement], mine: int, theirs: int, galaxies: int, holes: int
) -> Placement:
    """Judges each hex alone, and then in full the placements whose hexes add up best."""
    now, covered = lead(mine, theirs, galaxies, holes), mine | theirs
    as_mine, as_theirs = {0: 0.0}, {0: 0.0}
    for bit in each((spread(covered) or ALL) & ~covered):
        as_mine[bit] = lead(mine | bit, theirs, galaxies, holes) - now
        as_theirs[bit] = lead(mine, theirs | bit, galaxies, holes) - now

    def promise(placement: Placement) -> float:
        first = placement.own & -placement.own
        own = as_mine.get(first, 0) + as_mine.get(placement.own ^ first, 0)
        return own + as_theirs.get(placement.other, 0)

    def worth(placement: Placement) -> float:
        _, own, other = placement
        # Large tiles go first: small ones are the last to find room.
        return lead(mine | own, theirs | other, galaxies, holes) + 0.2 * (own | other).bit_count()

    return max(nlargest(SHORTLIST, placements, key=promise), key=worth)


def _nearness(needs: list[int]) -> float:
    """Mostly the nearest goal, and a little for having others."""
    return log2(sum(0.5 ** (need or FAR) for need in needs))


def _to_link(start: int, end: int, colour: int, empty: int) -> int:
    reach, cost = chain(start & colour, colour), 0
    while not reach & end:
        if not (step := (spread(reach) | start) & empty & ~reach):
            return FAR
        reach, cost = reach | step, cost + 1
        if spread(step) & colour & ~reach:
            reach = chain(reach, colour)
    return cost


def _to_gather(tokens: int, count: int, colour: int, empty: int) -> int:
    """Roughly: from the chain with most tokens, to the nearest other token, and so on."""
    held = max(chains(colour, tokens), key=lambda c: (c & tokens).bit_count(), default=0)
    if not held:
        return FAR
    reach, cost = held, 0
    while (held & tokens).bit_count() < count:
        if not (step := spread(reach) & empty & ~reach):
            return FAR
        reach, cost = reach | step, cost + 1
        if spread(step) & colour & ~reach:
            reach = chain(reach, colour)
        if found := reach & tokens & ~held:
            reach = held = chain(held | found & -found, colour)
    return cost

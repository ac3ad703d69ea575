"""How a bot judges a position."""

from math import tanh

from .squares import AROUND, GRID, around, exits

# What a piece counts for, by its distance from the Totem; one in hand may yet be put anywhere.
NEARNESS = {
    totem: {square: (0, 1, 0.6, 0.45)[min(3, GRID.distance(totem, square))] for square in GRID}
    for totem in GRID
}
IN_HAND = 0.55


def chance_to_win(totem: str, mine: dict[str, int], theirs: dict[str, int], best: int) -> float:
    """For the player to move, whose highest piece in hand is `best`."""
    risky = True
    for to in exits(totem, mine, theirs):
        escapes = exits(to, theirs, mine)
        if len(escapes) > 1:
            risky = False
            continue
        lead = sum(around(to, mine)) - sum(around(to, theirs))
        if escapes and escapes[0] in AROUND[to]:
            lead += best
        if lead > 0:
            return 0.99
    near = NEARNESS[totem]
    worth = sum((near[square] - IN_HAND) * value + 0.1 for square, value in mine.items())
    worth -= sum((near[square] - IN_HAND) * value + 0.1 for square, value in theirs.items())
    return 0.5 + 0.45 * tanh((worth - 2 * risky) / 6)

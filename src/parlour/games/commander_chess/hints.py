"""What a position is worth to a bot."""

from functools import cache
from math import tanh

from .endings import DIVISIONS, Division, strength
from .field import TAKING, Effect, Field
from .pieces import COMMANDER, NAVY, PLANE, Stack, stack
from .terrain import GRID, lanes

_THE_GAME = 600
_WORTH = {COMMANDER.id: 0, NAVY.id: 90, PLANE.id: 80}
"""A ship or a plane is half of a division, and so worth more than its points."""


@cache
def _worth(pieces: Stack) -> int:
    return sum(_WORTH.get(kind.id, kind.points) for kind in pieces.kinds) + 8 * pieces.name.count(
        "*"
    )


@cache
def _standing(name: str, point: str) -> float:
    """Short-ranged pieces are no use until they near the middle."""
    pieces = stack(name)
    lag = 0 if COMMANDER in pieces.kinds else abs(GRID.place(point)[1] - 5.5)
    return _worth(pieces) - 0.4 * lag


def _loss(pieces: Stack, left: dict[Division, int]) -> int:
    divisions = [DIVISIONS.get(kind.id) for kind in pieces.kinds]
    decides = any(each and divisions.count(each) == left[each] for each in divisions)
    return _THE_GAME if decides else _worth(pieces)


def _best_capture(field: Field) -> int:
    best, left = 0, None
    for start, name in field.own.items():
        for piece in stack(name).pieces:
            alone = stack(piece)
            for to in lanes(alone, start, field.classic).to.keys() & field.foe.keys():
                if (effect := field.effect(start, alone, to)) in TAKING:
                    left = left or strength(field.foe)
                    cost = _worth(alone) if effect is Effect.KAMIKAZE else 0
                    best = max(best, _loss(stack(field.foe[to]), left) - cost)
    return best


def chance_to_win(field: Field) -> float:
    """For the side that is to move."""
    own, foe = (sum(map(_standing, army.values(), army)) for army in (field.own, field.foe))
    threats = 0.8 * _best_capture(field) - 0.15 * min(100, _best_capture(field.turned()))
    return 0.5 + tanh((own - foe + threats) / 300) / 2

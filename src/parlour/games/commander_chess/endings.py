"""The ways to win."""

from enum import Enum

from parlour import Words

from .field import Army, Field
from .pieces import (
    ARTILLERY,
    COMMANDER,
    INFANTRY,
    NAVY,
    PLANE,
    TANK,
    stack,
)


class Division(Enum):
    COMMAND = "command"
    SEA = "sea"
    AIR = "air"
    LAND = "land"


DIVISIONS = {
    COMMANDER.id: Division.COMMAND,
    NAVY.id: Division.SEA,
    PLANE.id: Division.AIR,
    **dict.fromkeys([ARTILLERY.id, TANK.id, INFANTRY.id], Division.LAND),
}


def strength(army: Army) -> dict[Division, int]:
    """The pieces that are left of each division."""
    left = dict.fromkeys(Division, 0)
    for name in army.values():
        for kind in stack(name).kinds:
            if division := DIVISIONS.get(kind.id):
                left[division] += 1
    return left


def defeat(army: Army) -> Words | None:
    """Why this army has lost, if it has."""
    left = strength(army)
    if not left[Division.COMMAND]:
        return "The commander has fallen."
    if not left[Division.SEA]:
        return "Both ships have been sunk."
    if not left[Division.AIR]:
        return "Both planes have been lost."
    if not left[Division.LAND]:
        return "All the artillery, tanks and infantry have been lost."
    return None


def verdict(field: Field, *, losses: bool) -> tuple[bool, Words] | None:
    """Whether the side that has just moved has won or lost, and why. A win comes first."""
    if losses:
        if why := defeat(field.foe):
            return True, why
        if why := defeat(field.own):
            return False, why
    return (False, _exposed()) if field.face_to_face() else None


def _exposed() -> Words:
    return "The last move left the commanders face to face."

"""The rule that an illegal order breaks."""

from parlour import Words, say

from .field import Effect, Field, blocks, sheltered
from .orders import Orders
from .pieces import (
    ARTILLERY,
    COMMANDER,
    ENGINEER,
    HEADQUARTERS,
    HEAVY,
    NAVY,
    PLANE,
    TANK,
    Stack,
    stack,
    together,
)
from .terrain import GRID, SEA, WATER, can_stand, lanes

_STRANDED = "The pieces left behind couldn't stay there without their carrier. Move them first."


def why_not_move(orders: Orders, start: str, group: Stack, to: str) -> Words | None:
    effect = orders.field.effect(start, group, to)
    if not effect:
        return _out_of_reach(orders.field, start, group, to)
    if effect is Effect.FIRE and group.kind is PLANE:
        return "A plane can't land at sea. Bomb that ship instead."
    if effect is not Effect.FIRE and orders.strands(start, group):
        return _STRANDED
    return orders.endangers(start, group, to, effect)


def why_not_bomb(orders: Orders, start: str, group: Stack, to: str) -> Words | None:
    field = orders.field
    if to not in field.foe:
        return "A plane can bomb only an enemy piece."
    if stack(field.foe[to]).kind is PLANE:
        return "A plane can't bomb another plane: it must take its place."
    effect = field.effect(start, group, to)
    if not effect:
        return _out_of_reach(field, start, group, to)
    if effect in (Effect.KAMIKAZE, Effect.DOWNED):
        return "A plane that enters a ring of fire doesn't come back."
    return orders.endangers(start, group, to, Effect.FIRE)


def why_stuck(orders: Orders, start: str, group: Stack) -> Words:
    if group.kind is HEADQUARTERS:
        return "Headquarters never move."
    if orders.strands(start, group):
        return _STRANDED
    if orders.enforce_check:
        return "That piece has no move that leaves your commander safe."
    return "That piece has nowhere to go."


def _out_of_reach(field: Field, start: str, group: Stack, to: str) -> Words | None:
    kind, lane = group.kind, lanes(group, start, field.classic).to.get(to)
    if not lane:
        return _out_of_range(field, start, group, to)
    *passed, last = lane
    if not (kind is ARTILLERY and to in field.foe):
        for point, *_ in passed:
            name = field.own.get(point) or field.foe.get(point)
            if name and blocks(stack(name), point, group):
                if kind is ARTILLERY:
                    return "Artillery jumps over pieces only to capture."
                return "Only ships, planes and capturing artillery can pass over other pieces."
    if kind is COMMANDER and field.crosses_sight(start, group, to):
        return "A commander can't pass through the other commander's line of sight."
    if to in field.foe:
        if sheltered(stack(field.foe[to]), group):
            return (
                "Infantry, militia, anti-aircraft guns and missiles can't harm a commander in "
                "its headquarters."
            )
        if kind is NAVY:
            return say("A ship's gun reaches {n} points.", n=kind.steps + group.hero - 1)
        if kind is COMMANDER and last.travels:
            return say("A commander captures at most {n} {n|point|points} away.", n=1 + group.hero)
    if to in field.own and last.travels:
        return _no_room(together([field.own[to], group.name]), to)
    return _bad_ground(group, to)


def _out_of_range(field: Field, start: str, group: Stack, to: str) -> Words | None:
    if group.kind is HEADQUARTERS:
        return "Headquarters never move."
    if group.kind is ENGINEER and len(group.pieces) > 1:
        return "An engineer carries its load only one step, straight across the river."
    ray = next((ray for ray in GRID.rays(start) if to in ray), None)
    in_range = lanes(group, start, field.classic).to
    if steps := sum(point in in_range for point in ray or ()):
        return say("That piece goes at most {n} {n|point|points} that way.", n=steps)
    if group.kind.diagonal or group.hero:
        return "That piece moves in a straight line: along a rank, a file or a diagonal."
    if ray:
        return "That piece moves diagonally only once it is a hero."
    return "That piece moves in a straight line, along a rank or a file."


def _no_room(joined: Stack, point: str) -> Words | None:
    if joined.holds and not can_stand(joined, point):
        return "An engineer takes up a load only on a bank of the river."
    if joined.kind is NAVY or joined.kind is PLANE:
        return (
            "A ship or a plane carries two of commander, infantry, militia and one tank. A ship "
            "may carry planes too."
        )
    if joined.kind is TANK:
        return "A tank carries one of commander, infantry and militia, or one infantry and another."
    if joined.kind is ENGINEER:
        return "An engineer carries one artillery, anti-aircraft gun or missile."
    if joined.kind is HEADQUARTERS:
        return "Headquarters hold only the commander."
    return "Neither of those pieces can carry the other."


def _bad_ground(group: Stack, to: str) -> Words:
    if group.kind is NAVY:
        if to in WATER:
            return "A ship can't cut across land."
        return "A ship stays on the sea, the coast and the river below the first ford."
    if group.kind in HEAVY and to not in SEA:
        return "Heavy pieces cross the river only straight over a ford, or with an engineer."
    if group.kind is PLANE:
        return "A plane lands at sea only on one of your ships."
    return "Land pieces can't enter the open sea, except to step aboard a ship."

"""The battlefield as one side sees it: where its pieces can go, and what comes of it."""

from collections.abc import Iterator
from enum import Enum
from typing import Self

from .pieces import (
    ARTILLERY,
    COMMANDER,
    HEADQUARTERS,
    LIGHT_ARMS,
    NAVY,
    PLANE,
    Kind,
    Stack,
    stack,
    together,
    without,
)
from .terrain import SEA, Lane, between, can_stand, lanes, ring

Army = dict[str, str]
"""The stack on each point that a side holds."""


class Effect(Enum):
    MOVE = "move"
    JOIN = "join"
    CAPTURE = "capture"
    FIRE = "fire"
    """A capture from where the piece stands: a shot, or a bombing run."""
    KAMIKAZE = "kamikaze"
    DOWNED = "downed"


TAKING = (Effect.CAPTURE, Effect.FIRE, Effect.KAMIKAZE)
FATAL = (Effect.KAMIKAZE, Effect.DOWNED)


def commander(army: Army) -> str | None:
    for point, name in army.items():
        if "C" in name:
            return point
    return None


def sheltered(target: Stack, attacker: Stack) -> bool:
    inside = target.kind is HEADQUARTERS and COMMANDER in target.kinds
    return inside and attacker.kind in LIGHT_ARMS


class Field:
    def __init__(self, own: Army, foe: Army, classic: bool) -> None:
        self.own, self.foe, self.classic = own, foe, classic

    def turned(self) -> Self:
        return type(self)(self.foe, self.own, self.classic)

    def reach(self, start: str, group: Stack) -> dict[str, Effect]:
        """Each point to which these pieces can be sent, whatever becomes of the rest."""
        found: dict[str, Effect] = {}
        for lane in lanes(group, start, self.classic).every:
            self._follow(start, group, lane, found)
        return self._hazards(start, group, found)

    def effect(self, start: str, group: Stack, to: str) -> Effect | None:
        """One point of `reach`, at less cost."""
        found: dict[str, Effect] = {}
        self._follow(start, group, lanes(group, start, self.classic).to.get(to, ()), found)
        return self._hazards(start, group, {to: found[to]}).get(to) if to in found else None

    def _follow(self, start: str, group: Stack, lane: Lane, found: dict[str, Effect]) -> None:
        own, foe, kind = self.own, self.foe, group.kind
        clear = True
        for point, travels, hits_land, hits_ship in lane:
            if name := foe.get(point):
                met = stack(name)
                if (hits_ship if met.kind is NAVY else hits_land) and not sheltered(met, group):
                    lands = travels if kind is NAVY else point not in SEA
                    found[point] = Effect.CAPTURE if lands else Effect.FIRE
            elif name := own.get(point):
                met = stack(name)
                if clear and travels and can_stand(stack(f"{name}+{group.name}"), point):
                    found[point] = Effect.JOIN
            else:
                if clear and travels and (kind is NAVY or point not in SEA):
                    found[point] = Effect.MOVE
                continue
            if blocks(met, point, group):
                if kind is not ARTILLERY:
                    return
                clear = False

    def _hazards(self, start: str, group: Stack, found: dict[str, Effect]) -> dict[str, Effect]:
        if group.kind is COMMANDER:
            return {to: found[to] for to in found if not self.crosses_sight(start, group, to)}
        if group.kind is PLANE and not group.hero:
            routes = lanes(group, start, self.classic).to
            for zone in self.rings():
                if zone.isdisjoint(routes):
                    continue
                for to, effect in found.items():
                    if to in zone:
                        found[to] = Effect.KAMIKAZE if effect in TAKING else Effect.DOWNED
                    elif any(leg.point in zone for leg in routes[to]):
                        found[to] = Effect.DOWNED
        return found

    def rings(self) -> list[frozenset[str]]:
        """The enemy's air defences."""
        return [ring(at, radius) for at, name in self.foe.items() if (radius := stack(name).ring)]

    def crosses_sight(self, start: str, group: Stack, to: str) -> bool:
        """Whether a commander would pass a point that the other commander sees."""
        if not (watcher := self._in_the_open(self.foe)):
            return False
        passed = lanes(group, start, self.classic).to[to][:-1]
        return any(self._sees(watcher, leg.point) for leg in passed)

    def face_to_face(self) -> bool:
        own, foe = self._in_the_open(self.own), self._in_the_open(self.foe)
        return bool(own and foe and self._sees(foe, own))

    def _in_the_open(self, army: Army) -> str | None:
        point = commander(army)
        return point if point and "+" not in army[point] else None

    def _sees(self, watcher: str, point: str) -> bool:
        line = between(watcher, point)
        return line is not None and not any(at in self.own or at in self.foe for at in line)

    def attackers(self, target: str) -> Iterator[tuple[str, str]]:
        """Each piece that could capture on a point, a passenger too, with where it stands."""
        for start, name in self.own.items():
            for piece in stack(name).pieces:
                alone = stack(piece)
                in_range = target in lanes(alone, start, self.classic).to
                if in_range and self.effect(start, alone, target) in TAKING:
                    yield start, piece

    def in_check(self) -> bool:
        point = commander(self.own)
        return bool(point and any(self.turned().attackers(point)))

    def play(self, start: str, group: Stack, to: str, effect: Effect) -> tuple[Kind, ...]:
        """Carry out an order, and return what it captures."""
        taken = stack(self.foe.pop(to)).kinds if effect in TAKING else ()
        if effect is not Effect.FIRE:
            if left := without(stack(self.own.pop(start)), group):
                self.own[start] = left.name
            if effect is Effect.JOIN:
                self.own[to] = together([self.own[to], group.name]).name
            elif effect not in FATAL:
                self.own[to] = group.name
        return taken

    def after(self, start: str, group: Stack, to: str, effect: Effect) -> Self:
        trial = type(self)(self.own.copy(), self.foe.copy(), self.classic)
        trial.play(start, group, to, effect)
        return trial


def blocks(met: Stack, point: str, group: Stack) -> bool:
    """Ships and planes pass anything, and land pieces pass a ship that lies off the shore."""
    if group.kind is NAVY or group.kind is PLANE:
        return False
    return met.kind is not NAVY or point in SEA

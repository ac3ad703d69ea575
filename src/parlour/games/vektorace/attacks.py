"""What a car can do to one just ahead of it, when its move ends."""

from collections.abc import Iterator
from typing import Literal

from parlour import Decision, Event, Move, Next, One, Record, Seat, Who, action, translatable

from .geometry import Point, octagon, step
from .moves import TURNS, Reach
from .state import Race
from .track import in_the_box

Kind = Literal["draft", "push", "slingshot", "shunt"]

DRAFTING_GEAR, SHUNTING_GEAR = 3, 2
RUN_UP = 6
"""After vectors this long, a slingshot reaches from two cars back."""

_LINES: dict[Kind, str] = {
    "draft": translatable("{seat} drafts behind {victim}."),
    "push": translatable("{seat} pushes {victim}, who can't change down."),
    "slingshot": translatable("{seat} slingshots past {victim}."),
    "shunt": translatable("{seat} shunts {victim}, who loses that side for a move."),
}


class Strike(Record):
    name: Kind
    victim: Seat
    side: int
    to: Point


class Attacked(Event):
    seat: Seat
    victim: Seat
    how: Kind

    def template(self) -> str:
        return _LINES[self.how]


class Attack(Decision):
    """{seat} may attack a car ahead."""

    length: int
    swerved: bool
    """A tyre token was spent on the move."""

    def arrive(self, g: Race) -> Next:
        car = g.cars[self.seat]
        able = car.racing and not (car.braked or car.called_in or in_the_box(car.at))
        return self if able and self.strikes(g) else None

    def strikes(self, g: Race) -> dict[str, Strike]:
        car = g.cars[self.seat]
        found = [
            strike
            for victim, other in enumerate(g.cars)
            if other.racing
            and other.heading == car.heading
            and not (other.called_in or in_the_box(other.at))
            and g.distance(victim) > g.distance(self.seat)
            for strike in self._against(g, victim)
        ]
        if not found:
            return {}
        reach = Reach(g.track, car, g.traffic(self.seat))
        return {
            f"{strike.name} {strike.victim} {strike.side}": strike
            for strike in found
            if not reach.obstacle(octagon(strike.to)) and not in_the_box(strike.to)
        }

    def _against(self, g: Race, victim: Seat) -> Iterator[Strike]:
        car, other = g.cars[self.seat], g.cars[victim]
        own, gear, back = octagon(car.at), min(car.gear, other.gear), car.heading + 4
        if gear >= DRAFTING_GEAR and not self.swerved:
            tail = step(other.at, back)
            near = own.overlaps(octagon(tail))
            if near or own.overlaps(octagon(step(tail, back))):
                yield Strike("push" if near else "draft", victim, 0, tail)
                if car.nitro and (near or self.length >= RUN_UP):
                    for side in TURNS:
                        yield Strike("slingshot", victim, side, step(other.at, car.heading + side))
                if near:
                    yield Strike("draft", victim, 0, tail)
        for side in (1, -1) if gear >= SHUNTING_GEAR else ():
            if own.overlaps(octagon(flank := step(other.at, back - side))):
                yield Strike("shunt", victim, side, flank)

    def choices(self, g: Race) -> One[str]:
        strikes = self.strikes(g)
        return One(
            list(strikes),
            note=strikes.__getitem__,
            label=lambda name: Who(strikes[name].victim),
            otherwise="That attack is out of reach, or its place is taken.",
        )

    @action(strike=choices)
    def attack(self, g: Race, strike: str) -> Next:
        """Attack"""
        chosen, car = self.strikes(g)[strike], g.cars[self.seat]
        victim = g.cars[chosen.victim]
        car.nitro -= chosen.name == "slingshot"
        victim.pushed |= chosen.name == "push"
        if chosen.name == "shunt":
            victim.shunted.append(chosen.side)
        car.trail.append(chosen.to)
        g.tally("attacks", self.seat)
        g.emit(Attacked(self.seat, chosen.victim, chosen.name))
        g.advance(self.seat, chosen.to)
        return None

    @action()
    def hold_back(self, g: Race) -> Next:
        """Hold back"""
        return None

    def shortlist(self, g: Race) -> list[Move]:
        reach, strikes = Reach(g.track, g.cars[self.seat], []), self.strikes(g)
        best = max(strikes, key=lambda name: reach.distance(strikes[name].to))
        return [Move("attack", {"strike": best}), Move("hold_back", {})]

"""Where a car can go: a gear vector, perhaps a boost, a place beyond them, and a turn."""

from collections.abc import Iterator
from typing import NamedTuple

from parlour import Record, translatable

from .geometry import Point, Shape, band, octagon, step
from .state import Car
from .track import Track, crossings

PLACES = 2, 1, 0, -1, -2
"""Round the front of an octagon, from its left side to its right side."""
TURNS = 1, 0, -1
BOOSTS = range(5)

_CAR = translatable("Another car is in the way.")
_TYRES = translatable("That needs a tyre token, and you have none to spare.")
_NITRO = translatable("A boost needs a nitro token, and you have none.")
_SHUNTED = translatable("You were shunted, and can't use that side in this move.")
_FIRST_GEAR = translatable("A car can't move sideways in first gear.")
_LONG_BOOST = translatable("A boost must be shorter than your gear.")
_BOOSTED_SIDE = translatable("A car can't move sideways after a boost.")
_BOOSTED_FRONT = translatable("After a boost of 3 or 4, the car goes straight in front.")
_BOOSTED_TURN = translatable("That turn is too sharp after this boost.")
_INWARD = translatable("A car beside its vector can't turn back towards it.")
_BACKWARDS = translatable("You can't drive the wrong way round.")


class Drive(NamedTuple):
    vector: int
    boost: int
    place: int
    turn: int

    @property
    def tyres(self) -> int:
        swerves = abs(self.place) == 2 or self.place * self.turn < 0
        return (abs(self.vector) == 2) + swerves


class Outline(Record):
    """A move, as far as it is chosen, and what it costs."""

    vectors: list[tuple[Point, Point]]
    car: Point | None
    heading: int
    tyres: int = 0
    nitro: int = 0


class Reach:
    """Each `*_flaw` gives the rule that forbids a choice, if the ones before it were legal."""

    def __init__(self, track: Track, car: Car, traffic: list[Shape]) -> None:
        self.track, self.car, self.traffic = track, car, traffic
        self.began = track.distance(car.at, car.lap)

    def obstacle(self, shape: Shape) -> str | None:
        if any(shape.overlaps(other) for other in self.traffic):
            return _CAR
        return self.track.obstacle(shape)

    def foot(self, vector: int) -> Point:
        return step(self.car.at, self.car.heading + vector)

    def tip(self, vector: int, boost: int = 0) -> Point:
        return step(self.foot(vector), self.car.heading, self.car.gear - 1 + boost)

    def end(self, vector: int, boost: int, place: int) -> Point:
        return step(self.tip(vector, boost), self.car.heading + place)

    def vector_flaw(self, vector: int) -> str | None:
        return self._side_flaw(vector, 0) or self.obstacle(
            band(self.foot(vector), self.tip(vector))
        )

    def boost_flaw(self, vector: int, boost: int) -> str | None:
        if not boost:
            return None
        if boost >= self.car.gear:
            return _LONG_BOOST
        if not self.car.nitro:
            return _NITRO
        return self.obstacle(band(self.tip(vector, 1), self.tip(vector, boost)))

    def place_flaw(self, vector: int, boost: int, place: int) -> str | None:
        if boost and abs(place) == 2:
            return _BOOSTED_SIDE
        if boost > 2 and place:
            return _BOOSTED_FRONT
        end = self.end(vector, boost, place)
        if flaw := self._side_flaw(place, abs(vector) == 2) or self.obstacle(octagon(end)):
            return flaw
        return _BACKWARDS if self.distance(end) < self.began else None

    def turn_flaw(self, drive: Drive) -> str | None:
        _, boost, place, turn = drive
        inward = place * turn < 0
        if boost and turn and (inward or boost > 3 or (boost > 1 and place)):
            return _BOOSTED_TURN
        if inward and abs(place) == 2:
            return _INWARD
        return _TYRES if drive.tyres > self.car.tyres else None

    def _side_flaw(self, side: int, spent: int) -> str | None:
        if any(side * denied > 0 for denied in self.car.shunted):
            return _SHUNTED
        if abs(side) < 2:
            return None
        if self.car.gear == 1:
            return _FIRST_GEAR
        return _TYRES if self.car.tyres <= spent else None

    def distance(self, end: Point) -> int:
        return self.track.distance(end, self.car.lap + crossings(self.car.at, end))

    def drives(self) -> Iterator[Drive]:
        for vector in PLACES:
            if self.vector_flaw(vector):
                continue
            for boost in BOOSTS:
                if self.boost_flaw(vector, boost):
                    break
                for place in PLACES:
                    if not self.place_flaw(vector, boost, place):
                        ways = (Drive(vector, boost, place, turn) for turn in TURNS)
                        yield from (way for way in ways if not self.turn_flaw(way))

    @property
    def blocked(self) -> bool:
        return next(self.drives(), None) is None

    def outline(
        self, vector: int, boost: int = 0, place: int | None = None, turn: int = 0
    ) -> Outline:
        vectors = [(self.foot(vector), self.tip(vector))]
        if boost:
            vectors.append((self.tip(vector, 1), self.tip(vector, boost)))
        end = None if place is None else self.end(vector, boost, place)
        tyres = Drive(vector, boost, place or 0, turn).tyres
        return Outline(vectors, end, (self.car.heading + turn) % 8, tyres, int(boost > 0))

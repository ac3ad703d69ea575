"""The cars, the table's options, and where the race stands."""

from typing import Annotated, Literal

from parlour import Event, Game, Internal, Option, Options, Record, Seat, shown

from .geometry import EAST, WIDTH, Point, Shape, octagon
from .track import (
    PIT_BOX,
    PIT_WALL,
    TABLE,
    TRACKS,
    Layout,
    Track,
    crossings,
)

TOKENS = 8
"""To share out at the start, and the most of either kind."""
GEARS = range(1, 6)


class Rules(Options, frozen=True):
    laps: Annotated[Literal[1, 2, 3, 4, 5], Option("Laps")] = 3
    layout: Annotated[
        Literal["oval", "inside_1", "inside_2", "tri", "random"],
        Option(
            "Track",
            labels={
                "oval": "Oval",
                "inside_1": "Inside 1",
                "inside_2": "Inside 2",
                "tri": "Triangle",
                "random": "Drawn by lot",
            },
        ),
    ] = "oval"


class Car(Record):
    at: Point = (0, 0, 0, 0)
    heading: int = EAST
    gear: int = 0
    lap: int = 0
    """0 on the grid."""
    tyres: int = 0
    nitro: int = 0
    racing: bool = False
    pushed: bool = False
    shunted: list[int] = []
    """The sides that it can't use in its next move: 1 is left, and -1 right."""
    braked: bool = False
    called_in: bool = False
    last_stop: Internal[int] = 0
    """The lap of its last pit stop."""
    trail: list[Point] = []


class Chart(Record):
    """What a board needs to draw the table."""

    unit: int
    table: tuple[Point, Point]
    wall: tuple[Point, Point]
    box: tuple[Point, Point]
    corners: list[Point]


class Drove(Event):
    """{seat} drives {length} {length|length|lengths}."""

    seat: Seat
    length: int
    path: list[Point]
    heading: int


class LapBegan(Event):
    """{seat} begins lap {lap}."""

    seat: Seat
    lap: int


class MissedThePits(Event):
    """{seat} called for the pits but drove past, and drops to first gear."""

    seat: Seat


class Finished(Event):
    """{seat} finishes in position {place}."""

    seat: Seat
    place: int


class Race(Game):
    options: Rules
    layout: Layout = "oval"
    cars: list[Car] = []
    order: list[Seat] = []
    """Those who have yet to drive in this round."""
    finished: list[Seat] = []

    @property
    def track(self) -> Track:
        return TRACKS[self.layout]

    @shown
    def chart(self) -> Chart:
        return Chart(WIDTH, TABLE, PIT_WALL, PIT_BOX, self.track.corners)

    @shown
    def positions(self) -> list[Seat]:
        """Of two that are level, the lower seat leads."""
        rest = (seat for seat in self.seats if seat not in self.finished)
        return [*self.finished, *sorted(rest, key=lambda seat: -self.distance(seat))]

    def distance(self, seat: Seat) -> int:
        car = self.cars[seat]
        return self.track.distance(car.at, car.lap) if car.racing else 0

    def traffic(self, *but: Seat) -> list[Shape]:
        return [
            octagon(car.at) for seat, car in enumerate(self.cars) if car.racing and seat not in but
        ]

    def may_pit(self, car: Car) -> bool:
        return car.last_stop < car.lap < self.options.laps

    def advance(self, seat: Seat, to: Point) -> None:
        car = self.cars[seat]
        crossed = crossings(car.at, to)
        car.at, car.lap = to, car.lap + crossed
        if car.lap > self.options.laps:
            car.racing = False
            self.finished.append(seat)
            self.emit(Finished(seat, len(self.finished)))
        elif crossed > 0:
            self.emit(LapBegan(seat, car.lap))
            if car.called_in:
                car.called_in, car.braked, car.gear = False, True, 1
                self.emit(MissedThePits(seat))

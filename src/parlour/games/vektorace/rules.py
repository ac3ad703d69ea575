"""VektoRace: the grid, the rounds and the result."""

from parlour import (
    About,
    Decision,
    Event,
    Finish,
    Move,
    Next,
    One,
    Row,
    Sealed,
    Seat,
    Step,
    Words,
    action,
    say,
)

from .geometry import EAST, NORTH, WIDTH, Point, at, octagon, step
from .moves import TURNS, Outline
from .state import TOKENS, Car, Race
from .track import LANES, TRACKS
from .turns import Refill, Turn

WEST = 4
STARTING_GEARS = 3, 4, 5


class VektoRace(Race):
    """Race across an open table, without dice: your gear is the length of your next move."""

    about = About(
        "VektoRace",
        players=range(2, 7),
        minutes=40,
        credit="Spartaco Albertarelli and Davide Ghelfi; published by Kaleidos Games. "
        "Tracks by Parlour",
        seconds=25,
    )
    statistics = {
        "moves": "Moves",
        "boosts": "Boosts",
        "attacks": "Attacks",
        "emergencies": "Emergency stops and brakes",
        "pit_stops": "Pit stops",
    }

    def setup(self) -> Next:
        layout = self.options.layout
        self.layout = self.chance.pick(list(TRACKS)) if layout == "random" else layout
        self.cars = [Car() for _ in self.seats]
        grid = list(self.seats)
        self.chance.shuffle(grid)
        return [
            *(LineUp(seat) for seat in grid),
            SetThePace(grid[0]),
            Sealed(Refill(seat, TOKENS) for seat in self.seats),
            Round(),
        ]

    def scores(self) -> list[int]:
        """A point for each car that a finisher has left behind."""
        behind = {seat: len(self.seats) - place for place, seat in enumerate(self.finished, 1)}
        return [behind.get(seat, 0) for seat in self.seats]

    def progress(self) -> float:
        laps = max(self.distance(seat) for seat in self.seats) / self.track.length - 1
        return 1 if self.finished else min(1, max(0, laps / self.options.laps))

    def banner(self) -> Words | None:
        last = self.options.laps > 1 and any(car.lap >= self.options.laps for car in self.cars)
        return say("The leader is on the last lap.") if last else None


class LinedUp(Event):
    """{seat} lines up."""

    seat: Seat


class PaceSet(Event):
    """{seat} has everyone start in gear {gear}."""

    seat: Seat
    gear: int


class LineUp(Decision):
    """{seat} must choose a place to start from."""

    def _spots(self, g: Race) -> list[Point]:
        """The first car is at the line. Each other one leaves a car's length behind one of them."""
        if not (traffic := g.traffic()):
            return [at(-1, lane) for lane in LANES]
        gaps = [step(car.at, WEST) for car in g.cars if car.racing]
        spots = {step(gap, WEST + side) for gap in gaps for side in TURNS}
        return [
            spot
            for spot in sorted(spots, reverse=True)
            if LANES[-1] * WIDTH <= spot[NORTH] <= LANES[0] * WIDTH
            and not any(octagon(spot).overlaps(other) for other in traffic)
        ]

    def choices(self, g: Race) -> One[int]:
        spots = self._spots(g)
        return One(
            range(1, len(spots) + 1),
            note=lambda spot: Outline([], spots[spot - 1], EAST),
            otherwise="Start at the line, or a car's length behind another car.",
        )

    @action(spot=choices)
    def line_up(self, g: Race, spot: int) -> Next:
        """Start here"""
        car = g.cars[self.seat]
        car.at, car.racing = self._spots(g)[spot - 1], True
        g.emit(LinedUp(self.seat))
        return None

    def shortlist(self, g: Race) -> list[Move]:
        return [Move("line_up", {"spot": 1})]


class SetThePace(Decision):
    """{seat} must choose the gear that everyone starts in."""

    def gears(self, g: Race) -> One[int]:
        return One(STARTING_GEARS, otherwise="A flying start is in gear 3, 4 or 5.")

    @action(gear=gears)
    def shift(self, g: Race, gear: int) -> Next:
        """Choose a gear"""
        for car in g.cars:
            car.gear = gear
        g.emit(PaceSet(self.seat, gear))
        return None

    def shortlist(self, g: Race) -> list[Move]:
        return [Move("shift", {"gear": 4})]


class Round(Step):
    """The leader drives first. The race is over when one car is left."""

    def run(self, g: VektoRace) -> Next:
        if len(g.finished) >= len(g.seats) - 1:
            return Finish.totalling([Row("Cars left behind", g.scores())])
        if not g.order:
            g.order = [seat for seat in g.positions if g.cars[seat].racing]
        return [Turn(g.order.pop(0)), self]

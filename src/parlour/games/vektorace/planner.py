"""A driver who looks a few moves ahead, on an empty track."""

from typing import TypeVar

from .geometry import WIDTH, Shape
from .moves import Drive, Reach
from .state import GEARS, Car
from .track import Track, crossings

First = TypeVar("First")

MOVES_AHEAD = 3
_TOKEN = 2 * WIDTH
"""What a token is worth in ground."""


def best_drives(track: Track, car: Car, traffic: list[Shape]) -> list[Drive]:
    reach = Reach(track, car, traffic)
    lines = [
        (drive, _TOKEN * (drive.tyres + bool(drive.boost)), after)
        for drive in reach.drives()
        for after in _after(reach, drive)
    ]
    return _ranked(track, lines)


def best_gears(track: Track, car: Car, prices: dict[int, int]) -> list[int]:
    lines = [
        (gear, _TOKEN * tokens, Car(car.at, car.heading, gear, car.lap))
        for gear, tokens in prices.items()
    ]
    return _ranked(track, lines)


def _after(reach: Reach, drive: Drive) -> list[Car]:
    car, end = reach.car, reach.end(*drive[:3])
    heading, lap = (car.heading + drive.turn) % 8, car.lap + crossings(car.at, end)
    return [Car(end, heading, gear, lap) for gear in GEARS if abs(gear - car.gear) < 2]


def _ranked(track: Track, lines: list[tuple[First, int, Car]]) -> list[First]:
    """The first choices of the lines that get furthest. Each gear and heading keeps its best."""
    leaders: list[First] = []
    for depth in range(MOVES_AHEAD + 1):
        lines.sort(key=lambda line: line[1] - track.distance(line[2].at, line[2].lap))
        leaders = [first for first, _, _ in lines[:1]] + leaders
        if depth == MOVES_AHEAD:
            break
        kept = {(line[2].gear, line[2].heading): line for line in reversed(lines)}
        reaches = [(first, cost, Reach(track, car, [])) for first, cost, car in kept.values()]
        lines = [
            (first, cost, after)
            for first, cost, reach in reaches
            for drive in reach.drives()
            for after in _after(reach, drive)
        ]
    return list(dict.fromkeys(leaders))

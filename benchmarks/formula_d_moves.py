"""Listing a Formula D move's destinations with their costs, against a Reversi move.

Ten cars race, with debris about. The mover starts from every fourth space of each circuit in turn,
with the other nine scattered over the road ahead. Times are CPU times, and no cache is used.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean
from time import process_time

import parlour
from benchmarks._measuring import interleaved, micros, ratio, verdict
from benchmarks.move_cost import timed_game
from parlour.games.formula_d.circuits import TRACKS
from parlour.games.formula_d.landings import Landings, Run, best_routes
from parlour.games.formula_d.state import GrandPrix
from parlour.games.formula_d.track import SPACE
from parlour.testing import state

ROUNDS, TARGET = 8, 20
SHORT, LONG = 10, 30


def positions() -> Iterator[GrandPrix]:
    random = Random(1)
    for circuit, track in TRACKS.items():
        road = [space for space, pits in enumerate(track.in_pits) if not pits]
        for start in road[::4]:
            g = state(parlour.start("formula_d", 10, seed=1, options={"circuit": circuit}))
            ahead = [space for space in road if 0 < track.gap(start, space) <= LONG * SPACE]
            spaces = random.sample(ahead, 12)
            g.debris = spaces[9:]
            for car, space in zip(g.cars, [start, *spaces], strict=False):
                car.space, car.status, car.gear, car.stops = space, "racing", 6, 3
            yield g


def listing(g: GrandPrix, roll: int) -> tuple[float, int]:
    """Its seconds, and the spaces that it reached."""
    best_routes.cache_clear()
    began = process_time()
    landings = Landings(g, 0, Run(roll))
    return process_time() - began, len(landings.routes)


def paths(g: GrandPrix, roll: int) -> int:
    """Along the links, round the other cars."""
    ways, taken = Counter([g.cars[0].space]), g.rivals(0)
    for _ in range(roll):
        ways, earlier = Counter(), ways
        for space, count in earlier.items():
            ways.update({onto: count for onto in g.track.exits[space] if onto not in taken})
    return ways.total()


def main() -> int:
    every = list(positions())
    reached = {roll: fmean(listing(g, roll)[1] for g in every) for roll in (SHORT, LONG)}
    hardest = max(every, key=lambda g: min(listing(g, LONG)[0] for _ in range(2)))
    taken = interleaved(
        {
            "reversi": lambda: fmean(
                s for n in range(10) for s, _ in timed_game("reversi", Random(n), 2)
            ),
            "long": lambda: fmean(listing(g, LONG)[0] for g in every),
            "short": lambda: fmean(listing(g, SHORT)[0] for g in every),
            "hardest": lambda: fmean(listing(hardest, LONG)[0] for _ in range(20)),
        },
        ROUNDS,
    )
    print(f"reversi: {micros(taken['reversi'])} a move")
    met = []
    for name, what in ("long", f"mean of {len(every)} positions"), ("hardest", "the hardest one"):
        times, text = ratio(taken[name], taken["reversi"])
        figure = f"a roll of {LONG}, {what}: {micros(taken[name])}, {text} times Reversi"
        met.append(verdict(figure, f"at most {TARGET}", met=times <= TARGET))
    slower, text = ratio(taken["long"], taken["short"])
    wider = reached[LONG] / reached[SHORT]
    more = fmean(paths(g, LONG) for g in every) / fmean(paths(g, SHORT) for g in every)
    figure = (
        f"from a roll of {SHORT} to {LONG}: {text} times the cost, "
        f"for {wider:.2f} times the spaces and {more:,.0f} times the paths"
    )
    met.append(verdict(figure, "as the spaces, within 50%", met=slower <= 1.5 * wider))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())

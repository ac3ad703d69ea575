"""Whether Parlour's own figures for Ground Floor favour a seat, or one building.

Four companies play the bots' rules of thumb. In the second part one of them, in each seat by turns,
books one building whenever it can, up to twice a round. Wins that are shared count in part.
"""

import sys

from benchmarks._measuring import share, verdict
from benchmarks._playing import shares_of_the_win
from parlour import Decision, Move
from parlour.games.ground_floor.automa import BUILDINGS
from parlour.games.ground_floor.scheduling import Schedule
from parlour.games.ground_floor.state import City

GAMES, PLAYERS, MOST = 300, 4, 0.35


def play(seed: int, place: int, building: str = "") -> float:
    """The share of the win for the company that starts at that place in popularity."""
    first_order: list[int] = []

    def policy(turn: Decision, g: City) -> Move:
        first_order[:] = first_order or g.order
        if isinstance(turn, Schedule) and turn.seat == first_order[place]:
            booked = sum(one.who == turn.seat for _, one in g.bookings(building))
            spots = [spot for spot in turn.spots(g).options if spot.building == building]
            if spots and booked < 2:
                return Move("book", {"spot": spots[0]})
        return turn.shortlist(g)[0]

    return shares_of_the_win("ground_floor", PLAYERS, seed, policy)[first_order[place]]


def main(games: int = GAMES) -> int:
    wins = {f"starting {at + 1}": [play(n, at) for n in range(games)] for at in range(PLAYERS)}
    for building in BUILDINGS:
        wins[f"fond of {building}"] = [play(n, n % PLAYERS, building) for n in range(games)]
    met = [
        verdict(f"{label}: {words}", f"at most {MOST:.0%}", met=mean <= MOST)
        for label, (mean, _, words) in zip(wins, map(share, wins.values()), strict=True)
    ]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())

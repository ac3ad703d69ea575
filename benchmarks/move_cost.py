"""What a move costs with everyone's views and prompts, in each game against Reversi.

Games are random, at a table of four where the game allows. Times are CPU times. Each game is
played three times over and a move's least time counts, so that a pause of the machine isn't taken
for a costly move or quarter. The game's caches of positions are emptied each time.
`python -m benchmarks.move_cost [GAME ...]` measures only some games.
"""

import sys
from collections.abc import Iterator
from random import Random
from statistics import fmean
from time import process_time

import parlour
from benchmarks._measuring import interleaved, micros, ratio, verdict
from parlour import Move
from parlour.engine import shelf

ROUNDS, MOVES, REPEATS = 8, 500, 3
TARGET = 10
LARGER_TARGETS = {
    "agricola": 30,
    "pax_pamir": 30,
    "gaia_project": 30,
    "ground_floor": 30,
    "commander_chess": 30,
    "formula_d": 20,
    "vektorace": 20,
}


def timed_game(
    game: str, random: Random, players: int, planned: Iterator[Move] | None = None
) -> list[tuple[float, int]]:
    """For each move, its seconds and the size of the position. Unless planned, it is random."""
    match, moves = parlour.start(game, players, seed=random.getrandbits(32)), []
    while awaited := match.world.awaited():
        seat = awaited[0].frame.seat
        if not (move := planned and next(planned)):
            action, arguments = match.world.sample(awaited[0], random)
            move = action.move(arguments, awaited[0].id)
        began = process_time()
        match.play(seat, move)
        match.views()
        match.progress()
        for viewer in range(players):
            match.prompts(viewer)
        moves.append((process_time() - began, len(match.position)))
    return moves


def forget(game: str) -> None:
    for name, module in list(sys.modules.items()):
        for one in vars(module).values() if name.startswith(f"parlour.games.{game}.") else ():
            if hasattr(one, "cache_info") and one.cache_info().maxsize:
                one.cache_clear()


def least_times(
    game: str, seed: int, players: int, planned: list[Move] | None = None
) -> list[tuple[float, int]]:
    repeats = []
    for _ in range(REPEATS):
        forget(game)
        repeats.append(timed_game(game, Random(seed), players, planned and iter(planned)))
    return [min(move) for move in zip(*repeats, strict=True)]


def main(games: list[str]) -> int:
    played: dict[str, list[list[tuple[float, int]]]] = {
        game: [] for game in ("reversi", *(games or shelf.ids()))
    }

    random = Random(1)

    def measure(game: str) -> float:
        players = min(shelf.describe(game).players, key=lambda count: abs(count - 4))
        moves: list[tuple[float, int]] = []
        while len(moves) < MOVES:
            played[game].append(least_times(game, random.getrandbits(32), players))
            moves += played[game][-1]
        return fmean(seconds for seconds, _ in moves)

    taken = interleaved({game: lambda game=game: measure(game) for game in played}, ROUNDS)
    print(f"reversi: {micros(taken['reversi'])} a move")
    met = []
    for game in sorted(played.keys() - {"reversi"}):
        times, text = ratio(taken[game], taken["reversi"])
        figure = f"{game}: {micros(taken[game])}, {text} times Reversi"
        target = LARGER_TARGETS.get(game, TARGET)
        met.append(verdict(figure, f"at most {target}", met=times <= target))
        first = [move for moves in played[game] for move in moves[: len(moves) // 4]]
        last = [move for moves in played[game] for move in moves[-len(moves) // 4 :]]
        slower, larger = (
            fmean(move[part] for move in last) / fmean(move[part] for move in first)
            for part in (0, 1)
        )
        figure = (
            f"  its last quarter costs {slower:.2f} times its first, with {larger:.2f} the state"
        )
        met.append(
            verdict(figure, "in proportion, within 25%", met=slower <= 1.25 * max(1, larger))
        )
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

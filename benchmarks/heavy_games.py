"""The heavy games' median and worst move, a loaded table's memory, and a finished game's storage.

Games are at every player count, half of them random and half by bots, who build the large farms and
federations. A move is timed as in `move_cost`, against Reversi's median.
"""

import sys
import tempfile
import tracemalloc
from pathlib import Path
from random import Random
from statistics import median

import parlour
from benchmarks._measuring import verdict
from benchmarks.history_size import bytes_a_move
from benchmarks.move_cost import least_times
from parlour import Move, bots
from parlour.engine import shelf
from parlour.testing import play_out

GAMES = ["agricola", "gaia_project", "pax_pamir", "ground_floor"]
SEEDS, COPIES = 6, 20
MEDIAN, WORST, TABLE_KB, STORED_KB = 30, 300, 1000, 500


def bots_moves(game: str, players: int, seed: int) -> list[Move]:
    match, moves = parlour.start(game, players, seed=Random(seed).getrandbits(32)), []
    while awaited := match.world.awaited():
        seat = awaited[0].frame.seat
        moves.append(bots.choose(match, seat, seed=len(moves), iterations=1))
        match.play(seat, moves[-1])
    return moves


def move_times(game: str, players: int, seed: int) -> list[float]:
    planned = bots_moves(game, players, seed) if seed % 2 else None
    return [seconds for seconds, _ in least_times(game, seed, players, planned)]


def table_kb(game: str, players: int) -> float:
    """At the game's end, where its state is largest, and with its views made."""
    saved = play_out(parlour.start(game, players, seed=1), 1).dump()
    tracemalloc.start()
    tables = [(match := parlour.load(saved), match.views()) for _ in range(COPIES)]
    taken, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return taken / len(tables) / 1000


def stored_kb(game: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        bytes_a_move(game, file := Path(folder, game), least_moves=1)
        return file.stat().st_size / 1000


def main() -> int:
    met = []
    for game in GAMES:
        counts, times, reversi = shelf.describe(game).players, [], []
        for seed in range(SEEDS):
            for players in counts:
                times += move_times(game, players, seed)
                reversi += move_times("reversi", 2, 2 * seed)
        for name, figure, most in (
            ("the median move, in Reversi moves", median(times) / median(reversi), MEDIAN),
            (f"the worst of {len(times):,} moves", max(times) / median(reversi), WORST),
            ("KB of a loaded table", table_kb(game, max(counts)), TABLE_KB),
            ("KB of a stored game of four", stored_kb(game), STORED_KB),
        ):
            met.append(verdict(f"{game}: {name}: {figure:.1f}", f"under {most}", met=figure < most))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())

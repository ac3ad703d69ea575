"""The bytes of SQLite file that a move takes, over random games at a table of four if allowed."""

import sys
import tempfile
from pathlib import Path
from random import Random

from sqlalchemy import create_engine

import parlour
from benchmarks._measuring import verdict
from parlour.engine import shelf
from parlour.store import history, positions, schema

MOVES, TARGET = 3000, 1000


def bytes_a_move(game: str, file: Path, least_moves: int = MOVES) -> float:
    """Plays whole games until so many moves are stored in the file."""
    engine, random, moves = create_engine(f"sqlite:///{file}"), Random(1), 0
    schema.history.create(engine)
    players = min(shelf.describe(game).players, key=lambda count: abs(count - 4))
    with engine.begin() as connection:
        while moves < least_moves:
            match, table = parlour.start(game, players, seed=moves), random.randbytes(6).hex()
            change, step, keyframe = match.opening, history.Step("start"), None
            for seq in range(1, sys.maxsize):
                step.events = change.events
                packed, keyframe = positions.pack(change.position, seq, keyframe)
                undo = list(range(seq - change.undo_depth, seq))
                outcome = history.Outcome(1, packed, keyframe.seq, match.active, undo, step.seat)
                write = history.append(table, seq, step, outcome)
                connection.execute(write.statement, write.values)
                if not (awaited := match.world.awaited()):
                    break
                action, arguments = match.world.sample(awaited[0], random)
                seat, move = awaited[0].frame.seat, action.move(arguments, awaited[0].id)
                step = history.Step("move", random.randbytes(12).hex(), move, seat=seat)
                change, moves = match.play(seat, move), moves + 1
    engine.dispose()
    return file.stat().st_size / moves


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        sizes = {game: bytes_a_move(game, Path(folder, game)) for game in shelf.ids()}
    met = [
        verdict(f"{game}: {size:.0f} bytes a move", f"under {TARGET}", met=size < TARGET)
        for game, size in sizes.items()
    ]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())

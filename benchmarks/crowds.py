"""5,000 players at 2,500 tables in one process, and one table with 1,000 spectators. Linux only.

The players move every 5 s at each table, for two minutes. Any refusal, lost socket or logged error
fails the run. Spectators are a second process; games with and without them take turns, at ten moves
a second, and every spectator must get every move.
"""

import asyncio
import multiprocessing
import sys
from multiprocessing.connection import Connection
from statistics import median, quantiles

import uvloop

from benchmarks._measuring import verdict
from benchmarks._sockets import Socket
from benchmarks._tables import close, parlour_site, play

TABLES, EVERY, MOVES, MEGABYTES = 2_500, 5, 24, 600
SPECTATORS, GAMES = 1_000, 4


async def many_tables() -> bool:
    with parlour_site() as site:
        tables = await site.tables(TABLES)
        cpu = site.cpu_seconds()
        waits = await play(tables, every=EVERY, moves=MOVES)
        cpu, size = site.cpu_seconds() - cpu, site.megabytes()
        close(tables)
    print(
        f"{len(waits):,} moves: median {1000 * median(waits):.1f} ms, 99th percentile "
        f"{1000 * quantiles(waits, n=100)[-1]:.1f} ms, {1e6 * cpu / len(waits):.0f} µs of CPU each"
    )
    figure = f"{2 * TABLES:,} players, with no error: {size:.0f} MB"
    return verdict(figure, f"under {MEGABYTES}", met=size < MEGABYTES)


def watch(port: int, table: str, moves: int, pipe: Connection) -> None:
    async def until_heard(count: int) -> None:
        while len(heard) < count:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        pipe.send(len(heard))

    async def run() -> None:
        for _ in range(SPECTATORS):
            await Socket.to(port, f"/api/tables/{table}/live", lambda *_: heard.append(None))
        await until_heard(SPECTATORS)
        await until_heard(SPECTATORS * (moves + 1))

    heard: list[None] = []
    uvloop.run(asyncio.wait_for(run(), 120))


async def many_spectators() -> bool:
    alone, watched = [], []
    processes = multiprocessing.get_context("spawn")
    with parlour_site() as site:
        for _ in range(GAMES):
            quiet, famous = await site.tables(2)
            alone += await play([quiet], every=0.1)
            moves, (pipe, theirs) = len(famous.game.moves), processes.Pipe()
            crowd = processes.Process(target=watch, args=(site.port, famous.id, moves, theirs))
            crowd.start()
            theirs.close()
            pipe.recv()
            watched += await play([famous], every=0.1)
            assert pipe.recv() == SPECTATORS * (moves + 1)
            crowd.join()
    times = median(watched) / median(alone)
    figure = (
        f"With {SPECTATORS:,} spectators, the median move takes {1000 * median(watched):.2f} ms "
        f"against {1000 * median(alone):.2f}, or {times:.2f} times"
    )
    return verdict(figure, "at most 2", met=times <= 2)


def main() -> int:
    return int(not all([uvloop.run(many_spectators()), uvloop.run(many_tables())]))


if __name__ == "__main__":
    sys.exit(main())

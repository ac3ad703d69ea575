"""Start-up and the cost of a move, with 100,000 stored tables against 10,000. Linux only.

The sites are filled as in `many_tables`, and measured in turn. A start is timed until the server
prints its address. A move's cost is server CPU, over 50 new games of Reversi.
"""

import sys
from collections.abc import Callable
from time import perf_counter

import uvloop

from benchmarks._measuring import interleaved, ratio, verdict
from benchmarks._tables import ParlourTable, Site, close, play
from benchmarks.many_tables import reader_at_a_site_of
from tests.support.server import Server

TARGET, ROUNDS = 1.2, 8


def start_up(server: Server) -> Callable[[], float]:
    def measure() -> float:
        server.stop()
        began = perf_counter()
        server.start()
        return perf_counter() - began

    return measure


def move(server: Server) -> Callable[[], float]:
    async def measure() -> float:
        site = Site(ParlourTable, server.port, server.process.pid)
        tables = await site.tables(50)
        cpu, moves = site.cpu_seconds(), len(await play(tables))
        cpu = site.cpu_seconds() - cpu
        close(tables)
        return cpu / moves

    return lambda: uvloop.run(measure())


def main() -> int:
    met = []
    with reader_at_a_site_of(10_000) as few, reader_at_a_site_of(100_000) as many:
        for name, of in (("Start-up", start_up), ("A move", move)):
            taken = interleaved({"many": of(many.server), "few": of(few.server)}, ROUNDS)
            times, words = ratio(taken["many"], taken["few"])
            met.append(verdict(f"{name}: {words} times", f"at most {TARGET}", met=times <= TARGET))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())

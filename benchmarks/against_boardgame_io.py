"""Parlour, durable on SQLite, against boardgame.io in memory: the same games over real sockets.

Both are warmed up, and then take turns for several rounds. Every game's final score is checked at
both of its sockets. Opening tables is not measured, and ending them is. Linux only.

In a *busy* round, 50 tables move as fast as they are answered: that gives moves a second of server
CPU, and bytes. In a *paced* round, 100 games start over 6 seconds and move 20 times a second, which
makes 1,000 moves a second at its height. Memory is the growth from 1,000 to 5,000 connected players
in fresh servers, with 20 moves played at each table.

`--plot FILE` draws the result as an SVG.
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

import uvloop

from benchmarks._measuring import ratio, verdict
from benchmarks._plot import pairs
from benchmarks._sockets import Socket
from benchmarks._tables import Site, close, parlour_site, peer_site, play

WARM_UP_ROUNDS, ROUNDS = 8, 8
BUSY_TABLES, PACED_TABLES = 50, 100
FEW, MANY = 500, 2500
SPEED, BUSY, PACED, BYTES, MEMORY = MEASURES = (
    "Moves a second of server CPU",
    "99th percentile, busy (ms)",
    "99th percentile, paced (ms)",
    "Bytes sent for a move",
    "KB for a further player",
)


def slowest(waits: list[float]) -> float:
    return 1000 * quantiles(waits, n=100)[-1]


async def busy(site: Site) -> dict[str, float]:
    tables = await site.tables(BUSY_TABLES)
    cpu, sent = site.cpu_seconds(), Socket.received
    waits = await play(tables)
    cpu, sent = site.cpu_seconds() - cpu, Socket.received - sent
    close(tables)
    return {SPEED: len(waits) / cpu, BUSY: slowest(waits), BYTES: sent / len(waits)}


async def paced(site: Site) -> dict[str, float]:
    tables = await site.tables(PACED_TABLES)
    waits = await play(tables, every=0.05, over=6)
    close(tables)
    return {PACED: slowest(waits)}


async def memory(site: Site) -> float:
    sizes, tables = [], []
    for count in (FEW, MANY - FEW):
        tables += await site.tables(count)
        for first in range(len(tables) - count, len(tables), BUSY_TABLES):
            await play(tables[first : first + BUSY_TABLES], moves=20)
        sizes.append(site.megabytes())
    close(tables)
    return 1000 * (sizes[1] - sizes[0]) / (2 * (MANY - FEW))


async def measure() -> list[dict[str, list[float]]]:
    taken: list[dict[str, list[float]]] = [defaultdict(list), defaultdict(list)]
    with parlour_site() as ours, peer_site() as theirs:
        for number in range(WARM_UP_ROUNDS + ROUNDS):
            for site, figures in zip((ours, theirs), taken, strict=True):
                found = await busy(site)
                if number >= WARM_UP_ROUNDS:
                    for name, value in (found | await paced(site)).items():
                        figures[name].append(value)
    for fresh, figures in zip((parlour_site, peer_site), taken, strict=True):
        with fresh() as site:
            figures[MEMORY].append(await memory(site))
    return taken


def main() -> int:
    ours, theirs = uvloop.run(measure())
    rows, met = [(name, median(ours[name]), median(theirs[name])) for name in MEASURES], []
    for name, own, other in rows:
        times, words = own / other, f"{own / other:.2f}"
        if len(ours[name]) > 1:
            times, words = ratio(ours[name], theirs[name])
        figure = f"{name}: {own:,.1f} against {other:,.1f}, or {words} times"
        target, good = (
            ("at least 2", times >= 2) if name == SPEED else ("at most 0.5", times <= 0.5)
        )
        met.append(verdict(figure, target, met=good))
    if "--plot" in sys.argv:
        Path(sys.argv[-1]).write_text(pairs(rows, "Parlour, durable", "boardgame.io, in memory"))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())

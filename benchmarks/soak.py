"""The server's memory over 20 minutes in which games keep starting and ending. Linux only.

Every game has two new guests. They come 50 at a time, as fast as the server takes them, so that the
caches of tables, tokens and callers reach their limits. Then the second half must be flat.
"""

import sys
from statistics import linear_regression
from time import monotonic

import uvloop

from benchmarks._measuring import verdict
from benchmarks._tables import close, parlour_site, play

MINUTES, AT_ONCE = 20, 50
FLAT = 0.2
"""MB a minute."""


async def soak() -> bool:
    sizes, games = [], 0
    with parlour_site() as site:
        began = monotonic()
        while (minute := (monotonic() - began) / 60) < MINUTES:
            await play(tables := await site.tables(AT_ONCE))
            close(tables)
            games += AT_ONCE
            sizes.append((minute, site.megabytes()))
    marks = [next(size for at, size in sizes if at >= mark) for mark in range(0, MINUTES, 2)]
    print(f"{games:,} games. MB every two minutes: {', '.join(f'{size:.0f}' for size in marks)}")
    slope, _ = linear_regression(*zip(*(one for one in sizes if one[0] > MINUTES / 2), strict=True))
    figure = f"{sizes[-1][1]:.0f} MB at the end, and {slope:+.2f} MB a minute in the second half"
    return verdict(figure, f"flat, or under {FLAT}", met=slope < FLAT)


def main() -> int:
    return int(not uvloop.run(soak()))


if __name__ == "__main__":
    sys.exit(main())

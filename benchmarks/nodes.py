"""What a move costs on two nodes and PostgreSQL, for the estimate in docs/hosting.md. Linux only.

Each table has a player on each node. PostgreSQL syncs to disk, as it does by default. The second
figure is the most that one connection can append, in the groups that a busy node would send.
"""

import asyncio
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from time import perf_counter

import uvloop

from benchmarks._sockets import Socket
from benchmarks._tables import ParlourTable, Site, close, parlour_site, play, script
from parlour.store import history
from parlour.store.database import Database
from parlour.store.places import locate
from tests.support.postgres import Cluster

TABLES, GROUP, GROUPS = 100, 200, 50


class SplitTable(ParlourTable):
    second: Site

    async def _open(self, seat: int) -> Socket:
        path, port = f"/api/tables/{self.id}/live", (self.site, self.second)[seat].port
        return await Socket.to(port, path, partial(self._hear, seat), self._tokens[seat])


def cpu_of_children(pid: int) -> float:
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return sum(Site(ParlourTable, 0, int(child)).cpu_seconds() for child in children)


async def measure(cluster: Cluster) -> None:
    url = cluster.database_for("nodes")
    with parlour_site(postgres=url) as first, parlour_site(postgres=url) as second:
        SplitTable.second = second
        tables = [SplitTable(first, script(number)) for number in range(TABLES)]
        for table in tables:
            await table.connect()

        def spent() -> tuple[float, float]:
            return first.cpu_seconds() + second.cpu_seconds(), cpu_of_children(cluster.process.pid)

        before, moves = spent(), len(await play(tables, every=1, moves=30))
        nodes, database = (1000 * (b - a) / moves for a, b in zip(before, spent(), strict=True))
        close(tables)
    print(f"CPU for a move: {nodes:.1f} ms on the nodes, {database:.1f} ms in PostgreSQL")
    step, outcome = history.Step("move"), history.Outcome(1, bytes(150), 1, [0], [], None)
    with tempfile.TemporaryDirectory() as data, closing(Database(locate(Path(data), url))) as store:
        began = perf_counter()
        for group in range(GROUPS):
            moved = [(tables[n % TABLES].id, 100 + group * GROUP + n) for n in range(GROUP)]
            await asyncio.gather(
                *(
                    store.commit(
                        history.append(*at, step, outcome), *store.peers.hint("table", at[0])
                    )
                    for at in moved
                )
            )
        print(
            f"One writer at a time: {GROUP * GROUPS / (perf_counter() - began):,.0f} moves a second"
        )


def main() -> int:
    with Cluster(settings=()) as cluster:
        uvloop.run(measure(cluster))
    return 0


if __name__ == "__main__":
    sys.exit(main())

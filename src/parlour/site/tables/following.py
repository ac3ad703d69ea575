"""Showing the pages on this node what other nodes have done at their tables."""

from __future__ import annotations

from contextlib import suppress

from parlour.site.refusals import Refused
from parlour.site.tables.rooms import Rooms
from parlour.store import moments
from parlour.store.database import Database


class Following:
    def __init__(self, database: Database, rooms: Rooms) -> None:
        self._database, self._rooms = database, rooms
        peers = database.peers
        peers.hear("table", lambda id: self._catch_up(id) if rooms.is_busy(id) else None)
        peers.hear("renamed", rooms.reload_tables_of)
        peers.hear("rewritten", rooms.show_rewritten)
        peers.on_deaf.append(rooms.doubt_all)
        peers.sweeps.append(self._sweep)

    async def _catch_up(self, table_id: str) -> None:
        with suppress(Refused):  # Closed, or its game is broken.
            async with self._rooms.open(table_id):
                pass

    async def _sweep(self) -> None:
        watched = self._rooms.watched()
        marks = await self._database.read(moments.marks, list(watched))
        for table_id, room in watched.items():
            if room.stale or marks.get(table_id) != room.mark:
                await self._catch_up(table_id)

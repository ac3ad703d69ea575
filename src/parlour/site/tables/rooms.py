"""The tables that are in memory: loaded on first use, and dropped when idle."""

from __future__ import annotations

import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from msgspec import json
from sqlalchemy import Connection

from parlour.site import ids, limits
from parlour.site.catalogue import Catalogue
from parlour.site.refusals import Refused, no_such_table
from parlour.site.tables.draft import Draft, Hook
from parlour.site.tables.room import Room, Watcher, entries, rebuild
from parlour.site.tables.scene import before_the_start, of_match, players
from parlour.site.wire import LogPage, RewrittenMessage
from parlour.store import bot_turns, history, moments, tables
from parlour.store.database import Database
from parlour.store.errors import StoreError
from parlour.store.writer import Write

log = logging.getLogger(__name__)

_Stored = tuple[tables.TableRecord, history.Latest | None, frozenset[int]]


class _Missing(Exception):
    pass


class Rooms:
    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        self._database = database
        self._peers = database.peers
        self._catalogue = catalogue
        self._busy: dict[str, Room] = {}
        self._idle: OrderedDict[str, Room] = OrderedDict()
        self.on_bot_turn: Callable[[str], None] = lambda table_id: None
        self.hooks: list[Hook] = []

    async def commit(self, *drafts: Draft) -> None:
        """Save the drafts together. If that fails, their rooms are loaded afresh when next used."""
        for draft in drafts:
            for hook in self.hooks:
                if (reading := hook(draft)) is not None:
                    await reading
        writes = []
        for draft in drafts:
            writes += draft.prepare() + self._peers.hint("table", draft.table.id)
        await self._database.commit(*writes)
        for draft in drafts:
            draft.publish()
            if draft.room.bot_turns:
                self.on_bot_turn(draft.table.id)

    @asynccontextmanager
    async def open(self, table_id: str) -> AsyncIterator[Room]:
        """Have the table to oneself, exactly as it is on disk."""
        room = self._busy.get(table_id)
        if room is None:
            if not ids.looks_right(table_id):
                raise no_such_table()
            room = self._idle.pop(table_id) if table_id in self._idle else Room()
            self._busy[table_id] = room
        room.visitors += 1
        try:
            async with room.lock:
                if room.stale or (self._peers.possible and await self._is_behind(table_id, room)):
                    await self._load(table_id, room)
                yield room
                if room.bot_turns and not self._peers.possible:  # One that failed tries again.
                    self.on_bot_turn(table_id)
        finally:
            room.visitors -= 1
            self._release(table_id, room)

    async def glance(self, table_id: str) -> tables.TableRecord | None:
        """Without waiting for its lock, or loading its game."""
        room = self._busy.get(table_id) or self._idle.get(table_id)
        if room and hasattr(room, "table") and not self._peers.possible:
            return room.table
        return (await self._database.read(tables.load, [table_id])).get(table_id)

    async def watch(self, table_id: str, watcher: Watcher, after: int | None) -> None:
        async with self.open(table_id) as room:
            missed = [] if after is None else await self._between(table_id, after, room.seq)
            room.welcome(watcher, missed)

    def watchers(self, table_id: str) -> dict[Watcher, int | None]:
        room = self._busy.get(table_id)
        return dict(room.watchers) if room else {}

    def is_busy(self, table_id: str) -> bool:
        return table_id in self._busy

    def watched(self) -> dict[str, Room]:
        return {table_id: room for table_id, room in self._busy.items() if room.watchers}

    def doubt_all(self) -> None:
        self._idle.clear()
        for room in self._busy.values():
            room.stale = True

    def unwatch(self, table_id: str, watcher: Watcher) -> None:
        if room := self._busy.get(table_id):
            room.watchers.pop(watcher, None)
            self._release(table_id, room)

    async def log(self, table_id: str, user_id: str | None, before: int | None) -> LogPage:
        async with self.open(table_id) as room:
            seat = room.table.seat_of(user_id)
            last = room.seq if before is None else min(room.seq, before - 1)
        first = max(1, last - limits.LOG_PAGE + 1)
        logged = await self._database.read(history.between, table_id, first, last)
        return LogPage(entries(logged, seat), first if first > 1 else None)

    async def rewrite(self, room: Room, *writes: Write) -> None:
        """Commit changes to the history of a room that is open, and show them."""
        room.stale = True
        await self._database.commit(*writes, *self._peers.hint("rewritten", room.table.id))
        await self._show_rewritten(room)

    async def show_rewritten(self, table_id: str) -> None:
        self._idle.pop(table_id, None)
        if table_id in self._busy:
            with suppress(Refused):
                async with self.open(table_id) as room:
                    await self._show_rewritten(room)

    async def _show_rewritten(self, room: Room) -> None:
        await self._load(room.table.id, room)
        room.announce()
        for watcher in room.watchers:
            watcher.send(json.encode(RewrittenMessage()))

    async def renamed(self, user_id: str) -> None:
        """Show someone's new name at the tables that are in memory."""
        self._peers.tell("renamed", user_id)
        await self.reload_tables_of(user_id)

    async def reload_tables_of(self, user_id: str) -> None:
        for table_id in await self._database.read(tables.ids_of, user_id):
            self._idle.pop(table_id, None)
            if table_id in self._busy:
                try:
                    async with self.open(table_id) as room:
                        await self._load(table_id, room)
                except Refused:  # Closed in the meantime, or its game is broken.
                    continue

    def _release(self, table_id: str, room: Room) -> None:
        if room.visitors or room.watchers:
            return
        del self._busy[table_id]
        if not room.stale:
            self._idle[table_id] = room
            if len(self._idle) > limits.IDLE_TABLES:
                self._idle.popitem(last=False)

    async def _is_behind(self, table_id: str, room: Room) -> bool:
        return (await self._database.read(moments.marks, [table_id])).get(table_id) != room.mark

    async def _load(self, table_id: str, room: Room) -> None:
        room.stale = True
        try:
            table, latest, turns = await self._database.read(_read, table_id)
            await self._catalogue.info(table.game)
            match = rebuild(table, latest) if latest else None
            scene = of_match(table, latest.seq, match) if latest and match else None
        except _Missing:
            for watcher in list(room.watchers):
                watcher.dismiss(no_such_table())
            raise no_such_table() from None
        except StoreError:
            raise
        except Exception:
            log.exception("Table %s failed to load.", table_id)
            message = "This table can't be opened: its game is missing, changed or damaged."
            raise Refused(409, "game_unavailable", message) from None
        seq = latest.seq if latest else 0
        changed = bool(room.watchers) and (room.table != table or room.seq != seq)
        missed = await self._between(table_id, room.seq, seq) if changed else []
        one_step = len(missed) == 1 and room.latest and players(room.table) == players(table)
        room.table, room.latest, room.match, room.bot_turns = table, latest, match, turns
        room.stale = False
        if one_step and scene:
            room.advance(missed[0], scene)
            return
        room.scene = scene or before_the_start(table)
        if changed:
            room.announce(missed)

    async def _between(self, table_id: str, after: int, last: int) -> list[history.Logged]:
        if after >= last:
            return []
        first = max(after, last - limits.MISSED_ENTRIES) + 1
        return await self._database.read(history.between, table_id, first, last)


def _read(connection: Connection, table_id: str) -> _Stored:
    table = tables.load(connection, [table_id]).get(table_id)
    if table is None:
        raise _Missing
    return table, history.latest(connection, table_id), bot_turns.at_table(connection, table_id)

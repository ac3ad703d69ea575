"""A table in memory, and those who are watching it."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Sequence
from typing import Protocol

from msgspec import json

from parlour.engine.events import events_for
from parlour.engine.match import Match
from parlour.engine.starting import resume
from parlour.site.refusals import Refused
from parlour.site.tables.patch import Differ
from parlour.site.tables.scene import Scene, before_the_start, show
from parlour.site.wire import Entry, Table, TableMessage, UpdateMessage
from parlour.store.history import Latest, Logged
from parlour.store.tables import TableRecord


class Watcher(Protocol):
    """A connection that follows a table. Its methods must not block or fail."""

    user_id: str | None
    site_url: str

    def send(self, message: bytes) -> None: ...

    def send_soon(self, message: bytes) -> None: ...

    def dismiss(self, why: Refused) -> None: ...


class Room:
    """All but `match` shows only what is on disk. Whoever changes `match` holds the lock."""

    table: TableRecord
    scene: Scene

    def __init__(self) -> None:
        self.latest: Latest | None = None
        self.match: Match | None = None
        self.bot_turns: frozenset[int] = frozenset()
        self.watchers: dict[Watcher, int | None] = {}
        """With the seat of each."""
        self.lock = asyncio.Lock()
        self.visitors = 0
        """How many hold the lock or wait for it."""
        self.stale = True
        """Whether memory may differ from the disk, and must be loaded again."""

    @classmethod
    def unsaved(cls, table: TableRecord) -> Room:
        room = cls()
        room.table = table
        room.scene = before_the_start(table)
        return room

    @property
    def seq(self) -> int:
        return self.latest.seq if self.latest else 0

    @property
    def mark(self) -> tuple[int, int]:
        return self.table.revision, self.seq

    def show(self, user_id: str | None, site_url: str) -> Table:
        return show(self.table, self.scene, self.table.seat_of(user_id), site_url)

    def welcome(self, watcher: Watcher, missed: Sequence[Logged]) -> None:
        """Send the whole table, and from now on every change to it."""
        table = self.show(watcher.user_id, watcher.site_url)
        self.watchers[watcher] = table.seat
        watcher.send(json.encode(TableMessage(table, entries(missed, table.seat))))

    def announce(self, missed: Sequence[Logged] = ()) -> None:
        for watcher in list(self.watchers):
            self.welcome(watcher, missed)

    def advance(self, entry: Logged, scene: Scene) -> None:
        """Move on to the next scene, and tell everyone how it differs."""
        old, self.scene = self.scene, scene
        if not self.watchers:
            return
        differ = Differ()
        shared = differ.members(old.shared, scene.shared)
        messages: dict[int | None, bytes] = {}
        for watcher, seat in self.watchers.items():
            if seat not in messages:
                patch = shared | differ.members(old.own[seat], scene.own[seat])
                update = UpdateMessage(entry.seq, entry.seat, events_for(entry.events, seat), patch)
                messages[seat] = json.encode(update)
            (watcher.send_soon if seat is None else watcher.send)(messages[seat])


def entries(logged: Iterable[Logged], seat: int | None) -> list[Entry]:
    return [Entry(entry.seq, entry.seat, events_for(entry.events, seat)) for entry in logged]


def rebuild(table: TableRecord, latest: Latest) -> Match:
    assert table.seed is not None
    undo = [position for _, position in latest.undo]
    return resume(table.game, table.seed, latest.version, latest.position, undo, latest.undo_seat)

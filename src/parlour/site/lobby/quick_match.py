"""Seating people who want the same game together."""

from __future__ import annotations

import secrets

from msgspec import structs
from sqlalchemy import Connection

from parlour.site import limits
from parlour.site.clocks.pace import LIVE
from parlour.site.lobby.wire import QuickRequest
from parlour.site.presence import Presence
from parlour.site.refusals import Refused
from parlour.site.tables.seating import Seating
from parlour.site.wire import NewTable
from parlour.store import friends, lobby, tables
from parlour.store.database import Database
from parlour.store.tables import TableRecord
from parlour.store.users import User


class QuickMatch:
    def __init__(self, database: Database, seating: Seating, presence: Presence) -> None:
        self._database = database
        self._seating = seating
        self._presence = presence

    async def find(self, user: User, request: QuickRequest) -> str:
        """Sit at the fullest listed table that fits, or open one for the next person to find."""
        new = NewTable(**structs.asdict(request))
        wanted = await self._seating.plan(new)
        # One at a time for each game, or two who ask at once would each open a table.
        async with self._database.peers.lock(f"quick match {wanted.game}"):
            fitting = await self._database.read(_fitting, wanted, user.id)
            for table in fitting:
                if user.id in table.people:
                    return table.id
            turn_based = request.clock is not None and request.clock.speed not in LIVE
            for table in fitting:
                if turn_based or any(map(self._presence.is_online, table.people)):
                    try:
                        await self._seating.join(table.id, user)
                        return table.id
                    except Refused:  # Filled or closed just now, or not for this player.
                        continue
            new.seat = secrets.randbelow(new.players)
            return await self._seating.create(user, new)


def _fitting(connection: Connection, wanted: TableRecord, user_id: str) -> list[TableRecord]:
    apart = friends.kept_apart(connection, user_id)
    ids = lobby.public(connection, "open", limits.QUICK_MATCH_TABLES, wanted.game)
    fitting = [
        table
        for table in tables.load(connection, ids).values()
        if _kind(table) == _kind(wanted) and not apart.intersection(table.people)
        if user_id in table.people or not table.invited  # Its seats are meant for others.
    ]
    return sorted(fitting, key=lambda table: (table.seats.count(None), table.created))


def _kind(table: TableRecord) -> tuple[object, ...]:
    """The reputation that a table asks for is left to its door."""
    terms = structs.replace(table.terms, least_reputation=0)
    return len(table.seats), table.options, terms, table.hints

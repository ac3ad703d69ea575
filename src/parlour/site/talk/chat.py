"""A table's chat. Spectators hear the players, who hear spectators only once the game is over."""

from __future__ import annotations

from msgspec import json
from sqlalchemy import Connection

from parlour.site import limits
from parlour.site.accounts.people import require_voice
from parlour.site.moderation.texts import Written
from parlour.site.refusals import Refused
from parlour.site.tables import past
from parlour.site.tables.rooms import Rooms
from parlour.site.talk import words
from parlour.site.talk.wire import ChatLine, ChatPage
from parlour.site.wire import ChatMessage
from parlour.store import friends, talk
from parlour.store.database import Database
from parlour.store.tables import TableRecord
from parlour.store.users import User
from parlour.store.writer import Write

_NUDGE = json.encode(ChatMessage())


class Chat:
    """Also the `TextKind` of its lines, whose refs are their ids."""

    def __init__(self, database: Database, rooms: Rooms) -> None:
        self._database = database
        self._rooms = rooms
        database.peers.hear("chat", lambda table_id, aside: self._show(table_id, aside == "True"))

    async def read(self, table_id: str, user_id: str | None, before: int | None) -> ChatPage:
        table, _ = await past.find(self._database, table_id)
        return await self._database.read(_page, table, user_id, before)

    async def say(self, table_id: str, user: User, typed: str) -> None:
        require_voice(user)
        text = " ".join(words.tidy(typed, limits.CHAT_LETTERS).split())
        table, _ = await past.find(self._database, table_id)
        seated = table.seat_of(user.id) is not None
        if not seated and await self._database.read(friends.blockers, user.id) >= {*table.people}:
            raise Refused(403, "blocked", "You can't write at this table.")
        aside = not seated and table.status == "playing"
        await self._database.commit(talk.say(table_id, user.id, text, aside))
        self._nudge(table_id, aside)

    async def find(self, ref: str, reader_id: str) -> Written | None:
        line = await self._line(ref)
        if line is None or line.text is None:
            return None
        table, _ = await past.find(self._database, line.table_id)
        if line.aside and not _hears_asides(table, reader_id):
            return None
        return Written(line.user_id, line.text, line.table_id)

    async def remove(self, ref: str, *along: Write) -> None:
        line = await self._line(ref)
        await self._database.commit(*([talk.remove(line.id)] if line else []), *along)
        if line:
            self._nudge(line.table_id, aside=False)

    async def _line(self, ref: str) -> talk.Line | None:
        if not (ref.isascii() and ref.isdigit() and len(ref) < 10 and ref[0] != "0"):
            return None
        return await self._database.read(talk.line, int(ref))

    def _nudge(self, table_id: str, aside: bool) -> None:
        self._database.peers.tell("chat", table_id, str(aside))
        self._show(table_id, aside)

    def _show(self, table_id: str, aside: bool) -> None:
        """Pages then ask for the lines, so who may read what is decided in one place."""
        for watcher, seat in self._rooms.watchers(table_id).items():
            if seat is None or not aside:
                watcher.send_soon(_NUDGE)


def _hears_asides(table: TableRecord, user_id: str | None) -> bool:
    return table.status == "finished" or table.seat_of(user_id) is None


def _page(
    connection: Connection, table: TableRecord, user_id: str | None, before: int | None
) -> ChatPage:
    found = talk.lines(
        connection,
        table.id,
        asides=_hears_asides(table, user_id),
        without=friends.kept_apart(connection, user_id) if user_id else (),
        before=before,
        limit=limits.CHAT_PAGE + 1,
    )
    lines = [
        ChatLine(
            id=line.id,
            at=line.at // 1000,
            author=line.user_id,
            name=line.name,
            seat=table.seat_of(line.user_id) if table.holder is None else None,
            aside=line.aside,
            text=line.text,
        )
        for line in reversed(found[: limits.CHAT_PAGE])
    ]
    return ChatPage(lines, lines[0].id if len(found) > len(lines) else None)

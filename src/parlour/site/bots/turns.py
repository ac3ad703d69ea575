"""Playing the turns that wait for a bot."""

from __future__ import annotations

import asyncio
import logging

from parlour import bots
from parlour.engine.wire import Move
from parlour.site.bots.pool import BotFailed, Pool
from parlour.site.bots.worker import Question
from parlour.site.leavers.entries import STAND_IN
from parlour.site.refusals import Refused
from parlour.site.settings import Settings
from parlour.site.tables.play import Play
from parlour.site.tables.room import Room
from parlour.site.tables.rooms import Rooms
from parlour.store import bot_turns, moments
from parlour.store.database import Database
from parlour.store.errors import Conflict, StoreError

log = logging.getLogger(__name__)

RANDOM_TRIES = 5
RETRY_SECONDS = 2


class Turns:
    def __init__(self, settings: Settings, database: Database, rooms: Rooms, play: Play) -> None:
        self._settings = settings
        self._rooms = rooms
        self._play = play
        self.pool = Pool(settings.games, settings.bot_grace, settings.bot_idle)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._closed = False
        self._database = database
        self._waiting: dict[str, tuple[int, int]] = {}
        database.peers.sweeps.append(self._take_up_orphans)

    def wake(self, table_id: str) -> None:
        if table_id not in self._tasks and not self._closed:
            self._tasks[table_id] = asyncio.create_task(self._attend(table_id))

    async def close(self) -> None:
        """Stop thinking. The turns are on disk, and the next start takes them up."""
        self._closed = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.pool.close()

    async def _take_up_orphans(self) -> None:
        """A turn is for the node that brought it about. If it waits too long, that has died."""
        waiting = await self._database.read(bot_turns.waiting_tables)
        before, self._waiting = self._waiting, await self._database.read(moments.marks, waiting)
        for table_id, _ in before.items() & self._waiting.items():
            self.wake(table_id)

    async def _attend(self, table_id: str) -> None:
        try:
            while True:
                try:
                    if not await self._take_turn(table_id):
                        return
                except Conflict:  # Another node has moved first.
                    continue
                except StoreError as error:
                    log.error("A bot's move at table %s could not be saved: %s", table_id, error)
                    await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            log.exception("A bot can't move at table %s. It tries again at a visit.", table_id)
        finally:
            del self._tasks[table_id]

    async def _take_turn(self, table_id: str) -> bool:
        """Return whether there was one to take."""
        loop = asyncio.get_running_loop()
        earliest = loop.time() + self._settings.bot_pause
        async with self._rooms.open(table_id) as room:
            if not room.bot_turns:
                return False
            question, seq = self._question(room), room.seq
            decision = _decision(room, question.seat)
        move: Move | None = None
        try:
            move = await self.pool.think(question)
        except BotFailed as failure:
            _log_failure(table_id, question, str(failure))
        await asyncio.sleep(earliest - loop.time())
        for tries_left in reversed(range(RANDOM_TRIES + 1)):
            async with self._rooms.open(table_id) as room:
                # Others may have moved meanwhile. That matters only if the question has changed.
                if _decision(room, question.seat) != decision:
                    break
                assert room.match is not None
                chosen = move or bots.choose(room.match, question.seat, bot="random")
                try:
                    await self._play.bot_move(room, question.seat, chosen)
                    break
                except Refused as refusal:
                    if not tries_left:
                        raise
                    if room.seq != seq and refusal.code != "rules_error":
                        break
                    _log_failure(table_id, question, f"was refused ({refusal.code})")
                    move = None
        return True

    def _question(self, room: Room) -> Question:
        seat = min(room.bot_turns)
        sitter, latest = room.table.seats[seat], room.latest
        assert sitter is not None
        assert latest is not None
        bot, think = sitter.bot or STAND_IN, self._settings.bot_think
        return Question(room.table.game, latest.version, latest.position, seat, bot, think)


def _decision(room: Room, seat: int) -> int | None:
    prompt = room.match.prompt(seat) if room.match and seat in room.bot_turns else None
    return prompt.id if prompt else None


def _log_failure(table_id: str, question: Question, what: str) -> None:
    log.warning(
        "The %s bot in seat %d of table %s (%s) %s, so it plays a random move.",
        *(question.bot, question.seat, table_id, question.game, what),
    )

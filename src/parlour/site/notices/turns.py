"""Notices from tables: one for each turn, and none while the player is looking.

A move only makes sure that its table will be looked at shortly. So quick play writes next to
nothing, and a turn that is over by then is never announced.
"""

from __future__ import annotations

from collections import OrderedDict

from parlour.engine.sentences import say
from parlour.engine.wire import Sentence
from parlour.site import jobs
from parlour.site.jobs import Job, Jobs
from parlour.site.notices.notices import Notices
from parlour.site.presence import Presence
from parlour.site.refusals import Refused
from parlour.site.tables.draft import Draft
from parlour.site.tables.room import Room
from parlour.site.tables.rooms import Rooms
from parlour.store import notices
from parlour.store.database import Database
from parlour.store.history import Step
from parlour.store.time import MINUTE, SECOND, now
from parlour.store.writer import Write

TURN = "turn"
DELAY = 15 * SECOND
LOOK_AGAIN = MINUTE
LOOK_LATER = 5 * MINUTE
"""While all are connected. It is only for a server that dies, and so sees nobody leave."""


class TableNotices:
    def __init__(
        self, database: Database, rooms: Rooms, work: Jobs, presence: Presence, giver: Notices
    ) -> None:
        self._database = database
        self._rooms = rooms
        self._presence = presence
        self._giver = giver
        self._work = work
        self._expected: OrderedDict[str, int] = OrderedDict()
        """When each table's job is due. Any node may run it."""
        presence.on_leaving = self._hasten
        rooms.hooks.append(self._follow)
        work.handle(TURN, self._review)

    def _follow(self, draft: Draft) -> None:
        table, entries = draft.table, draft.entries
        if not entries or sum(bool(s and (s.user_id or s.former)) for s in table.seats) < 2:
            return
        for _, step in entries:
            if step.kind in ("timeout", "expel", "hand_over", "substitute"):
                self._tell_of_absence(draft, step)
        if draft.ended:
            draft.also(jobs.cancel(TURN, table.id))
            self._tell_of_end(draft)
        elif not self._is_expected(table.id):
            due = now() + DELAY
            draft.also(*jobs.at(due, TURN, table.id))
            draft.afterwards(lambda: self._expect(table.id, due))

    def _is_expected(self, table_id: str) -> bool:
        return self._expected.get(table_id, 0) > now()

    def _expect(self, table_id: str, due: int) -> None:
        while self._expected and not self._is_expected(next(iter(self._expected))):
            self._expected.popitem(last=False)
        self._expected[table_id] = due
        self._expected.move_to_end(table_id)

    def _hasten(self, table_id: str) -> None:
        if self._expected.get(table_id, 0) > now() + DELAY:
            del self._expected[table_id]
            self._work.meanwhile(*jobs.at(now() + DELAY, TURN, table_id))

    def _tell_of_absence(self, draft: Draft, step: Step) -> None:
        absent, game = step.move["seat"], _game(draft)
        sitter = draft.before.seats[absent]
        if step.kind == "timeout":
            self._tell(draft, absent, say("You are out of time in {game}.", game=game))
            for seat in set(range(len(draft.table.seats))) - {absent, *draft.table.late}:
                if not draft.ended and seat not in draft.scene.left:
                    self._tell(draft, seat, say("A player is out of time in {game}.", game=game))
        elif sitter and sitter.user_id:
            draft.also(notices.withdraw(sitter.user_id, TURN, _link(draft.table.id)))
            if step.kind == "substitute":
                self._tell(draft, absent, say("A substitute has your seat in {game}.", game=game))
            elif step.seat != absent:
                self._tell(draft, absent, say("You have lost your seat in {game}.", game=game))

    def _tell_of_end(self, draft: Draft) -> None:
        table, game = draft.table, _game(draft)
        result = draft.match.result if draft.match else None
        draft.also(*(notices.withdraw(who, TURN, _link(table.id)) for who in table.people))
        actors = {step.seat for _, step in draft.entries}
        for seat in set(range(len(table.seats))) - actors - set(draft.scene.left):
            if result and seat in result.winners:
                self._tell(draft, seat, say("You have won your game of {game}.", game=game))
            else:
                self._tell(draft, seat, say("Your game of {game} is over.", game=game))

    def _tell(self, draft: Draft, seat: int, says: Sentence) -> None:
        """The latest news of a table replaces what came before it."""
        sitter, link = draft.before.seats[seat], _link(draft.table.id)
        user_id = sitter.user_id if sitter else None
        if user_id and not self._presence.is_looking(user_id, draft.table.id):
            draft.also(notices.withdraw(user_id, "table", link))
            draft.also(*self._giver.writes(user_id, "table", says, link))

    async def _review(self, job: Job) -> None:
        self._expected.pop(job.key, None)
        try:
            async with self._rooms.open(job.key) as room:
                if room.table.status == "playing" and (writes := await self._reconcile(room)):
                    await self._database.commit(*writes)
        except Refused:  # Closed, or its game is broken: there is no turn to take.
            return

    async def _reconcile(self, room: Room) -> list[Write]:
        table, link = room.table, _link(room.table.id)
        told = await self._database.read(notices.marks, table.people, TURN, link)
        writes: list[Write] = []
        watched = False
        for seat, sitter in enumerate(table.seats):
            if sitter is None or (user_id := sitter.user_id) is None:
                continue
            began = None
            if seat in room.scene.active and seat not in room.bot_turns:
                began = await self._database.read(notices.turn_began, table.id, seat)
                if told.get(user_id, -1) >= began:
                    continue
            if user_id in told:
                writes.append(notices.withdraw(user_id, TURN, link))
            if began is not None and self._presence.is_looking(user_id, table.id):
                watched = True
            elif began is not None:
                says = say("It's your turn in {game}.", game=_game(room))
                writes += self._giver.writes(user_id, TURN, says, link, began)
        if watched and not self._is_expected(table.id):
            live = not told and all(
                self._presence.is_connected(who, table.id) for who in table.people
            )
            due = now() + (LOOK_LATER if live else LOOK_AGAIN)
            writes += jobs.at(due, TURN, table.id)
            if live:  # Until one of them leaves, no move needs a look.
                self._expect(table.id, due)
        return writes


def _game(holder: Draft | Room) -> Sentence:
    assert holder.match is not None
    return Sentence(holder.match.rules.game.about.name)


def _link(table_id: str) -> str:
    return f"/tables/{table_id}"

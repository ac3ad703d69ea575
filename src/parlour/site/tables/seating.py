"""Opening a table, filling its seats and starting its game."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from msgspec import structs

from parlour import bots
from parlour.engine import shelf
from parlour.engine.errors import BadSetup, RulesError
from parlour.engine.sentences import say
from parlour.engine.wire import GameInfo, Json
from parlour.site import ids
from parlour.site.catalogue import Catalogue
from parlour.site.faults import Case, Faults
from parlour.site.preferences.colours import paint
from parlour.site.refusals import Refused, by_the_rules, no_such_table
from parlour.site.tables import guest_list, opening
from parlour.site.tables.draft import Draft
from parlour.site.tables.races import again_if_beaten
from parlour.site.tables.room import Room
from parlour.site.tables.rooms import Rooms
from parlour.site.teams import foresee
from parlour.site.wire import AddBot, NewTable, Table
from parlour.store import preferences, tables
from parlour.store.database import Database
from parlour.store.tables import Mode, Sitter, TableRecord, Terms
from parlour.store.users import User
from parlour.store.writer import Write


class Seating:
    def __init__(
        self, database: Database, catalogue: Catalogue, rooms: Rooms, faults: Faults
    ) -> None:
        self._database = database
        self._catalogue = catalogue
        self._rooms = rooms
        self._faults = faults
        rooms.hooks.append(lambda draft: guest_list.keep_out_the_blocked(database, draft))

    async def create(self, user: User, request: NewTable) -> str:
        table = await self.plan(request)
        draft = Draft(Room.unsaved(table))
        _sit(draft, _free_seat(table, request.seat), user)
        for bot, seat in zip(reversed(request.bots), reversed(_free(draft.table)), strict=False):
            _sit(draft, seat, bot)
        await guest_list.invite(self._database, draft, user.id, request.invite)
        await self._commit(draft)
        return table.id

    async def plan(self, request: NewTable) -> TableRecord:
        """The table that a request describes, empty and unsaved."""
        info = await self._catalogue.info(request.game)
        try:
            options = shelf.settle(request.game, request.players, request.options)
        except BadSetup as error:
            raise by_the_rules(error) from None
        except RulesError as error:
            case = Case(request.game, "new", 0, "options", None, request, None)
            raise await self._faults.report(case, error) from None
        if len(request.bots) >= request.players:
            raise Refused(422, "too_many_bots", "One seat is yours, so that is too many bots.")
        teams = await asyncio.to_thread(foresee, info.id, request.players, options)
        return TableRecord(
            id=ids.new(),
            game=request.game,
            options=options,
            public=request.public and not request.invited_only,
            seats=(None,) * request.players,
            host=request.seat,
            hints=request.hints,
            terms=Terms(
                request.invited_only,
                request.host_starts,
                _language(info, request),
                teams,
                request.clock,
                request.least_reputation,
                request.mode,
            ),
        )

    async def arrange(
        self,
        request: NewTable,
        people: Sequence[User],
        *,
        seed: bytes | None = None,
        carried: dict[int | None, Json] | None = None,
        **terms: object,
    ) -> Draft:
        """A table at which the site has seated people and started the game, yet to be saved."""
        table = await self.plan(request)
        table = structs.replace(table, terms=structs.replace(table.terms, **terms))
        draft = Draft(Room.unsaved(table))
        for seat, user in enumerate(people):
            _sit(draft, seat, user)
        await self._paint(draft)
        await opening.begin(self._database, self._faults, draft, seed, carried)
        return draft

    @again_if_beaten
    async def join(
        self, table_id: str, user: User, seat: int | None = None, prefer: int | None = None
    ) -> None:
        """Take `seat`, or else any that is free. Someone who has one stays, or moves to `seat`."""
        async with self._rooms.open(table_id) as room:
            table, draft = room.table, Draft(room)
            held = table.seat_of(user.id)
            if held is None:
                if seat is None and prefer in _free(table):
                    seat = prefer
                seat = _free_seat(table, seat)
                guest_list.must_be_invited(table, user.id)
                _sit(draft, seat, user)
            elif seat not in (None, held):
                must_be_open(table)
                _swap(draft, held, _free_seat(table, seat))
            else:
                return
            await self._commit(draft)

    @again_if_beaten
    async def leave(self, table_id: str, user_id: str, site_url: str) -> Table:
        """Give up a seat before the start. The table closes when only bots would be left."""
        async with self._rooms.open(table_id) as room:
            seat = room.table.seat_of(user_id)
            if seat is None:
                return room.show(None, site_url)
            must_be_open(room.table)
            draft = Draft(room)
            draft.sit(seat, None)
            if people := draft.table.people:
                if seat == room.table.host:
                    draft.set(host=draft.table.seat_of(people[0]))
                await self._commit(draft)
                return room.show(None, site_url)
            await self.close(room)
            room.table = draft.table
        await self.forget_rematch(room.table)
        return room.show(None, site_url)

    async def close(self, room: Room, *writes: Write) -> None:
        """Remove a table that never started. Call `forget_rematch` once the room is let go."""
        room.stale = True
        hint = self._database.peers.hint("table", room.table.id)
        await self._database.commit(*tables.remove(room.table), *writes, *hint)
        for watcher in list(room.watchers):
            watcher.dismiss(no_such_table())

    async def add_bot(self, table_id: str, user_id: str, request: AddBot) -> None:
        async with self._hosting(table_id, user_id) as draft:
            _sit(draft, _free_seat(draft.table, request.seat), request.bot)

    async def remove_bot(self, table_id: str, user_id: str, seat: int) -> None:
        async with self._hosting(table_id, user_id) as draft:
            seats = draft.table.seats
            sitter = seats[seat] if 0 <= seat < len(seats) else None
            if sitter is None or sitter.bot is None:
                raise Refused(409, "no_bot", "There is no bot in that seat.")
            draft.sit(seat, None)

    async def unseat(self, table_id: str, user_id: str, seat: int) -> None:
        async with self._hosting(table_id, user_id) as draft:
            if _existing(draft.table, seat) == draft.table.host:
                raise Refused(422, "bad_seat", "That is your own seat. Leave the table instead.")
            draft.sit(seat, None)

    async def swap(self, table_id: str, user_id: str, seats: Sequence[int]) -> None:
        async with self._hosting(table_id, user_id) as draft:
            _swap(draft, *(_existing(draft.table, seat) for seat in seats))

    async def start(self, table_id: str, user_id: str) -> None:
        async with self._hosting(table_id, user_id) as draft:
            if _free(draft.table):
                raise Refused(409, "seats_free", "Every seat needs a player or a bot first.")
            await opening.begin(self._database, self._faults, draft)

    @again_if_beaten
    async def rematch(self, table_id: str, user: User) -> str:
        """Sit at the table that follows this one. Whoever asks first opens it, inviting the rest.

        Everyone moves up a seat, so that the second player starts; or further, to keep teams.
        """
        async with self._rooms.open(table_id) as room:
            old = room.table
            seat = old.seat_of(user.id)
            if seat is None:
                raise Refused(403, "not_seated", "Only its players can ask for a game's rematch.")
            if old.status != "finished":
                raise Refused(409, "not_finished", "The game is not over yet.")
            shift = _shift(old)
            seat = (seat - shift) % len(old.seats)
            if old.rematch is not None:
                try:
                    await self.join(old.rematch, user, prefer=seat)
                    return old.rematch
                except Refused as refusal:
                    if refusal.code != "unknown_table":
                        raise
            table = TableRecord(
                id=ids.new(),
                game=old.game,
                options=old.options,
                public=old.public,
                seats=(None,) * len(old.seats),
                host=seat,
                follows=old.id,
                hints=old.hints,
                terms=_for_a_rematch(old.terms),
            )
            ended, following = Draft(room), Draft(Room.unsaved(table))
            ended.set(rematch=table.id)
            _sit(following, seat, user)
            for place, sitter in enumerate((*old.seats[shift:], *old.seats[:shift])):
                if sitter and sitter.bot:
                    _sit(following, place, sitter.bot)
            await guest_list.invite(self._database, following, user.id, old.people, insist=False)
            await self._commit(following, ended)
            return table.id

    async def forget_rematch(self, closed: TableRecord) -> None:
        if closed.follows is not None:
            with suppress(Refused):
                async with self._rooms.open(closed.follows) as room:
                    if room.table.rematch == closed.id:
                        draft = Draft(room)
                        draft.set(rematch=None)
                        await self._rooms.commit(draft)

    @asynccontextmanager
    async def _hosting(self, table_id: str, user_id: str) -> AsyncIterator[Draft]:
        """A change that only the host may make, and only before the start."""
        async with self._rooms.open(table_id) as room:
            must_be_host(room.table, user_id)
            must_be_open(room.table)
            draft = Draft(room)
            yield draft
            await self._commit(draft)

    async def _commit(self, draft: Draft, *others: Draft) -> None:
        """Deal out the colours, start the game if that was the last seat, and save."""
        table = draft.table
        if table.status == "open":
            await self._paint(draft)
            if not (_free(table) or table.terms.host_starts):
                await opening.begin(self._database, self._faults, draft)
        await self._rooms.commit(draft, *others)

    async def _paint(self, draft: Draft) -> None:
        table = draft.table
        info = await self._catalogue.info(table.game)
        chosen = await self._database.read(
            preferences.of_players, table.people, preferences.EVERY_GAME
        )
        favourites = {who: habits.get("colours", ()) for who, habits in chosen.items()}
        draft.set(seats=paint(info, table.seats, favourites))


def _sit(draft: Draft, seat: int, who: User | str) -> None:
    """Seat a person or a kind of bot. They get their colour at the commit."""
    if isinstance(who, User):
        draft.sit(seat, Sitter(who.id, who.name, None, "", ""))
        guest_list.strike(draft, who.id)
    elif who in bots.NAMES:
        draft.sit(seat, Sitter(None, None, who, "", ""))
    else:
        raise Refused(422, "unknown_bot", say("The bots are {bots}.", bots=list(bots.NAMES)))


def _swap(draft: Draft, one: int, other: int) -> None:
    table = draft.table
    draft.sit(one, table.seats[other])
    draft.sit(other, table.seats[one])
    draft.set(host={one: other, other: one}.get(table.host, table.host))


def _for_a_rematch(terms: Terms) -> Terms:
    """It is no part of a season or a tournament."""
    mode: Mode = "friendly" if terms.mode == "friendly" else "rated"
    return structs.replace(terms, host_starts=False, mode=mode, season=None, fixture=None)


def _shift(table: TableRecord) -> int:
    """The fewest seats by which everyone can move and keep their partners."""
    size, teams = len(table.seats), [set(team) for team in table.terms.teams or ()]
    return next(
        shift
        for shift in range(1, size + 1)
        if all({(seat - shift) % size for seat in team} in teams for team in teams)
    )


def _language(game: GameInfo, request: NewTable) -> str | None:
    if game.languages and request.language not in (None, *game.languages):
        why = say("This game can be played in {languages}.", languages=game.languages)
        raise Refused(422, "bad_language", why, field="language")
    return (request.language or game.languages[0]) if game.languages else None


def _free(table: TableRecord) -> list[int]:
    return [seat for seat, sitter in enumerate(table.seats) if sitter is None]


def _existing(table: TableRecord, seat: int) -> int:
    if not 0 <= seat < len(table.seats):
        why = say("The seats are numbered 0 to {last}.", last=len(table.seats) - 1)
        raise Refused(422, "bad_seat", why)
    return seat


def _free_seat(table: TableRecord, wanted: int | None) -> int:
    free = _free(table)
    if not free:
        raise Refused(409, "table_full", "Every seat at this table is taken. You can still watch.")
    if wanted is None:
        return free[0]
    if _existing(table, wanted) not in free:
        raise Refused(409, "seat_taken", "That seat is taken.")
    return wanted


def must_be_open(table: TableRecord) -> None:
    if table.status != "open":
        raise Refused(409, "already_started", "The game has already started.")


def must_be_host(table: TableRecord, user_id: str) -> None:
    if table.seat_of(user_id) != table.host:
        raise Refused(403, "not_host", "Only the table's host can do that.")

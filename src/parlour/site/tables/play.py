"""What a seated player can do once the game has started."""

from __future__ import annotations

from collections.abc import Callable

from msgspec import structs

from parlour.engine.errors import IllegalMove
from parlour.engine.match import Match
from parlour.engine.wire import Choice, Move
from parlour.site.faults import Case, Faults
from parlour.site.leavers.entries import abandon_if_agreed
from parlour.site.refusals import Refused, by_the_rules
from parlour.site.tables.draft import Draft
from parlour.site.tables.races import again_if_beaten
from parlour.site.tables.room import Room, rebuild
from parlour.site.tables.rooms import Rooms
from parlour.site.watchdog import Stalls
from parlour.site.wire import (
    AbandonRequest,
    ChoicesRequest,
    ConcedeRequest,
    MoveRequest,
    UndoRequest,
)
from parlour.store.database import Database
from parlour.store.history import Step

_Act = Callable[[Draft, Match, int, Step], None]


class Play:
    """Each act returns the number of its entry in the history, once that is on disk."""

    def __init__(self, database: Database, rooms: Rooms, faults: Faults) -> None:
        self._database = database
        self._rooms = rooms
        self._faults = faults
        self._stalls = Stalls()

    async def move(self, table_id: str, user_id: str | None, request: MoveRequest) -> int:
        move = Move(request.action, request.args, request.decision)
        return await self._once(table_id, user_id, Step("move", request.key, move), _move)

    async def undo(self, table_id: str, user_id: str, request: UndoRequest) -> int:
        step = Step("undo", request.key, {"whole_turn": request.whole_turn})
        return await self._once(table_id, user_id, step, _undo)

    async def concede(self, table_id: str, user_id: str, request: ConcedeRequest) -> int:
        return await self._once(table_id, user_id, Step("concede", request.key), _concede)

    async def abandon(self, table_id: str, user_id: str, request: AbandonRequest) -> int:
        step = Step("vote", request.key, {"agree": request.agree})
        return await self._once(table_id, user_id, step, _vote)

    async def bot_move(self, room: Room, seat: int, move: Move) -> int:
        """For a caller that has the room open."""
        return await self._enter(room, seat, Step("move", move=move, seat=seat), _move)

    async def choices(self, table_id: str, user_id: str, request: ChoicesRequest) -> Choice | None:
        move = Move(request.action, request.args, request.decision)
        async with self._rooms.open(table_id) as room:
            seat = _seat(room, user_id)
            match = _still_playing(room, seat)
            self._stalls.require_rested(table_id)
            try:
                return match.choices(seat, move, partial=request.partial)
            except IllegalMove as error:
                raise by_the_rules(error) from None
            except Exception as error:
                raise await self._fault(room, "choices", seat, move, error) from None

    @again_if_beaten
    async def _once(self, table_id: str, user_id: str | None, step: Step, act: _Act) -> int:
        async with self._rooms.open(table_id) as room:
            seat = step.seat = _seat(room, user_id)
            if room.latest and step.key and (first := room.latest.keys.get((seat, step.key))):
                return first
            _still_playing(room, seat)
            if act is _move:
                self._stalls.require_rested(table_id)
            return await self._enter(room, seat, step, act)

    async def _enter(self, room: Room, seat: int, step: Step, act: _Act) -> int:
        assert room.match is not None
        draft, seq = Draft(room), room.seq + 1
        try:
            act(draft, room.match, seat, step)
        except IllegalMove as error:
            raise by_the_rules(error) from None
        except Exception as error:
            raise await self._fault(room, step.kind, seat, step.move, error) from None
        await self._rooms.commit(draft)
        return seq

    async def _fault(
        self, room: Room, kind: str, seat: int, move: object, error: Exception
    ) -> Refused:
        assert room.latest is not None
        room.stale = True
        self._stalls.note(room.table.id, error)
        dump = rebuild(room.table, room.latest).dump().decode()
        case = Case(room.table.game, room.table.id, room.seq, kind, seat, move, dump)
        return await self._faults.report(case, error)


def _seat(room: Room, user_id: str | None) -> int:
    seat = room.table.seat_of(user_id)
    if seat is None:
        raise Refused(403, "not_seated", "You are watching this table, not playing at it.")
    return seat


def _still_playing(room: Room, seat: int) -> Match:
    if room.match is None:
        raise Refused(409, "not_started", "The game has not started yet.")
    if room.table.status == "finished":
        raise Refused(409, "game_over", "The game is over.")
    if seat in room.scene.left:
        raise Refused(403, "conceded", "You have left this game, and a bot plays your seat.")
    return room.match


def _move(draft: Draft, match: Match, seat: int, step: Step) -> None:
    draft.add(match, step, match.play(seat, step.move))


def _undo(draft: Draft, match: Match, seat: int, step: Step) -> None:
    draft.add(match, step, match.undo(seat, whole_turn=step.move["whole_turn"]))


def _concede(draft: Draft, match: Match, seat: int, step: Step) -> None:
    _set_vote(draft, seat, agree=False)
    draft.add(match, step, match.concede(seat))
    abandon_if_agreed(draft)


def _vote(draft: Draft, match: Match, seat: int, step: Step) -> None:
    _set_vote(draft, seat, agree=step.move["agree"])
    draft.add(match, step)
    abandon_if_agreed(draft)


def _set_vote(draft: Draft, seat: int, agree: bool) -> None:
    sitter = draft.table.seats[seat]
    assert sitter is not None
    draft.sit(seat, structs.replace(sitter, wants_to_abandon=agree))

"""Holidays, in which a player's turn-based clocks stand still."""

from __future__ import annotations

from sqlalchemy import Connection

from parlour.engine.sentences import say
from parlour.site import jobs, limits
from parlour.site.accounts import Accounts
from parlour.site.clocks.uptime import DEADLINE
from parlour.site.clocks.wire import Holiday, Holidays
from parlour.site.refusals import Refused
from parlour.store import clocks
from parlour.store.clocks import Span
from parlour.store.database import Database
from parlour.store.time import DAY, now

YEAR = 365 * DAY


class HolidayBook:
    def __init__(self, database: Database, accounts: Accounts) -> None:
        self._database = database
        accounts.exports["holidays"] = _export
        accounts.erasures.append(lambda user_id: [clocks.forget_holidays(user_id)])

    async def show(self, user_id: str) -> Holidays:
        at = now()
        spans = await self._spans(user_id, at)
        planned = next((Holiday(*span) for span in spans if span.end > at), None)
        return Holidays(planned, _allowance(spans, at) // DAY)

    async def plan(self, user_id: str, wanted: Holiday | None) -> Holidays:
        """Replace what is planned. The part of it that has been taken stays taken."""
        async with self._database.peers.lock("holidays"):
            at = now()
            spans, writes = await self._spans(user_id, at), []
            for span in spans:
                if span.end > at:
                    writes.append(clocks.cancel_holiday(user_id, span))
                    if span.start < at:
                        writes.append(clocks.add_holiday(user_id, Span(span.start, at)))
            if wanted is not None:
                span = Span(max(wanted.start, at), wanted.end)
                _check(span, _allowance(spans, at), at)
                writes.append(clocks.add_holiday(user_id, span))
            for table_id in await self._database.read(clocks.running_tables, user_id):
                writes += jobs.at(at, DEADLINE, table_id)
            await self._database.commit(*writes)
        return await self.show(user_id)

    async def _spans(self, user_id: str, at: int) -> list[Span]:
        return (await self._database.read(clocks.holidays_of, [user_id], at - YEAR))[user_id]


def _export(connection: Connection, user_id: str) -> list[Holiday]:
    return [Holiday(*span) for span in clocks.holidays_of(connection, [user_id], 0)[user_id]]


def _allowance(spans: list[Span], at: int) -> int:
    taken = sum(max(0, min(end, at) - max(start, at - YEAR)) for start, end in spans)
    return max(0, limits.HOLIDAY_DAYS * DAY - taken)


def _check(span: Span, allowance: int, at: int) -> None:
    if span.end <= span.start:
        why = say("A holiday must end in the future, and after it starts.")
        raise Refused(422, "bad_holiday", why, field="end")
    if span.start > at + YEAR:
        raise Refused(422, "bad_holiday", "A holiday must start within a year.", field="start")
    if span.end - span.start > allowance:
        why = say("You have {n} {n|day|days} of holiday left this year.", n=allowance // DAY)
        raise Refused(422, "bad_holiday", why, field="end")

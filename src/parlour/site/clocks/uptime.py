"""When every node was down, asleep or unable to save, for which nobody is charged."""

from __future__ import annotations

from contextlib import suppress

from parlour.store import clocks, jobs
from parlour.store.clocks import Span
from parlour.store.database import Database
from parlour.store.errors import StoreError
from parlour.store.time import DAY, MINUTE, SECOND, now

DEADLINE = "deadline"
BEAT = 5 * SECOND
"""After a crash, players are given up to this much for nothing."""
IDLE_BEAT = 10 * MINUTE
"""While no clock runs."""
ASLEEP = 30 * SECOND
"""A longer silence means that the machine was suspended."""
KEPT = 400 * DAY
NOTICEABLE = 100
"""Deadlines further off than this many outages are corrected when they come, not at once."""


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._outages: list[Span] = []
        self._up: Span | None = None
        self.last_awake = 0
        database.peers.sweeps.append(self._recount)

    async def close(self) -> None:
        with suppress(StoreError):  # Then it counts as a crash.
            await self.beat(write=True)

    async def prove(self) -> None:
        """Raise StoreError unless a write has just worked."""
        if self._up is None or now() - self._up.end > SECOND:
            await self.beat(write=True)

    def outages(self, after: int) -> list[Span]:
        """With one that has just ended, and that no beat has noticed yet."""
        unnoticed = [Span(self.last_awake, now())] if self._was_down() else []
        return [span for span in self._outages if span.end > after] + unnoticed

    async def beat(self, *, write: bool = False) -> None:
        if self._up is None or self._was_down():
            self._up = await self._come_up()
        at = max(now(), self._up.end)
        silence = at - self._up.end
        if (
            write
            or silence >= IDLE_BEAT
            or (silence >= BEAT and await self._database.read(jobs.any_of, DEADLINE))
        ):
            longer = Span(self._up.start, at)
            await self._database.commit(clocks.still_up(longer))
            self._up = longer
        self.last_awake = at

    async def _come_up(self) -> Span:
        if self._up:
            await self._database.commit(clocks.still_up(Span(self._up.start, self.last_awake)))
        spans = await self._database.read(clocks.all_uptimes)
        since = max((span.end for span in spans), default=now())
        at = max(now(), since + 1)  # The machine's clock may have been set back.
        await self._database.commit(
            *clocks.came_up(at, forget_before=since - KEPT),
            jobs.hasten_all(DEADLINE, at + NOTICEABLE * (at - since), at),
        )
        self._outages, self.last_awake = _gaps([*spans, Span(at, at)]), at
        return Span(at, at)

    async def _recount(self) -> None:
        self._outages = _gaps(await self._database.read(clocks.all_uptimes))

    def _was_down(self) -> bool:
        return now() - self.last_awake > ASLEEP


def _gaps(spans: list[Span]) -> list[Span]:
    """The spans come in order of their starts. Those of several nodes overlap."""
    gaps, covered = [], spans[0].end if spans else 0
    for span in spans:
        if span.start > covered:
            gaps.append(Span(covered, span.start))
        covered = max(covered, span.end)
    return gaps

"""Durable jobs: rows, written in the same commit as their cause, that run when they are due.

    site.jobs.handle("expire", expire)                        # once, as the site is built
    draft.also(*jobs.at(now() + DAY, "expire", table_id))     # or database.commit(...)
    draft.also(jobs.cancel("expire", table_id))

A handler may return writes, which are committed with the job's removal, so exactly once; they
may schedule the same job again. One that commits for itself adds `job.done()` to that commit.
If it raises, it is tried again after each of `RETRY_AFTER`.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from parlour.store import jobs
from parlour.store.database import Database
from parlour.store.errors import Conflict, StoreError
from parlour.store.jobs import Job, at, cancel
from parlour.store.time import HOUR, MINUTE, SECOND, now
from parlour.store.writer import Write

__all__ = ["Job", "Jobs", "TryLater", "at", "cancel"]

log = logging.getLogger(__name__)

POLL_SECONDS = 1
AT_ONCE = 16
"""In each lane."""
LEASE = 10 * SECOND
"""If its node dies, a job waits this long for another. Each further attempt has longer."""
SLOW_LEASE = 5 * MINUTE
RETRY_AFTER = (10 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 12 * HOUR)

Handler = Callable[[Job], Awaitable[Sequence[Write] | None]]


class TryLater(Exception):
    """An expected failure: it is logged in one line."""


class _Lane:
    def __init__(self, lease: int) -> None:
        self.lease = lease
        self.kinds: list[str] = []
        self.running: dict[tuple[str, str], asyncio.Task[None]] = {}


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._handlers: dict[str, Handler] = {}
        self._lanes = {False: _Lane(LEASE), True: _Lane(SLOW_LEASE)}
        self._ended = 0
        self._woken = asyncio.Event()
        self._looking = asyncio.Lock()
        self._loop: asyncio.Task[None] | None = None
        self.before_each_look: Callable[[], Awaitable[None]] | None = None

    def handle(self, kind: str, handler: Handler, *, slow: bool = False) -> None:
        """`slow` jobs wait for other hosts, in a lane where they hold up no deadline."""
        self._handlers[kind] = handler
        self._lanes[slow].kinds.append(kind)

    def wake(self) -> None:
        """Look now. Without this, a job may start up to `POLL_SECONDS` late."""
        self._woken.set()

    def meanwhile(self, *writes: Write) -> None:
        """Commit what it would do no harm to lose, without waiting."""
        self._database.writer.submit(writes).add_done_callback(lambda done: done.exception())

    async def start(self) -> None:
        if not self._database.peers.possible:
            await self._database.commit(jobs.release_all())
        self._loop = asyncio.create_task(self._keep_looking())

    async def stop(self) -> None:
        tasks = [*self._running(), *([self._loop] if self._loop else [])]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def settle(self) -> None:
        """Return once no job is due or running."""
        while True:
            ended = self._ended
            await self._look()
            if running := self._running():
                await asyncio.wait(running)
            elif ended == self._ended:  # One that ended during the look may have left another.
                return

    def _running(self) -> list[asyncio.Task[None]]:
        return [task for lane in self._lanes.values() for task in lane.running.values()]

    async def _keep_looking(self) -> None:
        failing = False
        while True:
            self._woken.clear()
            try:
                await self._look()
                failing = False
            except StoreError as error:
                if not failing:
                    log.error("Jobs wait until the database works again: %s", error)
                failing = True
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._woken.wait()

    async def _look(self) -> None:
        async with self._looking:
            if self.before_each_look:
                await self.before_each_look()
            for lane in self._lanes.values():
                room = AT_ONCE - len(lane.running)
                if not (room and lane.kinds):
                    continue
                for job in await self._database.read(jobs.due_by, now(), lane.kinds, room):
                    if (job.kind, job.key) not in lane.running:
                        task = asyncio.create_task(self._attend(lane, job))
                        lane.running[job.kind, job.key] = task

    async def _attend(self, lane: _Lane, job: Job) -> None:
        try:
            job, claim = jobs.claim(job, now() + lane.lease * (job.attempts + 1) ** 2)
            await self._database.commit(claim)
            await self._run(job)
            self.wake()
        except Conflict:  # Cancelled, replaced, or taken by another.
            pass
        except StoreError as error:
            log.error("The job %s %s could not be saved: %s", job.kind, job.key, error)
        finally:
            del lane.running[job.kind, job.key]
            self._ended += 1

    async def _run(self, job: Job) -> None:
        try:
            writes = await self._handlers[job.kind](job)
            await self._database.commit(*([job.done(), *writes] if writes else [jobs.drop(job)]))
        except Conflict:  # If the job is still there, it lost a race and can simply go again.
            await self._failed(job)
        except Exception as error:
            last = job.attempts > len(RETRY_AFTER)
            log.warning(
                "The job %s %s failed%s: %s",
                *(job.kind, job.key, " for the last time" if last else "", error),
                exc_info=not isinstance(error, TryLater),
            )
            await self._failed(job)

    async def _failed(self, job: Job) -> None:
        if job.attempts > len(RETRY_AFTER):
            await self._database.commit(jobs.drop(job))
        else:
            await self._database.commit(jobs.retry(job, now() + RETRY_AFTER[job.attempts - 1]))

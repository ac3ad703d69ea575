"""The one thread that writes. Whatever queues up during a commit shares the next one."""

from __future__ import annotations

import asyncio
import queue
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import perf_counter
from typing import Any, NamedTuple, Protocol

from sqlalchemy import ClauseElement, Dialect

from parlour.store.errors import Conflict, StoreError, Unavailable

LARGEST_GROUP = 500
BUSY_SECONDS = 5
"""How long to wait for another writer."""


class Write(NamedTuple):
    """A statement and all of its parameters."""

    statement: ClauseElement
    """A constant: its SQL is compiled once and kept."""
    values: dict[str, Any]
    must_match: bool = False
    """Whether finding no row to change means that another writer was first."""

    def check(self, changed: int) -> None:
        if self.must_match and changed == 0:
            raise Conflict("the row has changed since it was read")


class Compiled(dict[ClauseElement, str]):
    """SQLAlchemy's own execution costs more than an insert, so it only compiles."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect

    def __missing__(self, statement: ClauseElement) -> str:
        sql = self[statement] = str(statement.compile(dialect=self._dialect))
        return sql


class Scribe(Protocol):
    """A connection to one kind of database."""

    def commit(self, writes: Sequence[Write]) -> None: ...

    def close(self) -> None: ...


class _Job(NamedTuple):
    writes: Sequence[Write]
    done: asyncio.Future[None]


class Writer:
    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe
        self.on_commit: Callable[[float, bool], None] = lambda seconds, failed: None
        """Called in the writer's thread."""
        self._gathered: list[_Job] = []
        self._jobs: queue.SimpleQueue[list[_Job] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="store-writer", daemon=True)
        self._thread.start()

    def submit(self, writes: Sequence[Write]) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        if not self._gathered:  # Waking the thread costs more than a move's insert.
            loop.call_soon(self._hand_over)
        self._gathered.append(job := _Job(writes, loop.create_future()))
        if len(self._gathered) == LARGEST_GROUP:
            self._hand_over()
        return job.done

    def close(self) -> None:
        """Finish what is queued, then stop."""
        self._hand_over()
        self._jobs.put(None)
        self._thread.join()
        self._scribe.close()

    def _hand_over(self) -> None:
        if self._gathered:
            self._jobs.put(self._gathered)
            self._gathered = []

    def _run(self) -> None:
        while True:
            group: list[_Job] = []
            while (more := self._jobs.get()) is not None:
                group += more
                if len(group) >= LARGEST_GROUP or self._jobs.empty():
                    break
            if group:
                began = perf_counter()
                errors = self._commit_group(group)
                self.on_commit(perf_counter() - began, isinstance(errors[0], Unavailable))
                with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
                    group[0].done.get_loop().call_soon_threadsafe(_settle, group, errors)
            if more is None:
                return

    def _commit_group(self, group: list[_Job]) -> list[StoreError | None]:
        try:
            self._scribe.commit([write for job in group for write in job.writes])
        except Exception as error:
            if len(group) > 1 and not isinstance(error, Unavailable):  # It is one job's own.
                return [self._commit_group([job])[0] for job in group]
            kind = type(error) if isinstance(error, StoreError) else StoreError
            return [kind(str(error)) for _ in group]
        return [None] * len(group)


def _settle(group: list[_Job], errors: list[StoreError | None]) -> None:
    for job, error in zip(group, errors, strict=True):
        if job.done.cancelled():
            continue
        if error is None:
            job.done.set_result(None)
        else:
            job.done.set_exception(error)

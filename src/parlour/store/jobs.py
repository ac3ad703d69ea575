"""Work that is due at a time. There is at most one job for each kind and key."""

from __future__ import annotations

import secrets
from typing import Any

from msgspec import Struct, json
from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from parlour.store.schema import metadata
from parlour.store.writer import Write

jobs = Table(
    "jobs",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("stamp", Text, nullable=False),
    Column("due", BigInteger, nullable=False),
    Column("payload", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("claimed", BigInteger),
    Index("jobs_by_due", "due"),
)

_NAMED = (jobs.c.kind == bindparam("of"), jobs.c.key == bindparam("which"))
_THIS = (*_NAMED, jobs.c.stamp == bindparam("read"))
_ADD = insert(jobs)
_CANCEL = delete(jobs).where(*_NAMED)
_FINISH = delete(jobs).where(*_THIS)
_MOVE = (
    update(jobs)
    .where(*_THIS)
    .values({name: bindparam(name) for name in ("stamp", "due", "attempts", "claimed")})
)
_RELEASE = (
    update(jobs)
    .where(jobs.c.claimed.is_not(None))
    .values(due=jobs.c.claimed, claimed=bindparam("claimed"))
)
_HASTEN = (
    update(jobs)
    .where(jobs.c.kind == bindparam("of"), jobs.c.due.between(bindparam("due"), bindparam("by")))
    .values(due=bindparam("due"))
)


class Job(Struct):
    kind: str
    key: str
    stamp: str
    """New whenever the row is replaced or claimed, so that nobody finishes another's job."""
    due: int
    payload: Any
    attempts: int
    """How often it has been started, this time included."""

    def done(self) -> Write:
        """Commit this with the job's effect. It conflicts if the job was cancelled or replaced."""
        return Write(_FINISH, self._names(), must_match=True)

    def _names(self) -> dict[str, Any]:
        return {"of": self.kind, "which": self.key, "read": self.stamp}


def at(due: int, kind: str, key: str, payload: Any = None) -> list[Write]:
    """Schedule a job, in place of any with the same kind and key."""
    values = {
        "kind": kind,
        "key": key,
        "stamp": secrets.token_hex(8),
        "due": due,
        "payload": json.encode(payload).decode(),
        "attempts": 0,
        "claimed": None,
    }
    return [cancel(kind, key), Write(_ADD, values)]


def cancel(kind: str, key: str) -> Write:
    return Write(_CANCEL, {"of": kind, "which": key})


def claim(job: Job, until: int) -> tuple[Job, Write]:
    """Take a job. If its taker dies, it is due again at `until`."""
    mine = Job(job.kind, job.key, secrets.token_hex(8), job.due, job.payload, job.attempts + 1)
    values = {"stamp": mine.stamp, "due": until, "attempts": mine.attempts, "claimed": job.due}
    return mine, Write(_MOVE, job._names() | values, must_match=True)


def retry(job: Job, due: int) -> Write:
    values = {"stamp": job.stamp, "due": due, "attempts": job.attempts, "claimed": None}
    return Write(_MOVE, job._names() | values)


def drop(job: Job) -> Write:
    return Write(_FINISH, job._names())


def hasten_all(kind: str, by: int, due: int) -> Write:
    """Bring forward the jobs that would be due by a time."""
    return Write(_HASTEN, {"of": kind, "by": by, "due": due})


def release_all() -> Write:
    """Free the claims of a server that has stopped."""
    return Write(_RELEASE, {"claimed": None})


def due_by(connection: Connection, now: int, kinds: list[str], limit: int) -> list[Job]:
    query = select(jobs).where(jobs.c.due <= now, jobs.c.kind.in_(kinds))
    return [
        Job(row.kind, row.key, row.stamp, row.due, json.decode(row.payload), row.attempts)
        for row in connection.execute(query.order_by(jobs.c.due).limit(limit))
    ]


def earliest(connection: Connection) -> int | None:
    due: int | None = connection.scalar(select(func.min(jobs.c.due)))
    return due


def any_of(connection: Connection, kind: str) -> bool:
    return connection.scalar(select(jobs.c.key).where(jobs.c.kind == kind).limit(1)) is not None

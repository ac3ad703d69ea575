"""A table's clock, and the times that no clock counts: holidays and the server's outages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    ForeignKey,
    Table,
    Text,
    bindparam,
    delete,
    insert,
    select,
    text,
    update,
)

from parlour.store.schema import history, metadata, seats
from parlour.store.writer import Write

Speed = Literal[
    "fast", "normal", "slow", "24/1", "12/1", "8/1", "4/1", "3/1", "2/1", "1/1", "1/2"
]  # fmt: skip
Minute = Annotated[int, Meta(ge=0, lt=24 * 60)]
Zone = Annotated[str, Meta(max_length=64)]


class Hours(Struct, frozen=True):
    """A part of every day, in minutes after midnight. It may run past midnight."""

    start: Minute
    end: Minute
    zone: Zone
    """Such as Europe/Paris."""


class Clock(Struct, frozen=True):
    """How fast a table is played."""

    speed: Speed
    """Live; or turn-based, as moves over days."""
    hours: Hours | None = None
    """Turn-based clocks run only in these."""
    timeout: Literal["ask", "skip", "expel"] = "ask"
    """What happens to someone who is out of time. With `ask`, the others decide."""


class Bank(Struct, omit_defaults=True):
    """One seat's time, in milliseconds."""

    left: int
    running: bool = False
    deadline: int | None = None
    away_until: int | None = None
    late: bool = False
    missed: int = 0
    """Deadlines in a row."""
    paid_for: int = 0
    """The id of the last decision that earned time."""
    owed: int = 0
    """What undone moves had earned. It comes off the next earnings."""


class Banks(Struct):
    at: int
    """When the time was last counted."""
    seats: list[Bank]
    earned: list[dict[int, int]] = []
    """By seat, for each move that can be undone."""


class Span(NamedTuple):
    start: int
    end: int


holidays = Table(
    "holidays",
    metadata,
    Column("user_id", Text, ForeignKey("users.id"), primary_key=True),
    Column("starts", BigInteger, primary_key=True),
    Column("ends", BigInteger, nullable=False),
)

# The times when the server is known to have been running. Between them are its outages.
uptimes = Table(
    "uptimes",
    metadata,
    Column("starts", BigInteger, primary_key=True, autoincrement=False),
    Column("ends", BigInteger, nullable=False),
)

_THEIRS = holidays.c.user_id == bindparam("user_id")
_ADD_HOLIDAY = insert(holidays)
_CANCEL_HOLIDAY = delete(holidays).where(_THEIRS, holidays.c.starts == bindparam("starts"))
_FORGET_HOLIDAYS = delete(holidays).where(_THEIRS)
_CAME_UP = text("INSERT INTO uptimes (starts, ends) VALUES (:starts, :ends) ON CONFLICT DO NOTHING")
_STILL_UP = (
    update(uptimes).where(uptimes.c.starts == bindparam("since")).values(ends=bindparam("ends"))
)
_FORGET_UPTIMES = delete(uptimes).where(uptimes.c.ends < bindparam("before"))


def add_holiday(user_id: str, span: Span) -> Write:
    return Write(_ADD_HOLIDAY, {"user_id": user_id, "starts": span.start, "ends": span.end})


def cancel_holiday(user_id: str, span: Span) -> Write:
    return Write(_CANCEL_HOLIDAY, {"user_id": user_id, "starts": span.start})


def forget_holidays(user_id: str) -> Write:
    return Write(_FORGET_HOLIDAYS, {"user_id": user_id})


def holidays_of(
    connection: Connection, user_ids: Sequence[str], after: int
) -> dict[str, list[Span]]:
    query = select(holidays).where(holidays.c.user_id.in_(user_ids), holidays.c.ends > after)
    found: dict[str, list[Span]] = {user_id: [] for user_id in user_ids}
    for user_id, start, end in connection.execute(query.order_by(holidays.c.starts)):
        found[user_id].append(Span(start, end))
    return found


def running_tables(connection: Connection, user_id: str) -> list[str]:
    query = select(seats.c.table_id).where(seats.c.user_id == user_id, seats.c.ended.is_(None))
    return list(connection.scalars(query))


def last_played(connection: Connection, table_id: str) -> int:
    """When someone last moved, or sat down to."""
    query = select(history.c.at).where(
        history.c.table_id == table_id, history.c.kind.in_(("start", "move", "undo", "substitute"))
    )
    at: int = connection.scalars(query.order_by(history.c.seq.desc()).limit(1)).one()
    return at


def came_up(at: int, forget_before: int) -> list[Write]:
    return [
        Write(_FORGET_UPTIMES, {"before": forget_before}),
        Write(_CAME_UP, {"starts": at, "ends": at}),
    ]


def still_up(span: Span) -> Write:
    return Write(_STILL_UP, {"since": span.start, "ends": span.end})


def all_uptimes(connection: Connection) -> list[Span]:
    return [Span(*row) for row in connection.execute(select(uptimes).order_by(uptimes.c.starts))]

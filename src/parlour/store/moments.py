"""A table at one entry of its history, read as quickly however long that is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from parlour.store import history, schema, tables
from parlour.store.tables import TableRecord

_TABLE = schema.tables.c
_LAST = select(func.max(schema.history.c.seq)).filter_by(table_id=_TABLE.id).scalar_subquery()
_MARKS = select(_TABLE.id, _TABLE.revision, _LAST).where(_TABLE.id.in_(bindparam("ids")))


class Extent(NamedTuple):
    table: TableRecord
    last: int
    """The number of its last entry; 0 before the start."""


class Moment(NamedTuple):
    version: int
    position: bytes
    entry: history.Logged


def extent(connection: Connection, table_id: str) -> Extent | None:
    table = tables.load(connection, [table_id]).get(table_id)
    last = select(func.max(schema.history.c.seq)).filter_by(table_id=table_id)
    return Extent(table, connection.scalar(last) or 0) if table else None


def marks(connection: Connection, ids: Sequence[str]) -> dict[str, tuple[int, int]]:
    """Each table's revision and last entry. One of them grows with every commit to it."""
    found = (connection.execute(_MARKS, {"ids": some}) for some in schema.batches(ids))
    return {id: (revision, last or 0) for rows in found for id, revision, last in rows}


def at(connection: Connection, table_id: str, seq: int) -> Moment:
    version, position = history.position(connection, table_id, seq)
    return Moment(version, position, *history.between(connection, table_id, seq, seq))

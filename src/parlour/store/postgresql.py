"""What is particular to PostgreSQL.

Nodes take turns to commit, as SQLite's connections do. So both databases order writes alike, a
row's number tells when it was committed, and no commit deadlocks.
"""

from __future__ import annotations

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, Engine, MetaData, create_engine, func, select

from parlour.store.errors import Conflict, StoreError, Unavailable
from parlour.store.writer import BUSY_SECONDS, Compiled, Write

_WRITING, _SERVING = 0x7061726C_01, 0x7061726C_02
"""Advisory locks. One is held for each commit; every running node shares the other."""
_PATIENCE = {
    "connect_timeout": BUSY_SECONDS,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "tcp_user_timeout": 15_000,
    "application_name": "parlour",
    "client_encoding": "utf8",
}
_WRITERS_SETTINGS = f"""
    SET lock_timeout = '{BUSY_SECONDS}s';
    SET idle_in_transaction_session_timeout = '{BUSY_SECONDS - 1}s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
"""A node that freezes in mid-commit is cut off before those who wait for it give up."""


def engine(url: URL) -> Engine:
    return create_engine(
        url,
        hide_parameters=True,
        pool_pre_ping=True,
        isolation_level="REPEATABLE READ",
        connect_args={name: value for name, value in _PATIENCE.items() if name not in url.query},
    )


def take_turn(connection: Connection) -> None:
    """Begin a transaction that sees the last commit, and is the only one to write."""
    connection.execution_options(isolation_level="READ COMMITTED")
    connection.execute(select(func.pg_advisory_xact_lock(_WRITING)))
    if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
        raise StoreError("its encoding must be UTF8")


def require_no_node(connection: Connection) -> None:
    if not connection.scalar(select(func.pg_try_advisory_xact_lock(_SERVING))):
        raise StoreError("a Parlour server is using it; stop every node first")


def number_on(connection: Connection, schema: MetaData) -> None:
    """After rows were copied in with their numbers, start each sequence beyond them."""
    for table in schema.tables.values():
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            connection.execute(select(func.setval(sequence, func.max(column))))


class Scribe:
    def __init__(self, database: Engine) -> None:
        self._arguments = _arguments(database)
        self._sql = Compiled(database.dialect)
        self._connection: psycopg.Connection[Any] | None = None

    def commit(self, writes: Sequence[Write]) -> None:
        try:
            try:
                connection = self._send(writes)
            except psycopg.Error:
                if not (self._connection and self._connection.broken):
                    raise
                connection = self._send(writes)  # Nothing was committed, so this is no repeat.
            connection.commit()
        except psycopg.IntegrityError as error:
            raise Conflict(_first_line(error)) from error
        except psycopg.Error as error:
            kind = Unavailable if isinstance(error, psycopg.OperationalError) else StoreError
            raise kind(_first_line(error)) from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def _send(self, writes: Sequence[Write]) -> psycopg.Connection[Any]:
        """In one round trip, and leaving the transaction open."""
        if self._connection is None or self._connection.closed:
            self._connection = None
            self._connection = psycopg.connect(**self._arguments)
            self._connection.execute(_WRITERS_SETTINGS)
            self._connection.commit()
        connection = self._connection
        try:
            with connection.pipeline():
                connection.execute("SELECT pg_advisory_xact_lock(%s)", [_WRITING])
                sent = [connection.execute(self._sql[one.statement], one.values) for one in writes]
            for write, cursor in zip(writes, sent, strict=True):
                write.check(cursor.rowcount)
        except Exception:
            if not connection.broken:
                connection.rollback()
            raise
        return connection


async def listen(database: Engine, channel: str, seconds: float) -> AsyncIterator[str | None]:
    """Payloads; and None once it listens, and again whenever so many seconds have passed."""
    async with _session(database) as connection:
        await connection.execute("SELECT pg_advisory_lock_shared(%s)", [_SERVING])
        await connection.execute(f"LISTEN {channel}".encode())
        while True:
            yield None
            async for notice in connection.notifies(timeout=seconds):
                yield notice.payload


@asynccontextmanager
async def lock(database: Engine, name: str) -> AsyncIterator[None]:
    """It ends with its connection, so also when its node dies."""
    async with _session(database) as connection:
        await connection.execute(f"SET lock_timeout = '{BUSY_SECONDS}s'".encode())
        await connection.execute("SELECT pg_advisory_lock(hashtextextended(%s, 0))", [name])
        yield


@asynccontextmanager
async def _session(database: Engine) -> AsyncIterator[psycopg.AsyncConnection[Any]]:
    try:
        connecting = psycopg.AsyncConnection.connect(**_arguments(database), autocommit=True)
        async with await connecting as connection:
            yield connection
    except psycopg.Error as error:
        raise Unavailable(_first_line(error)) from error


def _arguments(database: Engine) -> dict[str, Any]:
    _, named = database.dialect.create_connect_args(database.url)
    return {**_PATIENCE, **named}


def _first_line(error: psycopg.Error) -> str:
    """The others may quote a row, with its secrets."""
    return str(error).partition("\n")[0]

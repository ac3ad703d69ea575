"""What is particular to SQLite."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event

from parlour.store.errors import Conflict, StoreError, Unavailable
from parlour.store.history import APPEND
from parlour.store.schema import history
from parlour.store.writer import BUSY_SECONDS, Compiled, Write

_MOST_ROWS = 64
_DAMAGED = "stop the site and run `parlour restore` with a backup"
_ADVICE = {
    sqlite3.SQLITE_FULL: "make room on its disk",
    sqlite3.SQLITE_IOERR: "its disk may be full or failing",
    sqlite3.SQLITE_BUSY: "close the other program that is writing to it",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


def engine(file: Path) -> Engine:
    made = create_engine(
        URL.create("sqlite", database=str(file)),
        paramstyle="named",
        hide_parameters=True,
        connect_args={"timeout": BUSY_SECONDS, "isolation_level": None},
    )

    @event.listens_for(made, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # In WAL mode only FULL syncs at each commit, and macOS needs fullfsync to mean it.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(made, "begin")
    def begin(connection: Connection) -> None:
        # The driver would begin no transaction for reads or for changes of schema.
        connection.exec_driver_sql("BEGIN")

    return made


def advised(error: BaseException) -> str:
    advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return f"{error}; {advice}" if advice else str(error)


class Scribe:
    def __init__(self, database: Engine) -> None:
        self._connection = database.raw_connection()
        self._cursor = self._connection.cursor()
        self._sql = Compiled(database.dialect)

    def commit(self, writes: Sequence[Write]) -> None:
        try:
            self._commit(writes)
        except sqlite3.IntegrityError as error:
            raise Conflict(str(error)) from error
        except sqlite3.Error as error:
            kind = Unavailable if isinstance(error, sqlite3.OperationalError) else StoreError
            raise kind(advised(error)) from error

    def close(self) -> None:
        self._cursor.close()
        self._connection.close()

    def _commit(self, writes: Sequence[Write]) -> None:
        if len(writes) == 1:  # A lone statement is its own transaction.
            self._execute(writes[0])
            return
        if 0 < len(writes) <= _MOST_ROWS and all(one.statement is APPEND for one in writes):
            self._insert(history, writes)
            return
        self._cursor.execute("BEGIN IMMEDIATE")
        try:
            for write in writes:
                self._execute(write)
            self._connection.commit()
        except Exception:
            self._connection.rollback()
            raise

    def _insert(self, table: Table, writes: Sequence[Write]) -> None:
        """A group of moves. After each statement, this thread would wait its turn to run again."""
        sql, fields = _insertion(table, len(writes))
        self._cursor.execute(sql, [value for write in writes for value in fields(write.values)])

    def _execute(self, write: Write) -> None:
        self._cursor.execute(self._sql[write.statement], write.values)
        write.check(self._cursor.rowcount)


@cache
def _insertion(table: Table, rows: int) -> tuple[str, Callable[[dict[str, Any]], tuple[Any, ...]]]:
    names = table.columns.keys()
    row = f"({','.join('?' * len(names))})"
    columns = ",".join(f'"{name}"' for name in names)
    return f"INSERT INTO {table.name} ({columns}) VALUES {','.join([row] * rows)}", itemgetter(
        *names
    )

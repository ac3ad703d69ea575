"""Opening the database, and using it without blocking the event loop."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from parlour.store import backups, migrations, sqlite
from parlour.store.errors import StoreError
from parlour.store.peers import Peers
from parlour.store.places import Place, cause_of
from parlour.store.writer import Scribe, Write, Writer

READERS = 2
REMOTE_READERS = 4
"""These mostly wait for the network."""

Answer = TypeVar("Answer")
Args = TypeVarTuple("Args")


class Database:
    def __init__(self, place: Place) -> None:
        """Open it, creating its schema, or upgrading that after a backup. Raises StoreError."""
        self.place = place
        self._engine = place.engine()
        try:
            scribe = self._prepare()
        except (DBAPIError, StoreError) as error:
            self._engine.dispose()
            raise place.failure(error) from error
        self.writer = Writer(scribe)
        self.peers = Peers(self._engine, self.writer.submit)
        readers = READERS if place.file else REMOTE_READERS
        self._readers = ThreadPoolExecutor(readers, thread_name_prefix="store-reader")

    def commit(self, *writes: Write) -> Awaitable[None]:
        """Make all of the writes or none. Once awaited, they are on disk."""
        return self.writer.submit(writes)

    async def read(self, query: Callable[[Connection, *Args], Answer], *args: *Args) -> Answer:
        """Run a query against one snapshot of what is committed."""

        def run() -> Answer:
            try:
                with self._engine.connect() as connection:
                    return query(connection, *args)
            except DBAPIError as error:
                raise StoreError(cause_of(error)) from error

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    def close(self) -> None:
        self.writer.close()
        self._readers.shutdown()
        self._engine.dispose()

    def _prepare(self) -> Scribe:
        remote = self.place.file is None
        if remote:
            from parlour.store import postgresql
        with self._engine.connect() as connection:
            if remote:
                postgresql.take_turn(connection)
            if migrations.is_outdated(connection):
                if remote:
                    postgresql.require_no_node(connection)
                backups.copy(self.place, backups.new_name(self.place, "before-upgrade"))
            migrations.prepare(connection)
            connection.commit()
        return postgresql.Scribe(self._engine) if remote else sqlite.Scribe(self._engine)

"""Where a site's database is: in a SQLite file, or on a PostgreSQL server."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from parlour.store import sqlite
from parlour.store.errors import StoreError

_EXAMPLES = "sqlite:///path/to/parlour.db or postgresql://user:password@host/parlour"


class Place(NamedTuple):
    url: URL
    backups: Path
    """The folder for its copies."""

    @property
    def file(self) -> Path | None:
        return Path(self.url.database or "") if self.url.drivername == "sqlite" else None

    def __str__(self) -> str:
        """Without the password, which may be in the query too."""
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    def engine(self) -> Engine:
        if self.file:
            return sqlite.engine(self.file)
        try:
            from parlour.store import postgresql
        except ImportError:
            raise StoreError("Install Parlour with its `postgresql` extra to use that.") from None
        return postgresql.engine(self.url)

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """For a command's own use. Nothing is saved until the caller commits."""
        engine = self.engine()
        try:
            with engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            raise self.failure(error) from error
        finally:
            engine.dispose()

    def failure(self, error: Exception) -> StoreError:
        return StoreError(f"Can't use the database {self}: {cause_of(error).rstrip('.')}.")


def in_file(file: Path) -> Place:
    return Place(URL.create("sqlite", database=str(file)), file.with_name("backups"))


def locate(data: Path, text: str | None) -> Place:
    """The data folder's database, or a URL's. Errors never repeat that: it may hold a password."""
    if not text:
        return in_file(data / "parlour.db")
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise StoreError(f"The database must be a URL such as {_EXAMPLES}.") from None
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return Place(url.set(drivername="postgresql+psycopg"), data / "backups")
    if url.drivername != "sqlite":
        raise StoreError(f"Parlour can't use {url.drivername}. Give {_EXAMPLES}.")
    if not url.database or url.database == ":memory:" or url.query or url.host:
        raise StoreError(f"A SQLite database must be a file. Give {_EXAMPLES}.")
    return in_file(Path(url.database))


def cause_of(error: BaseException) -> str:
    """One line. PostgreSQL's further lines may quote a row."""
    if isinstance(error, DBAPIError) and error.orig:
        error = error.orig
    return sqlite.advised(error).partition("\n")[0]

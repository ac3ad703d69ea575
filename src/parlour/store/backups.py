"""Copies of a site: made while it runs, checked, and put back. Each is one SQLite file."""

from __future__ import annotations

import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from parlour.store import migrations, transfer
from parlour.store.errors import StoreError
from parlour.store.places import Place, in_file
from parlour.store.time import SECOND, now

STAMP = "%Y%m%dT%H%M%SZ"


def new_name(place: Place, occasion: str) -> Path:
    stamp = datetime.fromtimestamp(now() // SECOND, UTC).strftime(STAMP)
    name = place.backups / f"{occasion}-{stamp}.db"
    while name.exists():
        name = name.with_stem(f"{name.stem}+")
    return name


def copy(source: Place, target: Path) -> None:
    """One moment of `source`, checked. `target` appears whole or not at all."""
    with _checked_copy(source, target) as draft:
        _install(draft, target)


def restore(backup: Path, place: Place) -> Path | None:
    """Nothing may be using `place`. Returns the file in which what it held is kept."""
    if (database := place.file) is None:
        return _restore_remote(backup, place)
    with _checked_copy(in_file(backup), database) as draft:
        kept = new_name(place, "before-restore") if database.exists() else None
        if kept:
            kept.parent.mkdir(mode=0o700, exist_ok=True)
            # As plain files, since a damaged database is the usual reason to be here.
            for suffix in ("", "-wal"):
                if (old := Path(f"{database}{suffix}")).exists():
                    _sync(Path(shutil.copy(old, f"{kept}{suffix}")))
        # SQLite would apply a leftover log to the restored file.
        for suffix in ("-wal", "-shm"):
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        _install(draft, database)
    return kept


def _restore_remote(backup: Path, place: Place) -> Path | None:
    kept = None
    with place.connect() as target:
        from parlour.store import postgresql

        try:
            postgresql.take_turn(target)
            postgresql.require_no_node(target)
        except StoreError as error:
            raise place.failure(error) from None
        with _checked_copy(in_file(backup), place.backups / "draft") as draft:
            if migrations.revision_of(target) is not None:
                copy(place, kept := new_name(place, "before-restore"))
                transfer.schema_of(target).drop_all(target)
            with in_file(draft).connect() as source:
                transfer.copy_rows(source, target)
        target.commit()
    return kept


@contextmanager
def _checked_copy(source: Place, target: Path) -> Iterator[Path]:
    if source.file and not source.file.is_file():
        raise StoreError(f"There is no file {source}.")
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".copying-") as scratch:
            draft = Path(scratch, "draft.db")
            draft.touch(mode=0o600)
            _fill(draft, source)
            with closing(sqlite3.connect(draft)) as new:
                new.execute("PRAGMA journal_mode=DELETE")  # So that the copy is one file.
                _check(new)
            yield draft
    except (OSError, sqlite3.Error, StoreError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"Can't copy {source} to {target}: {str(cause).rstrip('.')}.") from error


def _fill(draft: Path, source: Place) -> None:
    if source.file:
        with closing(sqlite3.connect(source.file)) as old, closing(sqlite3.connect(draft)) as new:
            old.backup(new)
    else:
        with source.connect() as remote, in_file(draft).connect() as local:
            transfer.copy_rows(remote, local)
            local.commit()


def _check(database: sqlite3.Connection) -> None:
    [verdict] = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise StoreError(f"it is damaged ({' '.join(verdict.split())})")
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'history'").fetchone():
        raise StoreError("it is not a Parlour database")
    for (revision,) in database.execute("SELECT version_num FROM alembic_version"):
        migrations.require_known(revision)


def _install(draft: Path, target: Path) -> None:
    _sync(draft)
    draft.replace(target)
    if sys.platform != "win32":
        _sync(target.parent)


def _sync(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)

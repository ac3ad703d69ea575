"""The data folder, which one process at a time may own if the database is in it."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout


class CannotStart(Exception):
    """Its text is one line for whoever runs the site."""


@contextmanager
def claim(folder: Path, *, alone: bool = True) -> Iterator[None]:
    """The system drops the lock when the process ends, however it ends."""
    lock = FileLock(folder / "server.lock", thread_local=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if alone:
            lock.acquire(blocking=False)
    except Timeout:
        advice = "Stop it, or choose another folder with --data."
        raise CannotStart(f"Another Parlour server is using {folder}. {advice}") from None
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        advice = "Choose another with --data."
        raise CannotStart(f"Can't write to the data folder {folder}: {cause}. {advice}") from None
    try:
        yield
    finally:
        lock.release()

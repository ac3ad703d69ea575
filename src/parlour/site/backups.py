"""A backup a day, of which the latest few are kept."""

from __future__ import annotations

import asyncio
import logging
import re
import shutil
from datetime import UTC, datetime
from pathlib import Path

from parlour.site import jobs
from parlour.site.jobs import Job, Jobs
from parlour.store import backups
from parlour.store.database import Database
from parlour.store.errors import StoreError
from parlour.store.jobs import any_of
from parlour.store.places import Place
from parlour.store.time import DAY, HOUR, SECOND, now
from parlour.store.writer import Write

log = logging.getLogger(__name__)

_JOB = "backup", "daily"
_NAME = re.compile(r"daily-\d{8}T\d{6}Z\.db")


def daily_ones(place: Place) -> list[Path]:
    """Oldest first."""
    found = place.backups.glob("daily-*")
    return sorted(file for file in found if _NAME.fullmatch(file.name))


class Backups:
    def __init__(self, database: Database, scheduler: Jobs, keep: int) -> None:
        self._database, self._keep = database, keep
        scheduler.handle("backup", self._run, slow=True)

    async def start(self) -> None:
        """The files say when one is due: a restored database doesn't know of later ones."""
        if self._database.peers.possible and await self._database.read(any_of, _JOB[0]):
            return  # Other nodes have made some.
        due = now() + HOUR
        if made := daily_ones(self._database.place):
            last = datetime.strptime(made[-1].stem, f"daily-{backups.STAMP}").replace(tzinfo=UTC)
            due = min(int(last.timestamp()) * SECOND, now()) + DAY
        await self._database.commit(*jobs.at(due, *_JOB) if self._keep else [jobs.cancel(*_JOB)])

    async def _run(self, _: Job) -> list[Write]:
        if not self._keep:
            return []
        try:
            await asyncio.to_thread(self._rotate)
        except (StoreError, OSError) as error:
            log.error("The daily backup failed, and will be tried in an hour: %s", error)
            return [*jobs.at(now() + HOUR, *_JOB)]
        return [*jobs.at(now() + DAY, *_JOB)]

    def _rotate(self) -> None:
        place = self._database.place
        # A backup that filled the disk would stop every game.
        if (file := place.file) and shutil.disk_usage(file.parent).free < 2 * file.stat().st_size:
            raise StoreError(f"The disk of {file.parent} has too little room for a backup.")
        backups.copy(place, fresh := backups.new_name(place, "daily"))
        older = [one for one in daily_ones(place) if one != fresh]
        for old in older[: max(0, len(older) + 1 - self._keep)]:
            old.unlink()

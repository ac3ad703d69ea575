"""`parlour doctor`."""

import shutil
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.arguments import stop
from parlour.cli.settings_file import ConfigOption
from parlour.cli.sites import DatabaseOption, DataOption, place_of
from parlour.site.settings import Settings

if TYPE_CHECKING:
    from parlour.store.places import Place

DEFAULTS = Settings()


def doctor(
    data: DataOption = DEFAULTS.data,
    database: DatabaseOption = None,
    config: ConfigOption = None,  # noqa: ARG001
    game: Annotated[list[Path] | None, typer.Option(help="As given to `parlour serve`.")] = None,
) -> None:
    """Check a site, and rehearse its upgrade on a copy. Exits 1 on a problem."""
    from parlour.site.backups import daily_ones
    from parlour.site.folder import CannotStart
    from parlour.site.site import shelve
    from parlour.store.errors import StoreError

    place = place_of(data, database)
    folder = place.backups.parent
    try:
        for path in game or ():
            shelve(path.absolute())
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        typer.echo(f"The disk of {folder} has {shutil.disk_usage(folder).free / 1e6:,.0f} MB free.")
        made = daily_ones(place)
        typer.echo(f"The latest daily backup is {made[-1]}" if made else "It has no daily backup.")
        with tempfile.TemporaryDirectory(dir=folder, prefix=".rehearsal-") as scratch:
            broken = _rehearse(place, Path(scratch, "copy.db"))
    except (CannotStart, StoreError, OSError) as error:
        stop(error)
    raise typer.Exit(int(broken > 0))


def _rehearse(place: "Place", copy: Path) -> int:
    from parlour.site import rehearsal, watchdog
    from parlour.store import backups, migrations
    from parlour.store.places import in_file

    backups.copy(place, copy)
    typer.echo(f"The database has {copy.stat().st_size / 1e6:,.1f} MB, and is undamaged.")
    tried = broken = 0
    with in_file(copy).connect() as connection, watchdog.watching():
        if migrations.is_outdated(connection):
            migrations.upgrade(connection)
            typer.echo("The next start will upgrade it. That worked on a copy.")
        for table, failure in rehearsal.rehearse(connection):
            tried, broken = tried + 1, broken + (failure is not None)
            if failure:
                typer.echo(f"Table {table.id} ({table.game}) can't go on: {failure}")
    typer.echo(f"Running tables that can go on: {tried - broken:,} of {tried:,}")
    return broken

"""`parlour backup`, `parlour restore` and `parlour transfer`."""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.arguments import stop
from parlour.cli.settings_file import ConfigOption
from parlour.cli.sites import DatabaseOption, DataOption, has_site, place_of
from parlour.site.settings import Settings

DEFAULTS = Settings()


def backup(
    file: Annotated[
        Path | None, typer.Argument(help="A new file. By default, one in the site's `backups`.")
    ] = None,
    data: DataOption = DEFAULTS.data,
    database: DatabaseOption = None,
    config: ConfigOption = None,  # noqa: ARG001
) -> None:
    """Copy a whole site to one file, and check the copy. The site may be running."""
    from parlour.store import backups
    from parlour.store.errors import StoreError

    source = place_of(data, database)
    target = file or backups.new_name(source, "manual")
    if target.is_dir():
        target /= backups.new_name(source, "parlour").name
    if target.exists():
        stop(f"{target} exists already. Name a new file.")
    try:
        backups.copy(source, target)
    except StoreError as error:
        stop(error)
    typer.echo(f"Backed up to {target}")


def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    data: DataOption = DEFAULTS.data,
    database: DatabaseOption = None,
    config: ConfigOption = None,  # noqa: ARG001
) -> None:
    """Put a backup in place of a stopped site's data, which is kept too."""
    from parlour.site.folder import CannotStart, claim
    from parlour.store import backups
    from parlour.store.errors import StoreError

    target = place_of(data, database, must_exist=False)
    try:
        with claim(data):
            kept = backups.restore(file, target)
    except (CannotStart, StoreError) as error:
        stop(error)
    typer.echo(f"Restored {file}." + (f" What the site held is in {kept}" if kept else ""))


def transfer(
    to: Annotated[str, typer.Argument(help="The postgresql:// URL of a database with no site.")],
    data: DataOption = DEFAULTS.data,
    database: DatabaseOption = None,
    config: ConfigOption = None,  # noqa: ARG001
) -> None:
    """Move a stopped site from SQLite to PostgreSQL. Its file stays as it is."""
    from parlour.site.folder import CannotStart, claim
    from parlour.store import backups
    from parlour.store.errors import StoreError

    source, target = place_of(data, database), place_of(data, to, must_exist=False)
    if source.file is None or target.file is not None:
        stop("This moves a site from SQLite to PostgreSQL. For other moves, back up and restore.")
    try:
        if has_site(target):
            stop(f"{target} has a site already. Name an empty database.")
        with claim(data):
            backups.restore(source.file, target)
    except (CannotStart, StoreError) as error:
        stop(error)
    typer.echo(f"The site is now in {target}, and every row was checked. Serve it with --database.")

"""`parlour export`."""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.arguments import stop
from parlour.cli.settings_file import ConfigOption
from parlour.cli.sites import DatabaseOption, DataOption, opened
from parlour.site.settings import Settings

DEFAULTS = Settings()


def export(
    file: Annotated[Path, typer.Argument(help="Where to write them.")],
    game: Annotated[str | None, typer.Option(help="Only this game's.")] = None,
    data: DataOption = DEFAULTS.data,
    database: DatabaseOption = None,
    config: ConfigOption = None,  # noqa: ARG001
) -> None:
    """Write a site's finished games as JSON Lines. The site may be running."""
    import asyncio

    from parlour.site import records

    try:
        with opened(data, database) as store, file.open("wb") as lines:
            written = asyncio.run(store.read(records.export, lines, game))
    except OSError as error:
        stop(error)
    typer.echo(f"Games written to {file}: {written:,}")

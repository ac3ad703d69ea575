"""What the commands that work on a site's data share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from parlour.cli.arguments import stop

if TYPE_CHECKING:
    from parlour.store.database import Database
    from parlour.store.places import Place

DataOption = Annotated[
    Path, Option(envvar="PARLOUR_DATA", readable=False, help="The site's data folder.")
]
DatabaseOption = Annotated[
    str | None, Option(envvar="PARLOUR_DATABASE", help="As given to `parlour serve`.")
]


def place_of(data: Path, database: str | None, *, must_exist: bool = True) -> Place:
    from parlour.store.errors import StoreError
    from parlour.store.places import locate

    try:
        place = locate(data, database)
        if must_exist and not has_site(place):
            where = place if database else data
            stop(f"There is no site in {where}. Run `parlour serve` once, or name it with --data.")
    except StoreError as error:
        stop(error)
    return place


def has_site(place: Place) -> bool:
    from parlour.store import migrations

    if place.file:
        return place.file.is_file()
    with place.connect() as connection:
        return migrations.revision_of(connection) is not None


@contextmanager
def opened(data: Path, database: str | None) -> Iterator[Database]:
    from parlour.store.database import Database
    from parlour.store.errors import StoreError

    try:
        with closing(Database(place_of(data, database))) as store:
            yield store
    except StoreError as error:
        stop(error)

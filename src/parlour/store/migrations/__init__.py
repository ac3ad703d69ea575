"""Bringing a database to today's schema. Alembic takes 11 MB, so it loads only for an upgrade."""

import importlib
import pkgutil
from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, insert, inspect, select

from parlour import store
from parlour.store.errors import StoreError
from parlour.store.schema import metadata

_HERE = Path(__file__).parent
REVISIONS = sorted(script.name[:4] for script in _HERE.glob("versions/[0-9]*.py"))
"""A script's name begins with its revision."""

STAMP = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def prepare(connection: Connection) -> None:
    """Create the schema or upgrade it, inside the caller's transaction."""
    if revision_of(connection) is None:
        whole_schema().create_all(connection, checkfirst=False)
        STAMP.create(connection)
        connection.execute(insert(STAMP).values(version_num=REVISIONS[-1]))
    elif is_outdated(connection):
        upgrade(connection)


def upgrade(connection: Connection, to: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_HERE).replace("%", "%%"))
    command.upgrade(config, to)


def is_outdated(connection: Connection) -> bool:
    """Whether it has an earlier schema. Raises StoreError if it has a later one."""
    if (current := revision_of(connection)) is None:
        return False
    require_known(current)
    return current != REVISIONS[-1]


def require_known(revision: str) -> None:
    if revision not in REVISIONS:
        raise StoreError("it was written by a newer version of Parlour; upgrade Parlour to use it")


def whole_schema() -> MetaData:
    for module in pkgutil.iter_modules(store.__path__):  # A feature declares its own tables.
        if module.name != "postgresql":  # It has none, and its driver is optional.
            importlib.import_module(f"{store.__name__}.{module.name}")
    return metadata


def revision_of(connection: Connection) -> str | None:
    stamped = inspect(connection).has_table(STAMP.name)
    return connection.scalar(select(STAMP.c.version_num)) if stamped else None

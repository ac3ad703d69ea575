"""Copying a whole site from one database into an empty one, of either kind."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, MetaData, Row, Table, insert, select

from parlour.store import migrations
from parlour.store.errors import StoreError

_BATCH = 2_000


def copy_rows(source: Connection, target: Connection) -> int:
    """Return how many there are, having read them all back. The caller commits."""
    if (revision := migrations.revision_of(source)) is None:
        raise StoreError("it is not a Parlour database")
    if migrations.is_outdated(source):
        migrations.upgrade(target, revision)
    else:
        migrations.prepare(target)
    schema, total = schema_of(target), 0
    for table in schema.sorted_tables:
        if table.name == migrations.STAMP.name:
            continue
        checksum = 0
        for rows in _batches(source, table):
            target.execute(insert(table), [row._asdict() for row in rows])
            total, checksum = total + len(rows), checksum + _checksum(rows)
        if checksum != sum(map(_checksum, _batches(target, table))):
            raise StoreError(f"the copy of its table `{table.name}` differs")
    if target.dialect.name == "postgresql":
        from parlour.store import postgresql

        postgresql.number_on(target, schema)
    return total


def schema_of(connection: Connection) -> MetaData:
    """Parlour's tables as they are there, whatever else the database holds."""
    own, found = {*migrations.whole_schema().tables, migrations.STAMP.name}, MetaData()
    found.reflect(connection, only=lambda name, _: name in own)
    return found


def _batches(connection: Connection, table: Table) -> Iterator[Sequence[Row[Any]]]:
    return connection.execute(select(table).execution_options(yield_per=_BATCH)).partitions()


def _checksum(rows: Sequence[Row[Any]]) -> int:
    return sum(hash(tuple(row)) for row in rows)

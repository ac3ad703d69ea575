import asyncio
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import func, select, text

from parlour.store import migrations, positions, schema, users
from parlour.store.database import Database
from parlour.store.errors import Conflict, StoreError
from parlour.store.places import in_file, locate
from parlour.store.writer import Write
from tests.support.server import Server
from tests.support.sql import hold_up_writes, query


@pytest.fixture
def site(tmp_path, cluster):
    """It is never started."""
    return Server(tmp_path, cluster=cluster)


@pytest.fixture
def database(site):
    with closing(Database(site.place)) as opened:
        yield opened


def read(database, reading):
    return asyncio.run(database.read(reading))


def count_users(connection):
    return connection.scalar(select(func.count()).select_from(schema.users))


def add(user_id):
    return users.add(users.User(user_id, "Host"))


def traits(connection):
    if connection.dialect.name == "postgresql":
        columns = """SELECT table_name, column_name, data_type, column_default, is_nullable
            FROM information_schema.columns WHERE table_schema = 'public'"""
        indexes = "SELECT indexdef FROM pg_indexes WHERE tablename NOT LIKE 'alembic%%'"
        return [set(connection.exec_driver_sql(sql)) for sql in (columns, indexes)]
    rows = connection.exec_driver_sql("SELECT name, sql FROM sqlite_master")
    words = "WITHOUT ROWID", "AUTOINCREMENT", "WHERE", "CHECK (", "CASCADE"
    kinds = {name: [word in (sql or "") for word in words] for name, sql in rows}
    defaults = """SELECT t.name, c.name, c.dflt_value, c.pk
        FROM sqlite_master t, pragma_table_info(t.name) c"""
    return kinds, set(connection.exec_driver_sql(defaults))


def test_the_migrations_lead_to_the_schema_that_a_new_site_gets(database, tmp_path, cluster):
    with Server(tmp_path / "migrated", cluster=cluster).place.connect() as connection:
        migrations.upgrade(connection)
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == migrations.REVISIONS[-1]
        assert compare_metadata(context, migrations.whole_schema()) == []
        assert traits(connection) == read(database, traits)


def test_a_commit_of_nothing_succeeds(database):
    async def commit_nothing():
        await database.commit()

    asyncio.run(commit_nothing())
    assert read(database, count_users) == 0


def test_every_commit_is_synced_to_disk(tmp_path):
    with in_file(tmp_path / "test.db").connect() as connection:
        names = ("journal_mode", "synchronous", "foreign_keys")
        found = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]
    assert found == ["wal", 2, 1]


def test_postgresql_is_made_to_wait_for_its_disk_even_if_it_was_told_not_to(tmp_path, postgres):
    site = Server(tmp_path, cluster=postgres)
    query(site, f"ALTER DATABASE {site.place.url.database} SET synchronous_commit = off")
    query(site, "CREATE TABLE seen (setting text)")
    note = Write(text("INSERT INTO seen SELECT current_setting('synchronous_commit')"), {})
    with closing(Database(site.place)) as database:
        assert while_held_up(database, site, [[note]]) == [None]
    assert query(site, "SELECT * FROM seen") == [("on",)]


def while_held_up(database, site, jobs):
    """Submit the jobs while another connection makes them queue up."""

    async def run():
        with hold_up_writes(site):
            waiting = [database.commit(*job) for job in jobs]
        return await asyncio.gather(*waiting, return_exceptions=True)

    return asyncio.run(run())


def test_commits_that_queue_up_are_grouped(database, site):
    commits = []
    database.writer.on_commit = lambda *_: commits.append(1)
    assert while_held_up(database, site, [[add(str(n))] for n in range(200)]) == [None] * 200
    assert read(database, count_users) == 200
    assert len(commits) <= 2


def test_a_failing_commit_is_dropped_whole_and_spares_its_group(database, site):
    jobs = [[add("a")], [add("b")], [add("c"), add("a")], [add("d")]]
    outcomes = while_held_up(database, site, jobs)
    assert [type(outcome) is Conflict for outcome in outcomes] == [False, False, True, False]
    assert read(database, count_users) == 3


def test_a_read_sees_one_moment(database, site):
    def count_twice(connection):
        before = count_users(connection)
        query(site, "INSERT INTO users (id, name, created) VALUES ('late', 'Host', 0)")
        return before, count_users(connection)

    assert read(database, count_twice) == (0, 0)
    assert read(database, count_users) == 1


@pytest.mark.parametrize("url", ["parlour.db", "sqlite://", "sqlite:///:memory:", "mysql:///a"])
def test_only_a_sqlite_file_or_postgresql_will_do(url):
    with pytest.raises(StoreError, match=r"sqlite:///.* or postgresql://"):
        locate(Path(), url)


@given(st.lists(st.binary(min_size=1), min_size=1, max_size=30), st.sampled_from([1, 5000]))
def test_any_position_unpacks_from_itself_and_its_keyframe(states, times):
    stored, keyframe = {}, None
    for seq, state in enumerate(states, 1):
        stored[seq], keyframe = positions.pack(state * times, seq, keyframe)
        base = b"" if keyframe.seq == seq else positions.unpack(stored[keyframe.seq])
        assert positions.unpack(stored[seq], base) == state * times

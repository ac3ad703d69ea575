"""Backups, restores and upgrades, through the real commands."""

import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from parlour.store import migrations
from tests.site.clients import GAMES, start
from tests.support import warm
from tests.support.server import PATIENCE, Server
from tests.support.sql import query

TALLY = GAMES / "tally.py"
NEXT_RELEASE = GAMES.parents[1] / "support/next_release.py"


def parlour(*words, status=0, script=warm.MAIN):
    run = warm.run(*words, script=script, timeout=PATIENCE)
    assert run.returncode == status, run.stderr
    assert "Traceback" not in run.stderr
    return run.stdout + run.stderr


def one(file, sql):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        return (database.execute(sql).fetchone() or [None])[0]


@pytest.fixture
def site(tmp_path, cluster):
    args = ["--backups", 2]
    with Server(tmp_path, games=[TALLY], args=args, movable_clock=True, cluster=cluster) as running:
        yield running


def of(server):
    return "--data", server.data, *(["--database", server.postgres] if server.postgres else [])


def test_a_backup_made_in_mid_play_is_restored_over_a_damaged_site_and_played_on(site, arrive):
    host, friend = arrive("Host", site), arrive("Friend", site)
    table = start("tally", host, friend, options={"goal": 9999})
    file, live = site.data.with_name("copy.db"), site.data / "parlour.db"
    page, moves = host.open(table), 0
    with ThreadPoolExecutor(1) as pool:
        backup = pool.submit(parlour, "backup", file, *of(site))
        while not backup.done() and moves < 9000:
            moves += 1
            move = {"key": str(moves), "decision": moves, "action": "add", "args": {"amount": 1}}
            assert page.play(move)["type"] == "ack"
            wait([backup], timeout=0.01)
    assert str(file) in backup.result()
    assert file.stat().st_mode & 0o077 == 0
    saved = one(file, "SELECT count(*) FROM history WHERE kind = 'move'")
    assert 0 < saved <= moves
    assert "Parlour server is using" in parlour("restore", file, *of(site), status=1)

    host.move(table, "add", amount=3)
    site.kill()
    if not site.postgres:
        live.write_bytes(b"damaged" * 1000)
    kept = site.data / parlour("restore", file, *of(site)).split(" is in ")[1].strip()
    if site.postgres:
        assert one(kept, "SELECT count(*) FROM history WHERE kind = 'move'") == moves + 1
    else:
        assert kept.read_bytes() == b"damaged" * 1000
    site.start()
    assert host.look(table)["view"]["totals"] == [saved, 0]
    host.move(table, "add", amount=2)
    assert friend.look(table)["view"]["totals"] == [saved + 2, 0]


@pytest.mark.long("postgresql")
def test_a_bad_backup_is_refused_and_changes_nothing(server, tmp_path):
    good, data = tmp_path / "good.db", tmp_path / "new site"
    parlour("backup", good, *of(server))
    assert "exists already" in parlour("backup", good, *of(server), status=1)
    parlour("restore", good, "--data", data)
    before, whole = (data / "parlour.db").read_bytes(), good.read_bytes()
    one(good, "UPDATE alembic_version SET version_num = '9999'")
    for content, why in (
        (good.read_bytes(), "newer version"),
        (whole[: len(whole) // 2], "malformed"),
        (b"name,seed\n" * 100, "not a database"),
        (b"", "not a Parlour database"),
    ):
        (bad := tmp_path / "bad.db").write_bytes(content)
        assert why in parlour("restore", bad, "--data", data, status=1)
    assert (data / "parlour.db").read_bytes() == before
    assert not (data / "backups").exists()


@pytest.mark.long("postgresql")
def test_daily_backups_rotate_and_leave_other_files_alone(site):
    def names():
        return sorted(file.name for file in (site.data / "backups").iterdir())

    site.advance(hours=2)
    [first] = names()
    (site.data / "backups/daily-mine.db").touch()
    site.restart()
    site.advance(hours=20)
    assert names() == [first, "daily-mine.db"]
    for _ in range(3):
        site.advance(hours=25)
    *daily, mine = names()
    assert (len(daily), mine, first in daily) == (2, "daily-mine.db", False)


@pytest.mark.long("sqlite")
def test_an_upgrade_is_rehearsed_on_a_copy_and_backs_up_first(tmp_path, cluster):
    later = (sys.executable, "-P", NEXT_RELEASE, tmp_path / "scripts")
    server, today = Server(tmp_path, cluster=cluster, command=later), migrations.REVISIONS[-1]
    with server.place.connect() as connection:
        migrations.upgrade(connection)
        connection.commit()
    revision = "SELECT version_num FROM alembic_version"
    assert "That worked on a copy" in parlour(
        tmp_path / "scripts", "doctor", *of(server), script=NEXT_RELEASE
    )
    assert query(server, revision) == [(today,)]
    with server:
        server.restart()
    [backup] = (server.data / "backups").iterdir()
    assert backup.name.startswith("before-upgrade-")
    assert one(backup, revision) == today != query(server, revision)[0][0]
    assert query(server, "SELECT nickname FROM users") == []


@pytest.mark.long("postgresql")
def test_the_doctor_names_the_tables_that_new_rules_would_break(site, arrive, tmp_path):
    host, friend = arrive("Host", site), arrive("Friend", site)
    table = start("tally", host, friend)
    start("reversi", host, friend)
    assert "go on: 2 of 2" in parlour("doctor", *of(site), "--game", TALLY)
    changed = tmp_path / "tally.py"
    source = TALLY.read_text(encoding="utf-8")
    changed.write_text(source.replace("totals: list[int]", "totals: list[str]"), encoding="utf-8")
    report = parlour("doctor", *of(site), "--game", changed, status=1)
    assert f"Table {table} (tally) can't go on" in report
    assert "go on: 1 of 2" in report
    assert query(site, "SELECT count(*) FROM history WHERE kind = 'move'") == [(0,)]

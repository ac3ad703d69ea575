"""Settings, logs, metrics, and a database that is full, locked or damaged."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.site.clients import GAMES, eventually, ok, refusal, start
from tests.site.test_backups import parlour
from tests.site.test_serve import complaint
from tests.support import members
from tests.support.server import Server
from tests.support.sql import failing_inserts, hold_up_writes

DEPLOY = Path(__file__).parents[2] / "deploy"
TOKEN = "for the monitor only"


@pytest.fixture(scope="module")
def server(tmp_path_factory, cluster):
    folder = tmp_path_factory.mktemp("operated")
    file = folder / "parlour.toml"
    file.write_text(f'log-json = true\nlog_requests = true\nmetrics-token = "{TOKEN}"\n')
    with Server(folder, [GAMES / "tally.py"], args=["--config", file], cluster=cluster) as running:
        yield running


def log_of(server):
    return [json.loads(line) for line in server.output.partition("to stop.\n")[2].splitlines()]


def figures(person):
    reply = person.http.get("/metrics", headers={"authorization": f"Bearer {TOKEN}"})
    samples = (one for kind in text_string_to_metric_families(reply.text) for one in kind.samples)
    return {(one.name, *one.labels.values()): one.value for one in samples}


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ("prot = 8000", "there is no setting `prot`. Did you mean `port`?"),
        ("backups = -1", "`backups` is wrong"),
        ("backups = 1.5", "`backups` is wrong"),
        ("url = [1, 2]", "`url` is wrong: give one"),
        ("url = games.example.org", "not valid TOML: Invalid value (at line 1"),
        ('proxy = ["my proxy"]', "A proxy is an address or a network"),
    ],
)
def test_a_mistake_in_the_settings_file_is_named_at_the_start(tmp_path, written, why):
    (file := tmp_path / "parlour.toml").write_text(written)
    assert why in complaint("--data", tmp_path, "--config", file)


def test_a_misspelt_variable_is_named_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_DATABSE", "postgresql://club@/parlour")
    assert "Did you mean PARLOUR_DATABASE?" in complaint("--data", tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_flag_beats_the_environment_which_beats_the_file(tmp_path, monkeypatch, encoding):
    (file := tmp_path / "parlour.toml").write_bytes('port = 1\r\ndata = "é"\r\n'.encode(encoding))
    assert f"no site in {tmp_path / 'é'}." in parlour("doctor", "--config", file, status=1)
    if encoding == "utf-8":
        monkeypatch.setenv("PARLOUR_DATA", "second")
        assert "no site in second." in parlour("doctor", "--config", file, status=1)
        assert "in third." in parlour("doctor", "--config", file, "--data", "third", status=1)


@pytest.mark.long("postgresql")
def test_the_units_command_serves_with_the_given_settings_file(tmp_path, arrive):
    unit = (DEPLOY / "parlour.service").read_text()
    assert "/parlour serve --config " in unit
    with Server(tmp_path, args=["--config", DEPLOY / "parlour.toml"]) as server:
        host = arrive("Host", server)
        assert host.look(host.create("reversi"))["link"].startswith("https://games.example.org/")
    if shutil.which("systemd-analyze"):
        (file := tmp_path / "parlour.service").write_text(unit.replace("/srv/parlour", sys.prefix))
        verdict = subprocess.run(
            ["systemd-analyze", "verify", file], capture_output=True, check=True
        )
        assert b"parlour.service" not in verdict.stderr


def test_forwarded_headers_are_ignored_unless_their_sender_is_named(stranger):
    forged = {"x-forwarded-proto": "https", "x-forwarded-for": "192.0.2.9"}
    reply = stranger.http.post("/api/guests", json={"name": "Host"}, headers=forged)
    assert "secure" not in reply.headers["set-cookie"].lower()
    assert log_of(stranger.server)[-1]["address"] == "127.0.0.1"


def test_the_log_is_json_and_holds_no_secret_even_when_things_fail(server, host, friend, stranger):
    host.enrol()
    signing_in = {"username": host.username, "password": members.PASSWORD}
    token = ok(stranger.http.post("/api/sign-in", json=signing_in))["token"]
    link = ok(host.http.post("/api/me/device-links"))["url"].partition("#")[2]
    stranger.http.post("/api/mail/channel.its-secret/unsubscribe")
    stranger.http.get("/nowhere/its-secret?and=its-secret")
    host.open(start("tally", host, friend)).catch_up()
    with failing_inserts(server, "tokens"):
        assert stranger.http.post("/api/sign-in", json=signing_in).status_code == 503
    lines = log_of(server)
    assert {"time", "level", "logger", "message", "method", "route", "ms"} < set(lines[-1])
    assert [(line["level"], line.get("status")) for line in lines[-2:]] == [
        ("error", None),
        ("info", 503),
    ]
    for secret in (token, host.token, link, members.PASSWORD, TOKEN, "its-secret"):
        assert secret not in server.output


def test_metrics_take_their_token_and_count_what_happens(host, friend, stranger):
    assert refusal(host.http.get("/metrics")) == refusal(stranger.http.get("/metrics"))
    assert refusal(stranger.http.get("/metrics"))[0] == 401
    table = start("tally", host, friend)
    host.move(table, "stop")
    before = figures(stranger)
    friend.open(table)
    friend.move(table, "stop")
    grown = {key: value - before.get(key, 0) for key, value in figures(stranger).items()}
    assert grown["parlour_entries_total", "tally", "move"] == 1
    assert grown["parlour_requests_total", "POST", "/api/tables/{table_id}/moves", "200"] == 1
    assert grown["parlour_commit_seconds_count",] >= 1
    assert figures(stranger)["parlour_sockets",] >= 1


def test_a_locked_database_refuses_a_move_clearly_and_loses_none(server, host, friend):
    table = start("tally", host, friend)
    host.move(table, "add", amount=1)
    move = host.answer(table, "add", amount=2)
    with hold_up_writes(server):
        reply = host.post(table, "moves", **move)
    assert (reply.status_code, reply.json()["code"]) == (503, "store_failed")
    assert re.search("lock timeout|locked; close the other program", server.output)
    assert ok(host.post(table, "moves", **move)) == {"seq": 3}


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
@pytest.mark.long("postgresql")
def test_a_full_disk_refuses_moves_clearly_and_loses_none(tmp_path, arrive):
    import resource

    with Server(tmp_path, [GAMES / "tally.py"]) as server:
        host = arrive("Host", server)
        table = start("tally", host, arrive("Friend", server), options={"goal": 9999})
        room = (server.data / "parlour.db-wal").stat().st_size + 50_000
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        page, saved = host.open(table), 0
        while (answer := page.play(host.answer(table, "add", amount=1)))["type"] == "ack":
            saved += 1
        assert (answer["code"], saved > 0) == ("store_failed", True)
        assert "its disk may be full" in server.output
        assert host.look(table)["view"]["totals"] == [saved, 0]
        eventually(lambda: host.http.get("/readyz").status_code == 503)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        ok(host.http.get("/readyz"))
        host.move(table, "add", amount=1)
        server.restart()
        assert host.look(table)["view"]["totals"] == [saved + 1, 0]


@pytest.mark.long("postgresql")
def test_a_damaged_page_is_named_and_spoils_only_what_was_on_it(tmp_path, arrive):
    with Server(tmp_path, [GAMES / "tally.py"]) as server:
        host, friend = arrive("Host", server), arrive("Friend", server)
        table = start("tally", host, friend)
        ok(host.post(table, "chat", text="A line on a bad sector"))
        server.stop()
        file = server.data / "parlour.db"
        stored = bytearray(file.read_bytes())
        page = stored.index(b"bad sector") // 4096 * 4096
        stored[page : page + 4096] = b"\xff" * 4096
        file.write_bytes(stored)
        server.start()
        assert host.http.get(f"/api/tables/{table}/chat").status_code == 503
        assert "malformed; stop the site and run `parlour restore`" in server.output
        assert host.move(table, "stop") == 2
        assert re.search("damaged|malformed", parlour("doctor", "--data", server.data, status=1))

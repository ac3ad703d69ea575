import os
import shutil
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from parlour.cli.serve import greet
from parlour.web import addresses
from tests.site.clients import GAMES, ok, start
from tests.support import warm
from tests.support.server import PARLOUR, PATIENCE, Server
from tests.support.sql import database, query


@pytest.fixture(scope="module")
def cluster():
    """These are about SQLite's files, or about no database at all."""


def complaint(*arguments):
    """The one line with which the server refuses to start."""
    run = warm.run("serve", "--host", "127.0.0.1", "--port", 0, *arguments, timeout=PATIENCE)
    assert (run.returncode, run.stdout) == (1, "")
    [line] = run.stderr.splitlines()
    return line


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert complaint("--data", tmp_path, "--port", port).startswith(f"Port {port} is in use.")


def test_a_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    folders = [tmp_path / "file", tmp_path / "file" / "data"]
    if os.getuid() != 0:
        folders.append(tmp_path / "read-only")
        folders[-1].mkdir(0o500)
    for folder in folders:
        assert complaint("--data", folder).startswith(f"Can't write to the data folder {folder}: ")


def test_a_second_server_on_the_same_folder(server):
    assert complaint("--data", server.data).startswith("Another Parlour server is using ")


def test_a_database_from_a_newer_version_is_left_alone(server, tmp_path):
    newer = Server(tmp_path)
    newer.data.mkdir()
    with database(server) as source, database(newer) as copy:
        source.backup(copy)
        copy.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "written by a newer version" in complaint("--data", newer.data)
    assert query(newer, "SELECT * FROM alembic_version") == [("9999",)]


def test_a_file_that_is_no_database(tmp_path):
    (tmp_path / "parlour.db").write_text("Minutes of the club's last meeting. " * 50)
    assert "file is not a database" in complaint("--data", tmp_path)


@pytest.mark.parametrize(
    ("url", "why"),
    [
        ("mysql://club:hunter2@/parlour", "Parlour can't use mysql"),
        ("postgresql://club:hunter2@/parlour?host={}", "Can't use the database postgresql://"),
        ("postgres:///parlour?host={}&password=hunter2", "No such file"),
    ],
)
def test_a_database_of_another_kind_or_out_of_reach(tmp_path, url, why):
    line = complaint("--data", tmp_path, "--database", url.format(tmp_path))
    assert why in line
    assert "hunter2" not in line


def test_a_game_that_does_not_load(tmp_path):
    (tmp_path / "broken.py").write_text("1 / 0")
    line = complaint("--data", tmp_path, "--game", tmp_path / "broken.py")
    assert line.startswith("Can't load the game at ")


def test_a_clean_shutdown_closes_sockets_and_keeps_the_game(tmp_path, arrive):
    elsewhere = ["--database", f"sqlite:///{tmp_path}/other.db"]
    with Server(tmp_path, games=[GAMES / "tally.py"], args=elsewhere, command=PARLOUR) as server:
        host = arrive("Host", at=server)
        table = start("tally", host, arrive("Friend", at=server))
        page = host.open(table)
        page.play(host.answer(table, "stop"))
        greeting = server.output
        assert server.stop() == 0
        assert server.output == greeting
        with pytest.raises(ConnectionClosed, match="service restart"):
            page.next()
        assert [path.name for path in tmp_path.rglob("*.db*")] == ["other.db"]
        server.start()
        assert host.look(table)["seq"] == 2


def test_an_outside_games_help_and_files_are_served(tmp_path, arrive):
    folder = tmp_path / "counting"
    folder.mkdir()
    shutil.copy(GAMES / "tally.py", folder / "__init__.py")
    (folder / "help.md").write_text("# Count\n\n<script>x()</script> [a](javascript:x())\n")
    (folder / "board.js").write_text("export function mount() {}\n" * 100)
    with Server(tmp_path, games=[folder], command=PARLOUR) as server:
        http = arrive(at=server).http
        game = ok(http.get("/api/games/counting"))
        assert "<h1>Count</h1>" in game["help"]
        assert "<script" not in game["help"]
        assert "href" not in game["help"]
        assert (game["stylesheet"], game["cover"]) == (None, None)
        assert {"counting", "reversi"} <= {game["id"] for game in ok(http.get("/api/games"))}

        board = http.get(game["board"])
        assert board.text == (folder / "board.js").read_text()
        assert board.headers["content-type"].startswith("text/javascript")
        assert board.headers["content-encoding"] == "gzip"
        assert "immutable" in board.headers["cache-control"]
        cached = {"if-none-match": board.headers["etag"]}
        unchanged = http.get("/games/counting/board.js", headers=cached)
        assert (unchanged.status_code, unchanged.headers["cache-control"]) == (304, "no-cache")

        (folder / "board.js").write_text("// New")
        assert http.get("/games/counting/board.js", headers=cached).text == "// New"
        assert ok(http.get("/api/games/counting"))["board"] != game["board"]


def test_the_greeting_tells_a_phone_where_to_go(capsys, tmp_path):
    greet("http://localhost:8000", "http://192.0.2.7:8000", everywhere=True, data=tmp_path)
    printed = capsys.readouterr().out
    assert "http://localhost:8000" in printed
    assert "phone on the same network, open http://192.0.2.7:8000" in printed
    assert printed.count("█") > 50


def test_the_lan_address_is_the_real_networks():
    found = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth1", "169.254.3.3")]
    assert addresses.likeliest([*found, ("virbr0", "192.168.122.1"), ("wlan0", "10.0.0.9")]) == (
        "10.0.0.9"
    )
    assert addresses.likeliest([found[0], found[2]]) is None
    assert addresses.lan_address("127.0.0.1") is None

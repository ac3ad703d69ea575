"""Two real nodes on one PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.site.clients import GAMES, Person, eventually, ok, refusal, start
from tests.site.test_backups import parlour
from tests.site.timed import told
from tests.support.nginx import Nginx
from tests.support.postgres import Cluster
from tests.support.server import Server
from tests.support.sql import database, query

SHELF = [GAMES / f"{name}.py" for name in ("tally", "bids")]
ENV = {"PARLOUR_PROXY": "127.0.0.1", "PARLOUR_METRICS_TOKEN": "watcher"}


@pytest.fixture(scope="module")
def cluster():
    """Its own, since a test makes it crash."""
    with Cluster() as running:
        yield running


@pytest.fixture(scope="module")
def nodes(tmp_path_factory, cluster):
    """They start at the same moment, on an empty database."""
    url = cluster.database_for("nodes")
    both = [
        Server(tmp_path_factory.mktemp("node"), SHELF, ENV, postgres=url, movable_clock=True)
        for _ in range(2)
    ]
    with ExitStack() as running, ThreadPoolExecutor(2) as pool:
        yield list(pool.map(running.enter_context, both))


@pytest.fixture(scope="module")
def server(nodes):
    return nodes[0]


@pytest.fixture
def friend(arrive, nodes):
    return arrive("Friend", nodes[1])


def elsewhere(person, node):
    twin = Person(node)
    twin.headers = person.headers
    twin.http.headers.update(person.headers)
    return closing(twin)


def sockets(node):
    reply = httpx.get(f"{node.url}/metrics", headers={"authorization": "Bearer watcher"})
    return float(reply.text.split("\nparlour_sockets ")[1].split()[0])


def test_a_game_behind_nginx_outlives_a_node_and_a_crash_of_postgresql(
    nodes, cluster, arrive, tmp_path
):
    with Nginx(tmp_path, nodes) as proxy:
        host, friend = arrive("Host", proxy), arrive("Friend", proxy)
        table = start("tally", host, friend, options={"goal": 5})
        first, second = host.open(table), friend.open(table)
        assert [sockets(node) for node in nodes] == [1, 1]
        assert first.table["link"] == f"{proxy.url}/tables/{table}"
        first.play(host.answer(table, "add", amount=1))
        assert second.next()["type"] == "update"

        nodes[0].kill()
        lost = 0
        for page in (first, second):
            try:
                page.catch_up()
            except ConnectionClosed:
                lost += 1
        assert lost == 1
        first, second = host.open(table, after=2), friend.open(table, after=2)
        first.play(host.answer(table, "add", amount=1))
        assert second.next()["seq"] == 3
        nodes[0].start()

        with elsewhere(friend, nodes[0]) as afar:
            third, move = afar.open(table), host.answer(table, "add", amount=3)
            cluster.crash()
            assert first.play(move)["code"] == "store_failed"
            eventually(lambda: afar.http.get("/readyz").status_code == 503)
            assert afar.http.get("/healthz").status_code == 200
            cluster.start()
            assert first.play(move)["seq"] == 4
            assert third.next()["seq"] == 4
            assert third.table["result"]["scores"] == [5, 0]
            assert third.table == afar.look(table)
            ok(afar.http.get("/readyz"))
    eventually(lambda: "The database is back." in nodes[0].output)
    assert "Traceback" not in nodes[0].output + nodes[1].output


def test_nginx_gives_the_true_scheme_and_address_and_hides_the_metrics(nodes, arrive, tmp_path):
    with Nginx(tmp_path, nodes) as proxy:
        http = arrive(at=proxy).http
        reply = http.post("/api/guests", json={"name": "Host"})
        assert "secure" in reply.headers["set-cookie"].lower()
        assert "max-age" in reply.headers["strict-transport-security"]
        assert http.get("/metrics", headers={"authorization": "Bearer watcher"}).status_code == 404
        plain = http.get(f"http://127.0.0.1:{proxy.plain_port}/friends")
        assert plain.headers["location"] == "https://127.0.0.1/friends"
        guess = {"username": "nobody", "password": "a wrong guess"}
        forged = ({"x-forwarded-for": f"192.0.2.{number}"} for number in range(22))
        codes = [http.post("/api/sign-in", json=guess, headers=one).json() for one in forged]
        assert codes[-1]["code"] == "too_fast"


def test_answers_and_joins_that_meet_from_two_nodes_all_count(nodes, arrive):
    people = [arrive(f"Player {number}", nodes[number % 2]) for number in range(3)]
    with ThreadPoolExecutor(3) as pool:
        for _ in range(5):
            table = people[0].create("bids", 3)
            list(pool.map(lambda one, table=table: ok(one.post(table, "join")), people))
            for _ in range(3):
                moves = [one.answer(table, "bid", amount=1) for one in people]
                sent = pool.map(
                    lambda one, move, t=table: one.post(t, "moves", **move), people, moves
                )
                assert len({ok(reply)["seq"] for reply in sent}) == 3
            assert people[1].look(table)["result"]


def test_one_move_sent_to_both_nodes_counts_once(nodes, host, friend):
    table = start("tally", host, friend)
    with elsewhere(host, nodes[1]) as twin, ThreadPoolExecutor(2) as pool:
        for seq in range(2, 12):
            move = host.answer(table, "add", amount=1)
            sent = pool.map(lambda one, move=move: one.post(table, "moves", **move), (host, twin))
            assert [ok(reply)["seq"] for reply in sent] == [seq, seq]


def test_a_change_of_which_no_hint_came_is_still_shown(server, host, friend):
    table = host.create("tally")
    page = friend.open(table)
    query(server, "UPDATE tables SET public = NOT public, revision = 9 WHERE id = ?", table)
    assert page.next()["table"]["public"] is not page.heard[0]["table"]["public"]


def test_chat_names_closed_tables_and_settings_reach_the_other_node(host, friend, admin):
    table = host.create("tally")
    page = friend.open(table)
    ok(host.post(table, "chat", text="Anyone?"))
    assert page.next() == {"type": "chat"}
    ok(host.http.patch("/api/me", json={"name": "North"}))
    assert page.next()["table"]["seats"][0]["name"] == "North"
    ok(host.post(table, "leave"))
    assert page.next()["code"] == "unknown_table"
    ok(admin.http.patch("/api/admin/settings", json={"name": "Two nodes"}))
    eventually(lambda: "Two nodes" in friend.http.get("/api/site").text)


def test_a_token_revoked_on_one_node_is_dead_on_the_other(nodes, host, friend):
    table = start("tally", host, friend)
    with elsewhere(host, nodes[1]) as twin:
        page = twin.open(table)
        ok(host.http.post("/api/sign-out"))
        assert refusal(twin.http.get("/api/me")) == (401, "bad_token")
        assert page.next()["code"] == "signed_out"


def test_two_who_ask_for_a_quick_match_on_different_nodes_meet(host, friend):
    wish = {"game": "tally", "players": 2, "clock": {"speed": "1/1"}}
    with ThreadPoolExecutor(2) as pool:
        found = pool.map(
            lambda one: ok(one.http.post("/api/quick-match", json=wish)), (host, friend)
        )
        assert len({table["id"] for table in found}) == 1


def test_a_bots_turn_is_taken_up_when_its_node_has_died(server, host):
    table = host.create("tally", bots=["random"])
    page = host.open(table)
    with database(server) as other:  # As a node leaves it that commits, and thinks no more.
        other.execute("UPDATE seats SET skipped = true WHERE table_id = ? AND seat = 0", [table])
        other.execute("INSERT INTO bot_turns VALUES (?, 0)", [table])
        other.execute("UPDATE tables SET revision = revision + 1 WHERE id = ?", [table])
    while page.table["seq"] == 1:
        page.next()
    assert query(server, "SELECT seat FROM history WHERE table_id = ? AND seq = 2", table) == [(0,)]


def test_a_turn_is_told_once_and_not_to_someone_looking_through_another_node(nodes, host, friend):
    def later(**duration):
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda node: node.advance(**duration), nodes))

    table = start("tally", host, friend)
    page = friend.open(table)
    host.move(table, "stop")
    page.next()
    nodes[0].advance(seconds=20)
    nodes[1].advance(seconds=20)
    assert told(friend) == []
    page.socket.send(json.dumps({"type": "ping", "hidden": True}))
    page.until("pong")
    eventually(lambda: later(minutes=2) or told(friend))
    assert told(friend) == ["It's your turn in {game}."]


def test_one_command_moves_a_site_from_sqlite_whole(tmp_path, cluster, arrive):
    url = cluster.database_for(tmp_path)
    with Server(tmp_path, SHELF, movable_clock=True) as old:
        host, friend = arrive("Host", old).enrol(), arrive("Friend", old).enrol()
        rated = start("tally", host, friend, mode="rated", options={"goal": 1})
        next(one for one in (host, friend) if one.look(rated)["prompt"]).move(rated, "roll")
        table = start("tally", host, friend, clock={"speed": "1/1"})
        host.move(table, "add", amount=2)
        ok(host.post(table, "chat", text="Before"))
        old.advance(seconds=0)
        paths = [f"/api/tables/{table}/{part}" for part in ("log", "chat")]
        paths += [f"/api/tables/{rated}", f"/api/profiles/{host.id}/ratings/tally", "/api/me"]
        before = [ok(host.http.get(path)) for path in paths]
        assert "Another Parlour server" in parlour("transfer", url, "--data", old.data, status=1)
    assert "every row was checked" in parlour("transfer", url, "--data", old.data)
    assert "has a site already" in parlour("transfer", url, "--data", old.data, status=1)
    new = Server(tmp_path / "node", SHELF, postgres=url)
    new.port = old.port
    with new:
        assert [ok(host.http.get(path)) for path in paths] == before
        ok(host.post(table, "chat", text="After"))
        host.do(table, "undo")
        assert host.move(table, "add", amount=3) == 4

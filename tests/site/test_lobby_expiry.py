"""Dead tables don't fill the lobby."""

import json

import pytest

from tests.site.clients import GAMES, ok, refusal, start
from tests.support.server import Server
from tests.support.sql import query

WARNED = "Your table of {game} will close soon, unless you keep it open."
CLOSED = "Your table of {game} never started, and has been closed."


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory):
    folder = tmp_path_factory.mktemp("expiry")
    with Server(folder, games=[GAMES / "tally.py"], movable_clock=True, cluster=cluster) as running:
        yield running


def told(server, person):
    sql = "SELECT sentence FROM notices WHERE user_id = ? AND kind = 'expiry'"
    return [
        json.loads(says)["text"] for (says,) in query(server, f"{sql} ORDER BY created", person.id)
    ]


def listed(person, table):
    return table in person.http.get("/api/tables").text


@pytest.mark.parametrize(
    ("speed", "quiet", "grace"),
    [("fast", 30, 15), (None, 2 * 1440, 1440), ("1/1", 6 * 1440, 1440)],
)
def test_the_host_is_warned_and_then_the_table_expires(server, host, friend, speed, quiet, grace):
    table = host.create("tally", 3, clock=speed and {"speed": speed})
    ok(friend.post(table, "join"))
    friend.do(table, "chat", text="Is anyone coming?")
    server.advance(minutes=quiet - 5)
    assert (host.look(table)["closes"], told(server, host)) == (None, [])
    server.advance(minutes=5)
    assert (told(server, host), told(server, friend)) == ([WARNED], [])
    server.advance(minutes=grace - 5)
    page = friend.open(table)
    assert page.table["closes"] == pytest.approx(server.now() / 1000 + 300, abs=120)
    server.advance(minutes=5)
    assert page.until("refused")["code"] == "unknown_table"
    assert (told(server, host), told(server, friend)) == ([WARNED, CLOSED], [CLOSED])
    assert not listed(host, table)


def test_keeping_it_or_a_new_player_renews_a_table_and_a_start_saves_it(server, host, friend):
    kept, joined, started = (host.create("tally", players) for players in (2, 3, 2))
    server.advance(days=2)
    assert refusal(friend.post(kept, "keep")) == (403, "not_seated")
    assert ok(host.post(kept, "keep"))["closes"] is None
    for table in (joined, started):
        assert ok(friend.post(table, "join"))["closes"] is None
    server.advance(days=1, hours=23)
    assert [listed(host, table) for table in (kept, joined, started)] == [True] * 3
    server.advance(hours=1)
    server.advance(days=1)
    assert [listed(host, table) for table in (kept, joined, started)] == [False, False, True]


def test_downtime_never_takes_the_warning_away(server, host):
    table = host.create("tally")
    server.kill()
    server.advance(days=10)
    server.start()
    server.advance(seconds=1)
    assert (told(server, host), listed(host, table)) == ([WARNED], True)


def test_an_expired_rematch_can_be_asked_for_again(server, host, friend):
    table = start("tally", host, friend, options={"goal": 1})
    host.move(table, "add", amount=1)
    ok(host.post(table, "rematch"))
    server.advance(days=2)
    server.advance(days=1)
    assert friend.look(table)["rematch"] is None
    assert ok(friend.http.get("/api/tables"))["invited"] == []


def test_a_forgotten_game_ends_without_a_result_unless_someone_moves(server, host, friend):
    forgotten, revived, lively = (start("tally", host, friend) for _ in range(3))
    server.advance(days=30)
    host.move(lively, "stop")
    server.advance(days=30)
    assert len(told(server, host)) == len(told(server, friend)) == 2
    host.move(revived, "stop")
    server.advance(days=7)
    assert host.look(forgotten)["result"]["outcome"] == "abandoned"
    assert [host.look(table)["status"] for table in (revived, lively)] == ["playing"] * 2


def test_quick_match_passes_over_absent_hosts_unless_play_is_turn_based(server, host, friend):
    def quick(person, speed):
        body = {"game": "tally", "players": 2, "options": {"goal": 77}, "clock": {"speed": speed}}
        return ok(person.http.post("/api/quick-match", json=body))["id"]

    live, slow = quick(host, "normal"), quick(host, "1/1")
    server.advance(minutes=10)
    assert ok(friend.http.get("/api/online")) == {"count": 0, "people": []}
    assert quick(friend, "normal") != live
    assert quick(friend, "1/1") == slow

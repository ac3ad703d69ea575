from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.site.clients import ok, refusal, start
from tests.support.sql import query


def names(table):
    return [player and (player["bot"] or player["name"]) for player in table["seats"]]


def test_the_game_starts_when_the_table_is_full(host, friend):
    table = host.create("tally", options={"goal": 5})
    page = host.open(table)
    assert (page.table["status"], page.table["seq"], page.table["view"]) == ("open", 0, None)
    early = host.post(table, "moves", key="k", decision=1, action="stop")
    assert refusal(early) == (409, "not_started")

    joined = ok(friend.post(table, "join"))
    assert (joined["status"], joined["seat"], joined["prompt"]) == ("playing", 1, None)
    assert [entry["seq"] for entry in page.next()["missed"]] == [1]
    assert page.table == host.look(table)
    assert page.table["options"] == {"goal": 5}
    assert page.table["prompt"]["kind"] == "Turn"


def test_a_watcher_who_joins_gets_their_seat_on_the_same_socket(host, friend):
    table = host.create("stash")
    page = friend.open(table)
    assert page.table["seat"] is None
    friend.post(table, "join")
    assert page.next()["table"] == friend.look(table)


def test_a_post_needs_no_body_and_no_content_type(host, friend):
    table = host.create("tally", 4)
    assert ok(friend.http.post(f"/api/tables/{table}/join"))["seat"] == 1
    assert ok(host.http.post(f"/api/tables/{table}/bots"))["seats"][2]["bot"] == "strong"
    assert ok(host.http.post(f"/api/tables/{table}/bots", content='{"bot": "easy"}'))["seq"] >= 1


def test_joining_twice_takes_one_seat(host, friend):
    table = host.create("tally", 3)
    assert [ok(friend.post(table, "join"))["seat"] for _ in range(2)] == [1, 1]
    assert names(host.look(table)) == ["Host", "Friend", None]


@pytest.mark.parametrize("free", [1, 2, 3])
def test_joins_at_once_never_overwrite_each_other(server, arrive, host, free):
    table = host.create("tally", free + 1)
    people = [arrive(f"Friend {number}") for number in range(3)]
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda person: person.post(table, "join"), people))
    seats = sorted(reply.json()["seat"] for reply in replies if reply.is_success)
    assert seats == list(range(1, free + 1))
    assert [refusal(r) for r in replies if not r.is_success] == [(409, "table_full")] * (3 - free)
    assert query(server, "SELECT kind FROM history WHERE table_id = ?", table) == [("start",)]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"game": "nothing", "players": 2}, (404, "unknown_game")),
        ({"game": "../games/tally.py", "players": 2}, (404, "unknown_game")),
        ({"game": "tally", "players": 0}, (422, "bad_setup")),
        ({"game": "tally", "players": 2**31 - 1}, (422, "bad_setup")),
        ({"game": "tally", "players": 2, "options": {"goal": "far"}}, (422, "bad_setup")),
        ({"game": "tally", "players": 2, "bots": ["easy", "easy"]}, (422, "too_many_bots")),
        ({"game": "tally", "players": 2, "bots": ["genius"]}, (422, "unknown_bot")),
        ({"game": "tally", "players": 2, "seat": 2}, (422, "bad_seat")),
    ],
)
def test_an_impossible_table_is_refused(host, body, expected):
    assert refusal(host.http.post("/api/tables", json=body)) == expected
    assert ok(host.http.get("/api/tables"))["mine"] == []


def test_only_the_host_adds_and_removes_bots_at_any_seat(host, friend):
    table = host.create("tally", 4, seat=2)
    assert names(ok(host.post(table, "bots", bot="easy", seat=0))) == ["easy", None, "Host", None]
    friend.post(table, "join")
    assert refusal(friend.post(table, "bots")) == (403, "not_host")
    assert refusal(friend.http.delete(f"/api/tables/{table}/bots/0")) == (403, "not_host")
    assert refusal(host.post(table, "bots", seat=1)) == (409, "seat_taken")
    assert refusal(host.http.delete(f"/api/tables/{table}/bots/1")) == (409, "no_bot")
    freed = ok(host.http.delete(f"/api/tables/{table}/bots/0"))
    assert names(freed) == [None, "Friend", "Host", None]


def test_the_next_person_hosts_and_a_table_of_bots_closes(host, friend, stranger):
    table = host.create("tally", 4, bots=["easy"])
    friend.post(table, "join")
    left = ok(host.post(table, "leave"))
    assert (names(left), left["host"]) == ([None, "Friend", None, "easy"], 1)
    page = stranger.open(table)
    ok(friend.post(table, "leave"))
    assert page.next()["code"] == "unknown_table"
    assert refusal(host.post(table, "join")) == (404, "unknown_table")


def test_nobody_leaves_a_started_game_without_conceding(host, friend):
    assert refusal(friend.post(start("tally", host, friend), "leave")) == (409, "already_started")


def test_the_lobby_lists_public_tables_and_ones_own(host, friend, stranger):
    waiting, private = host.create("tally"), host.create("tally", public=False)
    playing = start("tally", host, friend)
    host.move(playing, "stop")

    def listed(person):
        lobby = ok(person.http.get("/api/tables"))
        ours = {waiting, private, playing}
        return {part: {t["id"] for t in lobby[part]} & ours for part in ("open", "playing", "mine")}

    assert listed(stranger) == {"open": {waiting}, "playing": {playing}, "mine": set()}
    assert listed(host) == {"open": set(), "playing": set(), "mine": {waiting, private, playing}}
    [mine] = ok(friend.http.get("/api/tables"))["mine"]
    assert (mine["seat"], mine["active"], names(mine)) == (1, [1], ["Host", "Friend"])


def test_a_rematch_is_made_once_keeps_options_and_bots_and_rotates(host, friend, third):
    table = start("tally", host, friend, options={"goal": 1}, bots=["easy"])
    assert refusal(host.post(table, "rematch")) == (409, "not_finished")
    host.move(table, "add", amount=1)
    page = third.open(table)
    assert refusal(third.post(table, "rematch")) == (403, "not_seated")
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda person: person.post(table, "rematch"), [host, friend] * 2)
        [following] = {ok(reply)["id"] for reply in replies}
    again = host.look(following)
    assert names(again) == ["Friend", "easy", "Host"]
    assert (again["status"], again["options"]) == ("playing", {"goal": 1})
    assert [message["table"]["rematch"] for message in page.catch_up()] == [following]


def test_a_rematch_waits_for_the_others_and_can_be_withdrawn(host, friend, stranger):
    table = start("tally", host, friend, options={"goal": 1})
    host.move(table, "add", amount=1)
    offered = ok(host.post(table, "rematch"))
    assert (offered["status"], names(offered)) == ("open", [None, "Host"])
    assert offered["id"] not in stranger.http.get("/api/tables").text
    host.post(offered["id"], "leave")
    assert friend.look(table)["rematch"] is None
    assert names(ok(friend.post(table, "rematch"))) == ["Friend", None]

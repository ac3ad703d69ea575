"""Which notices are given, and when they are sent on."""

from contextlib import closing

import pytest

from tests.site.clients import ok, refusal, start
from tests.site.timed import advance_to, inbox, notified_server, subscribe, told
from tests.support.receivers import Hook

TURN = "It's your turn in {game}."


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory):
    with notified_server(tmp_path_factory.mktemp("notices"), cluster=cluster) as running:
        yield running


@pytest.fixture
def hook(friend):
    """The friend's."""
    with closing(Hook()) as hook:
        subscribe(friend, "slack", hook.url)
        hook.take()
        yield hook


def wait(server, minutes=1):
    for _ in range(minutes):
        server.advance(seconds=61)


def friends_turn(host, friend):
    table = start("tally", host, friend)
    host.move(table, "stop")
    return table


def test_a_turn_of_three_actions_gets_one_notice_and_a_watcher_none(
    server, host, friend, third, hook
):
    table = friends_turn(host, friend)
    third.open(table)
    for _ in range(3):
        wait(server)
        friend.move(table, "add", amount=1)
    wait(server)
    [posted] = hook.take()
    assert f"It's your turn in Tally. {server.url}/tables/{table}" in posted.json["text"]
    assert (told(host), told(friend), told(third)) == ([], [TURN], [])


def test_the_next_turn_gets_its_own_and_a_turn_that_is_over_none(server, host, friend, hook):
    table = friends_turn(host, friend)
    wait(server)
    friend.move(table, "stop")
    host.move(table, "stop")
    wait(server)
    assert (len(hook.take()), told(friend)) == (2, [TURN])
    friend.move(table, "stop")
    wait(server)
    assert (hook.take(), told(friend), told(host)) == ([], [], [TURN])


def test_the_last_to_choose_is_told_of_the_next_round(server, host, friend, hook):
    table = start("bids", host, friend)
    wait(server)
    host.move(table, "bid", amount=1)
    wait(server)
    assert len(hook.take()) == 1
    friend.move(table, "bid", amount=1)
    wait(server)
    assert len(hook.take()) == 1


@pytest.mark.parametrize("how", ["closes the page", "hides the page", "is cut off by a crash"])
def test_none_while_looking_but_one_on_leaving(server, host, friend, hook, how):
    table = start("tally", host, friend)
    page = friend.open(table)
    host.move(table, "stop")
    wait(server, 3)
    assert (hook.take(), told(friend)) == ([], [])
    if how == "closes the page":
        page.socket.close()
    elif how == "hides the page":
        page.socket.send('{"type": "ping", "hidden": true}')
        page.until("pong")
    else:
        server.restart()
    wait(server, 3)
    assert len(hook.take()) == 1


def test_a_page_without_a_socket_can_say_that_it_is_looking(server, host, friend, hook):
    ok(friend.post(friends_turn(host, friend), "looking"))
    wait(server)
    assert hook.take() == []


def test_a_game_against_bots_sends_none(server, friend, hook):
    start("tally", friend, bots=["random"])
    wait(server)
    assert (hook.take(), told(friend)) == ([], [])


def test_a_failure_is_retried_across_a_restart_and_then_no_more(server, host, friend, hook):
    hook.statuses += [503, 429]
    friends_turn(host, friend)
    server.advance(seconds=20)
    assert ok(friend.http.get("/api/me/channels"))["channels"][0]["failure"] == "unreachable"
    assert "secret-part" not in server.output
    server.restart()
    for _ in range(4):
        server.advance(hours=1)
    assert len(hook.take()) == 3
    assert ok(friend.http.get("/api/me/channels"))["channels"][0]["failure"] is None


def test_what_is_turned_away_is_not_retried(server, host, friend, hook):
    hook.statuses += [404]
    friends_turn(host, friend)
    wait(server, 3)
    assert len(hook.take()) == 1
    assert ok(friend.http.get("/api/me/channels"))["channels"][0]["failure"] == "refused"


def test_quiet_hours_hold_back_only_what_still_matters(server, host, friend, hook):
    advance_to(server, 14)  # 23:00 in Tokyo
    quiet = {"zone": "Asia/Tokyo", "quiet_from": 22 * 60, "quiet_until": 7 * 60}
    ok(friend.http.put("/api/me/timetable", json=quiet))
    seen = friends_turn(host, friend)
    wait(server)
    ok(friend.http.post("/api/me/notices/read", json={"at": inbox(friend)[0]["at"]}))
    played, waiting = friends_turn(host, friend), friends_turn(host, friend)
    wait(server)
    assert {notice["link"] for notice in inbox(friend) if notice["read"]} == {f"/tables/{seen}"}
    friend.move(played, "stop")
    advance_to(server, 21.9)
    assert hook.take() == []
    advance_to(server, 22.1)
    [posted] = hook.take()
    assert waiting in posted.json["text"]


def test_a_digest_comes_once_a_day_and_only_if_there_is_news(server, host, friend, hook):
    advance_to(server, 9)
    [channel] = ok(friend.http.get("/api/me/channels"))["channels"]
    ok(friend.http.patch(f"/api/me/channels/{channel['id']}", json={"digest": True}))
    ok(friend.http.put("/api/me/timetable", json={"digest_at": 18 * 60}))
    waiting, won = friends_turn(host, friend), start("tally", host, friend)
    host.do(won, "concede")
    advance_to(server, 17.9)
    assert hook.take() == []
    advance_to(server, 18.1)
    [posted] = hook.take()
    assert waiting in posted.json["text"]
    assert won in posted.json["text"]
    server.advance(days=1)
    assert hook.take() == []


def test_a_channel_is_its_owners_alone(host, friend, hook):
    shown = friend.http.get("/api/me/channels")
    assert "secret-part" not in shown.text + friend.http.get("/api/me/export").text
    path = f"/api/me/channels/{ok(shown)['channels'][0]['id']}"
    assert refusal(host.http.delete(path)) == (404, "unknown_channel")
    ok(friend.http.delete(path))
    assert ok(friend.http.get("/api/me/channels"))["channels"] == []


def test_bad_settings_name_their_field(friend, hook):
    replies = [
        friend.http.put("/api/me/timetable", json={"zone": "Nowhere"}),
        friend.http.post("/api/me/channels", json={"kind": "slack", "address": "hooks"}),
    ]
    assert [reply.json()["field"] for reply in replies] == ["zone", "address"]
    reply = friend.http.post("/api/me/channels", json={"kind": "mail", "address": "a@example.org"})
    assert refusal(reply) == (409, "no_mail")

"""Replays, and playing on from them."""

import pytest

from tests.site.clients import eventually, ok, refusal, start
from tests.support.sql import query


def ask(person, table, eyes, seq=1):
    return person.http.get(f"/api/tables/{table}/replay/{eyes}", params={"seq": seq})


def shown(table):
    keys = ("seq", "seat", "status", "view", "sealed", "progress", "result")
    return {key: table[key] for key in keys}


@pytest.mark.long("postgresql")
def test_every_step_is_what_each_seat_saw_live(server, host, friend, third, stranger):
    table = start("bids", host, friend)
    eyes = {"0": host, "1": friend, "spectator": stranger}
    live = {eye: [shown(person.look(table))] for eye, person in eyes.items()}
    for amount, mover in enumerate([host, friend] * 3):
        mover.move(table, "bid", amount=amount * 7 % 5)
        for eye, person in eyes.items():
            live[eye].append(shown(person.look(table)))
    assert live["0"][-1]["result"]

    server.restart()
    for eye, person in eyes.items():
        frames = [ok(ask(third, table, eye, seq)) for seq in range(1, 8)]
        assert [shown(frame["table"]) for frame in frames] == live[eye]
        assert [frame["entry"] for frame in frames] == person.log(table)["entries"]
        assert ok(third.http.get(f"/api/tables/{table}/replay/{eye}/log")) == person.log(table)
        assert not any(frame["table"]["prompt"] for frame in frames)


def test_another_seats_view_waits_for_the_end(host, friend, admin, stranger):
    table = start("stash", host, friend)
    host.move(table, "draw")
    assert "plain-a" in ask(host, table, "mine").text
    assert "plain-a" in ask(host, table, 0).text
    for person in (friend, admin, stranger):
        for path in ("0", "0/log"):
            assert refusal(ask(person, table, path)) == (403, "not_finished")
        for path in ("mine", "spectator"):
            assert "plain-a" not in str(ok(ask(person, table, path)))
    host.do(table, "concede")
    assert "plain-a" in ask(stranger, table, 0).text


@pytest.mark.parametrize(
    ("eyes", "seq", "code"),
    [(0, 0, "unknown_move"), (0, 2, "unknown_move"), (2, 1, "bad_seat"), ("²", 1, "bad_seat")],
)
def test_a_place_that_is_not_in_the_game(host, friend, eyes, seq, code):
    assert refusal(ask(host, start("tally", host, friend), eyes, seq))[1] == code


def test_playing_on_starts_there_against_bots_and_counts_in_no_record(host, friend, third):
    old = start("tally", host, friend, options={"goal": 6})
    host.move(old, "add", amount=3)
    assert refusal(third.post(old, "play-on", seq=2, seat=0)) == (409, "not_finished")
    host.move(old, "add", amount=3)
    assert refusal(third.post(old, "play-on", seq=3, seat=0)) == (409, "game_over")
    assert refusal(third.post(old, "play-on", seq=2, seat=2)) == (422, "bad_seat")
    assert refusal(third.post(old, "play-on", seq=2, seat=0, bot="?")) == (422, "unknown_bot")

    new = ok(third.post(old, "play-on", seq=2, seat=0, bot="random"))
    assert (new["origin"], new["public"], new["view"]["totals"]) == (old, False, [3, 0])
    assert [seat["bot"] for seat in new["seats"]] == [None, "random"]
    third.move(new["id"], "add", amount=3)
    assert third.look(new["id"])["result"]["winners"] == [0]
    assert ok(third.http.get(f"/api/profiles/{third.id}"))["games"] == []


def test_a_bot_moves_first_if_the_turn_was_its_seats(host, friend):
    old = start("tally", host, friend)
    host.do(old, "concede")
    new = ok(friend.post(old, "play-on", seq=1, seat=1, bot="random"))
    assert eventually(lambda: friend.look(new["id"])["seq"] > 1)


def test_playing_on_keeps_the_hands_and_shuffles_the_deck(server, host, friend):
    def draw_ten(table):
        for _ in range(10):
            host.move(table, "draw")
        return [entry["events"][0]["card"] for entry in host.log(table)["entries"][1:]]

    old = start("stash", host, friend)
    drawn = draw_ten(old)
    host.do(old, "concede")
    new = ok(host.post(old, "play-on", seq=1, seat=0))["id"]
    assert draw_ten(new) != drawn
    host.do(new, "concede")
    for seat in (0, 1):
        then, now = (ok(ask(host, table, seat))["table"]["view"] for table in (old, new))
        assert now == then
    assert len(query(server, "SELECT DISTINCT seed FROM tables WHERE id IN (?, ?)", old, new)) == 2

"""Moves, undo and replay, as far as they concern traffic, history and restarts."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import parlour
from parlour.engine import shelf
from parlour.engine.errors import RulesError
from tests.site.clients import GAMES, eventually, kinds, ok, refusal, start
from tests.support.sql import query

REPLAY = """
import json, sys
from pathlib import Path
from parlour.engine import shelf
from parlour.engine.flow import Flow
from parlour.engine.starting import resume
from parlour.store import history, places

game, data, url, table, last = sys.argv[1:]
game = shelf.add(Path(game))
Flow.run = Flow.start = None  # No rules may run.
with places.locate(Path(data), url).connect() as connection:
    for seq in range(1, int(last) + 1):
        match = resume(game, bytes(32), *history.position(connection, table, seq))
        print(json.dumps([match.view(None), match.active, match.result and match.result.scores]))
"""


def replay(server, game, table, last):
    """Each step of a stored game, read in a fresh process."""
    arguments = [GAMES / f"{game}.py", server.data, server.postgres or "", table, str(last)]
    output = subprocess.check_output([sys.executable, "-c", REPLAY, *arguments])
    return [json.loads(line) for line in output.splitlines()]


def step(table):
    return [table["view"], table["progress"]["active"], (table["result"] or {}).get("scores")]


def test_double_tap_plays_twice(host, friend):
    table = start("tally", host, friend)
    page, move = host.open(table), host.answer(table, "add", amount=1)
    with ThreadPoolExecutor(3) as pool:
        replies = [pool.submit(host.post, table, "moves", **move) for _ in range(3)]
        assert page.play(move)["seq"] == 2
        assert [ok(reply.result()) for reply in replies] == [{"seq": 2}] * 3
    assert refusal(host.post(table, "moves", **move | {"key": "new"})) == (409, "stale_decision")
    assert host.look(table)["view"]["totals"] == [1, 0]


def test_a_key_belongs_to_its_seat(host, friend):
    table = start("tally", host, friend)
    for seq, person in enumerate((host, friend), 2):
        move = person.answer(table, "stop") | {"key": "same"}
        assert ok(person.post(table, "moves", **move)) == {"seq": seq}


@pytest.mark.parametrize("order", ["host first", "friend first", "at once"])
def test_simultaneous_move_refused_as_stale(host, friend, order):
    table = start("bids", host, friend)
    bids = [(host, host.answer(table, "bid", amount=4))]
    bids.insert(order != "friend first", (friend, friend.answer(table, "bid", amount=9)))
    with ThreadPoolExecutor(2 if order == "at once" else 1) as pool:
        replies = pool.map(lambda bid: bid[0].post(table, "moves", **bid[1]), bids)
        assert sorted(ok(reply)["seq"] for reply in replies) == [2, 3]
    assert host.look(table)["view"]["bids"] == [4, 9]
    assert kinds(host.log(table)["entries"]).count("Resolved") == 1


def test_spectator_acts(host, friend, third, stranger):
    table = start("tally", host, friend)
    before, move = host.look(table), host.answer(table, "stop")
    for what in ("moves", "choices", "undo", "concede", "abandon"):
        assert refusal(third.post(table, what, **move)) == (403, "not_seated")
        assert refusal(stranger.post(table, what, **move)) == (401, "no_name")
    for watcher in (third, stranger):
        assert watcher.open(table).play(move)["code"] == "not_seated"
    assert refusal(friend.post(table, "moves", **move)) == (409, "not_your_turn")
    assert host.look(table) == before


def test_undo_after_a_reveal(server, host, friend):
    rolled, drawn, answered = (start(game, host, friend) for game in ("tally", "stash", "tally"))
    host.move(rolled, "roll")
    host.move(drawn, "draw")
    host.move(answered, "stop")
    friend.move(answered, "add", amount=1)
    after_the_roll = host.look(rolled)["view"]
    host.move(rolled, "add", amount=3)
    host.do(rolled, "undo", whole_turn=True)
    for restart in (False, True):
        if restart:
            server.restart()
        assert host.look(rolled)["view"] == after_the_roll
        for table in (rolled, drawn, answered):
            assert host.look(table)["can_undo"] == 0
            assert refusal(host.post(table, "undo", key="again")) == (409, "cannot_undo")


def test_history_omits_site_events(server, host, friend, third):
    table = start("tally", host, friend, third)
    seen = [step(host.look(table))]
    for act in (
        lambda: host.move(table, "add", amount=1),
        lambda: third.do(table, "concede"),
        lambda: host.move(table, "add", amount=2),
        lambda: friend.do(table, "abandon"),
        lambda: host.do(table, "undo", whole_turn=True),
    ):
        act()
        seen.append(step(host.look(table)))
    assert host.look(table)["progress"]["left"] == [2]
    assert query(
        server, "SELECT kind, seat FROM history WHERE table_id = ? ORDER BY seq", table
    ) == [
        ("start", None),
        ("move", 0),
        ("concede", 2),
        ("move", 0),
        ("vote", 1),
        ("undo", 0),
    ]
    assert replay(server, "tally", table, 6) == seen


def test_replay_drifts_or_stalls(server, host, friend, stranger):
    table = start("bids", host, friend)
    page = stranger.open(table)
    seen = [step(page.table)]
    for amount, person in enumerate([host, friend] * 3):
        person.move(table, "bid", amount=amount * 7 % 5)
        page.next()
        seen.append(step(page.table))
    assert page.table["status"] == "finished"
    assert replay(server, "bids", table, 7) == seen
    live = [{key: update[key] for key in ("seq", "seat", "events")} for update in page.heard[1:]]
    assert stranger.log(table)["entries"][1:] == live


@pytest.mark.parametrize("how", ["raise", "blind", "spin"])
def test_one_move_wrecks_the_table(server, host, friend, how):
    table = start("fragile", host, friend)
    host.move(table, "step", how="well")
    page, before = friend.open(table), host.look(table)
    reply = host.post(table, "moves", **host.answer(table, "step", how=how))
    assert refusal(reply) == (422, "rules_error")
    assert "secret" not in reply.text
    assert (host.look(table), page.catch_up()) == (before, [])
    assert host.move(table, "step", how="well") == 3

    [file] = (server.data / "faults").glob(f"fragile-{table}-2-*.json")
    assert str(file) in server.output
    case = json.loads(file.read_text())
    assert "fragile.py" in case["traceback"]
    shelf.add(GAMES / "fragile.py")
    match = parlour.load(case["dump"].encode())

    def reproduce():
        match.play(case["seat"], case["move"]["action"], **case["move"]["args"])
        match.view(None)

    with pytest.raises(RulesError):
        reproduce()


@pytest.mark.parametrize("leaver", [0, 1, 2])
@pytest.mark.parametrize("after_bidding", [False, True])
@pytest.mark.long("postgresql")
def test_nobody_can_move(host, friend, third, leaver, after_bidding):
    people = [host, friend, third]
    table = start("bids", *people)
    gone = people.pop(leaver)
    if after_bidding:
        gone.move(table, "bid", amount=1)
    gone.do(table, "concede")

    def play_on():
        for person in people:
            if person.look(table)["prompt"]:
                person.move(table, "bid", amount=2)
        return gone.look(table)["result"]

    assert eventually(play_on)["ranks"][leaver] == 3

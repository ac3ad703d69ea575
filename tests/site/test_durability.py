import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.site.clients import ok, refusal, start
from tests.site.ordeal import endure
from tests.support.sql import fail_inserts, hold_up_writes, mend_inserts, query


def test_a_killed_server_forgets_nothing(server, host, friend, third):
    waiting = host.create("tally", 3, bots=["easy"])
    sealed = start("bids", host, friend)
    host.move(sealed, "bid", amount=7)
    table = start("tally", host, friend, third)
    friend.do(table, "abandon")
    move = host.answer(table, "add", amount=1)
    first = ok(host.post(table, "moves", **move))
    host.move(table, "add", amount=2)
    host.move(table, "add", amount=3)
    host.do(table, "undo", key="back")

    def everything():
        tables = (waiting, sealed, table)
        return [(person.look(t), person.log(t)) for person in (host, friend) for t in tables]

    before = everything()
    server.restart()
    assert everything() == before
    assert ok(host.post(table, "moves", **move)) == first
    host.do(table, "undo", key="back")
    assert everything() == before

    assert host.look(table)["can_undo"] == 2
    host.do(table, "undo", whole_turn=True)
    assert host.look(table)["view"]["totals"] == [0, 0, 0]
    host.do(sealed, "undo")
    assert host.look(sealed)["prompt"]["kind"] == "Bid"


@pytest.mark.long("postgresql")
def test_kills_at_random_moments_lose_nothing_and_repeat_nothing(tmp_path, cluster):
    """`python -m benchmarks.kills` does this 200 times."""
    assert min(endure(tmp_path, 3, cluster).values()) > 0


def test_a_move_that_fails_to_commit_was_never_seen_and_can_be_sent_again(server, host, friend):
    table = start("tally", host, friend)
    mover, watcher = host.open(table), friend.open(table)
    before, move = host.look(table), host.answer(table, "add", amount=2)
    with ThreadPoolExecutor(2) as pool:
        try:
            with hold_up_writes(server) as other:
                fail_inserts(server, other, "history")
                mover.send(move)
                assert watcher.catch_up() == []
                look = pool.submit(host.look, table)
                following = {"decision": move["decision"] + 1, "action": "add"}
                choices = pool.submit(host.post, table, "choices", **following)
                assert watcher.catch_up() == []
            assert mover.next()["code"] == "store_failed"
            assert look.result() == before
            assert refusal(choices.result()) == (409, "stale_decision")
            assert host.post(table, "moves", **move).status_code == 503
        finally:
            mend_inserts(server)
    assert watcher.catch_up() == []
    assert mover.play(move) == {"type": "ack", "key": move["key"], "seq": 2}
    assert watcher.next()["seq"] == 2
    assert watcher.table["view"]["totals"] == [2, 0]


def test_an_entry_from_another_writer_is_never_overwritten(server, host, friend):
    table = start("tally", host, friend)
    page, move = friend.open(table), host.answer(table, "add", amount=1)
    copy = """INSERT INTO history
        (table_id, seq, kind, at, active, version, keyframe, events, position)
        SELECT table_id, 3, 'vote', at, active, version, keyframe, events, position
        FROM history WHERE table_id = ? AND seq = 2"""
    friend.do(table, "abandon")
    query(server, copy, table)
    assert ok(host.post(table, "moves", **move)) == {"seq": 4}
    assert [message["seq"] for message in page.catch_up()] == [2, 3, 4]
    assert page.table == friend.look(table)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET game = 'withdrawn' WHERE id = ?",
        "UPDATE history SET version = 99 WHERE table_id = ?",
        "UPDATE history SET position = events WHERE table_id = ?",
    ],
)
def test_a_table_that_cannot_load_takes_nothing_else_down(server, host, friend, damage):
    broken, sound = start("tally", host, friend), start("tally", host, friend)
    query(server, damage, broken)
    host.http.patch("/api/me", json={"name": "North"})  # Which drops both from memory.
    assert refusal(host.http.get(f"/api/tables/{broken}")) == (409, "game_unavailable")
    assert len(ok(host.http.get("/api/tables"))["mine"]) == 2
    assert host.move(sound, "stop") == 2


def test_history_takes_well_under_a_kilobyte_a_move(server, host, friend):
    table = start("bulky", host, friend)
    page = host.open(table)
    assert len(json.dumps(page.table["view"], separators=",:")) > 12_000
    for number in range(1, 301):
        assert page.play({"key": f"{number:036}", "decision": number, "action": "stir"})["seq"]
    size = "length(position) + length(events) + length(move) + length(key)"
    [(average, keyframes)] = query(
        server,
        f"SELECT avg({size}), count(DISTINCT keyframe) FROM history WHERE table_id = ?",
        table,
    )
    assert average < 800
    assert keyframes > 1
    assert page.table == host.look(table)


@pytest.mark.long("postgresql")
def test_rules_that_loop_for_ever_are_stopped_and_their_move_undone(server, host, friend):
    table = start("fragile", host, friend)
    before = host.look(table)
    reply = host.post(table, "moves", **host.answer(table, "step", how="loop"))
    assert refusal(reply) == (422, "rules_error")
    assert host.look(table) == before
    assert host.move(table, "step", how="well") == 2
    [file] = (server.data / "faults").glob(f"fragile-{table}-*.json")
    assert "still running after" in json.loads(file.read_text())["traceback"]
    if not server.postgres:  # Once is enough, at three seconds a time.
        loop = host.answer(table, "step", how="loop")
        assert refusal(host.post(table, "moves", **loop)) == (422, "rules_error")
        assert refusal(host.post(table, "moves", **loop)) == (429, "too_fast")

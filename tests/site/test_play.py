import random

from tests.site.clients import eventually, kinds, ok, refusal, start
from tests.support.sql import query


def test_two_friends_play_reversi_to_the_end_over_their_sockets(host, friend, stranger):
    table = start("reversi", host, friend)
    people = [host, friend, stranger]
    pages = [person.open(table) for person in people]
    rng = random.Random(1)
    while pages[0].table["result"] is None:
        page = pages[pages[0].table["progress"]["active"][0]]
        prompt, seq = page.table["prompt"], page.table["seq"]
        at = rng.choice(prompt["actions"][0]["choice"]["options"])
        move = {"key": str(seq), "decision": prompt["id"], "action": "place", "args": {"at": at}}
        assert page.play(move) == {"type": "ack", "key": str(seq), "seq": seq + 1}
        for person, page in zip(people, pages, strict=True):
            page.catch_up()
            assert page.table == person.look(table)
    assert pages[2].table["status"] == "finished"
    assert sum(pages[2].table["result"]["scores"]) == pages[2].table["seq"] + 3


def test_a_refused_move_says_why_and_changes_nothing(host, friend):
    table = start("tally", host, friend)
    before, move = host.look(table), host.answer(table, "add", amount=9)
    illegal = host.post(table, "moves", **move)
    assert refusal(illegal) == (422, "illegal_move")
    assert illegal.json()["message"] == illegal.json()["reason"]["text"] == "Add 1, 2 or 3."
    assert refusal(host.post(table, "moves", **move | {"args": {}})) == (400, "malformed_move")
    assert refusal(host.post(table, "moves", **move | {"decision": 7})) == (409, "stale_decision")
    refused = host.open(table).play(move)
    assert (refused["key"], refused["code"]) == (move["key"], "illegal_move")
    assert host.look(table) == before


def test_choices_are_asked_step_by_step(host, friend):
    table = start("tally", host, friend)
    asked = host.answer(table, "add")
    assert ok(host.post(table, "choices", **asked))["choice"]["most"] == 3
    assert ok(host.post(table, "choices", **asked | {"args": {"amount": 2}})) == {"choice": None}
    wrong = host.post(table, "choices", **asked | {"args": {"amount": 4}})
    assert refusal(wrong) == (422, "illegal_move")
    assert host.look(table)["seq"] == 1


def test_a_returning_socket_gets_what_it_missed(host, friend):
    table = start("tally", host, friend)
    for amount in (1, 2, 3):
        host.move(table, "add", amount=amount)
    [greeting] = friend.open(table, after=2).heard
    assert [(e["seq"], e["events"][0]["amount"]) for e in greeting["missed"]] == [(3, 2), (4, 3)]
    assert greeting["table"] == friend.look(table)
    assert friend.open(table, after=99).heard[0]["missed"] == []


def test_a_long_log_comes_in_pages(host, friend):
    table = start("tally", host, friend, options={"goal": 9999})
    page = host.open(table)
    for number in range(229):
        page.play({"key": str(number), "decision": page.table["prompt"]["id"], "action": "roll"})
    seqs, log = [], friend.log(table)
    while True:
        assert len(log["entries"]) <= 100
        seqs[:0] = [entry["seq"] for entry in log["entries"]]
        if log["before"] is None:
            break
        log = friend.log(table, before=log["before"])
    assert seqs == list(range(1, 231))
    assert [entry["seq"] for entry in friend.open(table, after=0).heard[0]["missed"]] == seqs[30:]


def test_conceding_ends_a_game_of_two(host, friend):
    table = start("tally", host, friend)
    move = host.answer(table, "stop")
    assert host.do(table, "concede", key="once") == host.do(table, "concede", key="once")
    assert friend.look(table)["result"]["ranks"] == [2, 1]
    assert refusal(host.post(table, "moves", **move)) == (409, "game_over")


def test_a_bot_plays_a_conceded_seat(host, friend, third):
    table = start("bids", host, friend, third)
    move = host.answer(table, "bid", amount=1)
    host.do(table, "concede")
    assert refusal(host.post(table, "moves", **move)) == (403, "conceded")
    assert host.look(table)["prompt"] is None
    for _ in range(3):
        eventually(lambda: friend.look(table)["prompt"])
        friend.move(table, "bid", amount=2)
        third.move(table, "bid", amount=3)
    assert eventually(lambda: friend.look(table)["result"])["ranks"][0] == 3


def test_bots_do_not_play_on_alone(server, host):
    table = start("tally", host, bots=["easy", "easy"])
    host.do(table, "concede")
    assert host.look(table)["result"]["outcome"] == "abandoned"
    assert kinds(host.log(table)["entries"]) == ["Conceded", "Abandoned"]
    assert query(server, "SELECT * FROM bot_turns WHERE table_id = ?", table) == []


def test_abandoning_takes_every_person_who_is_still_playing(host, friend, third):
    table = start("tally", host, friend, third, bots=["easy"])
    page = third.open(table)
    host.do(table, "abandon", key="yes")
    host.do(table, "abandon", agree=False)
    host.do(table, "abandon", key="yes")  # A late repeat must not vote again.
    friend.do(table, "abandon")
    third.do(table, "concede")
    page.catch_up()
    assert (page.table["abandon_votes"], page.table["result"]) == ([1], None)
    host.do(table, "abandon")
    page.catch_up()
    assert (page.table["status"], page.table["result"]["outcome"]) == ("finished", "abandoned")
    assert page.table == third.look(table)

"""Secrets, as far as they could leak through what the server sends."""

import base64
import json
import re

from parlour.site.bots.worker import Question
from tests.site.clients import ok, start
from tests.support.sql import failing_inserts, query


def traffic(person, table, page):
    """All that a person can get about a table, without the table's own id."""
    page.catch_up()
    guess = {"key": "guess", "decision": 1, "action": "lay", "args": {"card": "card-07"}}
    heard = [
        page.heard,
        person.open(table, after=0).heard,
        person.look(table),
        person.log(table),
        *(person.post(table, what, **guess).text for what in ("moves", "choices")),
    ]
    return json.dumps(heard).replace(table, "TABLE")


def hand(person, table):
    return person.look(table)["view"]["hands"][1]


def test_secret_in_the_log(host, friend, stranger):
    table = start("stash", host, friend)
    host.move(table, "stop")
    card = hand(friend, table)[0]
    friend.move(table, "lay", card=card)
    assert friend.log(table)["entries"][-1]["events"][0]["card"] == card
    for other in (host, stranger):
        [event] = other.log(table)["entries"][-1]["events"]
        assert (event["kind"], event["seat"], event["card"]) == ("Moved", 1, None)
        assert card not in json.dumps(other.log(table))


def test_secret_in_a_side_payload(host, friend, third, stranger):
    hands, heard = [], []
    for _ in range(2):
        table = host.create("stash")
        pages = {person: person.open(table) for person in (host, third, stranger)}
        ok(friend.post(table, "join"))
        host.move(table, "stop")
        friend.move(table, "draw")
        hands.append(hand(friend, table))
        friend.move(table, "lay", card=hands[-1][0])
        friend.do(table, "undo")
        friend.move(table, "lay", card=hands[-1][-1])
        friend.move(table, "stop")
        heard.append([traffic(person, table, page) for person, page in pages.items()])
    assert hands[0] != hands[1]
    assert heard[0] == heard[1]
    assert "plain-a" in heard[0][0]
    assert "plain-a" not in heard[0][1] + heard[0][2]


def test_secret_in_a_sealed_choice(host, friend):
    table = start("bids", host, friend)
    page = friend.open(table)
    host.move(table, "bid", amount=73_519)
    assert "73519" not in traffic(friend, table, page)
    friend.move(table, "bid", amount=1)
    assert "73519" in traffic(friend, table, page)


def test_predictable_chance(server, host, friend):
    seeds = set()
    for _ in range(2):
        table = start("stash", host, friend, seed=1)
        page = host.open(table)
        host.move(table, "draw")
        sent = traffic(host, table, page) + host.http.get("/api/tables").text
        [(seed,)] = query(server, "SELECT seed FROM tables WHERE id = ?", table)
        assert len(seed) >= 16
        spellings = [seed.hex(), base64.b64encode(seed).decode(), str(int.from_bytes(seed))]
        for word in (*spellings, "seed", "chance"):
            assert word[:16] not in sent
        seeds.add(seed)
    assert len(seeds) == 2


def test_hidden_card_traced_by_its_id(host, friend):
    table = start("stash", host, friend)
    page = friend.open(table)
    host.move(table, "bury", card="plain-a")
    shown, *dealt = page.next()["events"]
    assert shown["card"] == "plain-a"
    assert len(dealt) == 51
    assert all(event == dealt[0] for event in dealt)
    assert page.table["view"]["laid"] == [None] * 51


def test_peek_without_committing(server, host, friend):
    table = start("stash", host, friend)
    page, draw = host.open(table), host.answer(table, "draw")
    assert ok(host.post(table, "choices", **draw)) == {"choice": None}
    with failing_inserts(server, "history"):
        assert page.play(draw)["code"] == "store_failed"
    assert not re.search(r"card-\d", traffic(host, table, page))
    assert page.play(draw)["type"] == "ack"
    assert re.search(r"card-\d", json.dumps(page.table))


def test_skipped_prompt_gives_away_a_hand(host, friend):
    heard = {}
    while len(heard) < 2:
        table = start("stash", host, friend)
        page = host.open(table)
        host.move(table, "attack")
        offered = [offer["name"] for offer in friend.look(table)["prompt"]["actions"]]
        friend.move(table, "allow")
        heard["block" in offered] = traffic(host, table, page)
    assert heard[True] == heard[False]


def test_bot_knows_too_much():
    """The engine hides the cards from a bot. The server's part is to withhold the seed."""
    assert set(Question.__struct_fields__) == {
        "game",
        "version",
        "position",
        "seat",
        "bot",
        "think",
    }

"""Records and profiles."""

import json
from statistics import fmean

import pytest

from parlour.site import limits
from tests.site.clients import ok, refusal, start
from tests.support.sql import query

WIPEOUT = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"]
"""Black takes every disc, 13 to 0."""


def record(person):
    (only,) = ok(person.http.get(f"/api/profiles/{person.id}"))["games"]
    return only


def history(reader, person, **params):
    return ok(reader.http.get(f"/api/profiles/{person.id}/games", params=params))


def wipe_out(black, white):
    table = start("reversi", black, white)
    for number, square in enumerate(WIPEOUT):
        (black, white)[number % 2].move(table, "place", at=square)
    return black.look(table)["result"]


def test_a_record_sums_its_games_and_stands_beside_everyones(server, host, friend, third):
    flipped = wipe_out(host, friend)["statistics"][0]
    wipe_out(host, third)
    wipe_out(friend, host)

    own = record(host)
    assert (own["game"], own["played"], own["won"], own["left"]) == ("reversi", 3, 2, 0)
    assert own["score"]["own"] == pytest.approx(26 / 3)
    (statistic,) = [line for line in own["statistics"] if line["label"] == flipped["label"]]
    assert statistic["own"] == pytest.approx((2 * flipped["values"][0] + flipped["values"][1]) / 3)
    sql = "SELECT won, score, statistics FROM results WHERE game = 'reversi' AND user_id <> ''"
    rows = [(*row, json.loads(more)["Discs turned over"]) for *row, more in query(server, sql)]
    averages = (own["average_wins"], own["score"]["average"], statistic["average"])
    assert averages == pytest.approx([fmean(column) for column in zip(*rows, strict=True)])
    games = history(third, host)["games"]
    assert [(game["rank"], game["score"], game["others"]) for game in games] == [
        (2, 0, ["Friend"]),
        (1, 13, ["Third"]),
        (1, 13, ["Friend"]),
    ]


def test_conceding_counts_once_and_abandoning_never(host, friend):
    abandoned = start("tally", host, friend)
    for person in (host, friend):
        person.do(abandoned, "abandon")
    conceded = start("tally", host, friend)
    for _ in range(2):
        ok(host.post(conceded, "concede", key="the same"))
    assert [record(host)[name] for name in ("played", "won", "left")] == [1, 0, 1]
    assert [record(friend)[name] for name in ("played", "won", "left")] == [1, 1, 0]


def test_a_private_table_is_not_given_away(host, friend, stranger):
    table = start("tally", host, friend, public=False)
    host.do(table, "concede")
    assert history(friend, host)["games"][0]["table"] == table
    outside = history(stranger, host)
    assert len(outside["games"]) == 1
    assert table not in str(outside)
    assert "Friend" not in str(outside)


def test_history_is_paged_even_through_one_millisecond(server, host):
    tables = [host.create("tally", bots=["random"]) for _ in range(limits.PLAYED_PAGE + 3)]
    for table in tables:
        host.do(table, "concede")
    query(server, "UPDATE results SET ended = 5000 WHERE user_id = ?", host.id)
    first = history(host, host)
    second = history(host, host, before=first["before"])
    assert sorted(game["table"] for game in first["games"] + second["games"]) == sorted(tables)
    assert second["before"] is None
    assert history(host, host, game="reversi")["games"] == []


def test_bad_addresses_are_refused(host):
    assert refusal(host.http.get("/api/profiles/nobody")) == (404, "unknown_user")
    for cursor in ("x", "1", "9" * 30 + "-1"):
        reply = host.http.get(f"/api/profiles/{host.id}/games", params={"before": cursor})
        assert refusal(reply) == (400, "malformed")

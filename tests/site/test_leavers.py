import pytest

from tests.site.clients import eventually, kinds, ok, refusal, start
from tests.site.timed import timed_server, told, user_id
from tests.support.sql import query

DAILY = {"speed": "1/1"}


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory):
    with timed_server(tmp_path_factory.mktemp("leavers"), cluster=cluster) as running:
        yield running


def reputation(person):
    return ok(person.http.get(f"/api/reputations/{user_id(person)}"))["points"]


def records(server, table):
    sql = "SELECT user_id, won, left_early FROM results WHERE table_id = ? ORDER BY seat"
    return query(server, sql, table)


def late_table(server, *people, game="ponder", **more):
    """Its host has never come back."""
    table = start(game, *people, clock=DAILY, **more)
    server.advance(days=2.1)
    return table


@pytest.mark.parametrize("act", ["skip", "expel", "replace"])
def test_only_a_player_can_act_and_only_on_someone_who_is_late(server, host, friend, third, act):
    table = start("ponder", host, friend, clock=DAILY)
    body = {"key": "k", "seat": 0, "to": "bot"}
    assert refusal(friend.post(table, act, **body)) == (409, "in_time")
    server.advance(days=2.1)
    assert refusal(third.post(table, act, **body)) == (403, "not_seated")
    assert refusal(host.post(table, act, **body | {"seat": 1})) == (409, "in_time")
    assert refusal(friend.post(table, act, **body | {"seat": 2})) == (422, "bad_seat")
    first = ok(friend.post(table, act, **body))
    assert ok(friend.post(table, act, **body)) == first


def test_a_skip_lasts_one_turn_and_costs_no_reputation(server, host, friend):
    table = late_table(server, host, friend)
    friend.do(table, "skip", seat=0)
    eventually(lambda: friend.look(table)["prompt"])
    friend.move(table, "stop")
    seen = host.look(table)
    assert (seen["seats"][0]["skipped"], seen["timers"][0]["late"]) == (False, False)
    assert not query(server, "SELECT 1 FROM bot_turns WHERE table_id = ?", table)
    assert reputation(host) == 80


@pytest.mark.long("postgresql")
def test_history_keeps_a_removal_through_undo_restart_and_replay(server, host, friend, third):
    table = start("bids", host, friend, third, clock=DAILY)
    friend.move(table, "bid", amount=5)
    server.advance(days=1)
    third.move(table, "bid", amount=6)
    third.do(table, "undo")
    third.move(table, "bid", amount=6)
    server.advance(days=1.1)
    removed = friend.do(table, "expel", seat=0)["seq"]
    eventually(lambda: friend.look(table)["prompt"])
    friend.move(table, "bid", amount=7)
    friend.do(table, "undo", whole_turn=True)
    server.restart()
    assert friend.look(table)["progress"]["left"] == [0]
    assert refusal(host.post(table, "undo", key="k"))[0] == 403
    while not friend.look(table)["result"]:
        for person in (friend, third):
            if person.look(table)["prompt"]:
                person.move(table, "bid", amount=1)
    assert friend.look(table)["result"]["ranks"][0] == 3
    lines = {entry["seq"]: kinds([entry]) for entry in friend.log(table)["entries"]}
    assert (lines[removed - 1], lines[removed]) == (["TimedOut"], ["Expelled"])
    replayed = ok(friend.http.get(f"/api/tables/{table}/replay/1/log"))
    assert "is expelled for running out of time" in str(replayed)
    assert [reputation(person) for person in (host, friend, third)] == [60, 84, 84]
    assert "You have lost your seat in {game}." in told(host)


def test_a_bot_plays_on_for_real_but_the_record_stays_with_the_leaver(server, host, friend):
    table = late_table(server, host, friend, game="bids")
    page = host.open(table)
    friend.move(table, "bid", amount=0)
    friend.do(table, "replace", seat=0, to="bot")
    page.catch_up()
    assert (page.table["seat"], page.table["prompt"]) == (None, None)
    for _ in range(2):
        eventually(lambda: friend.look(table)["prompt"])
        friend.move(table, "bid", amount=0)
    assert eventually(lambda: friend.look(table)["result"])["winners"] == [0]
    assert records(server, table) == [(user_id(host), False, True), (user_id(friend), False, False)]
    assert (reputation(host), reputation(friend)) == (60, 84)


def test_a_substitute_takes_an_offered_seat_with_a_fresh_clock(server, host, friend, third, arrive):
    table = late_table(server, host, friend, game="tally", options={"goal": 1})
    assert refusal(third.post(table, "substitute", key="k", seat=0)) == (409, "not_offered")
    friend.do(table, "replace", seat=0, to="substitute")
    assert refusal(friend.post(table, "substitute", key="k", seat=0)) == (409, "already_seated")
    page = third.open(table)
    third.do(table, "substitute", seat=0)
    assert refusal(arrive("Fourth").post(table, "substitute", key="k", seat=0))[1] == "not_offered"
    page.catch_up()
    assert (page.table["seat"], page.table["seats"][0]["name"]) == (0, "Third")
    assert not page.table["timers"][0]["late"]
    assert host.look(table)["seat"] is None
    third.move(table, "add", amount=1)
    assert kinds(host.log(table)["entries"]) == ["TimedOut", "SeatOffered", "Substituted", "Added"]
    assert records(server, table)[0] == (user_id(host), False, True)
    assert (reputation(host), reputation(third)) == (60, 84)


def test_someone_who_comes_back_keeps_their_seat(server, host, friend, third):
    table = late_table(server, host, friend)
    friend.do(table, "replace", seat=0, to="substitute")
    host.move(table, "stop")
    assert refusal(third.post(table, "substitute", key="k", seat=0)) == (409, "not_offered")


def test_nobody_gets_to_see_two_hands(host, friend, third):
    table = start("ponder", host, friend, third)
    receipt = ok(friend.post(table, "replace", key="mine", seat=1, to="bot"))
    assert ok(friend.post(table, "replace", key="mine", seat=1, to="bot")) == receipt
    assert reputation(friend) == 70
    third.do(table, "replace", seat=2, to="substitute")
    assert refusal(friend.post(table, "substitute", key="k", seat=2)) == (409, "already_seated")
    host.do(table, "replace", seat=1, to="substitute")
    friend.do(table, "substitute", seat=1)
    assert friend.look(table)["seat"] == 1


def test_the_rest_can_end_it_unpenalised(server, host, friend, third):
    table = late_table(server, host, friend, third)
    friend.do(table, "abandon")
    assert friend.look(table)["result"] is None
    third.do(table, "abandon")
    assert friend.look(table)["result"]["outcome"] == "abandoned"
    assert [reputation(person) for person in (host, friend, third)] == [60, 80, 80]


def test_a_table_with_no_clock_is_not_stranded_either(server, host, friend):
    table = start("tally", host, friend)
    server.advance(days=2.9)
    assert refusal(friend.post(table, "expel", key="k", seat=0)) == (409, "in_time")
    server.advance(days=0.2)
    assert ok(friend.http.get(f"/api/tables/{table}/out-of-time")) == {"seats": [0]}
    friend.do(table, "expel", seat=0)
    assert friend.look(table)["result"]["winners"] == [1]


def test_conceding_costs_reputation_only_if_others_play_on(host, friend, third):
    host.do(start("tally", host, friend), "concede")
    host.do(start("tally", host, bots=["random", "random"]), "concede")
    assert reputation(host) == 80
    host.do(start("tally", host, friend, third), "concede")
    assert reputation(host) == 70


def test_a_table_can_require_a_reputation_that_finishing_wins_back(host, friend, third):
    friend.do(start("tally", host, friend, third), "concede")
    choosy = host.create("tally", least_reputation=75)
    assert refusal(friend.post(choosy, "join")) == (403, "low_reputation")
    assert host.look(choosy)["status"] == "open"
    body = {"game": "tally", "players": 2, "least_reputation": 75}
    assert refusal(friend.http.post("/api/tables", json=body)) == (403, "low_reputation")
    for _ in range(6):
        host.move(start("tally", host, friend, options={"goal": 1}), "add", amount=1)
    assert (reputation(host), reputation(friend)) == (100, 94)
    assert ok(friend.post(choosy, "join"))["status"] == "playing"

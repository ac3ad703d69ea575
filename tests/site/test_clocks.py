import pytest

from tests.site.clients import eventually, kinds, ok, refusal, start
from tests.site.timed import DAY, HOUR, about, advance_to, timed_server, told
from tests.support.sql import query

DAILY = {"speed": "1/1"}


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory):
    with timed_server(tmp_path_factory.mktemp("clocks"), cluster=cluster) as running:
        yield running


def left(person, table, seat):
    """What a panel would show."""
    timer = person.look(table)["timers"][seat]
    return timer["left"] if timer["deadline"] is None else timer["deadline"] - person.server.now()


def logged(person, table):
    return kinds(person.log(table)["entries"])


def test_by_default_there_is_no_clock_and_quick_moves_write_only_history(server, host, friend):
    table = start("tally", host, friend)
    assert (host.look(table)["clock"], host.look(table)["timers"]) == (None, None)
    rows = "SELECT revision, stamp FROM tables LEFT JOIN jobs ON key = id WHERE id = ?"
    before = query(server, rows, table)
    host.move(table, "stop")
    friend.move(table, "stop")
    assert query(server, rows, table) == before


@pytest.mark.parametrize(
    ("speed", "seconds"),
    [("fast", 50), ("normal", 100), ("slow", 200)],
)
def test_a_live_clock_is_scaled_to_the_game(host, friend, speed, seconds):
    table = start("ponder", host, friend, clock={"speed": speed})
    assert [timer["left"] for timer in host.look(table)["timers"]] == [
        5000 * seconds,
        4000 * seconds,
    ]


@pytest.mark.parametrize(
    ("speed", "hours"),
    [
        ("24/1", 1),
        ("12/1", 2),
        ("8/1", 3),
        ("4/1", 6),
        ("3/1", 8),
        ("2/1", 12),
        ("1/1", 24),
        ("1/2", 48),
    ],
)
def test_a_turn_earns_its_share_of_a_day(host, friend, speed, hours):
    table = start("tally", host, friend, clock={"speed": speed})
    assert [timer["left"] for timer in host.look(table)["timers"]] == [
        2 * hours * HOUR,
        hours * HOUR,
    ]


def test_only_the_active_seat_spends_and_each_decision_earns(server, host, friend):
    table = start("ponder", host, friend, clock={"speed": "normal"})
    page = friend.open(table)
    server.advance(seconds=300)
    host.move(table, "deepen")
    assert left(host, table, 0) == about(500 - 300 + 250 + 1000)
    assert left(host, table, 1) == 400_000
    host.move(table, "stop")
    assert left(host, table, 1) == about(500)
    page.catch_up()
    assert page.table["timers"] == host.look(table)["timers"]


def test_time_is_saved_up_only_so_far(host, friend):
    table = start("ponder", host, friend, clock={"speed": "normal"})
    for person in [host, friend] * 6:
        person.move(table, "stop")
    assert host.look(table)["timers"][0]["left"] == 800_000


def test_a_turn_based_turn_earns_once_however_many_steps_it_has(server, host, friend):
    table = start("tally", host, friend, clock=DAILY)
    server.advance(hours=40)
    for _ in range(3):
        host.move(table, "add", amount=1)
    assert left(host, table, 0) == about(8 * 3600)


def test_the_last_to_choose_earns_the_next_round_too(server, host, friend):
    table = start("bids", host, friend, clock=DAILY)
    host.move(table, "bid", amount=1)
    server.advance(hours=40)
    friend.move(table, "bid", amount=2)
    assert left(host, table, 1) == about(32 * 3600)


@pytest.mark.parametrize(("action", "gains"), [("deepen", [1250, 0]), ("stop", [0, 100])])
def test_undo_earns_no_time(server, host, friend, action, gains):
    table = start("ponder", host, friend, clock={"speed": "normal"})
    server.advance(seconds=400)
    for _ in range(3):
        host.move(table, action)
        host.do(table, "undo")
    host.move(table, action)
    assert [left(host, table, 0), left(host, table, 1)] == [
        about(100 + gains[0]),
        about(400 + gains[1]),
    ]


def test_bots_have_no_deadline_and_the_end_stops_the_clocks(server, host, friend):
    table = start("bids", host, friend, bots=["random"], clock=DAILY)
    assert host.look(table)["timers"][2]["deadline"] is None
    host.do(table, "abandon")
    friend.do(table, "abandon")
    assert host.look(table)["timers"] is None
    assert not query(server, "SELECT 1 FROM jobs WHERE kind = 'deadline' AND key = ?", table)


def test_a_deadline_fires_once_with_no_page_open_even_before_the_first_move(server, host, friend):
    table = start("tally", host, friend, clock=DAILY)
    server.restart()
    server.advance(hours=47.9)
    assert logged(host, table) == []
    server.advance(hours=0.2)
    server.restart()
    server.advance(days=2)
    assert logged(friend, table) == ["TimedOut"]
    assert [timer["late"] for timer in friend.look(table)["timers"]] == [True, False]
    assert "You are out of time in {game}." in told(host)
    assert told(friend) == ["A player is out of time in {game}."]


def test_someone_who_comes_back_late_can_finish_their_turn(server, host, friend):
    table = start("tally", host, friend, clock=DAILY)
    server.advance(days=3)
    host.move(table, "add", amount=1)
    assert left(host, table, 0) == about(600)
    assert refusal(friend.post(table, "expel", key="k", seat=0)) == (409, "in_time")


def test_nobody_is_charged_for_downtime(server, host, friend):
    table = start("ponder", host, friend, clock={"speed": "slow"})
    seq = host.move(table, "stop")
    server.advance(seconds=300)
    server.kill()
    server.advance(days=3)
    server.start().advance(seconds=0)
    assert host.look(table)["seq"] == seq
    assert left(host, table, 1) == about(700)
    server.advance(seconds=710)
    assert logged(host, table) == ["TimedOut"]


def test_the_rule_to_expel_ends_a_game_of_two(server, host, friend):
    table = start("tally", host, friend, clock=DAILY | {"timeout": "expel"})
    server.advance(days=2.1)
    result = friend.look(table)["result"]
    assert (result["winners"], result["reason"]["text"]) == ([1], "{seat} ran out of time.")
    assert logged(friend, table) == ["TimedOut", "Expelled"]
    assert told(friend) == ["You have won your game of {game}."]


def test_nobody_wins_when_everyone_runs_out_together(server, host, friend):
    table = start("bids", host, friend, clock=DAILY | {"timeout": "expel"})
    server.advance(days=2.1)
    assert host.look(table)["result"]["outcome"] == "abandoned"


def test_the_rule_to_skip_expels_the_third_time_running(server, host, friend):
    table = start("ponder", host, friend, clock=DAILY | {"timeout": "skip"})
    for days in (2.1, 1.1):
        server.advance(days=days)
        eventually(lambda: friend.look(table)["prompt"])
        friend.move(table, "stop")
        assert host.look(table)["prompt"]
    server.advance(days=1.1)
    assert logged(host, table) == [*["TimedOut", "TurnSkipped"] * 2, "TimedOut", "Expelled"]


def test_clocks_run_only_in_playing_hours(server, host, friend):
    advance_to(server, 11)  # 20:00 in Tokyo
    hours = {"start": 9 * 60, "end": 21 * 60, "zone": "Asia/Tokyo"}
    table = start("tally", host, friend, clock={"speed": "12/1", "hours": hours})
    assert left(host, table, 0) == about(14 * 3600)
    server.advance(hours=13.9)
    assert logged(host, table) == []
    server.advance(hours=0.2)
    assert logged(host, table) == ["TimedOut"]


def go_away(person, days, after=0):
    begins = person.server.now() + after * DAY
    return person.http.put("/api/me/holiday", json={"start": begins, "end": begins + days * DAY})


def test_a_holiday_stops_turn_based_clocks_but_not_live_ones(server, host, friend):
    table = start("tally", host, friend, clock=DAILY)
    live = start("ponder", host, friend, clock={"speed": "slow"})
    ends = ok(go_away(host, 10, after=1))["planned"]["end"]
    server.advance(days=5)
    assert friend.look(table)["timers"][0]["away_until"] == ends
    assert left(friend, table, 0) == about(7 * 86400)
    assert (logged(host, table), logged(host, live)) == ([], ["TimedOut"])
    assert ok(host.http.delete("/api/me/holiday")) == {"planned": None, "days_left": 37}
    server.advance(hours=23)
    assert logged(host, table) == []
    server.advance(hours=2)
    assert logged(host, table) == ["TimedOut"]


@pytest.mark.parametrize(("days", "after"), [(43, 0), (-1, 5), (1, -5), (1, 400)])
def test_holidays_have_limits(host, days, after):
    assert refusal(go_away(host, days, after)) == (422, "bad_holiday")
    assert ok(host.http.get("/api/me/holiday")) == {"planned": None, "days_left": 42}


@pytest.mark.parametrize(
    ("speed", "end", "zone", "code"),
    [
        ("fast", 1200, "UTC", "bad_clock"),
        ("1/1", 660, "UTC", "bad_clock"),
        ("1/1", 600, "UTC", "bad_clock"),
        ("1/1", 1200, "Europe/Nowhere", "bad_zone"),
        ("1/1", 1200, "Europe", "bad_zone"),
        ("1/1", 1200, "", "bad_zone"),
        ("1/1", 1440, "UTC", "malformed"),
        ("5/1", 1200, "UTC", "malformed"),
    ],
)
def test_a_bad_clock_is_refused(host, speed, end, zone, code):
    clock = {"speed": speed, "hours": {"start": 600, "end": end, "zone": zone}}
    reply = host.http.post("/api/tables", json={"game": "tally", "players": 2, "clock": clock})
    assert refusal(reply)[1] == code
    assert ok(host.http.get("/api/tables"))["mine"] == []

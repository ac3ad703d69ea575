import csv
import io
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.site.clients import ok, refusal
from tests.site.competing import Cup, competing_server, history, members, trophies
from tests.site.timed import told
from tests.support.sql import failing_inserts


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory):
    with competing_server(tmp_path_factory.mktemp("tournaments"), cluster=cluster) as running:
        yield running


def playing(cup):
    return [one["number"] for one in cup.page()["entrants"] if one["playing"]]


@pytest.mark.parametrize(
    ("kind", "field", "seats"),
    [
        ("swiss", 7, 4),
        ("round_robin", 3, 2),
        ("single_elimination", 5, 2),
        ("double_elimination", 3, 2),
        ("groups", 6, 2),
    ],
)
@pytest.mark.long("postgresql", but=("groups",))
def test_rounds_pair_themselves_up_to_the_trophies(server, arrive, admin, kind, field, seats):
    people = members(arrive, field)
    starts = server.now() // 1000 + 600
    cup = Cup(admin, people, format=kind, seats=seats, starts=starts, break_minutes=1, group_size=3)
    server.advance(minutes=10)
    while cup.page()["status"] == "running":
        for table in cup.tables():
            cup.play(table)
        server.advance(minutes=1)
    assert cup.page()["standings"][0]["entrant"] == 0
    assert [(one["place"], one["field"]) for one in trophies(people[0])] == [(1, field)]


def test_byes_are_fair_and_rejoining_earns_nothing(arrive, admin):
    cup = Cup(admin, members(arrive, 5), rounds=4)
    cup.play_round()
    before = cup.points()[1]
    cup.withdraw(cup.people[1])
    cup.play_round()
    ok(cup.enter(cup.people[1]))
    assert cup.points()[1] == before
    cup.play_round()
    cup.play_round()
    byes = Counter(one["seats"][0] for one in cup.page()["pairings"] if len(one["seats"]) == 1)
    assert list(byes.values()) == [1, 1, 1]
    assert 1 not in byes


def test_a_round_is_paired_once(server, arrive, admin):
    cup = Cup(admin, members(arrive, 6), break_minutes=1)
    with ThreadPoolExecutor(4) as pool:
        for reply in pool.map(lambda _: cup.call("POST", "/rounds", round=1), range(4)):
            ok(reply)
    for table in cup.tables():
        cup.play(table)
    points = cup.points()
    server.kill()
    server.advance(minutes=2)
    server.start().restart().advance(minutes=2)
    assert cup.page()["round"] == 2
    assert sorted(entrant for one in cup.latest() for entrant in one["seats"]) == [*range(6)]
    assert [len(ok(one.http.get("/api/me/games"))) for one in cup.people] == [2] * 6
    assert cup.points() == points


def test_a_round_that_cannot_be_saved_leaves_no_table_behind(server, arrive, admin):
    cup = Cup(admin, members(arrive, 4))
    with failing_inserts(server, "pairings"):
        assert cup.call("POST", "/rounds", round=1).status_code == 503
    assert ok(cup.people[0].http.get("/api/me/games")) == []
    assert len(cup.next_round()) == 2


def test_final_standings_wait_for_the_last_table_or_a_ruling(server, arrive, admin):
    cup = Cup(admin, members(arrive, 4), rounds=1)
    done, slow = cup.next_round()
    cup.play(done)
    server.advance(hours=1)
    assert cup.page()["status"] == "running"
    assert trophies(cup.people[0]) == []
    assert ok(cup.rule(slow, [2, 1]))["status"] == "finished"
    server.advance(seconds=0)
    assert admin.look(slow["table_id"])["status"] == "finished"
    assert [cup.points()[entrant] for entrant in slow["seats"]] == [0, 1]


def test_whoever_does_not_check_in_is_left_out(server, arrive, admin):
    starts = server.now() // 1000 + 3600
    clock = {"speed": "slow"}
    cup = Cup(admin, members(arrive, 3), starts=starts, check_in=True, clock=clock)
    server.advance(minutes=31)
    assert "Check in now for {event}." in told(cup.people[2])
    ok(cup.enter(cup.people[0]))
    ok(cup.call("PATCH", "/entrants/1", checked_in=True))
    server.advance(minutes=30)
    assert [sorted(one["seats"]) for one in cup.latest()] == [[0, 1]]


def test_a_deadline_stops_the_games_and_withdraws_no_shows(server, arrive, admin):
    cup = Cup(admin, members(arrive, 4), round_minutes=30)
    slow, deserted = cup.next_round()
    for entrant in (*slow["seats"], deserted["seats"][0]):
        table = slow if entrant in slow["seats"] else deserted
        cup.people[entrant].move(table["table_id"], "stop")
    server.advance(minutes=31)
    points = cup.points()
    assert [points[entrant] for entrant in slow["seats"] + deserted["seats"]] == [0.5, 0.5, 1, 0]
    assert deserted["seats"][1] not in playing(cup)
    assert any("missed your game" in text for text in told(cup.people[deserted["seats"][1]]))


def test_late_entry_is_for_a_swiss_and_a_full_one_takes_nobody(arrive, admin):
    late, later = members(arrive, 2)
    swiss = Cup(admin, members(arrive, 3), most_entrants=4)
    knockout = Cup(admin, swiss.people, format="single_elimination")
    swiss.play_round()
    knockout.next_round()
    assert refusal(knockout.enter(late)) == (409, "too_late")
    ok(swiss.enter(late))
    assert refusal(swiss.enter(later)) == (409, "tournament_full")
    assert swiss.points()[3] == 0
    assert any(3 in table["seats"] for table in swiss.next_round())


def test_the_preview_is_what_is_started_unless_something_has_changed(arrive, admin):
    cup = Cup(admin, members(arrive, 6), seeding="random")
    stale = ok(cup.call("GET", "/preview"))
    ok(cup.call("PATCH", "/entrants/5", seed=1))
    reply = cup.call("POST", "/rounds", round=1, revision=stale["revision"])
    assert refusal(reply) == (409, "stale_preview")
    preview = ok(cup.call("GET", "/preview"))
    assert cup.page()["pairings"] == []
    ok(cup.call("POST", "/rounds", round=1, revision=preview["revision"]))
    assert [one["seats"] for one in cup.latest()] == [one["seats"] for one in preview["pairings"]]
    assert 5 in cup.latest()[0]["seats"]


def test_a_correction_moves_the_trophy_and_the_rating(server, arrive, admin):
    cup = Cup(admin, members(arrive, 2), rounds=1, rated=True)
    cup.play_round()
    (table,) = cup.tables()
    assert history(cup.people[0])[0]["place"] == 1
    ok(cup.rule(table, [2 - entrant for entrant in table["seats"]]))
    server.advance(seconds=0)
    assert [one["place"] for person in cup.people for one in trophies(person)] == [2, 1]
    assert [one["place"] for person in cup.people for one in history(person)] == [2, 1]


def test_a_knockouts_result_changes_only_once_later_rounds_are_taken_back(server, arrive, admin):
    cup = Cup(admin, members(arrive, 4), format="single_elimination")
    cup.play_round()
    semi = cup.tables()[0]
    (final,) = cup.next_round()
    upset = [1 if entrant else 2 for entrant in semi["seats"]]
    assert refusal(cup.rule(semi, upset)) == (409, "later_rounds")
    ok(cup.call("DELETE", "/rounds/2"))
    server.advance(seconds=0)
    assert admin.look(final["table_id"])["result"]["outcome"] == "abandoned"
    ok(cup.rule(semi, upset))
    assert sorted(cup.next_round()[0]["seats"]) == [1, 3]


def test_an_evening_on_real_tables_goes_out_as_csv_that_runs_no_formula(admin):
    cup = Cup(admin, online=False, seats=3, rounds=1)
    for name in ("=SUM(A1)", 'Zoë, "Z"', "李"):
        ok(cup.call("POST", "/entrants", name=name))
    (table,) = cup.next_round()
    assert table["table_id"] is None
    assert refusal(cup.rule(table, [1, 2])) == (422, "bad_result")
    ranks = [entrant + 1 for entrant in table["seats"]]
    ok(cup.rule(table, ranks, scores=[-rank for rank in ranks]))

    def sheet(name):
        text = admin.http.get(f"{cup.path}/{name}.csv").content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    assert [(row["name"], float(row["points"])) for row in sheet("standings")] == [
        *(("'=SUM(A1)", 1), ('Zoë, "Z"', 0.5), ("李", 0))
    ]
    assert sorted(float(row["score"]) for row in sheet("results")) == [-3, -2, -1]


def test_calling_it_off_stops_its_games(server, arrive, admin):
    cup = Cup(admin, members(arrive, 2))
    (table,) = cup.next_round()
    reply = cup.people[0].post(table["table_id"], "replace", key="k", seat=0, to="substitute")
    assert refusal(reply)[0] in (403, 409)
    assert refusal(cup.call("PUT", "", **cup.rules, format="groups")) == (409, "already_started")
    ok(cup.call("POST", "/cancel"))
    server.advance(seconds=0)
    assert admin.look(table["table_id"])["status"] == "finished"
    assert refusal(cup.enter(cup.people[0])) == (409, "tournament_over")


def test_a_game_knows_its_round_and_carries_a_players_data(server, arrive, admin):
    cup = Cup(admin, members(arrive, 4), game="relay")
    taken = Counter()
    for number in (1, 2):
        for table in cup.next_round():
            first = cup.people[table["seats"][0]]
            view = first.look(table["table_id"])["view"]
            assert (view["leg"], view["points"]) == (number, [taken[e] for e in table["seats"]])
            first.move(table["table_id"], "take")
            taken[table["seats"][0]] += 1
        server.advance(seconds=0)
    outside = cup.people[0].create("relay")
    ok(cup.people[1].post(outside, "join"))
    view = cup.people[0].look(outside)["view"]
    assert (view["leg"], view["points"]) == (None, [0, 0])


def test_duplicate_tables_get_one_deal_and_are_sealed_until_the_round_ends(
    server, arrive, admin, stranger
):
    cup = Cup(admin, members(arrive, 4), game="stash", duplicate=True, rounds=2)

    def hands(tables):
        views = [cup.people[one["seats"][1]].look(one["table_id"])["view"] for one in tables]
        return [view["hands"][1] for view in views]

    early, late = cup.next_round()
    deal = hands([early, late])
    assert deal[0] == deal[1]
    assert "card-" in str(deal[0])
    own, rival = cup.people[early["seats"][0]], cup.people[late["seats"][0]]
    own.do(early["table_id"], "concede")
    path = f"/api/tables/{early['table_id']}"
    for person in (rival, stranger, admin):
        for route in ("", "/log", "/chat", "/replay/1", "/replay/spectator/log"):
            assert refusal(person.http.get(path + route)) == (403, "sealed")
        assert person.open(early["table_id"]).heard[0]["code"] == "sealed"
    assert refusal(own.http.get(f"{path}/replay/1")) == (403, "sealed")
    assert refusal(own.post(early["table_id"], "play-on", seq=1, seat=1)) == (403, "sealed")
    rival.do(late["table_id"], "concede")
    server.advance(seconds=0)
    ok(stranger.http.get(f"{path}/replay/1"))
    assert hands(cup.next_round())[0] != deal[0]

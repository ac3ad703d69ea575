import pytest

from tests.site.clients import ok, refusal, start
from tests.site.competing import SHORT, competing_server, history, members, rated, rows, win
from tests.support.sql import query


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory):
    with competing_server(tmp_path_factory.mktemp("ratings"), cluster=cluster) as running:
        yield running


def stakes(person, table):
    return ok(person.http.get(f"/api/tables/{table}/ratings"))


def ladder(person):
    return ok(person.http.get("/api/games/tally/ladder"))


def rating(person):
    return history(person)[-1]["after"]


def test_a_game_moves_the_ratings_by_what_was_at_stake(arrive):
    winner, loser = people = members(arrive, 2)
    table = rated(*people)
    before = stakes(winner, table)
    assert before["state"] == "at_stake"
    first, second = before["seats"]
    assert (first["rating"], first["provisional"]) == (1500, True)
    assert first["first"] > 0 > first["last"]
    win(table, winner, people)
    assert rating(winner) == 1500 + first["first"]
    assert rating(loser) == 1500 + second["last"]
    after = stakes(loser, table)
    assert after["state"] == "counted"
    why = after["seats"][1]["change"]
    assert (why["place"], why["expected"], why["sides"], why["opponents"]) == (2, 1.5, 2, 1500)


def test_a_friendly_game_moves_none(arrive):
    people = members(arrive, 2)
    table = start("tally", *people, options=SHORT)
    win(table, people[0], people)
    assert stakes(people[0], table)["state"] == "friendly"
    assert history(people[0]) == []


def test_overlapping_games_each_apply_once_to_the_current_rating(arrive):
    one, other, third = members(arrive, 3)
    lost, won = rated(one, other), rated(one, third)
    win(lost, other, [one, other])
    win(won, one, [one, third])
    first, second = history(one)
    assert first["before"] == 1500 > first["after"] == second["before"] < second["after"]
    assert next(rung for rung in ladder(one) if rung["user"] == one.id)["rating"] == second["after"]


def test_a_restart_counts_a_result_once(server, arrive):
    people = members(arrive, 2)
    people[0].move(rated(*people), "add", amount=1)
    server.restart()
    server.advance(minutes=5)
    assert [len(history(one)) for one in people] == [1, 1]


def test_those_who_tie_move_alike(arrive):
    winner, *others = people = members(arrive, 4)
    win(rated(*people), winner, people)
    assert len({rating(one) for one in others}) == 1
    assert history(others[0])[0]["place"] == 3
    assert rating(winner) > 1500 > rating(others[0])


def test_a_rating_gets_a_place_after_ten_games(arrive):
    winner, _ = people = members(arrive, 2)
    places = []
    for _ in range(10):
        win(rated(*people), winner, people)
        places.append(next(rung for rung in ladder(winner) if rung["user"] == winner.id)["place"])
    assert places == [None] * 9 + [1]


def test_whoever_concedes_is_rated_last_though_their_stand_in_leads(server, arrive):
    leaver, *others = people = members(arrive, 3)
    table = start("tally", *people, mode="rated", options={"goal": 4})
    leaver.move(table, "add", amount=3)
    leaver.move(table, "stop")
    leaver.do(table, "concede")
    others[0].move(table, "add", amount=3)
    others[0].move(table, "add", amount=1)
    server.advance(seconds=0)
    assert [(c["place"], c["left"]) for one in people for c in history(one)] == [
        *((3, True), (1, False), (2, False))
    ]


def test_a_substitute_is_not_rated_and_the_leaver_is(server, arrive):
    leaver, other, substitute = members(arrive, 3)
    table = rated(leaver, other)
    leaver.do(table, "replace", seat=0, to="substitute")
    substitute.do(table, "substitute", seat=0)
    win(table, substitute, [other])
    assert history(substitute) == []
    assert rating(leaver) < 1500 < rating(other)


def test_an_abandoned_game_is_not_rated(server, arrive):
    people = members(arrive, 2)
    table = rated(*people)
    for one in people:
        one.do(table, "abandon")
    server.advance(seconds=0)
    assert stakes(people[0], table)["state"] == "no_result"
    assert history(people[0]) == []


def test_guests_bots_hints_and_games_without_opponents_stay_friendly(arrive, host):
    (member,) = members(arrive, 1)

    def create(person, **more):
        body = {"game": "tally", "players": 2, "mode": "rated", **more}
        return refusal(person.http.post("/api/tables", json=body))

    assert create(host) == (403, "not_member")
    for more in ({"bots": ["easy"]}, {"hints": True}, {"game": "voyage"}):
        assert create(member, **more) == (422, "not_ratable")
    table = member.create("tally", mode="rated")
    assert refusal(host.post(table, "join")) == (403, "not_member")
    assert refusal(member.post(table, "bots")) == (422, "not_ratable")


def test_quick_match_keeps_rated_and_friendly_apart(arrive):
    def find(person, mode):
        body = {"game": "tally", "players": 2, "mode": mode, "options": {"goal": 77}}
        return ok(person.http.post("/api/quick-match", json=body))["id"]

    first, second, third = members(arrive, 3)
    assert find(first, "rated") != find(second, "friendly")
    assert find(first, "rated") == find(third, "rated")


def test_voiding_a_game_rates_the_later_ones_as_if_it_had_never_been(server, arrive, admin):
    people, twins = members(arrive, 2), members(arrive, 2)
    unfair = rated(*people)
    win(unfair, people[1], people)
    for pair in (people, twins):
        win(rated(*pair), pair[0], pair)
    counted = history(people[0])
    for void in (True, False):
        ok(admin.http.post(f"/api/admin/tables/{unfair}/void", json={"void": void}))
        server.advance(seconds=0)
        assert stakes(admin, unfair)["state"] == ("void" if void else "counted")
        assert (rating(people[0]) == rating(twins[0])) == void
    assert history(people[0]) == counted
    acts = [line["act"] for line in ok(admin.http.get("/api/admin/audit"))["lines"]]
    assert acts[:2] == ["restore_game", "void_game"]


def test_all_ratings_can_be_rebuilt_from_the_results(server, arrive, admin):
    people = members(arrive, 3)
    for winner in people:
        win(rated(*people), winner, people)
    before = ladder(admin)
    query(server, "UPDATE ratings SET mu = 999")
    assert ladder(admin) != before
    ok(admin.http.post("/api/admin/games/tally/ladder/rebuild"))
    server.advance(seconds=0)
    assert ladder(admin) == before


def test_the_ladder_goes_out_as_csv_that_runs_no_formula(arrive):
    people = [arrive("=1+1").enrol(), *members(arrive, 1)]
    win(rated(*people), people[0], people)
    text = people[0].http.get("/api/games/tally/ladder.csv").text
    assert ["", "'=1+1", str(rating(people[0])), "1"] in rows(text)

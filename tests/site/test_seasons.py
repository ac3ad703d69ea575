import pytest

from tests.site.clients import ok, refusal
from tests.site.competing import (
    SHORT,
    competing_server,
    history,
    members,
    rated,
    rows,
    trophies,
    win,
)


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory):
    with competing_server(tmp_path_factory.mktemp("seasons"), cluster=cluster) as running:
        yield running


def season(admin, speed="normal", days=30, **more):
    ends = admin.server.now() // 1000 + days * 86400
    body = {"name": "Spring", "game": "tally", "players": 2, "options": SHORT, "ends": ends}
    body |= {"clock": {"speed": speed}, **more}
    return f"/api/seasons/{ok(admin.http.post('/api/admin/seasons', json=body))['id']}"


def tables(person, path):
    return ok(person.http.get(path))["queue"]["tables"]


def meet(path, *people):
    """They wait together, until their reach is wide enough."""
    for one in people:
        ok(one.http.post(f"{path}/queue"))
    people[0].server.advance(seconds=0)
    while not tables(people[0], path):
        people[0].server.advance(seconds=20)
        for one in people:
            ok(one.http.post(f"{path}/queue/stay"))
    return tables(people[0], path)[0]


def standings(person, path):
    return [(x["user"], x["points"], x["league"]) for x in ok(person.http.get(path))["standings"]]


def test_those_who_wait_get_a_rated_table_with_the_seasons_terms(arrive, admin):
    path, people = season(admin), members(arrive, 2)
    table = meet(path, *people)
    seen = people[1].look(table)
    assert (seen["mode"], seen["options"], seen["clock"]["speed"]) == ("arena", SHORT, "normal")
    assert refusal(people[0].http.post(f"{path}/queue")) == (409, "too_many_games")
    win(table, people[0], people)
    assert standings(admin, path) == [(people[0].id, 3, "bronze"), (people[1].id, 0, "bronze")]
    assert len(history(people[0])) == 1


def test_the_nearer_rating_is_preferred_and_the_reach_widens(server, arrive, admin):
    strong, weak, newcomer, other = members(arrive, 4)
    for _ in range(3):
        win(rated(strong, weak), strong, [weak])
    path = season(admin, "1/1")
    for one in (strong, newcomer, weak, other):
        ok(one.http.post(f"{path}/queue"))
    server.advance(minutes=10)
    assert tables(newcomer, path) == tables(other, path) != []
    assert tables(strong, path) == []
    server.advance(hours=8)
    assert tables(strong, path) == tables(weak, path) != []


def test_a_live_place_lapses_when_its_player_goes_quiet(server, arrive, admin):
    path, (gone, late) = season(admin), members(arrive, 2)
    ok(gone.http.post(f"{path}/queue"))
    server.advance(seconds=40)
    ok(late.http.post(f"{path}/queue"))
    server.advance(seconds=5)
    assert tables(late, path) == []
    assert ok(late.http.delete(f"{path}/queue"))["waiting"] == 0


@pytest.mark.long("postgresql")
def test_promotion_the_last_game_and_the_trophies(server, arrive, admin):
    path, people = season(admin), members(arrive, 2)
    best, other = people
    for _ in range(4):
        win(meet(path, *people), best, people)
    assert standings(admin, path)[0] == (best.id, 12, "silver")
    last = meet(path, *people)
    ok(admin.http.patch(path.replace("/api", "/api/admin"), json={"ends": 1}))
    server.advance(seconds=1)
    assert ok(admin.http.get(path))["status"] == "closing"
    assert trophies(best) == []
    win(last, other, people)
    server.advance(minutes=2)
    assert ok(admin.http.get(path))["status"] == "finished"
    assert standings(admin, path) == [(best.id, 11, "silver"), (other.id, 3, "bronze")]
    assert [(t["place"], t["field"], t["league"]) for t in trophies(best)] == [(1, 2, "silver")]
    assert refusal(best.http.post(f"{path}/queue")) == (409, "out_of_season")
    assert rows(admin.http.get(f"{path}/standings.csv").text)[1] == [
        "1",
        "Member 0",
        "silver",
        "11",
        "5",
        "4",
    ]

    ok(admin.http.post(f"/api/admin/tables/{last}/void", json={}))
    server.advance(minutes=2)
    assert standings(admin, path)[0] == (best.id, 12, "silver")


def test_a_season_that_cannot_be_played_is_refused(admin):
    body = {"name": "Spring", "game": "tally", "players": 2, "clock": {"speed": "fast"}, "ends": 1}
    for change, code in [({}, "bad_time"), ({"game": "voyage"}, "not_ratable")]:
        assert refusal(admin.http.post("/api/admin/seasons", json=body | change)) == (422, code)

"""Finding a table and arranging it."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from parlour.site import limits
from tests.site.clients import eventually, ok, refusal, start
from tests.support.sql import query

_goals = count(5000)


@pytest.fixture
def kind():
    """A kind of table that no other test has opened."""
    return {"game": "tally", "players": 2, "options": {"goal": next(_goals)}}


def names(table):
    return [player and (player["bot"] or player["name"]) for player in table["seats"]]


def lists(person, table, **params):
    lobby = ok(person.http.get("/api/tables", params=params))
    return {part for part, tables in lobby.items() if table in [t["id"] for t in tables]}


def notices(server, person):
    sql = "SELECT sentence FROM notices WHERE user_id = ? AND kind = 'invitation'"
    return [json.loads(says)["text"] for (says,) in query(server, sql, person.id)]


def bond(person, other, bond):
    return person.http.put(f"/api/me/friends/{other.id}", json={"bond": bond})


def quick(person, kind, **more):
    return ok(person.http.post("/api/quick-match", json=kind | more))


def test_public_private_and_invited_tables(host, friend, third):
    public, private = host.create("tally", 3), host.create("tally", 3, public=False)
    invited = host.create("tally", 3, invited_only=True, invite=[friend.id])
    assert [lists(third, table) for table in (public, private, invited)] == [{"open"}, set(), set()]
    assert (lists(third, public, game="tally"), lists(third, public, game="bids")) == (
        {"open"},
        set(),
    )
    assert lists(friend, invited) == {"invited"}
    ok(third.post(private, "join"))
    assert refusal(third.post(invited, "join")) == (403, "not_invited")
    assert ok(friend.post(invited, "join"))["invited"] == []
    assert lists(friend, invited) == {"mine"}
    assert refusal(friend.post(invited, "invitations", user=third.id)) == (403, "not_host")


def test_an_invitation_is_told_once_and_can_be_declined_or_withdrawn(server, host, friend, third):
    table = host.create("tally", 4, public=False)
    page = host.open(table)
    for person in (friend, friend, third):
        ok(host.post(table, "invitations", user=person.id))
    assert notices(server, friend) == ["{name} invites you to play {game}."]
    path = f"/api/tables/{table}/invitations/"
    assert refusal(friend.http.delete(path + third.id)) == (403, "not_host")
    ok(friend.http.delete(path + friend.id))
    page.catch_up()
    assert page.table["invited"] == [{"id": third.id, "name": "Third"}]
    assert notices(server, host) == ["{name} has declined to play {game}."]
    ok(host.http.delete(path + third.id))
    assert lists(friend, table) == lists(third, table) == set()
    assert refusal(host.post(table, "invitations", user="nobody")) == (422, "cannot_invite")


def test_invitations_end_with_the_start_or_the_table(host, friend, third):
    started, closed = (host.create("tally", invite=[third.id]) for _ in range(2))
    ok(friend.post(started, "join"))
    ok(host.post(closed, "leave"))
    assert ok(third.http.get("/api/tables"))["invited"] == []


def test_players_choose_seats_and_teams_and_the_host_starts(host, friend, third):
    table = host.create("greetings", 4, options={"pairs": True}, host_starts=True)
    assert host.look(table)["teams"] == [[0, 1], [2, 3]]
    ok(friend.post(table, "join", seat=3))
    assert refusal(third.post(table, "join", seat=3)) == (409, "seat_taken")
    assert refusal(third.post(table, "join", seat=4)) == (422, "bad_seat")
    ok(third.post(table, "join"))
    moved = ok(host.post(table, "join", seat=2))
    assert (names(moved), moved["host"]) == ([None, "Third", "Host", "Friend"], 2)
    assert refusal(host.post(table, "start")) == (409, "seats_free")
    assert ok(host.post(table, "bots", bot="easy"))["status"] == "open"
    swapped = ok(host.post(table, "swap", seats=[0, 2]))
    assert (names(swapped), swapped["host"]) == (["Host", "Third", "easy", "Friend"], 0)
    assert ok(host.post(table, "start"))["progress"]["teams"] == [[0, 1], [2, 3]]
    assert refusal(host.post(table, "start")) == (409, "already_started")
    assert refusal(host.post(table, "swap", seats=[0, 1])) == (409, "already_started")

    host.move(table, "go")
    for person in (host, friend):
        again = ok(person.post(table, "rematch"))
    assert names(again) == ["easy", "Friend", "Host", None]


def test_teams_that_are_drawn_by_lot_are_not_promised(host):
    assert host.look(host.create("badges", 3))["teams"] is None


def test_the_host_can_free_anothers_seat(host, friend):
    table = host.create("tally", 3)
    ok(friend.post(table, "join"))
    page = friend.open(table)
    assert refusal(host.http.delete(f"/api/tables/{table}/seats/0")) == (422, "bad_seat")
    ok(host.http.delete(f"/api/tables/{table}/seats/1"))
    assert page.next()["table"]["seat"] is None


def test_two_who_want_one_seat_at_once_get_one_seat_and_one_refusal(host, friend, third):
    table = host.create("tally", 4)
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda who: who.post(table, "join", seat=2), (friend, third)))
    [seated], [told] = ([r for r in replies if r.is_success == good] for good in (True, False))
    assert refusal(told) == (409, "seat_taken")
    assert names(host.look(table)) == names(seated.json())


def test_a_rematch_invites_the_others(server, host, friend, third):
    table = start("tally", host, friend, options={"goal": 1}, invited_only=True, invite=[friend.id])
    host.move(table, "add", amount=1)
    again = ok(host.post(table, "rematch"))["id"]
    assert "{name} wants a rematch at {game}." in notices(server, friend)
    assert lists(friend, again) == {"invited"}
    assert refusal(third.post(again, "join")) == (403, "not_invited")
    assert ok(friend.post(table, "rematch"))["status"] == "playing"


def test_quick_match_seats_those_who_want_the_same_table(host, friend, third, kind):
    waiting = quick(host, kind)
    assert quick(host, kind)["id"] == waiting["id"]
    for other in ({"players": 3}, {"clock": {"speed": "slow"}}):
        assert quick(third, kind, **other)["id"] != waiting["id"]
    met = quick(friend, kind)
    assert (met["id"], met["status"]) == (waiting["id"], "playing")


def test_quick_matches_at_once_fill_their_tables(arrive, kind):
    people = [arrive(f"Friend {number}") for number in range(6)]
    with ThreadPoolExecutor(6) as pool:
        tables = list(pool.map(lambda person: quick(person, kind)["id"], people))
    assert [people[0].look(table)["status"] for table in set(tables)] == ["playing"] * 3


def test_quick_match_takes_a_listed_seat_but_none_that_is_meant_for_another(
    host, friend, third, kind
):
    host.create(**kind, public=False)
    host.create(**kind, invite=[third.id])
    listed = host.create(**kind)
    assert quick(friend, kind)["id"] == listed


def test_a_blocked_person_cannot_join_invite_or_be_matched(server, host, friend, third, kind):
    before = start("tally", host, friend, options={"goal": 1})
    host.move(before, "add", amount=1)
    ok(bond(host, friend, "blocked"))
    mine, joined = host.create("tally"), third.create("tally", 3)
    ok(host.post(joined, "join"))
    for table in (mine, joined):
        assert refusal(friend.post(table, "join")) == (403, "not_admitted")
        assert lists(friend, table) == set()
    theirs = friend.create("tally")
    assert lists(host, theirs) == set()
    assert refusal(friend.post(theirs, "invitations", user=host.id)) == (422, "cannot_invite")
    at_once = friend.http.post("/api/tables", json=kind | {"invite": [host.id]})
    assert refusal(at_once) == (422, "cannot_invite")
    assert ok(friend.post(before, "rematch"))["invited"] == []
    assert notices(server, host) == []
    for players, (first, second) in [(2, (host, friend)), (3, (friend, host))]:
        assert (
            quick(first, kind, players=players)["id"] != quick(second, kind, players=players)["id"]
        )

    ok(bond(host, friend, None))
    ok(friend.post(mine, "join"))


def test_friends_are_ones_own_list_and_come_first_among_those_online(arrive, host, stranger):
    friend, foe = arrive("Zed 100%"), arrive("Foe")
    for person in (friend, foe):
        ok(person.http.get("/api/online"))
    [found] = ok(host.http.get("/api/people", params={"name": "d 100%"}))
    assert (found["id"], found["online"], found["bond"]) == (friend.id, True, None)
    ok(bond(host, friend, "friend"))
    ok(bond(host, foe, "blocked"))
    listed = ok(host.http.get("/api/me/friends"))
    assert [(who["id"], who["bond"]) for who in listed] == [
        (foe.id, "blocked"),
        (friend.id, "friend"),
    ]
    assert ok(friend.http.get("/api/me/friends")) == []

    def online(person):
        return [who["id"] for who in ok(person.http.get("/api/online"))["people"]]

    assert online(host)[0] == friend.id
    assert (host.id in online(friend), host.id in online(foe)) == (True, False)
    assert (foe.id in online(host), host.id in online(host)) == (False, False)
    assert ok(bond(foe, host, "friend"))["online"] is False
    anonymous = ok(stranger.http.get("/api/online"))
    assert (anonymous["count"] >= 3, anonymous["people"]) == (True, [])
    assert refusal(bond(host, host, "friend")) == (422, "yourself")


def test_my_games_has_those_waiting_for_me_first(host, friend, third):
    longest, theirs, done = (start("tally", host, friend, options={"goal": 1}) for _ in range(3))
    waiting, recent = host.create("tally"), start("tally", friend, host)
    host.move(done, "add", amount=1)
    host.move(theirs, "stop")
    friend.move(recent, "stop")
    mine = ok(host.http.get("/api/me/games"))
    assert [(table["id"], table["my_turn"]) for table in mine] == [
        (longest, True),
        (recent, True),
        (theirs, False),
        (waiting, False),
        (done, False),
    ]
    assert ok(host.http.get("/api/tables"))["mine"] == mine


def test_leaders_have_won_against_people(server, arrive):
    north, south, loner = arrive("North"), arrive("South"), arrive("Loner")
    for winner, loser in [(north, south), (south, north), (north, south)]:
        winner.move(start("greetings", winner, loser), "go")
    loner.move(start("greetings", loner, bots=["random"]), "go")
    leaders = ok(loner.http.get("/api/games/greetings/leaders"))
    assert leaders[0] == {"id": north.id, "name": "North", "won": 2, "played": 3}
    assert loner.id not in [leader["id"] for leader in leaders]
    query(server, "UPDATE users SET banned = true WHERE id = ?", north.id)
    assert north.id not in loner.http.get("/api/games/greetings/leaders").text


def test_table_creation_is_rate_limited_for_each_person_not_their_club(host, friend):
    impossible = {"game": "tally", "players": 0}
    for _ in range(2 * limits.TABLES_PER_USER.burst):
        if (why := refusal(host.http.post("/api/tables", json=impossible))) != (422, "bad_setup"):
            break
    assert why == (429, "too_fast")
    friend.create("tally")


def test_a_blocked_person_cannot_come_in_as_a_substitute(arrive, host, friend, third):
    table = start("tally", host, friend)
    ok(bond(host, third, "blocked"))
    friend.do(table, "replace", seat=1, to="substitute")
    assert refusal(third.post(table, "substitute", key="k", seat=1)) == (403, "not_admitted")
    arrive("Fourth").do(table, "substitute", seat=1)
    assert names(host.look(table)) == ["Host", "Fourth"]


def test_someone_who_is_deleted_leaves_every_list(server, host, friend):
    ok(bond(host, friend, "friend"))
    ok(friend.http.put("/api/me/preferences", json={"colours": ["red"]}))
    sailed = start("voyage", friend, host)
    friend.move(sailed, "sail")
    host.move(sailed, "land")
    table = host.create("tally", invite=[friend.id])
    exported = ok(friend.http.get("/api/me/export"))
    assert (len(exported["campaigns"]), len(exported["preferences"])) == (2, 1)
    ok(friend.http.post("/api/me/delete", json={}))
    assert eventually(lambda: host.look(table)["invited"] == [])
    for path in ("me/friends", "me/campaigns/voyage", "online", "games/voyage/leaders"):
        assert friend.id not in host.http.get(f"/api/{path}").text
    assert query(server, "SELECT * FROM preferences WHERE user_id = ?", friend.id) == []

"""What a player brings to a table: colours, preferences and its language."""

import pytest

from tests.site.clients import eventually, ok, refusal, start
from tests.support.sql import query


def favour(person, *colours):
    return person.http.put("/api/me/preferences", json={"colours": colours})


def prefer(person, game="greetings", **values):
    return person.http.put(f"/api/me/preferences/{game}", json={"values": values})


def colours(table):
    return [player and player["colour"]["name"] for player in table["seats"]]


def said(person, table):
    return person.look(table)["view"]["said"]


def history(server, table):
    rows = query(server, "SELECT kind FROM history WHERE table_id = ? ORDER BY seq", table)
    return [kind for (kind,) in rows]


def test_favourite_colours_are_honoured_at_seating(host, friend, third):
    ok(favour(friend, "red"))
    ok(favour(third, "red", "teal"))
    table = host.create("tally", 4, bots=["easy"])
    assert colours(host.look(table)) == ["red", None, None, "yellow"]
    assert colours(ok(third.post(table, "join", seat=2))) == ["blue", None, "red", "yellow"]
    assert colours(ok(friend.post(table, "join"))) == ["green", "blue", "red", "yellow"]


def test_a_second_choice_beats_a_bot_and_a_colour_is_never_worn_twice(host, friend):
    ok(favour(host, "pink"))
    ok(favour(friend, "pink", "green"))
    table = start("tally", host, friend, bots=["easy"])
    assert colours(host.look(table)) == ["pink", "green", "red"]


def test_fixed_colours_stay_with_their_seats(host, friend):
    ok(favour(host, "red"))
    assert colours(host.look(start("reversi", host, friend))) == ["black", "white"]
    assert colours(host.look(start("badges", host, friend))) == ["blue", "red"]


def test_a_favourite_must_be_a_colour(host):
    assert refusal(favour(host, "plaid")) == (422, "bad_colour")
    assert refusal(favour(host, "red", "blue", "teal", "pink")) == (400, "malformed")
    assert ok(favour(host, "red", "red"))["colours"] == ["red"]
    assert ok(host.http.get("/api/me/preferences")) == {"colours": ["red"], "go_to_next": True}


def test_preferences_are_kept_for_the_user_and_reach_the_rules_at_the_start(server, host, friend):
    ok(prefer(host, voice="loud", confirm_moves=True))
    kept = ok(host.http.get("/api/me/preferences/greetings"))
    assert kept == {"values": {"voice": "loud", "confirm_moves": True}}
    assert ok(friend.http.get("/api/me/preferences/greetings")) == {"values": {}}
    table = start("greetings", host, friend)
    assert history(server, table) == ["start", "prefer"]
    host.move(table, "greet")
    host.move(table, "listen")
    friend.move(table, "greet")
    assert said(host, table) == ["HELLO", "hello"]


def test_a_changed_preference_reaches_every_table_and_leaves_undo_alone(server, host, friend):
    table, other = start("greetings", host, friend), start("greetings", host, friend)
    host.move(table, "greet")
    host.move(table, "greet")
    late = host.answer(table, "greet")
    ok(prefer(host, voice="loud"))
    ok(prefer(friend, voice="loud"))
    assert history(server, table) == ["start", "move", "move", "prefer", "prefer"]
    assert host.look(table)["can_undo"] == 2
    ok(host.post(table, "moves", **late))
    assert said(host, table) == ["hello", "hello", "HELLO"]

    server.restart()
    assert host.look(table)["can_undo"] == 3
    host.do(table, "undo", whole_turn=True)
    for each in (table, other):
        host.move(each, "greet")
        assert said(host, each) == ["HELLO"]


def test_others_learn_nothing_from_a_preference_and_idle_ones_add_no_entry(server, host, friend):
    table = start("greetings", host, friend)
    page = friend.open(table)
    ok(prefer(host, confirm_moves=True, voice="soft"))
    ok(prefer(host, twice=True))
    assert history(server, table) == ["start"]
    ok(prefer(host, voice="loud"))
    [update] = page.catch_up()
    assert (update["seat"], update["events"], update["patch"]) == (None, [], {"seq": [2]})


def test_a_preference_for_larger_tables_applies_only_there(host, friend, third):
    ok(prefer(host, twice=True))
    for people, words in [((host, friend), 1), ((host, friend, third), 2)]:
        table = start("greetings", *people)
        host.move(table, "greet")
        assert len(said(host, table)) == words


@pytest.mark.parametrize("values", [{"voice": "hoarse"}, {"hat": True}, {"confirm_moves": 1}])
def test_an_impossible_preference_is_refused_and_the_old_ones_stay(host, values):
    ok(prefer(host, voice="loud"))
    assert refusal(prefer(host, **values)) == (422, "bad_preference")
    assert ok(host.http.get("/api/me/preferences/greetings"))["values"] == {"voice": "loud"}


def test_a_tables_language_reaches_the_rules_the_lobby_and_the_rematch(host, friend):
    table = host.create("greetings", language="fr")
    [listed] = [t for t in ok(friend.http.get("/api/tables"))["open"] if t["id"] == table]
    assert listed["language"] == "fr"
    ok(friend.post(table, "join"))
    host.move(table, "greet")
    assert said(friend, table) == ["bonjour"]
    host.move(table, "go")
    assert ok(friend.post(table, "rematch"))["language"] == "fr"


def test_a_tables_language_is_one_of_its_games(host):
    assert host.look(host.create("greetings"))["language"] == "en"
    assert host.look(host.create("tally", language="fr"))["language"] is None
    reply = host.http.post("/api/tables", json={"game": "greetings", "players": 2, "language": "x"})
    assert (refusal(reply), reply.json()["field"]) == ((422, "bad_language"), "language")


def test_a_substitute_plays_by_their_own_preferences(server, host, friend, third):
    ok(prefer(host, voice="loud"))
    table = start("greetings", host, friend)
    host.do(table, "replace", seat=0, to="substitute")
    third.do(table, "substitute", seat=0)
    eventually(lambda: history(server, table)[-1] == "prefer")
    third.move(table, "greet")
    assert said(third, table) == ["hello"]


def test_preferences_reach_a_game_on_one_device(server, host):
    ok(prefer(host, voice="loud"))
    body = {"game": "greetings", "seats": [{"name": "North"}, {"name": "South"}]}
    table = ok(host.http.post("/api/hotseats", json=body))["id"]
    eventually(lambda: history(server, table)[-1] == "prefer")
    host.move(table, "greet")
    assert said(host, table) == ["HELLO"]
